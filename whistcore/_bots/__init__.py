"""The computer players behind ``whistcore.bots``. They use only the public API."""
