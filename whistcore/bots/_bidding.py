"""The advice player's calls: the one that it expects to be worth most, by the points in force."""

import functools
import math
import operator
from collections.abc import Callable
from typing import NamedTuple, cast

import whistcore as wc
from whistcore._contract.auction import Auction
from whistcore._contract.scoring import score_deal
from whistcore._contract.terms import standard_terms
from whistcore._values.cards import SUITS
from whistcore._values.ints import CardMask, MoveMask
from whistcore._values.masks import calls_in
from whistcore._values.seats import SEATS
from whistcore.bots._hands import STEEPNESS, best_trump, ducking_odds, expected_tricks, logistic
from whistcore.bots._reasons import Choice

_Kind = wc.ContractKind
# These did best in duplicate matches.
_CAUTION = 0.6  # Tricks off the estimate for a Solo or a raise: the others may hold more.
_CAUTION_IN_RAISING_A_SOLO = 0.8  # A seat may join it with little.
_CHANCE_OF_A_PARTNER = 0.8
_TRICKS_FOR_A_HIGHER_SOLO = 0.6  # What each level above 4 shows to a seat that joins.
_TROU_TRICKS = 7.2
_THEIR_SPARE_TRICKS = 1.0  # What another seat's bid is thought to have in hand.
_THEIR_DUCKING_CHANCE = 0.9
_CHANCE_THAT_OTHERS_OPEN = 0.5
_BETTER_DEFENCE = 0.7  # Off the log of a misère's odds: people defend better than advice does.


def worth(score: wc.ContractScore, seat: wc.Seat) -> float:
    """Return a seat's points less the others' mean, since a match goes to the highest total."""
    return (4 * score.points[seat] - sum(score.points.values())) / 3


class _Stakes(NamedTuple):
    """A contract's worth to an attacker, by its tricks."""

    row: tuple[float, ...]
    needed: int

    def at_odds(self, chance: float) -> float:
        """Weigh a misère or a Picolo by its chance. A failure is taken to be by one trick."""
        return chance * self.row[self.needed] + (1 - chance) * self.row[self.needed + 1]

    def expecting(self, tricks: float, role: str) -> float:
        return _mean(self.row, round(tricks, 1), STEEPNESS[role])


@functools.lru_cache(maxsize=1 << 12)
def _mean(row: tuple[float, ...], tricks: float, steepness: float) -> float:
    return row[0] + math.fsum(
        (row[won] - row[won - 1]) * logistic(steepness * (tricks - won + 0.5))
        for won in range(1, len(row))
    )


@functools.lru_cache(maxsize=16)
def _stakes_under(rules: wc.ContractRules) -> Callable[[wc.ContractKind, int | None], _Stakes]:
    return functools.cache(functools.partial(_stakes, rules))


def _stakes(rules: wc.ContractRules, kind: wc.ContractKind, level: int | None) -> _Stakes:
    terms = rules._terms(kind, level)
    seats = list(wc.Seat)[: terms.attackers]
    contract = wc.Contract(kind, seats, level, SUITS[0] if level else None)
    scores = [score_deal(rules, contract, won) for won in range(rules._trick_count(kind) + 1)]
    return _Stakes(tuple([worth(score, seats[0]) for score in scores]), terms.target)


