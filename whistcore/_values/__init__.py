"""The values that everything else is written in: seats, cards, moves and errors."""
