"""Walk every auction position of the three 13-card games, beside the model."""

import copy
import itertools

import pytest

import whistcore as wc
from tests import model_boston
from tests.helpers import assert_agrees, model_of, texts, with_hands


def position_of(state):
    """Keep what can still matter to the auction, so that equal positions merge."""
    auction = state._facts.auction
    may_begin = [not (auction.passed | auction.bound) >> seat & 1 for seat in range(4)]
    seats = []
    for seat, bidder in enumerate(auction.bidders):
        taken = 0
        for other in range(4):
            taken |= auction.bidders[other].claimed * (other != seat)
        if auction.passed >> seat & 1:
            seats.append(None)
        elif may_begin[seat]:
            seats.append(bidder._replace(call_count=min(bidder.call_count, 2), claimed=taken))
        else:
            seats.append((bidder.call_count > 0, bidder.own_suit, bidder.too_late))
    return state.turn, state.contract, tuple(seats), frozenset(auction.pairs), auction.waited


class Walk:
    def __init__(self):
        self.positions, self.outcomes = {}, set()

    def start(self, state):
        reference = model_of(state)
        bids = texts(state.rules._ladder.calls)  # The properties try the misspelt ones too.
        reference.moves_of = reference.moves_of | {
            "auction": [call for call in model_boston.calls_of(reference.options) if call in bids]
        }
        return self.explore(state, reference)

    def explore(self, state, reference):
        """Return how many auctions go on from here, and the length of the longest."""
        if state.phase is not wc.Phase.AUCTION:
            assert reference.phase != "auction"
            if state.contract not in self.outcomes:
                assert_agrees(state, reference)
                self.outcomes.add(state.contract)
            return 1, 0
        assert state.turn.value == reference.turn
        if (key := position_of(state)) not in self.positions:
            legal = wc.legal_moves(state)
            assert texts(legal) == reference.legal()
            below = [self.explore(*self.call(state, reference, move)) for move in legal]
            self.positions[key] = sum(count for count, _ in below), 1 + max(n for _, n in below)
        return self.positions[key]

    def call(self, state, reference, move):
        following, other = wc.bid(state, move), copy.copy(reference)
        other.make(str(move))
        bid = following.contract
        assert (bid and (str(bid), "".join(s.value for s in bid.attackers))) == other.standing
        return following, other


# How many there are, and the length of the longest.
AUCTIONS = {"colour-whist": (808_008_510, 34), "wiezen": (1_063_884, 21), "solo-whist": (2_744, 11)}


@pytest.mark.parametrize("game", AUCTIONS)
def test_every_auction_is_as_another_program_counts_them(game):
    rules = wc.GAMES[game]
    walk = Walk()
    assert walk.start(wc.deal(rules, seed=4)) == AUCTIONS[game]
    biddable = {terms.name for terms in rules.ladder if terms.who != "trou"}
    assert {each and each.name for each in walk.outcomes} == biddable | {None}
    print(f"{len(walk.positions):,} positions")


@pytest.mark.parametrize("game", ["colour-whist", "wiezen"])
def test_every_auction_over_each_trou(game):
    rules, positions = wc.GAMES[game], 0
    aces = [("AS AC AD", "AH"), ("AS AC AD AH", "KH")]
    for seats, cards in itertools.product(itertools.permutations(wc.Seat, 2), aces):
        hands = dict.fromkeys(wc.Seat, "") | dict(zip(seats, cards, strict=True))
        walk, turned = Walk(), wc.Suit.HEARTS if rules.turn_up else None
        state = with_hands(*hands.values(), rules=rules, trump=turned)
        assert walk.start(state)[1] <= AUCTIONS[game][1]
        assert state.contract.attackers == seats
        assert state.contract in walk.outcomes
        positions += len(walk.positions)
    print(f"{positions:,} positions")
