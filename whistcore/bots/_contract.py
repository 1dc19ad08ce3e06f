"""The advice player's calls in contract whist."""

import functools
from collections.abc import Callable, Sequence

import whistcore as wc
from whistcore._contract.auction import Auction
from whistcore._contract.scoring import score_deal
from whistcore._contract.terms import standard_terms
from whistcore._values.cards import SUITS
from whistcore._values.ints import CardMask, MoveMask
from whistcore._values.masks import moves_in
from whistcore._values.seats import SEATS
from whistcore.bots._bidding import Bidding, Stakes, worth
from whistcore.bots._hands import (
    Ducking,
    best_trump,
    ducking_odds,
    expected_tricks,
    logistic,
)
from whistcore.bots._reasons import Choice
from whistcore.bots._weights import STEEPNESS

_Kind = wc.ContractKind
_STEEPNESS = STEEPNESS[wc.ContractRules._pack.hand_size]
# These did best in duplicate matches.
_CAUTION = 0.6  # Tricks off the estimate for a Solo or a raise: the others may hold more.
_CAUTION_IN_RAISING_A_SOLO = 0.8  # A seat may join it with little.
_CHANCE_OF_A_PARTNER = 0.8
_TRICKS_FOR_A_HIGHER_SOLO = 0.6  # What each level above 4 shows to a seat that joins.
_TROU_TRICKS = 7.2
_THEIR_SPARE_TRICKS = 1.0  # What another seat's bid is thought to have in hand.
_THEIR_DUCKING_CHANCE = 0.9
_CHANCE_THAT_OTHERS_OPEN = 0.5
_BETTER_DEFENCE = 0.55  # Off the log of a misère's odds.


@functools.lru_cache(maxsize=16)
def _stakes_under(rules: wc.ContractRules) -> Callable[[wc.ContractKind, int | None], Stakes]:
    return functools.cache(functools.partial(_stakes, rules))


def _stakes(rules: wc.ContractRules, kind: wc.ContractKind, level: int | None) -> Stakes:
    terms = rules._terms(kind, level)
    seats = list(wc.Seat)[: terms.attackers]
    contract = wc.Contract(kind, seats, level, SUITS[0] if level else None)
    scores = [score_deal(rules, contract, won) for won in range(rules._trick_count(kind) + 1)]
    row = tuple([worth(score.points, seats[0]) for score in scores])
    return Stakes(row, terms.target, terms.attackers)


