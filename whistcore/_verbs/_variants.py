"""The unions over the two variants."""

from typing import TypeAlias, TypeVar

from whistcore._classic._rules import ClassicRules
from whistcore._classic._scoring import ClassicScore
from whistcore._classic._state import ClassicState
from whistcore._contract._rules import ContractRules
from whistcore._contract._scoring import ContractScore
from whistcore._contract._state import ContractState
from whistcore._values._checks import wrong_type

Rules: TypeAlias = ClassicRules | ContractRules
State: TypeAlias = ClassicState | ContractState
Score: TypeAlias = ClassicScore | ContractScore

StateT = TypeVar("StateT", bound=State)


def require_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise wrong_type("rules", "ClassicRules() or ContractRules()", rules)
    return rules


def require_state(state: object) -> State:
    if not isinstance(state, State):
        expected = "a state from deal() or from_hands() (for a match, see advance and current)"
        raise wrong_type("state", expected, state)
    return state
