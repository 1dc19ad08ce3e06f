"""Reading and writing classic deals in Portable Bridge Notation (PBN) 2.1."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable, Iterator, Mapping

import attrs

import whistcore as wc
from whistcore._values.checks import wrong_type
from whistcore._verbs.games import game_of
from whistcore.pbn._boards import OnError, read_boards
from whistcore.pbn._lines import BinaryFile, lines_of_file, lines_of_text
from whistcore.pbn._writing import board_lines

__all__ = ["Board", "dumps", "iter_boards", "loads"]


@attrs.resolve_types
@attrs.frozen
class Board:
    """One board of a PBN file.

    Attributes:
        tags: Each tag's value, with ``#`` and ``##`` resolved. ``Note`` has a line for each note.
        state: The deal, played as far as its cards are known in order, with the declarer as
            dealer and the contract's strain as trump. It may be an end position. ``None`` if the
            board was passed out, or if its deal, contract or declarer is not known.
        hands: The hands as dealt, or as an end position begins. ``None`` if they cannot all be
            known.

    >>> (board,) = pbn.loads('[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -"]')
    >>> board.state, str(board.hands[wc.Seat.WEST][0])
    (None, '2C')
    """

    tags: Mapping[str, str]
    state: wc.ClassicState | None
    hands: Mapping[wc.Seat, tuple[wc.Card, ...]] | None


def loads(data: str | bytes) -> list[Board]:
    """Read every board of a PBN text.

    Args:
        data: Text, or bytes in UTF-8, Latin-1, UTF-16 or UTF-32.

    Returns:
        The boards, in order.

    Raises:
        RecordError: A board is malformed or breaks the rules. The message names it and the line.

    >>> state = wc.deal(wc.ClassicRules(honours=True), seed=0)
    >>> pbn.loads(pbn.dumps([state]))[0].state == state
    True
    """
    if isinstance(data, str):
        return list(_boards(lines_of_text(data), None))
    if not isinstance(data, bytes | bytearray):
        raise wrong_type("data", "str or bytes (for a file, use iter_boards)", data)
    return list(iter_boards(io.BytesIO(data)))


def iter_boards(
    file: BinaryFile, *, on_error: Callable[[wc.RecordError], object] | None = None
) -> Iterator[Board]:
    """Read boards one at a time, in constant memory.

    Args:
        file: A file opened in binary mode.
        on_error: Called with each bad board's error, in place of raising it, so that reading
            goes on with the next board.

    Returns:
        An iterator of the good boards.

    Raises:
        RecordError: A board is bad, and there is no ``on_error``.

    >>> import io
    >>> file = io.BytesIO(b'[Deal "oops"]\\n\\n[Board "2"]')
    >>> [board.tags["Board"] for board in pbn.iter_boards(file, on_error=print)]
    board 1, line 1: expected a deal: a seat, a colon and four hands, not 'oops'
    ['2']
    """
    if on_error is not None and not callable(on_error):
        raise wrong_type("on_error", "a function or None", on_error)
    return _boards(lines_of_file(file), on_error)


def dumps(states: Iterable[wc.ClassicState]) -> str:
    """Write classic deals in PBN's export format.

    Args:
        states: The deals, finished or not, such as ``[state]`` or ``match.deals``.

    Returns:
        ASCII text with the standard's CR LF line ends. Write it with ``newline=""``.

    Raises:
        RecordError: A deal is of a game with an auction, which has no PBN form.

    >>> pbn.dumps([wc.deal(wc.ClassicRules(), seed=0)]).splitlines()[15]
    '[Contract "1S"]'
    """
    _refuse_another_game(states)
    if isinstance(states, str) or not isinstance(states, Iterable):
        raise wrong_type("states", "an iterable of ClassicState, such as [state]", states)
    lines = ["% PBN 2.1", "% EXPORT"]
    for number, state in enumerate(states, 1):
        _refuse_another_game(state)
        if not isinstance(state, wc.ClassicState):
            raise wrong_type("each state", "a ClassicState", state)
        if number > 1:
            lines.append("")
        lines += board_lines(state, number)
    return "\r\n".join([*lines, ""])


def _refuse_another_game(thing: object) -> None:
    rules = getattr(thing, "rules", None)
    if isinstance(rules, wc.Rules) and not isinstance(rules, wc.ClassicRules):
        game = wc.describe(wc.GAMES[game_of(rules)])
        raise wc.RecordError(f"{game} has no PBN form: save it with whistcore.records")


def _boards(lines: Iterator[str], on_error: OnError | None) -> Iterator[Board]:
    for reading in read_boards(lines, on_error):
        yield Board(reading.text.tags(), reading.state, reading.hands)
