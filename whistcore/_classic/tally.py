"""From deals to games and a rubber, or to a match of a set length."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import attrs

from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import (
    ClassicScore,
    Pair,
    by_side,
    require_by_side,
)
from whistcore._tricks.tally import winners_on_points
from whistcore._values.checks import require_int
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill
from whistcore._values.seats import SEATS, Seat, require_seats

_GAMES_TO_WIN_A_RUBBER = 2
_RUBBER_BONUS = 2


@attrs.frozen
class Game:
    """A finished game of classic whist.

    Attributes:
        winners: The two seats that won it.
        totals: Each side's points when it ended.
        value: Its worth in a rubber: 3, 2 or 1.

    Raises:
        SetupError: The winners are not a side, or a figure is impossible.

    >>> game = wc.Scoresheet(wc.ClassicRules()).record_tricks(wc.Seat.EAST, 11).games[0]
    >>> game.winners, game.value
    ((Seat.EAST, Seat.WEST), 3)
    """

    winners: tuple[Seat, ...]
    totals: Mapping[Seat, int]
    value: int

    def __attrs_post_init__(self) -> None:
        winners = require_seats(self.winners, "winners", most=2)
        if len(winners) != 2 or winners[0].opposite is not winners[1]:
            raise SetupError("a game's winners must be the two seats of a side")
        totals = require_by_side(self.totals, "totals", 0)
        fill(self, winners=winners, totals=totals, value=require_int(self.value, "value", 1, 3))


class ClassicTally(NamedTuple):
    rules: ClassicRules
    points: Pair = (0, 0)
    games: tuple[Game, ...] = ()
    deals_counted: int = 0
    is_next_doubled: bool = False

    @property
    def totals(self) -> Mapping[Seat, int]:
        return by_side(self.points)

    @property
    def winners(self) -> tuple[Seat, ...]:
        if self.rules.deals:
            return winners_on_points(self.totals, self.deals_counted, self.rules.deals)
        needed = _GAMES_TO_WIN_A_RUBBER if self.rules.rubber else 1
        won = [seat for game in self.games for seat in game.winners]
        return tuple(seat for seat in SEATS if won.count(seat) == needed)

    @property
    def rubber_value(self) -> int | None:
        winners = self.winners
        if not (self.rules.rubber and winners):
            return None
        values = (game.value if game.winners == winners else -game.value for game in self.games)
        return sum(values) + _RUBBER_BONUS

    def at_next_deal(self) -> "ClassicTally":
        """Clear the points of a game that was just won. They stand until the next is dealt."""
        return self._replace(points=(0, 0)) if self.rules._ends_a_game(max(self.points)) else self

    def from_nil(self) -> "ClassicTally":
        """Have the next deal scored on its own, as a pad does."""
        return ClassicTally(self.rules, deals_counted=self.deals_counted)

    def carried(self) -> dict[str, Any]:
        """Return the arguments that ``deal`` takes from the match, beside the dealer."""
        return {"points_before": self.points}

    def after(self, score: ClassicScore) -> "ClassicTally":
        before = self.at_next_deal().points
        points = before[0] + score.points[Seat.NORTH], before[1] + score.points[Seat.EAST]
        games = self.games
        if self.rules._ends_a_game(max(points)):
            winners = SEATS[points.index(max(points)) :: 2]
            games += (Game(winners, by_side(points), self._game_value(min(points))),)
        return ClassicTally(self.rules, points, games, self.deals_counted + 1)

    def _game_value(self, losers_points: int) -> int:
        if losers_points == 0:
            return 3
        return 2 if 2 * losers_points < self.rules.target else 1
