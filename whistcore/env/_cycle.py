"""The agent-environment cycle."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar, SupportsIndex

import whistcore as wc
from whistcore._tricks.seeds import given_or_secret
from whistcore._tricks.state import require_state
from whistcore._values.checks import require_int
from whistcore._values.errors import needs_extra
from whistcore.env._actions import CARD_ACTIONS, Actions
from whistcore.env._blocks import LARGEST, add_shared
from whistcore.env._observations import Encoding, encoding_of

with needs_extra("whistcore.env", "rl"):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers

Array = NDArray[np.int8]

_INT8 = np.dtype(np.int8)
_AGENTS = {seat.name.lower(): seat for seat in wc.Seat}
_NAMES = list(_AGENTS)


def encoded(view: wc.View, seat: wc.Seat, encoding: Encoding) -> dict[str, Array]:
    numbers, mask = bytearray(encoding.size), encoding.actions.mask_of(wc.legal_moves(view))
    add_shared(numbers, view, seat._index)
    encoding.add_own(numbers, view, seat._index)
    return {"observation": np.frombuffer(numbers, _INT8), "action_mask": np.frombuffer(mask, _INT8)}


class _ActionSpace(spaces.Discrete):  # type: ignore[type-arg, unused-ignore]
    """An action space that draws legal actions by default, since any other would raise.

    It is handed to an agent, so it holds that agent's moves and nothing else of the deal.
    """

    legal: tuple[wc.Move, ...] = ()

    def __init__(self, actions: Actions) -> None:
        super().__init__(len(actions.moves))
        self._actions = actions

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if probability is not None:
            return super().sample(mask, probability)
        if mask is None and self.legal:
            mask = np.array(self._actions.mask_of(self.legal), np.int8)
        return super().sample(mask)


class Ordered(wrappers.OrderEnforcingWrapper):  # type: ignore[misc]  # PettingZoo is untyped.
    """PettingZoo's check on the order of calls, with its slow forwarding skipped after a reset."""

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    @property
    def agents(self) -> Any:
        return self.env.agents if self._has_reset else self.__getattr__("agents")

    def __str__(self) -> str:
        return str(self.env)


class WhistEnv(AECEnv):  # type: ignore[misc]  # PettingZoo has no type information.
    metadata: ClassVar[dict[str, Any]] = {
        "name": "whistcore_v1",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: wc.Rules, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS)
        self._deal: wc.State = wc.deal(rules, seed=0)
        self._later_deals = Random(given_or_secret(None))
        self._encoding = encoding_of(rules)
        self._actions, size = self._encoding.actions.moves, self._encoding.size
        self.action_spaces = {name: _ActionSpace(self._encoding.actions) for name in _AGENTS}
        self._spaces = list(self.action_spaces.values())
        self.state_space = spaces.Box(0, LARGEST, (len(_AGENTS) * size,), np.int8)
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
        start = options.get("state") if isinstance(options, Mapping) else None
        if start is not None:
            self._require_playable(require_state(start))
        if seed is None:
            deal_seed = self._later_deals.getrandbits(256)
        else:
            deal_seed = given_or_secret(require_int(seed, "seed"))
            self._later_deals = Random(deal_seed)
        dealer = list(wc.Seat)[deal_seed % len(wc.Seat)]
        self.agents = list(_AGENTS)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in _AGENTS}
        self.rewards = dict.fromkeys(_AGENTS, 0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self._enter(start or wc.deal(self._deal.rules, seed=deal_seed, dealer=dealer))

    def _require_playable(self, state: wc.State) -> None:
        if state.rules != self._deal.rules:
            raise wc.SetupError("the state's rules differ from the environment's")
        if state.set_aside:
            raise wc.SetupError("the state has cards set aside, which an observation cannot show")

    def step(self, action: Any) -> None:
        if self._deal.is_over:
            self._was_dead_step(action)
            return
        number = require_int(action, "action", 0, len(self._actions) - 1)
        self._enter(
            (wc.play if number < CARD_ACTIONS else wc.apply)(self._deal, self._actions[number])
        )
        if self.render_mode == "human":
            print(self._lines()[-1])

    def observe(self, agent: str) -> dict[str, Array]:
        seat = _AGENTS[agent]
        return encoded(wc.view(self._deal, seat), seat, self._encoding)

    def state(self) -> Array:
        return np.concatenate([self.observe(agent)["observation"] for agent in _AGENTS])

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(*self._lines(), sep="\n")
        return "\n".join(self._lines()) if self.render_mode == "ansi" else None

    def _lines(self) -> list[str]:
        return [wc.describe(entry) for entry in wc.view(self._deal, None).history]

    def close(self) -> None:
        """There is nothing to release."""

    def _enter(self, state: wc.State) -> None:
        self._deal = state
        self.agent_selection = _NAMES[state.turn._index if state.turn else 0]
        for space in self._spaces:
            space.legal = ()
        self._spaces[state._mover()].legal = state._legal_moves()
        if state.is_over:
            self.rewards = {agent: wc.score(state).points[seat] for agent, seat in _AGENTS.items()}
            self.terminations = dict.fromkeys(_AGENTS, True)
            self._accumulate_rewards()
