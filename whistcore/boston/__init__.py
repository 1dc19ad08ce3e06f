"""The 13-card whists with an auction: colour whist, wiezen, Solo whist, and tables of one's own."""

from whistcore._text.writer import WORDINGS
from whistcore._tricks.variant import Variant, plug_in
from whistcore._values.seats import SEATS
from whistcore.boston import _starting, _state
from whistcore.boston._calls import Bid, BostonMove, Parole, Propose, Wait
from whistcore.boston._clues import clues_in
from whistcore.boston._contracts import BostonContract
from whistcore.boston._games import COLOUR_WHIST, SOLO_WHIST, WIEZEN
from whistcore.boston._parsing import parse_bid, parse_move
from whistcore.boston._position import token_facts
from whistcore.boston._refusals import broken_rule
from whistcore.boston._result import BostonResult
from whistcore.boston._rules import BostonRules
from whistcore.boston._scoring import BostonScore
from whistcore.boston._state import BostonState
from whistcore.boston._tally import tally_before
from whistcore.boston._terms import Terms
from whistcore.boston._text import WORDING
from whistcore.boston._view import BostonScoresheet, BostonView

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
]

_BOSTON = Variant(
    name="boston",
    rules=BostonRules,
    state=BostonState,
    view=BostonView,
    result=BostonResult,
    score=BostonScore,
    sheet=BostonScoresheet,
    takes=("contract", "doubled", "leader"),
    from_deck=_starting.from_deck,
    from_hands=_starting.from_hands,
    from_position=_starting.from_position,
    tally=tally_before,
    teams=tuple((seat,) for seat in SEATS),
    token_facts=token_facts,
    clues=clues_in,
    moves=BostonMove,
    legal_calls=_state.legal_calls,
    after_call=_state.after_call,
    broken_rule=broken_rule,
)
plug_in(_BOSTON, BostonContract, Terms, Wait, Propose, Parole, Bid)
WORDINGS["boston"] = WORDING
