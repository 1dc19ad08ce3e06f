"""How a deal begins: with a turn-up or a given trump, whole or in the play."""

from __future__ import annotations

from collections.abc import Sequence

from whistcore._classic.position import ClassicFacts
from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import Pair, checked_points
from whistcore._classic.state import ClassicState
from whistcore._tricks.set_up import SetUp
from whistcore._tricks.stage import Stage
from whistcore._tricks.state import at_first_lead
from whistcore._values.cards import Card, Trump, require_trump
from whistcore._values.checks import wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.ints import HandMasks
from whistcore._values.phases import Phase
from whistcore._values.phrases import Phrase
from whistcore._values.seats import Seat


def from_hands(
    rules: ClassicRules,
    hands: HandMasks,
    dealer: Seat,
    trump: Card | Trump | None,
    points_before: Pair,
) -> ClassicState:
    if trump is None:
        raise SetupError("classic whist needs a trump: the turn-up, a Suit or NO_TRUMP")
    if not isinstance(trump, Card | Trump):
        raise wrong_type("trump", "the turn-up Card, a Suit or NO_TRUMP", trump)
    points = checked_points(rules, points_before)
    if not isinstance(trump, Card):
        return _first_state(ClassicFacts(rules, trump, None, points), hands, dealer)
    if rules.trumps:
        raise SetupError("these rules fix the trumps, so there is no turn-up: give a suit")
    if not trump._bit & hands[dealer._index]:
        raise SetupError(Phrase("error.turn_up", card=trump, dealer=dealer))
    return _first_state(ClassicFacts(rules, trump.suit, trump, points), hands, dealer)


def from_deck(
    rules: ClassicRules,
    deck: Sequence[Card],
    dealer: Seat,
    trump: Trump | None,
    points_before: Pair,
) -> ClassicState:
    """Deal. Unless the trump is fixed, turn up the last card, which is the dealer's."""
    fixed = rules._trump_of(0) if trump is None else require_trump(trump)
    return from_hands(
        rules, rules._pack.deal(deck, dealer), dealer, fixed or deck[-1], points_before
    )


def from_position(
    rules: ClassicRules, set_up: SetUp, trump: Trump | None, points_before: Pair
) -> ClassicState:
    if trump is None:
        raise SetupError(Phrase("error.needs_trump"))
    require_trump(trump)
    facts = ClassicFacts(rules, trump, None, checked_points(rules, points_before))
    stage = set_up.stage(_first_stage(facts, set_up.dealer), trump)
    return at_first_lead(ClassicState, stage, facts, set_up.hands)


def _first_state(facts: ClassicFacts, hands: HandMasks, dealer: Seat) -> ClassicState:
    return at_first_lead(ClassicState, _first_stage(facts, dealer), facts, hands)


def _first_stage(facts: ClassicFacts, dealer: Seat) -> Stage:
    return Stage(Phase.PLAY, dealer, dealer.left, facts.trump, facts.rules._pack.whole)
