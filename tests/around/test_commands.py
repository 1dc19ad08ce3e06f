"""``demo``, ``check`` and ``arena``."""

import io
import math
import os
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

import whistcore as wc
from tests.formats.test_pbn_files import text_of
from tests.helpers import CLASSIC, CONTRACT, W
from whistcore import bots, records
from whistcore._cli.arena import mean_and_margin
from whistcore._cli.main import main

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures/v1"
CLUB_FILE = ROOT / "tests/fixtures/v2/contract_rules.json"


@pytest.mark.parametrize(("variant", "rules"), [("classic", CLASSIC), ("contract", CONTRACT)])
def test_the_demo_shows_a_whole_match(run, variant, rules):
    status, output = run("demo", "--variant", variant, "--seed", 1)
    match = bots.play_out(wc.new_match(rules, seed=1), bots.advice_player, random.Random())
    assert status == 0
    assert output.endswith(wc.describe(match.sheet) + "\n")
    assert wc.describe(wc.replay(match.current)[0].hands[W]) in output
    assert all(wc.describe(deal) in output for deal in match.deals)
    assert output.count("Trick ") == sum(len(deal.tricks) for deal in match.deals) > 0
    assert ("Auction: " in output, "turn-up" in output) == (rules is CONTRACT, rules is CLASSIC)


def test_commands_take_a_file_of_rules(run, tmp_path):
    typed = tmp_path / "rules.txt"
    typed.write_text('{"variant": "contract", "deals": 3, "defenders_pay": true}')
    _, output = run("demo", "--rules", typed, "--seed", 1)
    assert (output.count("dealt by"), "for each defender" in output) == (3, True)
    assert "points a seat" in run("arena", "advice", "random", "--rules", typed, "--deals", 2)[1]
    assert run("check", typed, CLUB_FILE)[1].count("valid: rules of contract whist") == 2
    typed.write_text('{"variant": "classic", "honors": true}')
    status, output = run("demo", "--rules", typed)
    assert (status, "'honors': did you mean 'honours'?" in output) == (2, True)


def test_a_closed_pipe_gives_no_traceback():
    command = [sys.executable, "-m", "whistcore", "demo"]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as demo:
        demo.stdout.close()
        assert demo.stderr.read() == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_gives_no_traceback():
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "whistcore", "demo"]
        demo = subprocess.run(command, cwd=ROOT, stdout=full, stderr=subprocess.PIPE, check=False)
    assert (demo.returncode, demo.stderr) == (1, b"whistcore: No space left on device\n")


def test_check_accepts_every_kind_of_file(run):
    status, output = run("check", *CLUB_FILE.parent.iterdir())
    assert (status, "(settled: East's side takes 0 tricks of those left)" in output) == (0, True)
    status, output = run("check", *sorted(FIXTURES.iterdir()))
    assert (status, output.count(": valid: ")) == (0, len(list(FIXTURES.iterdir())))
    assert "classic.pbn: board 3: East to move after 0 moves" in output
    assert re.search(r"no_trump_state.json: valid: North/South: \d+ tricks", output)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", "[1]", "invalid: the record must be an object"),
        ("a.txt", '\ufeff { "format"', "invalid: the record is cut short"),
        ("config", '[remote "origin"]', "invalid: no board has a deal"),
        ("a.pbn", "{only a comment}", "invalid: no boards"),
        ("a.pbn", '[Deal "x"]\n\n[Board "\x1b"]', r"board 2 (Board '\x1b'): no deal"),
        (
            "a",
            (FIXTURES / "classic_state.json")
            .read_text()
            .replace('"moves": ["', '"moves": ["pass", "'),
            "move 1, pass by East",
        ),
    ],
    ids=range(6),
)
def test_check_exits_1_for_an_invalid_file_and_goes_on(run, tmp_path, name, text, message):
    (tmp_path / name).write_text(text, encoding="utf-8")
    status, output = run("check", tmp_path / name, FIXTURES / "classic_sheet.json")
    assert status == 1
    assert message in output
    assert "valid: a scoresheet" in output


