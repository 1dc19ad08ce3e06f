"""Writing values for people to read."""

from collections.abc import Iterable, Mapping, Sequence

from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import BOOK, ClassicScore, trick_points
from whistcore._classic.tally import Game
from whistcore._contract.contracts import Contract
from whistcore._contract.proposal import Proposal
from whistcore._contract.scoring import ContractScore
from whistcore._contract.terms import standard_terms
from whistcore._match.scoresheet import Scoresheet
from whistcore._text.languages import LANGUAGES, checked_names, require_language
from whistcore._tricks.settlement import Settlement
from whistcore._tricks.trick import Trick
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
from whistcore._values.phases import Phase
from whistcore._values.phrases import Worded, count_of_tricks
from whistcore._values.refusals import IllegalMoveError, Refusal
from whistcore._values.seats import SEATS, Seat

_Name = Seat | Suit | NoTrump | Rank | Phase | ContractKind
_Report = (
    Contract | Proposal | Trick | ClassicScore | ContractScore | Game | Scoresheet | Settlement
)
_Problem = Refusal | WhistError
Describable = (
    Move | HiddenDiscard | tuple[Seat, Move | HiddenDiscard] | _Name | _Report | _Problem | Worded
)

_SIDES = (Seat.NORTH, Seat.EAST)


def describe(
    thing: Describable | Sequence[Describable],
    lang: str = "en",
    *,
    names: Mapping[Seat, str] | None = None,
) -> str:
    """Write something for people to read. A described move parses back.

    Args:
        thing: A move, seat, suit, trump, rank, phase, kind of contract, contract, proposal, trick,
            settlement, score, game, scoresheet, refusal, error, solution or mistake; a seat and
            its move, as a pair; or a sequence of them, such as a hand or a history.
            An error is translated if a player's own entry can cause it: a move, a hand, a result
            or a claim. One that is about a program or a file stays in English.
        lang: ``"en"`` or ``"fr"``.
        names: The players' names, for some or all of the seats. They stay as they are, but for
            control characters. Escape the result before you put it in HTML.

    Returns:
        Plain text, on one line unless it is a scoresheet. The wording may change in any release.

    Raises:
        SetupError: The language is another.

    >>> wc.describe(wc.parse_card("KH")), wc.describe(wc.parse_card("KH"), lang="fr")
    ('K♥', 'R♥')
    """
    return _Writer(require_language(lang), checked_names(names)).write(thing)


