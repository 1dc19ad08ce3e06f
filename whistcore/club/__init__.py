"""A club's evening: a score pad by the players' names, and standings."""

from whistcore.club._pad import Pad
from whistcore.club._rows import Adjustment, Deal
from whistcore.club._standings import Standing, standings

__all__ = ["Adjustment", "Deal", "Pad", "Standing", "standings"]
