"""Text in and out, in English, French and Dutch."""
