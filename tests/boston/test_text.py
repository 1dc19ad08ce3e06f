"""Calls as people say them, and descriptions and pictures."""

import re

import attrs
import pytest

import whistcore as wc
from tests.boston.deals import FOUR_ACES, THREE_ACES, changed, dealt, given, table, won
from tests.helpers import (
    COLOUR,
    GAMES,
    HEARTS,
    SOLO_WHIST,
    WIEZEN,
    E,
    N,
    S,
    W,
    after,
    finish,
    raises,
)
from whistcore import boston, svg

LEFT_ALONE = "propose S, propose C, pass, pass"
OWN = table(
    boston.Terms("7 of hearts-run", "alone", "bid", range(7, 14), 1),
    boston.Terms("as", "alone", "none", range(2, 5), 1),
    boston.Terms("plan a", "alone", "bid", range(8, 14), 1),
)


@pytest.mark.parametrize(
    ("state", "move", "spellings"),
    [
        (dealt(), "wait", "Wait|ik wacht|wachten|j'attends|attendre"),
        (dealt(), "pass", "pas|ik pas|je passe|Ik pas.|pas !"),
        (dealt(), "propose H", "propose hearts|ik vraag harten|je demande cœur|prop ♥|vraag in H"),
        (dealt("", WIEZEN), "propose H", "ik vraag|propose|I propose"),
        (dealt("chelem", WIEZEN), "propose H", "vragen"),
        (dealt("propose H"), "join H", "ik ga mee|j'emballe|accept|cop|joinH|meegaan met harten"),
        (dealt("propose C"), "join C", "j'accepte|mee in klavers"),
        (dealt("propose H"), "join S", "mee schoppen"),
        (dealt(), "parole", "passe parole|passe-parole|pas parole"),
        (
            dealt(LEFT_ALONE),
            "solo 5 S",
            "alleen|solo|solo 5|ik ga alleen|solo5s|alleen vijf schoppen",
        ),
        (dealt(LEFT_ALONE), "solo 7 S", "alleen 7|solo sept|je vais seul 7|solo ♠ 7"),
        (dealt(LEFT_ALONE + ", solo 6 S"), "solo 6 C", "alleen klaveren"),
        (dealt("propose H, join H, petite-misere, pass"), "duo 12 H", "samen|duo|emballage douze"),
        (dealt("propose H"), "join H", "samen|samen 8|duo harten|emballage"),
        (dealt("propose H", WIEZEN), "join H", "samen|samen 8"),
        (dealt("propose H, join H, propose S"), "join S", "samen|samen 9|samen 9 schoppen"),
        (dealt("propose H, join H, propose S"), "duo 8 S", "samen 8"),
        (dealt("propose H, propose C"), "join C", "samen klaveren"),
        (dealt("propose H, join H, propose S, join S"), "duo 9 H", "negen harten|9|harten 9|9♥"),
        (dealt("propose H, join H, propose S, join S"), "KH", "K♥"),
        (dealt("propose H"), "9H", "negen harten"),
        (dealt("picolo"), "grande-misere", "miserie|ik speel misère|grote misère"),
        (dealt(), "abondance 9 D", "abondance koeken|abundance in diamonds|in ♦ abondance"),
        (dealt("grande-misere"), "abondance 10 D", "abondance ruiten"),
        (dealt(), "chelem H", "solo slim harten|grand chelem à cœur"),
        (dealt(), "petite-misere", "kleine miserie|Petite Misère"),
        (dealt(), "misere-ouverte", "open miserie|misère étalée|spread"),
        (dealt(), "picolo", "piccolo"),
        (dealt(), "trou 8", "troel"),
        (dealt("", WIEZEN), "abondance-royale 9", "abondance in troef|abondance 9 in troef"),
        (dealt("abondance 10", WIEZEN), "abondance-royale 10", "abundance in trumps"),
        (dealt("", WIEZEN), "abondance 9", "abondance|abondance negen"),
        (dealt("", WIEZEN), "solo 5", "alleen|alleen harten|Solo 5"),
        (dealt("", WIEZEN), "chelem-royal", "solo slim"),
        (dealt("", WIEZEN), "grande-misere", "miserie|misère"),
        (dealt("", SOLO_WHIST), "solo 5", "solo"),
        (dealt("", SOLO_WHIST), "chelem", "abondance déclarée|slam|solo slim"),
        (won("chelem", WIEZEN), "trump S", "troef schoppen|schoppen|♠|pijken"),
        (won("picolo"), "KH", "harten heer"),
        (won("picolo"), "discard KH", "afleggen K♥"),
        (dealt("", OWN), "7 of hearts-run S", "7 of hearts run spades"),
        (won("petite-misere"), "discard KH", "harten heer|KH|afleggen K♥"),
        (dealt("", OWN), "plan a H", "plan a hearts|hearts plan a"),
        (dealt("", OWN), "as", "as|As|AS"),
        (given("as", N, rules=OWN), "AS", "As|AS"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_people_say(state, move, spellings):
    for position in (state, wc.view(state, None)):
        assert {str(boston.parse_move(text, position)) for text in spellings.split("|")} == {move}


@pytest.mark.parametrize(
    ("state", "text", "message"),
    [
        (dealt("", WIEZEN), "solo", "'solo' can mean solo 5 or chelem: say which."),
        (dealt(), "miserie", "can mean petite-misere or grande-misere"),
        (dealt(), "vraag", "propose S, propose C, propose D or propose H"),  # North has no diamond.
        (dealt("propose H, propose C"), "ik ga mee", "can mean join C or join H"),
        (dealt("propose H"), "alleen 5", "can mean solo 5 S, solo 5 C, solo 5 D or solo 5 H"),
        (dealt(), "abondance", "abondance 9 S, abondance 9 C, abondance 9 D or abondance 9 H"),
        (dealt("propose H, join H", WIEZEN), "solo", "can mean solo 5 or chelem"),
        (dealt("propose H, join H, propose S, join S"), " .", "is not a move"),
        (dealt("", SOLO_WHIST), "picolo", "of these rules: duo, solo, grande-misere, abondance, "),
        (dealt("", WIEZEN), "alleen schoppen", "is not a move"),
        (dealt("", WIEZEN), "abondance 9 H", "is not a move"),
        *((dealt(), text, "is not a move") for text in ("", "solo 4 H", "wait H", "duo -8 H", "²")),
        (dealt(), "h " * 501, "the limit is 1000 characters"),
    ],
    ids=range(17),
)
def test_text_with_no_reading_or_several(state, text, message):
    with raises(wc.ParseError, message) as caught:
        boston.parse_move(text, state)
    assert len({wc.describe(caught.value, lang) for lang in ("en", "fr", "nl")}) == 3


def test_parsing_needs_a_position_of_these_games():
    with raises(TypeError, "position must be a BostonState or a BostonView, not BostonRules"):
        boston.parse_move("pass", COLOUR)


@pytest.mark.parametrize("lang", ["en", "fr", "nl"])
@pytest.mark.parametrize("rules", [*GAMES, OWN], ids=range(4))
def test_a_described_call_reads_back(rules, lang):
    state = dealt("", rules)
    for call in rules._ladder.calls:
        assert boston.parse_move(wc.describe(call, lang), state) == call


def test_a_name_that_is_also_a_pronoun_reads_back():
    mine = boston.Terms("ik", "alone", "bid", range(13, 14), 99)
    state = dealt("", attrs.evolve(COLOUR, ladder=[*COLOUR.ladder, mine]))
    assert boston.parse_move("ik ♥", state) == boston.Bid("ik", HEARTS)


def scored(name, attackers, tricks, suit=None, **setup):
    result = boston.BostonResult(boston.BostonContract(name, attackers, suit), tricks)
    return wc.score_result(COLOUR, result, **setup)


@pytest.mark.parametrize(
    ("thing", "lang", "text"),
    [
        (boston.Bid("7 of hearts-run", HEARTS), "nl", "7 of hearts-run ♥"),
        (dealt("wait, propose C").history, "nl", "Noord: wachten, Oost: vragen ♣"),
        (boston.Bid("chelem", HEARTS), "nl", "solo slim ♥"),
        (boston.Bid("misere-ouverte"), "fr", "misère étalée"),
        (wc.score(won("")), "nl", "iedereen past, niemand scoort"),
        (
            scored("solo 6", [S], 7, HEARTS),
            "en",
            "solo 6 ♥ by South, made with 7 tricks: +15, and −5 for each defender",
        ),
        (
            scored("duo 12", [N, E], 10, HEARTS, doubled=True),
            "nl",
            "samen 12 ♥ door Noord en Oost, niet gehaald met 10 slagen: elk −52, en +52 voor elke "
            "tegenspeler (dubbele punten)",
        ),
        (
            scored("grande-misere", [N, E], [0, 1]),
            "en",
            "grande misère by North, made with 0 tricks; grande misère by East, failed with 1 "
            "trick: North +48, East −48, South 0, West 0",
        ),
    ],
    ids=range(8),
)
def test_descriptions(thing, lang, text):
    assert wc.describe(thing, lang) == text


def test_three_who_share_a_contract_leave_one_defender():
    result = boston.BostonResult(boston.BostonContract("picolo", [N, E, S]), [1, 1, 1])
    assert wc.describe(wc.score_result(COLOUR, result)).endswith(
        "+8 each, and −24 for each defender"
    )


def test_a_transcript_has_the_turn_up_the_doubling_and_the_trou():
    state = won("misere-ouverte", WIEZEN, FOUR_ACES, doubled=True)
    assert wc.describe(wc.view(state, W)).splitlines()[4:8] == [
        *("Turn-up 2♥", "Doubled", "Overbid trou of North and East", "Called card Q♥")
    ]
    assert "Trump: ♥ (turn-up A♥)" in wc.describe(won("propose H, join H", WIEZEN))
    assert "Turn-up ♥\n" in wc.describe(dealt("", WIEZEN, trump=HEARTS))
    assert "Standing bid: trou 8 by North/South" in wc.describe(dealt(hands=THREE_ACES))
    assert "as by North, tricks needed: 2-4" in wc.describe(given("as", N, rules=OWN))


def test_a_picture_shows_an_exposed_hand_and_what_else_is_public():
    state = finish(won("pass, misere-ouverte", doubled=True), moves=4)
    picture = svg.table(wc.view(state, N), names={E: "<Els>"}, lang="nl")
    assert picture.count("gedekt") == 2
    assert "dubbele punten, open miserie: &lt;Els&gt;" in picture
    assert "called card A&#9827;" in svg.deal(finish(after(won("", hands=THREE_ACES), "trump C")))


def test_an_error_names_its_contract_in_the_readers_language():
    with raises(wc.SetupError, "the petite-misere must be from 0 to 12, not 13") as caught:
        scored("petite-misere", [N], 13)
    assert "kleine miserie" in wc.describe(caught.value, "nl")
    with raises(wc.SetupError, "no contract named 'troel', but only duo 8, solo 5, "):
        COLOUR.terms("troel")


@pytest.mark.parametrize(
    ("rules", "bid", "spellings"),
    [
        (COLOUR, "duo 8 H", "samen harten|duo 8 H|Emballage huit cœur."),
        (COLOUR, "duo 11 S", "samen 11 schoppen|samen schoppen elf"),
        (COLOUR, "abondance 9 H", "abondance harten|abundance in hearts"),
        (COLOUR, "trou 8", "troel|troel harten|trou 8"),
        (COLOUR, "trou 9", "troel 9|troel 9 in ruiten"),
        (COLOUR, "misere-ouverte", "open miserie|misère étalée"),
        (WIEZEN, "duo 8", "samen|samen klaveren"),
        (WIEZEN, "abondance 10", "abondance 10 harten"),
        (WIEZEN, "grande-misere", "miserie"),
        (OWN, "7 of hearts-run C", "7 of hearts-run clubs"),
    ],
)
def test_a_scorers_contract_needs_no_deal(rules, bid, spellings):
    assert {str(boston.parse_bid(text, rules)) for text in spellings.split("|")} == {bid}


@pytest.mark.parametrize(
    ("rules", "text", "message"),
    [
        (COLOUR, "miserie", "can mean petite misère or grande misère"),
        (COLOUR, "samen 9", "can mean duo 9 ♠, duo 9 ♣, duo 9 ♦ or duo 9 ♥"),
        (COLOUR, "alleen 9 harten", "is not a contract here. Write duo 8, solo 5, duo 9"),
        (COLOUR, "picolo harten", "is not a contract here"),
        (COLOUR, "pas", "is not a contract here"),
        (WIEZEN, "piccolo", "is not a contract here.* trou 8, trou 9"),
        (WIEZEN, "troela", "is not a contract here"),  # It would be the higher Trou.
        (WIEZEN, "solo", "can mean solo 5 or chelem"),
        (WIEZEN, "samen" + " " * 1000, "1,?000"),
    ],
)
def test_a_scorers_contract_is_never_guessed(rules, text, message):
    with pytest.raises(wc.ParseError) as caught:
        boston.parse_bid(text, rules)
    assert re.search(message, wc.describe(caught.value))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("plan a H", "plan a"),
        ("plan a ♥", "plan a"),
        ("plan à cœur", "plan a"),
        ("plan en ♥", "plan"),
    ],
)
def test_a_tables_own_name_keeps_its_small_word(text, name):
    rules = table(*(boston.Terms(n, "alone", "bid", range(8, 14), 1) for n in ("plan", "plan a")))
    meant = boston.Bid(name, wc.Suit.HEARTS)
    assert boston.parse_bid(text, rules) == boston.parse_move(text, dealt("", rules)) == meant


def test_a_scorers_contract_takes_text_and_rules():
    with raises(TypeError, "rules must be a BostonRules"):
        boston.parse_bid("troel", dealt())
    with raises(TypeError, "text must be"):
        boston.parse_bid(None, COLOUR)


def test_terms_say_what_a_contract_needs_and_is_worth():
    assert wc.describe(COLOUR.terms("duo 9"), "nl") == "samen 9: 9 slagen, +11 of −14"
    assert wc.describe(COLOUR.terms("chelem"), "nl").startswith("solo slim: 13 slagen")
    assert wc.describe(WIEZEN.terms("chelem"), "nl").startswith("chelem: 13 slagen")
    assert wc.describe(COLOUR.terms("picolo")) == "picolo: exactly 1 trick, +24 or −24"


def test_solo_slim_in_a_suit_is_the_chelem_whose_trump_is_bid():
    rules = changed(WIEZEN, "chelem", trump="bid")
    state, in_hearts = dealt("", rules), boston.Bid("chelem", HEARTS)  # Hearts are turned up, too.
    for text in ("solo slim ♥", "ik speel solo slim in harten"):
        assert wc.parse_move(text, state) == in_hearts
    assert boston.parse_bid("solo slim ♥", rules) == in_hearts
    assert wc.parse_move("solo slim", state) == boston.Bid("chelem-royal")
    assert wc.describe(boston.Bid("chelem-royal", HEARTS), "nl") == "chelem royal ♥"


def test_a_picolo_needs_exactly_one_trick():
    said = [wc.describe(given("picolo", N), lang) for lang in ("en", "fr", "nl")]
    assert all(map(str.__contains__, said, ["needed: exactly 1", "exactement 1", "precies 1"]))
    assert "tricks needed: 0\n" in wc.describe(given("grande-misere", N))
