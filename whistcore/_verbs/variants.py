"""The closed unions over the two variants, and checks that take any variant."""

from typing import TypeAlias, TypeVar, cast

from whistcore._classic.result import ClassicResult
from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import ClassicScore
from whistcore._classic.state import ClassicState
from whistcore._contract.result import ContractResult
from whistcore._contract.rules import ContractRules
from whistcore._contract.scoring import ContractScore
from whistcore._contract.state import ContractState
from whistcore._tricks.state import DealState
from whistcore._tricks.variant import BaseRules, Given
from whistcore._values.checks import wrong_type
from whistcore._values.errors import SetupError

Rules: TypeAlias = ClassicRules | ContractRules
State: TypeAlias = ClassicState | ContractState
Score: TypeAlias = ClassicScore | ContractScore

Result: TypeAlias = ClassicResult | ContractResult
StateT = TypeVar("StateT", bound=State)

_OWNERS = {"points_before": "classic whist", "contract": "contract whist"}


def require_rules(rules: object) -> Rules:
    if not isinstance(rules, BaseRules):
        raise wrong_type("rules", "ClassicRules() or ContractRules()", rules)
    return cast("Rules", rules)


def require_state(state: object) -> State:
    if not isinstance(state, DealState):
        expected = "a state from deal() or sample(), say (for a match, see advance and current)"
        raise wrong_type("state", expected, state)
    return cast("State", state)


def taken_by(rules: Rules, given: Given) -> Given:
    """Refuse an argument that is another variant's."""
    for name, owner in _OWNERS.items():
        value, default = getattr(given, name), Given._field_defaults[name]
        if not (name in rules._variant.takes or _is_equal(value, default)):
            raise SetupError(f"{name} is for {owner} only")
    return given


def _is_equal(value: object, default: object) -> bool:
    try:
        return (value == default) is True
    except ValueError:  # A NumPy array compares item by item.
        return False
