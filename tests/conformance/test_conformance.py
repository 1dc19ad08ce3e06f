import json
from pathlib import Path

import pytest

import whistcore as wc
from tests.helpers import GAMES, Kind, after, finish_deal, move_of, texts
from whistcore import records

FILE = json.loads(Path(__file__).with_name("cases.json").read_text())
CASES = FILE["deals"] + FILE["boston_deals"]


def started(case):
    setup = {"seed": int(case["seed"]), "dealer": wc.Seat(case["dealer"])}
    if "points_before" in case:
        setup["points_before"] = case["points_before"]
    if "doubled" in case:
        return wc.deal(
            records.load_boston(json.dumps(case["rules"])), doubled=case["doubled"], **setup
        )
    return wc.deal(records.load_rules(json.dumps(case["rules"])), **setup)


def by_letter(by_seat):
    return {seat.value: value for seat, value in by_seat.items()}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_deal(case):
    state = started(case)
    assert {s: " ".join(texts(hand)) for s, hand in by_letter(state.hands).items()} == case["hands"]
    assert str(state.turn_up) == str(case.get("turn_up"))
    for turn, legal, refused, move in case["steps"]:
        assert (state.turn and state.turn.value) == turn
        assert ",".join(texts(wc.legal_moves(state))) == legal
        for seat, attempt, code in refused:
            assert wc.why_illegal(state, move_of(attempt, state), seat=wc.Seat(seat)).code == code
        state = after(state, move or "")
    assert by_letter(state.tricks_won) == case["tricks_won"]
    assert by_letter(wc.score(state).points) == case["points"]


@pytest.mark.parametrize(("match_seed", "number", "deal_seed"), FILE["match_seeds"])
def test_the_seed_of_a_deal_in_a_match(match_seed, number, deal_seed):
    match = wc.new_match(wc.ContractRules(redeal_passed_out=True), seed=int(match_seed))
    for _ in range(number):
        match = wc.next_deal(finish_deal(match))
    assert match.current == wc.deal(match.rules, seed=int(deal_seed))


def test_the_file_has_every_refusal_and_every_contract_made_and_failed():
    steps = [step for case in CASES for step in case["steps"]]
    assert {code for step in steps for _, _, code in step[2]} == set(wc.RefusalCode)
    ends = [
        after(started(case), *(step[3] or "" for step in case["steps"])) for case in FILE["deals"]
    ]
    outcomes = {(end.contract.kind, wc.score(end).made) for end in ends if end.contract}
    assert outcomes == {(kind, made) for kind in Kind for made in (True, False)}


def test_the_file_has_every_contract_of_the_13_card_games():
    ends = [
        after(started(c), *(step[3] or "" for step in c["steps"])) for c in FILE["boston_deals"]
    ]
    played = {(end.rules, end.contract.name) for end in ends if end.contract}
    assert played == {(rules, terms.name) for rules in GAMES for terms in rules.ladder}
