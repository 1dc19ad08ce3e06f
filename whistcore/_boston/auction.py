"""The auction: who speaks, what they may call, and what a call does."""

import functools
from typing import NamedTuple

from whistcore._boston.contracts import BostonContract
from whistcore._boston.ladder import JOINS, PASS, PROPOSALS, WAIT, CallMask
from whistcore._boston.rules import BostonRules
from whistcore._values.boston_calls import Bid, Parole, Propose, Wait
from whistcore._values.cards import SUITS, Suit
from whistcore._values.ints import CardMask, SeatIndex, SeatMask
from whistcore._values.moves import BostonCall, Join, Pass
from whistcore._values.seats import CLOCKWISE, LEFT, SEATS, Seat

_EVERYONE: SeatMask = 0b1111
_contract = functools.lru_cache(maxsize=4096)(BostonContract)  # Checking a new one is slow.


class Pair(NamedTuple):
    proposer: Seat
    joiner: Seat
    suit: Suit
    speaker: Seat  # The joiner, or after parole the proposer.


class Bidder(NamedTuple):
    """What one seat's calls have left behind."""

    call_count: int = 0
    proposal: Suit | None = None  # While it stands.
    own_suit: Suit | None = None  # That of its latest proposal, pair or bid when left alone.
    claimed: CardMask = 0  # The suits that it has proposed, or bid when left alone.
    too_late: CallMask = 0  # The first_call_only bids that it may no longer make.


class Auction(NamedTuple):
    """The calls so far, and what follows from them. Every seat may know all of it."""

    rules: BostonRules
    eldest: SeatIndex
    turned: Suit | None
    open_bids: CallMask  # Those that may follow the standing bid.
    standing: BostonContract | None = None
    calls: tuple[tuple[Seat, BostonCall], ...] = ()
    bidders: tuple[Bidder, ...] = (Bidder(),) * 4
    pairs: tuple[Pair, ...] = ()
    passed: SeatMask = 0
    waited: SeatMask = 0
    bound: SeatMask = 0  # The seats that have been an attacker of any bid.

    def pair_of(self, seat: SeatIndex) -> Pair | None:
        for pair in self.pairs:
            if SEATS[seat] in pair:
                return pair
        return None

    def duos_in(self, suit: Suit | None) -> CallMask:
        """Find the Duos that are possible in a suit: those that beat the standing bid."""
        ladder = self.rules._ladder
        return ladder.duos & ladder.in_suit[suit] & self.open_bids

    def has_hope(self, seat: SeatIndex) -> bool:
        """Tell whether some other seat is neither bound nor out, and so might yet be a partner."""
        return self.bound | self.passed | 1 << seat != _EVERYONE


def opening(rules: BostonRules, dealer: Seat, turned: Suit | None) -> Auction:
    return Auction(rules, LEFT[dealer._index], turned, rules._ladder.bids)


def next_speaker(auction: Auction, last: SeatIndex) -> SeatIndex | None:
    """Return who speaks after ``last``, or ``None`` if the auction has ended."""
    silent = auction.passed | (auction.standing._seats if auction.standing else 0)
    for proposer, joiner, _, speaker in auction.pairs:
        silent |= 1 << (joiner if speaker is proposer else proposer)._index
    eldest = auction.eldest
    has_waited_by_passing = auction.waited and auction.rules.waiting == "pass"
    if has_waited_by_passing and not (auction.pair_of(eldest) or _joins(auction, eldest)):
        silent |= auction.waited
    for seat in CLOCKWISE[LEFT[last]]:
        if not silent >> seat & 1:
            return seat
    return None


def legal_calls(auction: Auction, seat: SeatIndex, hand: CardMask) -> CallMask:
    if pair := auction.pair_of(seat):
        return PASS | auction.duos_in(pair.suit) | _parole(auction, pair)
    legal = PASS | _joins(auction, seat)
    if auction.waited >> seat & 1:
        return legal
    if auction.rules.waiting == "call" and not (auction.calls or auction.standing):
        legal |= WAIT
    return legal | _proposals(auction, seat, hand) | _bids_alone(auction, seat)


def _parole(auction: Auction, pair: Pair) -> CallMask:
    rules, duos = auction.rules, auction.duos_in(pair.suit)
    if rules.parole_from is None or pair.speaker is pair.proposer or not duos:
        return 0
    ladder = rules._ladder
    needed = ladder.terms[ladder.lowest(duos).name].tricks.start
    return ladder.parole if needed >= rules.parole_from else 0


def _joins(auction: Auction, seat: SeatIndex) -> CallMask:
    joins = 0
    if not auction.bound >> seat & 1:
        for other in CLOCKWISE[seat][1:]:
            if (suit := auction.bidders[other].proposal) and auction.duos_in(suit):
                joins |= JOINS & auction.rules._ladder.in_suit[suit]
    return joins


def _proposals(auction: Auction, seat: SeatIndex, hand: CardMask) -> CallMask:
    proposals = 0
    if auction.bidders[seat].call_count < 2 and auction.has_hope(seat):
        for suit in free_suits(auction, seat):
            if (auction.turned or hand & suit._mask) and auction.duos_in(suit):
                proposals |= PROPOSALS & auction.rules._ladder.in_suit[suit]
    return proposals


