"""The values of classic whist, in words."""

from typing import TYPE_CHECKING

from whistcore._classic.rules import ClassicRules
from whistcore._classic.scoring import BOOK, ClassicScore
from whistcore._classic.tally import Game
from whistcore._match.scoresheet import Scoresheet
from whistcore._values.seats import Seat

if TYPE_CHECKING:
    from whistcore._text.writer import Writer


def score(writer: "Writer", score: ClassicScore) -> str:
    sides = (side_score(writer, score, team) for team in ClassicRules._teams)
    return writer.say("semicolon").join(sides)


def game(writer: "Writer", game: Game) -> str:
    lost, won = min(game.totals.values()), max(game.totals.values())
    winners = writer.side(game.winners)
    return writer.say("game", winners=winners, won=won, lost=lost, value=game.value)


def games_of_a_rubber(sheet: Scoresheet) -> tuple[Game, ...]:
    return sheet.games if isinstance(sheet.rules, ClassicRules) and sheet.rules.rubber else ()


def side_score(writer: "Writer", score: ClassicScore, team: tuple[Seat, ...]) -> str:
    side = team[0]
    tricks, honours = score.tricks[side], score.honours_scored[side]
    parts = [writer.tricks(tricks)]
    if 0 < (points := score.points[side] - honours) < tricks:  # Unless all the tricks count.
        parts.append(f"{tricks} − {BOOK} = {points}")
    if honours:
        parts.append(writer.say("score.honours", held=score.honours_held[side], points=honours))
    return writer.say("label", name=writer.side(team), text=", ".join(parts))
