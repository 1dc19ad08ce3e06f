"""``whistcore review``."""

import random
import re
import sys
from pathlib import Path

import pytest

import whistcore as wc
from tests.formats.test_pbn_files import text_of
from tests.helpers import E, Kind, N, after, contract, finish, position
from whistcore import pbn, records, solver

FIXTURES = Path(__file__).parents[1] / "fixtures/v1"
SQUANDERED = "AH 7S", "AS KS", "QH 8S", "KH 9S"  # North must cash the ace now, or never.
ENDING = position(*SQUANDERED, trump=wc.NO_TRUMP)


@pytest.fixture(autouse=True)
def without_dds(monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay.dds", None)


@pytest.fixture
def review(run, tmp_path):
    def review(content, *options):
        text = content if isinstance(content, str) else records.dumps(content)
        (tmp_path / "a").write_text(text, newline="")
        status, output = run("review", tmp_path / "a", *options)
        assert status == 0
        return output.splitlines()

    return review


def test_it_prints_best_play_each_mistake_and_how_much_it_reviewed(review):
    end = after(ENDING, "7S, AS, 8S, 9S, KS, QH, KH, AH")
    lines = review(end)
    assert lines == review(pbn.dumps([end]))
    assert "all four hands open" in lines[0]
    assert lines[-3:] == [
        "With best play from trick 12: North/South 12 tricks, East/West 1 trick",
        "Trick 12: North played 7♠, but A♥ would have won North/South 12 tricks instead of 11",
        "Reviewed: 2 tricks. Cards that gave something away: 1.",
    ]
    assert review(end, "--lang", "fr")[-2] == (
        "Pli 12 : Nord a joué 7♠, mais A♥ aurait donné à Nord/Sud 12 plis au lieu de 11"
    )
    assert review(after(ENDING, "AH, KS"))[-1].startswith("Reviewed: 1 trick. No card")


@pytest.mark.parametrize("calls", ["solo 4 H, join H", "pass, chelem", "petite-misere"])
def test_each_mistake_is_at_the_trick_that_holds_its_card(review, calls):
    ends = (finish(contract(calls, seed), random.Random(1)) for seed in range(99))
    end = next(filter(solver.review, ends))
    trick_of = {wc.describe(c): n for n, trick in enumerate(end.tricks, 1) for c in trick.cards}
    lines = review(end)
    found = re.findall(r"^Trick (\d+): \w+ played (\w+.),", "\n".join(lines), re.MULTILINE)
    assert len(found) == len(solver.review(end)) > 0
    assert [int(number) for number, _ in found] == [trick_of[card] for _, card in found]
    assert lines[-1].startswith(f"Reviewed: {len(end.tricks)} tricks.")


@pytest.mark.parametrize(
    ("calls", "given"),
    [("chelem", ["The trump is"]), ("petite-misere", ["The discards are"]), ("picolo", [])],
)
def test_it_begins_from_the_first_lead_and_says_what_it_took_as_given(review, calls, given):
    lines = review(finish(contract(calls)))
    assert [line.split(" taken as")[0] for line in lines if " taken as" in line] == given
    after_result = lines[[line.startswith("Result") for line in lines].index(True) + 1]
    assert after_result.startswith("With best play from the first lead: ")


def test_without_the_extra_it_takes_the_last_eight_tricks(review):
    output = "\n".join(review((FIXTURES / "classic.pbn").read_text()))
    assert output.count("Only the last 8 tricks are reviewed: whistcore[dds]") == 3
    assert (output.count("best play from trick 6"), output.count("did not get that far")) == (2, 1)
    assert min(map(int, re.findall(r"^Trick (\d+)", output, re.MULTILINE))) >= 6


def test_a_recorded_result_is_compared_with_best_play_from_the_last_card(review):
    assert review(text_of("claim_not_shown"))[-2:] == [
        "Recorded result: North/South 11 tricks, East/West 2 tricks",
        "With best play from the last card: North/South 4 tricks, East/West 9 tricks",
    ]
    right = text_of("claim_not_shown").replace('Result "2"', 'Result "9"')
    assert review(right)[-1] == "Best play from there gives the same."
    so_far = text_of("claim_not_shown").replace("*", "- - + -").replace('"2"', '"0"')
    assert review(so_far)[-1] == "The play did not get that far."


def test_a_claim_that_is_too_early_to_solve_is_still_shown(review):
    lines = review(wc.settle(wc.deal(wc.ClassicRules(), seed=0), E, 8))
    assert lines[-2:] == [
        "Recorded result: North/South 5 tricks, East/West 8 tricks",
        "Too many cards were left to compare it with best play.",
    ]


def test_a_lone_figure_is_the_declarers_whichever_side_that_is(review):
    south = text_of("claim_not_shown").replace('Declarer "W"', 'Declarer "S"').split("[Play")[0]
    assert "Recorded result: North/South 2 tricks, East/West 11 tricks" in review(south)


@pytest.mark.parametrize(
    ("result", "said"),
    [
        ("EW 9 NS 9", "cannot be right: the Result has 18 tricks in all"),
        ("NS 4 EW 4", "cannot be right: the Result has 8 tricks in all"),
        ("14", "cannot be right: the Result has 14 tricks"),
        ("^NS 3 EW 3", "The play did not get that far."),
    ],
)
def test_an_impossible_result_is_not_shown_as_recorded(review, result, said):
    assert (
        said in review(text_of("claim_not_shown").replace('Result "2"', f'Result "{result}"'))[-1]
    )


def test_an_end_positions_result_is_not_compared_unless_its_earlier_tricks_have_owners(review):
    board = text_of("end_position").replace("- - - +", "*").replace("[Play", '[Result "1"][Play')
    assert not any("ecorded" in line for line in review(board))


def test_a_result_that_differs_from_all_the_cards(review):
    board = pbn.dumps([after(ENDING, "7S, AS, 8S, 9S, KS, QH, KH, AH")])
    assert review(re.sub('Result "[^"]*', 'Result "^NS 12 EW 1', board))[-2:] == [
        "Recorded result: North/South 12 tricks, East/West 1 trick",
        "That is not what the cards give.",
    ]


def test_a_claim_after_several_mistakes_is_compared_from_the_last(review):
    states = (finish(contract("solo 4 H", seed), random.Random(0), moves=20) for seed in range(99))
    state = next(
        s
        for s in states
        if len({mistake.after for mistake in solver.review(s)}) > 1
        and solver.review(s)[0].after != solver.solve(s)
    )
    best = solver.solve(state).tricks - state.tricks_won[N]
    assert review(wc.settle(state, N, best))[-1] == "Best play from there gives the same."


def test_a_result_with_no_play(review):
    assert review(wc.settle(ENDING, N, 0))[-3:] == [
        "No card was played.",
        "Recorded result: North/South 11 tricks, East/West 2 tricks",
        "With best play: North/South 12 tricks, East/West 1 trick",
    ]


def test_a_settlement_is_compared_too(review):
    assert review(wc.settle(after(ENDING, "7S"), N, 1))[-2:] == [
        "Recorded result: North/South 12 tricks, East/West 1 trick",
        "With best play from the last card: North/South 11 tricks, East/West 2 tricks",
    ]
    picolo = position(*SQUANDERED, contract=wc.Contract(Kind.PICOLO, [N]), tricks_won={E: 6})
    assert review(wc.settle(picolo, N, 1))[-1] == "Best play from there gives the same."
    assert review(wc.settle(picolo, N, 2))[-2:] == [
        "Recorded result: failed",
        "With best play: made",
    ]


def test_a_passed_out_deal_is_called_so(review):
    assert review(contract(""))[-1] == "The deal was passed out."
    board = text_of("claim_not_shown").split("[Declarer")[0] + '[Contract "Pass"]'
    assert review(board)[-1] == "The deal was passed out."


def test_it_goes_on_past_what_it_cannot_solve(run, tmp_path):
    status, output = run("review", FIXTURES / "contract_match.json")
    assert (status, output.count("With best play"), output.count("No card was played")) == (0, 1, 1)
    (tmp_path / "a").write_text(
        f'[Deal "x"]\n\n{text_of("hidden_hands")}\n{text_of("end_position")}'
    )
    status, output = run("review", tmp_path / "a")
    assert (status, "expected a deal" in output, "are not known" in output) == (1, True, True)
    assert "Deal 3 (Board '1')" in output
    (tmp_path / "a").write_text('{"format"')
    assert run("review", tmp_path / "a")[0] == 1
