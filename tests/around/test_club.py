"""A club's pad. The amounts are those of the rules' tables."""

import itertools
import pickle
import unicodedata

import attrs
import pytest

import whistcore as wc
from tests.boston.deals import table
from tests.helpers import CLASSIC, CLUBS, COLOUR, CONTRACT, GAMES, HEARTS, WIEZEN, raises
from whistcore import boston, club, records
from whistcore._cli.main import main

FIVE = AN, BERT, CIS, DIRK, ELS = "An", "Bert", "Cis", "Dirk", "Els"
EMPTY = club.Pad(COLOUR, FIVE)
EVENING = (
    EMPTY.record_contract("samen 9", [BERT, ELS], 10)
    .record_passed_out()
    .adjust({CIS: -15, AN: 5, DIRK: 5, ELS: 5}, "misdeal")
    .record_contract("grote miserie", [AN, CIS], [0, 2])
)
DRIVE = wc.ClassicRules(trumps=[HEARTS, wc.NO_TRUMP, CLUBS], deals=2, count_tricks=True)


def test_an_evening_of_five():
    assert [[*row.values()] for row in EVENING.scores] == [
        [0, 14, -14, -14, 14],
        [0, 0, 0, 0, 0],
        [5, 0, -15, 5, 5],
        [96, 0, -96, 0, 0],
    ]
    assert EVENING.totals == {AN: 101, BERT: 14, CIS: -125, DIRK: -9, ELS: 19}
    assert EVENING.rows[:3] == (
        club.Deal([BERT, CIS, DIRK, ELS], "duo 9", [BERT, ELS], 10, None),
        club.Deal([CIS, DIRK, ELS, AN], None, [], 0, None),
        club.Adjustment({CIS: -15, AN: 5, DIRK: 5, ELS: 5}, "misdeal"),
    )
    assert (EVENING.dealer, EVENING.playing) == (CIS, (DIRK, ELS, AN, BERT))
    assert (EMPTY.rows, EMPTY.next_trump) == ((), None)
    assert repr(EMPTY.seat(["N", "E", "S", "W"])) == (
        "<Pad of 0 rows, totals {'N': 0, 'E': 0, 'S': 0, 'W': 0}>"
    )


@pytest.mark.parametrize(
    ("rules", "dealer", "is_doubled"),
    [(COLOUR, ELS, True), (WIEZEN, AN, False), (CONTRACT, AN, False)],
)
def test_after_a_passed_out_deal_the_rules_say_who_deals(rules, dealer, is_doubled):
    pad = club.Pad(rules, FIVE, dealer="els").record_passed_out()
    for after in (pad, pad.adjust({AN: 1}), pad.seat(FIVE, dealer=dealer)):
        assert (after.dealer, after.is_next_doubled) == (dealer, is_doubled)


def test_with_four_the_dealer_plays_last_and_a_pad_never_ends():
    pad = club.Pad(CLASSIC, FIVE[:4])
    assert pad.playing == (BERT, CIS, DIRK, AN)
    for _ in range(9):
        pad = pad.record_tricks(CIS, 10)
    assert (pad.dealer, pad.totals) == (BERT, {AN: 36, BERT: 0, CIS: 36, DIRK: 0})


def test_a_classic_deal_is_scored_as_from_0_to_0():
    pad = club.Pad(wc.ClassicRules(honours=True), FIVE[:4]).record_tricks(AN, 10, honours=2)
    pad = pad.record_tricks(BERT, 5, honours=1).record_tricks(AN, 11, honours=4)
    assert [row[CIS] for row in pad.scores] == [4, 2 + 2, 5]


def test_a_drives_trumps_go_by_the_pads_deals_whoever_sits_down():
    pad, trumps = club.Pad(DRIVE, FIVE[:4]), []
    for players in itertools.islice(itertools.permutations(FIVE, 4), 4):
        trumps.append(pad.next_trump)
        pad = pad.record_tricks(AN, 7).adjust({AN: 1}).seat(players)
    assert trumps == [HEARTS, wc.NO_TRUMP, CLUBS, HEARTS]


def test_people_come_and_go():
    pad = EVENING.seat(["Fien", "cis", DIRK, "ELS"])
    assert (pad.players, pad.dealer, pad.rows) == (("Fien", CIS, DIRK, ELS), "Fien", EVENING.rows)
    assert [*pad.totals.items()] == [
        *[("Fien", 0), (CIS, -125), (DIRK, -9), (ELS, 19), (BERT, 14), (AN, 101)]
    ]
    assert pad.adjust({"an": -1}).totals[AN] == 100
    assert pad.seat(["an", BERT, CIS, DIRK]).players[0] == AN
    assert "Fien" not in pad.seat(FIVE).totals


