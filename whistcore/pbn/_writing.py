"""From a classic state to a board in PBN's export format."""

from collections.abc import Iterator

import whistcore as wc
from whistcore._values.seats import clockwise_from
from whistcore.pbn import _notation as notation
from whistcore.pbn._notation import MANDATORY, card_text, hand_text
from whistcore.records._json import require_small


def board_lines(state: wc.ClassicState, number: int) -> Iterator[str]:
    hands, dealer, rules = state._at_deal().hands, state.dealer, state.rules
    require_small(rules.target, "target")
    tags = dict.fromkeys(MANDATORY, "?") | {
        "Date": "????.??.??",
        "Board": str(number),
        "Dealer": dealer.value,
        "Vulnerable": "None",
        "Deal": f"{dealer.value}:" + " ".join(hand_text(hands[s]) for s in clockwise_from(dealer)),
        "Declarer": dealer.value,
        "Contract": f"1{state.trump}",  # Seven tricks: the least with which a side scores.
        "Result": str(wc.score(state).tricks[dealer]) if state.is_over else "?",
        # Supplemental tags go in alphabetical order.
        notation.HONOURS: "yes" if rules.honours else "no",
        notation.POINTS_BEFORE: "NS {} EW {}".format(*state.points_before),
        notation.RUBBER: "yes" if rules.rubber else "no",
        notation.TARGET: str(rules.target),
        notation.TURN_UP: card_text(state.turn_up) if state.turn_up else "",
    }
    for name, value in tags.items():
        yield f'[{name} "{value}"]'
    if state.history:
        yield f'[Play "{dealer.left.value}"]'
        yield from _play_lines(state)


def _play_lines(state: wc.ClassicState) -> Iterator[str]:
    """A + stands for the next card. A * would say that no more can come."""
    rows = [{seat: card_text(card) for seat, card in trick.plays} for trick in state.tricks]
    if state.turn:
        rows.append({seat: card_text(card) for seat, card in state.trick.plays} | {state.turn: "+"})
    for row in rows:
        yield " ".join(row.get(seat, "-") for seat in clockwise_from(state.dealer.left))
