"""Dealing and trick play, written once for every family."""
