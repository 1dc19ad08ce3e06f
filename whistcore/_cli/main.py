"""The command line: arguments in, exit status out."""

import argparse
import contextlib
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

import whistcore as wc
from whistcore import bots
from whistcore._cli.arena import arena
from whistcore._cli.check import check
from whistcore._cli.console import Console, MisuseError, Status, printable
from whistcore._cli.demo import demo
from whistcore._cli.entrants import NAMES, player_named
from whistcore._cli.files import read_rules
from whistcore._cli.keeper import Keeper
from whistcore._cli.review import review
from whistcore._cli.saving import Save
from whistcore._cli.table import Table
from whistcore._text.languages import LANGUAGES
from whistcore._tricks.seeds import given_or_secret
from whistcore._values.checks import require_int
from whistcore._verbs.games import GAMES, game_of


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if sys.stdout is None:
        _parser().error("there is no standard output")
    try:
        status: int = arguments.run(arguments, Console(sys.stdout, arguments.lang))
        sys.stdout.flush()
    except MisuseError as error:
        Console(sys.stderr, "en").say(f"whistcore: {printable(str(error))}")
        return Status.MISUSE
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except OSError as error:  # Files have their own handling, so this is the terminal or a pipe.
        if not isinstance(error, BrokenPipeError):
            with contextlib.suppress(OSError):
                Console(sys.stderr, "en").say(f"whistcore: {error.strerror}")
        # Otherwise Python reports the same error again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Status.FAILED
    return status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # It quotes the arguments.


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="whistcore", description="Classic, contract and 13-card whists.")
    parser.add_argument("--version", action="version", version=f"whistcore {wc.__version__}")
    parser.set_defaults(lang="en")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: object, summary: str) -> argparse.ArgumentParser:
        each = commands.add_parser(name, help=summary, description=summary)
        each.set_defaults(run=run)
        if name != "check":
            game = "the game that the file must hold" if name == "review" else "default: classic"
            each.add_argument("--variant", choices=GAMES, help=game)
            each.add_argument("--rules", type=Path, metavar="FILE", help="house rules, as JSON")
            each.add_argument("--lang", choices=LANGUAGES, default="en", help="default: en")
        if name not in ("check", "review"):
            each.add_argument("--seed", type=_seed, metavar="N", help="decides the deals")
        return each

    command("demo", _demo, "watch four computer players play a match")
    play = command("play", _play, "play a match as South against three computer players")
    play.add_argument("--opponents", choices=NAMES[1:], default="advice", help="default: advice")
    play.add_argument("--resume", type=Path, metavar="FILE", help="go on from a saved match")
    # --r means --resume, though argparse would find it ambiguous beside --rules.
    play.add_argument("--r", dest="resume", type=Path, help=argparse.SUPPRESS)
    files = command("check", _check, "validate JSON records and PBN files")
    files.add_argument("files", nargs="+", type=Path, metavar="FILE")
    analysis = command("review", _review, "find the cards that gave something away")
    analysis.add_argument("file", type=Path, metavar="FILE", help="a JSON record or a PBN file")
    analysis.add_argument("--makeable", action="store_true", help="list what could have been bid")
    most = "the most positions that a search may visit"
    analysis.add_argument("--limit", type=_at_least(1), metavar="N", help=most)
    # --l means --lang, though argparse would find it ambiguous beside --limit.
    analysis.add_argument(
        "--l", dest="lang", choices=LANGUAGES, default="en", help=argparse.SUPPRESS
    )
    duel = command("arena", _arena, "compare two players on duplicate deals")
    for place in ("first", "second"):
        duel.add_argument(place, help=f"{', '.join(NAMES)}, or your own as module:name")
    duel.add_argument("--deals", type=_at_least(2), default=200, metavar="N", help="default: 200")
    samples = bots.MonteCarloPlayer().samples
    budget = f"montecarlo's samples a move; default: {samples}"
    duel.add_argument("--samples", type=_at_least(1), default=samples, metavar="N", help=budget)
    return parser


def _number(checked: Callable[[int], int]) -> Callable[[str], int]:
    def number(text: str) -> int:
        try:
            return checked(int(text))
        except wc.SetupError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return number


def _at_least(lowest: int) -> Callable[[str], int]:
    return _number(lambda value: require_int(value, "it", lowest))


_seed = _number(given_or_secret)


def _rules(arguments: argparse.Namespace) -> wc.Rules:
    if not arguments.rules:
        return GAMES[arguments.variant or "classic"]
    rules, game = read_rules(arguments.rules)
    _require_variant(arguments, game, "the file of rules")
    return rules


def _require_variant(arguments: argparse.Namespace, game: str, source: str) -> None:
    if arguments.variant not in (None, game):
        raise MisuseError(f"{source} is not {arguments.variant}: leave out --variant")


def _check_of_rules(arguments: argparse.Namespace, source: str) -> Callable[[wc.Rules], None]:
    """Make the check that a saved game's own rules are those that were asked for, if any were."""
    given = arguments.rules and read_rules(arguments.rules)[0]

    def check(rules: wc.Rules) -> None:
        if arguments.variant:
            _require_variant(arguments, game_of(rules), source)
        if given and given != rules:
            raise MisuseError(f"{source} has other rules: leave out --rules")

    return check


def _demo(arguments: argparse.Namespace, console: Console) -> int:
    return demo(wc.new_match(_rules(arguments), seed=arguments.seed), console)


def _check(arguments: argparse.Namespace, console: Console) -> int:
    return max([check(path, console) for path in arguments.files])


def _review(arguments: argparse.Namespace, console: Console) -> int:
    check = _check_of_rules(arguments, str(arguments.file))
    return review(
        arguments.file, console, arguments.limit, check, lists_makeable=arguments.makeable
    )


def _arena(arguments: argparse.Namespace, console: Console) -> int:
    search = bots.MonteCarloPlayer(arguments.samples)
    entrants = [(name, player_named(name, search)) for name in (arguments.first, arguments.second)]
    return arena(_rules(arguments), entrants, arguments.deals, arguments.seed or 0, console)


def _play(arguments: argparse.Namespace, console: Console) -> int:
    resumed = None
    if arguments.resume is None:
        match = wc.new_match(_rules(arguments), seed=arguments.seed)
    else:
        resumed = Save.load(arguments.resume)
        match = resumed.match
        if arguments.seed is not None:
            raise MisuseError("a saved match has its own seed: leave out --seed")
        _check_of_rules(arguments, "the saved match")(match.rules)
    opponent = player_named(arguments.opponents, bots.MonteCarloPlayer())
    command = f"whistcore play --lang {arguments.lang} --opponents {arguments.opponents} --resume"
    return Table(match, opponent, console, Keeper(console, command, resumed)).run()
