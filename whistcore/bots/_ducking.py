"""The advice player's cards in a misère or a Picolo, on either side."""

import whistcore as wc
from whistcore.bots._hands import Hand, by_suit, height, most_dangerous
from whistcore.bots._reasons import Choice
from whistcore.bots._taking import is_master, seen_cards


def choose_as_declarer(view: wc.ContractView, declarer: wc.Seat, legal: Hand) -> Choice:
    trick = view.trick
    under = _under(trick, legal)
    if _wants_a_trick(view, declarer):
        seen, is_last = seen_cards(view), len(trick.cards) == 3
        sure = [c for c in legal if c not in under and (is_last or is_master(c, seen))]
        if sure:
            return Choice(max(sure, key=height), "one_trick")
    if not trick.cards:
        return Choice(_safest_lead(view, legal), "play_low")
    if legal[0].suit is not trick.cards[0].suit:
        return Choice(most_dangerous(legal), "shed")
    if under:
        return Choice(under[-1], "duck")
    return Choice(legal[-1], "shed") if len(trick.cards) == 3 else Choice(legal[0], "play_low")


def choose_as_defender(view: wc.ContractView, declarer: wc.Seat, legal: Hand) -> Choice:
    trick = view.trick
    under, highest = _under(trick, legal), max(legal, key=height)
    if _wants_a_trick(view, declarer) and len(view.hand) <= 3 and highest not in under:
        return Choice(highest, "deny")
    if not trick.cards:
        voids = view.voids[declarer]
        return Choice(min(legal, key=lambda card: (card.suit in voids, height(card))), "force")
    is_safe = declarer in dict(trick.plays) and trick.winner is not declarer
    if is_safe or legal[0].suit is not trick.cards[0].suit:
        return Choice(highest, "keep_low")
    if under:
        return Choice(under[-1], "force")
    return Choice(highest, "keep_low") if trick.winner is declarer else Choice(legal[0], "force")


def _wants_a_trick(view: wc.ContractView, declarer: wc.Seat) -> bool:
    return view.tricks_needed == 1 and view.tricks_won[declarer] == 0


def _under(trick: wc.Trick, cards: Hand) -> Hand:
    """Keep the cards that would not be winning."""
    if not trick.cards:
        return []
    best = dict(trick.plays)[trick.winner]
    return [card for card in cards if wc.winning_card((best, card), wc.NO_TRUMP) == best]


def _safest_lead(view: wc.ContractView, hand: Hand) -> wc.Card:
    """Lead a card that others must beat, from a short suit so as to discard on it later."""
    seen, suits = seen_cards(view), by_suit(hand)
    lowest = [cards[0] for cards in suits.values()]
    return min(lowest, key=lambda c: (is_master(c, seen), max(height(c), 9), len(suits[c.suit])))
