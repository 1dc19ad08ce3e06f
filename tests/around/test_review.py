"""``whistcore review``."""

import random
import re
import sys
from pathlib import Path

import pytest

import whistcore as wc
from tests.boston.deals import given, won
from tests.formats.test_pbn_files import text_of
from tests.helpers import E, Kind, N, S, after, contract, finish, position
from whistcore import pbn, records, solver
from whistcore.solver._analysis import COMPILE_COMMAND

FIXTURES = Path(__file__).parents[1] / "fixtures/v1"
SQUANDERED = "AH 7S", "AS KS", "QH 8S", "KH 9S"  # North must cash the ace now, or never.
ENDING = position(*SQUANDERED, trump=wc.NO_TRUMP)


@pytest.fixture(autouse=True)
def without_dds(monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay", None)
    monkeypatch.setattr("whistcore.solver._analysis._LIMIT_FOR_MORE_CARDS", 3000)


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


def test_it_covers_as_many_last_tricks_as_its_limit_allows_and_says_how_many(review):
    end = finish(wc.deal(wc.ClassicRules(), seed=0), random.Random(0))
    with pytest.raises(solver.LimitError) as caught:
        solver.review(end)
    count, mistakes, lines = caught.value.last_tricks, caught.value.mistakes, review(end)
    assert 5 < count < 13
    start = wc.replay(end)[52 - 4 * count]
    expected = [
        f"With best play from trick {14 - count}: {wc.describe(solver.solve(start, limit=10**6))}",
        *map(wc.describe, mistakes),
        f"Reviewed: {count} tricks. Cards that gave something away: {len(mistakes)}.",
        "The earlier tricks are not reviewed: the search reached its --limit.",
    ]
    if not solver.is_compiled:
        expected += ["Compiled, the search is far quicker:", f"  {COMPILE_COMMAND}"]
    assert lines[-len(expected) :] == expected


def test_it_takes_the_13_card_games_but_for_a_shared_contract(review):
    lines = review(finish(won("propose S, join S"), random.Random(0)), "--lang", "nl")
    assert any(re.match(r"Slag \d+: .* het contract samen 8 ♠ van Noord en Oost", x) for x in lines)
    assert review(finish(given("picolo", N, S)))[-1].startswith("Several seats share the contract")


def test_it_lists_the_best_makeable_contracts_beside_the_result(review):
    end = finish(contract("solo 4 H"))
    lines = review(end, "--makeable")
    at = lines.index("The best-paying contracts that best play makes:")
    assert lines[at - 5].startswith("Result: solo 4 ♥")
    assert wc.describe(wc.replay(end)[0].hands[N]) in lines[at - 4]
    assert lines[at + 1 : at + 6] == [f"  {wc.describe(it)}" for it in solver.makeable(end)[:5]]
    assert lines[: at - 4] + lines[at + 6 :] == review(end)
    extra = set(review(ENDING, "--makeable")) - set(review(ENDING))
    assert extra == {"Makeable contracts need a game with an auction, and the whole hands."}


def test_the_limit_can_be_given_and_lang_keeps_its_abbreviation(review):
    text = "\n".join(review(finish(won("propose S, join S")), "--makeable", "--limit", "20"))
    doubts = ["(not proved)" in line for line in re.findall(r"^  \w.* by .*", text, re.MULTILINE)]
    assert doubts == sorted(doubts)
    assert any(doubts)
    assert int(re.search(r"Reviewed: (\d+)", text)[1]) < 13
    assert text.count("WHISTCORE_COMPILE") == (0 if solver.is_compiled else 2)
    assert review(ENDING, "--l", "fr") == review(ENDING, "--lang", "fr")


def test_a_recorded_result_is_compared_with_best_play_from_the_last_card(review):
    assert review(text_of("claim_not_shown"))[-2:] == [
        "Recorded result: North/South 11 tricks, East/West 2 tricks",
        "With best play from the last card: North/South 4 tricks, East/West 9 tricks",
    ]
    right = text_of("claim_not_shown").replace('Result "2"', 'Result "9"')
    assert review(right)[-1] == "Best play from there gives the same."
    so_far = text_of("claim_not_shown").replace("*", "- - + -").replace('"2"', '"0"')
    assert not any("ecorded" in line for line in review(so_far))


def test_a_claim_that_is_too_early_to_solve_is_still_shown(review):
    lines = review(wc.settle(wc.deal(wc.ClassicRules(), seed=0), E, 8))
    assert "Too many cards were left to find best play within --limit." in lines
    assert lines[-1] == "Recorded result: North/South 5 tricks, East/West 8 tricks"


def test_a_lone_figure_is_the_declarers_whichever_side_that_is(review):
    south = text_of("claim_not_shown").replace('Declarer "W"', 'Declarer "S"').split("[Play")[0]
    assert "Recorded result: North/South 2 tricks, East/West 11 tricks" in review(south)


@pytest.mark.parametrize(
    ("result", "said"),
    [
        ("EW 9 NS 9", "cannot be right: the Result has 18 tricks in all"),
        ("NS 4 EW 4", "cannot be right: the Result has 8 tricks in all"),
        ("14", "cannot be right: the Result has 14 tricks"),
    ],
)
def test_an_impossible_result_is_not_shown_as_recorded(review, result, said):
    assert (
        said in review(text_of("claim_not_shown").replace('Result "2"', f'Result "{result}"'))[-1]
    )


def test_the_tricks_so_far_are_no_recorded_result(review):
    board = text_of("claim_not_shown").replace('Result "2"', 'Result "^NS 3 EW 3"')
    assert not any("ecorded" in line for line in review(board))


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
