"""A scoresheet with cards."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, Protocol, Self, TypeVar, cast, final, overload

import attrs

from whistcore._boston.rules import BostonRules
from whistcore._boston.state import BostonState
from whistcore._classic.rules import ClassicRules
from whistcore._classic.state import ClassicState
from whistcore._contract.rules import ContractRules
from whistcore._contract.state import ContractState
from whistcore._match.log import Log
from whistcore._match.scoresheet import (
    BostonScoresheet,
    ClassicScoresheet,
    ContractScoresheet,
    Scoresheet,
)
from whistcore._tricks.checking import UNSTATED, Mover
from whistcore._tricks.seeds import given_or_secret, seed_of_deal
from whistcore._tricks.state import DealState
from whistcore._values.cards import Card
from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.errors import PhaseError
from whistcore._values.frozen import Sealed, writable_twin
from whistcore._values.moves import Move
from whistcore._values.phrases import Phrase
from whistcore._values.seats import Seat
from whistcore._verbs.families import Rules, State, StateT
from whistcore._verbs.moving import apply, settle_deal
from whistcore._verbs.reviewing import replay, score
from whistcore._verbs.starting import deal

if TYPE_CHECKING:
    import typing_extensions

    # With a default, a bare Match is of any game. Python 3.11 itself has no defaults.
    State_co = typing_extensions.TypeVar("State_co", bound=State, covariant=True, default=State)
else:
    State_co = TypeVar("State_co", bound=State, covariant=True)
MatchT = TypeVar("MatchT", bound="Match[State]")
Rules_co = TypeVar("Rules_co", bound=Rules, covariant=True)
Sheet_co = TypeVar("Sheet_co", bound=Scoresheet, covariant=True)


# A property cannot be overloaded, so ``rules`` and ``sheet`` take their types from what they read.
class _HasRules(Protocol[Rules_co]):
    @property
    def rules(self) -> Rules_co: ...


class _HasCurrent(Protocol[Rules_co]):
    @property
    def current(self) -> _HasRules[Rules_co]: ...


class _HasSheet(Protocol[Sheet_co]):
    def _own_sheet(self) -> Sheet_co: ...


@final
@attrs.resolve_types
@attrs.frozen(init=False, repr=False, match_args=False)
class Match(Sealed, Generic[State_co]):
    """Deals played to the end of a game, a rubber or a set number. Made by :func:`new_match`.

    It is generic in its state: ``Match[ClassicState]``, ``Match[ContractState]`` or
    ``Match[BostonState]``. A bare ``Match`` is of any game.

    Attributes:
        current: The deal being played. It stays here, once over, until :func:`next_deal`.

    >>> match = wc.new_match(wc.ContractRules(), seed=1)
    >>> match.current.turn, match.deals, match.is_over
    (Seat.EAST, (), False)
    """

    __match_args__ = ("current", "sheet")

    current: State_co = attrs.field(init=False)  # A covariant type cannot be a parameter.
    _sheet: Scoresheet
    _seed: int
    _seeds_deal: State  # The first that the seed gives, even if a deck took its place.
    _deal_number: int
    _earlier: Log[Any]
    _earlier_sheet: Scoresheet

    def __init__(self, *_: object, **__: object) -> None:
        raise TypeError("a match comes from new_match()")

    @property
    def rules(self: _HasCurrent[Rules_co]) -> Rules_co:
        """The rules of the match."""
        return self.current.rules

    @property
    def sheet(self: _HasSheet[Sheet_co]) -> Sheet_co:
        """The scoresheet of the finished deals."""
        return self._own_sheet()

    @property
    def deals(self) -> tuple[State_co, ...]:
        """The finished deals, oldest first, with ``current`` among them once it is over."""
        return self._deals_begun() if self.current.is_over else self._earlier.items()

    @property
    def totals(self) -> Mapping[Seat, int]:
        """Each seat's points. In a rubber, those of the current game."""
        return self._sheet.totals

    @property
    def is_over(self) -> bool:
        """Whether the last deal of the match is over."""
        return self._sheet.is_over

    @property
    def winners(self) -> tuple[Seat, ...]:
        """The seats that won the match, or share it. Empty until it is over."""
        return self._sheet.winners

    def undo(self, moves: int = 1) -> Self:
        """Take back moves of the current deal, and its score if it was over.

        Args:
            moves: How many, by any seats. A settlement counts as one, but every seat has seen all
                the hands by then.

        Raises:
            SetupError: The deal has not had that many moves.
        """
        states = replay(self.current)
        count = require_int(moves, Phrase("name.moves"), 0, len(states) - 1)
        return with_current(self, states[-1 - count])

    @overload
    def _own_sheet(self: Match[ClassicState]) -> ClassicScoresheet: ...
    @overload
    def _own_sheet(self: Match[ContractState]) -> ContractScoresheet: ...
    @overload
    def _own_sheet(self: Match[BostonState]) -> BostonScoresheet: ...
    @overload
    def _own_sheet(self: Match[State]) -> Scoresheet: ...
    def _own_sheet(self) -> Scoresheet:
        return self._sheet

    def _deals_begun(self) -> tuple[State_co, ...]:
        return (*self._earlier.items(), self.current)

    def __repr__(self) -> str:
        return f"<Match at deal {self._deal_number + 1}, {self.current!r}, totals {self.totals}>"


