"""What every auction's advice shares: it makes the call that it expects to be worth most."""

import functools
import math
import operator
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import whistcore as wc
from whistcore._values.ints import CardMask
from whistcore.boston import Parole, Propose, Wait
from whistcore.bots._hands import logistic, most_tricks
from whistcore.bots._reasons import Choice

KINDS_OF_PASS = wc.Pass, Wait, Parole
_PASS = wc.Pass()


def worth(points: Mapping[wc.Seat, int], seat: wc.Seat) -> float:
    """Return a seat's points less the others' mean, since a match goes to the highest total."""
    return (4 * points[seat] - sum(points.values())) / 3


class Stakes(NamedTuple):
    """A contract's worth to an attacker, by its tricks."""

    row: tuple[float, ...]
    needed: int
    attackers: int

    def at_odds(self, chance: float, most: int) -> float:
        """Weigh a misère or a Picolo by its chance. A failure is taken to be by one trick."""
        return chance * self.row[most] + (1 - chance) * self.row[most + 1]

    def expecting(self, tricks: float, steepness: float, hand: CardMask = 0) -> float:
        """Weigh an estimate of the tricks. A lone attacker's own hand may rule some out."""
        row = self.row[: most_tricks(hand) + 1] if hand and self.attackers == 1 else self.row
        return _mean(row, round(tricks, 1), steepness)

    def ever_pays_more_than(self, other: "Stakes") -> bool:
        return any(map(operator.gt, self.row, other.row))

    def to_a_defender(self, value: float) -> float:
        return -value * self.attackers / (4 - self.attackers)


@functools.lru_cache(maxsize=1 << 14)
def _mean(row: tuple[float, ...], tricks: float, steepness: float) -> float:
    return row[0] + math.fsum(
        (row[won] - row[won - 1]) * logistic(steepness * (tricks - won + 0.5))
        for won in range(1, len(row))
    )


class Bidding:
    """One turn of an auction. It can judge any hand, so it also says what a call shows."""

    at_stake: float  # Between the best and the worst of a low contract: a scale for any points.
    _calls: Sequence[wc.Move]  # Those worth judging. The first is a pass, if that is legal.
    _has_standing_bid: bool

    def value(self, call: Any, hand: CardMask, *, is_wary: bool = True) -> float:
        """Estimate a call's worth. A wary seat expects a misère to meet better play than advice."""
        raise NotImplementedError

    def _reason(self, call: Any) -> str:
        raise NotImplementedError

    def _rivals(self, call: Any) -> Sequence[wc.Move]:
        """List the bids that tell most about a seat that preferred this call. Each takes time."""
        raise NotImplementedError

    def choice(self, hand: CardMask) -> Choice:
        values = self.values(hand)
        call = max(values, key=values.__getitem__)
        overbids = self._has_standing_bid and not isinstance(call, (*KINDS_OF_PASS, Propose))
        is_loss = overbids and values[call] < 0
        return Choice(call, "sacrifice" if is_loss else self._reason(call))

    def values(self, hand: CardMask, *, is_wary: bool = True) -> dict[wc.Move, float]:
        return {call: self.value(call, hand, is_wary=is_wary) for call in self._calls}

    def regret(self, call: wc.Move, hand: CardMask) -> float:
        """Measure how far ``call`` is behind a pass or a rival, as a share of ``at_stake``."""
        best = max([self.value(rival, hand) for rival in (_PASS, *self._rivals(call))])
        return max(0, best - self.value(call, hand)) / self.at_stake
