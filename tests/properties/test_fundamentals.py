"""The three things that matter most: 13 tricks, following suit, and the symmetry of the points."""

import attrs
from hypothesis import given
from hypothesis import strategies as st

import whistcore as wc
from tests.helpers import Kind
from whistcore import boston, strategies

FINISHED = strategies.states(phase=wc.Phase.OVER)
# For each flat contract, the tricks that make it.
MAKES = {
    Kind.PETITE_MISERE: {0},
    Kind.PICOLO: {1},
    Kind.GRANDE_MISERE: {0},
    Kind.PETIT_CHELEM: {7, 8},
    Kind.CHELEM: {8},
}


@given(
    strategies.states(strategies.classic_rules() | strategies.boston_rules(), phase=wc.Phase.OVER)
)
def test_a_deal_of_52_cards_has_13_tricks(end):
    """But for a round of discards, which takes the place of one, and a deal that is passed out."""
    rounds_of_discards = sum(isinstance(move, wc.Discard) for _, move in end.history) / 4
    is_passed_out = isinstance(end, boston.BostonState) and end.contract is None
    assert len(end.tricks) + rounds_of_discards == (0 if is_passed_out else 13)
    assert sum(end.tricks_won.values()) == len(end.tricks)
    assert len({card for trick in end.tricks for card in trick.cards}) == 4 * len(end.tricks)


@given(FINISHED)
def test_a_seat_can_always_follow_suit_and_must(end):
    for state in wc.replay(end):
        if state.phase is wc.Phase.PLAY and state.trick.cards:
            hand, led = state.hands[state.turn], state.trick.cards[0].suit
            followers = tuple(card for card in hand if card.suit is led)
            assert wc.legal_moves(state) == (followers or hand) != ()
        elif state.phase is wc.Phase.PLAY and state.tricks:
            assert wc.legal_moves(state) == state.hands[state.tricks[-1].winner] != ()
        elif state.phase is wc.Phase.PLAY:  # Only a Trou's called card is ever a forced lead.
            called = getattr(state, "called_card", None)
            assert wc.legal_moves(state) in (state.hands[state.turn], (called,))


@given(strategies.contract_rules(), st.sampled_from(wc.Seat), st.integers(0, 8))
def test_the_symmetry_of_30_and_60(rules, declarer, tricks):
    """A flat contract loses what it would win, and each large one is worth twice the small one."""
    rules = attrs.evolve(
        rules, points={}, defenders_pay=False, special_order=wc.ContractRules().special_order
    )

    def points(kind, taken):
        result = wc.ContractResult(wc.Contract(kind, [declarer]), taken)
        return wc.score_result(rules, result).points[declarer]

    worth = {kind: points(kind, min(makes)) for kind, makes in MAKES.items()}
    for kind, makes in MAKES.items():
        taken = min(tricks, 7) if kind is Kind.PETITE_MISERE else tricks  # One card is discarded.
        assert points(kind, taken) == (worth[kind] if taken in makes else -worth[kind])
    assert worth[Kind.CHELEM] == 2 * worth[Kind.PETIT_CHELEM] == 60
    assert worth[Kind.GRANDE_MISERE] == 2 * worth[Kind.PETITE_MISERE] == 30