@overload
def new_match(
    rules: ClassicRules,
    *,
    seed: int | None = None,
    dealer: Seat = Seat.NORTH,
    deck: Iterable[Card] | None = None,
) -> Match[ClassicState]: ...
@overload
def new_match(
    rules: ContractRules,
    *,
    seed: int | None = None,
    dealer: Seat = Seat.NORTH,
    deck: Iterable[Card] | None = None,
) -> Match[ContractState]: ...
@overload
def new_match(
    rules: BostonRules,
    *,
    seed: int | None = None,
    dealer: Seat = Seat.NORTH,
    deck: Iterable[Card] | None = None,
) -> Match[BostonState]: ...
@overload
def new_match(
    rules: Rules,
    *,
    seed: int | None = None,
    dealer: Seat = Seat.NORTH,
    deck: Iterable[Card] | None = None,
) -> Match[State]: ...
def new_match(
    rules: Rules,
    *,
    seed: int | None = None,
    dealer: Seat = Seat.NORTH,
    deck: Iterable[Card] | None = None,
) -> Match[State]:
    """Start a match, and deal its first deal.

    Args:
        rules: The game and its options.
        seed: Decides every deal of the match. Without it, a secret one is drawn.
        dealer: The seat that deals first.
        deck: The cards of the first deal, top card first, in place of the seed's.

    Returns:
        The match.

    Raises:
        SetupError: The seed is not from 0 to 2²⁵⁶ − 1, or the deck is not the game's.

    >>> wc.new_match(wc.ClassicRules(rubber=True), dealer=wc.Seat.WEST).current.turn
    Seat.NORTH
    """
    sheet = Scoresheet(rules, dealer=dealer)
    seed = given_or_secret(seed)
    seeds_deal = deal(rules, seed=seed_of_deal(seed, 0), dealer=dealer)
    first = seeds_deal if deck is None else deal(rules, deck=deck, dealer=dealer)
    return _match(first, sheet, (seed, seeds_deal), 0, Log())


def advance(match: MatchT, move: Move, *, seat: Mover = UNSTATED) -> MatchT:
    """Make one move in a match. If it ends the deal, the deal is scored and stays ``current``.

    Args:
        match: The match, which is not changed.
        move: Any move.
        seat: Who is moving, to be checked against the turn. ``None`` is a ``TypeError``.

    Returns:
        The match after the move.

    Raises:
        IllegalMoveError: The move is not legal in the current deal.

    >>> wc.advance(wc.new_match(wc.ContractRules(), seed=1), wc.Pass()).current.turn
    Seat.SOUTH
    """
    require(match, Match, "match")
    return with_current(match, apply(match.current, move, seat=seat))


