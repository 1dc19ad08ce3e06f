"""The verbs, matches, views and the search serve a variant that they do not know."""

import collections
import random

import whistcore as wc
from tests import toy
from tests.helpers import CLASSIC, E, N, S, W, after, cards, diagram, finish, finish_deal, raises
from whistcore._search.evidence import draw_worlds, evidence_in
from whistcore._search.solving.values import Valuer
from whistcore._tricks.state import at_first_lead

ACE, NOTHING = toy.Say("ace"), toy.Say("nothing")
HANDS = diagram("QS KS AS", "QC KC QH", "QD KD AH", "AC AD KH")
START = wc.from_hands(toy.Rules(), HANDS, dealer=W)


def said(*calls):
    state = START
    for call in calls:
        state = wc.bid(state, call)
    return state


AT_THE_LEAD = said(ACE, NOTHING, ACE, ACE)


def test_calls_may_depend_on_the_rules_and_have_no_number():
    assert wc.legal_moves(START) == (ACE, NOTHING)
    other = wc.deal(toy.Rules(words=("hello",)), seed=0)
    assert wc.apply(other, toy.Say("hello")).history == ((E, toy.Say("hello")),)
    for asked in (said(ACE), wc.view(said(ACE), E)):
        assert wc.why_illegal(asked, NOTHING) is None
        assert wc.why_illegal(asked, ACE).legal == (NOTHING,)
    assert wc.why_illegal(wc.view(START, E), NOTHING).code == "not_your_turn"
    assert wc.why_illegal(AT_THE_LEAD, NOTHING).code == "wrong_phase"
    with raises(wc.IllegalMoveError, "is a move for bid()"):
        wc.play(START, ACE)
    with raises(wc.SetupError, "points_before is for classic whist only"):
        wc.deal(toy.Rules(), points_before=(1, 0))


def test_a_first_lead_may_be_forced():
    assert wc.legal_moves(AT_THE_LEAD) == cards("QS")
    assert wc.why_illegal(AT_THE_LEAD, *cards("AS")).code == "contract_not_played"
    assert wc.why_illegal(AT_THE_LEAD, *cards("AH")).code == "card_not_held"
    seen = wc.view(AT_THE_LEAD, N)
    rng = random.Random(0)
    for seat in (N, E, None):
        samples = [wc.sample(wc.view(AT_THE_LEAD, seat), rng) for _ in range(20)]
        assert all(wc.legal_moves(each) == cards("QS") == each.hands[N][:1] for each in samples)
    assert not seen.can_claim
    assert wc.view(after(AT_THE_LEAD, "QS, QC, QD, KH"), N).can_claim


def test_a_rollout_makes_the_forced_lead():
    """North would win the first trick with either of its other cards."""
    state = wc.from_hands(
        toy.Rules(), diagram("QS AC AD", "KS AS AH", "QC KC QH", "QD KD KH"), dealer=W
    )
    state, rng = finish(state, moves=4), random.Random(0)
    assert {wc.rollout(state, rng) for _ in range(50)} == {toy.Score((0, 3, 0, 0))}


def test_the_search_makes_the_forced_lead():
    hands = diagram("AH 7S", "AS KS", "QH 8S", "KH 9S")
    free = wc.from_position(CLASSIC, hands, leader=N, trump=wc.NO_TRUMP)
    stage = free._stage._replace(forced_lead=wc.parse_card("7S"))
    forced = at_first_lead(wc.ClassicState, stage, free._facts, free._dealt)
    assert [Valuer(state, 99).value(state) for state in (free, forced)] == [12, 11]


def test_a_hand_may_become_public():
    rng = random.Random(0)

    def wests_hands(state):
        return {wc.sample(wc.view(state, N), rng).hands[W] for _ in range(30)}

    assert len(wests_hands(START)) > 1
    assert len(wests_hands(after(AT_THE_LEAD, "QS, QC, QD"))) > 1
    exposed = after(AT_THE_LEAD, "QS, QC, QD, KH")
    assert wests_hands(exposed) == {cards("AC AD")}
    assert len({wc.sample(wc.view(exposed, N), rng).hands[E] for _ in range(30)}) > 1
    assert wc.view(exposed, N).shown_hands is None


def test_with_four_sides_a_settlement_gives_all_to_one():
    assert AT_THE_LEAD.side(S) == (S,)
    assert wc.score(wc.settle(AT_THE_LEAD, S, 3)) == toy.Score((0, 0, 3, 0))
    with raises(wc.SetupError, "one of them must take all the tricks left"):
        wc.settle(AT_THE_LEAD, S, 2)


def test_clues_may_overlap():
    """Three aces are out, so they must lie one with each seat that said so: 6 ways."""
    state = wc.from_hands(
        toy.Rules(), diagram("QS KS AS", "QC KC AC", "QD KD AD", "QH KH AH"), dealer=W
    )
    seen, rng = wc.view(finish(state, moves=4), N), random.Random(0)
    samples = [wc.sample(seen, rng).hands for _ in range(600)]
    aces = collections.Counter(
        tuple(card.suit for seat in (E, S, W) for card in hands[seat] if card.rank is wc.Rank.ACE)
        for hands in samples
    )
    assert len(aces) == 6
    assert all(70 < count < 130 for count in aces.values())
    two_aces = evidence_in(seen)._replace(hand=toy.mask_of(cards("QS AS AC")))
    assert not any(draw_worlds(two_aces, rng))


def test_a_match_with_its_sheet_its_views_and_undo():
    match = wc.new_match(toy.Rules(), seed=1)
    moved = wc.advance(match, NOTHING)
    assert moved.undo() == match
    assert wc.view(moved, N).token == wc.view(moved, S).token != wc.view(match, N).token
    end = finish_deal(wc.next_deal(finish_deal(match)))
    assert (end.is_over, end.current.dealer, sum(end.totals.values())) == (True, E, 6)
    assert wc.Scoresheet(toy.Rules(), results=end.sheet.results) == end.sheet
    with raises(wc.SetupError, "this scoresheet has Rules: use record_tricks"):
        end.sheet.record_passed_out()
