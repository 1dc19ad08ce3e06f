"""Whole deals of colour whist at the first lead, on hands that a player would bid."""

import itertools
import random

import whistcore as wc
from tests.helpers import COLOUR
from whistcore import boston


def strength(hand, trump):
    """Count two for each trump and each ace, and one for each king."""
    honours = {wc.Rank.ACE: 2, wc.Rank.KING: 1}
    return sum(2 * (card.suit is trump) + honours.get(card.rank, 0) for card in hand)


def pips_too_high(hand):
    """Add up how far each suit's cards lie above 3, 5, 7 and so on, which duck as a rule."""
    suits = ([card.rank.value for card in hand if card.suit is suit] for suit in wc.Suit)
    return sum(max(rank - 3 - 2 * at, 0) for ranks in suits for at, rank in enumerate(ranks))


def _pair(hands, pairs):
    bids = itertools.product(pairs, wc.Suit)
    pair, suit = max(bids, key=lambda bid: sum(strength(hands[seat], bid[1]) for seat in bid[0]))
    return boston.BostonContract("duo 8", pair, suit)


def _alone(hands):
    bids = itertools.product(wc.Seat, wc.Suit)
    seat, suit = max(bids, key=lambda bid: strength(hands[bid[0]], bid[1]))
    return strength(hands[seat], suit) >= 16 and boston.BostonContract("solo 5", [seat], suit)


def _ducking(name, hands):
    for seat, hand in hands.items():
        aces = [card for card in hand if card.rank is wc.Rank.ACE]
        rest = [card for card in hand if name != "picolo" or card not in aces[:1]]
        if pips_too_high(rest) <= 4 and (aces or name != "picolo"):
            return boston.BostonContract(name, [seat])
    return None


def contract_for(name, hands):
    if name == "neighbours":
        return _pair(hands, [(seat, seat.left) for seat in wc.Seat])
    return _alone(hands) if name == "one against three" else _ducking(name, hands)


def as_bid(name, count):
    rng = random.Random(name)
    deals = (wc.deal(COLOUR, seed=seed).hands for seed in itertools.count())
    bids = ((hands, bid) for hands in deals if (bid := contract_for(name, hands)))
    return [
        wc.from_hands(COLOUR, hands, dealer=rng.choice(list(wc.Seat)), contract=bid)
        for hands, bid in itertools.islice(bids, count)
    ]
