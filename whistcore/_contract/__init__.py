"""Contract whist: 32 cards, an auction, and partners who change with each deal."""