def _bids_alone(auction: Auction, seat: SeatIndex) -> CallMask:
    ladder, bidder = auction.rules._ladder, auction.bidders[seat]
    in_its_suits = ladder.in_suit[bidder.own_suit]
    if not auction.has_hope(seat):
        for suit in free_suits(auction, seat):
            in_its_suits |= ladder.in_suit[suit]
    return (ladder.left_alone & in_its_suits | ladder.alone - bidder.too_late) & auction.open_bids


def free_suits(auction: Auction, seat: SeatIndex) -> list[Suit]:
    """List the suits that no other seat has claimed. A bound seat has none."""
    if auction.bound >> seat & 1:
        return []
    bidders, (_, left, across, right) = auction.bidders, CLOCKWISE[seat]
    claimed = bidders[left].claimed | bidders[across].claimed | bidders[right].claimed
    suits = (auction.turned,) if auction.turned else SUITS
    return [suit for suit in suits if not suit._mask & claimed]


def after_call(
    auction: Auction, seat: SeatIndex, call: BostonCall
) -> tuple[Auction, SeatIndex | None]:
    """Make a legal call, and say who speaks next."""
    rules, eldest, turned, open_bids, standing, calls, _, pairs, passed, waited, bound = auction
    caller, pair, bidders = SEATS[seat], auction.pair_of(seat), list(auction.bidders)
    bidders[seat] = _bidder_after(auction, bidders[seat], call)
    if isinstance(call, (Wait, Pass)):
        waits_by_passing = (
            rules.waiting == "pass" and seat == eldest and bidders[seat].call_count == 1
        )
        if waits_by_passing or isinstance(call, Wait):
            waited = 1 << seat
        else:
            passed |= 1 << seat
            pairs = tuple([each for each in pairs if each is not pair])
    elif isinstance(call, (Join, Bid)):
        standing = contract_made_by(auction, seat, call)
        open_bids = rules._ladder.after(rules._ladder.bit[standing._call])
        bound |= standing._seats
        if isinstance(call, Join):
            proposer = standing.attackers[0]
            bidders[proposer._index] = bidders[proposer._index]._replace(proposal=None)
            pairs += (Pair(proposer, caller, call.suit, caller),)
        # An overbid pair that can bid no higher breaks up.
        duos, in_suit = rules._ladder.duos & open_bids, rules._ladder.in_suit
        pairs = tuple([each for each in pairs if caller in each or duos & in_suit[each.suit]])
    elif pair:  # Parole, since a pair proposes nothing.
        pairs = tuple([e._replace(speaker=e.proposer) if e is pair else e for e in pairs])
    calls += ((caller, call),)
    # The fields go by position, since _replace is slow and a search makes many calls.
    public = open_bids, standing, calls, tuple(bidders), pairs, passed, waited, bound
    auction = Auction(rules, eldest, turned, *public)
    if pair and isinstance(call, Parole):
        return auction, pair.proposer._index
    return auction, next_speaker(auction, seat)


def _bidder_after(auction: Auction, bidder: Bidder, call: BostonCall) -> Bidder:
    call_count, _, own_suit, claimed, too_late = bidder
    ladder, proposal = auction.rules._ladder, None
    if not call_count:
        too_late = ladder.first_call_only
    if isinstance(call, Propose):
        proposal = own_suit = call.suit
        claimed |= call.suit._mask
    elif isinstance(call, Join):
        own_suit = call.suit
    elif isinstance(call, Bid):
        terms, suit = ladder.terms[call.name], call.suit or auction.turned
        if suit and terms.who == "left-alone":
            own_suit, claimed = suit, claimed | suit._mask
        elif terms.first_call_only:  # More such bids may follow, in any suit until one is named.
            in_other_suits = ladder.first_call_only & ~ladder.in_suit[call.suit]
            too_late = in_other_suits if call.suit else bidder.too_late
    return Bidder(call_count + 1, proposal, own_suit, claimed, too_late)


def contract_made_by(auction: Auction, seat: SeatIndex, call: Join | Bid) -> BostonContract:
    """Work out the contract of a legal join or bid."""
    standing, attackers = auction.standing, (SEATS[seat],)
    if isinstance(call, Join):
        proposer = SEATS[[bidder.proposal for bidder in auction.bidders].index(call.suit)]
        duo = auction.rules._ladder.lowest(auction.duos_in(call.suit))
        return _contract(duo.name, (proposer, *attackers), duo.suit)
    if pair := auction.pair_of(seat):
        return _contract(call.name, (pair.proposer, pair.joiner), call.suit)
    if standing and standing._call == call:  # It is shared.
        return _contract(call.name, standing.attackers + attackers, None)
    return _contract(call.name, attackers, call.suit)


def with_standing(auction: Auction, contract: BostonContract) -> Auction:
    """Make a contract stand with no call, as a Trou or a given contract does."""
    ladder = auction.rules._ladder
    open_bids = ladder.after(ladder.bit[contract._call])
    return auction._replace(standing=contract, open_bids=open_bids, bound=contract._seats)
