"""``makeable``, against solving each contract on its own."""

import itertools
import pickle
import random

import attrs
import pytest

import whistcore as wc
from tests.boston.deals import NEARLY_ONE_SUIT_EACH, ONE_SUIT_EACH, dealt, given, table
from tests.helpers import (
    CLASSIC,
    COLOUR,
    CONTRACT,
    EAST_TROU,
    HEARTS,
    NO_TROU,
    WIEZEN,
    E,
    Kind,
    N,
    S,
    W,
    finish,
    raises,
)
from tests.minimax import ODD, ending, with_best_discards
from whistcore import boston, solver

SPADES, CLUBS, DIAMONDS, _ = wc.Suit


def one_by_one(state):
    """What a user would write: every contract, lowest first, through ``solve``."""
    rules, best = state.rules, {}
    seats = [state.dealer.left, state.dealer.opposite, state.dealer.left.opposite, state.dealer]
    bids = [
        wc.Contract(kind, side, level, suit)
        for kind, size, levels in [(Kind.SOLO, 1, (4, 5, 6)), (Kind.DUO, 2, (5, 6, 7, 8))]
        for level, suit, side in itertools.product(
            levels, wc.Suit, itertools.combinations(seats, size)
        )
    ]
    for kind in rules.special_order:
        sides = itertools.permutations(seats, 1 + (kind is Kind.TROU))
        bids += [wc.Contract(kind, side) for side in sides]
    for bid in bids:
        try:
            start = wc.from_hands(rules, state.hands, dealer=state.dealer, contract=bid)
        except wc.SetupError:  # The aces do not make that Trou.
            continue
        is_named = start.phase is wc.Phase.TRUMP
        for deal in [wc.bid(start, m) for m in wc.legal_moves(start)] if is_named else [start]:
            if with_best_discards(deal, lambda each: solver.solve(each).made):
                tricks = None if deal.phase is wc.Phase.DISCARD else solver.solve(deal).tricks
                result = wc.ContractResult(bid, deal.tricks_needed if tricks is None else tricks)
                points = wc.score_result(rules, result).points[bid.attackers[0]]
                key = frozenset(bid.attackers), deal.trump, tricks is None and bid.kind
                if key not in best or points > best[key].points:
                    best[key] = solver.Makeable(bid, deal.trump, points, True)
    return set(best.values())


@pytest.mark.no_cover
@pytest.mark.parametrize(
    ("seed", "options", "kinds"),
    [
        (73, {}, {Kind.PETITE_MISERE, Kind.PICOLO, Kind.GRANDE_MISERE, Kind.SOLO}),
        (
            55,
            {"allow_no_trump": True, "defenders_pay": True, "special_order": [Kind.TROU]},
            {Kind.TROU, Kind.DUO},
        ),
    ],
)
def test_it_agrees_with_solving_each_contract(seed, options, kinds):
    state = wc.deal(wc.ContractRules(**options), seed=seed)
    found = solver.makeable(state)
    assert set(found) == one_by_one(state)
    assert {entry.contract.kind for entry in found} >= kinds
    assert [e.points for e in found] == sorted((e.points for e in set(found)), reverse=True)


def entries(state, **limit):
    return [
        (str(it.contract), "".join(s.value for s in it.contract.attackers), it.trump, it.points)
        for it in solver.makeable(state, **limit)
    ]


def test_colour_whist_with_one_suit_each():
    """Whoever has the trumps takes every trick. At no trump North leads, and so does."""
    owners = dict(zip("NESW", wc.Suit, strict=True))
    pairs = ["".join(pair) for pair in itertools.combinations("NESW", 2)]
    misere = [("misere-ouverte", 72), ("grande-misere", 36)]
    assert entries(dealt(hands=ONE_SUIT_EACH)) == [
        *((f"chelem {suit}", seat, suit, 180) for seat, suit in owners.items()),
        *((name, seat, wc.NO_TRUMP, points) for name, points in misere for seat in "ESW"),
        *((f"duo 8 {owners[s]}", pair, owners[s], 30) for pair in pairs for s in pair),
        *(("petite-misere", seat, wc.NO_TRUMP, 18) for seat in "ESW"),
    ]


def test_a_turned_trump_needs_a_turn_up_and_a_named_one_is_any_suit():
    turned = entries(dealt(rules=boston.WIEZEN, hands=ONE_SUIT_EACH, doubled=True))
    assert turned[:2] == [("chelem-royal", "W", HEARTS, 180), ("chelem", "N", SPADES, 150)]
    assert [pair for name, pair, *_ in turned if name == "duo 8"] == ["NW", "EW", "SW"]
    unturned = given("chelem", N, rules=boston.WIEZEN, hands=ONE_SUIT_EACH, trump=None)
    assert {name for name, *_ in entries(unturned)} == {"chelem", "misere-ouverte", "grande-misere"}


