"""The values of the 13-card games, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whistcore._boston.contracts import BostonContract
from whistcore._boston.scoring import BostonScore, amounts
from whistcore._boston.terms import Terms
from whistcore._match.views import BostonView
from whistcore._text.offers import stakes
from whistcore._values.boston_calls import Parole, Propose, Wait
from whistcore._values.moves import BostonMove
from whistcore._values.phrases import signed
from whistcore._values.seats import SEATS, Seat

if TYPE_CHECKING:
    from whistcore._text.writer import Writer


def contract(writer: Writer, contract: BostonContract) -> str:
    return writer.write(contract._call)


def score(writer: Writer, score: BostonScore) -> str:
    contract = score.contract
    if contract is None:
        return writer.say("score.passed_out")
    attackers, points = contract.attackers, score.points
    defenders = [seat for seat in SEATS if seat not in attackers]
    results = outcomes(writer, score, contract)
    if len(results) == 1 and defenders:
        paid = signed(points[defenders[0]])
        gained = signed(points[attackers[0]])
        gained = writer.say("score.each", points=gained) if len(attackers) > 1 else gained
        amounts = writer.say("score.paid", points=gained, paid=paid)
    else:
        amounts = ", ".join(f"{writer.name(seat)} {signed(points[seat])}" for seat in SEATS)
    text = writer.say("label", name=writer.say("semicolon").join(results), text=amounts)
    return with_doubling(writer, score, text)


def outcomes(writer: Writer, score: BostonScore, contract: object) -> list[str]:
    """Say how the attackers fared, with those who took as many tricks together."""
    by_tricks: dict[int, list[Seat]] = {}
    for seat, tricks in score.tricks.items():
        by_tricks.setdefault(tricks, []).append(seat)
    return [
        writer.outcome(contract, seats, tricks, is_made=score.made[seats[0]])
        for tricks, seats in by_tricks.items()
    ]


def with_doubling(writer: Writer, score: BostonScore, text: str) -> str:
    return f"{text} ({writer.say('doubled')})" if score.doubled else text


def offer(writer: Writer, view: BostonView, move: BostonMove) -> str:
    if isinstance(move, Wait | Parole):
        return writer.say(f"offer.{move}")
    if isinstance(move, Propose):
        duo = view.rules._ladder.lowest(view._auction().duos_in(move.suit))
        made = writer.say("offer.if_joined", contract=writer.bid(duo.name, None))
        return f"{made}, {_stakes(writer, view, duo.name)}"
    contract = view.preview(move)
    if contract is None:
        return ""
    parts = [] if contract._call == move else [writer.write(contract)]
    if others := [seat for seat in contract.attackers if seat is not view.seat]:
        terms = view.rules.terms(contract.name)
        sharing = "offer.beside" if terms.defender_points is None else "offer.also"
        key = sharing if terms.shared else "offer.with"
        parts.append(writer.say(key, seats=writer.seats(others)))
    return ", ".join(filter(None, [" ".join(parts), _stakes(writer, view, contract.name)]))


def _stakes(writer: Writer, view: BostonView, name: str) -> str:
    return _at_stake(writer, view.rules.terms(name), times=1 + view.doubled)


def _at_stake(writer: Writer, terms: Terms, times: int) -> str:
    return stakes(writer, terms.tricks[0], terms._most, lambda won: times * amounts(terms, won)[0])


def terms(writer: Writer, terms: Terms) -> str:
    name = writer.bid(terms.name, None, takes_a_suit=terms.trump == "bid")
    return writer.say("label", name=name, text=_at_stake(writer, terms, times=1))
