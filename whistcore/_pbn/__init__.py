"""Portable Bridge Notation 2.1, behind ``whistcore.pbn``."""
