"""The players that a command can name."""

import contextlib
import pkgutil
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

import whistcore as wc
from whistcore import bots
from whistcore._cli.console import MisuseError
from whistcore.bots import Player

NAMES = ("random", "advice", "montecarlo")


def player_named(name: str, search: bots.MonteCarloPlayer) -> Player:
    """Find a built-in player by its name, or a user's own by ``module:name``."""
    if name in NAMES:
        players: list[Player] = [bots.random_player, bots.advice_player, search]
        return players[NAMES.index(name)]
    if not all(name.partition(":")):
        raise MisuseError(f"{name!r} is no player: give {', '.join(NAMES)} or module:name")
    sys.path.insert(0, str(Path.cwd()))  # As ``python -m`` does, and a console script does not.
    try:
        with _own_errors(name):
            player = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise MisuseError(f"cannot load the player {name}: {error}") from None
    if not callable(player) or isinstance(player, type):
        raise MisuseError(f"{name} is no player: it must be a function of a view and a Random")

    def checked(view: wc.View, rng: Random) -> wc.Move:
        with _own_errors(name):
            move: wc.Move = player(view, rng)
        if move not in wc.legal_moves(view):
            raise MisuseError(f"{name} chose {move!r} for {view.seat}, which is not a legal move")
        return move

    return checked


@contextlib.contextmanager
def _own_errors(name: str) -> Iterator[None]:
    """Keep the traceback of a player's I/O error, which ``main`` would blame on the terminal."""
    try:
        yield
    except (OSError, EOFError) as error:
        raise RuntimeError(f"the player {name} failed: {error}") from error
