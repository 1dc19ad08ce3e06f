"""A third variant, which the library never imports. It needs all that the two real ones do not.

Each seat says one of the rules' words, and one that says "ace" must hold one. The eldest must then
lead its first card, and after one trick the dealer's hand is public. Each seat plays for itself.
It has no positions.
"""

import operator
from typing import NamedTuple

import attrs

import whistcore as wc
from whistcore._match.seen import SeatPosition
from whistcore._tricks.dealing import Pack
from whistcore._tricks.position import Position, Stage
from whistcore._tricks.state import DealState, before_play
from whistcore._tricks.variant import BaseResult, BaseRules, Broken, Clues, Variant, plug_in
from whistcore._values.masks import ALL_CARDS, mask_of
from whistcore._values.phases import BaseMove

SEATS = tuple(wc.Seat)
ACES = mask_of(wc.Card(wc.Rank.ACE, suit) for suit in wc.Suit)


@attrs.frozen
class Rules(BaseRules):
    _pack = Pack(lowest=wc.Rank.QUEEN, packets=(3,))
    words: tuple = ("ace", "nothing")


@attrs.frozen
class Say(BaseMove):
    _phase = wc.Phase.AUCTION
    word: str


@attrs.frozen
class Score(BaseResult):
    tricks: tuple


class Facts(NamedTuple):
    rules: Rules
    calls: tuple = ()

    def side_of(self, seat):
        return 1 << seat


class Public(Position):
    __slots__ = ()
    rules = property(lambda self: self._facts.rules)
    history = property(lambda self: self._facts.calls + self._card_history())


class State(Public, DealState):
    __slots__ = ()

    def _at_deal(self):
        return from_hands(self.rules, self._dealt, self.dealer, None)

    def _score_for(self, won):
        return Score(tuple(won))


class View(Public, SeatPosition):
    __slots__ = ()


class Tally(NamedTuple):
    """A match is two deals."""

    rules: Rules
    tricks: tuple = (0, 0, 0, 0)
    deals_counted: int = 0
    games: tuple = ()
    rubber_value: None = None
    totals = property(lambda self: dict(zip(SEATS, self.tricks, strict=True)))
    winners = property(lambda self: SEATS if self.deals_counted == 2 else ())

    def score_of(self, result):
        return result

    result_of = score_of

    def after(self, score):
        tricks = tuple(map(operator.add, self.tricks, score.tricks))
        return Tally(self.rules, tricks, self.deals_counted + 1)

    def at_next_deal(self):
        return self

    def carried(self):
        return {}


def from_hands(rules, hands, dealer, given):
    stage = Stage(wc.Phase.AUCTION, dealer, dealer.left, wc.NO_TRUMP, rules._pack.whole)
    stage = stage._replace(exposed=1 << dealer._index, exposed_after=1)
    return before_play(State, stage, Facts(rules), dealer.left._index, hands, sum(hands))


def legal_calls(facts, phase, turn, hand):
    return 0, tuple(Say(word) for word in facts.rules.words if word != "ace" or hand & ACES)


def after_call(state, call):
    stage, turn = state._stage, state.turn.left
    if state.turn is state.dealer:
        stage = stage._replace(phase=wc.Phase.PLAY, forced_lead=state.hands[turn][0])
    facts = state._facts._replace(calls=(*state._facts.calls, (state.turn, call)))
    return before_play(State, stage, facts, turn._index, state._dealt, state._unplayed)


def clues(view):
    holders = [seat for seat, call in view._facts.calls if call.word == "ace"]
    return Clues(none_of=[tuple(ALL_CARDS - ACES * (s is h) for s in SEATS) for h in holders])


plug_in(
    Variant(
        name="toy",
        rules=Rules,
        state=State,
        view=View,
        result=Score,
        score=Score,
        sheet=wc.Scoresheet,
        takes=(),
        from_deck=lambda rules, deck, dealer, given: from_hands(
            rules, rules._pack.deal(deck, dealer), dealer, given
        ),
        from_hands=from_hands,
        from_position=None,
        tally=lambda rules, given: Tally(rules),
        teams=tuple((seat,) for seat in SEATS),
        token_facts=lambda view: None,
        clues=clues,
        moves=Say | wc.Card,
        legal_calls=legal_calls,
        after_call=after_call,
        broken_rule=lambda position, move: Broken(wc.RefusalCode.CONTRACT_NOT_PLAYED),
    )
)
