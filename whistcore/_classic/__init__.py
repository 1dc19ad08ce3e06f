"""Classic whist: 52 cards, fixed partners, a turned-up trump."""