class _ContractBidding(Bidding):
    def __init__(self, auction: Auction, seat: wc.Seat, dealer: wc.Seat, calls: MoveMask) -> None:
        self._auction, self._rules, self._seat = auction, auction.rules, seat
        self._is_eldest, legal = seat is dealer.left, moves_in(calls)
        self._stakes = _stakes_under(auction.rules)
        duo = self._stakes(_Kind.DUO, auction.rules.min_solo + 1).row
        self.at_stake = max(duo) - min(duo) or 1
        lowest = {_ladder(move): move for move in reversed(legal)}
        self._calls = [move for move in legal if self._may_beat(move, lowest[_ladder(move)])]
        self._suit_bids = [c for c in self._calls if not isinstance(c, wc.Special | wc.Pass)]
        self._solo_levels = {
            (seat, move.suit): move.level
            for seat, move in auction.calls()
            if isinstance(move, wc.Solo)
        }
        self._has_standing_bid = auction.standing is not None
        if standing := auction.standing:
            self._defending = self._against(standing.kind, standing.level)
        else:
            lowest_duo = self._against(_Kind.DUO, self._rules.min_solo + 1)
            self._defending = _CHANCE_THAT_OTHERS_OPEN * lowest_duo

    def _may_beat(self, call: wc.Move, lowest: wc.Move) -> bool:
        """Tell whether a jump may pay more than the lowest call of its kind and suit."""
        if call is lowest or not isinstance(call, wc.Solo | wc.Duo):
            return True
        assert isinstance(lowest, wc.Solo | wc.Duo)
        level, base = call.level, lowest.level
        steps = [(_Kind.SOLO, 0), (_Kind.DUO, 1)] if isinstance(call, wc.Solo) else [(_Kind.DUO, 0)]
        return any(
            self._stakes(kind, level + up).ever_pays_more_than(self._stakes(kind, base + up))
            for kind, up in steps
        )

    def value(self, call: wc.Move, hand: CardMask, *, is_wary: bool = True) -> float:
        match call:
            case wc.Solo(level, suit):
                alone = self._in_suit(level, suit, hand, "alone", -_CAUTION)
                joined = self._in_suit(level + 1, suit, hand, "joined", -_CAUTION)
                return alone + _CHANCE_OF_A_PARTNER * (joined - alone)
            case wc.Join(suit):
                solos = [o for o in self._auction.offers if o.kind is _Kind.SOLO and o.suit is suit]
                level = solos[-1].level or 0
                return self._in_suit(level + 1, suit, hand, "joining", _shown_by_solo(level))
            case wc.Duo(level, suit):
                return self._raise(level, suit, hand)
            case wc.Special(kind):
                return self._special(kind, hand, is_wary * _BETTER_DEFENCE)
        return self._defending

    def _in_suit(self, level: int, suit: wc.Suit, hand: CardMask, role: str, extra: float) -> float:
        stakes = self._stakes(_Kind.SOLO if role == "alone" else _Kind.DUO, level)
        return stakes.expecting(
            expected_tricks(role, hand, suit._mask) + extra, _STEEPNESS[role], hand
        )

    def _raise(self, level: int, suit: wc.Suit, hand: CardMask) -> float:
        seat = self._seat
        soloist = next(o for o in self._auction.offers if seat in o.attackers).attackers[0]
        if soloist is seat:
            return self._in_suit(level, suit, hand, "joined", -_CAUTION_IN_RAISING_A_SOLO)
        shown = _shown_by_solo(self._solo_levels[soloist, suit])
        return self._in_suit(level, suit, hand, "joining", shown - _CAUTION)

    def _special(self, kind: wc.ContractKind, hand: CardMask, doubt: float) -> float:
        stakes, terms = self._stakes(kind, None), self._rules._terms(kind)
        if terms.is_ducking:
            leads = terms.lead == "attacker" or self._is_eldest
            odds = ducking_odds(Ducking(terms.target, terms.discards), hand, leads=leads)
            return stakes.at_odds(logistic(odds - doubt), terms.target)
        if terms.attackers > 1:
            return stakes.expecting(_TROU_TRICKS, _STEEPNESS["joining"])
        tricks = expected_tricks("leading", hand, best_trump(hand, "joined")._mask)
        return stakes.expecting(tricks, _STEEPNESS["leading"], hand)

    def _against(self, kind: wc.ContractKind, level: int | None) -> float:
        stakes = self._stakes(kind, level)
        if self._rules._terms(kind, level).is_ducking:
            theirs = stakes.at_odds(_THEIR_DUCKING_CHANCE, stakes.needed)
        else:
            theirs = stakes.expecting(stakes.needed + _THEIR_SPARE_TRICKS, _STEEPNESS["joining"])
        return stakes.to_a_defender(theirs)

    def _rivals(self, call: wc.Move) -> Sequence[wc.Move]:
        return [] if isinstance(call, wc.Special) else self._suit_bids

    def _reason(self, call: wc.Move) -> str:
        if isinstance(call, wc.Special):
            terms = standard_terms(call.kind)
            if terms.is_ducking:
                return "picolo" if terms.target else "misere"
            return "trou" if terms.attackers > 1 else "chelem"
        return {wc.Pass: "pass", wc.Solo: "solo", wc.Join: "join"}.get(type(call), "raise")


_bidding = functools.lru_cache(maxsize=1 << 10)(_ContractBidding)  # A search meets the same turns.


def bidding_at(deal: wc.ContractState | wc.ContractView) -> Bidding:
    return _bidding(deal._auction(), SEATS[deal._mover()], deal.dealer, deal._legal_mask())


def name_trump(_: object, hand: CardMask) -> Choice:
    return Choice(wc.NameTrump(best_trump(hand, "joined")), "trump")


def _ladder(call: wc.Move) -> object:
    return (type(call), call.suit) if isinstance(call, wc.Solo | wc.Duo) else call


def _shown_by_solo(level: int) -> float:
    return _TRICKS_FOR_A_HIGHER_SOLO * (level - 4)