def test_a_name_is_found_however_it_is_typed_and_is_shown_as_first_given():
    apart = unicodedata.normalize("NFD", "Zoë")
    pad = club.Pad(WIEZEN, [f" {apart} ", "Groß", "Σοφός", "Zoe"], dealer="ZOË")
    pad = pad.record_contract("samen", ["zoë\t", "GROSS"], 8).adjust({"ΣΟΦΌΣ": 1})
    assert pad.totals == {apart: 2, "Groß": 2, "Σοφός": -1, "Zoe": -2}
    assert (pad.totals[" ZOË"], "zo" in pad.totals, 3 in pad.totals) == (2, False, False)
    assert pickle.loads(pickle.dumps(pad.totals)) == pad.totals


@pytest.mark.parametrize(
    ("rules", "said", "attackers", "tricks", "spelt", "points"),
    [
        (COLOUR, "Samen negen in harten!", 2, 9, "duo 9 H", 11),
        (COLOUR, "emballage 9", 2, 7, "duo 9", -17),
        (COLOUR, "solo slim", 1, 13, "chelem", 180),
        (COLOUR, "troel ♠", 2, 13, "trou 8", 30),
        (COLOUR, "piccolo", 2, {"cis": 0, "bert": 1}, "picolo", 32),
        (COLOUR, "piccolo", 1, [1], "picolo", 24),
        (WIEZEN, "samen harten", 2, [7], "duo 8", -6),
        (CONTRACT, "solo 5", 1, 6, "solo 5", 12),
        (CONTRACT, "Alleen vijf in harten.", 1, 4, "solo 5 H", -10),
        (CONTRACT, "duo 6♣", 2, 7, "duo 6 C", 7),
        (CONTRACT, "Petite misère", 1, 0, "petite-misere", 15),
        (CONTRACT, "chelem à pique", 1, 8, "chelem", 60),
        (CONTRACT, "solo 7", 1, 7, "petit-chelem", 30),
    ],
)
def test_a_contract_as_a_scorer_says_it(rules, said, attackers, tricks, spelt, points):
    pad = club.Pad(rules, FIVE).record_contract(said, FIVE[1 : 1 + attackers], tricks)
    assert (pad.rows[0].contract, pad.totals[BERT]) == (spelt, points)
    assert attrs.evolve(pad, rows=pad.rows) == pad


LOOKALIKE = table(COLOUR.terms("picolo"), boston.Terms("piccolo", "alone", "bid", range(2, 3), 9))


@pytest.mark.parametrize("rules", [*GAMES, LOOKALIKE])
@pytest.mark.parametrize("lang", ["en", "fr", "nl"])
def test_every_contract_reads_back_as_a_pad_prints_it(rules, lang):
    for terms in rules.ladder[rules is LOOKALIKE :]:
        attackers = [BERT, CIS][: 2 if terms.who in ("pair", "trou") else 1]
        pad = club.Pad(rules, FIVE).record_contract(terms.name, attackers, 5)
        printed = wc.describe(pad, lang).splitlines()[1].split("  ")[-1]
        said = printed.partition({"en": " by ", "fr": " par ", "nl": " door "}[lang])[0]
        assert club.Pad(rules, FIVE).record_contract(said, attackers, 5) == pad
        assert (pad.rows[0].contract, records.loads(records.dumps(pad))) == (terms.name, pad)


