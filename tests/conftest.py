import gc
from pathlib import Path

import pytest

gc.set_threshold(50_000)  # At the usual 700, collections take a twentieth of the tests' time.


def pytest_addoption(parser):
    parser.addoption("--corpus", type=Path, help="a folder with book_deals.json and tournament.pbn")


@pytest.fixture
def corpus(request):
    folder = request.config.getoption("--corpus")
    if folder is None:
        pytest.skip("needs --corpus=FOLDER")
    return folder


def pytest_collection_modifyitems(items):
    """Coverage must come from examples, and not from what a property happens to draw."""
    for item in items:
        is_broad = item.path.parent.name in ("properties", "project")
        if is_broad and item.path.name != "test_strategies.py":
            item.add_marker(pytest.mark.no_cover)
