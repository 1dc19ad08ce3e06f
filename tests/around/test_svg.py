from xml.etree import ElementTree

import pytest

import whistcore as wc
from tests.helpers import (
    CLASSIC,
    E,
    N,
    after,
    auction,
    cards,
    contract,
    finish,
    passing,
    position,
    raises,
    with_hands,
)
from whistcore import svg

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = '</text><script>alert("&")</script>'


def words(picture):
    return [element.text for element in ElementTree.fromstring(picture).iter(f"{SVG}text")]


def faces(picture):
    return len(list(ElementTree.fromstring(picture).iter(f"{SVG}path"))) // 2


def test_a_hand_in_either_language():
    assert words(svg.hand(cards("TS QD KH"))) == ["10", "Q", "K"]
    assert words(svg.hand(cards("TS QD KH"), lang="fr")) == ["10", "D", "R"]
    assert words(svg.hand([])) == []


def test_a_state_shows_every_hand_and_a_view_one():
    state = finish(contract("solo 4 H, join H"), moves=5)
    assert faces(svg.table(state)) == 27 + 1
    assert faces(svg.table(wc.view(state, None))) == 1
    assert faces(svg.table(wc.view(state, state.turn))) == 7 + 1
    assert {"duo 5 ♥: North and East", "trump ♥", "dealer West"} <= set(words(svg.table(state)))


def test_the_last_trick_stays_until_the_next_is_led():
    state = finish(wc.deal(CLASSIC, seed=0), moves=4)
    assert faces(svg.table(wc.view(state, None))) == faces(svg.trick(state.tricks[0])) == 4
    assert "turn-up 9♠" in words(svg.table(state))


def test_the_callers_text_stays_text():
    state, names = contract("picolo"), {N: HOSTILE, E: "\x00\ud800"}
    for picture in (
        svg.hand([], title=HOSTILE),
        svg.trick(state.trick, names=names),
        svg.table(state, names=names, title=HOSTILE),
    ):
        assert HOSTILE in words(picture)
        assert "<script" not in picture


def test_notebooks_get_pictures():
    for shown in (auction(), wc.view(auction(), N)):
        assert shown._repr_svg_() == svg.table(shown) == svg.table(shown)._repr_svg_()


@pytest.mark.parametrize(
    "call",
    [
        lambda: svg.table(None),
        lambda: svg.trick(auction()),
        lambda: svg.hand("KH"),
        lambda: svg.table(auction(), names=["Ann"]),
        lambda: svg.table(auction(), names={"N": "Ann"}),
    ],
)
def test_bad_arguments(call):
    with raises(TypeError, " must be "):
        call()


def spoken(picture):
    return ElementTree.fromstring(picture).findtext(f"{SVG}title")


def test_a_screen_reader_is_told_the_cards_that_are_shown():
    assert spoken(svg.hand(cards("TS KH"), title="Ours")) == "Ours. ten of spades, king of hearts"
    assert spoken(svg.hand([], lang="fr")) == "aucune carte"
    trick = wc.Trick(N, cards("9H KH"), E)
    assert spoken(svg.trick(trick, names={E: "Zoé"}, lang="fr")) == (
        "Nord neuf de cœur, Zoé roi de cœur (maître : Zoé)"
    )
    state = passing(after(with_hands("7S 8S 9S TS JS QS KS AS", "7H"), "solo 4 S"))
    ranks = ["seven", "eight", "nine", "ten", "jack", "queen", "king"]
    assert spoken(svg.table(wc.view(after(state, "AS, 7H"), N))).split(". ") == [
        "dealer West, solo 4 ♠: North, trump ♠",
        "North (0 tricks): " + ", ".join(f"{rank} of spades" for rank in ranks),
        "East (0 tricks): 7 face down",
        "South (0 tricks): 8 face down",
        "West (0 tricks): 8 face down",
        "North ace of spades, East seven of hearts (North is winning)",
        "South to move",
    ]


def test_a_picture_can_be_written_in_any_encoding():
    picture = svg.table(contract("solo 4 H"), names={N: "Zoé 🂡"}, title="Cœur", lang="fr")
    assert picture.isascii()
    assert {"Cœur", "Zoé 🂡 · 0", "atout ♥"} <= set(words(picture))


def test_a_settled_deal_shows_every_hand():
    end = wc.settle(position("AH", "KH", "QH", "JH", trump=wc.NO_TRUMP), E, 0)
    picture = svg.table(wc.view(end, None), names={E: HOSTILE})
    assert (faces(picture), "<script" in picture) == (4, False)
    assert {"North · 12", f"settled: 0 more for {HOSTILE}'s side"} <= set(words(picture))


def test_a_deal_is_drawn_as_it_was_dealt_and_a_notebook_shows_a_finished_one_so():
    start = contract("solo 4 H, join H")
    end = finish(start)
    assert faces(svg.deal(start)) == faces(svg.deal(end)) == 32
    result = wc.describe(wc.score(end))
    assert {"duo 5 ♥: North and East", result} <= set(words(svg.deal(end)))
    assert result not in words(svg.deal(start))
    assert spoken(svg.deal(end)).endswith(result)
    assert "North: ten of spades" in spoken(
        svg.deal(position("TS", "AS", "KS", "QS", trump=wc.NO_TRUMP))
    )
    assert (end._repr_svg_(), wc.view(end, N)._repr_svg_()) == (
        svg.deal(end),
        svg.table(wc.view(end, N)),
    )
    assert "<script" not in svg.deal(end, names={N: HOSTILE}, title=HOSTILE, lang="fr")
    with raises(TypeError, "svg.table draws a view"):
        svg.deal(wc.view(end, N))
