"""From a board's tags to its hands and the start of a classic deal."""

from collections.abc import Callable, Mapping
from typing import Any

import whistcore as wc
from whistcore._values.cards import TRUMPS
from whistcore._values.masks import cards_in
from whistcore._values.seats import BySeat, clockwise_from
from whistcore.pbn import _notation as notation
from whistcore.pbn._notation import CARD, at_line, matched, read_hand
from whistcore.pbn._scanning import BoardError, Token
from whistcore.pbn._tags import BoardText

Hands = Mapping[wc.Seat, tuple[wc.Card, ...]]

# All that read_start depends on, beside the hands.
START_TAGS = (
    *("Contract", "Declarer", "Play", notation.DEALER, notation.HONOURS, notation.POINTS_BEFORE),
    *(notation.RUBBER, notation.TARGET, notation.TRICKS_WON, notation.TURN_UP),
    *(notation.COUNT_TRICKS, notation.DEALS, notation.TRUMPS),
)

_PACK = wc.ClassicRules._pack
_SET_UP_TAGS = (notation.TURN_UP, notation.POINTS_BEFORE, notation.TRICKS_WON)
_STRAINS: dict[str, wc.Trump] = {str(trump): trump for trump in TRUMPS} | {"N": wc.NO_TRUMP}


def read_hands(deal: Token) -> Hands | None:
    """Return the hands, unless two or more are unknown, or one of an end position."""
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
    size = min(max(map(len, hands.values())), _PACK.hand_size)
    rest = sorted(set(_PACK.cards).difference(*hands.values()))[:size]
    every_hand = hands | {seat: rest for seat in seats if seat not in hands}
    with at_line(deal.line):
        masks = _PACK.hands(every_hand, size)
    is_known = len(hands) == len(seats) or size == _PACK.hand_size
    return BySeat(tuple(map(cards_in, masks))) if is_known else None


def read_start(board: BoardText, hands: Hands | None) -> wc.ClassicState | None:
    """Return the deal before its first card, unless a part of it is not known."""
    trump, seats = read_trump(board), read_seats(board, hands)
    if hands is None or trump is None or seats is None:
        return None
    dealer, leader = seats
    tags = [board.known(name) for name in _SET_UP_TAGS]
    turn_up, points, won = tags
    before, rules = _points(points) if points else (0, 0), _rules(board)
    own_dealer = board.known(notation.DEALER)
    dealer = _seat(own_dealer) if own_dealer else dealer
    is_position = is_end_position(board, hands) or dealer.left is not leader
    if misplaced := turn_up if is_position else won:
        problem = (
            "an end position has no turn-up"
            if is_position
            else "a whole deal has no earlier tricks"
        )
        raise BoardError(misplaced.line, problem)
    with at_line(min((tag.line for tag in tags if tag), default=0)):
        if is_position:
            return wc.from_position(
                rules,
                hands,
                leader=leader,
                trump=trump,
                tricks_won=_tricks_won(won) if won else None,
                dealer=dealer,
                points_before=before,
            )
        card_or_trump = _turn_up(turn_up, trump) if turn_up else trump
        return wc.from_hands(rules, hands, dealer=dealer, trump=card_or_trump, points_before=before)


def with_settlement(state: wc.ClassicState, board: BoardText) -> wc.ClassicState:
    tag = board.known(notation.SETTLEMENT)
    if tag is None:
        return state
    parts = matched(tag, r"([NESW])\s+([0-9]{1,2})", "a seat and its tricks, such as S 3")
    with at_line(tag.line):
        return wc.settle(state, wc.Seat(parts[1]), int(parts[2]))


def is_end_position(board: BoardText, hands: Hands | None) -> bool:
    """Tell whether a board is an end position: it has short hands, or a contract with no level."""
    contract = board.known("Contract")
    is_short = hands is not None and len(hands[wc.Seat.NORTH]) < _PACK.hand_size
    return is_short or (contract is not None and contract.text.upper() in _STRAINS)


def read_trump(board: BoardText) -> wc.Trump | None:
    contract = board.known("Contract")
    if contract is None:
        return None
    if contract.text.upper() in _STRAINS:
        return _STRAINS[contract.text.upper()]
    form = r"PASS|AP|[1-7]\s*(NT?|[SHDC])\s*X{0,2}"
    return _STRAINS.get(matched(contract, form, "a contract such as 4H, 3NTX or Pass")[1])


def read_seats(board: BoardText, hands: Hands | None) -> tuple[wc.Seat, wc.Seat] | None:
    """Return the declarer and the first leader, who is on its left in any whole deal."""
    declarer, play = (board.known(name) for name in ("Declarer", "Play"))
    if play is None:
        return (_seat(declarer), _seat(declarer).left) if declarer else None
    leader = _seat(play)
    dealer = _seat(declarer) if declarer else leader.opposite.left
    if dealer.left is not leader and not is_end_position(board, hands):
        problem = f"{leader} leads, but is not on the left of the declarer, {dealer}"
        raise BoardError(play.line, problem)
    return dealer, leader


def _seat(token: Token) -> wc.Seat:
    return wc.Seat(
        matched(token, r"\^?(N(?:ORTH)?|E(?:AST)?|S(?:OUTH)?|W(?:EST)?)", "a seat")[1][0]
    )


def _rules(board: BoardText) -> wc.ClassicRules:
    options: dict[str, Any] = {}
    lines = [0]
    for name, (tag_name, read) in _OPTIONS.items():
        if tag := board.known(tag_name):
            options[name] = read(tag)
            lines.append(tag.line)
    with at_line(max(lines)):
        return wc.ClassicRules(**options)


def _flag(tag: Token) -> bool:
    return bool(matched(tag, "(YES)|NO", "yes or no")[1])


def _count(what: str) -> Callable[[Token], int]:
    return lambda tag: int(matched(tag, "[1-9][0-9]{0,15}", what)[0])


def _trumps(tag: Token) -> list[wc.Trump]:
    strains = matched(tag, r"(NT?|[SHDC])(\s+(NT?|[SHDC]))*", "trumps such as H C D S NT")[0]
    return [_STRAINS[strain] for strain in strains.split()]


_OPTIONS: dict[str, tuple[str, Callable[[Token], object]]] = {
    "honours": (notation.HONOURS, _flag),
    "rubber": (notation.RUBBER, _flag),
    "target": (notation.TARGET, _count("a positive target")),
    "trumps": (notation.TRUMPS, _trumps),
    "deals": (notation.DEALS, _count("a positive number of deals")),
    "count_tricks": (notation.COUNT_TRICKS, _flag),
}


def _turn_up(tag: Token, trump: wc.Trump) -> wc.Card:
    card = wc.parse_card(matched(tag, CARD, "a card such as H9")[0])
    if card.suit is not trump:
        raise BoardError(tag.line, f"the turn-up, {card}, is not in the contract's strain")
    return card


def _points(tag: Token) -> tuple[int, int]:
    form = r"NS\s+([0-9]{1,16})\s+EW\s+([0-9]{1,16})"
    points = matched(tag, form, "points such as NS 3 EW 0")
    return int(points[1]), int(points[2])


def _tricks_won(tag: Token) -> dict[wc.Seat, int]:
    form = r"\s+".join(rf"{seat.value}\s+([0-9]{{1,2}})" for seat in wc.Seat)
    counts = matched(tag, form, "tricks such as N 3 E 0 S 6 W 2").groups()
    return dict(zip(wc.Seat, map(int, counts), strict=True))
