"""The actions and observations of the 13-card games. Their length follows the ladder."""

import whistcore as wc
from whistcore import boston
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
        self._first_call = CARD_ACTIONS + len(after_the_auction)
        self._call_count = len(_CALLS) + len(bids)
        self._rung = {terms.name: place for place, terms in enumerate(rules.ladder)}
        self._at = at = Layout(
            [
                *SHARED,
                *[("phase", 5), ("doubled", 1), ("turned suit", 4), ("turn-up", 52)],
                *[("called card", 52), ("trou", 4), ("discard", 52)],
                *for_each_seat(("proposal", 4), ("exposed", 52)),
                *[("attackers", 4), ("suit", 4), ("contract", len(rules.ladder))],
                *for_each_seat(("calls", self._call_count + 1)),
            ]
        )
        self.size = at.size
        self._proposal, self._exposed, self._calls = map(
            at.by_seat, ("proposal", "exposed", "calls")
        )

    def add_own(self, numbers: bytearray, view: boston.BostonView, me: SeatIndex) -> None:
        at, turned = self._at, view._auction().turned
        numbers[at["phase"] + PHASES.index(view.phase._value_)] = 1
        numbers[at["doubled"]] = view.doubled
        if turned:
            numbers[at["turned suit"] + SUIT_PLACE[turned]] = 1
        for start, card in self._cards(view, me):
            if card:
                numbers[start + ACTION_OF[card._number]] = 1
        for block, contract in (("trou", view.trou), ("attackers", view.contract)):
            for order, seat in enumerate(contract.attackers if contract else (), 1):
                numbers[at[block] + (seat._index - me) % 4] = order
        if contract := view.contract:
            numbers[at["contract"] + self._rung[contract.name]] = 1
            if contract.suit:
                numbers[at["suit"] + SUIT_PLACE[contract.suit]] = 1
        self._add_auction(numbers, view, me)

    def _cards(self, view: boston.BostonView, me: SeatIndex) -> list[tuple[int, wc.Card | None]]:
        """List the cards that the seat knows of outside the tricks, each with its block."""
        cards = [(self._at["turn-up"], view.turn_up), (self._at["called card"], view.called_card)]
        cards.append((self._at["discard"], view._own_discard()))
        if view._public_hands():
            for seat, hand in view.exposed_hands.items():
                cards += [(self._exposed[me][seat._index], card) for card in hand]
        return cards

    def _add_auction(self, numbers: bytearray, view: boston.BostonView, me: SeatIndex) -> None:
        """Number the calls in order. A seat can repeat one only: its first proposal or pass."""
        auction = view._auction()
        for index, bidder in enumerate(auction.bidders):
            if bidder.proposal:
                numbers[self._proposal[me][index] + SUIT_PLACE[bidder.proposal]] = 1
        for order, (seat, call) in enumerate(auction.calls, 1):
            start = self._calls[me][seat._index]
            place = start + self.actions.number_of(call) - self._first_call
            numbers[start + self._call_count if numbers[place] else place] = min(order, LARGEST)
