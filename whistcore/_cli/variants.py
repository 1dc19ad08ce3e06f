"""What the command does differently for each variant."""

import statistics
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import whistcore as wc
from whistcore._cli.console import Console
from whistcore._tricks.variant import ByVariant, never_asked


class Style(NamedTuple):
    games: Mapping[str, wc.Rules]  # By the name that ``--variant`` takes.
    welcome: str  # The key of the table's first words.
    # The arena compares these figures of a score, in this unit, and prints these lines after them.
    figures: Callable[[Any], Mapping[wc.Seat, int]]
    unit: str
    statistics: Callable[[Any, Sequence[Any]], Iterable[str]] = lambda *_: ()
    call: Callable[[Console, Any, wc.Move], str] = never_asked  # As the table offers it.


def _contract_call(console: Console, view: wc.ContractView, move: wc.Move) -> str:
    proposal = view.preview(move)
    if proposal and proposal.partner:
        return f"{console.describe(move)} ({console.describe(proposal)})"
    return console.describe(move)


def _contract_table(rules: wc.ContractRules, scores: Sequence[wc.ContractScore]) -> Iterable[str]:
    played = [(score.contract, score.made) for score in scores if score.contract]
    rows: dict[str, list[bool]] = {}
    for kind in (wc.ContractKind.SOLO, wc.ContractKind.DUO, *rules.special_order):
        for level in sorted({bid.level or 0 for bid, _ in played if bid.kind is kind} or {0}):
            rows[f"{kind} {level or ''}"] = [
                made for bid, made in played if bid.kind is kind and (bid.level or 0) == level
            ]
    rows["all contracts"] = [made for _, made in played]
    yield f"{'contract':16}{'of deals':>9}{'made':>8}"
    for name, results in rows.items():
        rate = f"{statistics.fmean(results):.1%}" if results else "-"
        yield f"{name:16}{len(results) / len(scores):9.1%}{rate:>8}"
    yield f"{'passed out':16}{1 - len(rows['all contracts']) / len(scores):9.1%}"


STYLES = ByVariant(
    "the command",
    classic=Style(
        {"classic": wc.ClassicRules()},
        "welcome.classic",
        lambda score: score.tricks,
        "tricks a deal",
    ),
    contract=Style(
        {"contract": wc.ContractRules()},
        "welcome.contract",
        lambda score: score.points,
        "points a seat a deal",
        _contract_table,
        _contract_call,
    ),
)
GAMES = {name: rules for style in STYLES.values() for name, rules in style.games.items()}