EIGHT, TRICKS = club.Pad(CONTRACT, FIVE), club.Pad(DRIVE, FIVE)
NO_PICOLO = club.Pad(wc.ContractRules(special_order=[]), FIVE)
MANY = {str(number): 0 for number in range(201)}
MISTAKES = [
    (lambda: club.Pad(COLOUR, FIVE[:3]), "a table has four or five players"),
    (lambda: EMPTY.seat(map(str, itertools.count())), "a table has four or five players"),
    (lambda: EMPTY.seat([*FIVE[:4], " an"]), "the name 'an' is given twice"),
    (lambda: EMPTY.seat([*FIVE[:4], " "]), "a name must have 1 to 100 visible characters, not ''"),
    (lambda: EMPTY.seat([*FIVE[:4], "x" * 101]), "a name must have 1 to 100 visible"),
    (lambda: EMPTY.seat([*FIVE[:4], "\u200b"]), "a name must have 1 to 100 visible"),
    (lambda: EMPTY.seat([*FIVE[:3], "Jan  V", "Jan\xa0V"]), "is given twice"),
    (lambda: EMPTY.seat(FIVE, dealer="Jo"), "nobody here is called 'Jo': the names are 'An', "),
    (lambda: club.Pad(wc.ClassicRules(rubber=True), FIVE), "no rubber"),
    (lambda: club.Deal(FIVE), "a deal has four players"),
    (lambda: EMPTY.record_contract("solo 6", [AN], 6), "'An' is not playing in this deal"),
    (lambda: EMPTY.record_contract("solo 6", "Jo", 6), "'Jo' is not playing in this deal"),
    (lambda: EMPTY.record_contract("duo 8", [CIS, "cis"], 6), "the name 'Cis' is given twice"),
    (lambda: EMPTY.record_contract("duo 8", [CIS], 8), "the duo 8 needs two different attackers"),
    (lambda: EMPTY.record_contract("solo 6", [], 6), "the solo 6 needs attackers"),
    (lambda: EMPTY.record_contract("solo 6", [CIS, ELS], 6), "needs exactly one attacker"),
    (lambda: EMPTY.record_contract("solo 6", [CIS], 14), "must be from 0 to 13, not 14"),
    (lambda: EMPTY.record_contract("duo 8", [CIS, ELS], [9, 9]), "needs one number of tricks"),
    (lambda: EMPTY.record_contract("picolo", [CIS, ELS], 1), "needs the tricks of each attacker"),
    (lambda: EMPTY.record_contract("picolo", [CIS, ELS], [9, 9]), "add up to 18"),
    (lambda: EMPTY.record_contract("picolo", [CIS, ELS], [1, 0, 0]), "needs the tricks of each"),
    (lambda: EMPTY.record_contract("picolo", [CIS], {ELS: 1}), "and of nobody else"),
    (lambda: EMPTY.record_contract("miserie", [CIS], 0), "can mean petite-misere or grande-misere"),
    (lambda: EMPTY.record_contract("solo 9", [CIS], 9), "'solo 9' is not a contract here"),
    (lambda: EMPTY.record_contract("pass", [CIS], 9), "'pass' is not a contract here"),
    (lambda: EMPTY.record_contract("x" * 1001, [CIS], 9), "is too long"),
    (lambda: EMPTY.record_tricks(CIS, 9), "this game needs a contract"),
    (lambda: EIGHT.record_contract("solo", [CIS], 5), "Write solo 4, duo 5, petite-misere, "),
    (lambda: EIGHT.record_contract("", [CIS], 5), "'' is not a contract here"),
    (lambda: EIGHT.record_contract("picolo ♥", [CIS], 1), "is not a contract here"),
    (lambda: EIGHT.record_contract("solo 2", [CIS], 5), "the lowest solo is 4, not 2"),
    (lambda: EIGHT.record_contract("duo 9", [CIS, ELS], 5), "must be from 4 to 8, not 9"),
    (lambda: EIGHT.record_contract("trou", FIVE[1:], 5), "needs two different attackers"),
    (lambda: EIGHT.record_contract("trou", [CIS, ELS], [3, 3]), "needs one number of tricks"),
    (lambda: EIGHT.record_contract("solo 5", [CIS], 9), "must be from 0 to 8, not 9"),
    (lambda: NO_PICOLO.record_contract("picolo", [CIS], 1), "the picolo is not played"),
    (lambda: TRICKS.record_contract("solo 5", [CIS], 5), "classic whist has no auction"),
    (TRICKS.record_passed_out, "classic whist has no auction"),
    (lambda: TRICKS.record_tricks(AN, 7), "'An' is not playing"),
    (lambda: TRICKS.record_tricks(CIS, -1), "tricks must be from 0 to 13, not -1"),
    (lambda: TRICKS.record_tricks(CIS, 7, honours=5), "honours must be from 0 to 4, not 5"),
    (lambda: TRICKS.record_tricks(CIS, 7).record_tricks(CIS, 7, honours=2), "has no honours"),
    (lambda: EMPTY.adjust({"Jo": 1}), "nobody here is called 'Jo'"),
    (lambda: EMPTY.adjust({AN: 1, "AN": 2}), "the name 'AN' is given twice"),
    (lambda: EMPTY.adjust({AN: 10**6 + 1}), "points must be from -1000000 to 1000000"),
    (lambda: EMPTY.adjust({AN: 1}, "x" * 501), "a note may have up to 500 characters"),
    (lambda: club.Adjustment(MANY), "a pad may have up to 200 names"),
    (lambda: attrs.evolve(EMPTY, rows=itertools.repeat(EVENING.rows[1])), "up to 50000 rows"),
    (lambda: attrs.evolve(EVENING, rules=CONTRACT), "row 1: a Duo's level must be from 4 to 8"),
    (lambda: corrected(3, tricks=[0, 14]), "row 4: the tricks of the grande-misere must be"),
    (lambda: corrected(0, attackers=[AN, CIS]), "row 1: 'An' is not playing"),
    (lambda: corrected(0, attackers=[CIS, "cis"]), "row 1: the name 'Cis' is given twice"),
    (lambda: corrected(3, tricks=[]), "row 4: a shared grande-misere needs the tricks of each"),
    (lambda: corrected(1, tricks=3), "row 2: the deal was passed out, so its tricks must be 0"),
    (lambda: corrected(0, honours=3), "row 1: this game needs a contract, and has no honours"),
]


