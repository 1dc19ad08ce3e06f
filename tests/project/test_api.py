from pathlib import Path

from tests.project.api import api_lines


def test_the_public_api_is_the_recorded_one():
    """A release may add lines to api.txt. Changing or removing one may break someone's program."""
    recorded = Path(__file__).with_name("api.txt").read_text(encoding="utf-8").splitlines()
    assert list(api_lines()) == recorded
