"""Clients that match on the closed types. Widening one of them makes an error here."""

from collections.abc import Callable
from random import Random
from typing import Literal, Protocol, assert_never, assert_type

import whistcore as wc
from whistcore import bots, records, strategies


def rules(rules: wc.Rules) -> int:
    match rules:
        case wc.ClassicRules():
            return rules.target
        case wc.ContractRules():
            return rules.deals
        case _:
            assert_never(rules)


def state(state: wc.State) -> object:
    return state.turn_up if isinstance(state, wc.ClassicState) else state.offers


def view(view: wc.View) -> object:
    return view.points_before if isinstance(view, wc.ClassicView) else view.passes


def score(score: wc.Score) -> object:
    return score.honours_held if isinstance(score, wc.ClassicScore) else score.tricks_needed


def move(move: wc.Move) -> str:
    match move:
        case wc.Card() | wc.Discard():
            return "play"
        case wc.Pass() | wc.Solo() | wc.Join() | wc.Duo() | wc.Special() | wc.NameTrump():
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


ReleasedView = wc.ClassicView | wc.ContractView


def own_player(view: ReleasedView, rng: Random) -> wc.Move:
    return wc.legal_moves(view)[0]


def card_player(view: ReleasedView, rng: Random) -> wc.Card:
    return view.hand[0]


def player(given: bots.Player) -> bots.Player:
    assert_type(given, Callable[[ReleasedView, Random], wc.Move])
    return own_player


def seated(is_strong: bool) -> None:
    """The built-in players still pass for a ``Player``, and mix with one's own."""
    player(bots.MonteCarloPlayer() if is_strong else bots.advice_player)
    mixed = {wc.Seat.NORTH: bots.random_player, wc.Seat.EAST: own_player}
    bots.play_out(wc.deal(wc.ClassicRules()), mixed, Random())
    with_cards = [bots.advice_player, card_player]
    player(with_cards[0])
    three = dict.fromkeys(wc.Seat, bots.advice_player)
    three[wc.Seat.SOUTH] = own_player
    one = bots.random_player
    one = own_player
    player(one)


class Loud(bots.MonteCarloPlayer):
    def __call__(self, view: wc.View, rng: Random) -> wc.Move:
        return super().__call__(view, rng)


def what_comes_back(match: wc.Match, sheet: wc.Scoresheet, seen: wc.View, error: Exception) -> None:
    """The released functions and properties give nothing that the functions above do not take."""
    state(match.current)
    state(wc.deal(sheet.rules))
    state(wc.sample(seen, Random()))
    state(strategies.states().example())
    rules(match.rules)
    rules(records.load_rules(""))
    rules(strategies.rules().example())
    view(wc.view(match, None))
    score(sheet.scores[0])
    score(match.sheet.scores[0])
    score(wc.rollout(match.current, Random()))
    move(wc.parse_move(""))
    move(wc.legal_moves(seen)[0])
    move(bots.hint(seen).move)
    move(bots.advice_player(seen, Random()))
    move(strategies.moves().example())
    if refusal := wc.why_illegal(seen, wc.Pass()):
        move(refusal.move)
        move(refusal.legal[0])
    if isinstance(error, wc.IllegalMoveError):
        move(error.refusal.move)
    result = sheet.results[0]
    print(result.north_south_tricks if isinstance(result, wc.ClassicResult) else result.tricks)
    loaded = records.loads("")
    if not isinstance(loaded, wc.Match | wc.Scoresheet | ReleasedView):
        state(loaded)


def as_callbacks() -> None:
    """A checker matches these with an overload for the released union, or else with all of them."""
    begin: Callable[[wc.Rules], wc.Match[wc.State]] = wc.new_match
    see: Callable[[wc.State, wc.Seat], wc.View] = wc.view
    draw: Callable[[wc.View, Random], wc.State] = wc.sample
    finish: Callable[[wc.State, Random], wc.Score] = wc.rollout
    count: Callable[[wc.State], wc.Score] = wc.score
    print(begin, see, draw, finish, count)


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
        score(thing.scores[0])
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
