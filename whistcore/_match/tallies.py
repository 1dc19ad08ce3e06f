"""What the deals so far pass on to the next, in any game."""

from typing import TypeAlias

from whistcore._boston.rules import BostonRules
from whistcore._classic.result import ClassicResult, require_to_fit
from whistcore._classic.rules import ClassicRules
from whistcore._classic.tally import ClassicTally
from whistcore._contract.rules import ContractRules
from whistcore._tricks.tally import AuctionTally
from whistcore._verbs.families import Result, Rules, Score
from whistcore._verbs.reviewing import score_result

Tally: TypeAlias = ClassicTally | AuctionTally[ContractRules | BostonRules]


def blank_tally(rules: Rules) -> Tally:
    return ClassicTally(rules) if isinstance(rules, ClassicRules) else AuctionTally(rules)


def next_score(tally: Tally, result: Result) -> Score:
    """Score a result as that of the next deal."""
    if isinstance(result, ClassicResult):
        require_to_fit(result, tally.rules._trump_of(tally.deals_counted))
    return score_result(tally.rules, result, **tally.at_next_deal().carried())
