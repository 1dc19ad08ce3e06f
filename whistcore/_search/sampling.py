"""From what a seat knows to a deal that it might be in."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, cast, overload

from whistcore._classic.state import ClassicState
from whistcore._contract.auction import ACES
from whistcore._contract.contracts import Contract
from whistcore._contract.state import ContractState, state_before_play
from whistcore._match.view import (
    ClassicView,
    ContractView,
    Discards,
    View,
    require_view,
    shown_by_play,
)
from whistcore._search.piles import sharing, weighted_index
from whistcore._tricks.dealing import Pack
from whistcore._tricks.state import during_play
from whistcore._values.checks import require
from whistcore._values.ints import (
    CardMask,
    HandMasks,
)
from whistcore._values.masks import cards_in
from whistcore._values.moves import Discard
from whistcore._values.seats import SEATS
from whistcore._verbs.variants import State


class Evidence(NamedTuple):
    """All that is known of where the cards were dealt. Lists hold a mask for each seat."""

    pack: Pack
    known: list[CardMask]  # Played, held by the viewer, turned up or seen to be discarded.
    voids: list[CardMask]
    discards: Discards = ()
    trou: Contract | None = None


class World(NamedTuple):
    dealt: HandMasks
    unseen_in_hand: list[CardMask]
    unseen_discard: list[CardMask]


@overload
def sample(view: ClassicView, rng: Random) -> ClassicState: ...
@overload
def sample(view: ContractView, rng: Random) -> ContractState: ...
def sample(view: View, rng: Random) -> State:
    """Draw a full state, uniformly from all those that give this view.

    The draw respects shown voids, the turn-up, the aces that a Trou revealed, and face-down
    discards. The distribution is the same in every release; the use made of ``rng`` is not.

    Args:
        view: A seat's view, or a spectator's.
        rng: The source of chance.

    Returns:
        A state of the view's variant.

    >>> seen = wc.view(wc.deal(wc.ClassicRules(), seed=0), wc.Seat.SOUTH)
    >>> wc.view(wc.sample(seen, random.Random(1)), wc.Seat.SOUTH) == seen
    True
    """
    require_view(view)
    require(rng, Random, "rng")
    known, voids = shown_by_play(*view._played())
    unplayed = view._hand
    if view.seat:
        known[view.seat._index] |= view._hand
    if isinstance(view, ClassicView):
        if view.turn_up and not view.turn_up._bit & known[view.dealer._index]:
            known[view.dealer._index] |= view.turn_up._bit
            unplayed |= view.turn_up._bit
        evidence = Evidence(view.rules._pack, known, voids)
    else:
        evidence = Evidence(view.rules._pack, known, voids, view._discards, view.trou)
    # A real view always has a world: the deal that it was taken from.
    world = cast("World", draw_world(evidence, rng))
    return _state_behind(view, world.dealt, unplayed + sum(world.unseen_in_hand))


def draw_world(evidence: Evidence, rng: Random) -> World | None:
    """Place the unseen cards in eight piles: four hands, then four face-down discards.

    Return ``None`` if no deal fits the evidence.
    """
    pack, known, voids, discards, trou = evidence
    known, face_down = known.copy(), [0, 0, 0, 0]
    for seat, discard in discards:
        if isinstance(discard, Discard):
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
            for cards in _dealable(unseen, known, trou)
        ]
        weights = [case.ways for case in cases]
        if not any(weights):
            return None
        piles = cases[weighted_index(weights, rng)].draw(rng)
    dealt = tuple([known[s] | piles[s] | piles[4 + s] for s in range(4)])
    return World(dealt, piles[:4], piles[4:])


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


def _state_behind(view: View, dealt: HandMasks, unplayed: CardMask) -> State:
    if isinstance(view, ClassicView):
        return during_play(ClassicState, view, dealt, unplayed)
    if view._plays:
        return during_play(ContractState, view, dealt, unplayed)
    return state_before_play(view._stage, view._facts, view._turn, dealt, unplayed)
