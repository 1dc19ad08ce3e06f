"""The closed unions over the two original variants, and checks that take any variant."""

from typing import TYPE_CHECKING, TypeAlias, TypeVar, cast

from whistcore._classic.result import ClassicResult
from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import ClassicScore
from whistcore._classic.state import ClassicState
from whistcore._contract.result import ContractResult
from whistcore._contract.rules import ContractRules
from whistcore._contract.scoring import ContractScore
from whistcore._contract.state import ContractState
from whistcore._tricks.position import Position
from whistcore._tricks.state import DealState
from whistcore._tricks.variant import BaseResult, BaseRules, Given, OfVariant
from whistcore._values.checks import wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.moves import Move
from whistcore._values.phases import BaseMove

Rules: TypeAlias = ClassicRules | ContractRules
State: TypeAlias = ClassicState | ContractState
Score: TypeAlias = ClassicScore | ContractScore
Result: TypeAlias = ClassicResult | ContractResult

if TYPE_CHECKING:
    from whistcore import View, boston

    AnyRules: TypeAlias = Rules | boston.BostonRules
    AnyState: TypeAlias = State | boston.BostonState
    AnyView: TypeAlias = View | boston.BostonView
    AnyScore: TypeAlias = Score | boston.BostonScore
    AnyResult: TypeAlias = Result | boston.BostonResult
    AnyMove: TypeAlias = Move | boston.BostonMove
else:  # boston is not loaded, and annotations must still be readable.
    AnyRules, AnyState, AnyMove = BaseRules, DealState, BaseMove
    AnyView, AnyScore, AnyResult = Position, OfVariant, BaseResult

StateT = TypeVar("StateT", bound=AnyState)

_OWNERS = {
    "points_before": "classic whist",
    "contract": "games with an auction",
    "doubled": "the games of whistcore.boston",
    "leader": "the games of whistcore.boston",
}


def require_rules(rules: object) -> AnyRules:
    if not isinstance(rules, BaseRules):
        raise wrong_type("rules", "ClassicRules(), ContractRules() or a BostonRules", rules)
    return cast("AnyRules", rules)


def require_state(state: object) -> AnyState:
    if not isinstance(state, DealState):
        expected = "a state from deal() or sample(), say (for a match, see advance and current)"
        raise wrong_type("state", expected, state)
    return cast("AnyState", state)


def taken_by(rules: AnyRules, given: Given) -> Given:
    """Refuse an argument that is another variant's."""
    for name, owner in _OWNERS.items():
        value, default = getattr(given, name), Given._field_defaults[name]
        if not (value is default or name in rules._variant.takes or _is_equal(value, default)):
            raise SetupError(f"{name} is for {owner} only")
    return given


def _is_equal(value: object, default: object) -> bool:
    try:
        return (value == default) is True
    except ValueError:  # A NumPy array compares item by item.
        return False
