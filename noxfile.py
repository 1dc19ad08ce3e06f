"""The checks. ``nox`` runs the quick ones, and ``nox -l`` lists them all."""

import json
import os
import shutil
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

import nox

nox.needs_version = ">=2026.8.10"
nox.options.sessions = ["tests", "lint", "typing", "docs", "compiled"]
nox.options.parallel = 2  # The other four use what the tests leave of the cores.
nox.options.default_venv_backend = "uv|venv"

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
EXTRAS = ".[hypothesis,rl]"
CONFIG = nox.project.load_toml("pyproject.toml")
OPTIONAL = CONFIG["project"]["optional-dependencies"]
BUILDING = CONFIG["build-system"]["requires"]
COMPILING = CONFIG["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["compilers"]
COMPILE = {"WHISTCORE_COMPILE": "1"}
DDS = f"{OPTIONAL['dds'][0]}; python_version < '3.14'"  # endplay has no wheel from 3.14 on.
SERVER = ["starlette>=0.40", "uvicorn>=0.30", "websockets>=15"]
TESTING = ["pytest>=9", "pytest-xdist", "jsonschema", *SERVER]
PYTEST = ["pytest", "-q", "-n", "auto", "--dist=worksteal"]
PEERS = ["open_spiel==2.0.2", "endplay==0.5.12", "rlcard==1.2.0"]
FAMILIES = ["_classic", "_contract", "_boston"]
RULES_LAYERS = ["_values", "_tricks", *FAMILIES, "_verbs", "_match", "_search"]
RULES_FILES = [*RULES_LAYERS, "_text/boston.py", "_text/boston_parsing.py"]
GAMES = ["classic", "contract", "colour-whist", "wiezen", "solo-whist"]
PLAY_A_MATCH = """
import random, whistcore as wc
from whistcore import bots, records
match = wc.new_match(wc.GAMES["{}"], seed=1)
print(records.dumps(bots.play_out(match, bots.advice_player, random.Random(0))))
"""
KEEP_A_PAD = """
import whistcore as wc
from whistcore import club, records
pad = club.Pad(wc.GAMES["colour-whist"], ["An", "Bert", "Cis", "Dirk", "Els"])
print(records.dumps(pad.record_contract("samen 9", ["Bert", "Els"], 10).adjust({"An": -5})))
"""
PLAY_BY_SEARCH = """
import random, whistcore as wc
from whistcore import bots, records
player = bots.MonteCarloPlayer(samples=2, exact_tricks=6)
for rules in wc.ClassicRules(target=1), wc.ContractRules(deals=4):
    print(records.dumps(bots.play_out(wc.new_match(rules, seed=1), player, random.Random(0))))
"""
SAME_IN_BOTH_BUILDS = {
    "the solver's answers": ["-m", "tests.minimax"],
    "the Monte Carlo player's moves": ["-c", PLAY_BY_SEARCH],
}
SOLVER_TESTS = [f"tests/around/test_{name}.py" for name in ("solver", "makeable", "review")]
IS_COMPILED = "from whistcore import solver; print(solver.is_compiled)"


def install_lazily(session, *packages):
    """Have Python compile only what it imports, and only once."""
    session.env["PYTHONDONTWRITEBYTECODE"] = None
    session.install("--no-compile", *packages)


@nox.session(allow_parallel=True)
def lint(session):
    """Lint all the code, and check its formatting."""
    session.install("ruff~=0.17.8")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")


@nox.session(allow_parallel=True)
def typing(session):
    """Type-check the package, the guides' programs, and a client under both checkers."""
    checkers = "mypy~=2.5", "pyright[nodejs]==1.1.414"
    install_lazily(session, "-e", EXTRAS, *SERVER, *BUILDING, *checkers)
    session.run("mypy", "--strict", "whistcore")
    session.run("mypy", "--strict", "docs/examples", *Path("tests/project").glob("typed_*.py"))
    session.run("pyright")


@nox.session(allow_parallel=True)
def docs(session):
    """Build the manual into docs/_build, and check that its reference is whole."""
    install_lazily(session, "-e", EXTRAS, "sphinx~=9.0", "myst-parser", "furo")
    session.run("sphinx-build", "-W", "-E", "-q", "-b", "html", "docs", "docs/_build")


@nox.session(allow_parallel=True)
def tests(session):
    """Run the tests and the docs' examples, with coverage. Arguments after -- go to pytest."""
    if not all(argument.startswith("--corpus=") for argument in session.posargs):
        run_tests(session)  # A part of the suite cannot reach the thresholds.
        return
    install_lazily(session, "-e", EXTRAS, DDS, *TESTING, "slipcover~=1.1")
    report = Path(session.create_tmp(), "coverage.json")
    measured = "python", "-m", "slipcover", "--json", f"--out={report}", "-m", *PYTEST
    session.run(*measured, "-m", "not no_cover", *session.posargs)
    require_covered(session, json.loads(report.read_text()))
    session.run(*PYTEST, "-m", "no_cover", *session.posargs)


def require_covered(session, coverage):
    """The tests must run 95% of the package, and every line and branch of the rules' layers."""
    overall = coverage["summary"]["percent_covered"]
    (session.log if overall >= 95 else session.error)(f"Coverage is {overall:.1f}% overall")
    files = {Path(file): found for file, found in coverage["files"].items()}
    paths = [Path("whistcore", name) for name in RULES_FILES]
    gaps = [
        f"{file}: {missed}"
        for file in (file for path in paths for file in sorted(path.rglob("*.py")) or [path])
        if (missed := files[file]["missing_lines"] + files[file]["missing_branches"])
    ]
    if gaps:
        session.error("\n".join(["No example-based test runs these lines or branches:", *gaps]))


@nox.session(allow_parallel=True)
def compiled(session):
    """Compile the solver, run its tests again, and see that the players make the same moves."""
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cl"
    if not shutil.which(compiler.split()[0]):
        session.skip("there is no C compiler, so only the pure solver is tested")
    required = CONFIG["project"]["dependencies"]
    install_lazily(session, *required, *OPTIONAL["hypothesis"], "pytest>=9")
    session.env["CFLAGS"] = "-O1 -g0"  # Far quicker to compile. ``peers`` tests a full build.
    test_compiled(session, compile_beside(session))


def compile_beside(session, *options):
    """Install a compiled copy. Return the variables that have Python take it for the checkout."""
    folder = Path(session.create_tmp(), "compiled").absolute()
    shutil.rmtree(folder, ignore_errors=True)
    scratch = folder.with_name("a[1]")  # A name that must not be read as a glob.
    scratch.mkdir(exist_ok=True)
    building = COMPILE | {"TMPDIR": str(scratch)}
    session.install("--no-deps", "--target", str(folder), *options, ".", env=building)
    env = {"PYTHONPATH": f"{folder}{os.pathsep}{Path.cwd()}", "PYTHONSAFEPATH": "1"}
    env["PYTEST_ADDOPTS"] = "--import-mode=append"
    if session.run("python", "-c", IS_COMPILED, env=env, silent=True).strip() != "True":
        session.error("the solver was not compiled")
    return env


def test_compiled(session, env):
    """The tests hold the pure build to a minimax, so this one need only give the same answers."""
    session.run("pytest", "-q", *SOLVER_TESTS, env=env)  # In one process: ``tests`` has the pool.
    for what, program in SAME_IN_BOTH_BUILDS.items():
        pure, same = (session.run("python", *program, env=e, silent=True) for e in ({}, env))
        if pure != same:
            session.error(f"{what} differ between the builds")


@nox.session
def table(session):
    """Serve the example table on loopback. Arguments after -- go to it: try --help."""
    session.install("-e", ".", *SERVER)
    session.run("python", "docs/examples/table/server.py", *session.posargs)


@nox.session
def browser(session):
    """Play the example table in Chromium: the one on the PATH, or else Playwright's."""
    session.install("-e", ".", *TESTING, "playwright")
    if not shutil.which("chromium"):
        session.run("playwright", "install", "chromium")
    session.run("pytest", "-q", "tests/example/browser.py")


@nox.session(python=PYTHONS)
def pythons(session):
    """Run the tests on each supported Python."""
    run_tests(session)


@nox.session(python=["3.11", "3.14"])  # The oldest releases have no wheels for a later one.
def lowest(session):
    """Build and test with the lowest version of every dependency that is declared."""
    required = *BUILDING, *COMPILING, *CONFIG["project"]["dependencies"]
    declared = *required, *OPTIONAL["hypothesis"], *OPTIONAL["rl"], DDS, *SERVER
    pins = [requirement.replace(">=", "==", 1) for requirement in declared]
    session.install(*pins, "editables")
    run_tests(session, *pins, "--no-build-isolation")
    test_compiled(session, compile_beside(session, "--no-build-isolation"))


def run_tests(session, *packages):
    install_lazily(session, "-e", EXTRAS, DDS, *TESTING, *packages)
    session.run(*PYTEST, *session.posargs)


@nox.session
def proofs(session):
    """Walk every auction position and every 32-card trick."""
    session.install("-e", ".[hypothesis]", *TESTING)
    session.run("pytest", "-q", "-n", "auto", "-rP", "tests/proofs")


@nox.session
def peers(session):
    """Play and solve thousands of deals beside other engines, and have endplay read our PBN."""
    session.install("-e", ".[rl]", *TESTING, *PEERS)
    whole_deals = "tests/peers/test_compiled_solver.py"
    session.run("pytest", "-q", "-n", "auto", "tests/peers", f"--ignore={whole_deals}")
    session.run("pytest", "-q", "-n", "auto", whole_deals, env=compile_beside(session))


@nox.session
def mutation(session):
    """Mutation-test the rules' layers, or the files after --."""
    extras = *OPTIONAL["hypothesis"], *OPTIONAL["rl"]
    session.install("attrs", "coverage", *extras, *TESTING, "cosmic-ray==8.9.0")
    paths = session.posargs or [f"whistcore/{path}" for path in RULES_FILES]
    session.run("python", "-m", "tests.proofs.mutation", *paths)


@nox.session
def benchmark(session):
    """Measure speed, memory and scaling. Run it on an idle machine."""
    session.install("-e", ".[rl]", *TESTING, *PEERS)
    session.run("python", "-m", "tests.benchmarks.speed")
    session.run("python", "-m", "tests.benchmarks.against_release")
    session.run("python", "-m", "tests.benchmarks.scaling")
    session.run("python", "-m", "tests.benchmarks.solving")
    session.run("python", "-m", "tests.benchmarks.solving", env=compile_beside(session))
    session.run("python", "-m", "tests.benchmarks.players")


@nox.session
def strength(session):
    """Measure how well the computer players play. It takes hours."""
    session.install(*CONFIG["project"]["dependencies"], "pytest>=9")
    env = compile_beside(session)
    session.run("python", "-m", "tests.benchmarks.strength", *session.posargs, env=env)


@nox.session(python=[PYTHONS[0], PYTHONS[-1]], venv_backend="venv")  # It tries pip itself.
def release(session):
    """Build the sdist and both wheels. Play, review and keep a pad from each, and from git."""
    if git(session, "rev-parse", "--is-shallow-repository") == "true":
        # Installing from one makes some versions of git fetch from themselves without end.
        session.error("the repository is shallow: run git fetch --unshallow first")
    session.install("build", "twine")
    with tempfile.TemporaryDirectory() as scratch:
        session.run("python", "-m", "build", "--outdir", scratch)
        (wheel,), (sdist,) = (Path(scratch).glob(kind) for kind in ("*.whl", "*.tar.gz"))
        session.run("twine", "check", "--strict", wheel, sdist)
        with zipfile.ZipFile(wheel) as archive:
            names = set(archive.namelist())
        if not wheel.name.endswith("-py3-none-any.whl"):
            session.error("the plain wheel is not pure")
        if not {"whistcore/py.typed", "whistcore/records.schema.json"} <= names:
            session.error("the wheel lacks py.typed or the schema")
        if {name.split("/")[0] for name in names if ".dist-info/" not in name} != {"whistcore"}:
            session.error("the wheel holds more than the package")
        commit = git(session, "rev-parse", "HEAD")
        repository = f"git+{Path.cwd().as_uri().replace('file://', 'file://localhost', 1)}@{commit}"
        with session.chdir(scratch):
            for name, source in {"wheel": wheel, "sdist": sdist, "git": repository}.items():
                play_and_review(session, Path(scratch, name), source, is_compiled=False)
            wheel_of = "python", "-m", "pip", "wheel", "--no-deps", "--no-cache-dir", "-wc", sdist
            broken = session.run(
                *wheel_of, env=COMPILE | {"CC": "no-such-cc"}, success_codes=[1], silent=True
            )
            if "could not be compiled" not in broken or "no-such-cc" not in broken:
                session.error("a build without a compiler does not say why it failed")
            session.run(*wheel_of, env=COMPILE, silent=True)
            play_and_review(
                session, Path(scratch, "compiled"), *Path("c").iterdir(), is_compiled=True
            )


def git(session, *arguments):
    return session.run("git", *arguments, external=True, silent=True).strip()


def play_and_review(session, venv, source, *, is_compiled):
    def run(program, *arguments):
        scripts = venv / ("Scripts" if sys.platform == "win32" else "bin")
        return session.run(scripts / program, *arguments, external=True, silent=True)

    session.run("python", "-m", "venv", venv)
    run("pip", "install", source)
    if run("python", "-I", "-c", IS_COMPILED).strip() != str(is_compiled):
        session.error(f"{source} has the wrong build of the solver")
    Path("pad.json").write_text(run("python", "-I", "-c", KEEP_A_PAD), encoding="utf-8")
    if "duo 9 by Bert and Els, made" not in run("whistcore", "check", "pad.json"):
        session.error(f"the pad from {source} was not kept")
    for variant in GAMES:
        if "Match won by" not in run("whistcore", "demo", "--variant", variant, "--seed", "1"):
            session.error(f"the {variant} demo from {source} did not finish")
        match = run("python", "-I", "-c", PLAY_A_MATCH.format(variant))
        Path("match.json").write_text(match, encoding="utf-8")
        limit = [] if is_compiled else ["--limit", "5000"]  # Or each deal takes seconds.
        if "With best play" not in run("whistcore", "review", "match.json", *limit):
            session.error(f"the {variant} match from {source} was not reviewed")
