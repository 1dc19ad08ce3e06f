"""Reading a call as people say it, with the suit or the level that goes without saying."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator, Sequence
from typing import TypeVar

from whistcore._boston.auction import Auction, contract_made_by, legal_calls
from whistcore._boston.ladder import CallMask, Ladder
from whistcore._boston.position import BostonPosition
from whistcore._boston.rules import BostonRules
from whistcore._boston.state import BostonState
from whistcore._boston.terms import Terms
from whistcore._match.views import BostonView
from whistcore._text import parsing
from whistcore._text.describing import describe
from whistcore._text.languages import LANGUAGES, stem_and_level
from whistcore._text.words import (
    LINKS,
    numbers,
    spellings,
    suits,
    without_accents,
    without_pronoun,
    words_in,
)
from whistcore._values.boston_calls import Bid, Propose
from whistcore._values.cards import SUITS, Suit
from whistcore._values.checks import require, wrong_type
from whistcore._values.errors import ParseError
from whistcore._values.masks import ALL_CARDS
from whistcore._values.moves import BostonCall, BostonMove, Join
from whistcore._values.phases import Phase
from whistcore._values.phrases import listed

MoveT = TypeVar("MoveT", bound=BostonMove)

_MOST_WORDS = 24  # No name has more, so a long text need not be searched for a suit or a level.
_NOT_BIDS = ("pass", "wait", "propose", "join", "parole")
_MISERE, _PLAIN_MISERES = ("misere", "miserie"), ("petite-misere", "grande-misere")
_OF_TWO_CHELEMS = {"solo": "chelem", "soloslim": "chelem-royal"}  # Dutch, where a ladder has both.


def parse_move(text: str, position: BostonState | BostonView) -> BostonMove:
    """Read a move as :func:`whistcore.parse_move` does, for a program of these games alone.

    Args:
        text: A card, or such as ``propose H``, ``ik ga mee`` or ``abondance in troef``.
        position: The deal, or a view of it. Only what is public is read from it.

    Returns:
        The move.

    Raises:
        ParseError: The text is not a move of this game, or is over 1,000 characters long. Or it has
            several readings, which the message lists.

    >>> state = wc.bid(wc.deal(boston.COLOUR_WHIST, seed=4), boston.Propose(wc.Suit.HEARTS))
    >>> boston.parse_move("ik ga mee", state)
    Join(suit=Suit.HEARTS)
    """
    if not isinstance(position, BostonPosition):
        raise wrong_type("position", "a BostonState or a BostonView", position)
    ladder = position.rules._ladder
    if call := ladder.by_text.get(require(text, str, "text")):
        return call
    said = _trimmed(text)
    if position.phase is Phase.AUCTION and (bid := _as_described(said, ladder)):
        return _joins(position).get(bid, bid)
    readings = _readings(said, position)
    in_phase = [move for move in readings if move._phase is position.phase]
    if not in_phase and said.strip() and (verb := _verb_left_out(position)):
        in_phase = _readings(f"{verb} {said}", position)
    if not (readings := in_phase or readings):
        raise _unknown(text, ladder)
    return _the_one(readings, text)


def parse_bid(text: str, rules: BostonRules) -> Bid:
    """Read a contract as a scorer says it, with no deal at hand.

    A level that is left out is the lowest. A trump that is not part of the bid, such as a Trou's,
    may be said and is dropped.

    Args:
        text: Such as ``samen 9 harten``, ``troel`` or ``misère étalée``.
        rules: The game or the table.

    Returns:
        The name and the suit that a :class:`BostonContract` takes.

    Raises:
        ParseError: The rules have no such contract, or the text is over 1,000 characters long. Or
            it has several readings, which the message lists.

    >>> boston.parse_bid("abondance harten", boston.COLOUR_WHIST)
    Bid(name='abondance 9', suit=Suit.HEARTS)
    """
    return bid_said(text, require(rules, BostonRules, "rules")._ladder, SUITS)


def bid_said(text: str, ladder: Ladder, unsaid: Sequence[Suit | None]) -> Bid:
    """Read a contract. If its trump is bid and was not said, it may be any of ``unsaid``."""
    if bid := _as_described(_trimmed(text), ladder):
        return bid
    said = words_in(without_accents(_trimmed(text)))
    bids = [
        Bid(name, each)
        for words, suit in _without_a_suit(said, ladder)
        for name in _contracts_meant(words, ladder)
        for each in _suits_of_a_bid(ladder.terms[name], suit, unsaid)
    ]
    if not bids:
        contracts = listed([*map(Bid, ladder.terms)], "either")
        raise parsing.parse_error("parse.contract", text, contracts=contracts)
    return _the_one(_lowest(bids), text)


def _as_described(text: str, ladder: Ladder) -> Bid | None:
    """Read a bid in the very words that ``describe`` has for it, whatever else they could mean."""
    described, plain = _described(ladder), without_accents(text)
    sayings = map(words_in, (plain, without_pronoun(plain)))
    keys = ((*words, suit) for said in sayings for words, suit in _without_a_suit(said, ladder))
    return next(filter(None, map(described.get, keys)), None)


@functools.lru_cache(maxsize=64)
def _described(ladder: Ladder) -> dict[tuple[str | Suit | None, ...], Bid]:
    return {
        (*words_in(without_accents(describe(bid, lang).rstrip("♠♣♦♥"))), bid.suit): bid
        for bid in ladder.calls
        if isinstance(bid, Bid)
        for lang in LANGUAGES
    }


def _trimmed(text: str) -> str:
    parsing.plain_text(text)  # It refuses what is not text, or is too long.
    return text.rstrip(".! ")


def _suits_of_a_bid(
    terms: Terms, said: Suit | None, unsaid: Sequence[Suit | None]
) -> Sequence[Suit | None]:
    if terms.trump == "bid":
        return [said] if said else unsaid
    return [] if said and terms.trump == "none" else [None]


def _the_one(readings: list[MoveT], text: str) -> MoveT:
    if len(readings) > 1:
        raise parsing.parse_error("parse.readings", text, readings=listed(readings, "either"))
    return readings[0]


def _open_calls(position: BostonPosition) -> CallMask:
    """Find the mover's calls as if it had every card, so that no error tells of its hand."""
    is_calling = position.phase is Phase.AUCTION
    return legal_calls(position._auction(), position._mover(), ALL_CARDS) if is_calling else 0


