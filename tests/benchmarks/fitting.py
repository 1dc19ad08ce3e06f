"""Fit the players' weights, and rewrite their file: ``python -m tests.benchmarks.fitting``.

Each contract is imposed on random deals, and played by advice. Its results are fitted by logistic
regression. Who is a willing partner goes by the weights so far, so run it twice when the card play
changes, and then ``ruff format``.
"""

import collections
import itertools
import multiprocessing
import random
from pathlib import Path

import attrs
import numpy as np

import whistcore as wc
from whistcore import boston
from whistcore.bots import _hands, _weights
from whistcore.bots._advice import finish
from whistcore.bots._hands import Ducking, expected_tricks

DEALS = 12_000
CONTRACT, Kind = wc.ContractRules(), wc.ContractKind
SUITS = list(wc.Suit)
COLOUR = boston.COLOUR_WHIST
TABLE = attrs.evolve(
    COLOUR,
    ladder=[
        *COLOUR.ladder,
        boston.Terms("two tricks", "alone", "none", range(2, 3), 1),
        boston.Terms("alone nt", "alone", "none", range(7, 14), 1),
        boston.Terms("pair nt", "pair", "none", range(7, 14), 1),
    ],
)
WILLING = 7.6  # The tricks that a seat expects when it only just proposes, or joins.
LAYOUT = '''\
"""What ``tests/benchmarks/fitting.py`` found, by the size of a hand. It writes this file."""

# The hundredths of a trick that each of ``trick_features`` adds, by the seat's role. It is alone,
# and perhaps strong or on lead; or it was joined, is joining, or has any willing partner; or it is
# the partner in a Trou; or it defends against a pair, whose tricks these are. NT is no trump.
TRICK_WEIGHTS = {}
# How steeply the chance of taking a number of tricks rises with the estimate.
STEEPNESS = {}
# The hundredths that each of ``ducking_features`` adds to the log of the odds, by ``Ducking``.
DUCKING_WEIGHTS = {}
'''


def regression(rows, outcomes):
    x, y = np.array(rows, dtype=float), np.array(outcomes, dtype=float)
    weights = np.zeros(x.shape[1])
    for _ in range(20):  # Newton's method.
        p = (1 + np.tanh(x @ weights / 2)) / 2
        curvature = x.T * (p * (1 - p)) @ x + 0.01 * np.eye(len(weights))
        weights += np.linalg.solve(curvature, x.T @ (y - p))
    return weights


def tricks_taken(state, contract, trump=None):
    state = wc.from_hands(state.rules, state.hands, dealer=state.dealer, contract=contract)
    tricks = finish(wc.bid(state, wc.NameTrump(trump)) if trump else state).tricks
    return tricks if isinstance(tricks, int) else tricks[contract.attackers[0]]


def deals(rules):
    """Yield deals, each with its seats in a random order, and the first one's suit.

    That is mostly its longest. But one in three is any, or short suits would never be seen to fail.
    """
    rng = random.Random(0)
    while True:
        state, seats = wc.deal(rules, seed=rng.getrandbits(64)), rng.sample(list(wc.Seat), 4)
        suits = [card.suit for card in sorted(state.hands[seats[0]], key=lambda c: -c.rank.value)]
        yield (
            state,
            seats,
            rng.choice(suits) if rng.random() < 1 / 3 else max(suits, key=suits.count),
        )


def results_with_8_cards(role):
    """A partner is any seat that has a trump."""
    for state, (bidder, partner, *_), suit in deals(CONTRACT):
        mine, theirs = state._dealt[bidder._index], state._dealt[partner._index]
        length = (mine & suit._mask).bit_count()
        if role == "alone":
            contract = wc.Contract(Kind.SOLO, [bidder], 4, suit)
        elif role == "leading" and length > 3 and suit is _hands.best_trump(mine, "joined"):
            contract = wc.Contract(Kind.PETIT_CHELEM, [bidder])
        elif length > 2 if role == "joining" else role == "joined" and theirs & suit._mask:
            contract = wc.Contract(Kind.DUO, [bidder, partner], 5, suit)
        else:
            continue
        yield theirs if role == "joining" else mine, suit, tricks_taken(state, contract)


def willing(seats, hands, role, trump):
    return [seat for seat in seats if expected_tricks(role, hands[seat], trump._mask) >= WILLING]


