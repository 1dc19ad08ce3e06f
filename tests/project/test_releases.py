"""``docs/api/releases.toml``, against the API that each release recorded."""

import ast
import re
import subprocess
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMMITS = {
    "1.0.0": "3e59869ed35677e31eb744f3207347561e047797",
    "1.1.0": "bdcf0730d78ac62e9ac74cec89a18b5ff87ba1ee",
    "1.2.0": "2be40c009284a7b44eb7ee9541551049320db6d8",
}
NEXT = "2.0.0"


def names_in(api):
    """Yield each name, member and argument, such as ``Card``, ``Card.rank`` and ``deal(seed)``."""
    for line in api.splitlines():
        name, rest = re.match(r"(?:class )?whistcore\.([\w.]+)(.*)", line).groups()
        if member := re.match(r" member \d+: (\w+)", rest):
            yield f"{name}.{member[1]}"
        elif "__" not in name or name.endswith(("__init__", "__new__")):
            yield (name := re.sub(r"\.__\w+__", "", name))
            if rest.startswith("(") and " -> " in rest:
                signature = ast.parse(f"def f{rest}: ...").body[0].args
                for each in [*signature.args, *signature.kwonlyargs]:
                    yield name if each.arg in ("self", "cls") else f"{name}({each.arg})"


def added_by_release():
    """Leave out a member or an argument that came with its owner."""
    apis = {
        version: subprocess.check_output(
            ["git", "show", f"{commit}:tests/project/api.txt"], cwd=ROOT, encoding="utf-8"
        )
        for version, commit in COMMITS.items()
    }
    apis[NEXT] = (ROOT / "tests/project/api.txt").read_text("utf-8")
    known, added = set(), {}
    for version, api in apis.items():
        names = set(names_in(api))
        assert known <= names, "a released name or argument is gone"
        new = names - known
        added[version] = sorted(n for n in new if re.sub(r"[.(]\w+\)?$", "", n) not in new - {n})
        known = names
    return added


def test_the_manual_knows_which_release_added_each_name():
    try:
        expected = added_by_release()
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs the git history")
    assert tomllib.loads((ROOT / "docs/api/releases.toml").read_text("utf-8")) == expected
