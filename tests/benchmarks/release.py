"""An earlier release, taken from git history and imported beside today's code."""

import atexit
import compileall
import importlib
import io
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tests.project.test_releases import COMMITS

LATEST = [*COMMITS][-1]


def released(module="", version=LATEST):
    """Import the release, or one of its modules, such as ``".bots"``."""
    name = f"whistcore_{version.replace('.', '_')}"
    if name not in sys.modules:
        sys.path.append(_unpacked(name, COMMITS[version]))
    return importlib.import_module(name + module)


def _unpacked(name, commit):
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    command = ["git", "archive", "--format=zip", f"--prefix={name}/", f"{commit}:whistcore"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    for path in Path(folder).rglob("*.py"):
        source = re.sub(rb"\b(from|import) whistcore\b", rb"\1 " + name.encode(), path.read_bytes())
        path.write_bytes(source)
    compileall.compile_dir(folder, quiet=1)
    return folder
