"""The advice player: rules of thumb, each with a reason."""

import whistcore as wc
from whistcore._contract.terms import standard_terms
from whistcore._match.view import require_view
from whistcore.bots._bidding import choose_call
from whistcore.bots._ducking import choose_as_declarer, choose_as_defender
from whistcore.bots._hands import best_trump, height, most_dangerous
from whistcore.bots._reasons import Choice
from whistcore.bots._taking import choose_to_take


def mover(view: wc.View) -> wc.Seat:
    """Return the view's seat, which must be the one to move."""
    if not wc.legal_moves(require_view(view)) or view.seat is None:
        why = "the deal is over" if view.is_over else f"it is {view.turn}'s turn"
        raise wc.PhaseError(f"{view.seat or 'a spectator'} has no move to choose: {why}")
    return view.seat


def advise(view: wc.View) -> Choice:
    seat, legal = mover(view), wc.legal_moves(view)
    if len(legal) == 1:
        return Choice(legal[0], "forced")
    cards = [move for move in legal if isinstance(move, wc.Card)]
    if isinstance(view, wc.ClassicView):
        return choose_to_take(view, seat, cards)
    contract = view.contract
    if view.phase is wc.Phase.AUCTION or contract is None:
        return choose_call(view)
    if view.phase is wc.Phase.TRUMP:
        return Choice(wc.NameTrump(best_trump(view.hand)), "trump")
    if not standard_terms(contract.kind).is_ducking:
        return choose_to_take(view, seat, cards)
    (declarer,) = contract.attackers
    if view.phase is wc.Phase.DISCARD:
        if seat is declarer:
            return Choice(wc.Discard(most_dangerous(view.hand)), "shed")
        return Choice(wc.Discard(max(view.hand, key=height)), "keep_low")
    choose = choose_as_declarer if seat is declarer else choose_as_defender
    return choose(view, declarer, cards)
