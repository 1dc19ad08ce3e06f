"""What can be written for people to read."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from whistcore._boston.terms import Terms
from whistcore._classic.tally import Game
from whistcore._contract.proposal import Proposal
from whistcore._match.scoresheet import Scoresheet
from whistcore._match.viewing import require_view
from whistcore._match.views import View
from whistcore._tricks.settlement import Settlement
from whistcore._tricks.trick import Trick
from whistcore._values.cards import NoTrump, Rank, Suit
from whistcore._values.errors import WhistError
from whistcore._values.moves import (
    ContractKind,
    HiddenDiscard,
    Move,
    require_move,
)
from whistcore._values.phases import Phase
from whistcore._values.phrases import Tabulated, Worded
from whistcore._values.refusals import Refusal
from whistcore._values.seats import Seat
from whistcore._verbs.families import AnyContract, Rules, Score, State

if TYPE_CHECKING:
    from whistcore._text.writer import Writer

_Name = Seat | Suit | NoTrump | Rank | Phase | ContractKind
_Bid = AnyContract | Proposal | Terms
_Report = Rules | State | View | Trick | Settlement | Score | Game | Scoresheet
_Entry = Move | HiddenDiscard | tuple[Seat, Move | HiddenDiscard]
Describable = _Entry | _Name | _Bid | _Report | Refusal | WhistError | Worded | Tabulated
Thing = Describable | Sequence[Describable]


def describe(
    thing: Thing,
    lang: str = "en",
    *,
    names: Mapping[Seat, str] | None = None,
    offered_in: View | None = None,
) -> str:
    """Write something for people to read. A move that is described alone parses back.

    Args:
        thing: A state or a view, for the deal so far as ``whistcore demo`` prints it, with the
            hands as they were dealt. A view's has only what its seat may know. Or a move, seat,
            suit, trump, rank, phase, kind of contract, contract, proposal, trick, settlement,
            score, game, scoresheet, pad, standing, refusal, error, solution, mistake or makeable
            contract. Or rules, for their game's name and whether they change it. Or
            ``boston.Terms``, for what that contract needs and is worth. Or a seat and its move, as
            a pair. Or a sequence of any of them, such as a hand, a history or standings.
            An error is translated if a player's own entry can cause it: a move, a hand, a result or
            a claim. One that is about a program or a file stays in English.
        lang: ``"en"``, ``"fr"`` or ``"nl"``.
        names: The players' names, for some or all of the seats. They stay as they are, but for
            control characters. Escape the result before you put it in HTML.
        offered_in: The view of the seat to move, where ``thing`` is a move. A legal call is then
            followed by the contract that it would make, the partner, the tricks needed, and the
            seat's points if that is just made or fails by one trick. They include any doubling, but
            not the results of other seats that share the contract.

    Returns:
        Plain text, on one line unless it is a deal, a scoresheet, a pad or standings. The wording
        may change in any release.

    Raises:
        SetupError: The language is another.

    >>> wc.describe(wc.parse_card("KH")), wc.describe(wc.parse_card("KH"), lang="fr")
    ('K♥', 'R♥')
    >>> wc.describe(wc.GAMES["colour-whist"], "nl"), wc.describe(wc.ClassicRules(target=7))
    ('kleurenwiezen', 'classic whist, with house rules')
    >>> seen = wc.view(wc.deal(wc.ContractRules(), seed=0), wc.Seat.EAST)
    >>> wc.describe(wc.parse_move("picolo"), offered_in=seen)
    'picolo: exactly 1 trick, +20 or −20'
    """
    writer = _writer()(lang, names)
    if offered_in is None:
        return writer.write(thing)
    offer = writer.offer(require_view(offered_in), require_move(thing))
    return writer.say("label", name=thing, text=offer) if offer else writer.write(thing)


@functools.cache
def _writer() -> type[Writer]:
    """Load the languages on first use, to keep ``import whistcore`` quick."""
    from whistcore._text.writer import Writer  # noqa: PLC0415

    return Writer
