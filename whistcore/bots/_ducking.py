"""The cards of a misère or a Picolo, on either side. Each rule gives a card and its reason."""

from whistcore._values.ints import CardMask
from whistcore.bots._danger import most_dangerous, safest_lead, the_one_trick
from whistcore.bots._knowledge import (
    SUIT_MASKS,
    Advice,
    Knowledge,
    above,
    below,
    height,
    highest,
    lowest,
    suit_of,
)

_OUT_FOR_ANOTHER_ROUND = 5


def _lacks_its_trick(known: Knowledge) -> bool:
    return known.won[known.attackers[0]] < (known.exactly or 0)


def declare(known: Knowledge, hand: CardMask, others: CardMask) -> Advice:
    cards = hand & known.led
    wants_a_trick = _lacks_its_trick(known)
    if not known.led:
        if wants_a_trick:
            return the_one_trick(hand, others), "one_trick"
        return safest_lead(hand, others), "safest_lead"
    if not cards:
        kept = the_one_trick(hand, others) if wants_a_trick else 0
        return most_dangerous(hand - kept, others), "shed"
    top = highest(cards)
    if wants_a_trick and top > known.best:
        return top, "one_trick"
    if under := below(known.best, cards):
        return highest(under), "duck"
    return (lowest(cards), "play_low") if known.to_come else (top, "shed")


def defend(known: Knowledge, hand: CardMask, others: CardMask) -> Advice:
    (declarer,) = known.attackers
    cards = hand & known.led
    suspected = others & ~(known.voids[declarer] | known.denied)
    if not known.led:
        return _forcing_lead(known, hand, others, suspected)
    if not cards:
        return unblocking(hand, suspected), "unblock"
    under = below(known.best, cards)
    if known.winner == declarer and _lacks_its_trick(known) and cards != under:
        return highest(cards), "deny"
    if known.winner == declarer and under:
        return highest(under), "stay_under"
    to_beat, theirs = max(known.best, lowest(cards)), suspected & known.led
    may_be_caught = above(to_beat, theirs) and below(to_beat, theirs).bit_count() < 2
    if may_be_caught and known.still_to_play([declarer]):
        return highest(under) or lowest(cards), "stay_low"
    return highest(cards), "keep_low"


def unblocking(hand: CardMask, suspected: CardMask) -> CardMask:
    """Choose a defender's discard: a card above many of the declarer's, from a short suit."""

    def nuisance(cards: CardMask) -> int:
        top = highest(cards)
        beaten = below(top, suspected & suit_of(top)).bit_count()
        return 4 * beaten + height(top) - 2 * cards.bit_count()

    return highest(max([hand & suit for suit in SUIT_MASKS if hand & suit], key=nuisance))


def _forcing_lead(
    known: Knowledge, hand: CardMask, others: CardMask, suspected: CardMask
) -> Advice:
    def promise(suit: CardMask) -> tuple[int, ...]:
        theirs = suspected & suit
        return (
            theirs > lowest(hand & suit),
            others & suit > lowest(hand & suit),  # Or the lead would stay here.
            sum([bool(known.voids[ally] & suit) for ally in known.allies[known.turn]]),
            suit != known.opened[known.attackers[0]],  # It led that suit to be rid of it.
            bool(theirs),
            -(hand & suit).bit_count(),
        )

    suit = max([suit for suit in SUIT_MASKS if hand & suit], key=promise)
    low = lowest(hand & suit)
    if hand & suit - low and (others & suit).bit_count() >= _OUT_FOR_ANOTHER_ROUND:
        return lowest(hand & suit - low), "save_lowest"
    return low, "force" if suspected & suit > low else "exit"
