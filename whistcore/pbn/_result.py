"""A board's Result tag: what it says, and whether the cards allow it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import whistcore as wc
from whistcore._tricks.trick_rules import STRENGTHS
from whistcore._values.cards import SUITS
from whistcore._values.ints import CardMask, SeatIndex
from whistcore._values.masks import cards_in
from whistcore._values.seats import CLOCKWISE
from whistcore.pbn._boards import Reading
from whistcore.pbn._notation import TRICKS_WON
from whistcore.pbn._reading import read_seats
from whistcore.pbn._scanning import BoardError

_TRICKS = wc.ClassicRules._pack.hand_size
_RESULT = re.compile(r"(\^)?\s*(?:(NS|EW)\s*)?([0-9]{1,9})(?:\s+(NS|EW)\s*([0-9]{1,9}))?")


class _Result(NamedTuple):
    line: int
    figures: list[tuple[str | None, int]]  # Each with its side, or ``None`` for the declarer's.
    is_partial: bool  # It counts only the tricks that were played.
    is_disputed: bool  # A ^ says that it differs from the play.


def final_tricks(board: Reading) -> int | None:
    """Return North and South's tricks by the Result, if it is for the whole of a known deal.

    Raise ``BoardError`` if it cannot be right.
    """
    check_result(board)
    result = _read(board)
    if not (result and board.state) or result.is_partial or _unowned_tricks(board, board.state):
        return None
    (side, tricks), *other = result.figures
    if other and tricks + other[0][1] != _TRICKS:  # A ^ has kept it from the check.
        return None
    return _TRICKS - tricks if _index_of(side, board) else tricks


def check_result(board: Reading) -> bool:
    """Raise ``BoardError`` if the Result cannot be right, and tell whether it surely is."""
    result, state = _read(board), board.state
    if result is None:
        return board.text.known("Result") is None
    claimed = sum(tricks for _, tricks in result.figures)
    is_pair = len(result.figures) > 1
    if claimed > _TRICKS:
        problem = f"the Result has {claimed} tricks{' in all' * is_pair}, but a deal has {_TRICKS}"
        raise BoardError(result.line, problem)
    if is_pair and result.figures[0][0] == result.figures[1][0]:
        raise BoardError(result.line, f"the Result has {result.figures[1][0]} twice")
    if result.is_disputed:
        return False
    if state is None:
        _check_against_rows(result, claimed, board)
        return False
    total, sure = _tricks_by_the_cards(board, state, is_partial=result.is_partial)
    for side, tricks in result.figures:
        least, most = sure[_index_of(side, board)], total - sure[1 - _index_of(side, board)]
        if not least <= tricks <= most:
            given = f"{least} to {most}" if most > least else least
            problem = f"the Result is {tricks}, but the play gives {side or 'the declarer'} {given}"
            raise BoardError(result.line, f"{problem} tricks{' so far' * result.is_partial}")
    if is_pair and claimed != total and not _unowned_tricks(board, state):
        raise BoardError(result.line, f"the Result has {claimed} tricks in all, and not {total}")
    return sum(sure) == total


def _check_against_rows(result: _Result, claimed: int, board: Reading) -> None:
    """Count the rows before a +, which is all that hidden hands allow. A level means 13 cards."""
    next_card = board.play.next_card
    has_level = board.text.value("Contract").text[:1].isdigit()
    if has_level and next_card is not None and claimed > next_card // 4:
        problem = f"the Result has {claimed} tricks, but the play has {next_card // 4} so far"
        raise BoardError(result.line, problem)


def _read(board: Reading) -> _Result | None:
    tag = board.text.known("Result")
    parts = _RESULT.fullmatch(tag.text.upper()) if tag else None
    if not (tag and parts):
        return None
    figures = [(parts[at], int(parts[at + 1])) for at in (2, 4) if parts[at + 1]]
    state, play = board.state, board.play
    if state and state.is_over:
        is_partial = False
    elif play.next_card is not None or play.has_ended:
        is_partial = play.next_card is not None
    elif len(figures) > 1:
        is_partial = figures[0][1] + figures[1][1] < _TRICKS
    else:  # Any other figure is taken as final, since many files leave out the closing *.
        is_partial = not parts[1] and _is_the_count_so_far(board, *figures[0])
    return _Result(tag.line, figures, is_partial, bool(parts[1]))


def _is_the_count_so_far(board: Reading, side: str | None, tricks: int) -> bool:
    if not (board.state and board.play.columns):
        return False
    total, sure = _tricks_by_the_cards(board, board.state, is_partial=True)
    is_known = sum(sure) + _unowned_tricks(board, board.state) == total
    return total < _TRICKS and is_known and tricks == sure[_index_of(side, board)]


def _index_of(side: str | None, board: Reading) -> int:
    """Return 0 for North and South and 1 for East and West. With no side, it is the declarer's."""
    seats = None if side else read_seats(board.text, board.hands)
    return seats[0]._index % 2 if seats else int(side == "EW")


def _unowned_tricks(board: Reading, state: wc.ClassicState) -> int:
    """Count the tricks before an end position, unless the board says who took them."""
    return 0 if board.text.known(TRICKS_WON) else sum(state._start().won)


def _tricks_by_the_cards(
    board: Reading, state: wc.ClassicState, *, is_partial: bool
) -> tuple[int, list[int]]:
    """Return how many tricks a Result shares out, and how many of them are surely each side's."""
    won = state._tricks_scored()
    sure = [won[0] + won[2], won[1] + won[3]]
    sure[state._first_leader()._index % 2] -= _unowned_tricks(board, state)
    if state.is_over:
        return _TRICKS, sure
    columns, next_card = board.play.columns, board.play.next_card
    rows = (len(columns) + 3) // 4
    if is_partial and next_card is not None:
        rows = next_card // 4
    elif is_partial:
        rows -= rows > 0 and not (len(columns) % 4 == 0 and all(columns[-4:]))
    rows = min(rows, state._trick_count())
    for winners in _possible_winners(board, state, rows):
        if len(sides := {seat % 2 for seat in winners}) == 1:
            sure[sides.pop()] += 1
    return sum(state._start().won) + rows if is_partial else _TRICKS, sure


def _possible_winners(
    board: Reading, state: wc.ClassicState, rows: int
) -> Iterator[set[SeatIndex]]:
    """Yield the seats that may have won each of these rows, from the first with an unknown card."""
    bits = [wc.parse_card(card.text)._bit if card else 0 for card in board.play.columns]
    unwritten = [hand & ~sum(set(bits)) for hand in state._hands_as_dealt()]
    leaders = {state.trick.leader._index}
    for row in range(len(state.tricks), rows):
        choices = unwritten[:]
        for seat, bit in zip(
            CLOCKWISE[state._first_leader()._index], bits[4 * row :], strict=False
        ):
            choices[seat] = bit or choices[seat]
        leaders = {seat for leader in leaders for seat in _winners(choices, leader, state.trump)}
        yield leaders


def _winners(
    choices: Sequence[CardMask], leader: SeatIndex, trump: wc.Trump
) -> Iterator[SeatIndex]:
    """Yield the seats that can win a trick to which each plays one of its choices."""
    for led in SUITS:
        playing = [
            cards & led._mask if seat == leader else cards for seat, cards in enumerate(choices)
        ]
        strength = STRENGTHS[trump][led._index]
        powers = [[strength[card._number] for card in cards_in(cards)] for cards in playing]
        if all(powers):
            to_beat = max(map(min, powers))
            yield from (seat for seat in range(4) if max(powers[seat]) >= to_beat)
