"""Walk every auction position through whistcore, beside the model, merging equal positions."""

import copy
import itertools

import pytest

import whistcore as wc
from tests.helpers import assert_agrees, auction, model_of, with_hands

SPECIALS = {"petite-misere", "picolo", "grande-misere", "petit-chelem", "chelem"}
LADDER = {
    f"{word} {n} {s}" for word, ns in [("solo", "456"), ("duo", "5678")] for n in ns for s in "SCDH"
}


class Walk:
    def __init__(self):
        self.positions, self.outcomes = {}, set()

    def explore(self, state, reference):
        """Return how many auctions go on from here, and the length of the longest."""
        if state.phase is not wc.Phase.AUCTION:
            assert_agrees(state, reference)
            self.outcomes.add(str(state.contract))
            return 1, 0
        may_announce = any(
            reference.aces(seat) == 3 and seat not in reference.spoken for seat in "NESW"
        )
        key = state.turn, state.contract, state.offers, state.passes, may_announce
        if key not in self.positions:
            assert_agrees(state, reference)
            assert wc.legal_moves(state)[0] == wc.Pass()
            below = [
                self.explore(*self.call(state, reference, move)) for move in wc.legal_moves(state)
            ]
            self.positions[key] = sum(count for count, _ in below), 1 + max(n for _, n in below)
        return self.positions[key]

    def call(self, state, reference, move):
        following, other = wc.bid(state, move), copy.copy(reference)
        other.make(str(move))
        if move == wc.Pass():
            assert following.contract == state.contract
        else:
            assert reference.beats((str(following.contract),))
            attackers = "".join(seat.value for seat in following.contract.attackers)
            assert (str(following.contract), attackers) == other.standing
        return following, other


def walked(state):
    walk = Walk()
    count, longest = walk.explore(state, model_of(state))
    print(
        f"\n{len(walk.positions):,} positions, {count:,} auctions, the longest of {longest} calls"
    )
    return count, longest, walk.outcomes


def test_without_a_trou():
    count, longest, outcomes = walked(auction())
    assert (count, longest, len(outcomes)) == (8_371_843_081, 27, 34)
    assert outcomes == LADDER | SPECIALS | {"None"}


@pytest.mark.parametrize(("announcer", "boucheur"), list(itertools.permutations(range(4), 2)))
def test_with_a_trou(announcer, boucheur):
    hands = [""] * 4
    hands[announcer], hands[boucheur] = "AS AC AD", "AH"
    assert walked(with_hands(*hands))[2] == LADDER | SPECIALS | {"None", "trou"}
