"""The numbered calls or trumps that the table offers, with what each would make."""

import itertools
from collections.abc import Iterator

import whistcore as wc
from whistcore import boston
from whistcore._cli.console import Console
from whistcore._text import deals
from whistcore._text.writer import Writer


def of_contract_whist(console: Console, view: wc.ContractView) -> Iterator[str]:
    calls = []
    for number, move in enumerate(wc.legal_moves(view), 1):
        proposal = view.preview(move)
        note = f" ({console.describe(proposal)})" if proposal and proposal.partner else ""
        calls.append(f"[{number}] {console.describe(move)}{note}")
    return deals.wrapped(Writer(console.lang, {}), console.words("choices"), calls, " ")


def of_boston(console: Console, view: boston.BostonView) -> Iterator[str]:
    """Give each contract a line. Calls that differ only in their suit share one."""
    yield console.words("label", name=console.words("choices.priced"), text="").rstrip()

    def line_of(numbered: tuple[int, boston.BostonMove]) -> tuple[str, str]:
        move = numbered[1]
        return console.describe(move).rstrip("♠♣♦♥"), Writer(console.lang, {}).offer(view, move)

    for (start, note), moves in itertools.groupby(enumerate(wc.legal_moves(view), 1), line_of):
        texts = [(number, console.describe(move)) for number, move in moves]
        short = texts[:1] + [(number, text.removeprefix(start)) for number, text in texts[1:]]
        calls = " ".join(f"[{number}] {text}" for number, text in short)
        yield "  " + (console.words("label", name=calls, text=note) if note else calls)