class Bidding:
    """One turn of the auction. It can judge any hand, so it also says what a call shows."""

    def __init__(self, auction: Auction, seat: wc.Seat, dealer: wc.Seat, calls: MoveMask) -> None:
        self._auction, self._rules, self._seat = auction, auction.rules, seat
        self._is_eldest, legal = seat is dealer.left, calls_in(calls)
        self._stakes = _stakes_under(auction.rules)
        duo = self._stakes(_Kind.DUO, auction.rules.min_solo + 1).row
        self.at_stake = max(duo) - min(duo) or 1  # In the lowest Duo: a scale for any points.
        lowest = {_ladder(move): move for move in reversed(legal)}
        self._calls = [move for move in legal if self._may_beat(move, lowest[_ladder(move)])]
        self._suit_bids = [c for c in self._calls if not isinstance(c, wc.Special | wc.Pass)]
        self._solo_levels = {
            (seat, move.suit): move.level
            for seat, move in auction.history()
            if isinstance(move, wc.Solo)
        }

    def _may_beat(self, call: wc.Move, lowest: wc.Move) -> bool:
        """Tell whether a jump may pay more than the lowest call of its kind and suit."""
        if call is lowest or not isinstance(call, wc.Solo | wc.Duo):
            return True
        level, base = call.level, cast("wc.Solo | wc.Duo", lowest).level
        steps = [(_Kind.SOLO, 0), (_Kind.DUO, 1)] if isinstance(call, wc.Solo) else [(_Kind.DUO, 0)]
        return any(
            any(
                map(
                    operator.gt,
                    self._stakes(kind, level + up).row,
                    self._stakes(kind, base + up).row,
                )
            )
            for kind, up in steps
        )

    def choice(self, hand: CardMask) -> Choice:
        values = self.values(hand)
        call = max(values, key=values.__getitem__)
        is_loss = values[call] < 0 and self._auction.standing and call != wc.Pass()
        return Choice(call, "sacrifice" if is_loss else _reason(call))

    def values(self, hand: CardMask, doubt: float = _BETTER_DEFENCE) -> dict[wc.Move, float]:
        return {call: self.value(call, hand, doubt) for call in self._calls}

    def regret(self, call: wc.Move, hand: CardMask) -> float:
        """Measure how far ``call`` is behind a pass or a suit bid, as a share of ``at_stake``."""
        own, best = self.value(call, hand), self._defending
        if not isinstance(call, wc.Special):
            best = max([best, *[self.value(rival, hand) for rival in self._suit_bids]])
        return max(0, best - own) / self.at_stake

    def value(self, call: wc.Move, hand: CardMask, doubt: float = _BETTER_DEFENCE) -> float:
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
                return self._special(kind, hand, doubt)
        return self._defending

    def _in_suit(self, level: int, suit: wc.Suit, hand: CardMask, role: str, extra: float) -> float:
        stakes = self._stakes(_Kind.SOLO if role == "alone" else _Kind.DUO, level)
        return stakes.expecting(expected_tricks(role, hand, suit._mask) + extra, role)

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
            return stakes.at_odds(logistic(ducking_odds(terms, hand, leads=leads) - doubt))
        if terms.attackers > 1:
            return stakes.expecting(_TROU_TRICKS, "joining")
        tricks = expected_tricks("leading", hand, best_trump(hand)._mask)
        return stakes.expecting(tricks, "leading")

    @functools.cached_property
    def _defending(self) -> float:
        """What a pass is worth: the contract is left to others."""
        standing = self._auction.standing
        if standing is None:
            return _CHANCE_THAT_OTHERS_OPEN * self._against(_Kind.DUO, self._rules.min_solo + 1)
        return self._against(standing.kind, standing.level)

    def _against(self, kind: wc.ContractKind, level: int | None) -> float:
        stakes, terms = self._stakes(kind, level), self._rules._terms(kind, level)
        if terms.is_ducking:
            theirs = stakes.at_odds(_THEIR_DUCKING_CHANCE)
        else:
            theirs = stakes.expecting(stakes.needed + _THEIR_SPARE_TRICKS, "joining")
        return -theirs * terms.attackers / (4 - terms.attackers)


_bidding = functools.lru_cache(maxsize=1 << 10)(Bidding)  # A search meets the same few turns.


def bidding_at(deal: wc.ContractState | wc.ContractView) -> Bidding:
    return _bidding(deal._facts, SEATS[deal._turn], deal.dealer, deal._legal)


def _ladder(call: wc.Move) -> object:
    return (type(call), call.suit) if isinstance(call, wc.Solo | wc.Duo) else call


def _shown_by_solo(level: int) -> float:
    return _TRICKS_FOR_A_HIGHER_SOLO * (level - 4)


def _reason(call: wc.Move) -> str:
    if isinstance(call, wc.Special):
        terms = standard_terms(call.kind)
        if terms.is_ducking:
            return "picolo" if terms.target else "misere"
        return "trou" if terms.attackers > 1 else "chelem"
    return {wc.Pass: "pass", wc.Solo: "solo", wc.Join: "join"}.get(type(call), "raise")
