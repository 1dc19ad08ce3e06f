"""Who is ahead, over several tables or evenings."""

from collections import Counter
from collections.abc import Iterable, Sequence

import attrs

from whistcore._text.writer import Writer
from whistcore._values.checks import require, require_int, wrong_type
from whistcore._values.frozen import fill
from whistcore._values.phrases import Tabulated
from whistcore.club._names import checked_name, key_of
from whistcore.club._pad import Pad
from whistcore.club._rows import Deal
from whistcore.club._tables import aligned, total


@attrs.frozen
class Standing(Tabulated):
    """One player's line of the :func:`standings`.

    Attributes:
        place: From 1. Equal points share a place, as in 1, 2, 2, 4.
        name: As the first pad that has it spells it.
        points: The sum of the player's totals.
        deals: The deals that the player took part in, with any that were passed out.

    >>> print(wc.describe([club.Standing(1, "An", 42, 16), club.Standing(2, "Bert", -7, 12)]))
    Place  Points  Deals  Name
        1      42     16  An
        2      −7     12  Bert
    """

    place: int
    name: str
    points: int
    deals: int

    def __attrs_post_init__(self) -> None:
        fill(self, place=require_int(self.place, "place", 1), name=checked_name(self.name))
        fill(self, points=require_int(self.points, "points"))
        fill(self, deals=require_int(self.deals, "deals", 0))

    @classmethod
    def _table_of(cls, items: Sequence["Standing"], writer: Writer) -> str:
        heading = [writer.say(f"standings.{key}") for key in ("place", "points", "deals", "name")]
        lines = ([str(s.place), total(s.points), str(s.deals), s.name] for s in items)
        return aligned([heading, *lines])


def standings(pads: Iterable[Pad]) -> tuple[Standing, ...]:
    """Add up several tables or evenings, by name.

    Args:
        pads: The pads, of any games.

    Returns:
        A line for each name, best first. Those who share a place go by name.

    >>> pad = club.Pad(wc.GAMES["wiezen"], ["An", "Bert", "Cis", "Dirk"])
    >>> club.standings([pad.record_contract("grote miserie", ["Cis"], 0)] * 2)[0]
    Standing(place=1, name='Cis', points=42, deals=2)
    """
    if not isinstance(pads, Iterable):
        raise wrong_type("pads", "a sequence of Pad", pads)
    shown: dict[str, str] = {}
    points, deals = Counter[str](), Counter[str]()
    for pad in pads:
        rows = require(pad, Pad, "each of pads").rows
        played = Counter(name for row in rows if isinstance(row, Deal) for name in row.players)
        for name, figure in pad.totals.items():
            shown.setdefault(key := key_of(name), name)
            points[key] += figure
            deals[key] += played[name]
    places: dict[int, int] = {}
    return tuple(
        Standing(places.setdefault(points[key], place), shown[key], points[key], deals[key])
        for place, key in enumerate(sorted(shown, key=lambda key: (-points[key], key)), 1)
    )
