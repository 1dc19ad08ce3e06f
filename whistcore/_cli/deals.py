"""The deals of a record or a PBN file, each with any result that was written down for it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import whistcore as wc
from whistcore._cli.console import MisuseError
from whistcore._cli.files import read_record_or_boards
from whistcore._search.solving.values import value_as_scored
from whistcore._tricks.state import DealState
from whistcore.pbn._audit import is_passed_out
from whistcore.pbn._boards import Reading, read_boards
from whistcore.pbn._result import final_tricks
from whistcore.pbn._scanning import BoardError
from whistcore.records._writing import Recordable
from whistcore.solver._solutions import SOLUTIONS, Solution


class Deal(NamedTuple):
    label: str
    state: wc.State | None
    recorded: Solution | None = None  # A result that was written down, and not played out.
    is_passed_out: bool = False
    fault: str = ""  # Why a board's Result cannot be right.


def deals_in(path: Path, on_error: Callable[[wc.RecordError], None]) -> Iterator[Deal]:
    try:
        with path.open("rb") as file:
            content = read_record_or_boards(path, file)
            if not isinstance(content, Recordable):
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


def _of_board(board: Reading) -> Deal:
    label, state = board.name.removeprefix("board "), board.state
    if state is None:
        return Deal(label, None, is_passed_out=is_passed_out(board))
    try:
        tricks = None if state.settlement else final_tricks(board)
    except BoardError as fault:
        return Deal(label, state, fault=str(fault))
    if tricks is None:
        return _of_state(label, state)
    return Deal(label, state, SOLUTIONS.of(state)(state, tricks))


def _of_state(label: str, state: wc.State) -> Deal:
    solution = SOLUTIONS.of(state)
    settled = solution(state, value_as_scored(state)) if state.settlement else None
    return Deal(label, state, settled, state.is_over and state.trump is None)
