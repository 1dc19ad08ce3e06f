"""The advice player's card, and a whole deal played by advice."""

from whistcore._values.ints import CardMask, HandMasks
from whistcore.bots._ducking import declare, defend
from whistcore.bots._knowledge import Advice, Knowledge
from whistcore.bots._leading import lead
from whistcore.bots._taking import follow


def choose_card(known: Knowledge, hand: CardMask) -> Advice:
    if known.exactly is None:
        return follow(known, hand) if known.led else lead(known, hand)
    return declare(known, hand) if known.turn in known.attackers else defend(known, hand)


def play_on(known: Knowledge, hands: HandMasks) -> list[int]:
    """Finish the deal in ``known``, and return each seat's tricks."""
    while hand := hands[known.turn] & known.unplayed:
        legal = hand & known.led or hand
        known.note(choose_card(known, hand)[0] if legal & legal - 1 else legal)
    return known.won
