"""What a view shows about the other hands, and the deals that fit it."""

import itertools
import operator
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from whistcore._match.seen import Discards, SeatPosition
from whistcore._search.piles import Sharing, sharing, weighted_index
from whistcore._tricks.clues import Clues, placing
from whistcore._tricks.dealing import Start
from whistcore._tricks.trick_rules import shown_by_play
from whistcore._values.cards import Card
from whistcore._values.ints import CardMask, HandMasks, SeatIndex
from whistcore._values.masks import ALL_CARDS
from whistcore._values.moves import Discard
from whistcore._values.seats import Seat

_DRAWS_BEFORE_DOUBT = 100  # Counting can take seconds, so bad luck alone must not lead to it.


class Evidence(NamedTuple):
    """What a seat has seen. It comes from a view, or from a record that claims to be one."""

    start: Start
    seat: Seat | None
    hand: CardMask
    played: tuple[list[SeatIndex], list[Card]]
    shown: HandMasks | None
    held: Sequence[tuple[Seat, Card]]  # Cards whose seats are public, such as the turn-up.
    discards: Discards
    clues: Clues


class World(NamedTuple):
    """One way in which the cards may lie."""

    dealt: HandMasks
    discarded: HandMasks
    unplayed: CardMask  # The cards that are still in some hand.


def evidence_in(view: SeatPosition) -> Evidence:
    stage = view._stage
    public = (stage.dealer, view.turn_up), (stage.first_leader, stage.forced_lead)
    held = [(seat, card) for seat, card in public if card]
    shared = stage.start, view.seat, view._hand, view._played(), view._shown, held
    return Evidence(*shared, view._discards, view._clues())


def draw_worlds(evidence: Evidence, rng: Random) -> Iterator[World]:
    """Keep drawing uniformly from the deals that fit the evidence, if any does."""
    unseen = _Unseen(evidence)
    if min(unseen.sizes) < 0 or sum(unseen.sizes) != unseen.cards.bit_count():
        return
    one_of, none_of = evidence.clues
    cases = [case for case in map(unseen.shared, one_of) if case]
    weights = [case.ways for case in cases]
    # Few deals are ruled out, so drawing again is far quicker than counting the rest.
    rejections = itertools.count(1)
    while any(weights):
        world = unseen.world(cases[weighted_index(weights, rng)].draw(rng))
        if not (none_of and any(_fits(world.dealt, pattern) for pattern in none_of)):
            yield world
        elif next(rejections) == _DRAWS_BEFORE_DOUBT and not any(
            unseen.count(pattern, none_of) for pattern in one_of
        ):
            return


def _fits(hands: Sequence[CardMask], pattern: HandMasks) -> bool:
    north, east, south, west = pattern
    return not (hands[0] & ~north or hands[1] & ~east or hands[2] & ~south or hands[3] & ~west)


def _both(pattern: HandMasks, other: HandMasks) -> HandMasks:
    return tuple(map(operator.and_, pattern, other))


class _Unseen:
    """The cards to place, and their eight piles: four hands, then four face-down discards."""

    def __init__(self, evidence: Evidence) -> None:
        known, self._voids = shown_by_play(*evidence.played)
        self._not_played = evidence.start.cards & ~(known[0] | known[1] | known[2] | known[3])
        if evidence.seat:
            known[evidence.seat._index] |= evidence.hand
        for index, hand in enumerate(evidence.shown or ()):
            known[index] |= hand
        self._known, self._face_up, face_down = known, [0, 0, 0, 0], [0, 0, 0, 0]
        for seat, discard in evidence.discards:
            if isinstance(discard, Discard):
                self._face_up[seat._index] = discard.card._bit
                known[seat._index] |= discard.card._bit
            else:
                face_down[seat._index] = 1
        self._allowed: HandMasks = (ALL_CARDS,) * 4
        for seat, card in evidence.held:
            if face_down[seat._index]:  # The card may be in its hand, or be its discard.
                self._allowed = _both(self._allowed, placing({seat: card._bit}))
            else:
                known[seat._index] |= card._bit
        size = evidence.start.hand_size
        self.sizes = (*[size - known[s].bit_count() - face_down[s] for s in range(4)], *face_down)
        self.cards = evidence.start.cards & ~(known[0] | known[1] | known[2] | known[3])

    def shared(self, pattern: HandMasks) -> Sharing | None:
        """Return the ways to place the cards within a pattern, unless the known ones break it."""
        pattern = _both(pattern, self._allowed)
        if not _fits(self._known, pattern):
            return None
        # A discard was made before any void was shown, so it may be of any suit.
        in_hand = [pattern[s] & ~self._voids[s] for s in range(4)]
        return sharing(self.cards, self.sizes, (*in_hand, *pattern))

    def count(self, pattern: HandMasks, excluded: Sequence[HandMasks]) -> int:
        """Count the deals that fit a pattern and none of the excluded ones, which may overlap."""
        case = self.shared(pattern)
        ways = case.ways if case else 0
        for place, other in enumerate(excluded if ways else ()):
            ways -= self.count(_both(pattern, other), excluded[:place])
        return ways

    def world(self, piles: list[CardMask]) -> World:
        dealt = tuple([self._known[s] | piles[s] | piles[4 + s] for s in range(4)])
        discarded = tuple([self._face_up[s] | piles[4 + s] for s in range(4)])
        return World(dealt, discarded, self._not_played - sum(discarded))
