"""Type variables for the overloads, which keep a result typed when an argument is ``Any``.

Such an argument fits every overload. Mypy then takes the first one, but only if that
parameter has the same type in all of them. A type variable does, since it becomes ``Any`` itself.
"""

from typing import Never

from typing_extensions import TypeVar

import whistcore as wc
from whistcore import boston
from whistcore._verbs.checking import OriginalPosition

RulesT = TypeVar("RulesT", bound=wc.Rules)
ClassicRulesT = TypeVar("ClassicRulesT", bound=wc.ClassicRules)
ContractRulesT = TypeVar("ContractRulesT", bound=wc.ContractRules)
BostonRulesT = TypeVar("BostonRulesT", bound=boston.BostonRules)

OriginalT = TypeVar("OriginalT", bound=OriginalPosition)
BostonT = TypeVar("BostonT", bound=boston.BostonState | boston.BostonView)
ViewT = TypeVar("ViewT", bound=wc.View)
BostonViewT = TypeVar("BostonViewT", bound=boston.BostonView)

TrumpT = TypeVar("TrumpT", bound=wc.Card | wc.Trump)
BostonTrumpT = TypeVar("BostonTrumpT", bound=wc.Card | wc.Suit | None)
GivenContractT = TypeVar("GivenContractT", bound=wc.Contract)
BostonContractT = TypeVar("BostonContractT", bound=boston.BostonContract)
ResultT = TypeVar("ResultT", bound=wc.ClassicResult | wc.ContractResult)
BostonResultT = TypeVar("BostonResultT", bound=boston.BostonResult)

# Given ``Any``, pyright reports the result as unknown, unless an overload may return ``Any``.
# In a union, this adds ``Any`` for such an argument alone. It would show in a callback's result, so
# a verb has it in a copy of its last overload.
Untyped = TypeVar("Untyped", bound=Never, default=Never)
