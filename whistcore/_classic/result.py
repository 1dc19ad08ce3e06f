"""What is entered on a scoresheet for a classic deal."""

import attrs

from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import ALL_HONOURS, ClassicScore, Pair, checked_points, score_deal
from whistcore._tricks.family import Family, OfFamily
from whistcore._values.cards import NO_TRUMP, Trump
from whistcore._values.checks import require_int
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill
from whistcore._values.phrases import Phrase
from whistcore._values.seats import Seat


@attrs.frozen
class ClassicResult(OfFamily):
    """What was entered for a classic deal, before any rules make points of it.

    Attributes:
        north_south_tricks: The tricks that North and South took.
        north_south_honours: How many of the four honours they were dealt, or ``None`` if there was
            no trump or nobody counted.

    Raises:
        SetupError: A figure is impossible.

    >>> wc.Scoresheet(wc.ClassicRules()).record_tricks(wc.Seat.EAST, 9).results
    (ClassicResult(north_south_tricks=4, north_south_honours=None),)
    """

    _family = Family.CLASSIC

    north_south_tricks: int
    north_south_honours: int | None = None

    def __attrs_post_init__(self) -> None:
        tricks, honours = self.north_south_tricks, self.north_south_honours
        fill(
            self,
            north_south_tricks=require_int(
                tricks, Phrase("name.tricks"), 0, ClassicRules._pack.hand_size
            ),
            north_south_honours=(
                None
                if honours is None
                else require_int(honours, Phrase("name.honours"), 0, ALL_HONOURS)
            ),
        )

    @property
    def _honours_held(self) -> Pair:
        honours = self.north_south_honours
        return (0, 0) if honours is None else (honours, ALL_HONOURS - honours)

    def _for_the_side_of(self, seat: Seat) -> "ClassicResult":
        """Take these figures as those of a seat's side, which may be East and West."""
        if seat in (Seat.NORTH, Seat.SOUTH):
            return self
        honours = None if self.north_south_honours is None else self._honours_held[1]
        return ClassicResult(ClassicRules._pack.hand_size - self.north_south_tricks, honours)


def require_to_fit(result: ClassicResult, trump: Trump | None) -> None:
    if trump is NO_TRUMP and result.north_south_honours is not None:
        raise SetupError(Phrase("error.no_honours"))


def score_of(rules: ClassicRules, result: ClassicResult, points_before: Pair) -> ClassicScore:
    before = checked_points(rules, points_before)
    return score_deal(rules, before, result.north_south_tricks, result._honours_held)


def result_of(score: ClassicScore) -> ClassicResult:
    """Recover a score's result. Counted honours add up to four, so none means not counted."""
    honours = score.honours_held[Seat.NORTH] if any(score.honours_held.values()) else None
    return ClassicResult(score.tricks[Seat.NORTH], honours)