@pytest.mark.parametrize(
    ("name", "old", "new", "status", "message"),
    [
        ("card_after_unknown", "", "", 1, "line 7: North's card in trick 2, AH, is West's"),
        ("card_after_unknown", "- HA", "- HK", 1, "trick 2, KH, is already played"),
        ("card_after_unknown", "", "", 1, "invalid: 1 of 1 boards are bad"),
        ("card_after_unknown", "- HA", "- HT", 0, "(not checked: following suit after the first"),
        ("wrong_result", "", "", 1, "the Result is 13, but the play gives the declarer 3 tricks"),
        ("wrong_result", '"13"', '"3"', 0, "valid: 1 board\n"),
        ("wrong_result", '"13"', '"EW 10 NS 3"', 0, "valid: 1 board\n"),
        ("wrong_result", '"13"', '"NS 3 EW 9"', 1, "the play gives EW 10 tricks"),
        ("wrong_result", '"13"', '"^13"', 0, "(not checked: the Result)"),
        ("wrong_result", "S6 S4 C2 S2", "*", 1, "the declarer 3 to 4 tricks"),
        ("end_position", "[Play", '[Result "1"][Play', 0, "(not checked: the Result)"),
        ("end_position", "- - - +", "C2 - - -", 1, "South's card in trick 2, 2C, is in no hand"),
        ("hidden_hands", "", "", 0, "hidden hands (not checked: the deal; the play)"),
        ("hidden_hands", "", "", 0, "valid: 1 board, 1 checked only in part"),
        ("redefined_tag", '[Declarer "S"]', "", 0, "board 3: a deal with no declarer"),
        ("redefined_tag", '[Contract "1C"]', "", 0, "board 3: a deal with no contract"),
        ("redefined_tag", '"1C"', '"Pass"', 0, "board 3: a deal passed out"),
        ("quote_in_value", "[Event", '{"Winter": a cup}\n[Event', 0, "valid: 1 board"),
    ],
)
def test_check_says_what_it_could_and_could_not_check(
    run, tmp_path, name, old, new, status, message
):
    (tmp_path / "a").write_text(text_of(name).replace(old, new))
    found, output = run("check", tmp_path / "a")
    assert (found, message in output) == (status, True), output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "required"),
        (["check"], "required"),
        (["check", "no\x1bfile"], r"no\x1bfile: cannot be read: No such file"),
        (["check", ROOT], "cannot be read"),
        (["demo", "\x1b[2J"], r"unrecognized arguments: \x1b[2J"),
        (["demo", "--\x9b"], r"unrecognized arguments: --\x9b"),
        (["demo", "--seed", "-1"], "seed must be from 0"),
        (["demo", "--seed", "x"], "invalid number"),
        (["arena", "advice", "random", "--deals", "1"], "at least 2"),
        (["review", "absent"], "cannot read absent"),
        (["review", FIXTURES / "classic_view.json"], "does not have every hand"),
        (["review", os.devnull], "has no deal to review"),
        (["demo", "--rules", "absent"], "cannot read absent"),
        (["demo", "--rules", FIXTURES / "classic_state.json"], "holds a state, where rules"),
        (["demo", "--rules", CLUB_FILE, "--variant", "classic"], "rules is not classic"),
        (["play", "--rules", CLUB_FILE, "--r", FIXTURES / "contract_match.json"], "other rules"),
        (["play", "--resume", "absent"], "cannot read absent"),
        (["play", "--resume", FIXTURES / "classic_state.json"], "where a Match was expected"),
        (["play", "--resume", FIXTURES / "classic_match.json", "--seed", 1], "leave out --seed"),
        (
            ["play", "--resume", FIXTURES / "classic_match.json", "--variant", "contract"],
            "is not contract",
        ),
    ],
)
def test_misuse_exits_2(run, arguments, message):
    status, output = run(*arguments)
    assert status == 2
    assert message in output


def test_the_arena_swaps_seats_so_that_equal_players_tie(run):
    status, output = run("arena", "advice", "advice", "--variant", "contract", "--deals", 60)
    assert status == 0
    assert "+0.00 points a seat a deal (95% interval +0.00 to +0.00)" in output
    bid, made = map(float, re.search(r"all contracts +(\S+)% +(\S+)%", output).groups())
    assert bid > 75
    assert made >= 60


