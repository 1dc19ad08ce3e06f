"""Long positions of opposite pairs, through endplay's build of DDS: the extra ``dds``."""

import importlib
from typing import Any

import whistcore as wc
from whistcore.solver._turns import WORKSPACE, in_turn


def is_installed() -> bool:
    try:
        with WORKSPACE.lock:  # A fork in mid-import would leave the module locked.
            importlib.import_module("endplay.dds")
    except (ImportError, OSError, RuntimeError):  # Its compiled part may not load on this system.
        return False
    return WORKSPACE.is_sound


def tricks_by_card(state: wc.State) -> dict[wc.Card, int]:
    """Count, for each legal card, how many of the tricks left the mover's side then takes."""
    types: Any = importlib.import_module("endplay.types")
    trick = state.trick
    deal = types.Deal(first=types.Player.find(trick.leader.value))
    deal.trump = types.Denom.find(str(state.trump))
    for seat, hand in state.hands.items():
        for card in hand:
            deal[types.Player.find(seat.value)].add(f"{card.suit}{card.rank}")
    for card in trick.cards:
        deal.play(f"{card.suit}{card.rank}", from_hand=False)
    solved = in_turn(lambda: importlib.import_module("endplay.dds").solve_board(deal))
    return {wc.parse_card(card.rank.abbr + card.suit.name[0]): tricks for card, tricks in solved}
