"""``play``, ``demo``, ``arena`` and ``review``, with the 13-card games."""

import os
import random
import re
from pathlib import Path

import pytest

import whistcore as wc
from tests.boston.deals import PLAIN, THREE_ACES, dealt, table
from tests.helpers import COLOUR, SOLO_WHIST, WIEZEN, S, W, move_of
from whistcore import boston, bots, records

GAMES = {"colour-whist": COLOUR, "wiezen": WIEZEN, "solo-whist": SOLO_WHIST}
CLUB_FILE = Path(__file__).parents[1] / "fixtures/v3/club_rules.json"


def saved(name="whistcore-save.json"):
    return records.load_boston(Path(name).read_bytes(), wc.Match)


def resume(calls, rules=COLOUR, hands=PLAIN):
    """Save a match whose first deal has these hands and calls, and return the arguments for it."""
    held = {seat: list(hand) for seat, hand in dealt("", rules, hands).hands.items()}
    deck = [held[seat].pop() for size in rules.packets for seat in wc.Seat for _ in range(size)]
    match = wc.new_match(rules, seed=0, dealer=W, deck=deck)
    for text in filter(None, calls.split(", ")):
        match = wc.advance(match, move_of(text, match.current))
    Path("a").write_text(records.dumps(match))
    return "--resume", "a"


@pytest.mark.parametrize(
    ("game", "lang", "start", "end"),
    [
        ("colour-whist", "nl", "Kleurenwiezen", "Wedstrijd gewonnen door"),
        ("wiezen", "fr", "Wiezen", "Partie gagnée par"),
        ("solo-whist", "en", "Solo whist", "Match won by"),
    ],
)
def test_a_whole_match_by_numbers(play, game, lang, start, end):
    output = play(b"1\n" * 200, "--variant", game, "--lang", lang, "--seed", "1")
    assert output.startswith(start)
    assert end in output.splitlines()[-4]
    assert os.listdir() == ["whistcore-save.json"]


@pytest.mark.parametrize(
    ("calls", "hands", "lines"),
    [
        (
            "wait, propose H",
            PLAIN,
            [
                "[2] propose ♠ [3] ♣ [4] ♦: duo 8 if joined, 8 tricks, +8 or −11",
                "[5] join ♥: duo 8 ♥ with East, 8 tricks, +8 or −11",
                "[7] picolo: exactly 1 trick, +24 or −24",
                "[8] abondance 9 ♠ [9] ♣ [10] ♦ [11] ♥: 9 tricks, +30 or −30",
            ],
        ),
        (
            "propose S, propose H, join S, pass, solo 7 H",
            PLAIN,
            [
                "[2] duo 11 ♠: with North, 11 tricks, +17 or −20",
                "[5] parole: leave it to your partner to bid higher",
            ],
        ),
        (
            "wait, picolo",
            PLAIN,
            ["[6] picolo: as well as East, whose result counts too, exactly 1 trick, +24 or −24"],
        ),
        (
            "pass, pass",
            THREE_ACES,
            [
                "[1] trump ♠: trou 9 with North, 9 tricks, +16 or −16",
                "[2] trump ♣: trou 8 with North, 8 tricks, +16 or −16",
            ],
        ),
    ],
)
def test_each_call_says_what_it_makes_with_whom_and_for_what(play, calls, hands, lines):
    shown = play(b"", *resume(calls, hands=hands)).splitlines()
    assert [line for line in lines if f"  {line}" not in shown] == []


def test_the_calls_show_a_tables_own_terms(play):
    rules = table(boston.Terms("few", "alone", "none", range(1, 4), 2, defender_points=7))
    assert "[2] few: 1 to 3 tricks, +2 or −2" in play(b"", *resume("pass, pass", rules))


def test_the_calls_of_a_doubled_deal_show_double(play):
    output = play(b"", *resume("pass, pass, pass, pass"))
    assert "Doubled" in output
    assert "chelem ♠" in output
    assert "13 tricks, +360 or −360" in output


def test_calls_are_read_as_people_say_them_and_saved(play):
    output = play(b"samen 9\nik ga mee\nquit\n", *resume("wait, propose H"), "--lang", "nl")
    assert output.count("Je bod>") > 1
    assert saved("a").current.history[2] == (S, wc.Join(wc.Suit.HEARTS))
    assert "Teruggenomen" in play(b"terug\n", "--resume", "a", "--lang", "nl")


def test_an_open_misere_is_shown_only_once_it_is_exposed(play):
    arguments = resume("wait, misere-ouverte, pass, pass, pass")
    assert "shows" not in play(b"", *arguments)
    output = play(b"1\n", *arguments)
    assert f"East shows: {wc.describe(saved('a').current.hands[wc.Seat.EAST])}" in output


def test_a_shared_misere_that_both_have_failed_can_be_given_up(play):
    moves = "grande-misere, grande-misere, pass, pass, AS, 2S, 4S, 6S, 2C, AC, 5C, 8C, 2D"
    output = play(b"claim\n", *resume(moves))
    assert "No trick can change the score" in output
    assert list(saved("a").totals.values()) == [-24, -24, 24, 24]


@pytest.mark.parametrize(("game", "rules"), GAMES.items(), ids=GAMES)
def test_the_demo_shows_a_whole_match(run, game, rules):
    status, output = run("demo", "--variant", game, "--seed", 1, "--lang", "nl")
    match = bots.play_out(wc.new_match(rules, seed=1), bots.advice_player, random.Random())
    assert status == 0
    assert output.endswith(wc.describe(match.sheet, "nl") + "\n")


def test_a_file_of_rules_must_be_of_the_game_that_is_named(run):
    assert run("demo", "--rules", CLUB_FILE, "--variant", "colour-whist")[0] == 0
    status, output = run("demo", "--rules", CLUB_FILE, "--variant", "wiezen")
    assert (status, "the file of rules is not wiezen" in output) == (2, True)


def test_a_table_far_from_the_game_that_its_file_names_still_goes_by_that_name(play):
    options = '"turn_up": true, "parole_from": null, "trou_may_change_trump": false'
    Path("y.json").write_text(f'{{"variant": "Colour whist", {options}, "ladder": ["picolo"]}}')
    assert play(b"", "--rules", "y.json", "--variant", "colour-whist").startswith(
        "Colour whist, with house rules."
    )


def test_a_trou_is_explained(play):
    output = play(b"", *resume("pass, pass", hands=THREE_ACES))
    assert "North was dealt a Trou's aces, and South the card that they call." in output


def test_a_review_checks_the_game_and_the_rules_that_are_named(run, tmp_path):
    path = tmp_path / "deal.json"
    path.write_text(records.dumps(dealt("pass, pass, pass, pass")))
    assert (
        "Iedereen heeft gepast"
        in run("review", path, "--variant", "colour-whist", "--lang", "nl")[1]
    )
    assert "deal.json is not wiezen" in run("review", path, "--variant", "wiezen")[1]
    assert "deal.json has other rules" in run("review", path, "--rules", CLUB_FILE)[1]


def test_the_arena_lists_the_ladder_in_the_language(run):
    arguments = "arena", "advice", "advice", "--variant", "solo-whist", "--deals", 20
    status, output = run(*arguments, "--lang", "nl")
    assert status == 0
    assert "+0.00 punten per speler per spel" in output
    rows = dict(re.findall(r"^(.+?) +([\d.]+)%", output, re.MULTILINE))
    assert [*rows][:3] == ["samen 8", "alleen 5", "grote miserie"]
    shares = [float(share) for name, share in rows.items() if name != "alle contracten"]
    assert sum(shares) == pytest.approx(100)
