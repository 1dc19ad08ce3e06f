"""Mutation-test the rules' layers with Cosmic Ray: ``nox -s mutation [-- FILE...]``.

Each worker mutates its own copy of the project, never the checkout.
"""

import ast
import functools
import multiprocessing
import os
import re
import resource
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from cosmic_ray.mutating import mutate_and_test
from cosmic_ray.work_db import use_db
from cosmic_ray.work_item import TestOutcome

ROOT = Path(__file__).parents[2]
EQUIVALENT = Path(__file__).with_name("equivalent_mutants.txt")
TESTS = [
    *(
        f"tests/rules/test_{name}.py"
        for name in ("bad_input", "scoresheets", "contracts", "values")
    ),
    "tests/rules",
    "tests/formats/test_records.py",
    "tests/formats/test_text.py",
    "tests/around/test_svg.py",
]
TEST_COMMAND = [sys.executable, "-m", "pytest", "-xq", "--tb=no", "-p", "no:cacheprovider", *TESTS]

# Cosmic Ray swaps each operator for every other. These are the slips that someone could make.
SWAPS = {
    *("Add_Sub", "Sub_Add", "Mul_Add", "Mul_FloorDiv", "FloorDiv_Mul", "FloorDiv_Mod", "Pow_Mul"),
    *("Mod_FloorDiv", "BitOr_BitAnd", "BitAnd_BitOr", "LShift_RShift", "RShift_LShift"),
    *("Eq_NotEq", "NotEq_Eq", "Is_IsNot", "IsNot_Is", "Lt_LtE", "Lt_GtE", "LtE_Lt", "LtE_Gt"),
    *("Gt_GtE", "Gt_LtE", "GtE_Gt", "GtE_Lt", "GtE_Eq", "Eq_GtE", "Eq_LtE"),
}


def is_worth_running(mutation):
    swap = re.fullmatch(r"core/Replace(?:Binary|Comparison)Operator_(\w+)", mutation.operator_name)
    if swap and swap[1] not in SWAPS:
        return False
    return not any(start <= mutation.start_pos < end for start, end in inert(mutation.module_path))


@functools.cache
def inert(path):
    """Find annotations, overloads and caches: they do not bear on what the code returns."""
    spans = []
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        parts = [getattr(node, "annotation", None), getattr(node, "returns", None)]
        for decorator in getattr(node, "decorator_list", []):
            if re.match(r"final|functools\.(lru_)?cache", ast.unparse(decorator)):
                spans.append(((decorator.lineno, 0), (decorator.end_lineno + 1, 0)))
            if ast.unparse(decorator) == "overload":
                spans.append(((decorator.lineno, 0), (node.end_lineno + 1, 0)))
        spans += [((p.lineno, p.col_offset), (p.end_lineno, p.end_col_offset)) for p in parts if p]
    return spans


def mutations(paths, folder):
    config, session = folder / "config.toml", folder / "session.sqlite"
    config.write_text(
        f"[cosmic-ray]\nmodule-path = {paths!r}\ntimeout = 1\nexcluded-modules = []\n"
        "test-command = ''\n[cosmic-ray.distributor]\nname = 'local'\n"
    )
    subprocess.run(
        [Path(sys.executable).with_name("cosmic-ray"), "init", config, session], check=True
    )
    with use_db(session) as database:
        return [item.mutations[0] for item in database.work_items]


def copy_project(folder):
    """Move a worker into a copy, with the tests compiled once and known to pass."""
    os.chdir(tempfile.mkdtemp(dir=folder))
    for name in ("whistcore", "tests"):
        shutil.copytree(Path(folder, "original", name), name)
    shutil.copy(ROOT / "pyproject.toml", ".")
    resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))  # Some mutants never stop allocating.
    os.environ.update(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", PYTHONDONTWRITEBYTECODE="", PYTHONPATH="")
    global passes_unmutated  # noqa: PLW0603
    passes_unmutated = (
        subprocess.run(TEST_COMMAND, capture_output=True, check=False).returncode == 0
    )
    for cache in list(Path("whistcore").rglob("__pycache__")):
        shutil.rmtree(cache)


def survivor(mutation):
    """Return the mutated line if the tests still pass."""
    if not passes_unmutated:
        raise RuntimeError("the tests fail without any mutation")
    result = mutate_and_test([mutation], shlex.join(TEST_COMMAND), timeout=60)
    if result.test_outcome not in (TestOutcome.KILLED, TestOutcome.SURVIVED):
        raise RuntimeError(result.output)
    if result.test_outcome == TestOutcome.KILLED:
        return None
    added = [line[1:].strip() for line in result.diff.splitlines() if re.match(r"\+(?!\+\+)", line)]
    line = " ".join(added) or f"without the decorator on line {mutation.start_pos[0]}"
    return f"{mutation.module_path.relative_to('whistcore').as_posix()}: {line.split('  # ')[0]}"


def main(paths):
    known = {
        line for line in EQUIVALENT.read_text(encoding="utf-8").splitlines() if line[:1] == "_"
    }
    survivors = []
    with tempfile.TemporaryDirectory() as folder:
        for name in ("whistcore", "tests"):
            shutil.copytree(ROOT / name, Path(folder, "original", name))
        chosen = list(filter(is_worth_running, mutations(paths, Path(folder))))
        print(f"{len(chosen)} mutants", flush=True)
        with multiprocessing.Pool(initializer=copy_project, initargs=[folder]) as pool:
            for line in filter(None, pool.imap(survivor, chosen)):
                survivors.append(line)
                print("equivalent" if line in known else "SURVIVED  ", line, flush=True)
    killed, unexplained = len(chosen) - len(survivors), [s for s in survivors if s not in known]
    print(
        f"killed {killed} of {len(chosen)} ({killed / len(chosen):.1%}); {len(unexplained)} unexplained"
    )
    return bool(unexplained) or killed < 0.95 * len(chosen)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
