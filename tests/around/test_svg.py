from xml.etree import ElementTree

import pytest

import whistcore as wc
from tests.helpers import CLASSIC, E, N, auction, cards, contract, finish, raises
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