def results_with_13_cards(role):
    """Hands far from a bid are left out. A partner is the first seat that is willing."""
    least = {"alone": 3, "strong": 6.5, "alone NT": 4}.get(role, WILLING - 1)
    name = {"alone": "solo 5", "strong": "abondance 9", "pair": "duo 8"}.get(role, role.lower())
    for number, (state, (seat, *others), own_suit) in enumerate(deals(TABLE)):
        suit = SUITS[number % 4] if role == "defending" else own_suit
        trump = wc.NO_TRUMP if "NT" in role else suit
        hands = dict(zip(wc.Seat, state._dealt, strict=True))
        if role == "defending":
            pair = willing(others, hands, "pair", suit)[:2]
            if len(pair) == 2 and not state.trou:
                yield (
                    hands[seat],
                    suit,
                    tricks_taken(state, boston.BostonContract("duo 8", pair, suit)),
                )
            continue
        if role == "trou":
            if state.trou:
                hand = hands[state.trou.attackers[1]]
                yield hand, suit, tricks_taken(state, state.trou, suit)
            continue
        if state.trou or expected_tricks(role, hands[seat], trump._mask) < least:
            continue
        side = [seat, *willing(others, hands, role, trump)[:1]] if "pair" in role else [seat]
        if "pair" in role and len(side) == 1:
            continue
        contract = boston.BostonContract(name, side, None if "NT" in role else suit)
        yield hands[seat], trump, tricks_taken(state, contract)


def fit_tricks(size, role, levels):
    results = {8: results_with_8_cards, 13: results_with_13_cards}[size](role)
    cases = [
        ((*_hands.trick_features(hand, trump._mask), 0.5 - needed), taken >= needed)
        for hand, trump, taken in itertools.islice(results, DEALS)
        for needed in levels
    ]
    *weights, slope = regression(*zip(*cases, strict=True))
    return hundredths(weights / slope), round(float(slope), 1)


def ducking_results(rules, aim, name):
    """Of the hands that are not hopeless, most are still poor. Of those, only some are played."""
    contract_of = wc.Contract if rules is CONTRACT else boston.BostonContract
    for number, (state, seats, _) in enumerate(deals(rules)):
        for seat in seats:
            hand = state._dealt[seat._index]
            leads = rules is CONTRACT or seat is state.dealer.left
            odds = _hands.ducking_odds(aim, hand, leads=leads)
            if not _hands.is_hopeless(aim, hand) and (odds > -2 or number % 5 == 0):
                taken = tricks_taken(state, contract_of(name, [seat]))
                yield _hands.ducking_features(aim, hand, leads=leads), taken == aim.tricks


def fit_ducking(size, aim, name):
    results = ducking_results({8: CONTRACT, 13: TABLE}[size], aim, name)
    return hundredths(regression(*zip(*itertools.islice(results, DEALS), strict=True)))


def hundredths(weights):
    return tuple(round(100 * float(weight)) for weight in weights)


ROLES = [
    *[(8, role, range(4, 9)) for role in ("leading", "alone", "joined", "joining")],
    (13, "alone", range(4, 9)),
    (13, "strong", range(8, 13)),
    *[(13, role, range(7, 12)) for role in ("pair", "trou", "pair NT", "defending")],
    (13, "alone NT", range(4, 10)),
]
DUCKINGS = [
    (8, Ducking(0), Kind.GRANDE_MISERE),
    (8, Ducking(0, 1), Kind.PETITE_MISERE),
    (8, Ducking(1), Kind.PICOLO),
    (13, Ducking(0), "grande-misere"),
    (13, Ducking(0, 1), "petite-misere"),
    (13, Ducking(0, 0, True), "misere-ouverte"),
    (13, Ducking(1), "picolo"),
    (13, Ducking(2), "two tricks"),
]

if __name__ == "__main__":
    tricks, steepness, ducking = (collections.defaultdict(dict) for _ in range(3))
    with multiprocessing.Pool() as pool:
        for (size, role, _), fit in zip(ROLES, pool.starmap(fit_tricks, ROLES, 1), strict=True):
            tricks[size][role], steepness[size][role] = fit
        for (size, aim, _), fit in zip(
            DUCKINGS, pool.starmap(fit_ducking, DUCKINGS, 1), strict=True
        ):
            ducking[size][tuple(aim)] = fit
    text = LAYOUT.format(dict(tricks), dict(steepness), dict(ducking))
    Path(_weights.__file__).write_text(text, encoding="utf-8")
