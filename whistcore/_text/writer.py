"""Turning any value into text, in one language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from whistcore._boston.contracts import BostonContract
from whistcore._boston.scoring import BostonScore
from whistcore._boston.terms import Terms
from whistcore._classic.scoring import ClassicScore
from whistcore._classic.tally import Game
from whistcore._contract.contracts import Contract
from whistcore._contract.proposal import Proposal
from whistcore._contract.scoring import ContractScore
from whistcore._match.scoresheet import Scoresheet
from whistcore._text import boston, classic, contract, deals
from whistcore._text.languages import LANGUAGES, checked_names, require_language, stem_and_level
from whistcore._tricks.family import ByFamily
from whistcore._tricks.position import Position
from whistcore._tricks.settlement import Settlement
from whistcore._tricks.trick import Trick
from whistcore._values.boston_calls import Bid, Parole, Propose, Wait
from whistcore._values.cards import Card, NoTrump, Rank, Suit
from whistcore._values.checks import wrong_type
from whistcore._values.errors import WhistError
from whistcore._values.moves import (
    ContractKind,
    Discard,
    Duo,
    HiddenDiscard,
    Join,
    Move,
    NameTrump,
    Pass,
    Solo,
    Special,
)
from whistcore._values.phases import BaseMove, Phase
from whistcore._values.phrases import Phrase, Tabulated, Worded, count_of_tricks, signed
from whistcore._values.refusals import IllegalMoveError, Refusal
from whistcore._values.seats import SEATS, Seat
from whistcore._verbs.families import Rules, Score
from whistcore._verbs.games import GAMES, game_of

_Name = Seat | Suit | NoTrump | Rank | Phase | ContractKind
_Problem = Refusal | WhistError


# How each family's own values are written, and what a view's legal move would make.
_WORDINGS: dict[type, Callable[[Writer, Any], str]] = {
    ClassicScore: classic.score,
    Game: classic.game,
    Contract: contract.contract,
    Proposal: contract.proposal,
    ContractScore: contract.score,
    BostonContract: boston.contract,
    BostonScore: boston.score,
    Terms: boston.terms,
    Tabulated: lambda writer, thing: thing._table_of([thing], writer),
}
_OFFERS = ByFamily[Callable[["Writer", Any, Any], str]](lambda *_: "", contract.offer, boston.offer)


class Writer:
    """Text in one language, with one table's names."""

    def __init__(self, lang: str, names: Mapping[Seat, str] | None) -> None:
        self._lang, self._messages = lang, LANGUAGES[require_language(lang)]
        self._names = checked_names(names)

    def with_names(self, names: Mapping[Seat, str]) -> Writer:
        return Writer(self._lang, names)

    def write(self, thing: object) -> str:
        if isinstance(thing, Sequence) and not (isinstance(thing, str | bytes) or _is_pair(thing)):
            if len({*map(type, thing)}) == 1 and isinstance(thing[0], Tabulated):
                return thing[0]._table_of(thing, self)
            items = [*map(self._one, thing)]
            if all(isinstance(item, Card) for item in thing):
                return " ".join(items)
            if any("\n" in item for item in items):
                return "\n\n".join(items)
            have_commas = any(
                isinstance(item, Rules | Score | Worded | Trick | Game) for item in thing
            )
            return (self.say("semicolon") if have_commas else ", ").join(items)
        return self._one(thing)

    def offer(self, view: Position, move: BaseMove) -> str:
        """Say what a legal call would make. Of any other move there is nothing to say."""
        return _OFFERS.of(view)(self, view, move) if view._is_legal(move) else ""

    def _one(self, thing: object) -> str:
        if isinstance(thing, Move | HiddenDiscard):
            return self._move(thing)
        if isinstance(thing, tuple) and _is_pair(thing):
            return self.say("label", name=thing[0], text=thing[1])
        if isinstance(thing, _Name):
            return self.name(thing)
        if isinstance(thing, Rules):
            return self._game(thing)
        if isinstance(thing, Trick):
            return self._trick(thing)
        if isinstance(thing, Settlement):
            return self.say("settlement", seat=thing.seat, tricks=self.tricks(thing.tricks))
        if isinstance(thing, Scoresheet):
            return "\n".join(self._sheet(thing))
        if isinstance(thing, Position):
            return "\n".join(deals.transcript(self, thing))
        for kind, write in _WORDINGS.items():
            if isinstance(thing, kind):
                return write(self, thing)
        if isinstance(thing, _Problem):
            return self._problem(thing)
        if isinstance(thing, Worded):
            return self.phrase(thing._phrase())
        expected = "a move, hand, seat, suit, contract, trick, score, state, view, sheet or refusal"
        raise wrong_type("the thing to describe", expected, thing)

    def say(self, key: str, **details: object) -> str:
        shown = {name: self.detail(detail) for name, detail in details.items()}
        return self._messages[key].format(**shown)

    def phrase(self, phrase: Phrase) -> str:
        return phrase.say(self._messages, self.detail)

    def line(self, key: str, text: object, **details: object) -> str:
        """Write a label, whose message takes the details, and then the text."""
        return self.say("label", name=self.say(key, **details), text=text)

    def detail(self, detail: object) -> str:
        return str(detail) if isinstance(detail, str | int | None) else self.write(detail)

    def _move(self, move: Move | HiddenDiscard) -> str:
        match move:
            case Card(rank, suit):
                return self._messages["rank_letters"].split()[rank._index] + suit.symbol
            case Pass() | Wait() | Parole():
                return self.say(str(move))
            case Propose(suit):
                return self.say("propose", suit=suit)
            case Bid(name, bid_suit):
                return self.bid(name, bid_suit)
            case Solo(level, suit):
                return self.bid(f"solo {level}", suit)
            case Join(suit):
                return self.say("join", suit=suit)
            case Duo(level, suit):
                return self.bid(f"duo {level}", suit)
            case Special(kind):
                return self.name(kind)
            case NameTrump(trump):
                return self.say("trump" if isinstance(trump, Suit) else "no_trump", suit=trump)
            case Discard(card):
                return self.say("discard", card=card)
            case _:
                return self.say("hidden_discard")

    def bid(self, name: str, suit: Suit | None, *, takes_a_suit: bool = False) -> str:
        """Write a contract. A name that no language has is a user's own, and stays as it is."""
        stem, level = stem_and_level(name)
        stem = self._messages.get(f"contract.{stem}", stem)
        if suit or takes_a_suit:  # Dutch has one word for two Chelems, which must read back.
            stem = self._messages.get(f"in_a_suit.{name}", stem)
        return " ".join(filter(None, (stem, level, suit and suit.symbol)))

    def outcome(
        self, contract: object, seats: Iterable[Seat], tricks: int, *, is_made: bool
    ) -> str:
        key, attackers = "score.made" if is_made else "score.failed", self.seats(seats)
        return self.say(key, contract=contract, attackers=attackers, tricks=self.tricks(tricks))

    def name(self, member: _Name) -> str:
        if isinstance(member, Seat) and member in self._names:
            return self._names[member]
        if isinstance(member, Suit):
            return member.symbol
        if isinstance(member, Rank):
            return self._messages["rank_words"].split()[member._index]
        if isinstance(member, ContractKind):
            return self.bid(str(member), None)
        if isinstance(member, NoTrump):
            return self.say("no_trump")
        return self.say(f"{type(member).__name__.lower()}.{member.value}")

    def _game(self, rules: Rules) -> str:
        game = game_of(rules)
        name = self.say(f"game.{game}")
        return name if rules == GAMES[game] else self.say("game.changed", game=name)

    def _problem(self, problem: _Problem) -> str:
        if isinstance(problem, WhistError) and problem._phrase:
            return self.phrase(problem._phrase)
        refusal = problem.refusal if isinstance(problem, IllegalMoveError) else problem
        return (
            refusal._say(self._messages, self.detail)
            if isinstance(refusal, Refusal)
            else str(refusal)
        )

    def _trick(self, trick: Trick) -> str:
        if not trick.cards:
            return self.say("trick.empty", leader=trick.leader)
        plays = ", ".join(f"{self.name(seat)} {self._move(card)}" for seat, card in trick.plays)
        key = "trick.won" if len(trick.cards) == len(SEATS) else "trick.open"
        return self.say(key, plays=plays, winner=trick.winner)

    def _sheet(self, sheet: Scoresheet) -> Iterable[str]:
        for number, score in enumerate(sheet.scores, 1):
            yield self.say("sheet.deal", number=number, score=score)
        for number, game in enumerate(classic.games_of_a_rubber(sheet), 1):
            yield self.say("sheet.game", number=number, game=game)
        totals = (
            f"{self.side(team)} {signed(sheet.totals[team[0]]).lstrip('+')}"
            for team in sheet.rules._teams
        )
        yield self.say("sheet.totals", totals=", ".join(totals))
        if sheet.is_over:
            yield self.say("sheet.winners", winners=self.seats(sheet.winners))
        if sheet.rubber_value:
            yield self.say("sheet.rubber", value=sheet.rubber_value)

    def tricks(self, count: int) -> str:
        return count_of_tricks(count).say(self._messages, str)

    def side(self, seats: Iterable[Seat]) -> str:
        return "/".join(map(self.name, seats))

    def seats(self, seats: Iterable[Seat]) -> str:
        *others, last = map(self.name, seats)
        return f"{', '.join(others)}{self.say('and')}{last}" if others else last


def _is_pair(items: Sequence[object]) -> bool:
    """Tell whether a sequence is a seat and its move, as in a history."""
    if not isinstance(items, tuple) or len(items) != 2:
        return False
    return isinstance(items[0], Seat) and isinstance(items[1], BaseMove | HiddenDiscard)
