import pickle
import string
import unicodedata

import pytest

import whistcore as wc
from tests.helpers import (
    CONTRACT,
    DIAMONDS,
    EVERY_MOVE,
    HEARTS,
    E,
    Kind,
    N,
    S,
    W,
    auction,
    cards,
    move_of,
    raises,
)
from tests.rules.test_refusals import REFUSALS
from whistcore._cli.words import WORDS
from whistcore._text.languages import LANGUAGES
from whistcore.bots._reasons import REASONS

SPELLINGS = {
    "KH": "KH|HK|kh|k h|K♥|♥K|K♡|K♥️|K❤️|R♥|♥ r|"
    "king of hearts|KING OF HEARTS|roi de cœur|Roi de coeur|R-coeur",
    "TS": "TS|10S|s10|10♠|10 ♤|ten of spades|dix de pique|10 de pique|10-pique|１０Ｓ",
    "AS": "SA|AS|as|A♠|as de pique|ace of spades|as ♠|\ufeffAS",
    "AD": "AD|DA|A♦|as de carreau|A♢",
    "QD": "QD|D♦|♦D|dame de carreau|queen of diamonds",
    "JC": "JC|V♣|V♧|valet de trèfle|valet de trefle|jack of clubs",
    "pass": "pass|PASSE|  pass\t\n|passer|je passe|Je  passe",
    "solo 5 H": "solo 5 H|solo5h|Solo 5 ♥|solo\xa05\xa0cœur|solo  5  hearts|"
    "solo cinq cœur|solo five hearts|solo cinq à cœur|solo 5 in hearts|solo-cinq-coeur",
    "join D": "join D|emballer ♦|emballer carreau|joinD|joins diamonds|j'emballe carreau|"
    "j’emballe à carreau|J'EMBALLE A CARREAU|j'emballe à ♦|emballe en carreau",
    "join S": "joinS|join s|joins S|j'emballe à pique",
    "discard KH": "écarte roi de cœur|écarter roi de cœur|écarte R♥|j'écarte le roi de cœur",
    "discard AH": "discard a h|j’écarte l’as de cœur|discards the ace of hearts",
    "duo 7 S": "duo 7 S|DUO 7 pique|duo sept pique",
    "petite-misere": "petite-misere|Petite misère|PETITE MISÈRE|petite_misere|petitemisere",
    "grande-misere": "grande misère",
    "picolo": "picolo|piccolo",
    "trou": "Trou",
    "petit-chelem": "petit chelem|solo 7|solo sept",
    "chelem": "chelem|Solo 8|grand chelem",
    "trump NT": "trump NT|sans atout|sans-atout|atout SA|no trump|trump SA|NT",
    "trump S": "trump S|atout ♠|atout pique|trumpS|trumps spades|atouts pique",
    "discard 7S": "discard 7S|écarter 7♠|ecarter sept de pique|discard S7|discards7",
    "discard AS": "discard SA",
}
DUTCH = {
    "KH": "harten heer|hartenheer|heer van harten|harten koning|harten K",
    "QS": "schoppen vrouw|schoppen dame|Schoppen Q",
    "JC": "klaveren boer|klaveren zot",
    "TD": "ruiten tien|koeken 10",
    "pass": "pas|passen|ik pas|I pass",
    "solo 5 H": "alleen 5 harten|ik ga alleen vijf in harten|alleen5♥",
    "join D": "meegaan ruiten|ik ga mee in koeken|mee ♦",
    "duo 7 S": "samen 7 schoppen|emballage sept pique",
    "petite-misere": "kleine miserie",
    "grande-misere": "grote miserie",
    "trou": "troel",
    "chelem": "solo slim",
    "trump S": "troef schoppen",
    "trump NT": "zonder troef|geen troef",
    "discard 7S": "afleggen schoppen 7|ik leg af 7♠",
}


@pytest.mark.parametrize(
    ("move", "spellings"), [*SPELLINGS.items(), *DUTCH.items()], ids=[*SPELLINGS, *DUTCH]
)
def test_what_people_type(move, spellings):
    for text in spellings.split("|"):
        for form in ("NFC", "NFD"):
            assert str(wc.parse_move(unicodedata.normalize(form, text))) == move, text
        if len(move) == 2:
            assert str(wc.parse_card(text)) == move


