"""The auction: who speaks, what they may call, and what a call does."""

import functools
from typing import NamedTuple

from whistcore._contract.contracts import Contract
from whistcore._contract.rules import ContractRules
from whistcore._values.cards import Suit
from whistcore._values.ints import CardMask, HandMasks, MoveMask, MoveNumber, SeatIndex, SeatMask
from whistcore._values.masks import ACES, mask_of, mask_of_type
from whistcore._values.moves import (
    HIGHEST_SOLO,
    MOVES,
    ContractCall,
    ContractKind,
    ContractMove,
    Duo,
    Join,
    Pass,
    Solo,
    Special,
    rung,
)
from whistcore._values.refusals import Broken, RefusalCode
from whistcore._values.seats import CLOCKWISE, LEFT, SEATS, Seat

ACES_FOR_TROU = 3

_SOLO, _DUO, _TROU = ContractKind.SOLO, ContractKind.DUO, ContractKind.TROU
_TROU_CALL = Special(_TROU)._bit
_SPECIALS = mask_of_type(Special)
_PASS = Pass()._bit
_LADDER = [move for move in MOVES if isinstance(move, Solo | Duo)]


class Auction(NamedTuple):
    """The calls so far, and what follows from them. Every seat may know all of it."""

    rules: ContractRules
    packed_calls: bytes = b""  # A seat's index and then a move's number, for each call.
    standing: Contract | None = None
    offers: tuple[Contract, ...] = ()
    passed_once: SeatMask = 0
    passed_twice: SeatMask = 0
    trou: Contract | None = None  # Kept when overbid, since it has shown where the aces are.

    def calls(self) -> tuple[tuple[Seat, ContractMove], ...]:
        pairs = zip(self.packed_calls[::2], self.packed_calls[1::2], strict=True)
        return tuple([(SEATS[seat], MOVES[number]) for seat, number in pairs])

    def side_of(self, seat: SeatIndex) -> SeatMask:
        if self.standing is None:
            return 1 << seat
        attackers = self.standing._seats
        return attackers if attackers >> seat & 1 else 0b1111 - attackers

    def passes(self, seat: SeatIndex) -> int:
        return (self.passed_once >> seat & 1) + (self.passed_twice >> seat & 1)


def next_speaker(auction: Auction, last: SeatIndex) -> SeatIndex | None:
    """Return who speaks after ``last``, or ``None`` if the auction has ended."""
    silent, standing = auction.passed_twice, auction.standing
    if standing:
        if (order := auction.rules.special_order) and standing.kind is order[-1]:
            return None
        silent |= standing._seats
    for seat in CLOCKWISE[LEFT[last]]:
        if not silent >> seat & 1:
            return seat
    return None


def legal_calls(auction: Auction, seat: SeatIndex, hand: CardMask) -> MoveMask:
    """Find the calls that this seat has the right to make, and that beat the standing bid."""
    rules, packed_calls, standing, offers, _, _, _ = auction
    higher = _bids_above(standing and standing._call._number, rules.special_order)
    legal = _PASS | _OPEN_BIDS[rules.min_solo] & higher
    if has_trou(hand) and seat not in packed_calls[::2] and _TROU_CALL & higher:
        if rules.trou_compulsory:
            return _TROU_CALL
        legal |= _TROU_CALL
    for offer in offers:
        is_own = offer._seats >> seat & 1
        if offer.kind is _DUO:
            if is_own:
                legal |= _RAISES[offer.suit] & higher
        elif not is_own and _joined(offer._call._number)._bit & higher:
            legal |= _JOINS[offer.suit]
    return _shared(legal)


def broken_rule(auction: Auction, seat: SeatIndex, hand: CardMask, call: ContractMove) -> Broken:
    """Say why a call is not among the legal ones, with the detail that its message needs."""
    if isinstance(call, Special) and call.kind not in auction.rules.special_order:
        return Broken(RefusalCode.CONTRACT_NOT_PLAYED)
    if legal_calls(auction, seat, hand) == _TROU_CALL:
        return Broken(RefusalCode.TROU_IS_COMPULSORY)
    # Would it do with no standing bid? Only a Trou needs the hand, which might compel one.
    needed_hand = hand if call._bit == _TROU_CALL else 0
    if call._bit & legal_calls(auction._replace(standing=None), seat, needed_hand):
        return Broken(RefusalCode.BID_TOO_LOW, auction.standing)
    if isinstance(call, Solo):
        return Broken(RefusalCode.SOLO_BELOW_MINIMUM, auction.rules.min_solo)
    if isinstance(call, Join):
        return Broken(RefusalCode.NO_SOLO_TO_JOIN, call.suit)
    if isinstance(call, Duo):
        return Broken(RefusalCode.NO_DUO_TO_RAISE, call.suit)
    if has_trou(hand):
        return Broken(RefusalCode.TROU_NOT_FIRST_CALL)
    return Broken(RefusalCode.TROU_NEEDS_THREE_ACES)


