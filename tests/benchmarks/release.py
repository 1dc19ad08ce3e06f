"""Release 1.1.0, taken from git history and imported beside today's code."""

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

COMMIT = "bdcf0730d78ac62e9ac74cec89a18b5ff87ba1ee"
NAME = "whistcore_1_1_0"


def released(module=""):
    """Import the release, or one of its modules, such as ``".bots"``."""
    if NAME not in sys.modules:
        sys.path.append(_unpacked())
    return importlib.import_module(NAME + module)


def _unpacked():
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    command = ["git", "archive", "--format=zip", f"--prefix={NAME}/", f"{COMMIT}:whistcore"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    for path in Path(folder).rglob("*.py"):
        source = re.sub(rb"\b(from|import) whistcore\b", rb"\1 " + NAME.encode(), path.read_bytes())
        path.write_bytes(source)
    compileall.compile_dir(folder, quiet=1)
    return folder
