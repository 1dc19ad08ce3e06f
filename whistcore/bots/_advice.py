"""The advice player's move in any phase, and a deal finished by four such players."""

import whistcore as wc
from whistcore._match.viewing import require_view
from whistcore._search.evidence import World
from whistcore._tricks.state import after_call
from whistcore._values.ints import CardMask
from whistcore._values.masks import cards_in
from whistcore.bots._cards import choose_card, play_on
from whistcore.bots._danger import most_dangerous
from whistcore.bots._ducking import unblocking
from whistcore.bots._families import SKILLS
from whistcore.bots._hands import MOST_TO_DUCK_FOR, others_than
from whistcore.bots._knowledge import Knowledge
from whistcore.bots._reasons import Choice
from whistcore.bots._taking import least_useful


def mover(view: wc.View) -> wc.Seat:
    """Return the view's seat, which must be the one to move."""
    if not require_view(view)._legal_mask() or view.seat is None:
        why = "the deal is over" if view.is_over else f"it is {view.turn}'s turn"
        raise wc.PhaseError(f"{view.seat or 'a spectator'} has no move to choose: {why}")
    return view.seat


def advise(view: wc.View) -> Choice:
    mover(view)
    if view.phase is not wc.Phase.PLAY or view._legal_mask().bit_count() == 1:
        return advise_before_play(view, view._own_cards())
    discard = view._own_discard()
    card, reason = choose_card(Knowledge(view), view._own_cards(), discard._bit if discard else 0)
    return Choice(cards_in(card)[0], reason)


def advise_before_play(deal: wc.State | wc.View, hand: CardMask) -> Choice:
    """Choose a call, a trump, a discard or a forced move, from the public facts and one hand."""
    if deal._legal_mask().bit_count() == 1:
        return Choice(deal._legal_moves()[0], "forced")
    if deal.phase is wc.Phase.AUCTION:
        return SKILLS.of(deal).bidding_at(deal).choice(hand)
    if deal.phase is wc.Phase.TRUMP:
        return SKILLS.of(deal).name_trump(deal, hand)
    others, aim = others_than(hand), deal._aim()
    if not (aim and aim.is_ducking and aim.tricks <= MOST_TO_DUCK_FOR):
        card, reason = least_useful(hand, others, deal.trump._mask if deal.trump else 0), "spare"
    elif deal.turn in aim.attackers:
        card, reason = most_dangerous(hand, others), "shed"
    else:
        card, reason = unblocking(hand, others), "unblock"
    return Choice(wc.Discard(*cards_in(card)), reason)


def finish(state: wc.State) -> wc.Score:
    """Go on from before the first lead as four advice players would, with no views, and score."""
    while not state.is_over and (state.phase is not wc.Phase.PLAY or state._forced_lead()):
        move = advise_before_play(state, state._mover_hand()).move
        is_call = state.phase is wc.Phase.AUCTION  # It needs no check, which is slow.
        state = after_call(state, move) if is_call else wc.apply(state, move)
    if state.is_over:
        return wc.score(state)
    known, dealt, unplayed = Knowledge(state), state._hands_as_dealt(), state._unplayed()
    face_down = known.unplayed - unplayed
    discarded = tuple([hand & face_down for hand in dealt])
    return state._score_for(play_on(known, World(dealt, discarded, unplayed)))
