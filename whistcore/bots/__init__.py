"""Computer players. A player is any function from a view and a ``Random`` to a move."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, TypeAlias, TypeVar, overload

import attrs

import whistcore as wc
from whistcore import Move, State, View
from whistcore._text.languages import require_language
from whistcore._tricks.state import DealState
from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.frozen import fill
from whistcore.boston import BostonState, BostonView
from whistcore.bots._advice import advise, mover
from whistcore.bots._reasons import REASONS
from whistcore.bots._search import search

__all__ = [
    "Hint",
    "MonteCarloPlayer",
    "Player",
    "advice_player",
    "hint",
    "play_out",
    "random_player",
]

Player: TypeAlias = Callable[[View, Random], Move]

_ClassicT = TypeVar("_ClassicT", bound=wc.ClassicState | wc.Match[wc.ClassicState])
_ContractT = TypeVar("_ContractT", bound=wc.ContractState | wc.Match[wc.ContractState])
_BostonT = TypeVar("_BostonT", bound=BostonState | wc.Match[BostonState])
_GameT = TypeVar("_GameT", bound=State | wc.Match[State])
_ViewT = TypeVar("_ViewT")
# One player of such views for all four seats, or one for each.
_Players: TypeAlias = (
    Callable[[_ViewT, Random], Move] | Mapping[wc.Seat, Callable[[_ViewT, Random], Move]]
)
_AnyPlayers: TypeAlias = _Players[Any]

_MOST_REDEALS = 1000
_MOST_EXACT_TRICKS = 13


def random_player(view: View, rng: Random) -> Move:
    """Choose uniformly among the legal moves.

    Args:
        view: The view of the seat to move.
        rng: The source of chance.

    Returns:
        A legal move.

    Raises:
        PhaseError: The view's seat is not to move.

    >>> seen = wc.view(wc.deal(wc.ClassicRules(), seed=0), wc.Seat.EAST)
    >>> bots.random_player(seen, random.Random(1)) in seen.hand
    True
    """
    mover(view)
    return require(rng, Random, "rng").choice(view._legal_moves())


def advice_player(view: View, rng: Random) -> Move:
    """Choose by rules of thumb. :func:`hint` gives the same move, with its reason.

    Args:
        view: The view of the seat to move.
        rng: Not used: the same view always gets the same move.

    Returns:
        A legal move.

    Raises:
        PhaseError: The view's seat is not to move.

    >>> seen = wc.view(wc.deal(wc.ContractRules(), seed=1), wc.Seat.EAST)
    >>> bots.advice_player(seen, random.Random())
    Pass()
    """
    return advise(view).move


@attrs.resolve_types
@attrs.frozen
class MonteCarloPlayer:
    """A player that tries its moves in sampled deals, and takes the best on average.

    Attributes:
        samples: Its effort: for each, it finishes several deals by advice. Its time grows in
            proportion.
        exact_tricks: Once this few tricks are left, it also solves ``samples`` deals exactly.
            From 0 to 13: each trick more takes up to three times as long, so more than 8 is for
            the compiled solver.

    Raises:
        SetupError: ``samples`` is not positive, or ``exact_tricks`` is out of range.

    >>> seen = wc.view(wc.deal(wc.ClassicRules(), seed=0), wc.Seat.EAST)
    >>> bots.MonteCarloPlayer(samples=5)(seen, random.Random(1)) in seen.hand
    True
    """

    samples: int = 20
    exact_tricks: int = 5

    def __attrs_post_init__(self) -> None:
        fill(
            self,
            samples=require_int(self.samples, "samples", 1),
            exact_tricks=require_int(self.exact_tricks, "exact_tricks", 0, _MOST_EXACT_TRICKS),
        )

    def __call__(self, view: View, rng: Random) -> Move:
        """Choose a move for the view's seat, or raise ``PhaseError`` if it is not to move."""
        return search(view, require(rng, Random, "rng"), self.samples, self.exact_tricks)


@attrs.resolve_types
@attrs.frozen
class Hint:
    """What :func:`hint` suggests.

    Attributes:
        move: The advice player's move.
        reason: Why, in one sentence.

    >>> bots.hint(wc.view(wc.deal(wc.ContractRules(), seed=1), wc.Seat.EAST))
    Hint(move=Pass(), reason='No bid is worth more to you than a pass.')
    """

    move: Move
    reason: str


def hint(view: View, lang: str = "en") -> Hint:
    """Ask the advice player for its move, and why.

    Args:
        view: The view of the seat to move.
        lang: ``"en"``, ``"fr"`` or ``"nl"``.

    Returns:
        The move and the reason.

    Raises:
        PhaseError: The view's seat is not to move.
        SetupError: The language is another.

    >>> bots.hint(wc.view(wc.deal(wc.ClassicRules(), seed=0), wc.Seat.EAST), "fr").reason
    'Entamez votre singleton, pour couper ensuite.'
    """
    move, reason = advise(view)
    return Hint(move, REASONS[require_language(lang)][reason])


@overload
def play_out(game: _ClassicT, players: _Players[wc.ClassicView], rng: Random) -> _ClassicT: ...
@overload
def play_out(game: _ContractT, players: _Players[wc.ContractView], rng: Random) -> _ContractT: ...
@overload
def play_out(game: _BostonT, players: _Players[BostonView], rng: Random) -> _BostonT: ...
@overload
def play_out(game: _GameT, players: _Players[View], rng: Random) -> _GameT: ...
def play_out(game: State | wc.Match, players: _AnyPlayers, rng: Random) -> State | wc.Match:
    """Play a deal, or a whole match, to its end.

    Args:
        game: A state or a match.
        players: One player for all four seats, or one for each.
        rng: Passed to the players.

    Returns:
        The finished state or match.

    Raises:
        IllegalMoveError: A player chose an illegal move.
        SetupError: A seat has no player.
        PhaseError: With ``redeal_passed_out``, 1,000 deals in a row were passed out.

    >>> match = wc.new_match(wc.ClassicRules(), seed=1)
    >>> bots.play_out(match, bots.advice_player, random.Random(1)).is_over
    True
    """
    seated = _seated(players)
    require(rng, Random, "rng")
    if not isinstance(game, DealState | wc.Match):
        raise wrong_type("game", "a state or a Match", game)
    redeals = 0
    while not game.is_over:
        state = game.current if isinstance(game, wc.Match) else game
        if seat := state.turn:
            move = seated[seat](wc.view(game, seat), rng)
            if isinstance(game, wc.Match):
                game = wc.advance(game, move, seat=seat)
            else:
                game = wc.apply(game, move, seat=seat)
        elif isinstance(game, wc.Match):
            game = wc.next_deal(game)
            redeals = redeals + 1 if game.current.dealer is state.dealer else 0
        if redeals == _MOST_REDEALS:
            raise wc.PhaseError(f"the match cannot end: {redeals} deals in a row were passed out")
    return game


def _seated(players: _AnyPlayers) -> Mapping[wc.Seat, Player]:
    seated = players if isinstance(players, Mapping) else dict.fromkeys(wc.Seat, players)
    for seat in wc.Seat:
        if seat not in seated:
            raise wc.SetupError(f"{seat} has no player")
        if not callable(seated[seat]):
            raise wrong_type("a player", "a function of a view and a Random", seated[seat])
    return seated
