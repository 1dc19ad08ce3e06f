import random

import attrs
from hypothesis import given, settings
from hypothesis import strategies as st

import whistcore as wc
from tests.helpers import HEARTS, E, Kind, N, S, finish_deal
from tests.properties import CLASSIC_OR_CONTRACT
from whistcore import records, strategies


def every_result(rules):
    solos = [wc.Contract(Kind.SOLO, [N], level, HEARTS) for level in range(rules.min_solo, 7)]
    duos = [wc.Contract(Kind.DUO, [N, E], level, HEARTS) for level in range(rules.min_solo + 1, 9)]
    specials = [wc.Contract(k, [N, S] if k is Kind.TROU else [N]) for k in rules.special_order]
    return [
        wc.ContractResult(contract, tricks)
        for contract in solos + duos + specials
        for tricks in range(8 if contract.kind is Kind.PETITE_MISERE else 9)
    ]


def every_score(rules):
    return wc.Scoresheet(attrs.evolve(rules, deals=999), results=every_result(rules)).scores


@settings(max_examples=40)
@given(strategies.contract_rules())
def test_when_defenders_pay_every_deal_sums_to_zero(rules):
    scores = every_score(attrs.evolve(rules, defenders_pay=True))
    assert {sum(score.points.values()) for score in scores} == {0}


@settings(max_examples=40)
@given(strategies.contract_rules())
def test_giving_the_rows_in_force_changes_no_score(rules):
    bids = {(result.contract.kind, result.contract.level) for result in every_result(rules)}
    rows = {bid if bid[1] else bid[0]: rules.points_by_tricks(*bid) for bid in bids}
    assert every_score(attrs.evolve(rules, points=rows)) == every_score(rules)


@settings(max_examples=40)
@given(CLASSIC_OR_CONTRACT, st.integers(0, 2**64), st.sampled_from(wc.Seat))
def test_a_sheet_rebuilt_from_its_results_stands_as_just_after_the_last(rules, seed, dealer):
    match, rng = wc.new_match(rules, seed=seed, dealer=dealer), random.Random(seed)
    while not match.is_over:
        ended = finish_deal(match, rng)
        match = ended if ended.is_over else wc.next_deal(ended)
        assert wc.Scoresheet(rules, dealer=dealer, results=match.sheet.results) == ended.sheet


@given(CLASSIC_OR_CONTRACT)
def test_rules_go_through_a_record(rules):
    assert records.load_rules(records.dumps(rules)) == rules
