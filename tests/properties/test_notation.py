"""What ``describe`` writes for a move reads back as that move, whatever the table."""

import attrs
from hypothesis import given, settings
from hypothesis import strategies as st

import whistcore as wc
from tests.helpers import GAMES
from whistcore import boston, strategies

KNOWN = [*{terms.name: terms for game in GAMES for terms in game.ladder}.values()]
NAMES = ["solo", "duo", "abondance", "abondance-royale", "petit-chelem", "chelem 13", "misere"]
KNOWN += [boston.Terms(name, "alone", "none", range(1), 1) for name in NAMES]


@st.composite
def mixed_tables(draw):
    """Mix the contracts of all three games, each with any trump that it can have."""
    ladder = []
    for terms in KNOWN:
        if terms.who != "trou" and (terms.name == "duo 8" or draw(st.integers(0, 3)) < 3):
            trumps = ["bid", "turned", *["named", "none"] * (terms.who != "left-alone")]
            trump = draw(st.sampled_from(trumps))
            ladder.append(attrs.evolve(terms, trump=trump, shared=False))
    return attrs.evolve(boston.WIEZEN, ladder=ladder, parole_from=0)


@settings(max_examples=40)
@given(strategies.states(mixed_tables() | strategies.rules(), phase=wc.Phase.PLAY))
def test_every_legal_move_reads_back_in_each_language(last):
    for state in wc.replay(last)[:16]:
        for move in wc.legal_moves(state):
            texts = [wc.describe(move, lang) for lang in ("en", "fr", "nl")]
            assert [wc.parse_move(text, state) for text in texts] == [move] * 3
