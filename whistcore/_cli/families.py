"""What the command does differently for each family."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import whistcore as wc
from whistcore import boston
from whistcore._cli import choices
from whistcore._cli.console import Console
from whistcore._tricks.family import ByFamily, never_asked

_Results = dict[str, list[float]]  # By a contract's name: for each deal, the share that was made.


class Style(NamedTuple):
    # The arena compares these figures of a score, in the unit with this key, and lists the results.
    figures: Callable[[Any], Mapping[wc.Seat, int]] = lambda score: score.points
    unit: str = "arena.points"
    results: Callable[[Any, Sequence[Any]], _Results] = lambda *_: {}
    choices: Callable[[Console, Any], Iterable[str]] = never_asked  # The calls that a table offers.


def _contract_results(rules: wc.ContractRules, scores: Sequence[wc.ContractScore]) -> _Results:
    played = [(score.contract, score.made) for score in scores if score.contract]
    rows: _Results = {}
    for kind in (wc.ContractKind.SOLO, wc.ContractKind.DUO, *rules.special_order):
        for level in sorted({bid.level or 0 for bid, _ in played if bid.kind is kind} or {0}):
            rows[f"{kind} {level or ''}".strip()] = [
                made for bid, made in played if bid.kind is kind and (bid.level or 0) == level
            ]
    return rows


def _boston_results(rules: boston.BostonRules, scores: Sequence[boston.BostonScore]) -> _Results:
    rows: _Results = {terms.name: [] for terms in rules.ladder}
    for score in scores:
        if score.contract:
            rows[score.contract.name].append(sum(score.made.values()) / len(score.made))
    return rows


STYLES = ByFamily(
    classic=Style(lambda score: score.tricks, "arena.tricks"),
    contract=Style(results=_contract_results, choices=choices.of_contract_whist),
    boston=Style(results=_boston_results, choices=choices.of_boston),
)
