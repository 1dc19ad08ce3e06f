"""The 13-card whists with an auction: colour whist, wiezen, Solo whist, and tables of one's own."""

from whistcore._boston.contracts import BostonContract
from whistcore._boston.games import COLOUR_WHIST, SOLO_WHIST, WIEZEN
from whistcore._boston.result import BostonResult
from whistcore._boston.rows import row
from whistcore._boston.rules import BostonRules
from whistcore._boston.scoring import BostonScore
from whistcore._boston.state import BostonState
from whistcore._boston.terms import Terms
from whistcore._match.scoresheet import BostonScoresheet
from whistcore._match.views import BostonView
from whistcore._text.boston_parsing import parse_bid, parse_move
from whistcore._values.boston_calls import Bid, Parole, Propose, Wait
from whistcore._values.moves import BostonMove

__all__ = [
    "COLOUR_WHIST",
    "SOLO_WHIST",
    "WIEZEN",
    "Bid",
    "BostonContract",
    "BostonMove",
    "BostonResult",
    "BostonRules",
    "BostonScore",
    "BostonScoresheet",
    "BostonState",
    "BostonView",
    "Parole",
    "Propose",
    "Terms",
    "Wait",
    "parse_bid",
    "parse_move",
    "row",
]
