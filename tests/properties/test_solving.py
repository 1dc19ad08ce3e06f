"""Thousands of short endings of every kind, against a plain minimax."""

import random

import pytest

from tests.around.test_solver import check_against_minimax
from tests.minimax import KINDS, ending


@pytest.mark.parametrize("kind", KINDS)
def test_the_solver_agrees_with_minimax(kind):
    rng = random.Random(f"many {kind}")
    sizes = [2] * 100 + [3] * 100 + [4] * 2
    found = {check_against_minimax(ending(kind, rng, size)) for size in sizes}
    assert len(found) > 1
