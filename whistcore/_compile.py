"""The build hook that compiles the solver's search, if ``WHISTCORE_COMPILE=1``. No wheel has it.

Cython compiles each module that has a ``.pxd`` beside it, which gives its C types.
"""

import contextlib
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_SEARCH = Path("whistcore/_search/solving")
_DIRECTIVES = {
    "annotation_typing": False,  # The annotations are for mypy, where ``int`` has no size.
    "auto_pickle": False,
    "cdivision": True,
    "freethreading_compatible": True,  # A search shares nothing with another.
    "infer_types": True,
    "language_level": 3,
    "wraparound": False,
}


class CompileHook(BuildHookInterface[Any]):
    _scratch: tempfile.TemporaryDirectory[str] | None = None

    def dependencies(self) -> list[str]:
        return list(self.config["compilers"]) if _is_asked_for() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not _is_asked_for():
            return
        if version == "editable":
            raise SystemExit(
                "WHISTCORE_COMPILE=1 needs a plain install: an edit would not take effect"
            )
        self._scratch = tempfile.TemporaryDirectory()
        scratch = Path(self._scratch.name)
        shutil.copytree(Path(self.root, "whistcore"), scratch / "whistcore")
        try:
            with contextlib.chdir(scratch):  # Cython reads a path as a glob, so keep it relative.
                _compile()
        except Exception as error:
            raise SystemExit(
                f"WHISTCORE_COMPILE=1, but the solver could not be compiled: {error}\n"
                "That takes a C compiler and Python's headers. Without the variable, whistcore "
                "installs as pure Python."
            ) from error
        for module in (scratch / "built" / _SEARCH).iterdir():
            build_data["force_include"][str(module)] = (_SEARCH / module.name).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._scratch:
            self._scratch.cleanup()


def _is_asked_for() -> bool:
    value = os.environ.get("WHISTCORE_COMPILE", "")
    if value not in ("", "0", "1"):
        raise SystemExit(f"WHISTCORE_COMPILE must be 1 or 0, not {value!r}")
    return value == "1"


def _compile() -> None:
    from Cython.Build import cythonize  # noqa: PLC0415 - a pure build does not have these
    from setuptools import Distribution  # noqa: PLC0415

    sources = [str(types.with_suffix(".py")) for types in sorted(_SEARCH.glob("*.pxd"))]
    modules = cythonize(sources, include_path=["."], compiler_directives=_DIRECTIVES)
    command = Distribution({"ext_modules": modules}).get_command_obj("build_ext")
    command.build_lib, command.build_temp = "built", "objects"
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()
