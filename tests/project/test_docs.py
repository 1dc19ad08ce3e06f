"""Every example in the README, the manual and the docstrings."""

import doctest
import inspect
import itertools
import random
import re
import runpy
import shlex
import types
from pathlib import Path

import attrs
import hypothesis
import pytest

import whistcore as wc
from tests.project.api import public_names
from whistcore import boston, bots, club, pbn, records, solver, strategies, svg
from whistcore._cli.main import main
from whistcore.solver._analysis import COMPILE_COMMAND

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(set(DOCS.rglob("*.md")) - set(DOCS.glob("_build/**/*.md")))]
NAMES = {"wc": wc, "random": random, "hypothesis": hypothesis, "solver": solver, "attrs": attrs}
NAMES |= {
    "boston": boston,
    "bots": bots,
    "club": club,
    "pbn": pbn,
    "records": records,
    "strategies": strategies,
    "svg": svg,
}
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
DOCUMENTED = {
    name: value
    for name, value in public_names()
    if inspect.isclass(value) or inspect.isfunction(value)
}


def read(path):
    return path.read_text(encoding="utf-8")


def blocks(page):
    return re.findall(r"^```(\S*)[^\n]*\n(.*?)^```$", read(page), re.DOTALL | re.MULTILINE)


def run_session(text, name, imported):
    test = doctest.DocTestParser().get_doctest(text, dict(imported), name, name, 0)
    assert test.examples, f"{name} has no example"
    assert doctest.DocTestRunner(optionflags=FLAGS).run(test).failed == 0


def pages_with(language):
    found = [page for page in PAGES if language in dict(blocks(page))]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.stem)


@pytest.mark.parametrize("name", DOCUMENTED)
def test_every_public_name_has_an_example_that_runs(name):
    run_session(inspect.getdoc(DOCUMENTED[name]), name, NAMES)


@pages_with("pycon")
def test_interactive_examples(page):
    session = "\n".join(text for language, text in blocks(page) if language == "pycon")
    run_session(session, page.name, imported={})


@pages_with("python")
def test_programs_print_the_block_that_follows_them(page, capsys):
    for (language, code), (_, output) in itertools.pairwise(blocks(page)):
        if language == "python":
            exec(code, {})
            assert capsys.readouterr().out == output


@pages_with("console")
def test_commands(page, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    for language, text in blocks(page):
        if language == "console":
            command, output = text.split("\n", 1)
            assert main(shlex.split(command.removeprefix("$ whistcore"))) == 0
            assert doctest.OutputChecker().check_output(output, capsys.readouterr().out, FLAGS)


@pytest.mark.parametrize("program", sorted(DOCS.glob("examples/*.py")), ids=lambda path: path.stem)
def test_a_guides_program_prints_what_the_guide_says(program, capsys):
    runpy.run_path(str(program), run_name="__main__")
    assert capsys.readouterr().out == dict(blocks(DOCS / f"guides/{program.stem}.md"))["text"]


def test_the_table_of_refusals_has_every_code():
    codes = re.findall(r"^\| `(\w+)`", read(DOCS / "reference/refusals.md"), re.MULTILINE)
    assert set(codes) == set(wc.RefusalCode)


def test_the_table_of_notation():
    state = wc.deal(boston.COLOUR_WHIST, seed=4)
    parsers = wc.parse_move, lambda text: wc.parse_move(text, state)
    for part, parse in zip(
        read(DOCS / "reference/notation.md").split("\n## "), parsers, strict=True
    ):
        rows = re.findall(r"^\| `.*", part, re.MULTILINE)
        assert len(rows) > 7
        for row in rows:
            spellings = re.findall("`(.*?)`", row)
            (move,) = set(map(parse, spellings))
            described = [wc.describe(move, lang) for lang in ("en", "fr", "nl")]
            assert spellings[:4] == [str(move), *described]


def test_the_pictures_are_up_to_date():
    for name, picture in runpy.run_path(str(DOCS / "pictures/draw.py"))["pictures"]().items():
        assert read(DOCS / "pictures" / name) == picture


def test_the_readmes_links_lead_somewhere():
    targets = re.findall(r"\]\(([^)#:]+)\)", read(ROOT / "README.md"))
    assert targets
    assert [target for target in targets if not (ROOT / target).exists()] == []


def test_each_union_is_shown_with_its_members():
    pages = "".join(map(read, DOCS.glob("api/*.md")))
    shown = dict(re.findall(r"\.\. type:: (\w+)\n +:canonical: (.*)", pages))
    for name, value in public_names():
        if isinstance(value, types.UnionType):
            members = " | ".join(kind.__name__ for kind in value.__args__)
            written = re.sub(r"~[\w.]*\.", "", shown[name.rpartition(".")[2]])
            assert written == members.replace("NoTrump", "Literal[NO_TRUMP]")


@pytest.mark.parametrize("page", [ROOT / "README.md", DOCS / "guides/analyse.md"])
def test_the_command_that_compiles_is_the_one_that_the_errors_give(page):
    assert ("sh", f"{COMPILE_COMMAND}\n") in blocks(page)
