"""Test a game's own code on generated states. pytest runs these functions too."""

from hypothesis import given, settings

import whistcore as wc
from whistcore import strategies


def buttons(view: wc.View) -> list[str]:
    """The code under test: the labels that a client shows for a seat's choices."""
    return [wc.describe(move, lang="fr") for move in wc.legal_moves(view)]


@settings(derandomize=True, deadline=None)
@given(strategies.states())
def test_every_button_makes_a_legal_move(state: wc.State) -> None:
    for label in buttons(wc.view(state, state.turn)):
        assert wc.why_illegal(state, wc.parse_move(label, state)) is None


@settings(derandomize=True, deadline=None)
@given(strategies.states(wc.ContractRules(), phase=wc.Phase.DISCARD))
def test_any_card_can_be_discarded(state: wc.ContractState) -> None:
    assert len(buttons(wc.view(state, state.turn))) == 8


if __name__ == "__main__":
    test_every_button_makes_a_legal_move()
    test_any_card_can_be_discarded()
    print("Both properties hold.")
