"""A club's pads, with any names."""

from random import Random
from typing import Any

import attrs

import whistcore as wc
from whistcore import club
from whistcore._values.errors import needs_extra
from whistcore.club._names import is_visible, key_of

with needs_extra("whistcore.strategies", "hypothesis"):
    from hypothesis import strategies as st

_NAME = st.text(min_size=1, max_size=8).filter(is_visible)
_NAMES = st.lists(_NAME, min_size=4, max_size=7, unique_by=key_of)


@st.composite
def pads(draw: st.DrawFn, games: st.SearchStrategy[wc.Rules], ends: Any) -> club.Pad:
    """Enter some results of generated deals, with adjustments and changes of seats between them."""
    rules, names, rng = draw(games), draw(_NAMES), Random(draw(st.integers(0, 2**64)))
    if isinstance(rules, wc.ClassicRules):
        rules = attrs.evolve(rules, rubber=False)
    pad, deals = club.Pad(rules, names[:5]), ends(rules, phase=wc.Phase.OVER)
    for step in draw(st.lists(st.sampled_from(["deal", "deal", "adjust", "seat"]), max_size=5)):
        if step == "deal":
            pad = _recorded(pad, wc.score(draw(deals)))
        elif step == "adjust":
            points = {name: rng.randint(-20, 20) for name in rng.sample(pad.players, 2)}
            pad = pad.adjust(points, draw(st.text(max_size=20)))
        else:
            pad = pad.seat(rng.sample(names, min(len(names), rng.randint(4, 5))))
    return pad


def _recorded(pad: club.Pad, score: wc.Score) -> club.Pad:
    at = dict(zip(wc.Seat, pad.playing, strict=True))
    result = wc.Scoresheet(pad.rules)._plus(score).results[0]
    if isinstance(result, wc.ClassicResult):
        honours = None if pad.next_trump is wc.NO_TRUMP else result.north_south_honours
        return pad.record_tricks(at[wc.Seat.NORTH], result.north_south_tricks, honours=honours)
    if result.contract is None:
        return pad.record_passed_out()
    attackers = [at[seat] for seat in result.contract.attackers]
    return pad.record_contract(str(result.contract), attackers, result.tricks)
