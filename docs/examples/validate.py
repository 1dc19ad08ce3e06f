"""Check the moves of an engine that keeps its own state."""

import whistcore as wc

# One trick at a time: the engine's own strings go in, and no state is needed.
hand, on_table = ["KH", "2H", "AS", "9D"], ["TH", "3S"]
trick = [wc.parse_card(text) for text in on_table]
allowed = wc.legal_cards(map(wc.parse_card, hand), led=trick[0].suit)
print("May play:", *allowed)
print("Winning:", wc.winning_card([*trick, allowed[-1]], trump=wc.Suit.SPADES))

# A whole deal: mirror the engine's hands, and put its log through the rules.
hands = {
    "N": "7S 8S 7C 8C 7D 8D 7H 8H",
    "E": "9S TS 9C TC 9D TD 9H TH",
    "S": "JS QS JC QC JD QD JH QH",
    "W": "KS AS KC AC KD AD KH AH",
}
log = [("N", "chelem"), ("N", "trump H"), ("N", "7H"), ("S", "JH"), ("E", "9S"), ("E", "9H")]

state = wc.from_hands(
    wc.ContractRules(),
    {wc.Seat(seat): map(wc.parse_card, cards.split()) for seat, cards in hands.items()},
    dealer=wc.Seat.WEST,
)
for seat, text in log:
    try:
        state = wc.apply(state, wc.parse_move(text), seat=wc.Seat(seat))
    except wc.IllegalMoveError as error:
        print(f"Refused {text} ({error.code}): {error}")
print(wc.describe(state.trick))