@pytest.mark.parametrize(
    "text",
    [
        *("", "RH", "VC", "DD", "K", "1H", "11H", "KHS", "kings", "solo", "solo 5", "solo H"),
        *("solo -5 H", "join", "join NT", "solo 5 NT", "duo 7", "discard", "discard ?"),
        *("trump", "misère", "KH QH"),
        *("trumps", "atouts", "joins", "JOINS", "Trumps ", "emballes", "trumps a", "discards 7"),
        *("écarter ♥", "je", "j'emballe", "emballe à", "solo cinq", "solo roi cœur"),
        *("harten V", "V van harten", "harten B", "B♥", "H♠", "harten H", "miserie", "alleen"),
    ],
)
def test_other_text_is_refused_with_the_expected_form(text):
    with raises(wc.ParseError, "is not a move. Write a card (KH), pass, solo 5 H"):
        wc.parse_move(text)
    with raises(wc.ParseError, "is not a card. Write a rank and a suit"):
        wc.parse_card(text)


@pytest.mark.parametrize(
    ("text", "english", "french"),
    [
        ("solo 7 H", "its trump is named after the auction", "après les enchères"),
        ("solo 8 ♠", "a Chelem is bid without a suit", "sans couleur"),
        ("solo 9 H", "a level is a number of tricks from 1 to 8", "de 1 à 8"),
        ("duo 0 H", "from 1 to 8", "de 1 à 8"),
        ("x" * 10**6, "the limit is 1000 characters", "1000 caractères"),
        ("\x1b[2J{0}", r"'\x1b[2J{0}' is not a move", "n'est pas un coup"),
    ],
    ids=range(6),
)
def test_a_parse_error_explains_itself_briefly(text, english, french):
    with raises(wc.ParseError, english) as caught:
        wc.parse_move(text)
    assert len(str(caught.value)) < 300
    assert french in wc.describe(caught.value, "fr")


def test_an_error_quotes_up_to_40_characters():
    for length, ending in [(39, "' is"), (40, "' is"), (41, "'... is"), (99, "'... is")]:
        with raises(wc.ParseError, "'" + "x" * min(length, 40) + ending):
            wc.parse_card("x" * length)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_described_move_parses_back(lang):
    for move in EVERY_MOVE:
        assert wc.parse_move(wc.describe(move, lang)) == move


def classic_sheet():
    sheet = wc.Scoresheet(wc.ClassicRules(honours=True, rubber=True))
    return sheet.record_tricks(N, 9, honours=3).record_tricks(E, 1)


def contract_score(tricks, *contract):
    return wc.Scoresheet(CONTRACT).record_contract(wc.Contract(*contract), tricks).scores[0]


