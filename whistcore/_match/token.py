"""A short digest of everything public about a deal."""

from collections.abc import Iterable

import attrs

from whistcore._classic.rules import ClassicRules
from whistcore._contract.rules import ContractRules
from whistcore._tricks.seeds import digest
from whistcore._verbs.variants import Rules

_BYTES = 8


def token_of(rules: Rules, facts: Iterable[object]) -> str:
    """Options count only where they are changed, so that adding one changes no token."""
    defaults = ClassicRules() if isinstance(rules, ClassicRules) else ContractRules()
    options = attrs.asdict(defaults, recurse=False).items()
    changed = {
        name: getattr(rules, name) for name, usual in options if getattr(rules, name) != usual
    }
    text = f"whistcore:token:{type(defaults).__name__}:{changed}:{list(facts)}"
    return f"{digest(text, _BYTES):0{2 * _BYTES}x}"
