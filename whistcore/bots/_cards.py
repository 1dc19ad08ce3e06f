"""The advice player's cards, in every family: rules of thumb, each with a reason."""

import operator

from whistcore._search.evidence import World
from whistcore._values.ints import CardMask
from whistcore.bots._ducking import duck_or_catch
from whistcore.bots._knowledge import Advice, Knowledge
from whistcore.bots._leading import lead
from whistcore.bots._taking import follow


def choose_card(known: Knowledge, hand: CardMask, discard: CardMask) -> Advice:
    if known.most is not None and (advice := duck_or_catch(known, known.most, hand, discard)):
        return advice
    return follow(known, hand) if known.led else lead(known, hand)


def play_on(known: Knowledge, world: World) -> tuple[int, ...]:
    """Finish the deal in ``known``, and count each seat's tricks."""
    hands, discarded = list(map(operator.sub, world.dealt, world.discarded)), world.discarded
    while hand := hands[known.turn] & known.unplayed:
        if known.to_expose:
            known.expose(hands)
        legal = hand & known.led or hand
        has_choice = legal & legal - 1
        known.note(choose_card(known, hand, discarded[known.turn])[0] if has_choice else legal)
    return tuple(known.won)
