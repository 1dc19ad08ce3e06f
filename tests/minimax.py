"""Best play by trying every legal card, and random endings of every kind to try it on."""

import functools
import random

import whistcore as wc
from tests.helpers import CLASSIC, Kind, N, finish
from whistcore import boston, solver
from whistcore._tricks.state import at_first_lead

RULES = wc.ContractRules(allow_no_trump=True)
KINDS = [
    "classic",
    "duo 1",
    "duo 2",
    "duo 3",
    *(str(kind) for kind in Kind if kind is not Kind.DUO),
]
DUCKING = (Kind.PETITE_MISERE, Kind.PICOLO, Kind.GRANDE_MISERE)
ODD = boston.BostonRules(  # Too many tricks fail each of these.
    ladder=[
        boston.Terms("pair-misere", "pair", "none", range(1), 5),
        boston.Terms("misere-in-a-suit", "alone", "bid", range(1), 6),
        boston.Terms("one-or-none", "alone", "none", range(2), 7),
        boston.Terms("two-or-three", "alone", "none", range(2, 4), 8),
    ]
)
GAMES = {
    "colour": boston.COLOUR_WHIST,
    "wiezen": boston.WIEZEN,
    "english": boston.SOLO_WHIST,
    "odd": ODD,
}
KINDS += [*GAMES, "forced lead"]


def worth(solution):
    """North/South's tricks, or the attackers', or whether a misère or a Picolo is made."""
    if not hasattr(solution, "made"):
        return solution.tricks[N]
    return solution.made if solution.tricks is None else (solution.tricks, solution.made)


def worth_as_scored(state):
    score = wc.score(state)
    if isinstance(state, wc.ClassicState):
        return score.tricks[N]
    if isinstance(state, wc.ContractState):
        return score.made if score.contract.kind in DUCKING else (score.tricks, score.made)
    first, terms = score.contract.attackers[0], state.rules.terms(score.contract.name)
    wants_all = 13 - terms.discards in terms.tricks
    return (score.tricks[first], score.made[first]) if wants_all else score.made[first]


def minimax(state):
    return _minimax(state, _known_in(state._stage, state._facts, state._dealt))


@functools.lru_cache(maxsize=8)
def _known_in(*_deal):
    return {}


def _minimax(state, known):
    """The order of the earlier tricks does not matter, so each position is worked out once."""
    key = state._in_play, state._on_the_table(), state._turn, *state._count_tricks()
    if key not in known:
        if state.is_over:
            known[key] = worth_as_scored(state)
        else:
            attackers = state.contract.attackers if state.contract else (N, N.opposite)
            values = [_minimax(wc.play(state, card), known) for card in wc.legal_moves(state)]
            known[key] = max(values) if state.turn in attackers else min(values)
    return known[key]


def with_best_discards(state, solution_of):
    if state.phase is not wc.Phase.DISCARD:
        return solution_of(state)
    results = (with_best_discards(wc.apply(state, m), solution_of) for m in wc.legal_moves(state))
    return (any if state.turn in state.contract.attackers else all)(results)


def boston_ending(rules, terms, hands, trump, rng):
    """The earlier tricks leave the contract in doubt, if they can."""
    size, seats = len(hands[N]), rng.sample(list(wc.Seat), 4)
    earlier = 13 - terms.discards - size
    taken = min(max(terms.tricks.start - rng.randint(0, size), 0), earlier)
    attackers = seats[: 2 if terms.who in ("pair", "trou") else 1]
    return wc.from_position(
        rules,
        hands,
        leader=rng.choice(seats),
        trump=None if terms.trump == "none" else trump,
        contract=boston.BostonContract(
            terms.name, attackers, trump if terms.trump == "bid" else None
        ),
        tricks_won={seats[0]: taken, seats[3]: earlier - taken},
    )


def with_forced_lead(state, card):
    """A Trou forces only the first of 13 leads, which is too early for a minimax."""
    stage = state._stage._replace(forced_lead=card)
    return at_first_lead(type(state), stage, state._facts, state._dealt)


def ending(name, rng, size):
    """Deal from few suits at times, so that cards meet. Up to three are then played."""
    seats, suits = list(wc.Seat), rng.sample(list(wc.Suit), max(rng.randint(2, 4), (size + 1) // 2))
    deck = [wc.Card(rank, suit) for suit in suits for rank in wc.Rank if rank.value >= 7]
    drawn = rng.sample(deck, 4 * size)
    hands = {seat: drawn[at::4] for at, seat in enumerate(seats)}
    leader, first, trump = rng.choice(seats), rng.randrange(4), rng.choice([*suits, wc.NO_TRUMP])
    if name == "classic":
        start = wc.from_position(CLASSIC, hands, leader=leader, trump=trump)
        return finish(start, rng, moves=rng.randrange(4))
    if name == "forced lead":
        start = boston_ending(
            GAMES["colour"], GAMES["colour"].terms("trou 8"), hands, suits[0], rng
        )
        return with_forced_lead(start, rng.choice(start.hands[start.turn]))
    if rules := GAMES.get(name):
        start = boston_ending(rules, rng.choice(rules.ladder), hands, suits[0], rng)
        return finish(start, rng, moves=rng.randrange(4))
    kind, declarer = Kind(name.split()[0]), seats[first]
    steps = int(name[-1]) if kind is Kind.DUO else rng.randint(1, 3)
    attackers = [declarer, seats[(first + steps) % 4]][: 2 if kind in (Kind.DUO, Kind.TROU) else 1]
    earlier = (7 if kind is Kind.PETITE_MISERE else 8) - size
    taken = rng.randint(max(earlier - 3, 0), earlier)
    if kind in DUCKING:
        trump, taken = wc.NO_TRUMP, min(earlier, rng.choice([0, 0, 0, 1, int(kind is Kind.PICOLO)]))
    bid = [rng.choice([5, 6]), trump := suits[0]] if kind in (Kind.SOLO, Kind.DUO) else []
    defender = next(seat for seat in seats if seat not in attackers)
    start = wc.from_position(
        RULES,
        hands,
        leader=leader,
        trump=trump,
        contract=wc.Contract(kind, attackers, *bid),
        tricks_won={declarer: taken, defender: earlier - taken},
    )
    return finish(start, rng, moves=rng.randrange(4))


def many_endings(kind):
    rng = random.Random(f"many {kind}")
    return [ending(kind, rng, size) for size in [2] * 100 + [3] * 100 + [4] * 2]


if __name__ == "__main__":  # What one build answers, to compare with the other.
    for state in (state for kind in KINDS for state in many_endings(kind)):
        print(solver.solve(state), solver.solve_moves(state), solver.best_moves(state))
