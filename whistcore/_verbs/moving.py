"""Listing the legal moves, and making one."""

from __future__ import annotations

from typing import overload

from whistcore._boston.position import BostonPosition
from whistcore._classic.position import ClassicPosition
from whistcore._contract.position import ContractPosition
from whistcore._tricks.checking import FOR_BID, UNSTATED, Mover, require_legal
from whistcore._tricks.playing import play
from whistcore._tricks.position import Position
from whistcore._tricks.settlement import Settlement
from whistcore._tricks.state import after_call, settled
from whistcore._values.cards import Card
from whistcore._values.checks import require_int, wrong_type
from whistcore._values.errors import PhaseError
from whistcore._values.masks import BLACK, HOLDINGS
from whistcore._values.moves import BostonMove, ContractMove, Move
from whistcore._values.phases import BaseMove, Phase
from whistcore._values.phrases import Phrase
from whistcore._values.seats import Seat
from whistcore._verbs.families import StateT

_SPADES, _CLUBS, _DIAMONDS, _HEARTS = HOLDINGS


@overload
def legal_moves(state_or_view: ClassicPosition) -> tuple[Card, ...]: ...
@overload
def legal_moves(state_or_view: ContractPosition) -> tuple[ContractMove, ...]: ...
@overload
def legal_moves(state_or_view: BostonPosition) -> tuple[BostonMove, ...]: ...
@overload
def legal_moves(state_or_view: Position) -> tuple[Move, ...]: ...
def legal_moves(state_or_view: Position) -> tuple[Move, ...]:
    """List what the seat to move may do.

    Args:
        state_or_view: A state, or a seat's view.

    Returns:
        Cards and discards by suit and then by rank, or trumps by suit with no trump last. In
        contract whist's auction: ``pass``, the Solos, the joins, the raises and the special
        contracts, each group in its default rising order. In a ``boston`` auction: ``pass``,
        ``wait``, the proposals, the joins, the bids as they rise, and ``parole``. Empty if the deal
        is over or the view's seat is not to move.

    >>> print(*wc.legal_moves(wc.deal(wc.ContractRules(), seed=0))[:3], sep=", ")
    pass, solo 4 S, solo 4 C
    """
    try:
        legal = state_or_view._legal
    except AttributeError:
        expected = "a state or a view (a match has current)"
        raise wrong_type("the argument", expected, state_or_view) from None
    try:  # This is ``cards_in``, written out: a call would add a twentieth to every card.
        if legal <= BLACK:
            return _SPADES[legal & 0x1FFF] + _CLUBS[legal >> 13]
        red = legal >> 26
        if red <= BLACK:
            cards, black = _DIAMONDS[red & 0x1FFF] + _HEARTS[red >> 13], legal & BLACK
            return _SPADES[black & 0x1FFF] + _CLUBS[black >> 13] + cards if black else cards
    except IndexError:  # The tables are filled on first use.
        pass
    return state_or_view._legal_moves()


def bid(state: StateT, move: Move, *, seat: Mover = UNSTATED) -> StateT:
    """Make a call in the auction, or name the trump.

    Args:
        state: The deal, which is not changed.
        move: A call or a :class:`NameTrump`.
        seat: Who is moving, to be checked against the turn. ``None`` is a ``TypeError``.

    Returns:
        The next state.

    Raises:
        IllegalMoveError: The move is not legal, or is a card or a discard.

    >>> state = wc.deal(wc.ContractRules(), seed=0)
    >>> wc.bid(state, wc.parse_move("chelem"), seat=wc.Seat.EAST).phase
    Phase.TRUMP
    """
    require_legal(state, move, seat, FOR_BID)
    return after_call(state, move)


def apply(state: StateT, move: Move, *, seat: Mover = UNSTATED) -> StateT:
    """Make any move: :func:`bid` or :func:`play`, whichever fits.

    Args:
        state: The deal, which is not changed.
        move: Any move.
        seat: Who is moving, to be checked against the turn. ``None`` is a ``TypeError``.

    Returns:
        The next state.

    Raises:
        IllegalMoveError: The move is not among the :func:`legal_moves`, or is out of turn.

    >>> wc.apply(wc.deal(wc.ContractRules(), seed=0), wc.Pass()).history
    ((Seat.EAST, Pass()),)
    """
    verb = bid if isinstance(move, BaseMove) and move._phase in FOR_BID else play
    return verb(state, move, seat=seat)


def settle_deal(state: StateT, seat: Seat, tricks: int) -> StateT:
    if state.phase is not Phase.PLAY:
        raise PhaseError(Phrase("error.not_in_play"))
    tricks = require_int(tricks, Phrase("name.tricks_settled"), 0, state.tricks_left)
    return settled(state, Settlement(seat, tricks))
