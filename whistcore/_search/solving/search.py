"""The search. One question covers every contract: can the attackers force a total in this set?

The set is a goal, which shifts down when they win a trick. They need one card that works, and the
defenders need one that does not. Each answer comes with its winning ranks: the cards that won a
trick by being higher than another. The cards below those could lie in any order.
"""

from collections.abc import Sequence

from whistcore._search.solving.layouts import Cards, Goal, Layouts, Proof, Trick
from whistcore._search.solving.limits import OutOfPositionsError, let_python_run
from whistcore._search.solving.table import Table
from whistcore._search.solving.tactics import Order, Shortcut
from whistcore._values.ints import HandMasks, MoveNumber, SeatIndex, SuitIndex


class Budget:
    """How many more positions may be visited."""

    def __init__(self) -> None:
        self.left = 0

    def spend(self) -> None:
        if not self.left & 1023:
            let_python_run()
            if not self.left:
                raise OutOfPositionsError
        self.left -= 1


class Search:
    """The search of one deal, of up to ``tricks`` cards each. It keeps what it learns."""

    def __init__(
        self, trump: SuitIndex | None, tricks: int, order: Order, shortcut: Shortcut, budget: Budget
    ) -> None:
        self.attackers = order.attackers
        self._has_trump = trump is not None
        self._first_suit = 0 if trump is None else trump + 1  # So that the trumps come last.
        self._order, self._shortcut, self._budget = order, shortcut, budget
        slots = (2 << tricks) + 9  # A multiple of neither 2 nor 7, which would bunch the keys.
        self._layouts = Layouts(slots)
        self._table = Table(slots, order.always_matter > 0)
        self._tricks = [Trick(left, self._layouts.nothing) for left in range(tricks + 1)]

    def can_force(
        self, hands: HandMasks, leader: SeatIndex, played: Sequence[MoveNumber], goal: Goal
    ) -> bool:
        """Answer from a trick to which up to three cards are played. They are in ``hands`` too."""
        trick = self._start(hands, goal)
        if not 0 < trick.goal < (2 << trick.left) - 1:
            return trick.goal > 0
        if not played:
            return self.between_tricks(trick, leader) & 1 > 0
        seat, winner, best, gone = leader, leader, 0, 0
        for number in played:
            card = self._card(trick, hands, number)
            if not best:
                trick.led = trick.suit_of(card)
            if card > best and card & (trick.led.cards | trick.trumps.cards):
                best, winner = card, seat
            seat, gone = seat + 1 & 3, gone | card
        return self._turn(trick, seat, 3 - len(played), best, winner, gone) & 1 > 0

    def can_force_with_discards(self, hands: HandMasks, leader: SeatIndex, goal: Goal) -> bool:
        """Answer from before each seat puts a card face down.

        That is like a trick in a suit that nobody has, which the leader is sure to win.
        """
        trick = self._start(hands, goal << (self.attackers >> leader & 1))
        trick.led = self._layouts.nothing
        unbeatable = 1 << 53
        return self._turn(trick, leader, 3, unbeatable, leader, 0) & 1 > 0

    def _start(self, hands: HandMasks, goal: Goal) -> Trick:
        north, east, south, west = hands
        trick = self._tricks[north.bit_count()]
        trick.goal = goal & (2 << trick.left) - 1
        for suit in range(4):
            shift = 13 * (self._first_suit + suit & 3)
            holdings = north >> shift & 0x1FFF | (east >> shift & 0x1FFF) << 13
            holdings |= (south >> shift & 0x1FFF) << 26 | (west >> shift & 0x1FFF) << 39
            gone = ~(north | east | south | west) >> shift & 0x1FFF
            trick.suits[suit] = self._layouts.find(suit, holdings, gone)
        if self._has_trump:
            trick.trumps = trick.suits[3]
        return trick

    def _card(self, trick: Trick, hands: HandMasks, number: MoveNumber) -> Cards:
        suit, rank = divmod(number, 13)
        higher = (sum(hands) >> 13 * suit & 0x1FFF) >> rank + 1
        layout = trick.suits[suit - self._first_suit & 3]
        return layout.ace >> higher.bit_count()

    def between_tricks(self, trick: Trick, leader: SeatIndex) -> Proof:
        self._budget.spend()
        proof = self._shortcut.proof(trick, leader)
        if proof >= 0:
            return proof
        fact = self._table.question(trick, leader)
        proof = self._table.recall(fact)
        if proof < 0:
            trick.good_lead = fact.good_lead
            proof = self.first_card(trick, leader)
            fact.proof, fact.good_lead = proof, trick.good_lead
            self._table.store(fact)
        return proof

    def first_card(self, trick: Trick, leader: SeatIndex) -> Proof:
        proof = self._turn(trick, leader, 3, 0, leader, 0)
        if proof & 1 != self.attackers >> leader & 1:
            trick.good_lead = 0
        return proof

    def _turn(  # noqa: PLR0913, PLR0917 - in place of an object, which every card would have to build
        self,
        trick: Trick,
        seat: SeatIndex,
        to_come: int,
        best: Cards,
        winner: SeatIndex,
        gone: Cards,
    ) -> Proof:
        """Try a seat's cards. So far ``gone`` are played, and ``winner`` is winning with ``best``.

        A seat's cards with no other card between them are a run, and only one of a run is tried.
        """
        untried = (trick.led.held[seat] if best else 0) or trick.hand(seat)
        wanted, refutation, failed = self.attackers >> seat & 1, 0, 0
        while untried:
            if best:
                card = self._order.reply(trick, seat, to_come, best, winner, untried)
                layout = trick.led if card & trick.led.cards else trick.suit_of(card)
            else:
                card = self._order.lead(trick, seat, untried)
                layout = trick.led = trick.suit_of(card)
            if not card:
                break
            held = layout.held[seat]
            while held & card >> 1:
                card >>= 1
            run = held & ~(held + card)
            # The top of a run is played to win, and its bottom to lose: fewer ranks then matter.
            if card > best and (layout is trick.led or layout is trick.trumps):
                top = run + card >> 1
                proof = self._after(trick, seat, to_come, top, seat, gone | top)
            else:
                proof = self._after(trick, seat, to_come, best, winner, gone | card)
            if proof & 1 == wanted:
                if not best:
                    trick.good_lead = trick.last_good_leads[seat] = card
                if failed:
                    self._order.learn(trick, seat, to_come, card, failed)
                return proof
            failed |= card
            if proof & run:
                # The rest of the run fails too, but only where it is still a run.
                untried, refutation = untried & ~run, refutation | proof | run
            else:
                # Its rank did not matter, so the suit's other small cards fail in the same way.
                untried, refutation = untried & (proof | ~held), refutation | proof
        return refutation

    def _after(  # noqa: PLR0913, PLR0917 - as above
        self,
        trick: Trick,
        seat: SeatIndex,
        to_come: int,
        best: Cards,
        winner: SeatIndex,
        gone: Cards,
    ) -> Proof:
        """Go on after a seat's card: to the next seat, or to the next trick."""
        if to_come:
            return self._turn(trick, seat + 1 & 3, to_come - 1, best, winner, gone)
        possible = (1 << trick.left) - 1
        goal = trick.goal >> (self.attackers >> winner & 1) & possible
        if 0 < goal < possible:
            proof = self.between_tricks(self._next(trick, gone, goal), winner)
        else:
            proof = goal & 1
        for layout in trick.suits:
            missing = gone & layout.cards
            if missing:
                won_by_rank = missing & best and missing != best
                # Put the trick's cards back: each that lay among the winning ranks adds one.
                while missing & proof:
                    back = missing & proof
                    missing -= back & -back
                    proof |= (proof & layout.cards) >> 1 & layout.cards
                if won_by_rank:
                    proof |= layout.cards & -best
        return proof | self._order.always_matter

    def _next(self, trick: Trick, gone: Cards, goal: Goal) -> Trick:
        after = self._tricks[trick.left - 1]
        after.goal = goal
        for layout in trick.suits:
            suit = layout.suit
            if gone & layout.cards:
                cards = gone >> 1 + 13 * suit & 0x1FFF
                after.suits[suit] = self._layouts.find(suit, layout.holdings, cards)
            else:
                after.suits[suit] = layout
        if self._has_trump:
            after.trumps = after.suits[3]
        return after