def _joins(position: BostonPosition) -> dict[BostonCall, Join]:
    """Give each join that is open by the Duo that it makes, since people say that instead."""
    auction, legal = position._auction(), _open_calls(position)
    joins = (join for join in map(Join, SUITS) if auction.rules._ladder.bit[join] & legal)
    return {contract_made_by(auction, position._mover(), join)._call: join for join in joins}


def _readings(text: str, position: BostonPosition) -> list[BostonMove]:
    auction, legal, joins = position._auction(), _open_calls(position), _joins(position)
    ladder, readings = auction.rules._ladder, list[BostonMove]()
    suits_open = {join.suit for join in joins.values()}
    for calls in _calls_meant(without_pronoun(without_accents(text)), auction):
        fitting = [
            joins.get(call, call) for call in calls if ladder.bit[call] & legal or call in joins
        ]
        # A Duo of another level than the join's is refused, but it can only be in that suit.
        duos = [call for call in calls if ladder.bit[call] & ladder.duos]
        in_its_suit = [duo for duo in duos if getattr(duo, "suit", None) in suits_open]
        readings += _lowest(fitting or in_its_suit or calls)
    if move := _shared_move(text):
        readings.append(move)
    return [*dict.fromkeys(readings)]


def _verb_left_out(position: BostonPosition) -> str | None:
    """Find the one word that any move of this seat's, but a pass or parole, would start with."""
    if position.phase is Phase.AUCTION:
        return "duo" if position._auction().pair_of(position._mover()) else None
    return {Phase.TRUMP: "trump", Phase.DISCARD: "discard"}.get(position.phase)


def read_written(text: str, ladder: Ladder) -> BostonMove:
    """Read a move of a record, where nothing goes without saying."""
    if move := ladder.by_text.get(text) or _shared_move(text):
        return move
    raise _unknown(text, ladder)


