"""One deal of classic whist, and how it begins."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, final

from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import HONOURS, ClassicScore, Pair, checked_points, score_deal
from whistcore._tricks.position import Position, Stage
from whistcore._tricks.set_up import SetUp
from whistcore._tricks.state import DealState, at_first_lead
from whistcore._tricks.variant import Given
from whistcore._values.cards import Card, Trump, require_trump
from whistcore._values.checks import wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.ints import HandMasks, SeatIndex, SeatMask
from whistcore._values.phases import Phase
from whistcore._values.phrases import Phrase
from whistcore._values.seats import Seat


class ClassicFacts(NamedTuple):
    rules: ClassicRules
    trump: Trump
    turn_up: Card | None
    points_before: Pair

    def side_of(self, seat: SeatIndex) -> SeatMask:
        return 0b0101 << seat % 2


class ClassicPosition(Position):
    """What a state and a view of classic whist share."""

    __slots__ = ()
    _facts: ClassicFacts

    @property
    def rules(self) -> ClassicRules:
        """The rules that the deal is played under."""
        return self._facts.rules

    @property
    def trump(self) -> Trump:
        """A suit, or ``NO_TRUMP``."""
        return self._facts.trump

    @property
    def turn_up(self) -> Card | None:
        """The dealer's last card, which made the trump; ``None`` if the trump was given."""
        return self._facts.turn_up

    @property
    def points_before(self) -> tuple[int, int]:
        """The points in this game before the deal, North/South first."""
        return self._facts.points_before

    @property
    def history(self) -> tuple[tuple[Seat, Card], ...]:
        """Every card played, with its seat, oldest first."""
        return self._card_history()

    def _turn_up(self) -> Card | None:
        return self._facts.turn_up


def token_facts(deal: ClassicPosition) -> object:
    return str(deal.turn_up), deal.points_before


@final
class ClassicState(ClassicPosition, DealState):
    """One deal of classic whist, from :func:`deal`, :func:`from_hands` or :func:`from_position`.

    >>> state = wc.deal(wc.ClassicRules(), seed=0)
    >>> print(state.turn, state.turn_up, state.trump)
    East 9S S
    """

    __slots__ = ()

    def _at_deal(self) -> ClassicState:
        return at_first_lead(ClassicState, self._stage, self._facts, self._dealt)

    def _score_for(self, won: Sequence[int]) -> ClassicScore:
        facts = self._facts
        north, east, south, west = self._dealt
        honours = HONOURS & facts.trump._mask
        held = ((north | south) & honours).bit_count(), ((east | west) & honours).bit_count()
        return score_deal(facts.rules, facts.points_before, won[0] + won[2], held)


def from_hands(rules: ClassicRules, hands: HandMasks, dealer: Seat, given: Given) -> ClassicState:
    trump = given.trump
    if trump is None:
        raise SetupError("classic whist needs a trump: the turn-up, a Suit or NO_TRUMP")
    if not isinstance(trump, Card | Trump):
        raise wrong_type("trump", "the turn-up Card, a Suit or NO_TRUMP", trump)
    points = checked_points(rules, given.points_before)
    if not isinstance(trump, Card):
        return _first_state(ClassicFacts(rules, trump, None, points), hands, dealer)
    if not trump._bit & hands[dealer._index]:
        raise SetupError(Phrase("error.turn_up", card=trump, dealer=dealer))
    return _first_state(ClassicFacts(rules, trump.suit, trump, points), hands, dealer)


def from_deck(
    rules: ClassicRules, deck: Sequence[Card], dealer: Seat, given: Given
) -> ClassicState:
    """Deal, and turn up the last card, which is the dealer's."""
    hands = rules._pack.deal(deck, dealer)
    return from_hands(rules, hands, dealer, Given(deck[-1], given.points_before))


def from_position(rules: ClassicRules, set_up: SetUp, given: Given) -> ClassicState:
    if given.trump is None:
        raise SetupError(Phrase("error.needs_trump"))
    trump = require_trump(given.trump)
    facts = ClassicFacts(rules, trump, None, checked_points(rules, given.points_before))
    stage = set_up.stage(_first_stage(facts, set_up.dealer), trump)
    return at_first_lead(ClassicState, stage, facts, set_up.hands)


def _first_state(facts: ClassicFacts, hands: HandMasks, dealer: Seat) -> ClassicState:
    return at_first_lead(ClassicState, _first_stage(facts, dealer), facts, hands)


def _first_stage(facts: ClassicFacts, dealer: Seat) -> Stage:
    return Stage(Phase.PLAY, dealer, dealer.left, facts.trump, facts.rules._pack.whole)
