"""A PettingZoo environment for every game. It needs the extra ``rl``."""

from __future__ import annotations

from typing import overload

import whistcore as wc
from whistcore import Move, Rules, View, boston
from whistcore._match.viewing import require_view
from whistcore._values.errors import needs_extra
from whistcore._values.moves import ContractMove
from whistcore._verbs.families import require_rules
from whistcore.env._actions import ACTIONS
from whistcore.env._cycle import Array, Ordered, WhistEnv, encoded
from whistcore.env._observations import encoding_of

with needs_extra(__name__, "rl"):
    from pettingzoo import AECEnv

__all__ = ["ACTIONS", "actions", "encode", "env"]


def env(rules: Rules, *, render_mode: str | None = None) -> AECEnv:
    """Make an environment in which an episode is one deal.

    Args:
        rules: The game and its options.
        render_mode: ``"ansi"`` for ``render()`` to return the moves so far as text, or
            ``"human"`` to print each move as it is made.

    Returns:
        An agent-environment cycle of ``north``, ``east``, ``south`` and ``west``. Its ``step``
        raises ``IllegalMoveError`` for a masked action, and changes nothing.

    Raises:
        SetupError: The render mode is another.

    >>> from whistcore.env import ACTIONS, env
    >>> table = env(wc.ContractRules())
    >>> table.reset(seed=0)
    >>> table.step(ACTIONS.index(wc.Pass()))
    >>> table.agent_selection
    'south'
    """
    if render_mode not in (None, "ansi", "human"):
        raise wc.SetupError("render_mode must be None, 'ansi' or 'human'")
    require_rules(rules)
    return Ordered(WhistEnv(rules, render_mode))


@overload
def actions(rules: wc.ClassicRules | wc.ContractRules) -> tuple[ContractMove, ...]: ...
@overload
def actions(rules: boston.BostonRules) -> tuple[boston.BostonMove, ...]: ...
@overload
def actions(rules: Rules) -> tuple[Move, ...]: ...
def actions(rules: Rules) -> tuple[Move, ...]:
    """List the moves that an environment's actions stand for.

    Args:
        rules: The game and its options.

    Returns:
        The moves, by their numbers. In classic and contract whist they are :data:`ACTIONS`.

    >>> from whistcore.env import actions
    >>> print(actions(boston.WIEZEN)[-1], len(actions(boston.WIEZEN)))
    chelem-royal 133
    """
    moves = encoding_of(require_rules(rules)).actions.moves
    return moves if isinstance(rules, boston.BostonRules) else ACTIONS


def encode(view: View) -> dict[str, Array]:
    """Give the observation that the environment would, so that a trained agent can be a player.

    The layout is frozen, and has no place for a position's ``set_aside``. Those cards look to an
    agent as if they were still in the other hands.

    Args:
        view: A seat's view.

    Returns:
        A dict of the arrays ``observation`` and ``action_mask``.

    Raises:
        SetupError: The view is a spectator's.

    >>> from whistcore.env import encode
    >>> seen = encode(wc.view(wc.deal(wc.ClassicRules(), seed=0), wc.Seat.EAST))
    >>> len(seen["observation"]), int(seen["action_mask"].sum())
    (399, 13)
    """
    seat = require_view(view).seat
    if seat is None:
        raise wc.SetupError("a spectator's view has no observation: seats count from the agent")
    return encoded(view, seat, encoding_of(view.rules))
