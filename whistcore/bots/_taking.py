"""The advice player's cards, when it wants tricks."""

import whistcore as wc
from whistcore.bots._hands import ABOVE, Hand, by_suit, height
from whistcore.bots._reasons import Choice

_SEATS = tuple(wc.Seat)


def choose_to_take(view: wc.View, seat: wc.Seat, legal: Hand) -> Choice:
    trick, allies = view.trick, view.side(seat)
    if not trick.cards:
        return _lead(view, legal, allies)
    trump = view.trump or wc.NO_TRUMP
    cheapest_first = sorted(legal, key=lambda card: (card.suit is trump, height(card)))
    if trick.winner in allies:
        return Choice(cheapest_first[0], "partner")
    best = dict(trick.plays)[trick.winner]
    winners = [card for card in cheapest_first if wc.winning_card((best, card), trump) == card]
    if not winners:
        return Choice(cheapest_first[0], "cannot_win")
    if isinstance(view, wc.ContractView) and len(trick.cards) < 3:
        # With eight cards to a suit, a card is seldom enough unless nobody can beat it.
        seen = seen_cards(view)
        if winners[0].suit is trick.cards[0].suit:
            winners = [card for card in winners if is_master(card, seen)] or winners
    return Choice(winners[0], "cheapest")


def seen_cards(view: wc.View) -> set[wc.Card]:
    played = (move for _, move in view.history if isinstance(move, wc.Card))
    return {*view.hand, *view.set_aside, *played}


def is_master(card: wc.Card, seen: set[wc.Card]) -> bool:
    """Tell whether no other hand can hold a higher card of the suit."""
    return seen.issuperset(ABOVE[card])


def _lead(view: wc.View, hand: Hand, allies: tuple[wc.Seat, ...]) -> Choice:
    suits, seen, trump, voids = by_suit(hand), seen_cards(view), view.trump, view.voids
    suit_size = len(view.rules._pack.cards) // len(wc.Suit)
    trumps_are_out = isinstance(trump, wc.Suit) and sum(c.suit is trump for c in seen) < suit_size
    may_trump = [s for s in _SEATS if trumps_are_out and s not in allies and trump not in voids[s]]

    def longest(among: list[wc.Suit]) -> wc.Suit:
        return max(among, key=lambda suit: (len(suits[suit]), height(suits[suit][-1])))

    suit, reason = longest(list(suits)), "longest"
    safe = [suit for suit in suits if not any(suit in voids[seat] for seat in may_trump)]
    if safe and suit not in safe:
        suit, reason = longest(safe), "avoid_void"
    if isinstance(view, wc.ContractView) and view.contract and allies[0] in view.contract.attackers:
        side_suits = [suit for suit in suits if suit is not trump]
        if may_trump and isinstance(trump, wc.Suit) and trump in suits:
            if len(suits[trump]) > 1 or is_master(suits[trump][-1], seen):
                suit, reason = trump, "draw_trumps"
        elif suit is trump and side_suits:
            suit, reason = longest(side_suits), "keep_trumps"
    low, high = suits[suit][0], suits[suit][-1]
    return Choice(high if is_master(high, seen) else low, reason)
