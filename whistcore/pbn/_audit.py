"""What a board that loads may still get wrong: its later cards, and its result."""

import re
from collections.abc import Iterator

import whistcore as wc
from whistcore._values.seats import clockwise_from
from whistcore.pbn._boards import Reading
from whistcore.pbn._reading import read_declarer, read_trump
from whistcore.pbn._scanning import BoardError, Token

_ALL_TRICKS = wc.ClassicRules._pack.hand_size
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
    declarer = read_declarer(board.text)
    if board.hands and declarer:
        seats = clockwise_from(declarer.left)
        owners = {card: seat for seat, hand in board.hands.items() for card in hand}
        seen = set()
        for at, (text, line) in written:
            card, seat = wc.parse_card(text), seats[at % 4]
            if owners[card] is not seat or card in seen:
                whose = "already played" if owners[card] is seat else f"{owners[card]}'s"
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
    most = least + _ALL_TRICKS - len(state.tricks)
    if not least <= claimed <= most:
        given = f"{least} to {most}" if most > least else least
        problem = f"the Result is {claimed}, but the play gives {side or 'the declarer'} {given}"
        raise BoardError(result.line, f"{problem} tricks")