@overload
def settle(state_or_match: StateT, seat: Seat, tricks: int) -> StateT: ...
@overload
def settle(state_or_match: MatchT, seat: Seat, tricks: int) -> MatchT: ...
def settle(state_or_match: State | Match[State], seat: Seat, tricks: int) -> State | Match[State]:
    """End the play by agreement: a claim, a concession or a ruling. Who may ask is up to you.

    The deal is then over, and scored as if the tricks had been played. Its ``history``, ``hands``
    and tricks stay as they were, and every view has the ``shown_hands``.

    Args:
        state_or_match: A deal in the play, or a match whose current deal is.
        seat: A seat of either side.
        tricks: How many of the ``tricks_left`` that side takes. The other side takes the rest.

    Returns:
        The settled state, or the match with it.

    Raises:
        PhaseError: The deal is not in the play.
        SetupError: Not that many tricks are left.

    >>> wc.score(wc.settle(wc.deal(wc.ClassicRules(), seed=0), wc.Seat.EAST, 8)).points
    {Seat.NORTH: 0, Seat.EAST: 2, Seat.SOUTH: 0, Seat.WEST: 2}
    """
    if isinstance(state_or_match, Match):
        return with_current(state_or_match, settle_deal(state_or_match.current, seat, tricks))
    if not isinstance(state_or_match, DealState):
        raise wrong_type("the first argument", "a state or a Match", state_or_match)
    return settle_deal(state_or_match, seat, tricks)


def next_deal(match: MatchT, *, deck: Iterable[Card] | None = None) -> MatchT:
    """Deal the following deal of a match.

    Args:
        match: A match whose current deal is over.
        deck: The cards to deal, top card first, in place of the seed's.

    Returns:
        The match, with the new deal as ``current``.

    Raises:
        PhaseError: The current deal is not over, or the match is.
        SetupError: The deck is not the game's.

    >>> match = wc.new_match(wc.ContractRules(), seed=1)
    >>> while not match.current.is_over:
    ...     match = wc.advance(match, wc.Pass())
    >>> wc.next_deal(match).current.dealer
    Seat.EAST
    """
    setup = next_setup(require(match, Match, "match"))
    seed = seed_of_deal(match._seed, match._deal_number + 1) if deck is None else None
    return with_next(match, deal(match.current.rules, seed=seed, deck=deck, **setup))


def next_setup(match: Match[State]) -> dict[str, Any]:
    """Return the arguments that the following deal takes from the match."""
    if not match.current.is_over:
        raise PhaseError(Phrase("error.deal_not_over"))
    if match.is_over:
        raise PhaseError(Phrase("error.match_over"))
    return match.sheet._at_next_deal()._setup()


def with_next(match: MatchT, dealt: State) -> MatchT:
    """Go on to a deal that was dealt with ``next_setup``."""
    sheet, earlier = match.sheet._at_next_deal(), match._earlier.plus(match.current)
    origin = match._seed, match._seeds_deal
    return cast("MatchT", _match(dealt, sheet, origin, match._deal_number + 1, earlier))


def with_current(match: MatchT, state: State) -> MatchT:
    """Go to another state of the current deal."""
    sheet, origin = match._earlier_sheet, (match._seed, match._seeds_deal)
    return cast("MatchT", _match(state, sheet, origin, match._deal_number, match._earlier))


_new_draft = writable_twin(Match)


def _match(
    current: State, sheet: Scoresheet, origin: tuple[int, State], number: int, earlier: Log[Any]
) -> Match[State]:
    """Make a match from its current deal, and the sheet and the deals before that."""
    scored = sheet._plus(score(current)) if current.is_over else sheet
    match = _new_draft()
    match.current, match._sheet, match._deal_number = current, scored, number
    match._seed, match._seeds_deal = origin
    match._earlier, match._earlier_sheet = earlier, sheet
    match.__class__ = Match
    return cast("Match[State]", match)
