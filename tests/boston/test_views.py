"""What a seat is shown, and the deals that ``sample`` draws from it."""

import collections
import itertools
import random

import attrs
import pytest

import whistcore as wc
from tests.boston.deals import FOUR_ACES, THREE_ACES, changed, dealt, given, table, won
from tests.helpers import CLUBS, COLOUR, HEARTS, WIEZEN, E, N, S, W, after, finish, position
from tests.rules.test_search import assert_frequencies, every_world
from whistcore import boston, records
from whistcore._search.evidence import draw_worlds, evidence_in


@pytest.mark.parametrize(
    ("rules", "hidden_moves"),
    [(WIEZEN, 0), (COLOUR, 4), (changed(WIEZEN, "misere-ouverte", discards=True), 4)],
    ids=["at once", "after a trick", "after the discards"],
)
def test_the_attackers_hands_are_exposed_from_the_right_moment(rules, hidden_moves):
    start = won("pass, misere-ouverte, misere-ouverte", rules)
    assert wc.view(wc.replay(start)[-2], N).exposed_hands == {}
    for moves in range(hidden_moves + 2):
        state = finish(start, moves=moves)
        exposed = {seat: state.hands[seat] for seat in (E, S) if moves >= hidden_moves}
        assert wc.view(state, None).exposed_hands == exposed
        assert wc.view(state, None).shown_hands is None
        drawn = wc.sample(wc.view(state, None), random.Random(0))
        assert (drawn.hands[E] == state.hands[E]) == bool(exposed)


def test_a_settlement_shows_every_hand_and_exposes_none():
    seen = wc.view(wc.settle(won("picolo"), N, 1), None)
    assert (seen.exposed_hands, len(seen.shown_hands[N]), seen.score.made) == ({}, 13, {N: True})


def test_an_exposed_hand_shows_the_called_ace():
    state = won("misere-ouverte, misere-ouverte", WIEZEN, THREE_ACES)
    assert str(wc.view(state, W).called_card) == str(state.called_card) == "AC"


def test_a_turn_up_shows_the_called_ace():
    hands = ("AS AC AD", "2S", "2C", "AH 2H")
    assert str(wc.view(dealt("", WIEZEN, hands), E).called_card) == "AH"
    assert dealt("", WIEZEN, hands, trump=wc.parse_card("2H")).called_card is None


@pytest.mark.parametrize("holder", wc.Seat)
def test_the_dealers_own_aces_show_nothing_of_the_called_one(holder):
    hands = dealt(hands=THREE_ACES).hands.values()
    seats = holder, holder.left, holder.opposite, holder.opposite.left
    hands = dict(zip(seats, hands, strict=True))
    turned = wc.from_hands(WIEZEN, hands, dealer=holder, trump=wc.parse_card("AH"))
    dealt_by_the_partner = wc.from_hands(COLOUR, hands, dealer=holder.opposite)
    assert turned.trou.attackers == (holder, holder.opposite)
    assert turned.called_card is dealt_by_the_partner.called_card is None


def test_a_transcript_shows_an_exposed_hand_without_its_discard():
    rules = changed(WIEZEN, "misere-ouverte", discards=True)
    state = finish(won("pass, misere-ouverte", rules), moves=4)
    north, east = wc.describe(wc.view(state, S)).splitlines()[:2]
    assert north.split() == ["North", "not", "seen"]
    assert east.split() == ["East", *map(wc.describe, state.hands[E])]


def test_a_token_follows_what_is_public():
    states = [dealt(), dealt(doubled=True), dealt(hands=THREE_ACES), dealt(hands=FOUR_ACES)]
    states += [dealt(rules=attrs.evolve(COLOUR, parole_from=10)), dealt("wait"), given("picolo", N)]
    shown = HEARTS, CLUBS, wc.parse_card("AH"), wc.parse_card("KH")
    states += [dealt("", WIEZEN, trump=trump) for trump in shown]
    tokens = [{wc.view(state, seat).token for seat in (N, S, None)} for state in states]
    assert [len(each) for each in tokens] == [1] * len(states)
    assert len(set().union(*tokens)) == len(states)


def aces_in(hand):
    return sum(card.rank is wc.Rank.ACE for card in hand)


def samples(state, seat=None, count=150):
    rng = random.Random(0)
    return [wc.sample(wc.view(state, seat), rng) for _ in range(count)]


def test_a_sample_has_no_trou_unless_one_was_announced_or_the_contract_was_given():
    def most_aces(state):
        return max(aces_in(hand) for world in samples(state) for hand in world.hands.values())

    assert most_aces(dealt()) == 2
    assert most_aces(given("picolo", N)) > 2 < most_aces(dealt(rules=table(COLOUR.terms("picolo"))))


def test_draws_that_are_ruled_out_by_bad_luck_never_end_the_drawing():
    worlds = draw_worlds(evidence_in(wc.view(dealt(), None)), random.Random(0))
    assert len([*itertools.islice(worlds, 1500)]) == 1500  # About one in six has a Trou.