@pytest.mark.parametrize(
    ("thing", "english", "french"),
    [
        (cards("TS JC QD KH AH"), "10♠ J♣ Q♦ K♥ A♥", "10♠ V♣ D♦ R♥ A♥"),
        ([wc.Pass(), wc.Join(DIAMONDS)], "pass, join ♦", "passe, emballer ♦"),
        (wc.HiddenDiscard(), "discard (face down)", "écarter (face cachée)"),
        ((N, W), "North, West", "Nord, Ouest"),
        (wc.SetupError("no"), "no", "no"),
        (classic_sheet().games[0], "North/South, 5 to 0, worth 3", "Nord/Sud, 5 à 0, valeur 3"),
        (W, "West", "Ouest"),
        (
            wc.Settlement(W, 3),
            "settled: West's side takes 3 tricks of those left",
            "accord sur les plis restants : 3 plis pour le camp où joue Ouest",
        ),
        (wc.NO_TRUMP, "no trump", "sans atout"),
        (wc.Rank.QUEEN, "queen", "dame"),
        (wc.Phase.AUCTION, "auction", "enchères"),
        (Kind.PETITE_MISERE, "petite misère", "petite misère"),
        (wc.Contract(Kind.SOLO, [N], 5, HEARTS), "solo 5 ♥", "solo 5 ♥"),
        (wc.Proposal(Kind.DUO, 6, HEARTS, N), "duo 6 ♥ with North", "duo 6 ♥ avec Nord"),
        (wc.Proposal(Kind.PICOLO), "picolo", "picolo"),
        (
            wc.Proposal(Kind.TROU),
            "trou with the holder of the fourth ace",
            "trou avec le détenteur du quatrième as",
        ),
        (wc.Trick(N, (), N), "North to lead", "à Nord d'entamer"),
        (
            wc.Trick(W, cards("9H KH"), N),
            "West 9♥, North K♥ (North is winning)",
            "Ouest 9♥, Nord R♥ (maître : Nord)",
        ),
        (
            contract_score(6, Kind.SOLO, [S], 5, HEARTS),
            "solo 5 ♥ by South, made with 6 tricks: +2 × 6 = +12",
            "solo 5 ♥ par Sud, contrat réussi avec 6 plis : +2 × 6 = +12",
        ),
        (
            contract_score(1, Kind.SOLO, [S], 5, HEARTS),
            "solo 5 ♥ by South, failed with 1 trick: −2 × 5 = −10",
            "solo 5 ♥ par Sud, contrat raté avec 1 pli : −2 × 5 = −10",
        ),
        (
            contract_score(0, Kind.TROU, [S, N]),
            "trou by South and North, failed with 0 tricks: −6 each",
            "trou par Sud et Nord, contrat raté avec 0 pli : −6 chacun",
        ),
        (
            wc.Scoresheet(wc.ContractRules(deals=1)).record_passed_out(),
            "Deal 1: passed out, nobody scores\nTotals: North 0, East 0, South 0, West 0\n"
            "Match won by North, East, South and West",
            "Donne 1 : tout le monde passe, personne ne marque\n"
            "Totaux : Nord 0, Est 0, Sud 0, Ouest 0\nPartie gagnée par Nord, Est, Sud et Ouest",
        ),
        (
            wc.why_illegal(auction("grande-misere"), wc.Solo(5, HEARTS), seat=E),
            "The call solo 5 ♥ does not beat the standing bid, grande misère. "
            "Legal: pass, petit chelem, chelem.",
            "L'enchère solo 5 ♥ ne dépasse pas l'enchère en cours, grande misère. "
            "Coups permis : passe, petit chelem, chelem.",
        ),
    ],
)
def test_descriptions(thing, english, french):
    assert (wc.describe(thing), wc.describe(thing, lang="fr")) == (english, french)


def test_a_rubber_shows_its_arithmetic():
    assert wc.describe(classic_sheet()).splitlines() == [
        "Deal 1: North/South: 9 tricks, 9 − 6 = 3, 3 honours +2; East/West: 4 tricks",
        "Deal 2: North/South: 12 tricks, 12 − 6 = 6; East/West: 1 trick",
        "Game 1: North/South, 5 to 0, worth 3",
        "Game 2: North/South, 6 to 0, worth 3",
        "Totals: North/South 6, East/West 0",
        "Match won by North and South",
        "The rubber is worth 8",
    ]


def test_every_refusal_is_described_in_every_language():
    for state, text, seat, _, _ in REFUSALS:
        refusal = wc.why_illegal(state, move_of(text, state), seat=seat)
        said = {wc.describe(wc.IllegalMoveError(refusal), lang) for lang in LANGUAGES}
        assert len(said) == 3
        assert "None" not in "".join(said)


@pytest.mark.parametrize("catalogue", [LANGUAGES, REASONS, WORDS])
def test_no_language_lacks_a_message_or_a_detail(catalogue):
    def details(messages):
        parse = string.Formatter().parse
        return {key: {part[1] for part in parse(text)} - {None} for key, text in messages.items()}

    assert details(catalogue["en"]) == details(catalogue["fr"]) == details(catalogue["nl"])


def test_bad_arguments():
    with raises(wc.SetupError, "lang must be 'en', 'fr' or 'nl', not 'de'"):
        wc.describe(N, "de")
    with raises(TypeError, "the thing to describe must be a move"):
        wc.describe("KH")
    with raises(TypeError, "text must be a str, not bytes"):
        wc.parse_move(b"KH")


SHEET, CONTRACT_SHEET = wc.Scoresheet(wc.ClassicRules()), wc.Scoresheet(CONTRACT)


