"""What a board that loads may still get wrong: its later cards, and its result."""

import re
from collections.abc import Iterator

import whistcore as wc
from whistcore._values.seats import clockwise_from
from whistcore.pbn._boards import Reading
from whistcore.pbn._notation import TRICKS_WON
from whistcore.pbn._reading import read_seats, read_trump
from whistcore.pbn._scanning import BoardError, Token

_RESULT = re.compile(r"(?:(NS|EW)\s*)?([0-9]{1,9})(?:\s+(NS|EW)\s*([0-9]{1,9}))?")


def missing_part(board: Reading) -> str:
    """Say why a board has no state."""
    if board.hands is None:
        return "a deal with hidden hands" if board.has_deal else "no deal"
    if read_trump(board.text):
        return "a deal with no declarer"
    return "a deal passed out" if board.text.known("Contract") else "a deal with no contract"


def audit(board: Reading) -> list[str]:
    """Raise ``BoardError`` for what is wrong, and list what could not be checked."""
    return [*_audit_cards(board), *_audit_result(board)]


def _audit_cards(board: Reading) -> Iterator[str]:
    if board.has_deal and board.hands is None:
        yield "the deal"
    written = [(at, card) for at, card in enumerate(board.columns) if card]
    declarer_and_leader = read_seats(board.text, board.hands)
    if board.hands and declarer_and_leader:
        seats = clockwise_from(declarer_and_leader[1])
        owners = {card: seat for seat, hand in board.hands.items() for card in hand}
        seen = set()
        for at, (text, line) in written:
            card, seat = wc.parse_card(text), seats[at % 4]
            owner = owners.get(card)
            if owner is not seat or card in seen:
                whose = {seat: "already played", None: "in no hand"}.get(owner, f"{owner}'s")
                raise BoardError(line, f"{seat}'s card in trick {at // 4 + 1}, {card}, is {whose}")
            seen.add(card)
    if written and board.state is None:
        yield "the play"
    elif board.state and len(written) > len(board.state.history):
        yield "following suit after the first unknown card"


def _audit_result(board: Reading) -> Iterator[str]:
    result, state = board.text.known("Result"), board.state
    if result is None:
        return
    if state and state.set_aside and not board.text.known(TRICKS_WON):
        state = None  # Nobody knows who took the earlier tricks.
    figures = _RESULT.fullmatch(result.text.upper())  # A ^ says that it differs from the play.
    if figures and state:
        _compare(result, figures[1], int(figures[2]), state)
        if figures[3]:
            _compare(result, figures[3], int(figures[4]), state)
    if not (figures and state and state.is_over):
        yield "the Result"


def _compare(result: Token, side: str | None, claimed: int, state: wc.ClassicState) -> None:
    seat = wc.Seat(side[0]) if side else state.dealer
    least = state.tricks_won[seat] + state.tricks_won[seat.opposite]
    least = wc.score(state).tricks[seat] if state.is_over else least
    most = least + state.tricks_left
    if not least <= claimed <= most:
        given = f"{least} to {most}" if most > least else least
        problem = f"the Result is {claimed}, but the play gives {side or 'the declarer'} {given}"
        raise BoardError(result.line, f"{problem} tricks")
