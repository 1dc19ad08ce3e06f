"""Best play by trying every legal card, and random endings of every kind to try it on."""

import functools

import whistcore as wc
from tests.helpers import CLASSIC, Kind, N, finish

RULES = wc.ContractRules(allow_no_trump=True)
KINDS = [
    "classic",
    "duo 1",
    "duo 2",
    "duo 3",
    *(str(kind) for kind in Kind if kind is not Kind.DUO),
]
DUCKING = (Kind.PETITE_MISERE, Kind.PICOLO, Kind.GRANDE_MISERE)


def worth(solution_or_score):
    """North/South's tricks, or the attackers', or whether a misère or a Picolo is made."""
    it = solution_or_score
    if not hasattr(it, "made"):
        return it.tricks[N]
    is_ducking = it.contract.kind in DUCKING if hasattr(it, "contract") else it.tricks is None
    return it.made if is_ducking else (it.tricks, it.made)


@functools.lru_cache(maxsize=50_000)
def minimax(state):
    if state.is_over:
        return worth(wc.score(state))
    attackers = state.contract.attackers if hasattr(state, "contract") else (N, N.opposite)
    values = [minimax(wc.play(state, card)) for card in wc.legal_moves(state)]
    return max(values) if state.turn in attackers else min(values)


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
