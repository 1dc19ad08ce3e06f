"""Messages that ``describe`` can translate, such as the errors in a player's own entry."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

ERROR_MESSAGES = {
    "error.range": "{name} must be from {low} to {high}, not {number}",
    "error.at_least": "{name} must be at least {low}, not {number}",
    "error.in_deal": "deal {number}: {error}",
    "error.no_hand": "{seat} has no hand",
    "error.in_two_hands": "{card} is in both {first}'s and {second}'s hands",
    "error.not_in_pack": "{cards} has {card}, which is not in a {size}-card deck",
    "error.card_count": "{cards} must have {count} cards, not {found}",
    "error.card_twice": "{cards} has {card} twice",
    "error.turn_up": "the turn-up, {card}, must be in the hand of the dealer, {dealer}",
    "error.one_attacker": "the {kind} needs exactly one attacker",
    "error.two_attackers": "the {kind} needs two different attackers",
    "error.no_level_or_suit": "a {kind} is bid without a level or a suit",
    "error.level_and_suit": "a {kind} needs a level and a suit",
    "error.not_played": "the {kind} is not played: special_order leaves it out",
    "error.too_low": "the lowest {kind} is {lowest}, not {level}",
    "error.passed_out": "the deal was passed out, so its tricks must be 0",
    "error.no_honours": "a deal with no trump has no honours",
    "error.sheet_over": "the match is over: no more deals can be recorded",
    "error.match_over": "the match is over: there is no next deal",
    "error.deal_not_over": "the next deal cannot be dealt until this one is over",
    "error.no_score": "the deal has no score until it is over",
    "error.sizes_differ": "the hands must be of one size, but from North they have {sizes} cards",
    "error.sizes_differ_with_trick": (
        "with their cards in the trick, the hands must be of one size, but from North they have "
        "{sizes} cards"
    ),
    "error.whole_trick": "a trick in progress has up to 3 cards, not {found}",
    "error.held_and_played": "{card} is both in the trick and in {seat}'s hand",
    "error.in_trick": "{card} cannot have been played to the trick: {refusal}",
    "error.too_many": "{seat} can hold {most} cards, not {found}",
    "error.held_and_void": "{seat} cannot both hold {card} and be void in its suit",
    "error.no_such_deal": "no deal fits those voids: the other cards cannot fill the hands",
    "error.needs_trump": "a position of classic whist needs a trump: a Suit or NO_TRUMP",
    "error.needs_contract": "a position of this game needs a contract",
    "error.hand_size": "each hand must have from 1 to {most} cards, not {found}",
    "error.earlier_tricks": "the earlier tricks (tricks_won) must add up to {earlier}, not {found}",
    "error.whose_tricks": "the {kind} needs tricks_won, to say who took the earlier tricks",
    "error.no_trump_given": "the {kind} needs the trump that was named or turned up",
    "error.other_trump": "the trump of the {kind} here is {fixed}, not {given}",
    "error.no_trump_allowed": "these rules do not allow no trump: the trump must be a suit",
    "error.trou_aces": "a trou needs three aces with {announcer}, and the fourth with {boucheur}",
    "error.not_in_ladder": "these rules have no contract named {name}, but only {names}",
    "error.attackers": "the {kind} needs attackers, and none of them twice",
    "error.suit": "the {kind} needs the suit that was bid",
    "error.no_suit": "the {kind} is bid without a suit",
    "error.tricks_of_each": "a shared {kind} needs the tricks of each attacker",
    "error.tricks_together": "the {kind} needs one number of tricks, for its attackers together",
    "error.tricks_sum": "the tricks of the {kind} add up to {found}, but the deal has {count}",
    "error.trou_called": (
        "a trou needs three or four aces with {holder}, and the called card with {partner}"
    ),
    "error.other_trou": "these aces make the {dealt}, not the {given}",
    "error.not_in_play": "only a deal whose tricks are being played can be settled",
    "error.many_sides": "with more than two sides, one of them must take all the tricks left",
    "error.in_row": "row {number}: {error}",
    "error.table_size": "a table has four or five players",
    "error.four_players": "a deal has four players",
    "error.name_twice": "the name {name} is given twice",
    "error.name_length": "a name must have 1 to {limit} visible characters, not {name}",
    "error.unknown_name": "nobody here is called {name}: the names are {names}",
    "error.not_playing": "{name} is not playing in this deal, but {names} are",
    "error.tricks_by_name": "tricks by name must be those of each attacker, and of nobody else",
    "error.by_tricks": "classic whist has no auction: give one player, and that side's tricks",
    "error.by_contract": "this game needs a contract, and has no honours",
    "error.pad_rubber": "a pad keeps no games, and so no rubber: use a scoresheet",
    "error.note_length": "a note may have up to {limit} characters",
    "error.many_names": "a pad may have up to {limit} names",
    "error.many_rows": "a pad may have up to {limit} rows",
    "name.points": "points",
    "name.earlier_tricks": "a seat's earlier tricks (tricks_won)",
    "name.tricks_settled": "the tricks settled",
    "name.tricks": "tricks",
    "name.tricks_of": "the tricks of the {kind}",
    "name.honours": "honours",
    "name.moves": "moves",
    "name.solo_level": "a Solo's level",
    "name.duo_level": "a Duo's level",
    "name.deck": "the deck",
    "name.hand": "the hand",
    "name.hand_of": "{seat}'s hand",
    "name.trick": "the trick",
    "comma": "{first}, {second}",
    "both": "{first} and {second}",
    "either": "{first} or {second}",
    "parse.card": (
        "{text} is not a card. Write a rank and a suit, such as KH, 10♠ or king of hearts."
    ),
    "parse.dotted": (
        "{text} is not a hand. With dots, write the spades, hearts, diamonds and clubs, as in "
        "AKQ.J32.T98.7654."
    ),
    "parse.move": (
        "{text} is not a move. Write a card (KH), pass, solo 5 H, join H, duo 7 H, petite-misere, "
        "picolo, trou, grande-misere, petit-chelem, chelem, trump H, trump NT or discard 7S."
    ),
    "parse.call": (
        "{text} is not a move. Write a card (KH), pass, propose H, join H, trump H or "
        "a contract of these rules: {contracts}."
    ),
    "parse.contract": "{text} is not a contract here. Write {contracts}.",
    "parse.readings": "{text} can mean {readings}: say which.",
    "parse.chelem": (
        "{text}: a Chelem is bid without a suit, and its trump is named after the auction. "
        "Write petit chelem or chelem."
    ),
    "parse.level": "{text}: a level is a number of tricks from 1 to 8, as in solo 5 H.",
    "parse.length": "{text} is too long: the limit is {limit} characters.",
}


class Phrase:
    """The key of a message, and its details. A detail may be a phrase too."""

    def __init__(self, key: str, /, **details: object) -> None:
        self._key, self._details = key, details

    def say(self, messages: Mapping[str, str], show: Callable[[Any], str]) -> str:
        shown = {
            name: detail.say(messages, show) if isinstance(detail, Phrase) else show(detail)
            for name, detail in self._details.items()
        }
        return messages[self._key].format(**shown)

    def __str__(self) -> str:
        return self.say(ERROR_MESSAGES, str)


class Worded:
    """A value from outside ``import whistcore``, which tells ``describe`` what to say of it."""

    __slots__ = ()

    def _phrase(self) -> Phrase:
        raise NotImplementedError


class Tabulated:
    """Likewise for a value that makes a table, alone or with others of its class."""

    __slots__ = ()

    @classmethod
    def _table_of(cls, items: Sequence[Any], writer: Any) -> str:
        raise NotImplementedError


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def count_of_tricks(count: int) -> Phrase:
    return Phrase(f"tricks.{count}" if count < 2 else "tricks", count=count)


def listed(items: Sequence[object], last_link: str) -> object:
    """Join one or more details, with the message ``last_link`` between the last two."""
    *others, last = items
    if not others:
        return last
    first = functools.reduce(lambda a, b: Phrase("comma", first=a, second=b), others)
    return Phrase(last_link, first=first, second=last)
