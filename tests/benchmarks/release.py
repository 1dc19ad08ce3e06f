"""Release 1.0.0, taken from git history and imported beside today's code."""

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

COMMIT = "3e59869ed35677e31eb744f3207347561e047797"
NAME = "whistcore_1_0_0"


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
