"""Mutation-test the rules' layers with Cosmic Ray: ``nox -s mutation [-- FILE...]``.

Each worker mutates its own copy of the project, never the checkout.
"""

import ast
import compileall
import functools
import gc
import multiprocessing
import os
import py_compile
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import coverage
import hypothesis  # noqa: F401 - loaded once, for every fork
import jsonschema  # noqa: F401
import pettingzoo  # noqa: F401
import pytest
from cosmic_ray.mutating import use_mutation
from cosmic_ray.plugins import get_operator
from cosmic_ray.work_db import use_db

from tests.proofs.equivalents import faults, listed

ROOT = Path(__file__).parents[2]
TESTS = [
    path.relative_to(ROOT).as_posix()
    for pattern in (
        "rules/test_*.py",
        "boston/test_[!ep]*.py",  # All but the environment's and the players'.
        "formats/test_[ort]*.py",  # All but PBN and the books.
        "conformance/test_*.py",
        "solving/test_*.py",
        *(f"around/test_{name}.py" for name in ("club", "solver", "makeable", "svg")),
        *(f"project/test_{name}.py" for name in ("api", "imports")),
    )
    for path in sorted(ROOT.glob(f"tests/{pattern}"))
]
# These start other interpreters, which takes long, to check what other tests check in this one.
SLOW_TESTS = "another_process or under_python_o or any_hash_seed or missing_extra"
SECONDS = dict.fromkeys(TESTS, 10.0)  # What each file takes, once that is measured.
SLOWDOWN = 4  # A mutant that makes a file's tests this many times slower is taken never to stop.
LISTED = listed()
# A listed mutant may turn off a shortcut. Its answers must judge it, and not the machine's load.
SLOWDOWN_IF_LISTED = 40
# Most of their mutants change only the solver's time.
ORDERING = [Path(f"whistcore/_search/solving/{name}.py") for name in ("tactics", "taking")]
SOLVER = "_search/solving/"
RATING = ["rate_leads", "rate_discards"]
# These functions, and assignments to these names, only size the solver's tables or pick a slot.
SIZING = ["_slot", "store", "slot", "slots", "MOST_FACTS"]
INERT_CALL = re.compile(r"functools\.lru_cache|(typing_extensions\.)?TypeVar")

# Cosmic Ray swaps each operator for every other. These are the slips that someone could make.
SWAPS = {
    *("Add_Sub", "Sub_Add", "Mul_Add", "Mul_FloorDiv", "FloorDiv_Mul", "FloorDiv_Mod", "Pow_Mul"),
    *("Mod_FloorDiv", "BitOr_BitAnd", "BitAnd_BitOr", "LShift_RShift", "RShift_LShift"),
    *("Eq_NotEq", "NotEq_Eq", "Is_IsNot", "IsNot_Is", "Lt_LtE", "Lt_GtE", "LtE_Lt", "LtE_Gt"),
    *("Gt_GtE", "Gt_LtE", "GtE_Gt", "GtE_Lt", "GtE_Eq", "Eq_GtE", "Eq_LtE"),
}


def is_worth_running(mutation):
    swap = re.fullmatch(r"core/Replace(?:Binary|Comparison)Operator_(\w+)", mutation.operator_name)
    if (swap and swap[1] not in SWAPS) or mutation.module_path in ORDERING:
        return False
    return not any(start <= mutation.start_pos < end for start, end in inert(mutation.module_path))


@functools.cache
def inert(path):
    """Find types, caches, and the solver's order and sizes: they do not bear on any answer."""
    spans = []
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        parts = [getattr(node, "annotation", None), getattr(node, "returns", None)]
        if isinstance(node, ast.Call) and INERT_CALL.fullmatch(ast.unparse(node.func)):
            parts.append(node)
        if isinstance(node, ast.Assign | ast.AugAssign) and is_a_table(node, path):
            parts.append(node)
        decorators = getattr(node, "decorator_list", [])
        for decorator in decorators:
            if re.match(r"final|functools\.(lru_)?cache", ast.unparse(decorator)):
                spans.append(((decorator.lineno, 0), (decorator.end_lineno + 1, 0)))
        if isinstance(node, ast.FunctionDef) and (is_a_stub(node) or node.name in RATING + SIZING):
            spans.append((([*decorators, node][0].lineno, 0), (node.end_lineno + 1, 0)))
        spans += [((p.lineno, p.col_offset), (p.end_lineno, p.end_col_offset)) for p in parts if p]
    return spans


def is_a_table(assignment, path):
    """Tell the solver's sizes and slots, and its blank notes, which only make room or order."""
    text = ast.unparse(assignment)
    is_blank = re.fullmatch(r"self\.\w+ = \[0(, 0)+\]|self\.\w+_rated_for = .*", text)
    return "solving" in path.parts and (is_blank or text.split()[0] in SIZING)


def is_a_stub(function):
    """Tell an overload or a protocol's member, which only a type checker reads."""
    return ast.unparse(function.body) == "..."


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
        found = [item.mutations[0] for item in database.work_items]
    return sorted(found, key=lambda mutation: (mutation.module_path, mutation.start_pos))


