"""What is entered on a pad, before any rules make points of it."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

import attrs

from whistcore._values.amounts import LARGEST_AMOUNT
from whistcore._values.checks import plain, read_up_to, require, require_int, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill
from whistcore._values.phrases import Phrase
from whistcore.club._names import (
    MOST_NAMES,
    ByName,
    Spellings,
    checked_name,
    distinct,
    find,
    key_of,
)

LONGEST_NOTE = 500

TricksByName: TypeAlias = int | Iterable[int] | Mapping[str, int]


@attrs.frozen(init=False)
class Deal:
    """A deal as it was entered. A pad checks its contract, its attackers and its tricks.

    Attributes:
        players: The four who played it, clockwise from the eldest.
        contract: The contract as text, which a pad spells as in ``duo 9`` or ``duo 9 H``. It is
            ``None`` in classic whist, and for a deal that was passed out.
        attackers: Those who played the contract. In classic whist, the one player whose side's
            tricks were entered. Nobody if the deal was passed out.
        tricks: The tricks that they took between them, or those of each who shares the contract.
        honours: In classic whist, how many of the four that side was dealt, if anybody counted.

    Raises:
        SetupError: There are not four different players.

    >>> pad = club.Pad(wc.GAMES["wiezen"], ["An", "Bert", "Cis", "Dirk"])
    >>> pad.record_contract("samen", ["cis", "an"], 9).rows[0]
    Deal(players=('Bert', 'Cis', 'Dirk', 'An'), contract='duo 8', attackers=('Cis', 'An'),
         tricks=9, honours=None)
    """

    players: tuple[str, ...]
    contract: str | None
    attackers: tuple[str, ...]
    tricks: int | tuple[int, ...]
    honours: int | None

    def __init__(
        self,
        players: Iterable[str],
        contract: str | None = None,
        attackers: Iterable[str] = (),
        tricks: TricksByName = 0,
        honours: int | None = None,
    ) -> None:
        playing = distinct(players, "players", 4)
        if len(playing) != 4:
            raise SetupError(Phrase("error.four_players"))
        named = read_up_to([attackers] if isinstance(attackers, str) else attackers, "attackers", 4)
        attacking = tuple([playing.get(key_of(name), name) for name in map(checked_name, named)])
        fill(
            self,
            players=tuple(playing.values()),
            contract=None if contract is None else plain(require(contract, str, "contract")),
            attackers=attacking,
            tricks=_checked_tricks(tricks, attacking),
            honours=None if honours is None else require_int(honours, "honours"),
        )

    @property
    def _names(self) -> Iterable[str]:
        return self.players

    def _respelt(self, names: Spellings) -> "Deal":
        return attrs.evolve(self, players=[find(name, names) for name in self.players])


def _checked_tricks(tricks: TricksByName, attackers: tuple[str, ...]) -> int | tuple[int, ...]:
    if isinstance(tricks, Mapping):
        named = distinct(iter(tricks), "tricks", 4)
        if named.keys() != {*map(key_of, attackers)}:
            raise SetupError(Phrase("error.tricks_by_name"))
        by_key = dict(zip(named, tricks.values(), strict=True))
        tricks = [by_key[key_of(name)] for name in attackers]
    if isinstance(tricks, str) or not isinstance(tricks, Iterable):
        return require_int(tricks, "tricks")
    each = tuple([require_int(number, "tricks") for number in read_up_to(tricks, "tricks", 4)])
    return each[0] if len(each) == 1 else each


@attrs.frozen
class Adjustment:
    """A penalty, a bonus or points brought forward. It is no deal, and need not sum to zero.

    Attributes:
        points: What each name gets, within ±1,000,000.
        note: Why, in up to 500 characters.

    Raises:
        SetupError: A name comes twice, or an amount or the note is past its limit.

    >>> club.Adjustment({"Cis": -15}, "misdeal").points["cis"]
    -15
    """

    points: Mapping[str, int]
    note: str = ""

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.points, Mapping):
            raise wrong_type("points", "a mapping of names to ints", self.points)
        if len(self.points) > MOST_NAMES:
            raise SetupError(Phrase("error.many_names", limit=MOST_NAMES))
        names, what = distinct(iter(self.points), "points", MOST_NAMES), Phrase("name.points")
        points = {
            name: require_int(amount, what, -LARGEST_AMOUNT, LARGEST_AMOUNT)
            for name, amount in zip(names.values(), self.points.values(), strict=True)
        }
        if len(require(self.note, str, "note")) > LONGEST_NOTE:
            raise SetupError(Phrase("error.note_length", limit=LONGEST_NOTE))
        fill(self, points=ByName(names, points), note=plain(self.note))

    @property
    def _names(self) -> Iterable[str]:
        return self.points

    def _respelt(self, names: Spellings) -> "Adjustment":
        return Adjustment({find(name, names): n for name, n in self.points.items()}, self.note)


Row: TypeAlias = Deal | Adjustment