def test_a_sample_has_a_trous_cards_where_they_must_be():
    def called(state):
        hands = [world.hands for world in samples(state)]
        assert {(aces_in(each[N]), aces_in(each[S])) for each in hands} == {(3, 1)}
        return {str(card) for each in hands for card in each[S] if card.rank is wc.Rank.ACE}

    state = won("", hands=THREE_ACES)
    assert (
        called(state) == called(given("trou 8", N, S, hands=THREE_ACES)) == {"AS", "AC", "AD", "AH"}
    )
    assert called(after(state, "trump C")) == {"AC"}
    assert called(after(state, "trump D")) == {"AS", "AC", "AH"}
    assert called(after(won("chelem", WIEZEN, THREE_ACES), "trump D")) == {"AS", "AC", "AD", "AH"}
    for world in samples(dealt(hands=FOUR_ACES)):
        assert {*wc.parse_hand("AS AC AD AH KH")} <= {*world.hands[N]}
        assert wc.parse_card("QH") in world.hands[E]


def keeping(state, suits, cards_left, seed):
    """Play at random, but keep the aces, or else these suits, for as long as possible."""
    rng = random.Random(seed)
    while state.phase is not wc.Phase.PLAY or sum(map(len, state.hands.values())) > cards_left:
        moves = wc.legal_moves(state)
        spare = [m for m in moves if not (str(m)[-2] == "A" or str(m)[-1] in suits)]
        state = wc.apply(state, rng.choice(spare or moves))
    return state


LONE_DIAMOND = ("AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2D", "AC", "AD", "AH")
TURNED_WITH_DISCARDS = table(COLOUR.terms("petite-misere"), turn_up=True)
ENDINGS = {
    "no trou": (won("picolo"), "", 8, W),
    "three aces": (won("grande-misere", hands=THREE_ACES), "", 8, W),
    "changed trump": (after(won("", hands=THREE_ACES), "trump S"), "", 8, E),
    "four aces": (won("grande-misere", hands=FOUR_ACES), "H", 8, W),
    "proposer": (won("propose D, join D", hands=LONE_DIAMOND), "D", 8, W),
    "discards": (won("propose D, petite-misere", hands=LONE_DIAMOND), "D", 3, W),
    "turn-up": (
        after(won("petite-misere", TURNED_WITH_DISCARDS), "discard 2C, discard 2S, discard 4S"),
        "H",
        3,
        E,
    ),
    "exposed": (won("misere-ouverte", WIEZEN), "", 12, E),
}


@pytest.mark.no_cover
@pytest.mark.parametrize("name", ENDINGS)
def test_samples_are_uniform_over_every_world_that_the_rules_allow(name):
    start, suits, cards_left, seat = ENDINGS[name]
    endings = (keeping(start, suits, cards_left, seed) for seed in range(40))
    state, worlds = next((s, w) for s in endings if len(w := [*every_world(s, seat)]) > 3)
    counts = collections.Counter(samples(state, seat, 30 * len(worlds)))
    assert set(counts) == set(worlds)
    assert_frequencies(counts, dict.fromkeys(worlds, 1 / len(worlds)))


def test_the_turn_up_may_be_the_dealers_discard():
    discards = "discard 2C, discard 2S, discard 4S, discard AH"
    state = after(won("petite-misere", TURNED_WITH_DISCARDS), discards)
    kept = [state.turn_up in world.hands[W] for world in samples(state, S, 260)]
    assert_frequencies(collections.Counter(kept), {True: 12 / 13, False: 1 / 13})
    for later in wc.replay(finish(state))[-48::3]:
        seen = wc.view(later, S)
        assert wc.view(wc.replay(wc.sample(seen, random.Random(0)))[-1], S) == seen
        assert records.load_boston(records.dumps(seen)) == seen


def test_a_proposer_held_a_card_of_its_suit_but_a_position_says_nothing():
    hands = ("2D", "AD KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2S", "AS AC", "AH")
    state = dealt("propose D", hands=hands)
    assert all(wc.parse_card("2D") in world.hands[N] for world in samples(state, E, 20))
    trou = boston.BostonContract("trou 8", [N, S])
    ending = position("AH", "AS", "2H", "2S", rules=COLOUR, contract=trou, trump=HEARTS)
    assert len(set(samples(ending))) == 24


def test_a_token_tells_ladders_and_given_contracts_apart():
    hands = wc.deal(COLOUR, seed=4).hands
    states = [
        wc.from_hands(rules, hands, dealer=N, contract=contract, leader=contract and N)
        for rules in (COLOUR, changed(COLOUR, "picolo", points=9))
        for contract in (
            None,
            boston.BostonContract("picolo", [N]),
            boston.BostonContract("picolo", [S]),
            boston.BostonContract("grande-misere", [N]),
        )
    ]
    assert len({wc.view(state, None).token for state in states}) == len(states)
