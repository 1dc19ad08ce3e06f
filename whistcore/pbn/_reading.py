"""From a board's tags to its hands and the start of a classic deal."""

from collections.abc import Mapping

import whistcore as wc
from whistcore._values.seats import clockwise_from
from whistcore.pbn import _notation as notation
from whistcore.pbn._notation import CARD, at_line, matched, read_hand
from whistcore.pbn._scanning import BoardError, Token
from whistcore.pbn._tags import BoardText

Hands = Mapping[wc.Seat, tuple[wc.Card, ...]]

# All that read_start depends on, beside the hands.
START_TAGS = ("Contract", "Declarer", "Play", *notation.OUR_TAGS)

_PACK = wc.ClassicRules._pack


def read_hands(deal: Token) -> Hands | None:
    """Return the hands, unless two or more are unknown."""
    form = r"([NESW])\s*:\s*(\S+)\s+(\S+)\s+(\S+)\s+(\S+)"
    first, *texts = matched(deal, form, "a deal: a seat, a colon and four hands").groups()
    seats = clockwise_from(wc.Seat(first))
    hands = {
        seat: read_hand(Token(text, deal.line))
        for seat, text in zip(seats, texts, strict=True)
        if text not in ("-", "...")
    }
    if len(hands) < 3:
        return None
    rest = set(_PACK.cards).difference(*hands.values())
    with at_line(deal.line):
        every_hand = hands | {seat: sorted(rest)[:13] for seat in seats if seat not in hands}
        return wc.from_hands(
            wc.ClassicRules(), every_hand, dealer=seats[0], trump=wc.NO_TRUMP
        ).hands


def read_start(board: BoardText, hands: Hands | None) -> wc.ClassicState | None:
    """Return the deal before its first card, unless a part of it is not known."""
    trump, declarer = read_trump(board), read_declarer(board)
    if hands is None or trump is None or declarer is None:
        return None
    turn_up = board.known(notation.TURN_UP)
    points = board.known(notation.POINTS_BEFORE)
    rules = _rules(board)
    with at_line(min((tag.line for tag in (turn_up, points) if tag), default=0)):
        return wc.from_hands(
            rules,
            hands,
            dealer=declarer,
            trump=_turn_up(turn_up, trump) if turn_up else trump,
            points_before=_points(points) if points else (0, 0),
        )


def read_trump(board: BoardText) -> wc.Trump | None:
    contract = board.known("Contract")
    if contract is None:
        return None
    form = r"PASS|AP|[1-7]\s*(NT?|[SHDC])\s*X{0,2}"
    strain = matched(contract, form, "a contract such as 4H, 3NTX or Pass")[1]
    if strain is None:
        return None
    return wc.NO_TRUMP if strain.startswith("N") else wc.Suit(strain)


def read_declarer(board: BoardText) -> wc.Seat | None:
    """The opening leader sits on the declarer's left, so either tag tells both."""
    declarer, play = (board.known(name) for name in ("Declarer", "Play"))
    if play is None:
        return _seat(declarer) if declarer else None
    leader = _seat(play)
    if declarer and _seat(declarer).left is not leader:
        problem = f"{leader} leads, but is not on the left of the declarer, {_seat(declarer)}"
        raise BoardError(play.line, problem)
    return leader.opposite.left


def _seat(token: Token) -> wc.Seat:
    return wc.Seat(
        matched(token, r"\^?(N(?:ORTH)?|E(?:AST)?|S(?:OUTH)?|W(?:EST)?)", "a seat")[1][0]
    )


def _rules(board: BoardText) -> wc.ClassicRules:
    honours, rubber = (
        bool(tag and matched(tag, "(YES)|NO", "yes or no")[1])
        for tag in (board.known(notation.HONOURS), board.known(notation.RUBBER))
    )
    tag = board.known(notation.TARGET)
    target = int(matched(tag, "[1-9][0-9]{0,15}", "a positive target")[0]) if tag else 5
    return wc.ClassicRules(target=target, honours=honours, rubber=rubber)


def _turn_up(tag: Token, trump: wc.Trump) -> wc.Card:
    card = wc.parse_card(matched(tag, CARD, "a card such as H9")[0])
    if card.suit is not trump:
        raise BoardError(tag.line, f"the turn-up, {card}, is not in the contract's strain")
    return card


def _points(tag: Token) -> tuple[int, int]:
    form = r"NS\s+([0-9]{1,16})\s+EW\s+([0-9]{1,16})"
    points = matched(tag, form, "points such as NS 3 EW 0")
    return int(points[1]), int(points[2])
