"""What a view shows about the other hands, and the deals that fit it."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from whistcore._contract.auction import ACES
from whistcore._contract.contracts import Contract
from whistcore._match.view import ClassicView, Discards, View, shown_by_play
from whistcore._search.piles import sharing, weighted_index
from whistcore._tricks.dealing import Pack
from whistcore._values.cards import Card
from whistcore._values.ints import CardMask, HandMasks, SeatIndex
from whistcore._values.masks import cards_in
from whistcore._values.moves import Discard
from whistcore._values.seats import SEATS, Seat


class Evidence(NamedTuple):
    """What a seat has seen. It comes from a view, or from a record that claims to be one."""

    pack: Pack
    dealer: Seat
    seat: Seat | None
    hand: CardMask
    played: tuple[list[SeatIndex], list[Card]]
    turn_up: Card | None = None
    discards: Discards = ()
    trou: Contract | None = None


class World(NamedTuple):
    dealt: HandMasks
    discarded: HandMasks


def evidence_in(view: View) -> Evidence:
    shared = view.rules._pack, view.dealer, view.seat, view._hand, view._played()
    if isinstance(view, ClassicView):
        return Evidence(*shared, view.turn_up)
    return Evidence(*shared, None, view._discards, view.trou)


def draw_world(evidence: Evidence, rng: Random) -> World | None:
    """Place the unseen cards in eight piles: four hands, then four face-down discards.

    Return ``None`` if no deal fits the evidence.
    """
    pack = evidence.pack
    known, voids = shown_by_play(*evidence.played)
    if evidence.seat:
        known[evidence.seat._index] |= evidence.hand
    if evidence.turn_up:
        known[evidence.dealer._index] |= evidence.turn_up._bit
    face_up, face_down = [0, 0, 0, 0], [0, 0, 0, 0]
    for seat, discard in evidence.discards:
        if isinstance(discard, Discard):
            face_up[seat._index] = discard.card._bit
            known[seat._index] |= discard.card._bit
        else:
            face_down[seat._index] = 1
    sizes = (*[pack.hand_size - known[s].bit_count() - face_down[s] for s in range(4)], *face_down)
    unseen = pack.mask & ~(known[0] | known[1] | known[2] | known[3])
    if min(sizes) < 0 or sum(sizes) != unseen.bit_count():
        return None
    piles = [0] * len(sizes)
    if unseen:
        # A discard was made before any void was shown, so it may be of any suit.
        cases = [
            sharing(unseen, sizes, (*[cards[s] & ~voids[s] for s in range(4)], *cards))
            for cards in _dealable(unseen, known, evidence.trou)
        ]
        weights = [case.ways for case in cases]
        if not any(weights):
            return None
        piles = cases[weighted_index(weights, rng)].draw(rng)
    dealt = tuple([known[s] | piles[s] | piles[4 + s] for s in range(4)])
    return World(dealt, tuple([face_up[s] | piles[4 + s] for s in range(4)]))


def _dealable(
    unseen: CardMask, known: list[CardMask], trou: Contract | None
) -> Iterator[list[CardMask]]:
    """Yield the cards that each seat may have been dealt, for each way that the aces may lie."""
    if trou is None:
        yield [unseen for _ in SEATS]
        return
    announcer, boucheur = trou.attackers
    for fourth_ace in cards_in(ACES):
        aces = {announcer: ACES & ~fourth_ace._bit, boucheur: fourth_ace._bit}
        dealable = [~ACES | aces.get(seat, 0) for seat in SEATS]
        if not any(known[s] & ~dealable[s] for s in range(4)):
            yield [unseen & cards for cards in dealable]
