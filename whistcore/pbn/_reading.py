"""From a board's tags and play section to hands and a classic state."""

import contextlib
import re
from collections.abc import Iterator, Mapping

import whistcore as wc
from whistcore._values.checks import quote
from whistcore._values.seats import clockwise_from
from whistcore.pbn import _notation as notation
from whistcore.pbn._notation import CARD, matched, read_hand
from whistcore.pbn._tags import Sections
from whistcore.pbn._scanning import BoardError, Token
from whistcore.records._replaying import replayed

Hands = Mapping[wc.Seat, tuple[wc.Card, ...]]

_PACK = wc.ClassicRules._pack
_ANNOTATION = r"=[0-9]+=|\$[0-9]+|[!?]+|\^R"
_PLAY_SYMBOL = re.compile(
    rf"(?P<card>{CARD})|(?P<unknown>-+|\+)|(?P<end>\*)|{_ANNOTATION}|(?P<bad>.)"
)


def read_hands(sections: Sections) -> Hands | None:
    """Return the hands, unless two or more are unknown."""
    deal = sections.known("Deal")
    if deal is None:
        return None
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
    with _at(deal.line):
        every_hand = hands | {seat: sorted(rest)[:13] for seat in seats if seat not in hands}
        return wc.from_hands(
            wc.ClassicRules(), every_hand, dealer=seats[0], trump=wc.NO_TRUMP
        ).hands


def read_state(sections: Sections, hands: Hands | None) -> wc.ClassicState | None:
    trump, declarer = _trump(sections), _declarer(sections)
    columns = _columns(sections.play)
    if hands is None or trump is None or declarer is None:
        if first := next(filter(None, columns), None):
            missing = "Deal" if hands is None else "Contract" if trump is None else "Declarer"
            raise BoardError(first.line, f"cards are played, but the {missing} is not known")
        return None
    turn_up = sections.known(notation.TURN_UP)
    points = sections.known(notation.POINTS_BEFORE)
    rules = _rules(sections)
    with _at(min((tag.line for tag in (turn_up, points) if tag), default=0)):
        state = wc.from_hands(
            rules,
            hands,
            dealer=declarer,
            trump=_turn_up(turn_up, trump) if turn_up else trump,
            points_before=_points(points) if points else (0, 0),
        )
    return _played(state, columns)


def _trump(sections: Sections) -> wc.Trump | None:
    contract = sections.known("Contract")
    if contract is None:
        return None
    form = r"PASS|AP|[1-7]\s*(NT?|[SHDC])\s*X{0,2}"
    strain = matched(contract, form, "a contract such as 4H, 3NTX or Pass")[1]
    if strain is None:
        return None
    return wc.NO_TRUMP if strain.startswith("N") else wc.Suit(strain)


def _declarer(sections: Sections) -> wc.Seat | None:
    """The opening leader sits on the declarer's left, so either tag tells both."""
    declarer, play = (sections.known(name) for name in ("Declarer", "Play"))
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


def _rules(sections: Sections) -> wc.ClassicRules:
    honours, rubber = (
        bool(tag and matched(tag, "(YES)|NO", "yes or no")[1])
        for tag in (sections.known(notation.HONOURS), sections.known(notation.RUBBER))
    )
    tag = sections.known(notation.TARGET)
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


def _columns(play: list[Token]) -> list[Token | None]:
    """List the play's cards as they are written, with ``None`` for each unknown one."""
    cards: list[Token | None] = []
    has_ended = False
    for text, line in play:
        for symbol in _PLAY_SYMBOL.finditer(text.upper()):
            if text.upper().startswith("^L", symbol.start()):
                raise BoardError(line, "a lead out of turn (^L) is against the rules")
            if symbol["bad"]:
                raise BoardError(line, f"expected a card such as H9, not {quote(text)}")
            if symbol["card"] and (has_ended or len(cards) >= len(_PACK.cards)):
                raise BoardError(line, f"the card {symbol[0]} comes after the end of the play")
            if symbol["card"] or symbol["unknown"]:
                cards.append(Token(symbol[0], line) if symbol["card"] else None)
            has_ended |= bool(symbol["end"])
    return cards


def _played(state: wc.ClassicState, columns: list[Token | None]) -> wc.ClassicState:
    """Play until a card is unknown. A row's columns are fixed by seat, from the opening leader."""
    seats = clockwise_from(state.dealer.left)
    count = 0
    while state.turn:
        at = count // 4 * 4 + seats.index(state.turn)
        card = columns[at] if at < len(columns) else None
        if card is None:
            break
        with _at(card.line):
            place = f"move {count + 1} (trick {count // 4 + 1})"
            state = replayed(state, wc.parse_card(card.text), place)
        count += 1
    return state


@contextlib.contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except wc.WhistError as error:
        raise BoardError(line, str(error)) from (error.__cause__ or error)
