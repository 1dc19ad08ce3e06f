"""Reading one board after another, and going on past a bad one."""

import functools
import itertools
from collections.abc import Callable, Iterator
from typing import NamedTuple

import whistcore as wc
from whistcore.pbn._grouping import boards_in
from whistcore.pbn._notation import board_name
from whistcore.pbn._play import Play, played, read_play
from whistcore.pbn._reading import START_TAGS, Hands, read_hands, read_start, with_settlement
from whistcore.pbn._scanning import BoardError, Token
from whistcore.pbn._tags import BoardText, Inheritance

OnError = Callable[[wc.RecordError], object]


class Reading(NamedTuple):
    name: str
    text: BoardText
    has_deal: bool  # Though its hands may be hidden.
    hands: Hands | None
    state: wc.ClassicState | None
    play: Play


def read_boards(lines: Iterator[str], on_error: OnError | None) -> Iterator[Reading]:
    inheritance, reader, boards = Inheritance(), _Reader(), boards_in(lines)
    for number in itertools.count(1):
        text = BoardText(inheritance)
        try:
            sections = next(boards, None)
            if sections is None:
                return
            try:
                text.read(sections)
            finally:
                reader.find_deal(text)
            reading = reader.read(text, _name(number, text))
        except BoardError as fault:
            error = fault.in_board(_name(number, text))
            if on_error is None:
                raise error from fault.__cause__
            on_error(error)
        else:
            yield reading


def _name(number: int, text: BoardText) -> str:
    label = text.value("Board").text[:100].strip()
    return board_name(number, None if label == "?" else label)


class _Reader:
    """A reader of boards that remembers the last one, so that repeating its deal costs nothing."""

    def __init__(self) -> None:
        self._label = ("", "")
        self._deal: Token | None = None
        self._start_key: list[str] = []
        self._start: wc.ClassicState | None = None
        self._hands_in = functools.lru_cache(maxsize=1)(_hands_or_problem)

    def find_deal(self, text: BoardText) -> None:
        """Note a board's deal. A second table may leave it out, and repeat only the number."""
        (number, event), earlier, self._deal = self._label, self._deal, None
        self._label = text.value("Board").text, text.value("Event").text
        is_same_board = number not in ("", "?") and self._label in ((number, event), (number, ""))
        is_left_out = not text.value("Deal").text
        self._deal = earlier if is_same_board and is_left_out else text.known("Deal")

    def read(self, text: BoardText, name: str) -> Reading:
        deal, hands = self._deal, None
        if deal:
            hands, problem = self._hands_in(deal.text)
            if problem:
                raise BoardError(deal.line, problem)
        key = [deal.text if deal else "", *[text.value(tag).text for tag in START_TAGS]]
        if key != self._start_key:
            self._start, self._start_key = read_start(text, hands), key
        play = read_play(text.play)
        columns = play.columns
        state = self._start and played(self._start, columns)
        if state and len(state.history) == len(columns) - columns.count(None):
            state = with_settlement(state, text)  # It came after the last card that is written.
        return Reading(name, text, deal is not None, hands, state, play)


def _hands_or_problem(deal: str) -> tuple[Hands | None, str]:
    """Read a deal's hands. A fault is returned as text, since a cache keeps no exception."""
    try:
        return read_hands(Token(deal, 0)), ""
    except BoardError as fault:
        return None, str(fault)
