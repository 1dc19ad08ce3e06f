"""Dealing and trick play, written once for both variants."""
