"""How PBN spells cards, hands and our own tags, in both directions."""

import contextlib
import re
from collections.abc import Iterable, Iterator

import whistcore as wc
from whistcore._text.parsing import DOTTED_ORDER, dotted_hand
from whistcore._values.checks import quote
from whistcore.pbn._scanning import BoardError, Token

CARD = "[SHDC](?:10|[2-9TJQKA])"
_PLAYED = re.compile(rf"(?:(?P<card>{CARD})|--?|[+*])[!?]*|=[0-9]+=|\$[0-9]+", re.IGNORECASE)

# The tags that every exported board has, in their order. None is followed by a section.
MANDATORY = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South", "Dealer"),
    *("Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)

COUNT_TRICKS = "WhistCountTricks"
DEALER = "WhistDealer"
DEALS = "WhistDeals"
HONOURS = "WhistHonours"
POINTS_BEFORE = "WhistPointsBefore"
RUBBER = "WhistRubber"
SETTLEMENT = "WhistSettlement"
TARGET = "WhistTarget"
TRICKS_WON = "WhistTricksWon"
TRUMPS = "WhistTrumps"
TURN_UP = "WhistTurnUp"


def board_name(number: int, tag: str | None) -> str:
    """Name a board by its place in the file, and by its Board tag if that differs."""
    return f"board {number}" + (f" (Board {quote(tag)})" if tag and tag != str(number) else "")


def is_a_trick(text: str, *, is_playing: bool = False) -> bool:
    """Tell whether a line is cards and not prose.

    It is enough that most words are cards, so that a misprint is reported and not skipped.
    """
    words = [_PLAYED.fullmatch(word) for word in text.split(maxsplit=20)]
    played = [word for word in words if word]
    return 2 * len(played) > len(words) and (is_playing or any(word["card"] for word in played))


def card_text(card: wc.Card) -> str:
    return f"{card.suit}{card.rank}"


def hand_text(cards: Iterable[wc.Card]) -> str:
    falling = sorted(cards, reverse=True)
    return ".".join(
        "".join(str(card.rank) for card in falling if card.suit is suit) for suit in DOTTED_ORDER
    )


def read_hand(token: Token) -> list[wc.Card]:
    cards = dotted_hand(token.text)
    if cards is None:
        raise _unexpected(token, "a hand such as AK2.QJT9.876.543")
    return cards


def matched(token: Token, pattern: str, expected: str) -> re.Match[str]:
    """Match a whole value, in capitals."""
    match = re.fullmatch(pattern, token.text.upper())
    if match is None:
        raise _unexpected(token, expected)
    return match


def _unexpected(token: Token, expected: str) -> BoardError:
    return BoardError(token.line, f"expected {expected}, not {quote(token.text)}")


@contextlib.contextmanager
def at_line(line: int) -> Iterator[None]:
    try:
        yield
    except wc.WhistError as error:
        raise BoardError(line, str(error)) from (error.__cause__ or error)
