"""What a board that loads may still get wrong: its later cards, and its result."""

from collections.abc import Iterator

import whistcore as wc
from whistcore._values.seats import clockwise_from
from whistcore.pbn._boards import Reading
from whistcore.pbn._reading import read_seats, read_trump
from whistcore.pbn._result import check_result
from whistcore.pbn._scanning import BoardError


def is_passed_out(board: Reading) -> bool:
    return board.text.known("Contract") is not None and read_trump(board.text) is None


def missing_part(board: Reading) -> str:
    """Say why a board has no state."""
    if board.has_deal and is_passed_out(board):
        return "a deal passed out"
    if board.hands is None:
        return "a deal with hidden hands" if board.has_deal else "no deal"
    if read_trump(board.text):
        return "a deal with no declarer"
    return "a deal with no contract"


def audit(board: Reading) -> list[str]:
    """Raise ``BoardError`` for what is wrong, and list what could not be checked."""
    return [*_audit_cards(board), *([] if check_result(board) else ["the Result"])]


def _audit_cards(board: Reading) -> Iterator[str]:
    if board.has_deal and board.hands is None:
        yield "the deal"
    written = [(at, card) for at, card in enumerate(board.play.columns) if card]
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
