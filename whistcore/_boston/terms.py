"""One contract of a ladder: who plays it, how, and for what."""

from collections.abc import Iterable
from typing import Literal, get_args

import attrs

from whistcore._values.amounts import Amounts, checked_amounts, read_amounts
from whistcore._values.boston_calls import require_name
from whistcore._values.checks import plain, quote, require, require_int
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill

HAND_SIZE = 13

Who = Literal["pair", "left-alone", "alone", "trou"]
TrumpRule = Literal["bid", "turned", "named", "none"]


def _read_any_amounts(given: int | Iterable[int] | None) -> Amounts | None:
    return None if given is None else read_amounts(given)


@attrs.frozen(repr=False)
class Terms:
    """One contract of a ladder.

    Attributes:
        name: Its text, of up to 40 characters: words of a to z and digits, with a space or a hyphen
            between them.
        who: ``"pair"`` for a proposer and the seat that joins, ``"left-alone"`` for a seat that
            found no partner, ``"alone"`` for any seat, or ``"trou"`` for the two that the aces
            decide.
        trump: ``"bid"`` as part of the call, ``"turned"`` up, ``"named"`` after the auction, or
            ``"none"``.
        tricks: The attackers' tricks that make it.
        points: One amount, won or lost. Or a row with the amount for each number of tricks, from 0.
            Each defender loses it, each partner gets it, and a lone attacker gets it three times.
            Amounts are within ±1,000,000.
        defender_points: What each defender gets instead, as a row, or as one amount for beating the
            contract. Each attacker then gets only ``points``, even if it shares the contract, and
            nothing is tripled.
        attacker_leads: Whether the first attacker leads, rather than the eldest.
        discards: Whether each seat first puts a card face down, so that 12 tricks are played.
        exposed_after: After how many tricks, 0 or 1, the attackers' cards are public.
        shared: Whether several seats may bid it, each to play it for itself.
        first_call_only: Whether a seat must bid it at its first call, or else after another such
            bid of its own. Once it has bid one in a suit, it keeps to that suit.

    Raises:
        SetupError: A field is impossible, or makes no sense with another. The message names the
            contract and the field.

    >>> boston.Terms("piccolissimo", "alone", "none", range(2, 3), 9, shared=True)
    Terms('piccolissimo', 'alone', 'none', range(2, 3), 9, shared=True)
    """

    name: str
    who: Who
    trump: TrumpRule
    tricks: range
    points: int | tuple[int, ...] = attrs.field(converter=read_amounts)
    defender_points: int | tuple[int, ...] | None = attrs.field(
        default=None, converter=_read_any_amounts, kw_only=True
    )
    attacker_leads: bool = attrs.field(default=False, kw_only=True)
    discards: bool = attrs.field(default=False, kw_only=True)
    exposed_after: int | None = attrs.field(default=None, kw_only=True)
    shared: bool = attrs.field(default=False, kw_only=True)
    first_call_only: bool = attrs.field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        require_name(self.name)
        for field, kind in (("who", Who), ("trump", TrumpRule)):
            text = require(getattr(self, field), str, f"{self.name}: {field}")
            if text not in get_args(kind):
                choices = ", ".join(get_args(kind))
                raise self._fault(f"{field} must be one of {choices}, not {quote(text)}")
        fill(self, name=plain(self.name), who=plain(self.who), trump=plain(self.trump))
        for field in ("attacker_leads", "discards", "shared", "first_call_only"):
            require(getattr(self, field), bool, f"{self.name}: {field}")
        if self.exposed_after is not None:
            after = require_int(self.exposed_after, f"{self.name}: exposed_after", 0, 1)
            fill(self, exposed_after=after)
        fill(self, tricks=self._checked_tricks(), points=self._checked_amounts("points"))
        if self.defender_points is not None:
            fill(self, defender_points=self._checked_amounts("defender_points"))
        if problem := self._contradiction():
            raise self._fault(problem)

    @property
    def _trick_count(self) -> int:
        return HAND_SIZE - self.discards

    @property
    def _most(self) -> int | None:
        """The most tricks that make it, if there can be too many."""
        return None if self._trick_count in self.tricks else self.tricks[-1]

    @property
    def _is_partnership(self) -> bool:
        return self.who in ("pair", "trou")

    def _checked_tricks(self) -> range:
        tricks = require(self.tricks, range, f"{self.name}: tricks")
        if not tricks:
            raise self._fault("tricks is empty, so nothing would make it")
        if not 0 <= tricks[0] <= tricks[-1] <= self._trick_count:
            raise self._fault(f"tricks must rise, from 0 at least to {self._trick_count} at most")
        if tricks != (whole := range(tricks[0], tricks[-1] + 1)):
            raise self._fault("tricks must not skip a number")
        return whole

    def _checked_amounts(self, field: str) -> Amounts:
        amounts = checked_amounts(getattr(self, field), f"{self.name}: an amount of {field}")
        if isinstance(amounts, tuple) and len(amounts) != self._trick_count + 1:
            needed = f"{self._trick_count + 1} amounts, for 0 to {self._trick_count} tricks"
            raise self._fault(f"a row of {field} must have {needed}")
        return amounts

    def _contradiction(self) -> str | None:
        if self.who == "left-alone" and self.trump not in ("bid", "turned"):
            return 'trump must be "bid" or "turned" for a seat that is left alone'
        if self.first_call_only and self.who != "alone":
            return 'first_call_only needs who to be "alone"'
        if self.shared and (self.who, self.trump) != ("alone", "none"):
            return 'shared needs who to be "alone", and trump to be "none"'
        if self.who == "trou" and self.trump != "named":
            return 'trump must be "named" for a Trou'
        if self.who == "trou" and (self.discards or self.attacker_leads):
            return f"a Trou cannot have {'discards' if self.discards else 'attacker_leads'}"
        return None

    def _fault(self, problem: str) -> SetupError:
        return SetupError(f"{self.name}: {problem}")

    def __repr__(self) -> str:
        """Leave out each default. A token digests this, so a new field must not change it."""
        values = ((field, getattr(self, field.name)) for field in attrs.fields(Terms))
        shown = (f"{f.name}=" * f.kw_only + repr(v) for f, v in values if v is not f.default)
        return f"Terms({', '.join(shown)})"
