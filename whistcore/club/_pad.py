"""An evening at one table, by the players' names."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Sized
from typing import final

import attrs

from whistcore._classic.rules import ClassicRules
from whistcore._match.log import Log
from whistcore._match.tallies import Tally, blank_tally
from whistcore._text.writer import Writer
from whistcore._values.cards import Trump
from whistcore._values.checks import read_up_to, require, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.frozen import Sealed, fill
from whistcore._values.phrases import Phrase, Tabulated
from whistcore._verbs.families import Rules, require_rules
from whistcore.club._entries import Entry, entered
from whistcore.club._names import MOST_NAMES, ByName, Spellings, distinct, find, key_of
from whistcore.club._rows import Adjustment, Deal, Row, TricksByName
from whistcore.club._tables import pad_table

MOST_ROWS = 50_000


class _Worked(Sealed, Tabulated):
    """What a pad works out from its fields."""

    __slots__ = ("_count", "_entries", "_in_rows", "_tally")
    _count: int
    _entries: Log[Entry]
    _in_rows: Spellings  # The names that some row has.
    _tally: Tally


@final
@attrs.resolve_types
@attrs.frozen(init=False, repr=False, match_args=False)
class Pad(_Worked):
    """An evening at one table, of any game. Each entry returns a new pad.

    ``attrs.evolve(pad, rows=...)`` corrects it, and ``attrs.evolve(pad, rules=...)`` scores it
    again. A name is found whatever its case, its spare spaces or the encoding of its accents. A pad
    holds up to 50,000 rows and 200 names, each of up to 100 characters.

    Attributes:
        rules: The game and its options. A pad never ends, whatever ``deals`` or ``target`` says.
        players: Four or five names, clockwise. With five, the dealer sits out.
        dealer: Who deals next. By default, the first of the players.

    Raises:
        SetupError: The names do not fit, the rules have ``rubber``, or a row cannot stand. The
            message then names it, counting from 1.

    >>> pad = club.Pad(boston.COLOUR_WHIST, ["An", "Bert", "Cis", "Dirk", "Els"])
    >>> pad = pad.record_contract("samen 9", ["Bert", "Els"], 10).record_passed_out()
    >>> pad.dealer, pad.is_next_doubled, pad.totals["Bert"]
    ('Bert', True, 14)
    """

    rules: Rules
    players: tuple[str, ...]
    dealer: str
    _rows: Log[Row]  # ``attrs.evolve`` calls it ``rows``.

    def __init__(
        self,
        rules: Rules,
        players: Iterable[str],
        *,
        dealer: str | None = None,
        rows: Iterable[Deal | Adjustment] = (),
    ) -> None:
        if isinstance(rules := require_rules(rules), ClassicRules) and rules.rubber:
            raise SetupError(Phrase("error.pad_rubber"))
        given = read_up_to(rows, "rows", MOST_ROWS)
        _require_room(len(given))
        fill(self, rules=rules, _tally=blank_tally(rules))
        fill(self, players=(), _rows=Log(), _entries=Log(), _count=0, _in_rows={})
        self._seated(players, dealer)
        for number, row in enumerate(given, 1):
            if not isinstance(row, Row):
                raise wrong_type(f"row {number}", "a Deal or an Adjustment", row)
            try:
                self._add(row)
            except SetupError as error:
                cause = error._phrase or str(error)
                raise SetupError(Phrase("error.in_row", number=number, error=cause)) from None

    @property
    def playing(self) -> tuple[str, ...]:
        """The next deal's four players, from the eldest."""
        eldest = self.players.index(self.dealer) + 1
        return (self.players * 2)[eldest : eldest + 4]

    @property
    def is_next_doubled(self) -> bool:
        """Whether the next deal scores double."""
        return self._tally.is_next_doubled

    @property
    def next_trump(self) -> Trump | None:
        """The next deal's trump if the rules have ``trumps``, and otherwise ``None``."""
        return self.rules._trump_of(self._tally.deals_counted)

    @property
    def rows(self) -> tuple[Deal | Adjustment, ...]:
        """What was entered, oldest first."""
        return self._rows.items()

    @property
    def scores(self) -> tuple[Mapping[str, int], ...]:
        """Each row's points, for every name in ``totals``. Whoever had no part in it has 0."""
        names = self._names()
        return tuple([ByName(names, entry.points) for entry in self._entries])

    @property
    def totals(self) -> Mapping[str, int]:
        """The points of the ``players``, and then of those in the rows who have left."""
        totals = Counter[str]()
        for entry in self._entries:
            totals.update(entry.points)
        return ByName(self._names(), totals)

    def record_contract(self, contract: str, attackers: Iterable[str], tricks: TricksByName) -> Pad:
        """Record a deal of a game with an auction.

        Args:
            contract: As a scorer says it, in any of the languages, with or without its suit. In
                the 13-card games, a level that is left out is the lowest.
            attackers: The names of those who played it.
            tricks: The tricks that they took between them. If several share the contract, those of
                each: in the order of ``attackers``, or by name.

        Raises:
            SetupError: The contract is ambiguous or not played, the attackers do not fit it or are
                not playing, or the tricks are impossible.
        """
        return self._with_deal(
            Deal(self.playing, require(contract, str, "contract"), attackers, tricks)
        )

    def record_tricks(self, player: str, tricks: int, *, honours: int | None = None) -> Pad:
        """Record a classic deal. The first and third of ``playing`` are partners.

        Args:
            player: The name of any of the four.
            tricks: The tricks that this player's side took.
            honours: How many of the four honours it was dealt. Leave it out if there was no
                trump, or if nobody counted them.

        Raises:
            SetupError: The player sits out, a figure is impossible, or the game has contracts.
        """
        return self._with_deal(Deal(self.playing, None, [player], tricks, honours))

    def record_passed_out(self) -> Pad:
        """Record a deal in which nobody bid. The dealer stays if the rules deal it again.

        Raises:
            SetupError: The game is classic whist.
        """
        return self._with_deal(Deal(self.playing))

    def adjust(self, points: Mapping[str, int], note: str = "") -> Pad:
        """Enter a penalty, a bonus or points brought forward. It moves no dealer and no doubling.

        Args:
            points: What some of the names in ``totals`` get, within ±1,000,000.
            note: Why, in up to 500 characters.

        Raises:
            SetupError: A name is unknown or comes twice, or a limit is passed.
        """
        return self._copy()._add(Adjustment(points, note)._respelt(self._names()))

    def seat(self, players: Iterable[str], *, dealer: str | None = None) -> Pad:
        """Have others sit down. The rows stay, and so do any doubling and the order of trumps.

        Args:
            players: Four or five names, clockwise.
            dealer: Who deals next. By default, the first of them.

        Raises:
            SetupError: There are not four or five different names, or the dealer is not one.
        """
        return self._copy()._seated(players, dealer)

    def _names(self) -> Spellings:
        return {**{key_of(name): name for name in self.players}, **self._in_rows}

    def _with_deal(self, deal: Deal) -> Pad:
        pad = self._copy()._add(deal)
        is_counted = pad._tally.deals_counted > self._tally.deals_counted
        return fill(pad, dealer=self.playing[0]) if is_counted else pad

    def _copy(self) -> Pad:
        """Make a pad that nobody has seen yet, for ``_add`` or ``_seated`` to fill in."""
        names = "rules", "players", "dealer", "_rows", *_Worked.__slots__
        return fill(object.__new__(Pad), **{name: getattr(self, name) for name in names})

    def _seated(self, players: Iterable[str], dealer: str | None) -> Pad:
        given = distinct(players, "players", 5)
        if len(given) not in (4, 5):
            raise SetupError(Phrase("error.table_size"))
        known = self._names()
        seated = {key: known.get(key, name) for key, name in given.items()}
        _require_few(seated.keys() | self._in_rows.keys())
        names = tuple(seated.values())
        return fill(
            self, players=names, dealer=names[0] if dealer is None else find(dealer, seated)
        )

    def _add(self, row: Row) -> Pad:
        _require_room(self._count + 1)
        own = {key_of(name): name for name in row._names}
        if not own.keys() <= self._in_rows.keys():
            _require_few(known := {**own, **self._names()})
            fill(self, _in_rows={**self._in_rows, **{key: known[key] for key in own}})
        if not own.items() <= self._in_rows.items():
            row = row._respelt(self._in_rows)
        entry, tally = entered(row, self._tally)
        rows, entries = self._rows.plus(entry.row), self._entries.plus(entry)
        return fill(self, _rows=rows, _entries=entries, _count=self._count + 1, _tally=tally)

    @classmethod
    def _table_of(cls, items: Sequence[Pad], writer: Writer) -> str:
        return "\n\n".join(pad_table(writer, pad._entries, pad.totals) for pad in items)

    def __reduce__(self) -> tuple[object, ...]:
        return functools.partial(Pad, dealer=self.dealer, rows=self.rows), (
            self.rules,
            self.players,
        )

    def __repr__(self) -> str:
        return f"<Pad of {self._count} rows, totals {self.totals}>"


def _require_room(rows: int) -> None:
    if rows > MOST_ROWS:
        raise SetupError(Phrase("error.many_rows", limit=MOST_ROWS))


def _require_few(names: Sized) -> None:
    if len(names) > MOST_NAMES:
        raise SetupError(Phrase("error.many_names", limit=MOST_NAMES))
