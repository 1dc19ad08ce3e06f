"""Every ordered trick of the 32-card deck, under each trump, against the naive definition."""

import functools
import itertools

import pytest

import whistcore as wc
from tests import model
from tests.helpers import E, N, S, W, after, auction

DECK = {text: wc.parse_card(text) for text in model.shuffled(32, 0)}


def after_card(state, card):
    """No deal lets every trick be played, so every card is made legal."""
    object.__setattr__(state, "_legal", -1)
    return wc.play(state, card)


@pytest.mark.parametrize("trump", [*wc.Suit, wc.NO_TRUMP], ids=str)
def test_every_trick(trump):
    start = after(auction("chelem", allow_no_trump=True), f"trump {trump}")
    count = 0
    for first_three in itertools.permutations(DECK, 3):
        opening = [DECK[text] for text in first_three]
        state = functools.reduce(after_card, opening, start)
        for last in DECK.keys() - first_three:
            trick = (*first_three, last)
            best = model.winning_card(trick, str(trump))
            assert wc.winning_card([*opening, DECK[last]], trump) == DECK[best]
            assert after_card(state, DECK[last]).trick.leader is (N, E, S, W)[trick.index(best)]
            count += 1
    assert count == 863_040
