"""What imports what, and what happens in a fresh interpreter."""

import ast
import subprocess
import sys
from pathlib import Path

import attrs
import pytest

import whistcore
from tests.rules.test_bad_input import CASES
from tests.rules.test_refusals import REFUSALS

PACKAGE = Path(whistcore.__file__).parent
PUBLIC = {"boston", "club", "records", "pbn", "bots", "svg", "strategies", "env", "solver"}
# Lowest first. Everything else is around the rules, in the top layer.
LAYERS = [
    {"_values"},
    {"_tricks"},
    {"_classic", "_contract", "_boston"},
    {"_verbs"},
    {"_match"},
    {"_search"},
    {"_text"},
    {"boston", "club"},
]


def layer_of(part):
    return next((number for number, parts in enumerate(LAYERS) if part in parts), len(LAYERS))


def parts_imported_by(path):
    """Count what only a type checker imports too. ``whistcore`` itself is the part ""."""
    module = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(module):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), "a relative import would escape this test"
            names = (
                [node.module] if isinstance(node, ast.ImportFrom) else [n.name for n in node.names]
            )
            yield from ([*name.split("."), ""][1] for name in names if name.startswith("whistcore"))


def test_imports_point_down_the_layers():
    for number, layer in enumerate(LAYERS):
        for part in layer:
            paths = [*PACKAGE.glob(f"{part}/**/*.py"), *PACKAGE.glob(f"{part}.py")]
            assert paths
            for path in paths:
                wrong = [p for p in parts_imported_by(path) if p != part and layer_of(p) >= number]
                assert not wrong, path


def test_only_the_rules_read_the_fields_of_a_state_or_a_view():
    """Everything else has named readers, so that how a deal is stored is free to change."""
    kinds = whistcore.ClassicState, whistcore.ClassicView
    fields = {field.name for kind in kinds for field in attrs.fields(kind)}
    assert {"_stage", "_dealt", "_hand"} < fields
    for path in PACKAGE.rglob("*.py"):
        part, *inner = path.relative_to(PACKAGE).parts
        if layer_of(part) > layer_of("_search") or "solving" in inner:
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Attribute) and node.attr in fields:
                    assert ast.unparse(node.value) == "self", f"{path}:{node.lineno}"


def test_only_public_modules_lack_an_underscore_outside_private_packages():
    paths = [path.relative_to(PACKAGE).with_suffix("").parts for path in PACKAGE.rglob("*.py")]
    assert {top for top, *_ in paths if not top.startswith("_")} == PUBLIC
    for top, *inner in paths:
        if inner and inner != ["__init__"]:
            assert inner[0].startswith("_") == (top in PUBLIC), (top, inner)


def python(*arguments):
    return subprocess.run(
        [sys.executable, *arguments],
        capture_output=True,
        text=True,
        check=False,
        cwd=Path(__file__).parents[2],
    )


def test_importing_whistcore_loads_only_attrs_and_the_standard_library():
    code = "import sys; old = set(sys.modules); import whistcore; print(*set(sys.modules) - old)"
    loaded = set(python("-c", code).stdout.split())
    outside = {name.split(".")[0] for name in loaded} - sys.stdlib_module_names
    assert outside == {"attr", "attrs", "whistcore"}
    assert not loaded & {f"whistcore.{name}" for name in PUBLIC}


@pytest.mark.parametrize(
    ("module", "missing", "extra"),
    [
        ("env", "pettingzoo", "rl"),
        ("env", "numpy", "rl"),
        ("strategies", "hypothesis", "hypothesis"),
    ],
)
def test_a_missing_extra_is_named(module, missing, extra):
    result = python("-c", f"import sys; sys.modules[{missing!r}] = None; import whistcore.{module}")
    assert f"whistcore[{extra}]" in result.stderr.splitlines()[-1]


def test_bad_input_is_refused_under_python_o():
    code = """
from tests.rules.test_bad_input import CASES
from tests.rules.test_refusals import REFUSALS, move_of, wc
calls = [case.values[1] for case in CASES]
calls += [lambda r=r: wc.apply(r[0], move_of(r[1], r[0]), seat=r[2]) for r in REFUSALS]
for call in calls:
    try:
        call()
    except (TypeError, wc.WhistError) as error:
        print(type(error).__name__)
"""
    expected = [case.values[0].__name__ for case in CASES] + ["IllegalMoveError"] * len(REFUSALS)
    assert python("-O", "-c", code).stdout.split() == expected
