"""A PettingZoo environment for both variants. It needs the extra ``rl``."""

from random import Random
from typing import Any, ClassVar, SupportsIndex

import whistcore as wc
from whistcore._extras import needs_extra
from whistcore._tricks.seeds import given_or_secret
from whistcore._values.checks import require_int
from whistcore._verbs.variants import require_rules
from whistcore.env._actions import ACTIONS, CARD_ACTIONS, NUMBER_OF
from whistcore.env._observations import LARGEST, observation

with needs_extra(__name__, "rl"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers

__all__ = ["ACTIONS", "env"]

_AGENTS = {seat.name.lower(): seat for seat in wc.Seat}


def env(rules: wc.Rules, *, render_mode: str | None = None) -> AECEnv:
    """Make an environment in which an episode is one deal.

    Args:
        rules: The variant and its options.
        render_mode: ``"ansi"`` for ``render()`` to return the moves so far as text.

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
    if render_mode not in (None, "ansi"):
        raise wc.SetupError("render_mode must be None or 'ansi'")
    return wrappers.OrderEnforcingWrapper(_WhistEnv(require_rules(rules), render_mode))


class _WhistEnv(AECEnv):  # type: ignore[misc]  # PettingZoo has no type information.
    metadata: ClassVar[dict[str, Any]] = {
        "name": "whistcore_v1",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: wc.Rules, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS)
        self._deal: wc.State = wc.deal(rules, seed=0)
        self._later_deals = Random(given_or_secret(None))
        self._actions = ACTIONS[:CARD_ACTIONS] if isinstance(rules, wc.ClassicRules) else ACTIONS
        self.action_spaces = {agent: spaces.Discrete(len(self._actions)) for agent in _AGENTS}
        size = len(self.observe("north")["observation"])
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, LARGEST, (size,), np.int8),
                action_mask=spaces.Box(0, 1, (len(self._actions),), np.int8),
            )
            for agent in _AGENTS
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        if seed is None:
            deal_seed = self._later_deals.getrandbits(256)
        else:
            deal_seed = given_or_secret(require_int(seed, "seed"))
            self._later_deals = Random(deal_seed)
        dealer = list(wc.Seat)[deal_seed % len(wc.Seat)]
        self.agents = list(_AGENTS)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in _AGENTS}
        self.truncations = dict.fromkeys(_AGENTS, False)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0)
        self._enter(wc.deal(self._deal.rules, seed=deal_seed, dealer=dealer))

    def step(self, action: Any) -> None:
        if self._deal.is_over:
            self._was_dead_step(action)
            return
        number = require_int(action, "action", 0, len(self._actions) - 1)
        self._enter(wc.apply(self._deal, self._actions[number]))

    def observe(self, agent: str) -> dict[str, Any]:
        view = wc.view(self._deal, _AGENTS[agent])
        mask = np.zeros(len(self._actions), np.int8)
        mask[[NUMBER_OF[move] for move in wc.legal_moves(view)]] = 1
        numbers = np.frombuffer(observation(view, _AGENTS[agent]), np.int8).copy()
        return {"observation": numbers, "action_mask": mask}

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        history = wc.view(self._deal, None).history
        return "\n".join(f"{seat}: {wc.describe(move)}" for seat, move in history)

    def close(self) -> None:
        """There is nothing to release."""

    def _enter(self, state: wc.State) -> None:
        self._deal = state
        points = wc.score(state).points if state.is_over else dict.fromkeys(wc.Seat, 0)
        self.rewards = {agent: points[seat] for agent, seat in _AGENTS.items()}
        self.terminations = dict.fromkeys(_AGENTS, state.is_over)
        self.agent_selection = (state.turn or wc.Seat.NORTH).name.lower()
        self._accumulate_rewards()
