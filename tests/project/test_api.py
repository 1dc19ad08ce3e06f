import inspect
import typing
from pathlib import Path

import attrs
import pytest

from tests.project.api import api_lines, public_names


def test_the_public_api_is_the_recorded_one():
    """A release may add lines to api.txt. Changing or removing one may break someone's program."""
    recorded = Path(__file__).with_name("api.txt").read_text(encoding="utf-8").splitlines()
    assert list(api_lines()) == recorded


ANNOTATED = {
    name: value
    for name, value in public_names()
    if inspect.isfunction(value) or (inspect.isclass(value) and attrs.has(value))
}


@pytest.mark.parametrize("value", ANNOTATED.values(), ids=ANNOTATED)
def test_annotations_can_be_read_at_run_time(value):
    """Tools such as Hypothesis's ``builds`` and cattrs go by them."""
    if inspect.isfunction(value):
        assert "return" in typing.get_type_hints(value)
    else:
        typing.get_type_hints(value.__init__)
        fields = [field for field in attrs.fields(value) if not field.name.startswith("_")]
        assert not [field.name for field in fields if isinstance(field.type, str)]
