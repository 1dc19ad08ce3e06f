"""Every contract that a deal's hands could play, lowest first, each as a deal with no auction."""

import itertools
from collections.abc import Callable, Iterator
from typing import Any

import whistcore as wc
from whistcore import boston
from whistcore._boston import starting as boston_start
from whistcore._boston.trou import trou_in
from whistcore._contract import starting as contract_start
from whistcore._contract.auction import has_trou
from whistcore._contract.terms import standard_terms
from whistcore._tricks.family import ByFamily
from whistcore._values.masks import ACES
from whistcore._values.moves import HIGHEST_DUO, HIGHEST_SOLO
from whistcore._values.seats import CLOCKWISE, SEATS
from whistcore._verbs.families import StateT

_SOLO, _DUO, _TROU = wc.ContractKind.SOLO, wc.ContractKind.DUO, wc.ContractKind.TROU


def openings(state: wc.State) -> Iterator[wc.State]:
    """List the deals, each at its first discard or lead."""
    return _DEALS.of(state)(state)


def _with_each_trump(deal: StateT) -> list[StateT]:
    is_named = deal.phase is wc.Phase.TRUMP
    return [wc.apply(deal, trump) for trump in wc.legal_moves(deal)] if is_named else [deal]


def _from_the_eldest(state: wc.State) -> list[wc.Seat]:
    return [SEATS[seat] for seat in CLOCKWISE[state.dealer.left._index]]


def _classic(_: wc.ClassicState) -> Iterator[wc.State]:
    raise wc.SetupError("classic whist has no auction, so there is no contract to look for")


def _contract(state: wc.ContractState) -> Iterator[wc.State]:
    for contract in _contracts(state):
        deal = contract_start.from_hands(
            state.rules, state._hands_as_dealt(), state.dealer, None, contract
        )
        yield from _with_each_trump(deal)


def _contracts(state: wc.ContractState) -> Iterator[wc.Contract]:
    rules, hands, seats = state.rules, state._hands_as_dealt(), _from_the_eldest(state)
    levels, kinds = range(rules.min_solo, HIGHEST_DUO + 1), rules.special_order
    if rules.trou_compulsory and any(map(has_trou, hands)):  # Nothing lower can be played.
        levels, kinds = range(0), kinds[kinds.index(_TROU) :]
    for level, suit in itertools.product(levels, wc.Suit):
        if level <= HIGHEST_SOLO:
            yield from (wc.Contract(_SOLO, [seat], level, suit) for seat in seats)
        if level > rules.min_solo:
            pairs = itertools.combinations(seats, 2)
            yield from (wc.Contract(_DUO, pair, level, suit) for pair in pairs)
    for kind in kinds:
        for side in itertools.permutations(seats, standard_terms(kind).attackers):
            first, last = hands[side[0]._index], hands[side[-1]._index]
            if kind is not _TROU or (has_trou(first) and last & ACES):
                yield wc.Contract(kind, side)


def _boston(state: boston.BostonState) -> Iterator[wc.State]:
    shown = state._turned()

    def redealt(contract: boston.BostonContract) -> list[boston.BostonState]:
        given = state.rules, state._hands_as_dealt(), state.dealer, shown, contract
        return _with_each_trump(boston_start.from_hands(*given, leader=None, doubled=state.doubled))

    trou = trou_in(state.rules, state._hands_as_dealt())
    trous = redealt(trou.contract) if trou else []  # The trump may raise it.
    ladder = state.rules.ladder
    # A Trou stands from the deal, so nothing lower can be bid.
    lowest = ladder.index(state.rules.terms(trou.contract.name)) if trou else 0
    for terms in ladder[lowest:]:
        if terms.who == "trou":
            yield from (
                deal for deal in trous if deal.contract and deal.contract.name == terms.name
            )
        elif terms.trump != "turned" or shown:  # A deal with no auction may have no turn-up.
            choose = itertools.permutations if terms.attacker_leads else itertools.combinations
            sides = choose(_from_the_eldest(state), 1 + terms._is_partnership)
            for side, suit in itertools.product(sides, wc.Suit if terms.trump == "bid" else [None]):
                yield from redealt(boston.BostonContract(terms.name, side, suit))


_DEALS = ByFamily[Callable[[Any], Iterator[wc.State]]](
    classic=_classic, contract=_contract, boston=_boston
)
