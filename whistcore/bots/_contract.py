"""What the players do only in contract whist: its calls, its trump, its discards and its points."""

from typing import cast

import whistcore as wc
from whistcore._contract.scoring import PASSED_OUT, score_deal
from whistcore._contract.state import after_call
from whistcore._search.evidence import World
from whistcore._values.masks import cards_in
from whistcore._values.moves import Call
from whistcore.bots._advice import play_on
from whistcore.bots._bidding import bidding_at, worth
from whistcore.bots._danger import most_dangerous
from whistcore.bots._ducking import unblocking
from whistcore.bots._hands import PACK, best_trump
from whistcore.bots._knowledge import Knowledge
from whistcore.bots._reasons import Choice


def advise_before_play(view: wc.ContractView) -> Choice:
    hand = view._hand
    if view.phase is wc.Phase.AUCTION or view.contract is None:
        return bidding_at(view).choice(hand)
    if view.phase is wc.Phase.TRUMP:
        return Choice(wc.NameTrump(best_trump(hand)), "trump")
    if view.seat in view.contract.attackers:
        return Choice(wc.Discard(*cards_in(most_dangerous(hand, PACK - hand))), "shed")
    return Choice(wc.Discard(*cards_in(unblocking(hand, PACK - hand))), "unblock")


def finish(state: wc.ContractState) -> tuple[wc.Contract | None, int]:
    """Go on as four advice players would. Return the contract, and its attackers' tricks."""
    while state.phase is wc.Phase.AUCTION:
        state = after_call(state, cast("Call", bidding_at(state).choice(state._mover_hand()).move))
    while state.turn and state.phase is not wc.Phase.PLAY:
        state = wc.apply(state, advise_before_play(wc.view(state, state.turn)).move)
    if state.contract is None:
        return None, 0
    known = Knowledge(state)
    face_down = known.unplayed - state._unplayed
    discarded = tuple([hand & face_down for hand in state._dealt])
    return state.contract, play_on(known, World(state._dealt, discarded, state._unplayed))


def worth_of_tricks(view: wc.ContractView, seat: wc.Seat, tricks: int) -> float:
    return _worth(view.rules, view.contract, tricks, seat)


def worth_of_finishing(state: wc.ContractState, seat: wc.Seat) -> float:
    return _worth(state.rules, *finish(state), seat)


def _worth(
    rules: wc.ContractRules, contract: wc.Contract | None, tricks: int, seat: wc.Seat
) -> float:
    return worth(score_deal(rules, contract, tricks) if contract else PASSED_OUT, seat)
