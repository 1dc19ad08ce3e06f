"""Each bad argument gets its named error, and a message that says what is wrong."""

import importlib
import itertools
import random

import pytest

import whistcore as wc
from tests import model
from tests.helpers import (
    CLASSIC,
    CONTRACT,
    HEARTS,
    E,
    Kind,
    N,
    S,
    W,
    auction,
    cards,
    finish_deal,
    raises,
)
from whistcore._values.errors import needs_extra

STATE, BIDDING = wc.deal(CLASSIC, seed=0), auction()
HANDS, SMALL = dict(STATE.hands), dict(BIDDING.hands)
DECK = cards(" ".join(model.shuffled(52, 0)))
LEAD, RNG = wc.legal_moves(STATE)[0], random.Random(0)
SHEET, CONTRACT_SHEET = wc.Scoresheet(CLASSIC), wc.Scoresheet(CONTRACT)
MATCH = wc.new_match(CLASSIC, seed=0)
WON = finish_deal(wc.new_match(wc.ClassicRules(target=1), seed=0))
ORDER = CONTRACT.special_order
NO_SPECIALS = wc.ContractRules(special_order=())
MISERE = wc.Contract(Kind.PETITE_MISERE, [N])


def rebuilt(rules, results):
    return wc.Scoresheet(rules, results=results)


def points(amounts, **options):
    return wc.ContractRules(points=amounts, **options)


def classic(hands=HANDS, **setup):
    return wc.from_hands(CLASSIC, hands, **{"dealer": N, "trump": HEARTS} | setup)


