"""Minnesota whist: our own bidding, with whistcore's play, scores and records."""

import random

import whistcore as wc
from whistcore import boston, records

# By the attackers' tricks, from 0: a point for each trick over six, or for each under seven.
OVER = [max(tricks - 6, 0) for tricks in range(14)]
UNDER = OVER[::-1]
MINNESOTA = boston.BostonRules(
    ladder=[
        boston.Terms("low", "pair", "none", range(7), UNDER, defender_points=OVER),
        boston.Terms("high", "pair", "none", range(7, 14), OVER, defender_points=UNDER),
    ],
    packets=[1] * 13,
    deals=100,  # More than it takes to reach 13, where we stop.
)


def wants_high(hand: tuple[wc.Card, ...]) -> bool:
    return sum(card.rank >= wc.Rank.QUEEN for card in hand) >= 5


def bid(dealer: wc.Seat, rng: random.Random) -> boston.BostonState:
    hands, eldest = wc.random_hands(MINNESOTA, rng), dealer.left
    for seat in (eldest, eldest.left, eldest.opposite, dealer):
        if wants_high(hands[seat]):
            high = boston.BostonContract("high", [seat, seat.opposite])
            on_its_right = seat.opposite.left
            return wc.from_hands(
                MINNESOTA, hands, dealer=dealer, contract=high, leader=on_its_right
            )
    low = boston.BostonContract("low", [eldest, eldest.opposite])
    return wc.from_hands(MINNESOTA, hands, dealer=dealer, contract=low)


rng, sheet = random.Random(2), wc.Scoresheet(MINNESOTA)
while max(sheet.totals.values()) < 13:
    state = bid(sheet.next_dealer, rng)
    while state.turn:
        state = wc.play(state, rng.choice(wc.legal_moves(wc.view(state, state.turn))))
    score = wc.score(state)
    if score.contract:
        sheet = sheet.record_contract(score.contract, score.tricks)

print(*map(wc.describe, sheet.scores[:2]), sep="\n")
print("Match won by", *(seat for seat, total in sheet.totals.items() if total >= 13))
print("Saved and loaded:", records.loads(records.dumps(sheet)) == sheet)
