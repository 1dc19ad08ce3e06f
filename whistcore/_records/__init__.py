"""The JSON format behind ``whistcore.records``."""
