"""``whistcore check``: replay files through the rules, and say what they hold."""

import io
import re
from collections.abc import Callable
from pathlib import Path

import whistcore as wc
from whistcore import pbn, records
from whistcore._cli.console import Console, Status, printable
from whistcore.pbn._notation import board_name
from whistcore.records._json import MAX_BYTES
from whistcore.records._writing import Recordable


def check(path: Path, console: Console) -> Status:
    def report(text: str) -> None:
        console.say(f"{printable(path)}: {text}")

    try:
        with path.open("rb") as file:
            if _is_json(path, file):
                report(f"valid: {_summary(records.loads(file.read(MAX_BYTES + 1)))}")
                return Status.OK
            return _check_boards(file, report)
    except wc.RecordError as error:
        report(f"invalid: {error}")
        return Status.FAILED
    except BrokenPipeError:
        raise
    except OSError as error:
        report(f"cannot be read: {error.strerror}")
        return Status.MISUSE


def _is_json(path: Path, file: io.BufferedReader) -> bool:
    """Go by the content where it tells, since a PBN file too may start with a brace."""
    head = re.sub(rb"[^!-~]", b"", file.peek(4096))
    return head.startswith(b'{"') or (path.suffix.lower() == ".json" and not head.startswith(b"%"))


def _check_boards(file: io.BufferedReader, report: Callable[[str], None]) -> Status:
    good = bad = 0

    def on_error(error: wc.RecordError) -> None:
        nonlocal bad
        bad += 1
        report(f"invalid: {error}")

    for board in pbn.iter_boards(file, on_error=on_error):
        good += 1
        name = board_name(good + bad, board.tags.get("Board"))
        no_play = "a deal with no contract" if board.hands else "no deal"
        report(f"{name}: {_summary(board.state) if board.state else no_play}")
    if bad or not good:
        report(f"invalid: {bad} of {good + bad} boards are bad" if bad else "invalid: no boards")
        return Status.FAILED
    report(f"valid: {good} board{'s' * (good > 1)}")
    return Status.OK


def _summary(thing: Recordable) -> str:
    if isinstance(thing, wc.Match):
        return f"a match, {_summary(thing.current)}\n{wc.describe(thing.sheet)}"
    if isinstance(thing, wc.Scoresheet):
        return f"a scoresheet\n{wc.describe(thing)}"
    score = (
        (wc.score(thing) if thing.is_over else None) if isinstance(thing, wc.State) else thing.score
    )
    progress = f"{thing.turn} to move after {len(thing.history)} moves"
    viewer = f"the view of {thing.seat or 'a spectator'}, " if isinstance(thing, wc.View) else ""
    return viewer + (wc.describe(score) if score else progress)
