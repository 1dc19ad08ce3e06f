"""Draw the manual's pictures."""

from pathlib import Path

import whistcore as wc
from whistcore import svg

LESSON = ["KH 4H AS", "3S 9C 5D", "8S 6C 7D", "QH 2H JD"]
PUZZLE = ["AS QS 2H", "4S 3S 3H", "2S AH 4D", "KS 5S 4H"]


def pictures() -> dict[str, str]:
    start = wc.deal(wc.ContractRules(), seed=172, dealer=wc.Seat.WEST)
    state = start
    for move in ("pass", "trou", "pass", "pass", "pass", "trump D"):
        state = wc.bid(state, wc.parse_move(move))
    while len(state.tricks) < 1 or state.turn is not wc.Seat.SOUTH:
        state = wc.play(state, wc.legal_moves(state)[-1])
    cards = tuple(map(wc.parse_card, ["KH", "AH", "9D", "2S"]))
    hands = dict(zip(wc.Seat, map(wc.parse_hand, LESSON), strict=True))
    lesson = wc.from_position(wc.ClassicRules(), hands, leader=wc.Seat.WEST, trump=wc.Suit.SPADES)
    led = wc.play(lesson, wc.parse_card("QH"))
    trumped = wc.play(wc.play(led, wc.parse_card("KH")), wc.parse_card("3S"))
    hands = dict(zip(wc.Seat, map(wc.parse_hand, PUZZLE), strict=True))
    puzzle = wc.from_position(wc.ClassicRules(), hands, leader=wc.Seat.SOUTH, trump=wc.NO_TRUMP)
    return {
        "follow.svg": svg.table(wc.view(led, wc.Seat.NORTH), title="What may North play?"),
        "winning.svg": svg.trick(trumped.trick, title="Who is winning?"),
        "ending.svg": svg.table(puzzle, title="South to lead, and North/South to take the rest"),
        "table.svg": svg.table(wc.view(state, wc.Seat.SOUTH)),
        "hand.svg": svg.hand(start.hands[wc.Seat.EAST], title="A hand for a Trou"),
        "trick.svg": svg.trick(
            wc.Trick(wc.Seat.NORTH, cards, wc.Seat.WEST), title="North leads, and spades are trump"
        ),
    }


if __name__ == "__main__":
    for name, picture in pictures().items():
        Path(__file__).with_name(name).write_text(picture, encoding="utf-8")