SETUP_ERRORS = [
    (lambda: wc.deal(CLASSIC, seed=1, deck=DECK), "a seed or a deck, not both"),
    (lambda: wc.deal(CLASSIC, seed=0, deck=DECK), "a seed or a deck, not both"),
    (lambda: wc.deal(CLASSIC, seed=-1), "seed must be from 0 to a 256-bit number, not -1"),
    (lambda: wc.deal(CLASSIC, seed=2**256), "not a 257-bit number"),
    (lambda: wc.deal(CLASSIC, seed=-(10**5000)), "not a 16610-bit number"),
    (lambda: wc.deal(CLASSIC, seed=1 - 10**20), "not -99999999999999999999"),
    (lambda: wc.deal(CLASSIC, seed=-(10**20)), "not a 67-bit number"),
    (lambda: wc.new_match(CLASSIC, seed=-1), "seed must be from 0"),
    (lambda: wc.deal(CLASSIC, deck=DECK[1:]), "the deck must have 52 cards, not 51"),
    (lambda: wc.deal(CLASSIC, deck=[*DECK[:-1], DECK[0]]), "the deck has AD twice"),
    (lambda: wc.deal(CLASSIC, deck=itertools.cycle(DECK)), "the deck has AD twice"),
    (lambda: wc.deal(CONTRACT, deck=DECK), "has 4C, which is not in a 32-card deck"),
    (lambda: wc.deal(CLASSIC, points_before=(5, 0)), "points_before must be from 0 to 4, not 5"),
    (lambda: wc.deal(CLASSIC, points_before=(0, -1)), "points_before must be from 0 to 4, not -1"),
    (lambda: wc.deal(wc.ClassicRules(target=6), points_before=(6, 0)), "from 0 to 5, not 6"),
    (lambda: wc.deal(CLASSIC, points_before=(1,)), "points_before must be a pair"),
    (lambda: wc.deal(CLASSIC, points_before=(1, 1, 1)), "points_before must be a pair"),
    (lambda: wc.deal(CONTRACT, points_before=(1, 0)), "for classic whist only"),
    (lambda: wc.deal(CONTRACT, points_before=(-1, 0)), "for classic whist only"),
    (lambda: classic(HANDS | {E: HANDS[E][1:]}), "East's hand must have 13 cards, not 12"),
    (
        lambda: classic(HANDS | {N: HANDS[N] + HANDS[E][:1]}),
        "North's hand must have 13 cards, not 14",
    ),
    (lambda: classic(HANDS | {W: HANDS[E]}), f"{HANDS[E][0]} is in both East's and West's hands"),
    (lambda: classic({N: HANDS[N]}), "East has no hand"),
    (lambda: classic(trump=None), "classic whist needs a trump"),
    (lambda: classic(trump=DECK[0]), "the turn-up, AD, must be in the hand of the dealer, North"),
    (lambda: wc.from_hands(CONTRACT, SMALL, dealer=N, trump=HEARTS), "trump is for classic whist"),
    (lambda: wc.ClassicRules(target=0), "target must be at least 1, not 0"),
    (lambda: wc.ContractRules(min_solo=2), "min_solo must be from 3 to 5, not 2"),
    (lambda: wc.ContractRules(min_solo=6), "min_solo must be from 3 to 5, not 6"),
    (lambda: wc.ContractRules(trou_target=4), "trou_target must be from 5 to 8, not 4"),
    (lambda: wc.ContractRules(deals=0), "deals must be at least 1, not 0"),
    (lambda: wc.ContractRules(special_order=[*ORDER, Kind.TROU]), "special_order has trou twice"),
    (lambda: wc.ContractRules(special_order=[Kind.SOLO]), "has solo, which is not a special"),
    (lambda: wc.ContractRules(special_order=itertools.cycle(ORDER)), "has petite-misere twice"),
    (lambda: wc.ContractRules(special_order=(), trou_compulsory=True), "needs the trou in"),
    (lambda: points({Kind.PICOLO: [0] * 8}), "picolo: a row must have 9 amounts, for 0 to 8"),
    (lambda: points({Kind.PETITE_MISERE: [0] * 9}), "petite-misere: a row must have 8 amounts"),
    (lambda: points({(Kind.DUO, 5): itertools.repeat(1)}), "duo 5: a row must have 9 amounts"),
    (lambda: points({(Kind.SOLO, 7): 1}), "for a solo: a Solo's level must be from 3 to 6, not 7"),
    (lambda: points({(Kind.DUO, 4): 1}), "points for duo 4: the lowest duo is 5, not 4"),
    (lambda: points({Kind.SOLO: 1}), "points for a solo: a solo needs a level"),
    (lambda: points({(Kind.TROU, 6): 1}), "points for a trou: a trou has no level"),
    (lambda: points({(Kind.SOLO, 5, HEARTS): 1}), "a kind, or a kind and a level"),
    (lambda: points({Kind.TROU: 1}, special_order=()), "points for trou: the trou is not played"),
    (lambda: points({Kind.TROU: 10**6 + 1}), "for trou must be from -1000000 to 1000000"),
    (lambda: points({Kind.TROU: [-(10**6) - 1] * 9}), "for trou must be from -1000000 to"),
    (lambda: CONTRACT.points_by_tricks(Kind.DUO), "a duo needs a level"),
    (lambda: CONTRACT.points_by_tricks(Kind.SOLO, 3), "the lowest solo is 4, not 3"),
    (lambda: wc.Scoresheet(NO_SPECIALS).record_contract(MISERE, 0), "petite-misere is not played"),
    (lambda: wc.Solo(7, HEARTS), "a Solo's level must be from 1 to 6, not 7"),
    (lambda: wc.Duo(9, HEARTS), "a Duo's level must be from 1 to 8, not 9"),
    (lambda: wc.Special(Kind.DUO), "a duo is not a special contract"),
    (lambda: wc.Contract(Kind.SOLO, [N, S], 5, HEARTS), "the solo needs exactly one attacker"),
    (lambda: wc.Contract(Kind.PICOLO, [N, N]), "the picolo needs exactly one attacker"),
    (lambda: wc.Contract(Kind.TROU, [N]), "the trou needs two different attackers"),
    (lambda: wc.Contract(Kind.TROU, [N, N]), "the trou needs two different attackers"),
    (lambda: wc.Contract(Kind.TROU, itertools.cycle([N, S])), "two different attackers"),
    (lambda: wc.Contract(Kind.SOLO, [N], 5), "a solo needs a level and a suit"),
    (lambda: wc.Contract(Kind.SOLO, [N], suit=HEARTS), "a solo needs a level and a suit"),
    (lambda: wc.Contract(Kind.SOLO, [N], 2, HEARTS), "a Solo's level must be from 3 to 6"),
    (lambda: wc.Contract(Kind.DUO, [N, S], 3, HEARTS), "a Duo's level must be from 4 to 8"),
    (lambda: wc.Contract(Kind.CHELEM, [N], suit=HEARTS), "bid without a level or a suit"),
    (lambda: wc.Contract(Kind.CHELEM, [N], 8), "bid without a level or a suit"),
    (lambda: SHEET.record_tricks(N, 14), "tricks must be from 0 to 13, not 14"),
    (lambda: SHEET.record_tricks(N, 7, honours=5), "honours must be from 0 to 4, not 5"),
    (SHEET.record_passed_out, "has ClassicRules: use record_tricks"),
    (lambda: SHEET.record_contract(MISERE, 0), "has ClassicRules: use record_tricks"),
    (lambda: CONTRACT_SHEET.record_tricks(N, 14), "has ContractRules: use record_contract"),
    (lambda: CONTRACT_SHEET.record_contract(MISERE, 8), "petite-misere must be from 0 to 7, not 8"),
    (
        lambda: CONTRACT_SHEET.record_contract(wc.Contract(Kind.SOLO, [N], 3, HEARTS), 3),
        "lowest solo is 4, not 3",
    ),
    (
        lambda: CONTRACT_SHEET.record_contract(wc.Contract(Kind.DUO, [N, S], 4, HEARTS), 3),
        "lowest duo is 5, not 4",
    ),
    (lambda: wc.ClassicResult(14), "tricks must be from 0 to 13, not 14"),
    (lambda: wc.ClassicResult(7, -1), "honours must be from 0 to 4, not -1"),
    (lambda: wc.ContractResult(None, 1), "passed out, so its tricks must be 0"),
    (lambda: rebuilt(CLASSIC, itertools.repeat(wc.ClassicResult(9))), "deal 3: the match is over"),
    (
        lambda: rebuilt(CONTRACT, [wc.ClassicResult(9)]),
        "ContractRules: a ClassicResult does not fit",
    ),
    (
        lambda: rebuilt(NO_SPECIALS, [wc.ContractResult(None, 0), wc.ContractResult(MISERE, 0)]),
        "deal 2: the petite-misere is not played",
    ),
    (lambda: wc.winning_card([], HEARTS), "no winning card until one is led"),
    (lambda: wc.Trick(N, DECK[:5], N), "a trick has up to 4 cards, not 5"),
    (lambda: wc.Trick(N, DECK[:5], N), "up to 4 cards, not 5"),
    (lambda: wc.winning_card([LEAD, LEAD], HEARTS), "twice"),
    (lambda: wc.legal_cards([LEAD, LEAD], None), "twice"),
]
TYPE_ERRORS = [
    (lambda: wc.deal(wc.ClassicRules), "ContractRules() or a BostonRules, not type"),
    (lambda: wc.deal(CLASSIC, seed=True), "seed must be an int, not bool"),
    (lambda: wc.deal(CLASSIC, seed="1"), "seed must be an int, not str"),
    (lambda: wc.deal(CLASSIC, dealer="N"), "dealer must be a Seat, not str"),
    (lambda: wc.deal(CLASSIC, deck="KH"), "the deck must be an iterable of Card (parse_card"),
    (lambda: wc.deal(CLASSIC, deck=5), "the deck must be an iterable of Card"),
    (lambda: wc.deal(CLASSIC, deck=["KH"]), "each item of the deck must be a Card (parse_card"),
    (lambda: wc.deal(CLASSIC, points_before=3), "points_before must be a pair of ints"),
    (lambda: classic(list(HANDS.values())), "hands must be a mapping"),
    (lambda: classic({"N": ()}), "a key of hands must be a Seat"),
    (lambda: classic(dealer=None), "dealer must be a Seat, not None"),
    (lambda: classic(trump="H"), "trump must be the turn-up Card, a Suit or NO_TRUMP"),
    (lambda: wc.ClassicRules(5), "positional"),
    (lambda: wc.ContractRules(4), "positional"),
    (lambda: wc.ClassicRules(honours=1), "honours must be a bool"),
    (lambda: wc.ClassicRules(rubber="no"), "rubber must be a bool"),
    (lambda: wc.ContractRules(allow_no_trump=1), "allow_no_trump must be a bool"),
    (lambda: wc.ContractRules(misere_declarer_leads=0), "misere_declarer_leads must be a bool"),
    (lambda: wc.ContractRules(redeal_passed_out=None), "redeal_passed_out must be a bool"),
    (lambda: wc.ContractRules(special_order=set(ORDER)), "must be a sequence of ContractKind"),
    (lambda: wc.ContractRules(special_order=3), "must be a sequence of ContractKind"),
    (lambda: wc.ContractRules(special_order=model.SPECIALS), "must be a ContractKind, not str"),
    (lambda: wc.ContractRules(defenders_pay=1), "defenders_pay must be a bool"),
    (lambda: wc.ContractRules(trou_compulsory=0), "trou_compulsory must be a bool"),
    (lambda: points([(Kind.TROU, 1)]), "points must be a mapping"),
    (lambda: points({"trou": 1}), "a kind in points must be a ContractKind, not str"),
    (lambda: points({Kind.TROU: "123456789"}), "an amount for trou must be an int, not str"),
    (lambda: points({Kind.TROU: set(range(9))}), "an amount for trou must be an int, not set"),
    (lambda: points({Kind.TROU: [0.5] * 9}), "an amount for trou must be an int, not float"),
    (lambda: CONTRACT.points_by_tricks("trou"), "kind must be a ContractKind"),
    (lambda: wc.Card("K", HEARTS), "rank must be a Rank"),
    (lambda: wc.Card(wc.Rank.KING, S), "suit must be a Suit, not Seat"),
    (lambda: wc.Solo(5.0, HEARTS), "must be an int, not float"),
    (lambda: wc.Join("H"), "suit must be a Suit"),
    (lambda: wc.Special("trou"), "kind must be a ContractKind"),
    (lambda: wc.NameTrump(None), "trump must be a Suit or NO_TRUMP, not None"),
    (lambda: wc.Discard("7S"), "card must be a Card"),
    (lambda: wc.Contract(Kind.PICOLO, N), "attackers must be a sequence of Seat"),
    (lambda: wc.Contract(Kind.PICOLO, "N"), "attackers must be a sequence of Seat"),
    (lambda: wc.Contract(Kind.PICOLO, ["N"]), "each attacker must be a Seat"),
    (lambda: wc.play(STATE, "KH"), "move must be a Move (parse_move reads one from text), not str"),
    (lambda: wc.apply(STATE, wc.HiddenDiscard()), "move must be a Move"),
    (lambda: wc.play(STATE, LEAD, seat=None), "seat must be a Seat, not None"),
    (lambda: wc.play(STATE, LEAD, E), "takes 2 positional arguments but 3 were given"),
    (lambda: wc.bid(BIDDING, wc.Pass(), seat=None), "seat must be a Seat, not None"),
    (lambda: wc.apply(STATE, LEAD, seat="E"), "seat must be a Seat, not str"),
    (lambda: wc.why_illegal(STATE, LEAD, seat=None), "seat must be a Seat, not None"),
    (lambda: wc.advance(MATCH, LEAD, seat=None), "seat must be a Seat, not None"),
    (lambda: wc.play(wc.view(STATE, E), LEAD), "state must be a state from deal()"),
    (lambda: wc.play(MATCH, LEAD), "for a match, see advance and current"),
    (lambda: wc.score(MATCH), "state must be a state"),
    (lambda: wc.replay(None), "state must be a state"),
    (lambda: wc.legal_moves(MATCH), "a state or a view (a match has current)"),
    (lambda: wc.advance(STATE, LEAD), "match must be a Match"),
    (lambda: wc.next_deal(STATE), "match must be a Match"),
    (lambda: wc.view(SHEET, N), "must be a state or a Match"),
    (lambda: wc.view(STATE, "N"), "seat must be a Seat, or None for a spectator"),
    (lambda: wc.view(BIDDING, N).preview("pass"), "move must be a Move"),
    (lambda: wc.sample(STATE, RNG), "view must be a view, from view(state, seat)"),
    (lambda: wc.sample(wc.view(STATE, N), 7), "rng must be a Random"),
    (lambda: wc.rollout(STATE, random), "rng must be a Random, not module"),
    (lambda: wc.legal_cards([], "H"), "led must be a Suit or None"),
    (lambda: wc.winning_card([LEAD], None), "trump must be a Suit or NO_TRUMP"),
    (lambda: wc.winning_card({LEAD}, HEARTS), "the trick must be in order, as in a list, not set"),
    (lambda: wc.deal(CLASSIC, deck=set(DECK)), "the deck must be in order"),
    (lambda: wc.Trick("N", (), N), "leader must be a Seat"),
    (lambda: wc.Trick(N, (), None), "winner must be a Seat"),
    (lambda: rebuilt(CLASSIC, [9]), "the result of deal 1 must be a ClassicResult, not int"),
    (lambda: rebuilt(CLASSIC, {wc.ClassicResult(9)}), "results must be a sequence"),
    (lambda: rebuilt(CLASSIC, wc.ClassicResult(9)), "results must be a sequence"),
    (lambda: wc.ContractResult("picolo", 1), "contract must be a Contract or None"),
    (lambda: wc.Scoresheet(None), "rules must be"),
    (lambda: wc.Scoresheet(CLASSIC, dealer=0), "dealer must be a Seat"),
    (lambda: SHEET.record_tricks("N", 7), "seat must be a Seat"),
    (
        lambda: CONTRACT_SHEET.record_contract(wc.Solo(5, HEARTS), 5),
        "a Contract or a BostonContract, not Solo",
    ),
]
PHASE_ERRORS = [
    (lambda: wc.score(STATE), "no score until it is over"),
    (lambda: wc.rollout(BIDDING, RNG), "cannot start in the auction"),
    (lambda: wc.next_deal(MATCH), "until this one is over"),
    (lambda: wc.next_deal(WON), "the match is over: there is no next deal"),
    (lambda: WON.sheet.record_tricks(N, 14), "the match is over: no more deals"),
]
CASES = [
    pytest.param(error, call, message, id=message)
    for error, cases in [
        (wc.SetupError, SETUP_ERRORS),
        (TypeError, TYPE_ERRORS),
        (wc.PhaseError, PHASE_ERRORS),
    ]
    for call, message in cases
]


@pytest.mark.parametrize(("error", "call", "message"), CASES)
def test_bad_input(error, call, message):
    with raises(error, message):
        call()


def test_our_errors_are_value_errors():
    errors = [wc.IllegalMoveError, wc.SetupError, wc.PhaseError, wc.ParseError, wc.RecordError]
    assert all(issubclass(error, wc.WhistError) for error in errors)
    assert issubclass(wc.WhistError, ValueError)


def test_a_failed_import_names_the_extra():
    with raises(ModuleNotFoundError, "whistcore[rl]") as caught, needs_extra("whistcore.env", "rl"):
        importlib.import_module("no_such_module")
    assert caught.value.name == "no_such_module"
