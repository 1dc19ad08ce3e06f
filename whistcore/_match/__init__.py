"""A match: scoresheets, matches and views."""
