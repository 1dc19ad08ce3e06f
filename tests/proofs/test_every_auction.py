"""Walk every auction position through whistcore, beside the model, merging equal positions."""

import copy
import itertools

import whistcore as wc
from tests.helpers import Kind, assert_agrees, auction, model_of, texts, with_hands

SPECIALS = {"petite-misere", "picolo", "grande-misere", "petit-chelem", "chelem"}
LEVELS = [f"solo {level}" for level in "456"] + [f"duo {level}" for level in "5678"]
LADDER = {f"{level} {suit}" for level in LEVELS for suit in "SCDH"}
LONGEST_WITH_A_TROU = 28


class Walk:
    def __init__(self):
        self.positions, self.outcomes = {}, set()

    def start(self, state, trou_seats=None):
        self.trou_seats = trou_seats
        return self.explore(state, model_of(state))

    def explore(self, state, reference):
        """Return how many auctions go on from here, and the length of the longest."""
        if state.phase is not wc.Phase.AUCTION:
            assert reference.phase != "auction"
            if state.contract not in self.outcomes:
                assert_agrees(state, reference)
                self.outcomes.add(state.contract)
            return 1, 0
        # The cards matter only until the seat with three aces has spoken.
        aces = self.trou_seats and self.trou_seats[0] not in reference.spoken and self.trou_seats
        key = state.turn, state.contract, state.offers, tuple(state.passes.values()), aces or None
        if key not in self.positions:
            legal = wc.legal_moves(state)
            assert (state.turn.value, texts(legal)) == (reference.turn, reference.legal())
            assert legal[0] == wc.Pass()
            below = [self.explore(*self.call(state, reference, move)) for move in legal]
            self.positions[key] = sum(count for count, _ in below), 1 + max(n for _, n in below)
        return self.positions[key]

    def call(self, state, reference, move):
        following, other = wc.bid(state, move), copy.copy(reference)
        other.make(str(move))
        if isinstance(move, wc.Pass):
            assert following.contract == state.contract
        else:
            bid = str(following.contract), "".join(s.value for s in following.contract.attackers)
            assert reference.beats(bid)
            assert bid == other.standing
        return following, other


def test_every_auction_without_a_trou_and_then_with_each():
    walk = Walk()
    count, longest = walk.start(auction())
    print(f"without a Trou: {len(walk.positions):,} positions, {count:,} auctions")
    assert (count, longest, len(set(texts(walk.outcomes)))) == (8_371_843_081, 27, 34)
    assert set(texts(walk.outcomes)) == LADDER | SPECIALS | {"None"}

    for announcer, boucheur in itertools.permutations(wc.Seat, 2):
        hands = dict.fromkeys(wc.Seat, "") | {announcer: "AS AC AD", boucheur: "AH"}
        with_trou, length = walk.start(
            with_hands(*hands.values()), announcer.value + boucheur.value
        )
        assert with_trou > count
        assert length <= LONGEST_WITH_A_TROU
        assert wc.Contract(Kind.TROU, [announcer, boucheur]) in walk.outcomes
    print(f"with each of the 12 Trous too: {len(walk.positions):,} positions")