def corrected(place, **changes):
    rows = [*EVENING.rows]
    rows[place] = attrs.evolve(rows[place], **changes)
    return attrs.evolve(EVENING, rows=rows)


@pytest.mark.parametrize(("enter", "message"), MISTAKES)
def test_a_mistake_can_be_shown_to_the_scorer_in_each_language(enter, message):
    with raises(wc.SetupError, message) as caught:
        enter()
    assert len({wc.describe(caught.value, lang) for lang in ("en", "fr", "nl")}) == 3
    assert (EMPTY.rows, EMPTY.players, EMPTY.dealer, len(EVENING.rows)) == ((), FIVE, AN, 4)


@pytest.mark.parametrize(
    ("enter", "message"),
    [
        (lambda: club.Pad("wiezen", FIVE), "rules must be"),
        (lambda: club.Pad(COLOUR, "ABCD"), "players must be a sequence, not str"),
        (lambda: club.Pad(COLOUR, [*wc.Seat]), "a name must be a str, not Seat"),
        (lambda: club.Pad(COLOUR, FIVE, rows=[{}]), "row 1 must be a Deal or an Adjustment"),
        (lambda: EMPTY.record_contract(None, [], 0), "contract must be a str, not None"),
        (lambda: EMPTY.record_contract("solo 6", [CIS], "6"), "tricks must be an int, not str"),
        (lambda: EMPTY.adjust([(AN, 1)]), "points must be a mapping"),
        (lambda: club.standings(EMPTY), "pads must be a sequence of Pad, not Pad"),
        (lambda: club.standings(["pad.json"]), "each of pads must be a Pad, not str"),
    ],
)
def test_a_wrong_type_says_what_to_pass(enter, message):
    with raises(TypeError, message):
        enter()


def test_a_pad_takes_names_and_rows_up_to_its_limits(monkeypatch):
    names = [*MANY][:196]
    full = club.Pad(COLOUR, FIVE[:4], rows=[club.Adjustment(dict.fromkeys(names, 1), "x" * 500)])
    assert len(full.totals) == 200
    for one_more in (lambda: full.seat(FIVE), lambda: attrs.evolve(full, players=FIVE)):
        with raises(wc.SetupError, "a pad may have up to 200 names"):
            one_more()
    monkeypatch.setattr("whistcore.club._pad.MOST_ROWS", 4)
    assert attrs.evolve(EVENING) == EVENING
    with raises(wc.SetupError, "a pad may have up to 4 rows"):
        EVENING.record_passed_out()


def test_a_correction_rescores_what_follows_and_moves_nobody():
    fixed = corrected(1, contract="Alleen 6", attackers=["els"], tricks=7)
    assert fixed.rows[1] == club.Deal([CIS, DIRK, ELS, AN], "solo 6", [ELS], 7)
    assert (fixed.scores[1][ELS], fixed.scores[3][AN]) == (15, 48)
    shorter = attrs.evolve(EVENING, rows=EVENING.rows[1:])
    assert (fixed.dealer, shorter.dealer, shorter.rows) == (CIS, CIS, EVENING.rows[1:])
    assert corrected(0, players=["bert", "cis", "dirk", "els"]) == EVENING


