"""The cards of a misère or a Picolo, on either side. Each rule gives a card and its reason."""

import functools

from whistcore._values.ints import CardMask
from whistcore.bots._knowledge import (
    SUIT_MASKS,
    Advice,
    Knowledge,
    above,
    below,
    each,
    height,
    highest,
    lowest,
    suit_of,
)

# How likely a lead is to hold the trick, by the number of lower cards in other hands.
_LEAD_RISK = [0, 0, 3, 10, 20, 30, 40, 50]


def danger(hand: CardMask, others: CardMask) -> int:
    """Measure how easily the others can make this hand take a trick."""
    return sum([_suit_danger(hand & suit, others & suit) for suit in SUIT_MASKS])


@functools.lru_cache(maxsize=1 << 14)
def _suit_danger(cards: CardMask, theirs: CardMask) -> int:
    """Each round takes the lowest of our cards, and from one to three of theirs."""
    lower = [below(card, theirs).bit_count() for card in each(cards)]
    at_worst = sum(max(0, count - rounds) for rounds, count in enumerate(lower))
    # A long suit without its lowest card cannot be thrown away in time.
    exposed = 2 * (len(lower) - 1) if lower and lower[0] else 0
    return (
        exposed + at_worst + max([0, *(count - 3 * rounds for rounds, count in enumerate(lower))])
    )


def most_dangerous(hand: CardMask, others: CardMask) -> CardMask:
    return min(each(hand), key=lambda card: (danger(hand - card, others), -height(card)))


def safest_lead(hand: CardMask, others: CardMask) -> CardMask:
    """Get rid of a middling card while somebody must still beat it."""

    def cost(card: CardMask) -> tuple[int, int]:
        theirs = others & suit_of(card)
        risk = _LEAD_RISK[below(card, theirs).bit_count()] if theirs > card else 99
        return risk + danger(hand - card, others), (hand & suit_of(card)).bit_count()

    return min(each(hand), key=cost)


def the_one_trick(hand: CardMask, others: CardMask) -> CardMask:
    """Find the card with which a Picolo should take its trick."""
    return min(
        each(hand),
        key=lambda card: (
            above(card, others & suit_of(card)).bit_count(),
            danger(hand - card, others),
        ),
    )


def declare(known: Knowledge, hand: CardMask) -> Advice:
    others, cards = known.unplayed - hand, hand & known.led
    wants_a_trick = known.won[known.turn] < (known.exactly or 0)
    if not known.led:
        if wants_a_trick:
            return the_one_trick(hand, others), "one_trick"
        return safest_lead(hand, others), "safest_lead"
    if not cards:
        kept = the_one_trick(hand, others) if wants_a_trick else 0
        return most_dangerous(hand - kept, others), "shed"
    top = highest(cards)
    if wants_a_trick and top > known.best and (not known.to_come or top > others & known.led):
        return top, "one_trick"
    if under := below(known.best, cards):
        return highest(under), "duck"
    return (lowest(cards), "play_low") if known.to_come else (top, "shed")


def defend(known: Knowledge, hand: CardMask) -> Advice:
    (declarer,) = known.attackers
    cards = hand & known.led
    suspected = known.unplayed - hand & ~(known.voids[declarer] | known.denied)
    if not known.led:
        return _forcing_lead(known, hand, suspected)
    if not cards:
        return unblocking(hand), "unblock"
    under = below(known.best, cards)
    if known.winner == declarer and under:
        return highest(under), "stay_under"
    to_beat, theirs = max(known.best, lowest(cards)), suspected & known.led
    may_be_caught = above(to_beat, theirs) and below(to_beat, theirs).bit_count() < 2
    if may_be_caught and known.still_to_play([declarer]):
        return highest(under) or lowest(cards), "stay_low"
    return highest(cards), "keep_low"


def unblocking(hand: CardMask) -> CardMask:
    """Throw the top of the shortest suit: a void cannot take a trick off the declarer."""
    return max(each(hand), key=lambda card: (-(hand & suit_of(card)).bit_count(), height(card)))


def _forcing_lead(known: Knowledge, hand: CardMask, suspected: CardMask) -> Advice:
    others = known.unplayed - hand

    def promise(suit: CardMask) -> tuple[int, ...]:
        theirs = suspected & suit
        return (
            theirs > lowest(hand & suit),
            others & suit > lowest(hand & suit),  # Or the lead would stay here.
            suit != known.opened[known.attackers[0]],  # It led that suit to be rid of it.
            bool(theirs),
            sum([bool(known.voids[ally] & suit) for ally in known.allies[known.turn]]),
            (known.unplayed & suit).bit_count() < known.suit_size,  # Its lowest cards are gone.
            -(hand & suit).bit_count(),
        )

    suit = max([suit for suit in SUIT_MASKS if hand & suit], key=promise)
    low = lowest(hand & suit)
    if hand & suit - low and (others & suit).bit_count() > 2:
        return lowest(hand & suit - low), "save_lowest"
    return low, "force" if suspected & suit > low else "exit"
