"""The advice player's calls: the one that it expects to be worth most, by the points in force."""

import functools
import operator
from collections.abc import Callable
from typing import NamedTuple, cast

import whistcore as wc
from whistcore._contract.scoring import score_deal
from whistcore._values.cards import SUITS
from whistcore._values.ints import CardMask
from whistcore.bots._hands import STEEPNESS, best_trump, ducking_chance, expected_tricks, logistic
from whistcore.bots._reasons import Choice

_Kind = wc.ContractKind
# These did best in duplicate matches between advice players.
_CAUTION = 0.4  # Tricks off the estimate for a Solo or a raise: the others may hold more.
_CHANCE_OF_A_PARTNER = 0.5
_TRICKS_FOR_A_HIGHER_SOLO = 0.6  # What each level above 4 shows to a seat that joins.
_TROU_TRICKS = 6.8
_THEIR_SPARE_TRICKS = 0.4  # What another seat's bid is thought to have in hand.
_THEIR_DUCKING_CHANCE = 0.7
_CHANCE_THAT_OTHERS_OPEN = 0.5

_REASONS = {_Kind.PICOLO: "picolo", _Kind.TROU: "trou"}


def worth(score: wc.ContractScore, seat: wc.Seat) -> float:
    """The seat's points less the others' mean, since a match goes to the highest total."""
    return (4 * score.points[seat] - sum(score.points.values())) / 3


class _Stakes(NamedTuple):
    """A contract's worth to an attacker, by its tricks."""

    row: tuple[float, ...]
    needed: int

    def at_odds(self, chance: float) -> float:
        """For a misère or a Picolo, which usually fails by one trick."""
        return chance * self.row[self.needed] + (1 - chance) * self.row[self.needed + 1]

    def expecting(self, tricks: float, role: str) -> float:
        return _mean(self.row, round(tricks, 1), STEEPNESS[role])


@functools.lru_cache(maxsize=1 << 12)
def _mean(row: tuple[float, ...], tricks: float, steepness: float) -> float:
    return row[0] + sum(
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

    def __init__(self, view: wc.ContractView) -> None:
        self._view, self._rules = view, view.rules
        legal = wc.legal_moves(view)
        self._stakes = _stakes_under(view.rules)
        lowest = {_ladder(move): move for move in reversed(legal)}
        self._calls = [move for move in legal if self._may_beat(move, lowest[_ladder(move)])]
        self._suit_bids = [c for c in self._calls if not isinstance(c, wc.Special | wc.Pass)]
        self._solo_levels = {
            (seat, move.suit): move.level
            for seat, move in view.history
            if isinstance(move, wc.Solo)
        }

    def _may_beat(self, call: wc.Move, lowest: wc.Move) -> bool:
        """A jump only raises the target, unless the table pays more for it."""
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
        is_loss = values[call] < 0 and self._view.contract and call != wc.Pass()
        return Choice(call, "sacrifice" if is_loss else _reason(call))

    def values(self, hand: CardMask) -> dict[wc.Move, float]:
        return {call: self.value(call, hand) for call in self._calls}

    def regret(self, call: wc.Move, hand: CardMask) -> float:
        """How much better a pass or a suit bid looks, as a share of what a Duo puts at stake."""
        own, best = self.value(call, hand), self._defending
        if not isinstance(call, wc.Special):
            best = max([best, *[self.value(rival, hand) for rival in self._suit_bids]])
        row = self._stakes(_Kind.DUO, self._rules.min_solo + 1).row
        return max(0, best - own) / (max(row) - min(row) or 1)

    def value(self, call: wc.Move, hand: CardMask) -> float:
        match call:
            case wc.Solo(level, suit):
                alone = self._in_suit(level, suit, hand, "alone", -_CAUTION)
                joined = self._in_suit(level + 1, suit, hand, "joined", -_CAUTION)
                return alone + _CHANCE_OF_A_PARTNER * (joined - alone)
            case wc.Join(suit):
                solos = [o for o in self._view.offers if o.kind is _Kind.SOLO and o.suit is suit]
                level = solos[-1].level or 0
                return self._in_suit(level + 1, suit, hand, "joining", _shown_by_solo(level))
            case wc.Duo(level, suit):
                return self._raise(level, suit, hand)
            case wc.Special(kind):
                return self._special(kind, hand)
        return self._defending

    def _in_suit(self, level: int, suit: wc.Suit, hand: CardMask, role: str, extra: float) -> float:
        stakes = self._stakes(_Kind.SOLO if role == "alone" else _Kind.DUO, level)
        return stakes.expecting(expected_tricks(role, hand, suit._mask) + extra, role)

    def _raise(self, level: int, suit: wc.Suit, hand: CardMask) -> float:
        seat = self._view.seat
        soloist = next(o for o in self._view.offers if seat in o.attackers).attackers[0]
        if soloist is seat:
            return self._in_suit(level, suit, hand, "joined", -2 * _CAUTION)
        shown = _shown_by_solo(self._solo_levels[soloist, suit])
        return self._in_suit(level, suit, hand, "joining", shown - _CAUTION)

    def _special(self, kind: wc.ContractKind, hand: CardMask) -> float:
        stakes, terms = self._stakes(kind, None), self._rules._terms(kind)
        if terms.is_ducking:
            leads = terms.lead == "attacker" or self._view.seat is self._view.dealer.left
            return stakes.at_odds(ducking_chance(kind, hand, leads=leads))
        if kind is _Kind.TROU:
            return stakes.expecting(_TROU_TRICKS, "joining")
        tricks = expected_tricks("leading", hand, best_trump(hand)._mask)
        return stakes.expecting(tricks, "leading")

    @functools.cached_property
    def _defending(self) -> float:
        """What a pass is worth: the contract is left to others."""
        standing = self._view.contract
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


def _ladder(call: wc.Move) -> object:
    return (type(call), call.suit) if isinstance(call, wc.Solo | wc.Duo) else call


def _shown_by_solo(level: int) -> float:
    return _TRICKS_FOR_A_HIGHER_SOLO * (level - 4)


def _reason(call: wc.Move) -> str:
    if isinstance(call, wc.Special):
        return _REASONS.get(call.kind) or ("chelem" if "chelem" in call.kind.value else "misere")
    return {wc.Pass: "pass", wc.Solo: "solo", wc.Join: "join"}.get(type(call), "raise")
