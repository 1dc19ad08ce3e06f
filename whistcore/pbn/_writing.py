"""From a classic state to a board in PBN's export format."""

from collections.abc import Iterator

import whistcore as wc
from whistcore._values.seats import clockwise_from
from whistcore.pbn import _notation as notation
from whistcore.pbn._notation import MANDATORY, card_text, hand_text
from whistcore.records._json import require_small


def board_lines(state: wc.ClassicState, number: int) -> Iterator[str]:
    start, dealer, rules, settlement = state._at_deal(), state.dealer, state.rules, state.settlement
    require_small(rules.target, "target")
    hands = " ".join(hand_text(start.hands[seat]) for seat in clockwise_from(dealer))
    is_position, leader = bool(state.set_aside), start.trick.leader
    # With whole hands, the standard has the leader on the declarer's left.
    declarer = dealer if is_position else leader.opposite.left
    earlier = " ".join(f"{seat.value} {count}" for seat, count in start.tricks_won.items())
    tags: dict[str, str | None] = {
        **dict.fromkeys(MANDATORY, "?"),
        "Date": "????.??.??",
        "Board": str(number),
        "Dealer": dealer.value,
        "Vulnerable": "None",
        "Deal": f"{dealer.value}:{hands}",
        "Declarer": declarer.value,
        # An end position has no level. Seven tricks are the least with which a side scores.
        "Contract": str(state.trump) if is_position else f"1{state.trump}",
        "Result": str(wc.score(state).tricks[declarer]) if state.is_over else "?",
        # Supplemental tags go in alphabetical order.
        notation.COUNT_TRICKS: "yes" if rules.count_tricks else None,
        notation.DEALER: None if declarer is dealer else dealer.value,
        notation.DEALS: str(rules.deals) if rules.deals else None,
        notation.HONOURS: "yes" if rules.honours else "no",
        notation.POINTS_BEFORE: "NS {} EW {}".format(*state.points_before),
        notation.RUBBER: "yes" if rules.rubber else "no",
        notation.SETTLEMENT: f"{settlement.seat.value} {settlement.tricks}" if settlement else None,
        notation.TARGET: str(rules.target),
        notation.TRICKS_WON: earlier if is_position else None,
        notation.TRUMPS: " ".join(map(str, rules.trumps)) or None,
        notation.TURN_UP: card_text(state.turn_up) if state.turn_up else "",
    }
    yield from (f'[{name} "{value}"]' for name, value in tags.items() if value is not None)
    if state.history or is_position:
        yield f'[Play "{leader.value}"]'
        yield from _play_lines(state, leader)


def _play_lines(state: wc.ClassicState, leader: wc.Seat) -> Iterator[str]:
    """Write a row for each trick. A + stands for the next card, and a * ends a shorter play."""
    tricks = (*state.tricks, state.trick)
    rows = [{seat: card_text(card) for seat, card in trick.plays} for trick in tricks]
    if state.turn:
        rows[-1][state.turn] = "+"
    for row in filter(None, rows):
        yield " ".join(row.get(seat, "-") for seat in clockwise_from(leader))
    if state.settlement or (state.is_over and state.set_aside):
        yield "*"
