import pytest

from tests.proofs.equivalents import PACKAGE, faults, file_of, listed

ONE, OTHER, ELSEWHERE = "_values/cards.py: 1", "_values/cards.py: 2", "_values/seats.py: 1"


@pytest.mark.parametrize(
    ("equivalents", "survivors", "expected"),
    [
        ({ONE}, {ONE}, []),
        ({ELSEWHERE}, set(), []),  # Its file was not part of the run.
        (set(), {ONE}, [f"survived, and is not listed: {ONE}"]),
        ({OTHER}, set(), [f"is listed, but a test kills it: {OTHER}"]),
        ({ONE}, set(), [f"is listed, but no longer exists: {ONE}"]),
        ({"gone.py: 1"}, set(), ["is listed, but no longer exists: gone.py: 1"]),
    ],
)
def test_the_gate_fails_wherever_a_run_and_the_lists_disagree(equivalents, survivors, expected):
    assert faults(equivalents, survivors, {OTHER}) == expected


def test_each_listed_mutant_names_a_file():
    assert [line for line in listed() if not (PACKAGE / file_of(line)).exists()] == []
