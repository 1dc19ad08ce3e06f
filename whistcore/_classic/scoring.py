"""The points of one classic deal: tricks, then honours. Pairs are North/South first."""

import functools
import operator
from collections.abc import Mapping

import attrs

from whistcore._classic.rules import ClassicRules
from whistcore._tricks.family import Family, OfFamily
from whistcore._values.cards import CARDS, Rank
from whistcore._values.checks import LARGEST_COUNT, require_int, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill
from whistcore._values.masks import mask_of
from whistcore._values.seats import BySeat, Seat, require_numbers

BOOK = 6
ALL_HONOURS = 4
HONOURS = mask_of(card for card in CARDS if card.rank.value >= Rank.JACK.value)
_POINTS_FOR_HONOURS = {3: 2, 4: 4}

Pair = tuple[int, int]


@attrs.frozen
class ClassicScore(OfFamily):
    """The result of a classic deal. Each mapping gives a seat the figure of its side.

    Attributes:
        points: The points for tricks and for honours together.
        tricks: The tricks that the side took.
        honours_held: How many of the ace, king, queen and jack of trumps it was dealt.
        honours_scored: The points that they earned: 0, 2 or 4.

    Raises:
        SetupError: A seat is missing, partners differ, or a figure is impossible.

    >>> score = wc.Scoresheet(wc.ClassicRules()).record_tricks(wc.Seat.NORTH, 9).scores[0]
    >>> score.points
    {Seat.NORTH: 3, Seat.EAST: 0, Seat.SOUTH: 3, Seat.WEST: 0}
    """

    _family = Family.CLASSIC

    points: Mapping[Seat, int]
    tricks: Mapping[Seat, int]
    honours_held: Mapping[Seat, int]
    honours_scored: Mapping[Seat, int]

    def __attrs_post_init__(self) -> None:
        fill(
            self,
            points=require_by_side(self.points, "points"),
            tricks=require_all_tricks(self.tricks),
            honours_held=require_by_side(self.honours_held, "honours_held", 0, ALL_HONOURS),
            honours_scored=require_by_side(self.honours_scored, "honours_scored", 0, 4),
        )


def require_all_tricks(given: Mapping[Seat, int]) -> Mapping[Seat, int]:
    all_tricks = ClassicRules._pack.hand_size
    tricks = require_by_side(given, "tricks", 0, all_tricks)
    if tricks[Seat.NORTH] + tricks[Seat.EAST] != all_tricks:
        raise SetupError(f"the two sides' tricks must add up to {all_tricks}")
    return tricks


def require_by_side(given: Mapping[Seat, int], name: str, *limits: int) -> Mapping[Seat, int]:
    numbers = require_numbers(given, name, *limits)
    if any(numbers[seat] != numbers[seat.opposite] for seat in numbers):
        raise SetupError(f"{name} must be the same for both seats of a side")
    return numbers


def checked_points(rules: ClassicRules, points: Pair) -> Pair:
    if not isinstance(points, tuple | list):
        raise wrong_type("points_before", "a pair of ints", points)
    if len(points) != 2:
        raise SetupError("points_before must be a pair: North/South's points, then East/West's")
    most = LARGEST_COUNT if rules.deals else rules.target - 1
    first, second = (require_int(each, "points_before", 0, most) for each in points)
    return first, second


def by_side(pair: Pair) -> Mapping[Seat, int]:
    return BySeat(pair * 2)


def score_deal(rules: ClassicRules, before: Pair, north_south: int, held: Pair) -> ClassicScore:
    """Score a deal from North/South's tricks and each side's honours."""
    tricks = north_south, rules._pack.hand_size - north_south
    book = 0 if rules.count_tricks else BOOK
    by_tricks = max(tricks[0] - book, 0), max(tricks[1] - book, 0)
    if not rules.honours or rules._ends_a_game(max(map(operator.add, before, by_tricks))):
        return _tabulated(tricks, by_tricks, held, (0, 0))
    first, second = (  # A side that is one point short of the game must win it by tricks.
        0 if rules._ends_a_game(points + 1) else _POINTS_FOR_HONOURS.get(honours, 0)
        for points, honours in zip(before, held, strict=True)
    )
    return _tabulated(tricks, by_tricks, held, (first, second))


@functools.cache  # There are a few hundred results, and a search asks for them again and again.
def _tabulated(tricks: Pair, by_tricks: Pair, held: Pair, scored: Pair) -> ClassicScore:
    points = by_tricks[0] + scored[0], by_tricks[1] + scored[1]
    return ClassicScore(by_side(points), by_side(tricks), by_side(held), by_side(scored))
