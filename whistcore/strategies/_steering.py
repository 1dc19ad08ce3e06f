"""Random deals that reach a chosen contract, for ``whistcore.strategies``.

Uniformly random calls end in a Chelem 99 times in 100, three aces are uncommon, and a random
hand seldom makes a Chelem or a misère. So the calls are steered, and the cards often stacked.
"""

from collections.abc import Sequence
from random import Random

import whistcore as wc
from whistcore._contract.terms import standard_terms
from whistcore._verbs.families import StateT
from whistcore.strategies._stacking import ACES, giving, suiting

_Kind = wc.ContractKind
_MOST_STRAY_CALLS = 12


def auctioned(
    start: wc.ContractState, kind: wc.ContractKind | None, rng: Random
) -> wc.ContractState:
    """Return a deal like ``start`` whose auction has ended in this contract, or passed out."""
    if kind is _Kind.TROU or (kind and rng.random() < 0.2):
        holder, boucheur = rng.sample(list(wc.Seat), 2)
        aces = rng.sample(ACES, 4)
        start = _giving(_giving(start, holder, aces[:3]), boucheur, aces[3:])
    end = _passed(start) if kind is None else _reached(_strayed(start, rng), kind, rng)
    if end is None or (end.contract and end.contract.kind) is not kind:
        # Only a compulsory Trou can be in the way.
        for seat, ace in zip(wc.Seat, ACES, strict=True):
            start = _giving(start, seat, [ace])
        return auctioned(start, kind, rng)
    return _stacked(end, rng) if kind and end.trou is None and rng.random() < 0.5 else end


def _reached(
    state: wc.ContractState, kind: wc.ContractKind, rng: Random
) -> wc.ContractState | None:
    """Take back as few calls as it takes to reach the contract."""
    ends = (_steered(earlier, kind, rng) for earlier in reversed(wc.replay(state)))
    return next((end for end in ends if end.contract and end.contract.kind is kind), None)


def finished(state: StateT, rng: Random) -> StateT:
    """Move at random to the end, but name a trump that the namer holds."""
    while state.turn:
        moves: Sequence[wc.Move] = state._legal_moves()
        if state.phase is wc.Phase.TRUMP:
            absent = set(wc.Suit).difference(card.suit for card in state.hands[state.turn])
            moves = [m for m in moves if isinstance(m, wc.NameTrump) and m.trump not in absent]
        state = wc.apply(state, rng.choice(moves))
    return state


def _strayed(state: wc.ContractState, rng: Random) -> wc.ContractState:
    """Make some calls, mostly low ones, with every type of call equally likely."""
    for _ in range(rng.randrange(_MOST_STRAY_CALLS)):
        if state.phase is not wc.Phase.AUCTION:
            break
        legal = wc.legal_moves(state)
        types = [wc.Pass, wc.Solo, wc.Join, wc.Duo, *[wc.Special] * (rng.random() < 0.2)]
        groups = [[move for move in legal if type(move) is each][:3] for each in types]
        state = wc.bid(
            state, rng.choice(rng.choice([group for group in groups if group] or [[*legal]]))
        )
    return state


def _steered(state: wc.ContractState, kind: wc.ContractKind, rng: Random) -> wc.ContractState:
    """Bid the contract as soon as some seat can, and otherwise pass."""
    while state.phase is wc.Phase.AUCTION and not (state.contract and state.contract.kind is kind):
        view = wc.view(state, state.turn)
        bids = [(move, bid.kind) for move in wc.legal_moves(view) if (bid := view.preview(move))]
        wanted = [move for move, made in bids if made is kind]
        if not wanted and kind is _Kind.DUO:
            wanted = [move for move, made in bids if made is _Kind.SOLO]
        state = wc.bid(state, rng.choice(wanted or wc.legal_moves(view)[:1]))
    return _passed(state)


def _passed(state: wc.ContractState) -> wc.ContractState:
    """End the auction with each seat's first legal call: a pass, or else a compulsory Trou."""
    while state.phase is wc.Phase.AUCTION:
        state = wc.bid(state, wc.legal_moves(state)[0])
    return state


def _stacked(end: wc.ContractState, rng: Random) -> wc.ContractState:
    """Repeat the auction with a hand for the declarer that suits the contract."""
    state = wc.replay(end)[0]
    if end.contract:
        suit = end.contract.suit or rng.choice(list(wc.Suit))
        is_ducking = standard_terms(end.contract.kind).is_ducking
        hands = suiting(state.hands, end.contract.attackers[0], None if is_ducking else suit)
        state = wc.from_hands(state.rules, hands, dealer=state.dealer)
    for _, move in end.history:
        if wc.why_illegal(state, move):
            return end  # The swap has given some seat a compulsory Trou.
        state = wc.bid(state, move)
    return state


def _giving(start: wc.ContractState, seat: wc.Seat, cards: list[wc.Card]) -> wc.ContractState:
    return wc.from_hands(start.rules, giving(start.hands, seat, cards), dealer=start.dealer)