@pytest.mark.no_cover
def test_advice_takes_three_more_tricks_a_deal_than_random(run):
    _, output = run("arena", "advice", "random", "--deals", 400)
    assert float(re.search(r": (\S+) tricks a deal", output)[1]) >= 3
    assert "deal 1 of" not in output


OWN_PLAYERS = """
import whistcore as wc

def lowest(view, rng):
    return wc.legal_moves(view)[0]

def cheat(view, rng):
    return "AS"

def trained(view, rng):
    open("weights.bin")

count = 3
"""


@pytest.fixture
def own_players(monkeypatch, tmp_path):
    (tmp_path / "own_players.py").write_text(OWN_PLAYERS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])


@pytest.mark.usefixtures("own_players")
def test_the_arena_takes_a_player_from_the_current_folder(run):
    status, output = run("arena", "advice", "own_players:lowest", "--deals", 20)
    assert status == 0
    assert "advice against own_players:lowest, 20 deals each played twice: +" in output


@pytest.mark.usefixtures("own_players")
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("expert", "give random, advice, montecarlo or module:name"),
        ("own_players:", "or module:name"),
        ("nowhere:lowest", "No module named 'nowhere'"),
        ("own_players:highest", "no attribute 'highest'"),
        ("own_players:count", "it must be a function"),
        ("own_players:cheat", "chose 'AS' for"),
    ],
)
def test_the_arena_says_what_is_wrong_with_a_player(capsys, name, cause):
    assert main(["arena", name, "advice"]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.usefixtures("own_players")
def test_a_players_own_error_keeps_its_cause():
    with pytest.raises(RuntimeError, match=r"own_players:trained failed: .*weights\.bin"):
        main(["arena", "own_players:trained", "advice"])


def test_the_demo_of_the_readme_opens_on_a_deal_that_is_played(run):
    command = re.search(
        r"whistcore (demo .*)", (FIXTURES.parents[2] / "README.md").read_text("utf-8")
    )
    _, output = run(*command[1].split())
    assert "Trick  1" in output.split("Deal 2")[0]


def test_a_demo_that_nobody_will_bid_in_ends(capsys, tmp_path):
    kinds = [(wc.ContractKind.SOLO, n) for n in (5, 6)] + [
        (wc.ContractKind.DUO, n) for n in (6, 7, 8)
    ]
    points = dict.fromkeys(kinds, 0)
    rules = wc.ContractRules(min_solo=5, special_order=(), points=points, redeal_passed_out=True)
    (tmp_path / "rules.json").write_text(records.dumps(rules))
    assert main(["demo", "--rules", str(tmp_path / "rules.json")]) == 2
    assert "1000 deals in a row were passed out" in capsys.readouterr().err


def test_the_arena_shows_progress_on_a_terminal(monkeypatch, capsys):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    assert main(["arena", "random", "random", "--deals", "2"]) == 0
    assert "\rdeal 2 of 2" in terminal.getvalue()
    assert main(["review", str(FIXTURES / "contract_state.json")]) == 0
    assert "\rsolving deal 1" in terminal.getvalue()


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (4, 3.182), (10, 2.262), (100, 1.984)])
def test_the_interval_follows_the_published_t_table(count, t):
    mean, margin = mean_and_margin([4, 6] * (count // 2))
    assert (mean, margin) == (5, pytest.approx(t / math.sqrt(count - 1), rel=0.01))


def test_check_lists_the_ladder_that_a_file_comes_to(run, tmp_path):
    typed = tmp_path / "club.json"
    ladder = '["duo 8", {"name": "chelem", "points": 40, "defender_points": 0}]'
    typed.write_text(f'{{"variant": "wiezen", "ladder": {ladder}}}')
    assert run("check", typed)[1].splitlines()[1:] == [
        "  duo 8: made with 8 to 13; "
        "points [-20, -18, -16, -14, -12, -10, -8, -6, 2, 3, 4, 5, 6, 14]",
        "  chelem: made with 13; points 40; defender_points 0",
    ]
