"""The numbered calls or trumps that the table offers, with what each would make."""

import itertools
from collections.abc import Iterator

import whistcore as wc
from whistcore import boston
from whistcore._cli.console import Console
from whistcore._text import deals
from whistcore._text.writer import Writer
from whistcore._values.phrases import signed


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
        return console.describe(move).rstrip("♠♣♦♥"), _note(console, view, move)

    for (start, note), moves in itertools.groupby(enumerate(wc.legal_moves(view), 1), line_of):
        texts = [(number, console.describe(move)) for number, move in moves]
        short = texts[:1] + [(number, text.removeprefix(start)) for number, text in texts[1:]]
        calls = " ".join(f"[{number}] {text}" for number, text in short)
        yield "  " + (console.words("label", name=calls, text=note) if note else calls)


def _note(console: Console, view: boston.BostonView, move: boston.BostonMove) -> str:
    if isinstance(move, boston.Wait | boston.Parole):
        return console.words(f"call.{move}")
    if isinstance(move, boston.Propose):
        duo = view.rules._ladder.lowest(view._facts.auction.duos_in(move.suit))
        made = console.words(
            "call.if_joined", contract=Writer(console.lang, {}).bid(duo.name, None)
        )
        return f"{made}, {_stakes(console, view, duo)}"
    contract = view.preview(move)
    if contract is None:
        return ""
    writer, call = Writer(console.lang, {}), boston.Bid(contract.name, contract.suit)
    parts = [] if call == move else [console.describe(contract)]
    if others := [seat for seat in contract.attackers if seat is not view.seat]:
        key = "call.beside" if view.rules.terms(contract.name).shared else "call.with"
        parts.append(console.words(key, seats=writer.seats(others)))
    return ", ".join(filter(None, [" ".join(parts), _stakes(console, view, call)]))


def _stakes(console: Console, view: boston.BostonView, call: boston.Bid) -> str:
    """Say what a contract needs, and what an attacker gets if it is just made or just fails."""
    terms = view.rules.terms(call.name)
    fewest, most = terms.tricks[0], terms.tricks[-1]
    contract = boston.BostonContract(
        call.name, list(wc.Seat)[: 1 + terms._is_partnership], call.suit
    )

    def points(tricks: int) -> str:
        result = boston.BostonResult(contract, tricks)
        return signed(
            wc.score_result(view.rules, result, doubled=view.doubled).points[wc.Seat.NORTH]
        )

    tricks = Writer(console.lang, {}).tricks
    if most < terms._trick_count:
        needs = console.words(
            "call.exactly" if fewest == most else "call.between", low=fewest, tricks=tricks(most)
        )
        return console.words("call.stakes", needs=needs, made=points(most), failed=points(most + 1))
    failed = points(max(fewest - 1, 0))
    return console.words("call.stakes", needs=tricks(fewest), made=points(fewest), failed=failed)
