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
        self._call_places = {str(call): place for place, call in enumerate([*_CALLS, *bids])}
        self._rung = {terms.name: place for place, terms in enumerate(rules.ladder)}
        self._at = at = Layout(
            [
                *SHARED,
                *[("phase", 5), ("doubled", 1), ("turned suit", 4), ("turn-up", 52)],
                *[("called card", 52), ("trou", 4), ("discard", 52)],
                *for_each_seat(("proposal", 4), ("exposed", 52)),
                *[("attackers", 4), ("suit", 4), ("contract", len(rules.ladder))],
                *for_each_seat(("calls", len(self._call_places) + 1)),
            ]
        )
        self.size = at.size
        self._phase = {phase: at["phase"] + PHASES.index(phase.value) for phase in wc.Phase}
        self._proposal, self._exposed, self._calls = map(
            at.by_seat, ("proposal", "exposed", "calls")
        )

    def add_own(self, numbers: bytearray, view: boston.BostonView, me: SeatIndex) -> None:
        at, auction = self._at, view._auction()
        numbers[self._phase[view.phase]] = 1
        numbers[at["doubled"]] = view.doubled
        if auction.turned:
            numbers[at["turned suit"] + SUIT_PLACE[auction.turned]] = 1
        if contract := auction.standing:
            _add_seats(numbers, at["attackers"], contract.attackers, me)
            numbers[at["contract"] + self._rung[contract.name]] = 1
            if contract.suit:
                numbers[at["suit"] + SUIT_PLACE[contract.suit]] = 1
        if trou := view.trou:
            _add_seats(numbers, at["trou"], trou.attackers, me)
            if called := view.called_card:
                numbers[at["called card"] + ACTION_OF[called._number]] = 1
        self._add_cards(numbers, view, me)
        self._add_calls(numbers, auction, me)

    def _add_cards(self, numbers: bytearray, view: boston.BostonView, me: SeatIndex) -> None:
        """Encode the cards that the seat knows of outside the tricks."""
        if turn_up := view.turn_up:
            numbers[self._at["turn-up"] + ACTION_OF[turn_up._number]] = 1
        if discard := view._own_discard():
            numbers[self._at["discard"] + ACTION_OF[discard._number]] = 1
        if view._public_hands():
            for seat, hand in view.exposed_hands.items():
                for card in hand:
                    numbers[self._exposed[me][seat._index] + ACTION_OF[card._number]] = 1

    def _add_calls(self, numbers: bytearray, auction: Auction, me: SeatIndex) -> None:
        """Number the calls in order. A seat can repeat one only: its first proposal or pass."""
        for index, bidder in enumerate(auction.bidders):
            if bidder.proposal:
                numbers[self._proposal[me][index] + SUIT_PLACE[bidder.proposal]] = 1
        starts, places, order = self._calls[me], self._call_places, 0
        for seat, call in auction.calls:
            order += order < LARGEST
            start = starts[seat._index]
            place = start + places[call._text]
            numbers[start + len(places) if numbers[place] else place] = order


def _add_seats(numbers: bytearray, start: int, seats: tuple[wc.Seat, ...], me: SeatIndex) -> None:
    for order, seat in enumerate(seats, 1):
        numbers[start + (seat._index - me) % 4] = order