def test_a_trou_is_the_one_that_the_aces_make_and_a_change_of_trump_raises_it():
    rules = attrs.evolve(
        COLOUR, ladder=[t for t in COLOUR.ladder if t.name[:4] in ("trou", "chel")]
    )
    assert [
        it for it in entries(dealt(rules=rules, hands=NEARLY_ONE_SUIT_EACH)) if it[1] == "NE"
    ] == [
        ("trou 8", "NE", CLUBS, 30),
        ("trou 9", "NE", SPADES, 30),
    ]


def test_a_table_of_ones_own():
    leads = boston.Terms("all", "pair", "none", range(13, 14), 9, attacker_leads=True)
    some = boston.Terms("few", "alone", "none", range(2), [5, 3] + [-1] * 12)
    found = entries(dealt(rules=table(ODD.terms("pair-misere"), leads, some), hands=ONE_SUIT_EACH))
    assert [(name, seats, points) for name, seats, _, points in found] == [
        *(("all", pair, 9) for pair in ("NE", "NS", "NW", "ES", "EW", "SW")),
        *(("few", seat, 9) for seat in "ESW"),
        *(("pair-misere", pair, 5) for pair in ("ES", "EW", "SW")),
    ]


def test_it_is_of_the_deal_as_dealt_in_any_phase():
    rules = wc.ContractRules(special_order=[], min_solo=5)
    state = wc.deal(rules, seed=1)
    end = finish(wc.bid(state, wc.Solo(5, HEARTS)), random.Random(0))
    assert solver.makeable(end) == solver.makeable(state) != ()


def test_what_reaches_the_limit_is_kept_and_is_never_less_than_the_truth():
    state = wc.deal(CONTRACT, seed=7)
    cut = {(e.contract.attackers, e.trump): e for e in solver.makeable(state, limit=200)[::-1]}
    assert {entry.is_proved for entry in cut.values()} == {True, False}
    for true in solver.makeable(state):
        entry = cut[true.contract.attackers, true.trump]
        assert entry == true if entry.is_proved else entry.points >= true.points


def test_what_has_no_makeable_contracts():
    with raises(wc.SetupError, "classic whist has no auction"):
        solver.makeable(wc.deal(CLASSIC, seed=0))
    with raises(wc.SetupError, "needs the whole hands"):
        solver.makeable(ending("solo", random.Random(0), 3))
    with raises(wc.SetupError, "limit must be at least 1"):
        solver.makeable(wc.deal(CONTRACT, seed=0), limit=0)
    with raises(TypeError, "state must be a state"):
        solver.makeable(wc.view(wc.deal(CONTRACT, seed=0), N))


def test_an_entry_is_a_value_that_can_be_described():
    duo = solver.Makeable(boston.BostonContract("duo 8", [E, W], CLUBS), CLUBS, 11, False)
    chelem = solver.Makeable(wc.Contract(Kind.CHELEM, [S]), DIAMONDS, 60, True)
    assert wc.describe([duo, chelem], names={S: "Zoé"}) == (
        "duo 8 ♣ by East and West: at most +11 each (not proved); chelem by Zoé, trump ♦: +60"
    )
    assert wc.describe(duo, "fr") == "duo 8 ♣ par Est et Ouest : au plus +11 chacun (non prouvé)"
    assert wc.describe(duo, "nl").endswith("(niet bewezen)")
    assert {pickle.loads(pickle.dumps(duo))} == {duo}
    for field in ("contract", "trump", "points", "is_proved"):
        with raises(TypeError, field):
            attrs.evolve(duo, **{field: "x"})


@pytest.mark.parametrize("rules", [WIEZEN, COLOUR], ids=wc.describe)
def test_nothing_below_a_trou_that_was_dealt_could_have_been_bid(rules):
    state = wc.deal(rules, seed=2)
    names = [terms.name for terms in rules.ladder]
    found = {entry.contract.name for entry in solver.makeable(state, limit=1)}
    assert state.trou.name in found
    assert found <= {*names[names.index(state.trou.name) :]}


def test_nothing_below_a_compulsory_trou_could_have_been_bid():
    def kinds(seed, **options):
        state = wc.deal(wc.ContractRules(**options), seed=seed, dealer=W)
        return {entry.contract.kind for entry in solver.makeable(state)}

    lower = {Kind.SOLO, Kind.DUO, Kind.PETITE_MISERE, Kind.PICOLO}
    assert kinds(EAST_TROU) & lower
    assert not kinds(EAST_TROU, trou_compulsory=True) & lower
    assert Kind.TROU in kinds(EAST_TROU, trou_compulsory=True)
    assert kinds(NO_TROU, trou_compulsory=True) == kinds(NO_TROU)
