"""Write ``cases.json``: ``python -m tests.conformance.generate``.

whistcore only finds the moves. Every expected value comes from the model.
"""

import itertools
import json
import random
from pathlib import Path

import whistcore as wc
from tests import model, model_boston
from tests.helpers import (
    CONTRACT,
    EAST_TROU,
    GAMES,
    Kind,
    auction,
    finish,
    options_of,
    passing,
    texts,
)
from whistcore import boston, records
from whistcore.strategies import _boston
from whistcore.strategies import _steering as steering

CASES = Path(__file__).with_name("cases.json")
UNUSUAL = wc.ContractRules(
    min_solo=3,
    trou_target=5,
    allow_no_trump=True,
    special_order=CONTRACT.special_order[::-1],
    misere_declarer_leads=False,
)
HOUSE = wc.ContractRules(
    special_order=[Kind.PICOLO, Kind.TROU, Kind.CHELEM],
    points={Kind.PICOLO: 24, (Kind.DUO, 5): [-8, -8, -8, -8, -8, 8, 11, 14, 30]},
    defenders_pay=True,
    trou_compulsory=True,
)


def contract_deal(rules, kind, made, rng):
    while True:
        seed = rng.getrandbits(256)
        start = wc.deal(rules, seed=seed, dealer=rng.choice(list(wc.Seat)))
        state = steering.auctioned(start, kind, rng)
        if wc.replay(state)[0] == start:  # Otherwise the cards were stacked, and have no seed.
            end = finish(state, rng)
            if wc.score(end).made == made:
                return seed, end


def case(name, seed, end, rng):
    is_classic, dealer = isinstance(end, wc.ClassicState), end.dealer.value
    deck = model.shuffled(32 if isinstance(end, wc.ContractState) else 52, seed)
    options, moves = options_of(end.rules), model.EVERY_MOVE
    hands = model.dealt(deck, dealer, options.get("packets"))
    fields = {"name": name, "rules": json.loads(records.dumps(end))["rules"]}
    fields |= {"seed": str(seed), "dealer": dealer, "hands": {s: " ".join(hands[s]) for s in hands}}
    if is_classic:
        deal = model.Classic(options, hands, dealer, deck[-1][1], end.points_before)
        fields |= {"turn_up": deck[-1], "points_before": end.points_before}
    elif isinstance(end, boston.BostonState):
        options = model_boston.GAMES[fields["rules"]["variant"]]
        turn_up = deck[-1] if options["turn_up"] else None
        deal = model_boston.BostonDeal(options, hands, dealer, turn_up and turn_up[1], end.doubled)
        fields |= {"turn_up": turn_up, "doubled": end.doubled}
        moves = [move for each in deal.moves_of.values() for move in each]
    else:
        deal = model.ContractDeal(options, hands, dealer)
    steps, shown = [], set()
    for move in [*texts(move for _, move in end.history), None]:
        refused = []
        for seat, attempt in rng.sample(list(itertools.product("NESW", moves)), 4 * len(moves)):
            code = deal.refusal(attempt, seat)
            if code and (code, deal.phase) not in shown:
                shown.add((code, deal.phase))
                refused.append([seat, attempt, code])
        steps.append([deal.turn, ",".join(deal.legal()), refused, move])
        if move:
            deal.make(move)
    return fields | {"steps": steps, "tricks_won": deal.won, "points": deal.points()}


def cases(rng):
    for points, honours in itertools.product([(0, 0), (4, 0), (3, 4), (2, 3)], [False, True]):
        seed = rng.getrandbits(256)
        state = wc.deal(
            wc.ClassicRules(honours=honours),
            seed=seed,
            dealer=rng.choice(list(wc.Seat)),
            points_before=points,
        )
        yield case(f"classic from {points}" + ", honours" * honours, seed, finish(state, rng), rng)
    yield case("passed out", *contract_deal(CONTRACT, None, False, rng), rng)
    for kind in Kind:
        yield case(f"{kind} made", *contract_deal(CONTRACT, kind, True, rng), rng)
        yield case(f"{kind} failed", *contract_deal(CONTRACT, kind, False, rng), rng)
        yield case(f"{kind} under options", *contract_deal(UNUSUAL, kind, False, rng), rng)
    yield case("a Trou not announced", EAST_TROU, finish(auction("pass," * 8, EAST_TROU)), rng)
    for kind, made in itertools.product([Kind.SOLO, Kind.DUO, *HOUSE.special_order], [True, False]):
        name = f"{kind} {'made' if made else 'failed'} under house rules"
        yield case(name, *contract_deal(HOUSE, kind, made, rng), rng)


def boston_cases(rng):
    for game, rules in zip(model_boston.GAMES, GAMES, strict=True):
        for name in [None, *(terms.name for terms in rules.ladder)]:
            while True:
                seed, doubled = rng.getrandbits(256), rules.double_after_pass and rng.random() < 0.2
                start = wc.deal(rules, seed=seed, dealer=rng.choice(list(wc.Seat)), doubled=doubled)
                state = (
                    _boston.auctioned(start, name, rng, doubled=doubled) if not start.trou else None
                )
                state = passing(start) if start.trou else state
                end = state and finish(state, rng)
                if (
                    end
                    and wc.replay(end)[0] == start
                    and (end.contract and end.contract.name) == name
                ):
                    break
            yield case(f"{game}, {name or 'passed out'}", seed, end, rng)


def lines(found):
    return ",\n".join(json.dumps(each, separators=(",", ":")) for each in found)


if __name__ == "__main__":
    seeds = [
        [str(seed), k, str(model.seed_in_match(seed, k))]
        for seed in (0, 2**256 - 1)
        for k in (0, 9)
    ]
    deals, others = lines(cases(random.Random(1))), lines(boston_cases(random.Random(1)))
    CASES.write_text(
        f'{{"version":3,\n"match_seeds":{json.dumps(seeds)},\n"deals":[\n{deals}\n],\n'
        f'"boston_deals":[\n{others}\n]}}\n'
    )
