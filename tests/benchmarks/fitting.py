"""Fit the weights in ``whistcore/bots/_hands.py``: ``python -m tests.benchmarks.fitting``.

Each contract is imposed on random deals, and played by advice. Its results are fitted by logistic
regression. Run it again when the card play changes.
"""

import random

import numpy as np

import whistcore as wc
from whistcore.bots import _hands
from whistcore.bots._contract import finish

DEALS = 12_000
RULES, Kind = wc.ContractRules(), wc.ContractKind


def regression(rows, outcomes):
    x, y = np.array(rows, dtype=float), np.array(outcomes, dtype=float)
    weights = np.zeros(x.shape[1])
    for _ in range(20):  # Newton's method.
        p = (1 + np.tanh(x @ weights / 2)) / 2
        curvature = x.T * (p * (1 - p)) @ x + 0.01 * np.eye(len(weights))
        weights += np.linalg.solve(curvature, x.T @ (y - p))
    return weights


def tricks_taken(state, contract):
    return finish(wc.from_hands(RULES, state.hands, dealer=state.dealer, contract=contract))[1]


def deals():
    rng = random.Random(0)
    while True:
        state = wc.deal(RULES, seed=rng.getrandbits(64))
        yield state, *rng.sample(list(wc.Seat), 2)


def suit_results(role):
    """The bidder mostly names its longest suit. A partner is any seat that has a trump."""
    for number, (state, bidder, partner) in enumerate(deals()):
        mine, theirs = state._dealt[bidder._index], state._dealt[partner._index]
        suits = [card.suit for card in sorted(state.hands[bidder], key=lambda c: -c.rank.value)]
        suit = max(suits, key=suits.count)
        if role in ("alone", "joined") and number % 3 == 0:
            suit = suits[number % len(suits)]  # Or short suits would never be seen to fail.
        if role == "alone":
            contract = wc.Contract(Kind.SOLO, [bidder], 4, suit)
        elif role == "leading" and suits.count(suit) > 3 and suit is _hands.best_trump(mine):
            contract = wc.Contract(Kind.PETIT_CHELEM, [bidder])
        elif (
            suits.count(suit) > 2 if role == "joining" else role == "joined" and theirs & suit._mask
        ):
            contract = wc.Contract(Kind.DUO, [bidder, partner], 5, suit)
        else:
            continue
        hand = theirs if role == "joining" else mine
        yield _hands.trick_features(hand, suit._mask), tricks_taken(state, contract)


def ducking_results(kind, terms):
    for state, declarer, _ in deals():
        hand = state._dealt[declarer._index]
        if not _hands.is_hopeless(terms, hand):
            made = tricks_taken(state, wc.Contract(kind, [declarer])) == terms.target
            yield _hands.ducking_features(terms, hand, leads=True), made


def some(results):
    return [next(results) for _ in range(DEALS)]


def rounded(weights):
    return tuple(round(float(weight), 2) + 0.0 for weight in weights)


if __name__ == "__main__":
    tricks, steepness = {}, {}
    for role in ("leading", "alone", "joined", "joining"):
        cases = [
            ((*features, 0.5 - needed), taken >= needed)
            for features, taken in some(suit_results(role))
            for needed in range(4, 9)
        ]
        *weights, slope = regression(*zip(*cases, strict=True))
        tricks[role], steepness[role] = rounded(weights / slope), round(float(slope), 1)
    ducking = {
        (terms.target, terms.discards): rounded(
            regression(*zip(*some(ducking_results(kind, terms)), strict=True))
        )
        for kind in Kind
        if (terms := RULES._terms(kind)).is_ducking
    }
    print(f"TRICK_WEIGHTS = {tricks}\nSTEEPNESS = {steepness}\nDUCKING_WEIGHTS = {ducking}")
