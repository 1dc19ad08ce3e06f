from pathlib import Path

import pytest


def pytest_addoption(parser):
    parser.addoption("--corpus", type=Path, help="a folder with book_deals.json and tournament.pbn")


@pytest.fixture
def corpus(request):
    folder = request.config.getoption("--corpus")
    if folder is None:
        pytest.skip("needs --corpus=FOLDER")
    return folder
