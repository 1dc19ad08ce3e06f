"""The advice player's card, and a whole deal played by advice."""

import operator

from whistcore._search.evidence import World
from whistcore._values.ints import CardMask
from whistcore.bots._ducking import declare, defend
from whistcore.bots._knowledge import Advice, Knowledge
from whistcore.bots._leading import lead
from whistcore.bots._taking import follow


def choose_card(known: Knowledge, hand: CardMask, discard: CardMask) -> Advice:
    if known.exactly is None:
        return follow(known, hand) if known.led else lead(known, hand)
    rule = declare if known.turn in known.attackers else defend
    return rule(known, hand, known.unplayed - hand - discard)


def play_on(known: Knowledge, world: World) -> int:
    """Finish the deal in ``known``, and count the attackers' tricks, or North and South's."""
    hands, discarded = list(map(operator.sub, world.dealt, world.discarded)), world.discarded
    while hand := hands[known.turn] & known.unplayed:
        legal = hand & known.led or hand
        has_choice = legal & legal - 1
        known.note(choose_card(known, hand, discarded[known.turn])[0] if has_choice else legal)
    return sum([known.won[seat] for seat in known.attackers or (0, 2)])
