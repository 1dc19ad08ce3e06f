"""What a state and a view share."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from whistcore._boston.auction import Auction
from whistcore._boston.clues import clues_from
from whistcore._boston.contracts import BostonContract
from whistcore._boston.ladder import FIRST_CALL, calls_in
from whistcore._boston.refusals import broken_rule
from whistcore._boston.rules import BostonRules
from whistcore._boston.scoring import BostonScore, passed_out, score_deal, sides_of
from whistcore._boston.terms import Terms
from whistcore._boston.trou import Trou
from whistcore._tricks.clues import Clues
from whistcore._tricks.family import Family
from whistcore._tricks.position import Aim, Position
from whistcore._tricks.trick_rules import shown_by_play
from whistcore._values.cards import Card, Suit
from whistcore._values.ints import SeatIndex, SeatMask
from whistcore._values.mappings import FrozenDict
from whistcore._values.masks import ACES, cards_in, moves_in
from whistcore._values.moves import BostonCall, Move, NameTrump
from whistcore._values.phases import BaseMove, Phase
from whistcore._values.phrases import Phrase, listed
from whistcore._values.refusals import Broken, RefusalCode
from whistcore._values.seats import SEATS, Seat

AUCTION = Phase.AUCTION  # Reading a member from its enum is slow in Python 3.11.


class BostonFacts(NamedTuple):
    auction: Auction
    trou: Trou | None
    turn_up: Card | None
    doubled: bool
    given: BostonContract | None  # In place of an auction.

    @property
    def rules(self) -> BostonRules:
        return self.auction.rules

    @property
    def terms(self) -> Terms | None:
        """The terms of the standing bid."""
        standing = self.auction.standing
        return self.auction.rules._ladder.terms[standing.name] if standing else None

    def side_of(self, seat: SeatIndex) -> SeatMask:
        standing, terms = self.auction.standing, self.terms
        if standing and not standing._seats >> seat & 1:
            return 0b1111 - standing._seats
        return standing._seats if standing and terms and not terms.shared else 1 << seat


class BostonPosition(Position):
    __slots__ = ()
    _family = Family.BOSTON
    _facts: BostonFacts

    @property
    def rules(self) -> BostonRules:
        """The rules that the deal is played under."""
        return self._facts.auction.rules

    @property
    def contract(self) -> BostonContract | None:
        """The standing bid, and after the auction the contract. ``None`` if nobody has bid."""
        return self._facts.auction.standing

    @property
    def tricks_needed(self) -> int | None:
        """The fewest tricks that make ``contract``. Its ``Terms`` say if more would fail."""
        terms = self._facts.terms
        return terms.tricks.start if terms else None

    @property
    def turn_up(self) -> Card | None:
        """The dealer's last card, if the rules show it and more than its suit was given."""
        return self._facts.turn_up

    @property
    def doubled(self) -> bool:
        """Whether the deal scores double."""
        return self._facts.doubled

    @property
    def proposals(self) -> Mapping[Seat, Suit]:
        """The suit of each proposal that stands, by its proposer."""
        bidders = zip(SEATS, self._facts.auction.bidders, strict=True)
        return FrozenDict({seat: bidder.proposal for seat, bidder in bidders if bidder.proposal})

    @property
    def trou(self) -> BostonContract | None:
        """The Trou that was dealt, even if it was then overbid."""
        return self._facts.trou.contract if self._facts.trou else None

    @property
    def called_card(self) -> Card | None:
        """The card that made a Trou's partner, once it is public.

        A heart that four aces call is public at once. The fourth ace is public when its suit
        becomes the Trou's trump, or when it is seen.
        """
        trou = self._facts.trou
        if trou is None or trou.called:
            return trou.called if trou else None
        partner = trou.contract.attackers[1]._index
        hands = self._hands_as_dealt() if self.is_over else self._public_hands() or (0,) * 4
        seen = shown_by_play(*self._played())[0][partner] | (hands[partner] or 0)
        if self.turn_up and partner == self.dealer._index:
            seen |= self.turn_up._bit
        return next(iter(cards_in(seen & ACES)), None)

    def _auction(self) -> Auction:
        return self._facts.auction

    def _given_contract(self) -> BostonContract | None:
        """Return the contract that the deal began with, in place of an auction."""
        return self._facts.given

    def _turned(self) -> Card | Suit | None:
        """Return the turn-up, or its suit if no more was given."""
        return self._facts.turn_up or self._facts.auction.turned

    def _trou_played(self) -> Trou | None:
        """Return the Trou that was dealt, if it is the standing bid."""
        return self._facts.trou if is_trou(self._facts) else None

    def _is_legal(self, move: BaseMove) -> bool:
        if move._phase is not AUCTION:
            return move._bit & self._legal > 0
        return self.rules._ladder.bit.get(move, 0) & self._legal >> FIRST_CALL > 0

    def _legal_moves(self) -> tuple[Move, ...]:
        calls = self._legal >> FIRST_CALL
        return calls_in(self.rules._ladder, calls) if calls else moves_in(self._legal)

    def _bids(self) -> tuple[tuple[Seat, BostonCall | NameTrump], ...]:
        """List the calls, and then the naming of the trump."""
        calls, contract, stage = self._facts.auction.calls, self.contract, self._stage
        if (
            contract
            and stage.trump
            and is_named_by_a_move(self._facts)
            and not stage.start.is_set_up
        ):
            return (*calls, (contract.attackers[-1], NameTrump(stage.trump)))
        return calls

    def _aim(self) -> Aim | None:
        contract, terms = self.contract, self._facts.terms
        if not (contract and terms):
            return None
        return Aim(contract, contract.attackers, terms.tricks.start, terms._most)

    def _clues(self) -> Clues:
        trou, given = self._facts.trou, self._facts.given
        if given and not trou:
            return Clues()
        return clues_from(self.rules, self.contract, self.trou, trou and trou.called, self._bids())

    def _token_facts(self) -> object:
        auction, trou, turn_up, doubled, given = self._facts
        shown = turn_up._text if turn_up else auction.turned and auction.turned._value_
        facts = f"{auction.rules._ladder.digest} {shown} {doubled}"
        for contract in given, trou and trou.contract:  # The calls show any other.
            if contract:
                facts += f" {contract._call._text} {[seat._value_ for seat in contract.attackers]}"
        return f"{facts} {trou.called}" if trou else facts

    def _broken_rule(self, move: Move) -> Broken:
        if isinstance(move, Card):
            return Broken(RefusalCode.MUST_LEAD_CALLED_CARD, self.called_card)
        return broken_rule(self._facts.auction, self._turn, move)

    def _notes(self) -> Iterator[Phrase]:
        auction, trou, turn_up, doubled, _ = self._facts
        if auction.turned and not turn_up:
            yield Phrase("turn_up", card=auction.turned)
        if doubled:
            yield Phrase("doubled")
        if trou and not is_trou(self._facts):
            yield Phrase("trou_overbid", attackers=listed(trou.contract.attackers, "both"))
        if called := self.called_card:
            yield Phrase("called_card", card=called)

    def _score_for(self, won: Sequence[int]) -> BostonScore:
        contract, terms, doubled = self.contract, self._facts.terms, self._facts.doubled
        if not (contract and terms):
            return passed_out(doubled)
        sides = sides_of(contract, terms)
        tricks = tuple([sum([won[seat._index] for seat in side]) for side in sides])
        return score_deal(terms, contract, tricks, doubled)

    def _has_one_outcome(self) -> bool:
        won, one_of_each_side = self._count_tricks(), {self.side(seat)[0]._index for seat in SEATS}
        endings = itertools.combinations_with_replacement(one_of_each_side, self.tricks_left)
        scores = (
            self._score_for([won[seat] + winners.count(seat) for seat in range(4)])
            for winners in endings
        )
        first = next(scores).points
        return all(score.points == first for score in scores)


def is_trou(facts: BostonFacts) -> bool:
    terms = facts.terms
    return terms is not None and terms.who == "trou"


def is_named_by_a_move(facts: BostonFacts) -> bool:
    """Tell whether an attacker names the trump. In a Trou that cannot change it, nobody does."""
    terms = facts.terms
    is_named = terms is not None and terms.trump == "named"
    return is_named and (facts.rules.trou_may_change_trump or not is_trou(facts))
