"""The closed unions over the two variants, and checks that take any variant."""

from typing import TypeAlias, TypeVar, cast

from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import ClassicScore
from whistcore._classic.state import ClassicState
from whistcore._contract.rules import ContractRules
from whistcore._contract.scoring import ContractScore
from whistcore._contract.state import ContractState
from whistcore._tricks.state import DealState
from whistcore._tricks.variant import BaseRules
from whistcore._values.checks import wrong_type

Rules: TypeAlias = ClassicRules | ContractRules
State: TypeAlias = ClassicState | ContractState
Score: TypeAlias = ClassicScore | ContractScore

StateT = TypeVar("StateT", bound=State)


def require_rules(rules: object) -> Rules:
    if not isinstance(rules, BaseRules):
        raise wrong_type("rules", "ClassicRules() or ContractRules()", rules)
    return cast("Rules", rules)


def require_state(state: object) -> State:
    if not isinstance(state, DealState):
        expected = "a state from deal() or sample(), say (for a match, see advance and current)"
        raise wrong_type("state", expected, state)
    return cast("State", state)
