"""Clients that match on the unions and enums. A member too many or too few is an error here."""

from collections.abc import Callable
from random import Random
from typing import Literal, Protocol, assert_never, assert_type

import attrs

import whistcore as wc
from whistcore import boston, bots, club, records


def rules(rules: wc.Rules) -> int:
    match rules:
        case wc.ClassicRules():
            return rules.target
        case wc.ContractRules() | boston.BostonRules():
            return rules.deals
        case _:
            assert_never(rules)


def members(state: wc.State, view: wc.View, score: wc.Score, result: wc.Result) -> None:
    assert_type(state, wc.ClassicState | wc.ContractState | boston.BostonState)
    assert_type(view, wc.ClassicView | wc.ContractView | boston.BostonView)
    assert_type(score, wc.ClassicScore | wc.ContractScore | boston.BostonScore)
    assert_type(result, wc.ClassicResult | wc.ContractResult | boston.BostonResult)


def classic_else_contract(sheet: wc.Scoresheet) -> int:
    """This would crash on a sheet of wiezen, so it must be an error."""
    if isinstance(sheet.rules, wc.ClassicRules):
        return sheet.rules.target
    print(sheet.rules.min_solo)  # type: ignore[union-attr]
    return 0


def move(move: wc.Move) -> str:
    match move:
        case wc.Card() | wc.Discard():
            return "play"
        case wc.Pass() | wc.Solo() | wc.Join() | wc.Duo() | wc.Special() | wc.NameTrump():
            return "bid"
        case boston.Wait() | boston.Propose() | boston.Bid() | boston.Parole():
            return "bid"
        case _:
            assert_never(move)


def phase(phase: wc.Phase) -> bool:
    match phase:
        case wc.Phase.AUCTION | wc.Phase.TRUMP | wc.Phase.DISCARD | wc.Phase.PLAY:
            return True
        case wc.Phase.OVER:
            return False
        case _:
            assert_never(phase)


def kind(kind: wc.ContractKind) -> int:
    match kind:
        case wc.ContractKind.DUO | wc.ContractKind.TROU:
            return 2
        case wc.ContractKind.SOLO | wc.ContractKind.PETIT_CHELEM | wc.ContractKind.CHELEM:
            return 1
        case wc.ContractKind.PETITE_MISERE | wc.ContractKind.PICOLO | wc.ContractKind.GRANDE_MISERE:
            return 1
        case _:
            assert_never(kind)


def own_player(seen: wc.View, chance: Random) -> wc.Move:
    return wc.legal_moves(seen)[0]


def player(given: bots.Player) -> bots.Player:
    assert_type(given, Callable[[wc.View, Random], wc.Move])
    return own_player


def seated(is_strong: bool) -> None:
    """The built-in players are each a ``Player``, and mix with one's own."""
    player(bots.MonteCarloPlayer() if is_strong else bots.advice_player)
    mixed = {wc.Seat.NORTH: bots.random_player, wc.Seat.EAST: own_player}
    bots.play_out(wc.deal(wc.ClassicRules()), mixed, Random())


class Loud(bots.MonteCarloPlayer):
    def __call__(self, view: wc.View, rng: Random) -> wc.Move:
        return super().__call__(view, rng)


def as_callbacks() -> None:
    start: Callable[[wc.Rules], wc.State] = wc.deal
    begin: Callable[[wc.Rules], wc.Match[wc.State]] = wc.new_match
    see: Callable[[wc.State, wc.Seat], wc.View] = wc.view
    draw: Callable[[wc.View, Random], wc.State] = wc.sample
    finish: Callable[[wc.State, Random], wc.Score] = wc.rollout
    count: Callable[[wc.State], wc.Score] = wc.score
    print(start, begin, see, draw, finish, count)


def seat_suit_and_trump(seat: wc.Seat, trump: wc.Trump) -> None:
    if not (seat is wc.Seat.NORTH or seat is wc.Seat.EAST or seat is wc.Seat.SOUTH):
        assert_type(seat, Literal[wc.Seat.WEST])
    match trump:
        case wc.Suit.SPADES | wc.Suit.CLUBS | wc.Suit.DIAMONDS | wc.Suit.HEARTS | wc.NO_TRUMP:
            pass
        case _:
            assert_never(trump)


def narrowed(thing: object) -> None:
    """A type parameter on one of these classes would leave it unknown here."""
    if isinstance(thing, wc.Scoresheet):
        assert_type(thing.rules, wc.Rules)
        assert_type(thing.scores[0], wc.Score)
        records.dumps(thing)
    if isinstance(thing, wc.Refusal):
        move(thing.move)
        wc.describe(thing)


class HasSheetAndRules(Protocol):
    @property
    def sheet(self) -> wc.Scoresheet: ...
    @property
    def rules(self) -> wc.Rules: ...


def as_a_protocol(match: wc.Match[wc.ClassicState]) -> HasSheetAndRules:
    return match


def evening(rules: wc.Rules, text: str) -> tuple[club.Standing, ...]:
    pad = club.Pad(rules, ["An", "Bert", "Cis", "Dirk"]).record_contract("solo 5", ["An"], 5)
    rows = [attrs.evolve(row, tricks=6) if isinstance(row, club.Deal) else row for row in pad.rows]
    pad = attrs.evolve(pad, rows=rows)
    print(wc.describe(pad), pad.totals["An"] + 1)
    return club.standings([attrs.evolve(pad, rules=rules), records.loads(text, expect=club.Pad)])
