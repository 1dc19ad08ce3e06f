"""Deals of the 13-card games. West deals, so North is the eldest."""

import attrs

import whistcore as wc
from tests.helpers import COLOUR, after, cards, passing, with_hands
from whistcore import boston

# Each seat has an ace. North has no diamond, and West's turn-up is a heart.
PLAIN = (
    "AS KS QS JS TS 9S 2C 3C 4C 2H 3H 4H 5H",
    "AC KC QC JC TC 2S 3S 2D 3D 4D 6H 7H 8H",
    "AD KD QD JD TD 4S 5S 5C 6C 7C 9H TH JH",
    "AH KH QH 6S 7S 8S 8C 9C 5D 6D 7D 8D 9D",
)
THREE_ACES = ("AS AH AD", "2S", "AC", "2H")  # South is North's partner.
FOUR_ACES = ("AS AH AD AC KH 2S 3S 4S 5S 6S 7S 8S 9S", "QH", "2C", "2H")  # The queen is called.
ONE_SUIT_EACH = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "SCDH"]
NEARLY_ONE_SUIT_EACH = [  # North has the red aces for two spades, and so a Trou with East.
    hand.replace("AD", "3S").replace("AH", "2S").replace("2S 3S 4S", "AD AH 4S")
    for hand in ONE_SUIT_EACH
]


def dealt(calls="", rules=COLOUR, hands=PLAIN, **setup):
    if rules.turn_up:
        setup.setdefault("trump", next(card for card in cards(hands[3]) if str(card)[1] == "H"))
    return after(with_hands(*hands, rules=rules, **setup), calls)


def won(calls, rules=COLOUR, hands=PLAIN, **setup):
    return passing(dealt(calls, rules, hands, **setup))


def given(name, *attackers, suit=None, rules=COLOUR, hands=PLAIN, **setup):
    return dealt("", rules, hands, contract=boston.BostonContract(name, attackers, suit), **setup)


def table(*ladder, **options):
    return boston.BostonRules(ladder=ladder, **options)


def changed(rules, name, **fields):
    ladder = [attrs.evolve(t, **fields) if t.name == name else t for t in rules.ladder]
    return attrs.evolve(rules, ladder=ladder)


def bid_of(deal):
    """Write the standing bid with its attackers' letters."""
    return deal.contract and f"{deal.contract} {''.join(s.value for s in deal.contract.attackers)}"


def legal(deal):
    return [str(move) for move in wc.legal_moves(deal)]
