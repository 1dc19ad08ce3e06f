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
from whistcore.bots._open_misere import sure_lead

# A suit is worth a second round if the others have this many of it, and the ducker may have these.
_OUT_FOR_ANOTHER_ROUND, _SUSPECTED_FOR_ANOTHER_ROUND = 5, 4


def duck_or_catch(known: Knowledge, most: int, hand: CardMask, discard: CardMask) -> Advice | None:
    """Choose a card, unless the contract is still two tricks short, so that all want tricks.

    Of several seats that share it, one that has failed turns on the others.
    """
    turn, others = known.turn, known.unplayed - hand - discard
    alive = [seat for seat in known.attackers if known.tricks_of(seat) <= most] or known.attackers
    if turn in alive:
        short = known.fewest - known.tricks_of(turn)
        return _duck(known, hand, others, wants_a_trick=short > 0) if short < 2 else None
    short = known.fewest - max(map(known.tricks_of, alive))
    return _catch(known, hand, others, alive, wants_a_trick=short > 0) if short < 2 else None


def _losing(known: Knowledge, cards: CardMask) -> CardMask:
    """Keep those cards of the suit led that would not be winning the trick."""
    return below(known.best, cards) if known.best & known.led else cards


def _duck(known: Knowledge, hand: CardMask, others: CardMask, *, wants_a_trick: bool) -> Advice:
    cards = hand & known.led
    if not known.led:
        if wants_a_trick:
            return the_one_trick(hand, others), "one_trick"
        return safest_lead(hand, others), "safest_lead"
    if not cards:
        trumps = hand & known.trumps
        if wants_a_trick and highest(trumps) > known.best & known.trumps:
            return highest(trumps), "one_trick"
        spare = hand - the_one_trick(hand, others) if wants_a_trick else hand
        return most_dangerous(spare & ~known.trumps or spare, others), "shed"
    top, under = highest(cards), _losing(known, cards)
    if wants_a_trick and cards != under:
        return top, "one_trick"
    if under:
        return highest(under), "duck"
    return (lowest(cards), "play_low") if known.to_come else (top, "shed")


def _catch(
    known: Knowledge, hand: CardMask, others: CardMask, duckers: list[int], *, wants_a_trick: bool
) -> Advice:
    cards, suspected = hand & known.led, known.may_hold(duckers, others)
    if not known.led:
        return _forcing_lead(known, hand, others, suspected, duckers)
    if not cards:
        return unblocking(hand & ~known.trumps or hand, suspected), "unblock"
    under = _losing(known, cards)
    if known.winner in duckers and wants_a_trick and cards != under:
        return highest(cards), "deny"
    if known.winner in duckers and under:
        return highest(under), "stay_under"
    to_beat = max(known.best, lowest(cards))
    for ducker in known.still_to_play(duckers):
        theirs = others & known.led & ~known.lacks[ducker]
        if above(to_beat, theirs) and below(to_beat, theirs).bit_count() < 2:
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
    known: Knowledge, hand: CardMask, others: CardMask, suspected: CardMask, duckers: list[int]
) -> Advice:
    allies = known.allies[known.turn]

    def catches(suit: CardMask) -> bool:
        """Tell whether the ducker's lowest card beats ours, and most of what our allies hold."""
        least, theirs = lowest(suspected & suit), known.may_hold(allies, others & suit)
        is_low = above(least, theirs).bit_count() <= below(least, theirs).bit_count()
        return least > lowest(hand & suit) and is_low

    def promise(suit: CardMask) -> tuple[int, ...]:
        theirs = suspected & suit
        return (
            bool(theirs),  # Or it would throw a dangerous card.
            bool(others & suit) and known.may_hold(duckers, suit) > 0,  # Its void is only guessed.
            is_exposed and catches(suit),
            theirs > lowest(hand & suit),
            others & suit > lowest(hand & suit),  # Or the lead would stay here.
            sum([known.lacks[ally] & suit == suit for ally in allies]),
            suit != known.opened[duckers[0]],  # It led that suit to be rid of it.
            -(hand & suit).bit_count(),
        )

    is_exposed = not (known.guessed_at or known.to_expose)
    may_plan = is_exposed and len(duckers) == 1 and not known.trumps
    if may_plan and (card := sure_lead(hand, suspected, others - suspected)):
        return card, "catch" if lowest(suspected & suit_of(card)) > card else "strip"
    suit = max([suit for suit in SUIT_MASKS if hand & suit], key=promise)
    low = lowest(hand & suit)
    if is_exposed and catches(suit):
        return low, "catch"
    is_long = (others & suit).bit_count() >= _OUT_FOR_ANOTHER_ROUND
    if (
        is_long
        and hand & suit - low
        and (suspected & suit).bit_count() >= _SUSPECTED_FOR_ANOTHER_ROUND
    ):
        return lowest(hand & suit - low), "save_lowest"
    return low, "force" if suspected & suit > low else "exit"
