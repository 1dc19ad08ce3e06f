"""The advice player's calls in the 13-card games. It goes by the terms, and knows no name."""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import whistcore as wc
from whistcore._boston.auction import Auction, free_suits
from whistcore._boston.ladder import CallMask
from whistcore._boston.trou import called_from, with_trump_changed
from whistcore._values.cards import SUIT_SIZE, SUITS
from whistcore._values.ints import CardMask, SeatIndex
from whistcore._values.moves import BostonCall
from whistcore.boston import Bid, BostonState, BostonView, Parole, Propose, Wait
from whistcore.bots._bidding import Bidding
from whistcore.bots._hands import best_trump, ducking_odds, logistic, suit_quality, sure_tricks
from whistcore.bots._ladders import Rung, rungs_of, without_vain_jumps
from whistcore.bots._reasons import Choice


class _Temper(NamedTuple):
    """How a bidder shades its estimates, in tricks."""

    alone: float
    joining: float
    good_suit: float  # For each step of ``suit_quality``.
    missing_trump: float  # A partner counts on three.


# These were chosen by duplicate matches, and so that most contracts are Duos, as among people.
_WITH_A_FREE_SUIT = _Temper(alone=-0.3, joining=0.3, good_suit=0.25, missing_trump=-0.6)
_WITH_A_TURN_UP = _Temper(alone=0, joining=0.4, good_suit=0, missing_trump=-0.3)
_CAUTION_IN_SACRIFICING = 0.2  # Tricks off the estimate for another pair's Duo,
_TRICKS_FOR_A_HIGHER_DUO = 0.4  # and on, for each level above the lowest.
_BETTER_DEFENCE = 0.7  # Off the log of a misère's odds.
_COST_OF_A_BLUFF = 0.3  # As a share of the stakes.
_CHANCE_THAT_A_SEAT_BIDS, _CHANCE_THAT_A_SEAT_JOINS = 0.4, 0.5
_CHANCE_OF_A_SECOND_TRY = 0.3  # The share of that chance that is left when a suit is repeated.
_CHANCE_OF_A_PROPOSAL = 0.7  # For a seat that waits.
_CHANCE_IN_PAROLE, _HOPE_IN_PAROLE = 0.2, 1.5  # That the proposer has these tricks more than usual.


