"""What the page says of a finished deal."""

from collections.abc import Mapping

import whistcore as wc
from whistcore import solver

TRICKS_REVIEWED = 8  # More would be slow, unless the solver is compiled.


def review(state: wc.State, lang: str, names: Mapping[wc.Seat, str]) -> dict[str, object]:
    """Give best play from the first trick reviewed and from any claim, and the mistakes between."""
    leads = [
        each for each in wc.replay(state) if each.phase is wc.Phase.PLAY and not each.trick.cards
    ]
    start = next((each for each in leads if each.tricks_left <= TRICKS_REVIEWED), None)
    if start is None:
        return {"tricks": 0, "mistakes": [], "best": None, "at_claim": None}
    count = (len(state.history) - len(start.history) + 3) // 4
    mistakes = solver.review(state, last_tricks=count)
    return {
        "tricks": count,
        "mistakes": [wc.describe(each, lang, names=names) for each in mistakes],
        "best": wc.describe(solver.solve(start), lang, names=names),
        "at_claim": state.settlement and wc.describe(solver.solve(state), lang, names=names),
    }
