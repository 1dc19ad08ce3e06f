import random

import pytest

import whistcore as wc
from tests.helpers import (
    CONTRACT,
    EAST_TROU,
    EVERY_MOVE,
    HEARTS,
    NO_TROU,
    SPADES,
    E,
    Kind,
    N,
    S,
    W,
    after,
    assert_agrees,
    auction,
    contract,
    model_of,
    texts,
    with_hands,
)


def sequences(state, length):
    if length == 0:
        return 1
    if state.phase is not wc.Phase.AUCTION:
        return 0
    if length == 1:
        return len(wc.legal_moves(state))
    return sum(sequences(wc.bid(state, call), length - 1) for call in wc.legal_moves(state))


@pytest.mark.parametrize(
    ("seed", "counts"),
    [(NO_TROU, [18, 182, 1342, 7988, 40865]), (EAST_TROU, [18, 197, 1402, 8123, 41105])],
)
def test_the_number_of_call_sequences(seed, counts):
    assert [sequences(auction(seed=seed), length) for length in range(1, 6)] == counts


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ({"trou_compulsory": True}, [18, 20, 67, 144, 251]),
        ({"special_order": ()}, [13, 103, 615, 3026, 13229]),
        ({"special_order": [Kind.TROU, Kind.GRANDE_MISERE]}, [14, 129, 744, 3667, 16281]),
    ],
)
def test_the_number_of_call_sequences_under_house_rules(options, counts):
    start = auction(seed=EAST_TROU, **options)
    assert [sequences(start, length) for length in range(1, 6)] == counts


def test_eight_passes_end_the_deal_with_no_points():
    assert auction("pass," * 7).passes == {N: 2, E: 2, S: 2, W: 1}
    state = auction("pass," * 8)
    assert (state.is_over, state.contract, state.trump, state.tricks) == (True, None, None, ())
    assert wc.score(state) == wc.ContractScore(dict.fromkeys(wc.Seat, 0), None, 0, 0, False)


def test_the_turn_skips_attackers_and_those_who_have_passed_twice():
    state = contract("pass, solo 4 S, pass, pass, pass, join S")
    assert [seat for seat, _ in state.history] == [N, E, S, W, N, S, W]


def test_a_seat_may_speak_twice_running():
    state = contract("pass, pass, pass, solo 4 S, solo 4 H, pass, pass")
    assert [seat for seat, _ in state.history][-2:] == [W, W]


def test_an_overbid_solo_can_be_joined_and_the_duo_raised_by_either_partner():
    state = auction("solo 4 H, solo 5 S, join H, solo 6 S")
    duo = wc.Contract(Kind.DUO, [N, S], 5, HEARTS)
    assert state.offers == (wc.Contract(Kind.SOLO, [E], 5, SPADES), duo, state.contract)
    for calls in ("duo 7 H", "pass, pass, duo 7 H"):
        assert after(state, calls).contract == wc.Contract(Kind.DUO, [N, S], 7, HEARTS)


def test_an_offer_lapses_when_its_attacker_passes_twice_or_bids_again():
    state = auction("pass, pass, pass, pass, solo 4 S, solo 4 H, pass, pass")
    assert texts(state.offers) == ["solo 4 S", "solo 4 H"]
    assert texts(after(state, "pass").offers) == ["solo 4 H"]
    assert texts(after(state, "join H").offers) == ["duo 5 H"]


def test_a_trou_shows_its_boucheur_even_when_overbid():
    trou = wc.Contract(Kind.TROU, [E, W])
    assert auction("pass", EAST_TROU).trou is None
    assert auction("pass, trou", EAST_TROU).contract == trou
    assert auction("pass, trou, chelem", EAST_TROU).trou == trou


def test_four_aces_are_no_trou():
    state = with_hands("AS AC AD AH")
    assert wc.why_illegal(state, wc.Special(Kind.TROU)).code == "trou_needs_three_aces"


def test_the_highest_contract_ends_the_auction_at_once():
    assert auction("chelem").phase is wc.Phase.TRUMP
    upside_down = CONTRACT.special_order[::-1]
    assert auction("chelem", special_order=upside_down).phase is wc.Phase.AUCTION
    assert auction("petite-misere", special_order=upside_down).phase is wc.Phase.DISCARD


@pytest.mark.parametrize("run", range(6))
def test_random_auctions_agree_with_the_model_on_every_move(run):
    rng = random.Random(run)
    for _ in range(12):
        order = rng.sample(CONTRACT.special_order, rng.choice([6, 6, 4, 1, 0]))
        options = {"min_solo": rng.randint(3, 5), "misere_declarer_leads": run < 3}
        options["trou_compulsory"] = Kind.TROU in order and run % 2 == 0
        rules = wc.ContractRules(special_order=order, **options)
        state = wc.deal(
            rules, seed=rng.choice([NO_TROU, EAST_TROU]), dealer=rng.choice([N, E, S, W])
        )
        reference = model_of(state)
        while state.phase is wc.Phase.AUCTION:
            for move in EVERY_MOVE[104:]:
                refusal = wc.why_illegal(state, move)
                assert (refusal and refusal.code) == reference.refusal(str(move))
            legal = wc.legal_moves(state)
            eager = [move for move in legal if isinstance(move, wc.Join | wc.Duo)][:2]
            call = rng.choice([*legal[:3], *eager] if rng.random() < 0.9 else legal)
            state = wc.bid(state, call)
            reference.make(str(call))
            assert_agrees(state, reference)
            assert {seat.value: count for seat, count in state.passes.items()} == reference.passes
            offers = [(str(o), "".join(seat.value for seat in o.attackers)) for o in state.offers]
            assert tuple(offers) == reference.offers
