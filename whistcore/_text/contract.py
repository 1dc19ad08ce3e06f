"""The values of contract whist, in words."""

from typing import TYPE_CHECKING

from whistcore._contract.contracts import Contract
from whistcore._contract.proposal import Proposal
from whistcore._contract.scoring import ContractScore, score_deal
from whistcore._contract.terms import standard_terms
from whistcore._text.offers import stakes
from whistcore._values.moves import Move
from whistcore._values.phrases import signed
from whistcore._values.seats import SEATS

if TYPE_CHECKING:
    from whistcore._match.views import ContractView
    from whistcore._text.writer import Writer


def contract(writer: "Writer", contract: Contract) -> str:
    return writer.write(contract._call)


def proposal(writer: "Writer", proposal: Proposal) -> str:
    terms = standard_terms(proposal.kind)
    if terms.attackers > 1 and not terms.has_level:  # The cards choose the partner.
        return writer.say("proposal.trou")
    parts = (proposal.kind, proposal.level, proposal.suit)
    contract = " ".join(writer.detail(part) for part in parts if part)
    if proposal.partner is None:
        return contract
    return writer.say("proposal.with", contract=contract, partner=proposal.partner)


def offer(writer: "Writer", view: "ContractView", move: Move) -> str:
    proposal = view.preview(move)
    if proposal is None:
        return ""
    rules, kind, level = view.rules, proposal.kind, proposal.level
    terms = rules._terms(kind, level)
    contract = Contract(kind, SEATS[: terms.attackers], level, proposal.suit)

    def points(tricks: int) -> int:
        return score_deal(rules, contract, tricks).points[SEATS[0]]

    figures = stakes(writer, terms.target, terms.target if terms.is_ducking else None, points)
    return f"{writer.write(proposal)}, {figures}" if terms.attackers > 1 else figures


def score(writer: "Writer", score: ContractScore) -> str:
    contract = score.contract
    if contract is None:
        return writer.say("score.passed_out")
    outcome = writer.outcome(contract, contract.attackers, score.tricks, is_made=score.made)
    return writer.say("label", name=outcome, text=_points(writer, score, contract))


def _points(writer: "Writer", score: ContractScore, contract: Contract) -> str:
    """Write a score's points, with their arithmetic unless the amount is a table's own."""
    gained = score.points[contract.attackers[0]]
    paid = next(-points for seat, points in score.points.items() if seat not in contract.attackers)
    amount, is_alone = paid or gained, len(contract.attackers) == 1
    terms = standard_terms(contract.kind)._replace(target=score.tricks_needed)
    rate = terms.per_trick
    is_product = rate > 1 and amount == terms.amount(score.tricks)
    factors = [3] * (gained == 3 * paid != 0)
    factors += [rate, abs(amount) // rate] if is_product else [abs(amount)]
    points = signed(gained)
    if len(factors) > 1:
        points = f"{points[0]}{' × '.join(map(str, factors))} = {points}"
    if not is_alone:
        points = writer.say("score.each", points=points)
    return writer.say("score.paid", points=points, paid=signed(-paid)) if paid else points
