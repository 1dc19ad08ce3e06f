"""What the page says of a finished deal."""

import contextlib
import functools
from collections.abc import Mapping, Sequence
from typing import Any

import whistcore as wc
from whistcore import solver

LIMIT = 3_000_000 if solver.is_compiled else 50_000  # Positions, for a few seconds' work at most.


def review(state: wc.State, lang: str, names: Mapping[wc.Seat, str]) -> dict[str, Any]:
    """Give the hands and the tricks, with the mistakes of as many last tricks as can be solved."""
    say = functools.partial(wc.describe, lang=lang, names=names)
    states = wc.replay(state)
    tricks = [*state.tricks, state.trick] if state.trick.cards else state.tricks
    leads = [each for each in states if each.phase is wc.Phase.PLAY and not each.trick.cards]
    mistakes: Sequence[solver.Mistake] = ()
    is_shared = False
    try:
        mistakes, count = solver.review(state, limit=LIMIT), len(tricks)
    except solver.LimitError as error:
        mistakes, count = error.mistakes, error.last_tricks
    except wc.SetupError:
        is_shared, count = True, 0

    def best(position: wc.State) -> str | None:
        with contextlib.suppress(solver.LimitError, wc.SetupError):
            return say(solver.solve(position, limit=LIMIT))
        return None

    discards = [(seat, move) for seat, move in state.history if isinstance(move, wc.Discard)]
    assert state.trump
    return {
        "result": say(wc.score(state)),  # It names the contract.
        "trump": say(wc.NameTrump(state.trump)),
        "discards": [f"{say(seat)} {say(discard.card)}" for seat, discard in discards],
        "hands": [f"{say(seat)} · {say(hand)}" for seat, hand in states[0].hands.items()],
        "tricks": [
            [say(trick), *(say(m) for m in mistakes if len(states[m.index].tricks) == number)]
            for number, trick in enumerate(tricks)
        ],
        "reviewed": count,
        "is_shared": is_shared,
        "best": best(leads[len(tricks) - count]) if count else None,
        "at_claim": best(state) if state.settlement else None,
    }
