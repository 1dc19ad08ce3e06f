"""Following to a trick, for a side that wants tricks. Each rule gives a card and its reason."""

from whistcore._values.ints import CardMask
from whistcore.bots._knowledge import (
    SUIT_MASKS,
    Advice,
    Knowledge,
    above,
    below,
    height,
    highest,
    lowest,
)

_CARDS_OUT_IN_A_FRESH_SUIT = 5


def follow(known: Knowledge, hand: CardMask) -> Advice:
    others, led, best = known.unplayed - hand, known.led, known.best
    foes = known.still_to_play(known.foes[known.turn])
    # What those foes may hold: cards of the suit led, and trumps if they are known to be out of it.
    threats = ruffs = 0
    for foe in foes:
        possible = others & ~known.lacks[foe]
        threats |= possible & led
        if not possible & led:
            ruffs |= possible & known.trumps
    is_ours, is_ruffed = known.winner in known.allies[known.turn], best & ~led
    if cards := hand & led:
        winners = 0 if is_ruffed else above(best, cards)
        if is_ours and (threats < best or not winners):
            return lowest(cards), "partner"
        if not winners:
            return lowest(cards), "cannot_win"
        if not foes:
            cheaper = below(lowest(winners), _left_to_allies(known, hand))
            if height(best) < 11 and cheaper.bit_count() + known.to_come > 2:
                return lowest(cards), "leave_it"
            return lowest(winners), "cheapest"
        return _before_a_foe(known, cards, threats, ruffs, has_help=len(foes) < known.to_come)
    if is_ours and (is_ruffed or (threats < best and (hand & ~known.trumps or not ruffs))):
        return _discard(known, hand), "partner"
    trumps = hand & known.trumps
    winners = above(best, trumps) if is_ruffed else trumps
    if not winners:
        return _discard(known, hand), "partner" if is_ours else "cannot_win"
    if hand != trumps and not is_ours and _partner_may_win(known, hand, foes):
        return _discard(known, hand), "doubtful"
    return lowest(above(highest(ruffs), winners) or winners if ruffs else winners), "ruff"


def _left_to_allies(known: Knowledge, hand: CardMask) -> CardMask:
    """Find the higher cards that allies still to play may hold, unless this trick must be won."""
    if known.attackers and known.turn not in known.attackers:
        beats_the_contract = known.tricks_of(known.attackers[0]) + hand.bit_count() == known.fewest
        if beats_the_contract:
            return 0
    allies = known.still_to_play(known.allies[known.turn])
    return above(known.best & known.led, known.may_hold(allies, known.unplayed & known.led & ~hand))


def _partner_may_win(known: Knowledge, hand: CardMask, foes: list[int]) -> bool:
    """Tell whether an ally may win: with no foe to come, or last and with either of two cards."""
    higher, last = _left_to_allies(known, hand), (known.turn + known.to_come) % 4
    return higher.bit_count() > 1 and known.allies[known.turn] == [last] if foes else bool(higher)


def _before_a_foe(
    known: Knowledge, cards: CardMask, threats: CardMask, ruffs: CardMask, *, has_help: bool
) -> Advice:
    """Choose a card for a seat that can beat the winning one, while a foe has still to play."""
    winners = above(known.best, cards)
    masters = above(highest(threats), winners) if threats else winners
    may_wait = threats.bit_count() >= _CARDS_OUT_IN_A_FRESH_SUIT and masters.bit_count() == 1
    if masters and ruffs:
        return lowest(masters), "force_ruff"
    finesse = highest(winners - masters) if may_wait and not has_help else 0
    if above(finesse, threats).bit_count() == 1 < above(known.best, threats).bit_count():
        return finesse, "finesse"
    may_be_ruffed_later = len(known.attackers) == 1 and known.trumps  # A lone hand is uneven.
    waits = may_wait and has_help and height(known.best) < 10 and not may_be_ruffed_later
    if masters and not waits:
        return lowest(masters), "master" if threats else "cheapest"
    if has_help:
        return lowest(cards), "second_low"
    under = below(highest(winners), threats)
    if known.winner in known.allies[known.turn] and under < known.best:
        return lowest(cards), "partner"  # Its card is as good as any of ours.
    return lowest(above(highest(under), winners) if under else winners), "third_high"


def _discard(known: Knowledge, hand: CardMask) -> CardMask:
    return least_useful(hand, known.unplayed - hand, known.trumps)


def least_useful(hand: CardMask, others: CardMask, trumps: CardMask) -> CardMask:
    """Choose a low card to throw, but no winner or guard. With trumps, prefer a singleton."""
    choice, cheapest = lowest(hand), 999
    for suit in SUIT_MASKS:
        if suit != trumps and (cards := hand & suit):
            low, length, theirs = lowest(cards), cards.bit_count(), others & suit
            is_guard = 0 < above(highest(cards), theirs).bit_count() == length - 1 < 3
            cost = height(low) + 30 * (theirs < low) + 8 * is_guard + length
            if length == 1 and hand & trumps:
                cost -= 10
            if cost < cheapest:
                choice, cheapest = low, cost
    return choice
