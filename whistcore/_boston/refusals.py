"""Why a call or a trump is not among the legal moves."""

from whistcore._boston.auction import Auction, free_suits, legal_calls
from whistcore._values.boston_calls import Bid, Parole, Propose, Wait
from whistcore._values.cards import Suit
from whistcore._values.ints import SeatIndex
from whistcore._values.moves import Join, Move, NameTrump
from whistcore._values.refusals import OF_ANOTHER_GAME, Broken
from whistcore._values.refusals import RefusalCode as Code


def broken_rule(auction: Auction, seat: SeatIndex, move: Move) -> Broken:
    if isinstance(move, NameTrump):
        return Broken(Code.NO_TRUMP_NOT_ALLOWED)
    if isinstance(move, Wait):
        return Broken(Code.CANNOT_WAIT, wording="" if auction.rules.waiting == "call" else "never")
    if isinstance(move, Parole):
        least = auction.rules.parole_from
        return Broken(Code.CANNOT_PAROLE, least, "never" if least is None else "")
    if isinstance(move, Bid):
        return _why_no_bid(auction, seat, move)
    if not isinstance(move, Propose | Join):  # A pass is always legal.
        return OF_ANOTHER_GAME
    if auction.bound >> seat & 1:
        return Broken(Code.ALREADY_BOUND)
    if isinstance(move, Propose):
        return _why_no_proposal(auction, seat, move.suit)
    others = auction.bidders[:seat] + auction.bidders[seat + 1 :]
    if all(bidder.proposal is not move.suit for bidder in others):
        return Broken(Code.NO_PROPOSAL_TO_JOIN, move.suit)
    return Broken(Code.BID_TOO_LOW, auction.standing, "duo")


def _why_no_proposal(auction: Auction, seat: SeatIndex, suit: Suit) -> Broken:
    if not auction.rules._ladder.duos:
        return Broken(Code.CONTRACT_NOT_PLAYED, wording="duo")
    if auction.waited >> seat & 1:
        return Broken(Code.HAS_WAITED)
    if auction.bidders[seat].call_count >= 2:
        return Broken(Code.TOO_LATE_TO_PROPOSE)
    if auction.turned not in (None, suit):
        return Broken(Code.SUIT_NOT_FREE, auction.turned, "turned")
    if suit not in free_suits(auction, seat):
        return Broken(Code.SUIT_NOT_FREE, suit)
    if not auction.duos_in(suit):
        return Broken(Code.BID_TOO_LOW, auction.standing, "duo")
    if not auction.has_hope(seat):
        return Broken(Code.NO_PARTNER_LEFT)
    return Broken(Code.SUIT_NOT_HELD, suit)


def _why_no_bid(auction: Auction, seat: SeatIndex, bid: Bid) -> Broken:
    ladder = auction.rules._ladder
    terms, pair = ladder.terms.get(bid.name), auction.pair_of(seat)
    if terms is None:
        return Broken(Code.CONTRACT_NOT_PLAYED)
    if terms.who == "trou":
        return Broken(Code.CONTRACT_NOT_PLAYED, wording="trou")
    if bid not in ladder.bit:
        return Broken(Code.CONTRACT_NOT_PLAYED, wording="no_suit" if bid.suit else "suit")
    if ladder.bit[bid] & legal_calls(auction._replace(open_bids=ladder.bids), seat, 0):
        return Broken(Code.BID_TOO_LOW, auction.standing)
    if pair:
        return Broken(Code.IN_A_PAIR, pair.suit)
    if terms.who == "pair":
        return Broken(Code.NO_DUO_TO_RAISE, wording="no_pair")
    if auction.waited >> seat & 1:
        return Broken(Code.HAS_WAITED)
    return Broken(Code.NOT_FIRST_CALL if terms.first_call_only else Code.NOT_LEFT_ALONE)
