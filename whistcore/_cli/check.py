"""``whistcore check``: replay files through the rules, and say what they hold."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import whistcore as wc
from whistcore import boston, club
from whistcore._cli.console import Console, Status, printable
from whistcore._cli.files import read_record_or_boards
from whistcore._match.seen import SeatPosition
from whistcore._tricks.state import DealState
from whistcore.pbn._audit import audit, missing_part
from whistcore.pbn._boards import read_boards
from whistcore.pbn._scanning import BoardError
from whistcore.records._writing import Recordable


def check(path: Path, console: Console) -> Status:
    def report(text: str) -> None:
        console.say(f"{printable(path)}: {text}")

    try:
        with path.open("rb") as file:
            content = read_record_or_boards(path, file)
            if isinstance(content, Recordable):
                report(f"valid: {_summary(content)}")
                return Status.OK
            return _check_boards(content, report)
    except wc.RecordError as error:
        report(f"invalid: {error}")
        return Status.FAILED
    except BrokenPipeError:
        raise
    except OSError as error:
        report(f"cannot be read: {error.strerror}")
        return Status.MISUSE


def _check_boards(lines: Iterator[str], report: Callable[[str], None]) -> Status:
    counts: Counter[str] = Counter()

    def on_error(error: wc.RecordError) -> None:
        counts["bad"] += 1
        report(f"invalid: {error}")

    for board in read_boards(lines, on_error):
        try:
            unchecked = audit(board)
        except BoardError as fault:
            on_error(fault.in_board(board.name))
            continue
        counts.update(good=1, deals=int(board.has_deal), partly=1 if unchecked else 0)
        held = _summary(board.state) if board.state else missing_part(board)
        caveat = f" (not checked: {'; '.join(unchecked)})" if unchecked else ""
        report(f"{board.name}: {held}{caveat}")
    good, bad, partly = counts["good"], counts["bad"], counts["partly"]
    if bad:
        report(f"invalid: {bad} of {good + bad} boards are bad")
    elif not counts["deals"]:
        report("invalid: no board has a deal" if good else "invalid: no boards")
    else:
        caveat = f", {partly} checked only in part" if partly else ""
        report(f"valid: {good} board{'s' * (good > 1)}{caveat}")
        return Status.OK
    return Status.FAILED


def _summary(thing: Recordable) -> str:
    if isinstance(thing, wc.Rules):
        ladder = thing.ladder if isinstance(thing, boston.BostonRules) else ()
        return "\n  ".join([f"rules of {wc.describe(thing)}", *map(_terms_in_brief, ladder)])
    if isinstance(thing, wc.Match):
        return f"a match, {_summary(thing.current)}\n{wc.describe(thing.sheet)}"
    if isinstance(thing, club.Pad):
        return f"a pad of {wc.describe(thing.rules)}\n{wc.describe(thing)}"
    if isinstance(thing, wc.Scoresheet):
        return f"a scoresheet\n{wc.describe(thing)}"
    score = (
        (wc.score(thing) if thing.is_over else None)
        if isinstance(thing, DealState)
        else thing.score
    )
    progress = f"{thing.turn} to move after {len(thing.history)} moves"
    viewer = (
        f"the view of {thing.seat or 'a spectator'}, " if isinstance(thing, SeatPosition) else ""
    )
    ending = f" ({wc.describe(thing.settlement)})" if thing.settlement else ""
    return viewer + (wc.describe(score) if score else progress) + ending


def _terms_in_brief(terms: boston.Terms) -> str:
    """Show what a typed file came to, since a sound one may still not be what was meant."""
    made = " to ".join(map(str, sorted({terms.tricks[0], terms.tricks[-1]})))
    amounts = {"points": terms.points, "defender_points": terms.defender_points}
    shown = (f"{name} {json.dumps(value)}" for name, value in amounts.items() if value is not None)
    return f"{terms.name}: made with {made}; {'; '.join(shown)}"