@pytest.mark.parametrize(
    ("entry", "french"),
    [
        (lambda: SHEET.record_tricks(N, 14), "plis : il faut un nombre de 0 à 13, et non 14"),
        (lambda: SHEET.record_tricks(N, 7, honours=5), "honneurs : il faut un nombre de 0 à 4"),
        (lambda: SHEET.record_tricks(N, 13).record_tricks(N, 1), "la partie est terminée"),
        (lambda: contract_score(8, Kind.PETITE_MISERE, [N]), "plis du contrat petite misère :"),
        (lambda: contract_score(3, Kind.SOLO, [N], 3, HEARTS), "le plus petit solo est de 4 plis"),
        (lambda: wc.Contract(Kind.SOLO, [N], 9, HEARTS), "niveau d'un Solo : il faut un nombre"),
        (
            lambda: wc.Contract(Kind.TROU, [N, N]),
            "le contrat trou demande deux attaquants différents",
        ),
        (lambda: wc.new_match(CONTRACT).undo(), "coups : il faut un nombre de 0 à 0, et non 1"),
        (lambda: wc.next_deal(wc.new_match(CONTRACT)), "il faut finir cette donne"),
        (
            lambda: wc.Scoresheet(SHEET.rules, results=[wc.ClassicResult(13)] * 2),
            "donne 2 : la partie est terminée",
        ),
        (
            lambda: wc.from_hands(CONTRACT, {N: cards("KH KH")}, dealer=N),
            "la main (Nord) contient deux fois R♥",
        ),
    ],
)
def test_an_error_in_a_players_own_entry_is_translated(entry, french):
    with pytest.raises(wc.WhistError) as caught:
        entry()
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value, 0))):
        assert wc.describe(error, "fr").startswith(french)
        assert error.args == (str(caught.value),)


def test_a_hand_is_read_in_order():
    for text in ("AH 7S KH", "ah,7s,kh", " A♥ ,\t7♠\nR♥, ", "as de cœur, 7S, king of hearts"):
        assert wc.parse_hand(text) == cards("7S KH AH")
    assert wc.parse_hand("") == ()
    for text, message in [("AH ZZ", "'ZZ' is not a card"), ("AH, A♥", "has AH twice")]:
        with raises(wc.ParseError, message):
            wc.parse_hand(text)
    with raises(wc.ParseError, "the limit is 1000"):
        wc.parse_hand("," * 1001)


def test_a_seat_and_its_move():
    assert wc.describe((N, wc.Join(HEARTS)), "fr") == "Nord : emballer ♥"
    history = (*auction("pass").history, (E, wc.HiddenDiscard()))
    assert wc.describe(history, names={E: "Zoé"}) == "North: pass, Zoé: discard (face down)"


def test_names_stay_text():
    names = {N: "Jean-Luc {0} <b>", E: "a\nb\x1b[2J\u202e"}
    sheet = CONTRACT_SHEET.record_contract(wc.Contract(Kind.TROU, [N, E]), 0)
    shown = "Jean-Luc {0} <b>", "a\ufffdb\ufffd[2J\ufffd"
    assert wc.describe(sheet, names=names).splitlines() == [
        "Deal 1: trou by {} and {}, failed with 0 tricks: −6 each".format(*shown),
        "Totals: {} −6, {} −6, South 0, West 0".format(*shown),
    ]
    refusal = wc.why_illegal(auction(), wc.Pass(), seat=S)
    assert wc.describe(refusal, names=names) == f"It is {shown[0]}'s turn, not South's."
    with raises(TypeError, "a name must be a str"):
        wc.describe(N, names={N: 7})


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("AKQ.J32.T98.7654", "QS KS AS 4C 5C 6C 7C 8D 9D TD 2H 3H JH"),
        (" a10. .-.2\n", "TS AS 2C"),
        ("...", ""),
    ],
)
def test_a_dotted_hand_is_spades_hearts_diamonds_and_clubs(text, hand):
    assert " ".join(map(str, wc.parse_hand(text))) == hand


@pytest.mark.parametrize("text", ["AKQ.J32.T98", "A.K.Q.J.T", "N:A.K.Q.J", "A.K.Q.1", "AH. KH"])
def test_dots_that_are_no_hand(text):
    with raises(wc.ParseError, "is not a hand. With dots, write the spades"):
        wc.parse_hand(text)


def test_a_dotted_hand_has_no_card_twice():
    with raises(wc.ParseError, "the hand has TH twice"):
        wc.parse_hand(".T10..")


def test_the_scores_in_a_list_do_not_run_together():
    assert "4 tricks; North/South: 12 tricks" in wc.describe(classic_sheet().scores)
