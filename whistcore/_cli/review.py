"""``whistcore review``: what best play would have given, and which cards gave something away."""

import contextlib
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import whistcore as wc
from whistcore import solver
from whistcore._cli.console import Console, MisuseError, Status, printable, show_progress
from whistcore._cli.files import read_record_or_boards
from whistcore._cli.screen import Screen
from whistcore._search.solving.values import Valuer
from whistcore._text.writer import Writer
from whistcore._tricks.state import DealState
from whistcore.pbn._audit import is_passed_out
from whistcore.pbn._boards import Reading, read_boards
from whistcore.pbn._result import final_tricks
from whistcore.pbn._scanning import BoardError
from whistcore.records._writing import RECORDABLE
from whistcore.solver import _dds
from whistcore.solver._analysis import MOST_CARDS_WITHOUT_DDS
from whistcore.solver._solutions import SOLUTIONS, Solution
from whistcore.solver._turns import is_busy

_QUICK_LIMIT = 20_000  # For a long position without DDS. Most need far more, and are left.


class _Deal(NamedTuple):
    label: str
    state: wc.State | None
    recorded: Solution | None = None  # A result that was written down, and not played out.
    is_passed_out: bool = False
    fault: str = ""  # Why a board's Result cannot be right.


def review(path: Path, console: Console) -> Status:
    faults: list[wc.RecordError] = []

    def on_error(error: wc.RecordError) -> None:
        faults.append(error)
        console.say(f"\n{printable(path)}: {error}")

    count = 0
    try:
        for count, deal in enumerate(_deals(path, on_error), 1):
            if count == 1:
                console.say(console.words("review.open"))
            console.heading(console.words("review.deal", number=deal.label))
            _review_deal(deal, count, console)
    except wc.RecordError as error:
        on_error(error)
    except wc.SetupError as error:  # The solver does not know the variant.
        raise MisuseError(f"cannot review {path}: {error}") from None
    except KeyboardInterrupt:
        if is_busy():  # An ordinary exit would wait for it. The console has no output pending.
            os._exit(Status.INTERRUPTED)
        raise
    if not (count or faults):
        raise MisuseError(f"{path} has no deal to review")
    return Status.FAILED if faults else Status.OK


def _deals(path: Path, on_error: Callable[[wc.RecordError], None]) -> Iterator[_Deal]:
    try:
        with path.open("rb") as file:
            content = read_record_or_boards(path, file)
            if not isinstance(content, RECORDABLE):
                yield from map(_of_board, read_boards(content, on_error))
                return
    except BrokenPipeError:
        raise
    except OSError as error:
        raise MisuseError(f"cannot read {path}: {error.strerror}") from None
    if isinstance(content, wc.Match):
        yield from (_of_state(str(n), deal) for n, deal in enumerate(content._deals_begun(), 1))
    elif isinstance(content, DealState):
        yield _of_state("1", content)
    else:
        raise MisuseError(f"{path} does not have every hand: review a state, a match or a PBN file")


def _of_board(board: Reading) -> _Deal:
    label, state = board.name.removeprefix("board "), board.state
    if state is None:
        return _Deal(label, None, is_passed_out=is_passed_out(board))
    try:
        tricks = None if state.settlement else final_tricks(board)
    except BoardError as fault:
        return _Deal(label, state, fault=str(fault))
    if tricks is None:
        return _of_state(label, state)
    return _Deal(label, state, SOLUTIONS.of(state)(state, tricks))


def _of_state(label: str, state: Any) -> _Deal:
    solution = SOLUTIONS.of(state)
    settled = solution(state, Valuer(state, 0).value_as_scored(state)) if state.settlement else None
    return _Deal(label, state, settled, state.is_over and state.trump is None)


def _review_deal(deal: _Deal, number: int, console: Console) -> None:
    state, screen = deal.state, Screen(console)
    if state:
        screen.trump_and_auction(wc.view(state, None))
    if state is None or deal.is_passed_out:
        console.say(console.words("review.passed_out" if deal.is_passed_out else "review.unknown"))
        return
    if state.is_over:
        screen.result(state)
    leads = [
        each for each in wc.replay(state) if each.phase is wc.Phase.PLAY and not each.trick.cards
    ]
    if not leads:
        console.say(console.words("review.no_play"))
        return
    if leads[0].tricks_left > MOST_CARDS_WITHOUT_DDS and not _dds.is_installed():
        console.say(console.words("review.short", count=MOST_CARDS_WITHOUT_DDS))
        leads = [each for each in leads if each.tricks_left <= MOST_CARDS_WITHOUT_DDS]
    if leads:
        with _solving(number, console):
            last_tricks = (len(state.history) - len(leads[0].history) + 3) // 4
            mistakes = solver.review(state, last_tricks=last_tricks)
            first = mistakes[0].before if mistakes else solver.solve(leads[0])
        _show_play(leads[0], first, last_tricks, mistakes, console)
        last: Solution | None = mistakes[-1].after if mistakes else first
    else:
        console.say(console.words("review.too_early"))
        with _solving(number, console):
            last = _if_quick(state) if deal.recorded else None
    if deal.fault:
        screen.line("review.bad_result", deal.fault)
    elif deal.recorded:
        _compare(state, deal.recorded, last, console)


@contextlib.contextmanager
def _solving(number: int, console: Console) -> Iterator[None]:
    show_progress(console.words("review.solving", number=number))
    try:
        yield
    finally:
        show_progress("")


def _if_quick(state: wc.State) -> Solution | None:
    try:
        return solver.solve(state, limit=_QUICK_LIMIT)
    except solver.LimitError:
        return None


def _show_play(
    start: wc.State,
    best: Solution,
    trick_count: int,
    mistakes: Sequence[solver.Mistake],
    console: Console,
) -> None:
    done = sum(start.tricks_won.values())
    key = "review.best_from" if done else "review.best"
    Screen(console).line(key, console.describe(best), number=done + 1)
    for phase in (wc.Phase.TRUMP, wc.Phase.DISCARD):
        if any(move._phase is phase for _, move in start.history):
            console.say(console.words(f"review.given.{phase}"))
    for mistake in mistakes:
        console.say(console.describe(mistake))
    if trick_count:
        tricks = Writer(console.lang, {}).tricks(trick_count)
        key = "review.counted" if mistakes else "review.perfect"
        console.say(console.words(key, tricks=tricks, count=len(mistakes)))
    elif not start.tricks:
        console.say(console.words("review.no_play"))


def _compare(state: wc.State, recorded: Solution, best: Solution | None, console: Console) -> None:
    """Set a recorded result beside best play from the last card, if that is known."""
    screen = Screen(console)
    is_played_out = state.is_over and not state.settlement
    if is_played_out and best == recorded:
        return
    screen.line("review.recorded", console.describe(recorded))
    if is_played_out:
        console.say(console.words("review.disputed"))
    elif best is None:
        console.say(console.words("review.not_compared"))
    elif best == recorded:
        console.say(console.words("review.agrees"))
    else:
        key = (
            "review.best_from_end" if state.tricks or state.trick.cards else "review.best_unplayed"
        )
        screen.line(key, console.describe(best))
