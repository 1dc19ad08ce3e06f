"""What a view shows about the other hands, and the deals that fit it."""

import itertools
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from whistcore._contract.auction import ACES, has_trou, shown_to_lack_a_trou
from whistcore._contract.contracts import Contract
from whistcore._match.view import ClassicView, Discards, View
from whistcore._search.piles import Sharing, sharing, weighted_index
from whistcore._tricks.dealing import Start
from whistcore._tricks.trick_rules import shown_by_play
from whistcore._values.cards import Card
from whistcore._values.ints import CardMask, HandMasks, SeatIndex
from whistcore._values.masks import cards_in
from whistcore._values.moves import Discard
from whistcore._values.seats import SEATS, Seat

_DRAWS_BEFORE_DOUBT = 10


class Evidence(NamedTuple):
    """What a seat has seen. It comes from a view, or from a record that claims to be one."""

    start: Start
    dealer: Seat
    seat: Seat | None
    hand: CardMask
    played: tuple[list[SeatIndex], list[Card]]
    shown: HandMasks | None
    turn_up: Card | None = None
    discards: Discards = ()
    trou: Contract | None = None
    without_trou: Sequence[Seat] = ()  # Seats that were not dealt exactly three aces.


class World(NamedTuple):
    """One way in which the cards may lie."""

    dealt: HandMasks
    discarded: HandMasks
    unplayed: CardMask  # The cards that are still in some hand.


def evidence_in(view: View) -> Evidence:
    shared = view._stage.start, view.dealer, view.seat, view._hand, view._played(), view._shown
    if isinstance(view, ClassicView):
        return Evidence(*shared, view.turn_up)
    calls = view._facts.history() if view.rules.trou_compulsory else ()  # Listing them is slow.
    without_trou = shown_to_lack_a_trou(view.rules, calls)
    return Evidence(*shared, None, view._discards, view.trou, without_trou)


def draw_worlds(evidence: Evidence, rng: Random) -> Iterator[World]:
    """Keep drawing uniformly from the deals that fit the evidence, if any does."""
    unseen = _Unseen(evidence)
    if min(unseen.sizes) < 0 or sum(unseen.sizes) != unseen.cards.bit_count():
        return
    suspects: Sequence[Seat]
    if evidence.trou:
        announcer, boucheur = evidence.trou.attackers
        cases, suspects = unseen.with_three_aces(announcer, [boucheur]), ()
    else:
        cases, suspects = [unseen.shared([unseen.cards] * 4)], evidence.without_trou
    weights = [case.ways for case in cases]
    # Few deals give a suspect three aces, so drawing again is far quicker than counting the rest.
    rejections = itertools.count(1)
    while any(weights):
        world = unseen.world(cases[weighted_index(weights, rng)].draw(rng))
        if not (suspects and any(has_trou(world.dealt[seat._index]) for seat in suspects)):
            yield world
        elif next(rejections) == _DRAWS_BEFORE_DOUBT:
            excluded = [case for seat in suspects for case in unseen.with_three_aces(seat, SEATS)]
            if sum(case.ways for case in excluded) == sum(weights):
                return


class _Unseen:
    """The cards to place, and their eight piles: four hands, then four face-down discards."""

    def __init__(self, evidence: Evidence) -> None:
        known, self._voids = shown_by_play(*evidence.played)
        self._not_played = evidence.start.cards & ~(known[0] | known[1] | known[2] | known[3])
        if evidence.seat:
            known[evidence.seat._index] |= evidence.hand
        for index, hand in enumerate(evidence.shown or ()):
            known[index] |= hand
        if evidence.turn_up:
            known[evidence.dealer._index] |= evidence.turn_up._bit
        self._known, self._face_up, face_down = known, [0, 0, 0, 0], [0, 0, 0, 0]
        for seat, discard in evidence.discards:
            if isinstance(discard, Discard):
                self._face_up[seat._index] = discard.card._bit
                known[seat._index] |= discard.card._bit
            else:
                face_down[seat._index] = 1
        size = evidence.start.hand_size
        self.sizes = (*[size - known[s].bit_count() - face_down[s] for s in range(4)], *face_down)
        self.cards = evidence.start.cards & ~(known[0] | known[1] | known[2] | known[3])

    def shared(self, dealable: list[CardMask]) -> Sharing:
        """A discard was made before any void was shown, so it may be of any suit."""
        in_hand = [dealable[s] & ~self._voids[s] for s in range(4)]
        return sharing(self.cards, self.sizes, (*in_hand, *dealable))

    def with_three_aces(self, holder: Seat, fourth_holders: Sequence[Seat]) -> list[Sharing]:
        """Return a case for each ace that may be the fourth."""
        cases = []
        for fourth in cards_in(ACES):
            aces = dict.fromkeys(fourth_holders, fourth._bit) | {holder: ACES & ~fourth._bit}
            dealable = [~ACES | aces.get(seat, 0) for seat in SEATS]
            if not any(self._known[s] & ~dealable[s] for s in range(4)):
                cases.append(self.shared(dealable))
        return cases

    def world(self, piles: list[CardMask]) -> World:
        dealt = tuple([self._known[s] | piles[s] | piles[4 + s] for s in range(4)])
        discarded = tuple([self._face_up[s] | piles[4 + s] for s in range(4)])
        return World(dealt, discarded, self._not_played - sum(discarded))
