"""Mutation-test the rules' layers with Cosmic Ray: ``nox -s mutation [-- FILE...]``.

Each worker mutates its own copy of the project, never the checkout.
"""

import ast
import compileall
import functools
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
from pathlib import Path

import coverage
import jsonschema  # noqa: F401 - loaded once, for every fork
import numpy  # noqa: F401
import pytest
from cosmic_ray.mutating import use_mutation
from cosmic_ray.plugins import get_operator
from cosmic_ray.work_db import use_db

ROOT = Path(__file__).parents[2]
EQUIVALENT = Path(__file__).with_name("equivalent_mutants.txt")
TESTS = [
    *sorted(f"tests/rules/{path.name}" for path in ROOT.glob("tests/rules/test_*.py")),
    "tests/formats/test_records.py",
    "tests/formats/test_records_2.py",
    "tests/formats/test_text.py",
    "tests/around/test_solver.py",
    "tests/around/test_svg.py",
    "tests/project/test_imports.py",
]
# These start other interpreters, which takes long, to check what other tests check in this one.
SLOW_TESTS = "another_process or under_python_o or any_hash_seed or missing_extra"
SECONDS_FOR_A_FILE = 20
# Most of their mutants change only the solver's time.
ORDERING = [Path(f"whistcore/_search/solving/{name}.py") for name in ("tactics", "taking")]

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
        found = [item.mutations[0] for item in database.work_items]
    return sorted(found, key=lambda mutation: (mutation.module_path, mutation.start_pos))


def enter_a_copy(folder):
    os.chdir(shutil.copytree(Path(folder, "original"), Path(folder, str(os.getpid()))))
    sys.path[0] = os.getcwd()


def run_tests(test_file):
    for name in [name for name in sys.modules if name.split(".")[0] == "tests"]:
        del sys.modules[name]
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    os.dup2(1, 2)
    options = ["--tb=no", "--assert=plain", "--disable-plugin-autoload", "-pno:cacheprovider"]
    return pytest.main(["-xq", *options, "-k", f"not ({SLOW_TESTS})", test_file])


def lines_run(test_file):
    """A file of tests cannot notice a change to a line that it never runs."""
    with (tracer := coverage.Coverage(data_file=None)).collect():
        if run_tests(test_file):
            raise RuntimeError(f"{test_file} fails without any mutation")
    data = tracer.get_data()
    return {(Path(os.path.relpath(f)), n) for f in data.measured_files() for n in data.lines(f)}


def passes(test_file):
    """Run pytest in a fork, which has the tools loaded but not yet whistcore."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    try:
        # Some mutants never stop, or never stop allocating. CPU time allows for a busy machine.
        signal.setitimer(signal.ITIMER_PROF, SECONDS_FOR_A_FILE)
        signal.alarm(30 * SECONDS_FOR_A_FILE)
        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
        os._exit(run_tests(test_file))
    finally:
        os._exit(1)


def survivor(job):
    """Return the mutated line if the tests still pass."""
    mutation, test_files = job
    operator = get_operator(mutation.operator_name)()
    with use_mutation(mutation.module_path, operator, mutation.occurrence) as (original, mutated):
        for test_file in sorted(test_files, key=TESTS.index):
            if not passes(test_file):
                # The next mutant is a neighbour, and the same file is likely to kill it.
                TESTS.sort(key=test_file.__ne__)
                return None
    if "RemoveDecorator" in mutation.operator_name:  # Show the line that has lost it.
        mutated = original.partition("\n")[2]
    line = mutated.splitlines()[mutation.start_pos[0] - 1].split("  # ")[0].strip()
    return f"{mutation.module_path.relative_to('whistcore').as_posix()}: {line}"


def workers(folder, **options):
    return multiprocessing.get_context("fork").Pool(None, enter_a_copy, [folder], **options)


def with_their_tests(chosen, folder):
    with workers(folder, maxtasksperchild=1) as pool:
        lines = dict(zip(TESTS, pool.map(lines_run, TESTS, 1), strict=True))
    with workers(folder) as pool:
        if not all(pool.map(passes, TESTS)):
            sys.exit("the tests exceed the limits without any mutation")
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


def main(paths):
    known = {
        line for line in EQUIVALENT.read_text(encoding="utf-8").splitlines() if line[:1] == "_"
    }
    survivors = []
    with tempfile.TemporaryDirectory() as folder:
        copy_project(Path(folder, "original"))
        chosen = list(filter(is_worth_running, mutations(paths, Path(folder))))
        print(f"{len(chosen)} mutants", flush=True)
        jobs = list(with_their_tests(chosen, folder))
        with workers(folder) as pool:
            for line in filter(None, pool.imap(survivor, jobs, chunksize=10)):
                survivors.append(line)
                print("equivalent" if line in known else "SURVIVED  ", line, flush=True)
    run = {str(mutation.module_path.relative_to("whistcore")) for mutation in chosen}
    for line in sorted(known - set(survivors)):
        if line.partition(":")[0] in run:
            print("outdated  ", line)
    killed, unexplained = len(chosen) - len(survivors), [s for s in survivors if s not in known]
    print(
        f"killed {killed} of {len(chosen)} ({killed / len(chosen):.1%});",
        len(unexplained),
        "unexplained",
    )
    return bool(unexplained) or killed < 0.95 * len(chosen)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
