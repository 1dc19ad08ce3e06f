"""The mutants that are listed as changing no answer, and the verdict on a run."""

from pathlib import Path

FOLDER = Path(__file__).parent
PACKAGE = FOLDER.parents[1] / "whistcore"


def listed():
    texts = (path.read_text("utf-8") for path in FOLDER.glob("equivalent_*.txt"))
    return {line for text in texts for line in text.splitlines() if line and line[0] != "#"}


def file_of(line):
    return line.partition(":")[0]


def faults(equivalents, survivors, killed):
    """Say where a run disagrees with the lists. Each mutant is its file and its mutated line."""
    files = set(map(file_of, survivors | killed))
    found = [f"survived, and is not listed: {line}" for line in sorted(survivors - equivalents)]
    for line in sorted(equivalents - survivors):
        if line in killed:
            found.append(f"is listed, but a test kills it: {line}")
        elif file_of(line) in files or not (PACKAGE / file_of(line)).exists():
            found.append(f"is listed, but no longer exists: {line}")
    return found
