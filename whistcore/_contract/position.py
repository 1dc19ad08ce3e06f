"""What a state and a view of contract whist share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from whistcore._contract.auction import Auction
from whistcore._contract.contracts import Contract, fixed_trump
from whistcore._contract.rules import ContractRules
from whistcore._tricks.position import Aim, Position
from whistcore._values.moves import Move, NameTrump
from whistcore._values.seats import BySeat, Seat


class ContractPosition(Position):
    __slots__ = ()
    _facts: Auction

    @property
    def rules(self) -> ContractRules:
        """The rules that the deal is played under."""
        return self._facts.rules

    @property
    def contract(self) -> Contract | None:
        """The standing bid, and after the auction the contract. ``None`` if nobody has bid."""
        return self._facts.standing

    @property
    def tricks_needed(self) -> int | None:
        """The tricks that make ``contract``. A misère or a Picolo needs exactly as many."""
        contract = self.contract
        return self.rules._terms(contract.kind, contract.level).target if contract else None

    @property
    def passes(self) -> Mapping[Seat, int]:
        """How many times each seat has passed, from 0 to 2."""
        return BySeat(tuple(map(self._facts.passes, range(4))))

    @property
    def offers(self) -> tuple[Contract, ...]:
        """The Solos and Duos that are still on offer, lowest first."""
        return self._facts.offers

    @property
    def trou(self) -> Contract | None:
        """The Trou that was announced, even if it was then overbid."""
        return self._facts.trou

    def _bids(self) -> tuple[tuple[Seat, Move], ...]:
        """List the calls, and then the naming of the trump."""
        calls, contract, stage = self._facts.history(), self.contract, self._stage
        if contract and stage.trump and not (fixed_trump(contract) or stage.start.is_set_up):
            return (*calls, (stage.first_leader, NameTrump(stage.trump)))
        return calls

    def _aim(self) -> Aim | None:
        contract = self.contract
        if contract is None:
            return None
        terms = self.rules._terms(contract.kind, contract.level)
        return Aim(
            contract, contract.attackers, terms.target, terms.target if terms.is_ducking else None
        )

    def _has_one_outcome(self) -> bool:
        contract = cast("Contract", self.contract)
        won = self._count_tricks()
        least = sum([won[seat._index] for seat in contract.attackers])
        row = self.rules.points_by_tricks(contract.kind, contract.level)
        return len(set(row[least : least + self.tricks_left + 1])) == 1


def token_facts(deal: ContractPosition) -> object:
    return str(deal.contract), deal.contract and deal.contract.attackers