def after_call(auction: Auction, seat: SeatIndex, call: ContractCall, hands: HandMasks) -> Auction:
    """Make a legal call. The hands only tell who is a Trou's boucheur."""
    rules, packed_calls, standing, offers, passed_once, passed_twice, trou = auction
    packed_calls += bytes((seat, call._number))
    if isinstance(call, Pass):
        if passed_once >> seat & 1:
            passed_twice |= 1 << seat
            offers = _without(offers, 1 << seat)
        passed_once |= 1 << seat
    else:
        if call._bit == _TROU_CALL:
            aces = [(hand & ACES).bit_count() for hand in hands]
            standing = trou = _contract(_TROU, (SEATS[seat], SEATS[aces.index(1)]))
        else:
            standing = contract_made_by(auction, SEATS[seat], call)
        offers = _without(offers, standing._seats)
        if standing.level:
            offers += (standing,)
    fields = rules, packed_calls, standing, offers, passed_once, passed_twice, trou
    return tuple.__new__(Auction, fields)  # Twice as quick as the constructor.


def contract_made_by(auction: Auction, seat: Seat, call: Solo | Join | Duo | Special) -> Contract:
    """Work out the contract of a legal call, other than a Trou."""
    if isinstance(call, Solo):
        return _contract(_SOLO, (seat,), call.level, call.suit)
    if isinstance(call, Special):
        return _contract(call.kind, (seat,))
    offers = [offer for offer in auction.offers if offer.suit is call.suit]
    if isinstance(call, Duo):
        (own,) = (offer for offer in offers if seat in offer.attackers)
        return _contract(_DUO, own.attackers, call.level, call.suit)
    # Each offer beat those before it, so only the latest Solo is high enough to join.
    solo = [offer for offer in offers if offer.kind is _SOLO][-1]
    duo = _joined(solo._call._number)
    return _contract(_DUO, (*solo.attackers, seat), duo.level, duo.suit)


def has_trou(hand: CardMask) -> bool:
    return (hand & ACES).bit_count() == ACES_FOR_TROU


def _without(offers: tuple[Contract, ...], seats: SeatMask) -> tuple[Contract, ...]:
    """Withdraw the offers in which any of these seats attacks."""
    for withdrawn in offers:
        if withdrawn._seats & seats:
            return tuple([offer for offer in offers if not offer._seats & seats])
    return offers


# The rest are look-up tables over a few thousand keys, most of them filled on first use.

_contract = functools.cache(Contract)
_shared = functools.cache(int)  # States with the same legal calls keep one copy of them.
_OPEN_BIDS = [  # By the lowest Solo.
    mask_of(call for call in _LADDER if isinstance(call, Solo) and call.level >= lowest)
    | (_SPECIALS - _TROU_CALL)
    for lowest in range(HIGHEST_SOLO)
]
_JOINS: dict[Suit | None, MoveMask] = {suit: Join(suit)._bit for suit in Suit}
_RAISES: dict[Suit | None, MoveMask] = {
    suit: mask_of(call for call in _LADDER if isinstance(call, Duo) and call.suit is suit)
    for suit in Suit
}


@functools.cache
def _joined(solo_number: MoveNumber) -> Duo:
    (solo,) = (call for call in _LADDER if call._number == solo_number)
    return Duo(solo.level + 1, solo.suit)


@functools.lru_cache(maxsize=4096)
def _bids_above(standing_number: MoveNumber | None, order: tuple[ContractKind, ...]) -> MoveMask:
    """Find the bids that beat the standing one, among the contracts that are played."""
    standing = None if standing_number is None else MOVES[standing_number]
    if isinstance(standing, Special):
        return mask_of(map(Special, order[order.index(standing.kind) + 1 :]))
    height = rung(standing.level, standing.suit) if isinstance(standing, Solo | Duo) else -1
    ladder = (call for call in _LADDER if rung(call.level, call.suit) > height)
    return mask_of(ladder) | mask_of(map(Special, order))