def enter_a_copy(folder):
    os.chdir(shutil.copytree(Path(folder, "original"), Path(folder, str(os.getpid()))))
    sys.path[0] = os.getcwd()
    for name in [name for name in sys.modules if name.split(".")[0] == "tests"]:
        del sys.modules[name]


def run_tests(test_file):
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    os.dup2(1, 2)
    gc.freeze()  # Or pytest's collections would take half of the time.
    # The test that killed the last mutant goes first, since this one is its neighbour.
    options = ["--tb=no", "--assert=plain", "--disable-plugin-autoload", "--failed-first"]
    return pytest.main(["-xq", *options, "-k", f"not ({SLOW_TESTS})", test_file])


def lines_run(test_file):
    """A file of tests cannot notice a change to a line that it never runs."""
    with (tracer := coverage.Coverage(data_file=None)).collect():
        if run_tests(test_file):
            raise RuntimeError(f"{test_file} fails without any mutation")
    data = tracer.get_data()
    return {(Path(os.path.relpath(f)), n) for f in data.measured_files() for n in data.lines(f)}


def first_to_fail(test_files, slowdown=SLOWDOWN):
    """Run pytest in a fork, which has the tools loaded but not yet whistcore."""
    place = multiprocessing.RawValue("i")
    if child := os.fork():
        return test_files[place.value] if os.waitpid(child, 0)[1] else None
    try:
        # Some mutants never stop, or never stop allocating. CPU time allows for a busy machine.
        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
        for place.value, test_file in enumerate(test_files):
            signal.setitimer(signal.ITIMER_PROF, 2 + slowdown * SECONDS[test_file])
            signal.alarm(600)
            if run_tests(test_file):
                os._exit(1)
        os._exit(0)
    finally:
        os._exit(1)


def seconds_to_pass(*test_files):
    start = time.monotonic()
    if failed := first_to_fail(test_files):
        raise RuntimeError(f"{failed} fails in a fork without any mutation")
    return time.monotonic() - start


def tried(job):
    """Return the mutated line, and whether the tests still pass."""
    mutation, files = job
    operator = get_operator(mutation.operator_name)()
    with use_mutation(mutation.module_path, operator, mutation.occurrence) as (original, mutated):
        # For a decorator that is removed, show the line that has lost it.
        shown = original.partition("\n")[2] if "Decorator" in mutation.operator_name else mutated
        code = shown.splitlines()[mutation.start_pos[0] - 1].split("  # ")[0].strip()
        line = f"{mutation.module_path.relative_to('whistcore').as_posix()}: {code}"
        slowdown = SLOWDOWN_IF_LISTED if line in LISTED else SLOWDOWN
        if killer := first_to_fail(sorted(files, key=TESTS.index), slowdown):
            # The next mutant is a neighbour, and the same file is likely to kill it.
            TESTS.sort(key=killer.__ne__)
    return line, not killer


def workers(folder, **options):
    return multiprocessing.get_context("fork").Pool(None, enter_a_copy, [folder], **options)


def with_their_tests(chosen, folder):
    with workers(folder, maxtasksperchild=1) as pool:
        lines = dict(zip(TESTS, pool.map(lines_run, TESTS, 1), strict=True))
    with workers(folder) as pool:
        SECONDS.update(zip(TESTS, pool.map(seconds_to_pass, TESTS, 1), strict=True))
        TESTS.sort(key=SECONDS.get)
        pool.starmap(seconds_to_pass, [TESTS, TESTS[::-1]])  # No file may fail after another.
    for mutation in chosen:
        place = mutation.module_path, mutation.start_pos[0]
        yield mutation, [name for name in TESTS if place in lines[name]] or TESTS


def copy_project(folder):
    for name in ("whistcore", "tests"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    # Bytecode that is checked by its date could hide a mutation.
    by_hash = py_compile.PycInvalidationMode.CHECKED_HASH
    compileall.compile_dir(folder, quiet=1, invalidation_mode=by_hash)
    sys.dont_write_bytecode = True
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"


def report(part, results):
    if results:
        killed = sum(not has_survived for _, has_survived in results)
        print(f"{part}: killed {killed} of {len(results)} ({killed / len(results):.1%})")


def main(paths):
    results = []
    with tempfile.TemporaryDirectory() as folder:
        copy_project(Path(folder, "original"))
        chosen = list(filter(is_worth_running, mutations(paths, Path(folder))))
        print(f"{len(chosen)} mutants", flush=True)
        jobs = list(with_their_tests(chosen, folder))
        with workers(folder) as pool:
            for line, has_survived in pool.imap(tried, jobs, chunksize=10):
                results.append((line, has_survived))
                if has_survived:
                    print("survived", line, flush=True)
    report("the solver's search", [each for each in results if each[0].startswith(SOLVER)])
    report("the rest", [each for each in results if not each[0].startswith(SOLVER)])
    survivors = {line for line, has_survived in results if has_survived}
    killed = {line for line, has_survived in results if not has_survived}
    found = faults(LISTED, survivors, killed)
    print(*found, f"{len(found)} disagree with the lists", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
