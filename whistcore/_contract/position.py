"""What a state and a view of contract whist share."""

from __future__ import annotations

from collections.abc import Mapping

from whistcore._contract.auction import Auction, broken_rule
from whistcore._contract.clues import clues_from
from whistcore._contract.contracts import Contract, fixed_trump
from whistcore._contract.rules import ContractRules
from whistcore._tricks.clues import Clues
from whistcore._tricks.family import Family
from whistcore._tricks.position import Aim, Position
from whistcore._values.moves import ContractCall, ContractMove, Move, NameTrump
from whistcore._values.refusals import OF_ANOTHER_GAME, Broken, RefusalCode
from whistcore._values.seats import BySeat, Seat


class ContractPosition(Position):
    __slots__ = ()
    _family = Family.CONTRACT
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

    def _auction(self) -> Auction:
        return self._facts

    def _given_contract(self) -> Contract | None:
        """Return the contract that the deal began with, in place of an auction."""
        return None if self._facts.packed_calls else self.contract

    def _bids(self) -> tuple[tuple[Seat, ContractMove], ...]:
        """List the calls, and then the naming of the trump."""
        calls, contract, stage = self._facts.calls(), self.contract, self._stage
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
        contract, won = self.contract, self._count_tricks()
        assert contract  # The play has begun.
        least = sum([won[seat._index] for seat in contract.attackers])
        row = self.rules.points_by_tricks(contract.kind, contract.level)
        return len(set(row[least : least + self.tricks_left + 1])) == 1

    def _clues(self) -> Clues:
        calls = self._facts.calls() if self.rules.trou_compulsory else ()  # Listing them is slow.
        return clues_from(self.rules, self.trou, calls)

    def _token_facts(self) -> object:
        return [
            each and (each._call._text, [seat._value_ for seat in each.attackers])
            for each in (self.contract, self.trou)
        ]

    def _broken_rule(self, move: Move) -> Broken:
        if isinstance(move, NameTrump):
            return Broken(RefusalCode.NO_TRUMP_NOT_ALLOWED)
        if not isinstance(move, ContractCall):
            return OF_ANOTHER_GAME
        return broken_rule(self._facts, self._turn, self._mover_hand(), move)
