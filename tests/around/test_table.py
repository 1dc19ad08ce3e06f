"""``whistcore play``."""

import io
import os
from pathlib import Path

import pytest

import whistcore as wc
from tests import model
from tests.fixtures.version_2 import CLUB
from tests.helpers import CONTRACT, HEARTS, E, S, cards
from whistcore import bots, records

CONTRACT_GAME = ("--variant", "contract", "--seed", "3")


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


def saved(name="whistcore-save.json"):
    return records.loads(Path(name).read_bytes(), expect=wc.Match)


def own_moves(match):
    return [str(move) for seat, move in match.current.history if seat is S]


@pytest.mark.parametrize("variant", ["classic", "contract"])
@pytest.mark.parametrize(
    ("lang", "end"),
    [("en", "Match won by"), ("fr", "Partie gagnée par"), ("nl", "Wedstrijd gewonnen door")],
)
def test_a_whole_match_by_numbers(play, variant, lang, end):
    output = play(b"1\n" * 200, "--variant", variant, "--lang", lang, "--seed", "1")
    assert end in output.splitlines()[-4]
    assert "\x1b" not in output
    assert os.listdir() == ["whistcore-save.json"]


def test_the_screen_marks_the_legal_cards(play):
    output = play(b"1\n", "--seed", "0")
    view = wc.view(saved(), S)
    assert view.tricks
    screen = output.split("Deal 1, dealt by North")[-1]
    for expected in (view.turn_up, view.tricks[-1], view.trick):
        assert wc.describe(expected) in screen
    marked = [f"[{n}] {wc.describe(card)}" for n, card in enumerate(wc.legal_moves(view), 1)]
    assert [text in screen for text in marked] == [True] * screen.split("Your card")[0].count("[")


def test_a_refusal_is_explained_and_asked_again(play):
    output = play(
        b"solo 3 H\nsolo 7 H\n99\n\xff\n\nq h\nhint\nSolo 6 coeur\nquit\n", *CONTRACT_GAME
    )
    hint = bots.hint(wc.view(wc.replay(saved().current)[1], S))
    for message in (
        "The lowest Solo is 4 tricks.",
        "its trump is named after the auction",
        "Choose a number from 1 to 18.",
        "is not a move",
        "South must bid or pass",
        f"Hint: {wc.describe(hint.move)}. {hint.reason}",
    ):
        assert message in output
    assert own_moves(saved()) == ["solo 6 H"]


def test_a_card_alone_is_enough_for_a_discard(play):
    play(b"petite misere\nKD\n", *CONTRACT_GAME)
    assert own_moves(saved()) == ["petite-misere", "discard KD"]


@pytest.mark.parametrize("suit", ["H", "cœur", "♥", "hearts", "trump H", "4"])
def test_a_suit_alone_is_enough_for_a_trump(play, suit):
    play(f"chelem\n{suit}\n".encode(), *CONTRACT_GAME)
    assert own_moves(saved()) == ["chelem", "trump H"]


def test_a_table_plays_and_saves_its_own_rules(play):
    Path("club.json").write_text(records.dumps(CLUB))
    assert "do not have the petit chelem" in play(
        b"petit chelem\n", "--rules", "club.json", "--seed", "3"
    )
    play(b"", "--rules", "club.json", "--resume", "whistcore-save.json")
    assert saved().rules == CLUB


@pytest.mark.parametrize(
    ("calls", "offer", "tricks", "points"),
    [("chelem\nH", "The rest are yours", 8, 60), ("grande misere\nAH", "No trick can", 0, -30)],
)
def test_a_claim_takes_the_rest_or_gives_it_up(play, calls, offer, tricks, points):
    others = [card for card in cards(" ".join(model.shuffled(32, 0))) if card.suit is not HEARTS]
    hearts = cards("7H 8H 9H TH JH QH KH AH")
    # East deals, so South has the first packet of each round.
    deck = [*hearts[:3], *others[:9], *hearts[3:5], *others[9:15], *hearts[5:], *others[15:]]
    Path("a").write_text(records.dumps(wc.new_match(CONTRACT, seed=0, dealer=E, deck=deck)))
    output = play(f"claim\n{calls}\nclaim\n".encode(), "--resume", "a")
    assert output.index("not surely yours") < output.index(offer) < output.index("Settled: South")
    assert (saved("a").deals[0].settlement, saved("a").totals[S]) == (
        wc.Settlement(S, tricks),
        points,
    )


def test_undo_takes_back_your_last_move_even_after_resuming(play):
    assert "nothing to undo" in play(b"undo\nchelem\ntrump H\n", *CONTRACT_GAME)
    assert "Coup repris : atout ♥." in play(
        b"annuler\n", "--resume", "whistcore-save.json", "--lang", "fr"
    )
    assert own_moves(saved()) == ["chelem"]


@pytest.mark.no_cover
def test_a_resumed_match_goes_on_as_it_would_have(play):
    game = (*CONTRACT_GAME, "--opponents", "montecarlo")
    play(b"1\n" * 4, *game)
    play(b"1\n" * 2 + b"save half.json\n", *game)
    play(b"1\n" * 2, "--resume", "half.json", "--opponents", "montecarlo")
    assert saved("half.json") == saved()


def test_colour_only_on_a_terminal_without_no_color(play, monkeypatch):
    assert "\x1b[31mK♦" in play(b"", *CONTRACT_GAME, screen=Terminal)
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in play(b"", *CONTRACT_GAME, screen=Terminal)


@pytest.mark.parametrize(
    ("lang", "encoding", "card", "call"),
    [("en", "ascii", "KD", "petite misere"), ("fr", "cp1252", "R-carreau", "petite misère")],
)
def test_a_console_without_suit_symbols_shows_text_that_parses(play, lang, encoding, card, call):
    output = play(b"", *CONTRACT_GAME, "--lang", lang, encoding=encoding)
    assert (card in output, call in output, "?" in output) == (True, True, False)
    assert str(wc.parse_card(card)) == "KD"
