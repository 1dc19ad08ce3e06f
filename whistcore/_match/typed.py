"""How a match's ``rules`` and ``sheet`` follow its variant, for a type checker.

A property cannot be overloaded, but a descriptor's ``__get__`` can. ``Match[Any]`` takes the first
overload. Pyright ignores ``__get__`` when it checks a protocol, and goes by the descriptor's base.
"""

from typing import TYPE_CHECKING

from whistcore._match.scoresheet import Scoresheet

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Never, TypeVar, overload

    from whistcore import ClassicRules, ClassicState, ContractRules, ContractState, Match
    from whistcore._verbs.variants import AnyRules, AnyState, Rules, State
    from whistcore.boston import BostonRules, BostonScoresheet, BostonState

    class rules_property(Any):  # type: ignore[misc]  # noqa: N801 - it stands for ``property``
        def __init__(self, getter: Callable[[Any], AnyRules]) -> None: ...
        @overload
        def __get__(self, match: Match[Never], owner: object, /) -> Any: ...
        @overload
        def __get__(self, match: Match[ClassicState], owner: object, /) -> ClassicRules: ...
        @overload
        def __get__(self, match: Match[ContractState], owner: object, /) -> ContractRules: ...
        @overload
        def __get__(self, match: Match[State], owner: object, /) -> Rules: ...
        @overload
        def __get__(self, match: Match[BostonState], owner: object, /) -> BostonRules: ...
        @overload
        def __get__(self, match: Match[AnyState], owner: object, /) -> AnyRules: ...
        @overload
        def __get__(self, match: None, owner: object, /) -> property: ...
        def __get__(self, match: object, owner: object, /) -> object: ...

    # ``_verbs/overloads.pyi`` says why these are type variables.
    OriginalT = TypeVar("OriginalT", bound=State)
    BostonT = TypeVar("BostonT", bound=BostonState)
    EitherT = TypeVar("EitherT", bound=AnyState)

    class SheetOfMatch(Scoresheet):  # type: ignore[misc]
        @overload
        def __get__(self, match: Match[OriginalT], owner: object, /) -> Scoresheet: ...
        @overload
        def __get__(self, match: Match[BostonT], owner: object, /) -> BostonScoresheet: ...
        @overload
        def __get__(self, match: Match[EitherT], owner: object, /) -> Scoresheet: ...
        def __get__(self, match: object, owner: object, /) -> object: ...

else:
    rules_property, SheetOfMatch = property, Scoresheet
