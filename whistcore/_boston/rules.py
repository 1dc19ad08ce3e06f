"""A game of the family: a ladder of contracts, and a few options."""

import functools
from collections.abc import Iterable
from typing import Literal

import attrs

from whistcore._boston.ladder import Ladder, ladder_of
from whistcore._boston.terms import HAND_SIZE, Terms
from whistcore._tricks.dealing import Pack
from whistcore._tricks.family import BaseRules, Family
from whistcore._values.cards import Rank
from whistcore._values.checks import (
    plain,
    quote,
    read_up_to,
    require,
    require_count,
    require_int,
)
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill
from whistcore._values.phrases import Phrase

LONGEST_LADDER = 50
_FLAGS = (
    "turn_up",
    "trou_may_change_trump",
    "four_aces_play_higher",
    "redeal_passed_out",
    "double_after_pass",
)


def _checked_ladder(contracts: Iterable[Terms]) -> tuple[Terms, ...]:
    ladder = read_up_to(contracts, "ladder", LONGEST_LADDER)
    if len(ladder) > LONGEST_LADDER:
        raise SetupError(f"ladder is too long: the limit is {LONGEST_LADDER} contracts")
    names = [require(terms, Terms, "each item of ladder").name for terms in ladder]
    for name in names:
        if names.count(name) > 1:
            raise SetupError(f"{name}: ladder has this name twice")
    trous = [terms.name for terms in ladder if terms.who == "trou"]
    if len(trous) > 2:
        raise SetupError(f'{trous[2]}: who is "trou", but ladder may have only two Trous')
    if len(trous) == len(ladder):
        cause = f"{trous[0]}: ladder has nothing but a Trou" if trous else "ladder is empty"
        raise SetupError(f"{cause}, and needs a contract that can be bid")
    return ladder


def _checked_packets(sizes: Iterable[int]) -> tuple[int, ...]:
    read = read_up_to(sizes, "packets", HAND_SIZE)
    packets = tuple([require_int(size, "each of packets", 1, HAND_SIZE) for size in read])
    if sum(packets) != HAND_SIZE:
        found = "more" if len(packets) > HAND_SIZE else sum(packets)  # Not all were read.
        raise SetupError(f"packets must add up to {HAND_SIZE}, not {found}")
    return packets


class _Tables(BaseRules):
    """What a ``BostonRules`` works out once."""

    __slots__ = ("_ladder", "_pack")
    _family = Family.BOSTON
    _ladder: Ladder
    _pack: Pack


@attrs.frozen(kw_only=True, cache_hash=True, getstate_setstate=False)
class BostonRules(_Tables):
    """The rules of a 13-card whist with an auction. ``attrs.evolve`` makes one's own from a game's.

    Attributes:
        ladder: The contracts, lowest first, and at most 50.
        packets: How many cards each seat is dealt at a time.
        turn_up: Whether the dealer's last card is shown. Only its suit may then be proposed.
        waiting: How the eldest waits: with a ``"call"`` of its own, with its first ``"pass"``, or
            not at all.
        parole_from: The joiner may say ``parole`` once its pair would have to bid this many
            tricks, from 0 to 13. ``None`` forbids it.
        trou_may_change_trump: Whether a Trou's partner may name another suit than the called
            card's, and so play the higher Trou.
        four_aces_play_higher: Whether four aces make it the higher Trou.
        deals: The length of a match, from 1 to 10¹⁶ − 1.
        redeal_passed_out: Whether a passed-out deal is dealt again, and does not count.
        double_after_pass: Whether the deal after a passed-out one scores double.

    Raises:
        SetupError: An option is impossible, or does not fit a contract, which the message names.

    >>> ladder = [terms for terms in boston.COLOUR_WHIST.ladder if terms.name != "picolo"]
    >>> len(attrs.evolve(boston.COLOUR_WHIST, ladder=ladder, parole_from=None).ladder)
    20
    """

    ladder: tuple[Terms, ...] = attrs.field(converter=_checked_ladder)
    packets: tuple[int, ...] = attrs.field(default=(4, 4, 5), converter=_checked_packets)
    turn_up: bool = False
    waiting: Literal["call", "pass"] | None = None
    parole_from: int | None = None
    trou_may_change_trump: bool = False
    four_aces_play_higher: bool = False
    deals: int = 8
    redeal_passed_out: bool = False
    double_after_pass: bool = False

    def __attrs_post_init__(self) -> None:
        for flag in _FLAGS:
            require(getattr(self, flag), bool, flag)
        waiting = self.waiting
        if waiting is not None and require(waiting, str, "waiting") not in ("call", "pass"):
            raise SetupError(f'waiting must be "call", "pass" or None, not {quote(waiting)}')
        fill(self, waiting=waiting and plain(waiting))
        if self.parole_from is not None:
            fill(self, parole_from=require_int(self.parole_from, "parole_from", 0, HAND_SIZE))
        for terms in self.ladder:
            if terms.trump == "turned" and not self.turn_up:
                raise SetupError(f'{terms.name}: trump is "turned", which needs turn_up')
        fill(self, deals=require_count(self.deals, "deals"))
        fill(self, _ladder=ladder_of(self.ladder), _pack=Pack(Rank.TWO, self.packets))

    def terms(self, name: str) -> Terms:
        """Look a contract up.

        Args:
            name: Its name in the ladder.

        Raises:
            SetupError: The ladder has no such contract.
        """
        if require(name, str, "name") not in self._ladder.terms:
            names = ", ".join(self._ladder.terms)
            raise SetupError(Phrase("error.not_in_ladder", name=quote(name), names=names))
        return self._ladder.terms[name]

    @property
    def _doubles_after_pass(self) -> bool:
        return self.double_after_pass

    def __reduce__(self) -> tuple[object, ...]:
        """Unpickle through the constructor, so that the tables are rebuilt."""
        return functools.partial(type(self), **attrs.asdict(self, recurse=False)), ()
