"""The ``whistcore`` command."""