def test_other_rules_score_it_again():
    assert (
        attrs.evolve(EVENING, rules=attrs.evolve(COLOUR, double_after_pass=False)).totals[AN] == 53
    )


def test_standings_go_over_several_pads():
    other = club.Pad(CONTRACT, ["an", "Fien", "bert", "Aad"]).record_contract("solo 4", "bert", 4)
    other = other.adjust({"bert": -3, "Fien": 19})
    assert [attrs.astuple(line) for line in club.standings(iter([EVENING, other]))] == [
        *[(1, AN, 101, 3), (2, BERT, 19, 2), (2, ELS, 19, 3), (2, "Fien", 19, 1)],
        *[(5, "Aad", 0, 1), (6, DIRK, -9, 3), (7, CIS, -125, 3)],
    ]
    assert club.standings([]) == ()


def test_a_pad_is_printed_as_a_table():
    assert wc.describe(corrected(3, attackers=[AN], tricks=0), "fr").splitlines() == [
        "         An  Bert  Cis  Dirk  Els",
        "     1        +14  −14   −14  +14  duo 9 par Bert et Els, contrat réussi avec 10 plis",
        "     2    0          0     0    0  tout le monde passe, personne ne marque",
        "     3   +5        −15    +5   +5  misdeal",
        "     4  +72        −24   −24  −24  grande misère par An, contrat réussi avec 0 pli"
        " (points doublés)",
        "Totaux   77    14  −53   −33   −5",
    ]
    assert wc.describe([EVENING, EMPTY]) == f"{wc.describe(EVENING)}\n\n{wc.describe(EMPTY)}"


def test_columns_are_aligned_in_any_script():
    pad = club.Pad(CLASSIC, ["李明", "Zoe\u0308", "דן", "{0}"]).record_tricks("李明", 9)
    assert wc.describe(pad).splitlines()[::2] == [
        "        李明  Zoe\u0308  דן\u200e  {0}",
        "Totals     3    0   3    0",
    ]


def test_the_sides_of_a_classic_deal_are_in_the_order_of_the_columns():
    pad = club.Pad(DRIVE, FIVE[:4]).record_tricks(AN, 9).record_tricks(DIRK, 7)
    assert [line.split("  ")[-1] for line in wc.describe(pad).splitlines()[1:3]] == [
        "An/Cis: 9 tricks; Bert/Dirk: 4 tricks",
        "An/Cis: 6 tricks; Bert/Dirk: 7 tricks",
    ]


def test_no_name_or_note_can_forge_a_row():
    forged = "x\n9  +99\r\x1b[2K\u2028\x85\u202ey"
    pad = club.Pad(COLOUR, [AN, forged, CIS, DIRK]).record_contract("solo 5", [forged], 5)
    pad = pad.adjust({forged: 1}, forged)
    assert records.loads(records.dumps(pad)).rows[1] == club.Adjustment({forged: 1}, forged)
    with pytest.raises(wc.SetupError) as caught:
        pad.adjust({forged + "z": 1})
    for thing, count in [(pad, 4), (club.standings([pad]), 5), (caught.value, 1)]:
        lines = wc.describe(thing).split("\n")
        assert len(lines) == count
        assert all(map(str.isprintable, lines))


def test_check_prints_a_pad_whatever_its_notes_look_like(tmp_path, capsys):
    pad = EVENING.adjust({AN: 1}, 'see [Event "x"] and [Board')
    (path := tmp_path / "pad.json").write_text(records.dumps(pad))
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr().out == f"{path}: valid: a pad of colour whist\n{wc.describe(pad)}\n"
    assert main(["review", str(path)]) == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 4', '"version": 3', "type must be one of rules, state, match, "),
        ('"dealer": "Cis"', '"dealer": "Jo"', "nobody here is called 'Jo'"),
        ('"tricks": 10', '"tricks": 14', "row 1: the tricks of the duo 9 must be from 0 to 13"),
        ('["An", "Cis"]', '["Bert"]', "row 4: 'Bert' is not playing"),
        ('["An", "Cis"]', '["An", 3]', "rows[3].attackers[1] must be text"),
        ('"An": 5', '"An\\n": null', "rows[2].points['An\\n'] must be a whole number"),
        ('"note"', '"notes"', "rows[2] has an unknown key, 'notes'"),
    ],
)
def test_a_fault_in_a_record_is_located(old, new, message):
    with raises(wc.RecordError, message):
        records.loads(records.dumps(EVENING).replace(old, new))
