"""The exact search behind ``whistcore.solver``."""
