"""Rollouts, samples and the solver's search, where a lead is forced or clues overlap."""

import collections
import itertools
import random

import whistcore as wc
from tests.boston.deals import THREE_ACES, won
from tests.helpers import CLASSIC, WIEZEN, E, N, S, cards, diagram
from whistcore._search.evidence import draw_worlds, evidence_in
from whistcore._search.solving.values import Valuer
from whistcore._tricks.clues import Clues
from whistcore._tricks.state import at_first_lead
from whistcore._values.masks import ACES, ALL_CARDS, mask_of


def with_forced_lead(card, *hands, leader=N):
    free = wc.from_position(CLASSIC, diagram(*hands), leader=leader, trump=wc.NO_TRUMP)
    stage = free._stage._replace(forced_lead=wc.parse_card(card))
    return free, at_first_lead(wc.ClassicState, stage, free._facts, free._dealt)


def test_every_sample_has_the_forced_lead():
    state, rng = won("", WIEZEN, THREE_ACES), random.Random(0)
    for seat in (N, E, S, None):
        samples = [wc.sample(wc.view(state, seat), rng) for _ in range(20)]
        assert {wc.legal_moves(each) for each in samples} == {cards("AC")}
        assert all(wc.parse_card("AC") in each.hands[S] for each in samples)


def test_a_seat_whose_lead_is_forced_cannot_claim():
    free, forced = with_forced_lead("AS", "AS KS", "2S 3S", "4S 5S", "6S 7S")
    assert [wc.view(state, N).can_claim for state in (free, forced)] == [True, False]


def test_a_rollout_makes_the_forced_lead():
    """North has 10 tricks, and would win the next with either of its other cards."""
    _, forced = with_forced_lead("QS", "QS AC AD", "KS AS AH", "QC KC QH", "QD KD KH")
    rng = random.Random(0)
    assert {wc.rollout(forced, rng).tricks[N] for _ in range(50)} == {10}


def test_the_search_makes_the_forced_lead():
    states = with_forced_lead("7S", "AH 7S", "AS KS", "QH 8S", "KH 9S")
    assert [Valuer(state, 99).value(state) for state in states] == [12, 11]


def test_clues_may_overlap():
    """Three aces are out, and no seat lacks one, so they lie one with each: 6 ways."""
    hands = diagram("QS KS AS", "QC KC AC", "QD KD AD", "QH KH AH")
    seen = wc.view(wc.from_position(CLASSIC, hands, leader=N, trump=wc.NO_TRUMP), N)
    lacking = [tuple(ALL_CARDS - ACES * (s is seat) for s in wc.Seat) for seat in wc.Seat]
    evidence, rng = evidence_in(seen)._replace(clues=Clues(none_of=lacking)), random.Random(0)
    worlds = itertools.islice(draw_worlds(evidence, rng), 600)
    aces = collections.Counter(tuple(hand & ACES for hand in world.dealt) for world in worlds)
    assert len(aces) == 6
    assert all(70 < count < 130 for count in aces.values())
    assert not any(draw_worlds(evidence._replace(hand=mask_of(cards("QS AS AC"))), rng))
