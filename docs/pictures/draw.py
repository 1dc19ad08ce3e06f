"""Draw the manual's pictures."""

from pathlib import Path

import whistcore as wc
from whistcore import svg


def pictures() -> dict[str, str]:
    start = wc.deal(wc.ContractRules(), seed=172, dealer=wc.Seat.WEST)
    state = start
    for move in ("pass", "trou", "pass", "pass", "pass", "trump D"):
        state = wc.bid(state, wc.parse_move(move))
    while len(state.tricks) < 1 or state.turn is not wc.Seat.SOUTH:
        state = wc.play(state, wc.legal_moves(state)[-1])
    cards = tuple(map(wc.parse_card, ["KH", "AH", "9D", "2S"]))
    return {
        "table.svg": svg.table(wc.view(state, wc.Seat.SOUTH)),
        "hand.svg": svg.hand(start.hands[wc.Seat.EAST], title="A hand for a Trou"),
        "trick.svg": svg.trick(
            wc.Trick(wc.Seat.NORTH, cards, wc.Seat.WEST), title="North leads, and spades are trump"
        ),
    }


if __name__ == "__main__":
    for name, picture in pictures().items():
        Path(__file__).with_name(name).write_text(picture, encoding="utf-8")