class _BostonBidding(Bidding):
    def __init__(self, auction: Auction, seat: SeatIndex, legal: tuple[BostonCall, ...]) -> None:
        self._auction, self._seat, self._pair = auction, seat, auction.pair_of(seat)
        self._ladder = ladder = auction.rules._ladder
        self._rungs = rungs_of(ladder)
        self._temper = _WITH_A_TURN_UP if auction.turned else _WITH_A_FREE_SUIT
        self._calls: Sequence[BostonCall] = without_vain_jumps(ladder, legal)
        self._everyday = [
            call
            for call in self._calls
            if isinstance(call, Propose | wc.Join)
            or (isinstance(call, Bid) and not self._rungs[call.name].is_rare)
        ]
        self._usual = self._lowest(ladder.duos or ladder.bids)
        row, needed, _ = self._usual.stakes
        near = row[max(0, needed - 3) : needed + 3]
        self.at_stake = max(near) - min(near) or 1
        self._has_standing_bid = auction.standing is not None

    def value(self, call: BostonCall, hand: CardMask, *, is_wary: bool = True) -> float:
        if isinstance(call, Bid):
            return self._bid(call, hand, is_wary * _BETTER_DEFENCE)
        if isinstance(call, Propose):
            return self._proposal(call.suit, hand)
        if isinstance(call, wc.Join):
            return self._duo(call.suit, hand, self._temper.joining)
        # Waiting and parole bind the seat to nothing, so each is a pass with a chance of better.
        passing = self._passing(hand)
        if isinstance(call, Wait):
            suits = [s for s in free_suits(self._auction, self._seat) if self._auction.duos_in(s)]
            gains = [max(0, self.value(wc.Join(suit), hand) - passing) for suit in suits]
            return passing + _CHANCE_OF_A_PROPOSAL * math.fsum(gains) / (len(gains) or 1)
        if isinstance(call, Parole) and self._pair:
            hoped = self._duo(self._pair.suit, hand, _HOPE_IN_PAROLE)
            return passing + _CHANCE_IN_PAROLE * max(0, hoped - passing)
        return passing

    def _passing(self, hand: CardMask) -> float:
        standing, turned = self._auction.standing, self._auction.turned
        if standing is None:
            return self._chance_that_any_seat(_CHANCE_THAT_A_SEAT_BIDS) * self._usual.to_defend
        rung = self._rungs[standing.name]
        suit = turned if rung.terms.trump == "turned" else standing.suit
        if rung.terms.who != "pair" or rung.ducking or suit is None:
            return rung.to_defend
        shown = _TRICKS_FOR_A_HIGHER_DUO * (rung.stakes.needed - self._usual.stakes.needed)
        theirs = rung.weigh("defending", hand, suit, shown - _CAUTION_IN_SACRIFICING)
        return rung.stakes.to_a_defender(theirs)

    def _proposal(self, suit: wc.Suit, hand: CardMask) -> float:
        """Weigh the Duo, if a seat joins, and otherwise the better of going alone and passing."""
        auction, ladder, unjoined = self._auction, self._ladder, self._passing(hand)
        # A partner counts on a real suit, if there was a choice, and on a hand that does its share.
        quality = self._temper.good_suit * suit_quality(hand & suit._mask)
        duo = self._lowest(auction.duos_in(suit))
        joined = self._taking(duo, suit, hand, quality)
        if joined < duo.at_a_stretch:
            return min(joined, unjoined) - _COST_OF_A_BLUFF * self.at_stake
        if solos := ladder.left_alone & ladder.in_suit[suit] & auction.open_bids:
            alone = self._taking(self._lowest(solos), suit, hand, self._temper.alone)
            unjoined = max(unjoined, alone)
        chance = self._chance_that_any_seat(_CHANCE_THAT_A_SEAT_JOINS)
        if auction.bidders[self._seat].own_suit is suit:
            chance *= _CHANCE_OF_A_SECOND_TRY
        return unjoined + chance * (joined - unjoined)

    def _duo(self, suit: wc.Suit, hand: CardMask, extra: float) -> float:
        return self._taking(self._lowest(self._auction.duos_in(suit)), suit, hand, extra)

    def _bid(self, call: Bid, hand: CardMask, doubt: float) -> float:
        rung, standing = self._rungs[call.name], self._auction.standing
        if self._pair:
            is_joiner = self._pair.speaker is self._pair.joiner
            return self._taking(rung, self._pair.suit, hand, is_joiner * self._temper.joining)
        if rung.ducking and rung.terms.trump == "none":
            odds = ducking_odds(rung.ducking, hand, leads=self._leads(rung))
            value = rung.stakes.at_odds(logistic(odds - doubt), rung.terms.tricks[-1])
        else:
            value = self._taking(rung, call.suit, hand, self._temper.alone)
        if standing and standing._call == call:  # It is shared, so the others still play theirs.
            return value + len(standing.attackers) * rung.to_defend
        return value

    def _taking(self, rung: Rung, suit: wc.Suit | None, hand: CardMask, extra: float) -> float:
        if rung.ducking:  # With a partner or a trump, there are no weights to judge it by.
            return min(rung.stakes.row)
        trump: wc.Trump = suit or self._auction.turned or wc.NO_TRUMP
        if rung.terms.trump in ("named", "none"):
            trump = best_trump(hand, rung.role) if rung.terms.trump == "named" else wc.NO_TRUMP
        if rung.role == "pair":
            extra += self._temper.missing_trump * max(0, 3 - (hand & trump._mask).bit_count())
        value = rung.weigh(rung.role, hand, trump, extra)
        # The weights always leave some doubt, which a solid hand has not.
        if rung.is_rare and (trump._mask or self._leads(rung)):
            sure = min(sure_tricks(hand, trump._mask), rung.terms.tricks[-1])
            return max(value, rung.stakes.row[sure]) if sure in rung.terms.tricks else value
        return value

    def _lowest(self, bids: CallMask) -> Rung:
        return self._rungs[self._ladder.lowest(bids).name]

    def _leads(self, rung: Rung) -> bool:
        return rung.terms.attacker_leads or self._seat == self._auction.eldest

    def _chance_that_any_seat(self, each: float) -> float:
        """Work out the chance that one of the seats that are neither bound nor out does a thing."""
        taken = self._auction.bound | self._auction.passed | 1 << self._seat
        return 1 - (1 - each) ** (4 - taken.bit_count())

    def _rivals(self, call: BostonCall) -> Sequence[BostonCall]:
        return () if isinstance(call, Propose | wc.Join | Bid) else self._everyday

    def _reason(self, call: BostonCall) -> str:
        if not isinstance(call, Bid):
            return str(call).split()[0]
        if aim := self._rungs[call.name].ducking:
            return "picolo" if aim.tricks else "misere"
        return "raise" if self._pair else "alone"


_bidding = functools.lru_cache(maxsize=1 << 10)(_BostonBidding)  # A search meets the same turns.


def bidding_at(deal: BostonState | BostonView) -> Bidding:
    return _bidding(deal._auction(), deal._mover(), deal._legal_moves())


def name_trump(deal: BostonState | BostonView, hand: CardMask) -> Choice:
    """Name the best suit. A Trou's partner weighs it against the tricks that a change costs."""
    contract, trou, rungs = deal.contract, deal._trou_played(), rungs_of(deal.rules._ladder)
    assert contract
    kept = rungs[contract.name]
    if kept.ducking:  # As numbers, fewer and lower cards are less.
        holdings = {suit: (hand & suit._mask) >> SUIT_SIZE * suit._index for suit in SUITS}
        return Choice(wc.NameTrump(min(holdings, key=holdings.__getitem__)), "low_trump")
    if not trou:
        return Choice(wc.NameTrump(best_trump(hand, kept.role)), "trump")
    called = called_from(trou, hand).suit
    changed = rungs[with_trump_changed(contract, deal.rules).name]
    values = {
        s: (kept if s is called else changed).weigh("trou", hand, s) for s in (called, *SUITS)
    }
    suit = max(values, key=values.__getitem__)
    return Choice(wc.NameTrump(suit), "keep_trump" if suit is called else "change_trump")
