"""The advice player: rules of thumb, each with a reason."""

import operator
from typing import cast

import whistcore as wc
from whistcore._contract.state import after_call
from whistcore._match.view import require_view
from whistcore._search.evidence import World
from whistcore._values.ints import CardMask
from whistcore._values.masks import cards_in, mask_of
from whistcore._values.moves import Call
from whistcore.bots._bidding import bidding_at
from whistcore.bots._danger import most_dangerous
from whistcore.bots._ducking import declare, defend, unblocking
from whistcore.bots._hands import PACK, best_trump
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


def advise(view: wc.View) -> Choice:
    seat, legal, hand = mover(view), wc.legal_moves(view), view._hand
    if len(legal) == 1:
        return Choice(legal[0], "forced")
    if isinstance(view, wc.ClassicView) or view.phase is wc.Phase.PLAY:
        own = [move.card for _, move in view._discards if isinstance(move, wc.Discard)]
        card, reason = choose_card(Knowledge(view), hand, mask_of(own))
        return Choice(_card(card), reason)
    if view.phase is wc.Phase.AUCTION or view.contract is None:
        return bidding_at(view).choice(hand)
    if view.phase is wc.Phase.TRUMP:
        return Choice(wc.NameTrump(best_trump(hand)), "trump")
    if seat in view.contract.attackers:
        return Choice(wc.Discard(_card(most_dangerous(hand, PACK - hand))), "shed")
    return Choice(wc.Discard(_card(unblocking(hand, PACK - hand))), "unblock")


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


def finish(state: wc.ContractState) -> tuple[wc.Contract | None, int]:
    """Go on as four advice players would. Return the contract, and its attackers' tricks."""
    while state.phase is wc.Phase.AUCTION:
        state = after_call(state, cast("Call", bidding_at(state).choice(state._mover_hand()).move))
    while state.turn and state.phase is not wc.Phase.PLAY:
        state = wc.apply(state, advise(wc.view(state, state.turn)).move)
    if state.contract is None:
        return None, 0
    known = Knowledge(state)
    face_down = known.unplayed - state._unplayed
    discarded = tuple([hand & face_down for hand in state._dealt])
    return state.contract, play_on(known, World(state._dealt, discarded, state._unplayed))


def _card(bit: CardMask) -> wc.Card:
    return cards_in(bit)[0]
