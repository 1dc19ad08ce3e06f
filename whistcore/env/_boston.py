"""The actions and observations of the 13-card games. Their length follows the ladder."""

import whistcore as wc
from whistcore import boston
from whistcore._boston.auction import Auction
from whistcore._values.ints import SeatIndex
from whistcore.env._actions import ACTION_OF, ACTIONS, CARD_ACTIONS, Actions
from whistcore.env._blocks import LARGEST, PHASES, SHARED, SUIT_PLACE, Layout, for_each_seat

_SUITS = sorted(SUIT_PLACE, key=SUIT_PLACE.__getitem__)
_CARDS = [move for move in ACTIONS[:CARD_ACTIONS] if isinstance(move, wc.Card)]
_CALLS = (
    *(wc.Pass(), boston.Wait(), boston.Parole()),
    *map(boston.Propose, _SUITS),
    *map(wc.Join, _SUITS),
)
_REPEAT = ""  # The last place of a seat's calls, for one that it makes again.


class BostonBlocks:
    def __init__(self, rules: boston.BostonRules) -> None:
        bids = [
            boston.Bid(terms.name, suit)
            for terms in rules.ladder
            if terms.who != "trou"
            for suit in (_SUITS if terms.trump == "bid" else [None])
        ]
        after_the_auction = *map(wc.NameTrump, _SUITS), *map(wc.Discard, _CARDS)
        self.actions = Actions((*_CARDS, *after_the_auction, *_CALLS, *bids))
        calls = [*map(str, _CALLS), *map(str, bids), _REPEAT]
        at = Layout(
            [
                *SHARED,
                *[("phase", 5), ("doubled", 1), ("turned suit", 4), ("turn-up", 52)],
                *[("called card", 52), ("trou", 4), ("discard", 52)],
                *for_each_seat(("proposal", 4), ("exposed", 52)),
                *[("attackers", 4), ("suit", 4), ("contract", len(rules.ladder))],
                *for_each_seat(("calls", len(calls))),
            ]
        )
        self._at, self.size = dict(at), at.size  # A plain dict is quicker to read.
        self._contract = {t.name: at["contract"] + rung for rung, t in enumerate(rules.ladder)}
        self._phase = {phase: at["phase"] + PHASES.index(phase.value) for phase in wc.Phase}
        self._proposal, self._exposed = map(at.by_seat, ("proposal", "exposed"))
        # By observer and then by seat: the place of each call.
        self._calls = [
            [{text: place for place, text in enumerate(calls, start)} for start in starts]
            for starts in at.by_seat("calls")
        ]

    def add_own(self, numbers: bytearray, view: boston.BostonView, me: SeatIndex) -> None:
        at, auction = self._at, view._auction()
        numbers[self._phase[view.phase]] = 1
        if view.doubled:
            numbers[at["doubled"]] = 1
        if turned := auction.turned:
            numbers[at["turned suit"] + SUIT_PLACE[turned]] = 1
            if turn_up := view.turn_up:
                numbers[at["turn-up"] + ACTION_OF[turn_up._number]] = 1
        if contract := auction.standing:
            _add_seats(numbers, at["attackers"], contract.attackers, me)
            numbers[self._contract[contract.name]] = 1
            if contract.suit:
                numbers[at["suit"] + SUIT_PLACE[contract.suit]] = 1
        if trou := view.trou:
            _add_seats(numbers, at["trou"], trou.attackers, me)
            if called := view.called_card:
                numbers[at["called card"] + ACTION_OF[called._number]] = 1
        if discard := view._own_discard():
            numbers[at["discard"] + ACTION_OF[discard._number]] = 1
        if view._public_hands():
            for seat, hand in view.exposed_hands.items():
                for card in hand:
                    numbers[self._exposed[me][seat._index] + ACTION_OF[card._number]] = 1
        self._add_calls(numbers, auction, me)

    def _add_calls(self, numbers: bytearray, auction: Auction, me: SeatIndex) -> None:
        """Number the calls in order. A seat can repeat one only: its first proposal or pass."""
        for index, bidder in enumerate(auction.bidders):
            if bidder.proposal:
                numbers[self._proposal[me][index] + SUIT_PLACE[bidder.proposal]] = 1
        by_seat, order = self._calls[me], 0
        for seat, call in auction.calls:
            if order < LARGEST:
                order += 1
            place = by_seat[seat._index][call._text]
            numbers[by_seat[seat._index][_REPEAT] if numbers[place] else place] = order


def _add_seats(numbers: bytearray, start: int, seats: tuple[wc.Seat, ...], me: SeatIndex) -> None:
    for order, seat in enumerate(seats, 1):
        numbers[start + (seat._index - me) % 4] = order
