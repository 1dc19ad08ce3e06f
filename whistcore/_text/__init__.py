"""Text in and out, in English and French."""
