"""The seam between a variant and the code that all variants share."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from whistcore._values.cards import Card
from whistcore._values.errors import SetupError
from whistcore._values.ints import CardMask, HandMasks, MoveMask, SeatIndex
from whistcore._values.masks import ALL_CARDS
from whistcore._values.phases import Phase
from whistcore._values.refusals import RefusalCode
from whistcore._values.seats import SEATS, Seat

if TYPE_CHECKING:
    from whistcore._tricks.position import Position
    from whistcore._tricks.set_up import SetUp
    from whistcore._tricks.state import DealState

R = TypeVar("R", bound="BaseRules")
S = TypeVar("S", bound="DealState")
T = TypeVar("T")


class Given(NamedTuple):
    """The arguments of a deal's start that only some variants take, as the caller gave them."""

    trump: Any = None
    points_before: Any = (0, 0)
    contract: Any = None
    doubled: Any = False
    leader: Any = None


class Broken(NamedTuple):
    """The rule that a move breaks, with what its message needs."""

    code: RefusalCode
    detail: object = None
    wording: str = ""  # Where one code has several.


class Clues(NamedTuple):
    """What the moves before the play have shown about the hands as they were dealt.

    A pattern has a mask for each seat. A deal fits it if each hand lies within its mask.
    """

    one_of: Sequence[HandMasks] = ((ALL_CARDS,) * 4,)  # The deal fits exactly one of these.
    none_of: Sequence[HandMasks] = ()  # Most deals must avoid these, or sampling is slow.


def placing(cards: Mapping[Seat, CardMask]) -> HandMasks:
    """Make the pattern in which these seats were dealt at least these cards."""
    return tuple([ALL_CARDS - sum(cards.values()) + cards.get(seat, 0) for seat in SEATS])


class Tally(Protocol):
    """How a match stands after some deals. Results and scores are those of its own variant."""

    @property
    def rules(self) -> Any: ...
    @property
    def deals_counted(self) -> int: ...
    @property
    def totals(self) -> Mapping[Seat, int]: ...
    @property
    def winners(self) -> tuple[Seat, ...]: ...
    @property
    def games(self) -> tuple[Any, ...]: ...
    @property
    def rubber_value(self) -> int | None: ...

    def score_of(self, result: Any) -> Any: ...
    def result_of(self, score: Any) -> Any: ...
    def after(self, score: Any) -> Self: ...
    def at_next_deal(self) -> Self: ...
    def carried(self) -> dict[str, Any]:
        """Return the arguments that ``deal`` takes from the match, beside the dealer."""


def leaders(totals: Mapping[Seat, int]) -> tuple[Seat, ...]:
    best = max(totals.values())
    return tuple(seat for seat, total in totals.items() if total == best)


def never_asked(*_: object) -> Any:
    """Stand for a function that a variant with no auction does not need."""
    raise NotImplementedError


class Variant(NamedTuple, Generic[R, S]):
    """All that the verbs, matches, views and the search ask of a variant.

    Whatever else depends on one deal alone is a method of its ``Position`` or its ``DealState``.
    """

    name: str
    rules: type[R]
    state: type[S]
    view: "type[Position]"
    result: "type[BaseResult]"
    score: "type[OfVariant]"
    sheet: "type[Any]"

    # How a deal starts.
    takes: tuple[str, ...]  # The fields of ``Given`` that it takes. It checks ``trump`` itself.
    from_deck: Callable[[R, Sequence[Card], Seat, Given], S]
    from_hands: Callable[[R, HandMasks, Seat, Given], S]
    from_position: "Callable[[R, SetUp, Given], S]"

    # How a match is scored.
    tally: Callable[[R, Given], Tally]  # Before a deal that is given these.
    teams: tuple[tuple[Seat, ...], ...]  # The seats that share a total.

    # What everyone knows, from a view.
    token_facts: Callable[[Any], object]
    clues: Callable[[Any], Clues] = lambda _: Clues()

    moves: Any = Card  # The class or union of all its moves.
    # Its calls and the naming of its trump, if it has any. From its ``Facts``, the phase, the mover
    # and its hand come the legal ones: a mask, and a list that has those without a number too.
    legal_calls: Callable[[Any, Phase, SeatIndex, CardMask], tuple[MoveMask, tuple[Any, ...]]] = (
        never_asked
    )
    after_call: Callable[[S, Any], S] = never_asked
    # Why a position refuses one of those, or a first lead.
    broken_rule: Callable[[Any, Any], Broken] = never_asked


class OfVariant:
    """A value that belongs to one variant, such as its rules, a state or a score."""

    __slots__ = ()
    _variant: ClassVar[Variant[Any, Any]]


class BaseRules(OfVariant):
    """A variant's options. They must have a ``_pack``."""

    __slots__ = ()


class BaseResult(OfVariant):
    """What is entered on a scoresheet for one deal."""

    __slots__ = ()


def plug_in(variant: Variant[Any, Any], *others: type[OfVariant]) -> None:
    """Make a variant's types lead to it."""
    own = variant.rules, variant.state, variant.view, variant.result, variant.score
    for kind in (*own, *others):
        kind._variant = variant


class ByVariant(dict[str, T]):
    """What one part around the rules does for each variant that it knows, by name."""

    def __init__(self, part: str, /, **entries: T) -> None:
        super().__init__(entries)
        self._part = part

    def of(self, thing: OfVariant) -> T:
        return self[thing._variant.name]

    def __missing__(self, name: str) -> T:
        known = " and ".join(self)
        raise SetupError(f"{name} whist is not known to {self._part}: only {known} whist are")
