"""What is built on a deal: scoresheets, matches, views and search."""
