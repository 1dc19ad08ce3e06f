"""The unions over the three families, and the checks that take any of them."""

from typing import TypeAlias, TypeVar

from whistcore._boston.contracts import BostonContract
from whistcore._boston.result import BostonResult
from whistcore._boston.rules import BostonRules
from whistcore._boston.scoring import BostonScore
from whistcore._boston.state import BostonState
from whistcore._classic.result import ClassicResult
from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import ClassicScore
from whistcore._classic.state import ClassicState
from whistcore._contract.contracts import Contract
from whistcore._contract.result import ContractResult
from whistcore._contract.rules import ContractRules
from whistcore._contract.scoring import ContractScore
from whistcore._contract.state import ContractState
from whistcore._tricks.family import ByFamily
from whistcore._values.checks import wrong_type
from whistcore._values.errors import SetupError

Rules: TypeAlias = ClassicRules | ContractRules | BostonRules
State: TypeAlias = ClassicState | ContractState | BostonState
Score: TypeAlias = ClassicScore | ContractScore | BostonScore
Result: TypeAlias = ClassicResult | ContractResult | BostonResult
AnyContract: TypeAlias = Contract | BostonContract

StateT = TypeVar("StateT", bound=State)

RULES = ByFamily[type[Rules]](ClassicRules, ContractRules, BostonRules)
STATES = ByFamily[type[State]](ClassicState, ContractState, BostonState)
RESULTS = ByFamily[type[Result]](ClassicResult, ContractResult, BostonResult)

# The arguments that only some families take: each one's default, and those families.
_OWNERS: dict[str, tuple[object, tuple[type[Rules], ...], str]] = {
    "points_before": ((0, 0), (ClassicRules,), "classic whist"),
    "trump": (None, (ClassicRules,), "classic whist"),
    "contract": (None, (ContractRules, BostonRules), "games with an auction"),
    "doubled": (False, (BostonRules,), "the games of whistcore.boston"),
    "leader": (None, (BostonRules,), "the games of whistcore.boston"),
}


def require_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise wrong_type("rules", "ClassicRules(), ContractRules() or a BostonRules", rules)
    return rules


def require_taken_by(rules: Rules, **arguments: object) -> None:
    """Refuse an argument that is another family's, unless it has its default."""
    for name, value in arguments.items():
        default, owners, games = _OWNERS[name]
        if not (value is default or isinstance(rules, owners) or _is_equal(value, default)):
            raise SetupError(f"{name} is for {games} only")


def _is_equal(value: object, default: object) -> bool:
    try:
        return (value == default) is True
    except ValueError:  # A NumPy array compares item by item.
        return False
