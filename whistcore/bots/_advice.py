"""The advice player's cards, in every variant: rules of thumb, each with a reason."""

import operator

import whistcore as wc
from whistcore._match.view import require_view
from whistcore._search.evidence import World
from whistcore._values.ints import CardMask
from whistcore._values.masks import cards_in, mask_of
from whistcore.bots._ducking import declare, defend
from whistcore.bots._knowledge import Advice, Knowledge
from whistcore.bots._leading import lead
from whistcore.bots._reasons import Choice
from whistcore.bots._taking import follow


def mover(view: wc.View) -> wc.Seat:
    """Return the view's seat, which must be the one to move."""
    if not wc.legal_moves(require_view(view)) or view.seat is None:
        why = "the deal is over" if view.is_over else f"it is {view.turn}'s turn"
        raise wc.PhaseError(f"{view.seat or 'a spectator'} has no move to choose: {why}")
    return view.seat


def advise_card(view: wc.View) -> Choice:
    own = [move.card for _, move in view._discards if isinstance(move, wc.Discard)]
    card, reason = choose_card(Knowledge(view), view._hand, mask_of(own))
    return Choice(cards_in(card)[0], reason)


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
