"""Clients of classic and of contract whist. Both checkers read them in ``nox -s typing``."""

from random import Random
from typing import assert_type

import whistcore as wc
from whistcore import bots, pbn, records, solver

rng = Random(0)
south = wc.Seat.SOUTH

classic = wc.deal(wc.ClassicRules())
assert_type(classic, wc.ClassicState)
assert_type(classic.rules, wc.ClassicRules)
assert_type(wc.legal_moves(classic), tuple[wc.Card, ...])
assert_type(wc.legal_moves(wc.view(classic, south)), tuple[wc.Card, ...])
assert_type(wc.play(classic, wc.parse_move("KH")), wc.ClassicState)
assert_type(wc.parse_move("KH", classic), wc.Card)
assert_type(wc.replay(classic), tuple[wc.ClassicState, ...])
assert_type(wc.score(classic), wc.ClassicScore)
assert_type(wc.rollout(classic, rng), wc.ClassicScore)
assert_type(wc.sample(wc.view(classic, None), rng), wc.ClassicState)
assert_type(
    wc.from_hands(classic.rules, classic.hands, dealer=south, trump=wc.NO_TRUMP), wc.ClassicState
)
assert_type(pbn.loads("")[0].state, wc.ClassicState | None)

contract = wc.deal(wc.ContractRules(), seed=7, dealer=wc.Seat.EAST)
contract = wc.bid(contract, wc.parse_move("solo 5 ♥"))
while not contract.is_over:
    contract = wc.apply(contract, wc.legal_moves(contract)[0])
assert_type(wc.score(contract).points[south], int)
assert_type(
    wc.legal_moves(contract)[0],
    wc.Card | wc.Pass | wc.Solo | wc.Join | wc.Duo | wc.Special | wc.NameTrump | wc.Discard,
)
assert_type(wc.view(contract, south).score, wc.ContractScore | None)
assert_type(wc.sample(wc.view(contract, south), rng), wc.ContractState)

match = wc.next_deal(wc.advance(wc.new_match(wc.ContractRules()), wc.Pass(), seat=south))
assert_type(match.current, wc.ContractState)
assert_type(match.rules, wc.ContractRules)
assert_type(match.deals, tuple[wc.ContractState, ...])
assert_type(wc.view(match, south), wc.ContractView)
assert_type(bots.play_out(match, bots.MonteCarloPlayer(), rng), wc.Match[wc.ContractState])
assert_type(records.loads("", expect=wc.ClassicState), wc.ClassicState)
assert_type(records.loads("", expect=wc.Match[wc.ClassicState]).current, wc.ClassicState)


def either_variant(rules: wc.Rules, match: wc.Match) -> None:
    state = wc.deal(rules)
    assert_type(wc.apply(state, wc.legal_moves(state)[0]), wc.State)
    assert_type(wc.score(state), wc.Score)
    assert_type(wc.sample(wc.view(match, south), rng), wc.State)
    assert_type(match.rules, wc.Rules)
    either = wc.new_match(rules)
    either = wc.next_deal(wc.advance(either, wc.Pass())).undo()
    records.dumps(bots.play_out(either, bots.advice_player, rng))


def classic_only(view: wc.ClassicView, rng: Random) -> wc.Card:
    return wc.legal_moves(view)[0]


assert_type(bots.play_out(classic, classic_only, rng), wc.ClassicState)
assert_type(records.loads("", expect=wc.Match[wc.State]).current, wc.State)


# Both checkers report an ignore that is not needed, so each of these must be an error.
wc.play(classic, "KH")  # type: ignore[arg-type]
wc.play(classic, wc.Pass(), seat=None)  # type: ignore[arg-type]
wc.deal(wc.ContractRules(), points_before=(1, 0))  # type: ignore[call-overload]
print(wc.view(classic, south).hands)  # type: ignore[attr-defined]
print(classic.offers)  # type: ignore[attr-defined]


kind = wc.ContractKind
flat = {kind.PICOLO: 24}
club = wc.ContractRules(points=flat)
club = wc.ContractRules(points={kind.PICOLO: 24, (kind.SOLO, 5): [-15] * 5 + [10, 12, 14, 20]})
assert_type(wc.ContractRules(points=club.points).points[kind.SOLO, 5], int | tuple[int, ...])
assert_type(records.load_rules(records.dumps(club)), wc.Rules)
assert_type(wc.Scoresheet(club, results=match.sheet.results[:-1]), wc.ContractScoresheet)
wc.ContractRules(points={"picolo": 24})  # type: ignore[dict-item]


hands = {seat: wc.parse_hand("") for seat in wc.Seat}
duo = wc.Contract(kind.DUO, [south, south.opposite], 7, wc.Suit.HEARTS)
assert_type(wc.from_position(club, hands, leader=south, contract=duo), wc.ContractState)
assert_type(
    wc.from_position(classic.rules, hands, leader=south, trump=wc.NO_TRUMP), wc.ClassicState
)
assert_type(wc.from_hands(club, hands, dealer=south, contract=duo), wc.ContractState)
assert_type(wc.settle(classic, south, 1), wc.ClassicState)
assert_type(wc.settle(match, south, 1), wc.Match[wc.ContractState])
assert_type(wc.why_illegal(wc.view(match, south), wc.Pass()), wc.Refusal | None)
wc.describe(wc.view(match, south).history, names={south: "Zoé"})
wc.from_position(classic.rules, hands, leader=south)  # type: ignore[call-overload]


def settled(game: wc.State | wc.Match) -> wc.State | wc.Match:
    return wc.settle(game, south, 0)


assert_type(solver.solve(classic).tricks[south], int)
assert_type(solver.solve(contract).tricks, int | None)
assert_type(solver.solve_moves(contract)[solver.best_moves(contract)[0]], solver.ContractSolution)
assert_type(solver.makeable(contract)[0].contract, wc.Contract)
assert_type(solver.review(classic)[0].before, solver.ClassicSolution)


def reviewed(state: wc.State) -> tuple[solver.Mistake, ...]:
    wc.describe(solver.solve(state))
    wc.describe(solver.review(state, last_tricks=8))
    return solver.review(state)


solo = wc.Contract(kind.SOLO, [south], 5, wc.Suit.HEARTS)
assert_type(wc.score_result(club, wc.ContractResult(solo, 5)), wc.ContractScore)
assert_type(
    wc.score_result(classic.rules, wc.ClassicResult(7), points_before=(1, 0)), wc.ClassicScore
)
assert_type(wc.score_result(match.sheet.rules, match.sheet.results[0]), wc.ContractScore)
assert_type(wc.view(match, south).sheet, wc.ContractScoresheet | None)
assert_type(wc.Scoresheet(classic.rules).record_tricks(south, 7).scores[0], wc.ClassicScore)
assert_type(wc.new_match(classic.rules).sheet.results[0], wc.ClassicResult)
assert_type(wc.new_match(classic.rules).rules, wc.ClassicRules)
assert_type(classic.contract, None)
assert_type(wc.from_hands(club, wc.random_hands(club, rng), dealer=south), wc.ContractState)
assert_type(wc.from_position(club, hands, leader=south, trick=[], contract=duo), wc.ContractState)
records.to_dict(wc.score(classic))["points"]
wc.describe(classic)
wc.describe(wc.view(match, None))
