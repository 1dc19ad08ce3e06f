"""A client of the 13-card games, with no cast. Both checkers read it in ``nox -s typing``."""

from collections.abc import Callable
from random import Random
from typing import assert_never, assert_type

import attrs

import whistcore as wc
from whistcore import boston, bots, records, solver, strategies, svg

rng, south = Random(0), wc.Seat.SOUTH

ladder = [terms for terms in boston.COLOUR_WHIST.ladder if terms.name != "picolo"]
ladder.append(boston.Terms("high", "pair", "none", range(7, 14), [1] * 14, defender_points=2))
club = attrs.evolve(boston.COLOUR_WHIST, ladder=ladder, parole_from=None)
assert_type(club.terms("high").points, int | tuple[int, ...])

state = wc.deal(club, seed=4, doubled=True)
state = wc.bid(state, boston.parse_move("propose H", state), seat=south)
assert_type(wc.parse_move("propose H", state), boston.BostonMove)
state = wc.play(wc.apply(state, wc.legal_moves(state)[0]), wc.parse_card("KH"))
assert_type(state, boston.BostonState)
assert_type(state.contract, boston.BostonContract | None)
assert_type(wc.replay(wc.settle(state, south, 0)), tuple[boston.BostonState, ...])
assert_type(next(map(wc.legal_moves, [state])), tuple[boston.BostonMove, ...])
assert_type(wc.score(state).made[south], bool)
assert_type(wc.rollout(state, rng), boston.BostonScore)

seen = wc.view(state, south)
assert_type(seen.preview(wc.legal_moves(seen)[0]), boston.BostonContract | None)
assert_type(seen.sheet, boston.BostonScoresheet | None)
assert_type(wc.sample(seen, rng), boston.BostonState)
if refusal := wc.why_illegal(seen, boston.Wait()):
    assert_type(refusal.legal, tuple[wc.Move, ...])
    wc.describe(refusal, "nl")
    records.to_dict(refusal)

contract = boston.BostonContract("high", [south, south.opposite])
hands = wc.random_hands(club, rng)
assert_type(
    wc.from_hands(club, hands, dealer=south, contract=contract, leader=south), boston.BostonState
)
assert_type(wc.from_position(club, hands, leader=south, contract=contract), boston.BostonState)
assert_type(wc.score_result(club, boston.BostonResult(contract, [0, 1])), boston.BostonScore)

match = wc.next_deal(wc.advance(wc.new_match(club), boston.Parole())).undo()
assert_type(match, wc.Match[boston.BostonState])
assert_type(match.rules, boston.BostonRules)
assert_type(match.sheet, boston.BostonScoresheet)
assert_type(match.sheet.scores[0], boston.BostonScore)
assert_type(wc.view(wc.settle(match, south, 0), None), boston.BostonView)
sheet = wc.Scoresheet(club, results=match.sheet.results).record_passed_out()
assert_type(sheet.record_contract(contract, 8).rules, boston.BostonRules)

assert_type(records.load_boston(records.dumps(club), boston.BostonRules), boston.BostonRules)
assert_type(
    records.load_boston(records.dumps(match), wc.Match[boston.BostonState]).current,
    boston.BostonState,
)
assert_type(strategies.states(strategies.boston_rules()).example(), boston.BostonState)
for thing in (state, seen, sheet, contract, seen.history, wc.legal_moves(state), wc.score(state)):
    wc.describe(thing)
svg.deal(state)
svg.table(seen)
assert_type(solver.solve(state), solver.ContractSolution)
assert_type(solver.review(state)[0].after, solver.ContractSolution)
assert_type(solver.makeable(state)[0].contract, boston.BostonContract)
wc.describe(solver.makeable(state))
assert_type(bots.hint(seen, "nl").move, wc.Move)
searched: wc.Move = bots.MonteCarloPlayer()(seen, rng)
assert_type(bots.play_out(match, bots.advice_player, rng), wc.Match[boston.BostonState])


def own_player(view: boston.BostonView, rng: Random) -> boston.BostonMove:
    return rng.choice(wc.legal_moves(view))


Player = Callable[[boston.BostonView, Random], wc.Move]
players: dict[wc.Seat, Player] = dict.fromkeys(wc.Seat, bots.advice_player)
players[south] = own_player
assert_type(bots.play_out(state, players, rng), boston.BostonState)


def word(move: boston.BostonMove) -> str:
    match move:
        case wc.Card() | wc.Discard() | wc.NameTrump() | wc.Pass() | wc.Join():
            return "shared"
        case boston.Wait() | boston.Propose() | boston.Parole() | boston.Bid():
            return "own"
        case _:
            assert_never(move)


# Both checkers report an ignore that is not needed, so each of these must be an error.
wc.deal(club, points_before=(1, 0))  # type: ignore[call-overload]
boston.Terms("own", "both", "bid", range(1), 1)  # type: ignore[arg-type]
print(seen.hands)  # type: ignore[attr-defined]
other: wc.ContractState = state  # type: ignore[assignment]