class _Writer:
    def __init__(self, lang: str, names: Mapping[Seat, str]) -> None:
        self._names = names
        self._messages = LANGUAGES[lang]

    def write(self, thing: object) -> str:
        if isinstance(thing, Sequence) and not (isinstance(thing, str | bytes) or _is_pair(thing)):
            separator = " " if all(isinstance(item, Card) for item in thing) else ", "
            return separator.join(map(self._one, thing))
        return self._one(thing)

    def _one(self, thing: object) -> str:
        if isinstance(thing, Move | HiddenDiscard):
            return self._move(thing)
        if isinstance(thing, tuple) and _is_pair(thing):
            return self._say("label", name=thing[0], text=thing[1])
        if isinstance(thing, _Name):
            return self._name(thing)
        if isinstance(thing, _Report):
            return self._report(thing)
        if isinstance(thing, _Problem):
            return self._problem(thing)
        if isinstance(thing, Worded):
            return thing._phrase().say(self._messages, self._detail)
        expected = (
            "a move, hand, seat, suit, contract, trick, score, scoresheet, refusal or solution"
        )
        raise wrong_type("the thing to describe", expected, thing)

    def _say(self, key: str, **details: object) -> str:
        shown = {name: self._detail(detail) for name, detail in details.items()}
        return self._messages[key].format(**shown)

    def _detail(self, detail: object) -> str:
        return str(detail) if isinstance(detail, str | int | None) else self.write(detail)

    def _move(self, move: Move | HiddenDiscard) -> str:
        match move:
            case Card(rank, suit):
                return self._messages["rank_letters"].split()[rank._index] + suit.symbol
            case Pass():
                return self._say("pass")
            case Solo(level, suit):
                return f"solo {level} {suit.symbol}"
            case Join(suit):
                return self._say("join", suit=suit)
            case Duo(level, suit):
                return f"duo {level} {suit.symbol}"
            case Special(kind):
                return self._name(kind)
            case NameTrump(trump):
                return self._say("trump" if isinstance(trump, Suit) else "no_trump", suit=trump)
            case Discard(card):
                return self._say("discard", card=card)
            case _:
                return self._say("hidden_discard")

    def _name(self, member: _Name) -> str:
        if isinstance(member, Seat) and member in self._names:
            return self._names[member]
        if isinstance(member, Suit):
            return member.symbol
        if isinstance(member, Rank):
            return self._messages["rank_words"].split()[member._index]
        if isinstance(member, ContractKind):
            return str(member).replace("-", " ").replace("misere", "misère")
        if isinstance(member, NoTrump):
            return self._say("no_trump")
        return self._say(f"{type(member).__name__.lower()}.{member.value}")

    def _problem(self, problem: _Problem) -> str:
        if isinstance(problem, WhistError) and problem._phrase:
            return problem._phrase.say(self._messages, self._detail)
        refusal = problem.refusal if isinstance(problem, IllegalMoveError) else problem
        return (
            refusal._say(self._messages, self._detail)
            if isinstance(refusal, Refusal)
            else str(refusal)
        )

    def _report(self, report: _Report) -> str:
        if isinstance(report, Contract):
            return self._move(report._call)
        if isinstance(report, Proposal):
            return self._proposal(report)
        if isinstance(report, Trick):
            return self._trick(report)
        if isinstance(report, ClassicScore):
            return self._say("semicolon").join(self._side_score(report, side) for side in _SIDES)
        if isinstance(report, ContractScore):
            return self._contract_score(report)
        if isinstance(report, Settlement):
            return self._say("settlement", seat=report.seat, tricks=self._tricks(report.tricks))
        if isinstance(report, Game):
            lost, won = min(report.totals.values()), max(report.totals.values())
            winners = self._side(report.winners[0])
            return self._say("game", winners=winners, won=won, lost=lost, value=report.value)
        return "\n".join(self._sheet(report))

    def _proposal(self, proposal: Proposal) -> str:
        terms = standard_terms(proposal.kind)
        if terms.attackers > 1 and not terms.has_level:  # The cards choose the partner.
            return self._say("proposal.trou")
        parts = (proposal.kind, proposal.level, proposal.suit)
        contract = " ".join(self._detail(part) for part in parts if part)
        if proposal.partner is None:
            return contract
        return self._say("proposal.with", contract=contract, partner=proposal.partner)

    def _trick(self, trick: Trick) -> str:
        if not trick.cards:
            return self._say("trick.empty", leader=trick.leader)
        plays = ", ".join(f"{self._name(seat)} {self._move(card)}" for seat, card in trick.plays)
        key = "trick.won" if len(trick.cards) == len(SEATS) else "trick.open"
        return self._say(key, plays=plays, winner=trick.winner)

    def _side_score(self, score: ClassicScore, side: Seat) -> str:
        tricks, honours = score.tricks[side], score.honours_scored[side]
        parts = [self._tricks(tricks)]
        if points := trick_points(tricks):
            parts.append(f"{tricks} − {BOOK} = {points}")
        if honours:
            parts.append(self._say("score.honours", held=score.honours_held[side], points=honours))
        return self._say("label", name=self._side(side), text=", ".join(parts))

    def _contract_score(self, score: ContractScore) -> str:
        contract = score.contract
        if contract is None:
            return self._say("score.passed_out")
        return self._say(
            "score.made" if score.made else "score.failed",
            contract=contract,
            attackers=self._seats(contract.attackers),
            tricks=self._tricks(score.tricks),
            points=self._contract_points(score, contract),
        )

    def _contract_points(self, score: ContractScore, contract: Contract) -> str:
        """Show the arithmetic where it is the standard one. A table's own amount just stands."""
        gained = score.points[contract.attackers[0]]
        paid = next(
            -points for seat, points in score.points.items() if seat not in contract.attackers
        )
        amount, is_alone = paid or gained, len(contract.attackers) == 1
        terms = standard_terms(contract.kind)._replace(target=score.tricks_needed)
        rate = terms.per_trick
        is_product = rate > 1 and amount == terms.amount(score.tricks)
        factors = [3] * (gained == 3 * paid != 0)
        factors += [rate, abs(amount) // rate] if is_product else [abs(amount)]
        points = _signed(gained)
        if len(factors) > 1:
            points = f"{points[0]}{' × '.join(map(str, factors))} = {points}"
        if not is_alone:
            points = self._say("score.each", points=points)
        return self._say("score.paid", points=points, paid=_signed(-paid)) if paid else points

    def _sheet(self, sheet: Scoresheet) -> Iterable[str]:
        for number, score in enumerate(sheet.scores, 1):
            yield self._say("sheet.deal", number=number, score=score)
        is_classic = isinstance(sheet.rules, ClassicRules)
        if isinstance(sheet.rules, ClassicRules) and sheet.rules.rubber:
            for number, game in enumerate(sheet.games, 1):
                yield self._say("sheet.game", number=number, game=game)
        seats, name = (_SIDES, self._side) if is_classic else (SEATS, self._name)
        totals = (f"{name(seat)} {_signed(sheet.totals[seat]).lstrip('+')}" for seat in seats)
        yield self._say("sheet.totals", totals=", ".join(totals))
        if sheet.is_over:
            yield self._say("sheet.winners", winners=self._seats(sheet.winners))
        if sheet.rubber_value:
            yield self._say("sheet.rubber", value=sheet.rubber_value)

    def _tricks(self, count: int) -> str:
        return count_of_tricks(count).say(self._messages, str)

    def _side(self, seat: Seat) -> str:
        return f"{self._name(seat)}/{self._name(seat.opposite)}"

    def _seats(self, seats: tuple[Seat, ...]) -> str:
        *others, last = map(self._name, seats)
        return f"{', '.join(others)}{self._say('and')}{last}" if others else last


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def _is_pair(items: Sequence[object]) -> bool:
    """Tell an entry of a history."""
    if not isinstance(items, tuple) or len(items) != 2:
        return False
    return isinstance(items[0], Seat) and isinstance(items[1], Move | HiddenDiscard)