def contracts_named(text: str, ladder: Ladder) -> list[str]:
    """List the contracts whose name, without a suit, the text may be."""
    return _contracts_meant(words_in(without_accents(text[: parsing.MAX_LENGTH])), ladder)


def _contracts_meant(words: list[str], ladder: Ladder) -> list[str]:
    meanings = (_names_meant(rest, level, ladder) for rest, level in _without_a_level(words))
    meant = {name for each in meanings for names in each for name in names}
    return [name for name in ladder.terms if name in meant]


def _shared_move(text: str) -> BostonMove | None:
    """Read a move that contract whist has too, such as a card or a trump."""
    with contextlib.suppress(ParseError):
        if isinstance(move := parsing.contract_move(text), BostonMove):
            return move
    return None


def _unknown(text: str, ladder: Ladder) -> ParseError:
    names = (name for name, terms in ladder.terms.items() if terms.who != "trou")
    stems = dict.fromkeys(stem_and_level(name)[0] for name in names)
    return parsing.parse_error("parse.call", text, contracts=listed([*map(Bid, stems)], "either"))


def _calls_meant(text: str, auction: Auction) -> Iterator[list[BostonCall]]:
    """Yield a list of calls for each meaning of the text."""
    ladder = auction.rules._ladder
    for words, suit in _without_a_suit(words_in(text), ladder):
        fitting = [call for call in ladder.calls if _fits(call, suit, auction)]
        for rest, level in _without_a_level(words):
            for names in _names_meant(rest, level, ladder):
                yield [call for call in fitting if _name_of(call) in names]


def _names_meant(words: list[str], level: str | None, ladder: Ladder) -> list[list[str]]:
    """List the names of calls for each meaning of the words, at this level or at any."""
    word, names = "".join(words), [*_NOT_BIDS, *ladder.terms]
    at_level = [name for name in names if level in (None, stem_and_level(name)[1])]
    usual = [name for name in at_level if _is_word_for(word, stem_and_level(name)[0])]
    if word not in _OF_TWO_CHELEMS or "chelem-royal" not in ladder.terms:
        return [usual]
    # Kept apart, so that nobody bids all 13 tricks because a lower Solo is illegal.
    chelem = [name for name in at_level if name == _OF_TWO_CHELEMS[word]]
    return [[name for name in usual if name not in _OF_TWO_CHELEMS.values()], chelem]


def _name_of(call: BostonMove) -> str:
    return call.name if isinstance(call, Bid) else str(call).split()[0]


def _without_a_suit(words: list[str], ladder: Ladder) -> Iterator[tuple[list[str], Suit | None]]:
    """Yield the words as they are, since a table's own name may have any, and without a suit."""
    yield words, None
    for place, word in enumerate(words[:_MOST_WORDS]):
        if word in suits():
            before, after = words[:place], words[place + 1 :]
            yield before + after, suits()[word]
            if before and before[-1] in LINKS and not _contracts_meant(before + after, ladder):
                yield before[:-1] + after, suits()[word]


def _without_a_level(words: list[str]) -> Iterator[tuple[list[str], str | None]]:
    yield words, None
    for place, word in enumerate(words[:_MOST_WORDS]):
        if word.isdecimal() or word in numbers():
            yield words[:place] + words[place + 1 :], str(numbers().get(word, word))


def _is_word_for(word: str, stem: str) -> bool:
    return word in spellings(stem) or (word in _MISERE and stem in _PLAIN_MISERES)


def _fits(call: BostonCall, suit: Suit | None, auction: Auction) -> bool:
    """Tell whether a call may be in the suit that was said. With a turn-up, its suit is meant."""
    if isinstance(call, Propose | Join):
        return call.suit is (suit or auction.turned or call.suit)
    if not isinstance(call, Bid):
        return suit is None
    is_turned = auction.rules._ladder.terms[call.name].trump == "turned"
    return suit in (None, auction.turned if is_turned else call.suit)


def _lowest(calls: Sequence[MoveT]) -> list[MoveT]:
    """Keep the lowest level of each contract, in each suit."""
    lowest: dict[object, MoveT] = {}
    for call in calls:
        lowest.setdefault((stem_and_level(_name_of(call))[0], getattr(call, "suit", None)), call)
    return [*lowest.values()]
