"""Thousands of short endings of every kind, against a plain minimax."""

import pytest

from tests.around.test_solver import check_against_minimax
from tests.minimax import KINDS, many_endings


@pytest.mark.parametrize("kind", KINDS)
def test_the_solver_agrees_with_minimax(kind):
    assert len(set(map(check_against_minimax, many_endings(kind)))) > 1
