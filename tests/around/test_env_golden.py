"""Trained agents depend on these numbers. Never rewrite the files that pin them."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pytest

import whistcore as wc
from tests.helpers import texts
from whistcore import boston
from whistcore.env import ACTIONS, actions, env

FIXTURES = Path(__file__).parents[1] / "fixtures"
GOLDEN = json.loads((FIXTURES / "environment.json").read_text())
BOSTON = json.loads((FIXTURES / "environment_boston.json").read_text())


def test_every_action_keeps_its_number():
    assert texts(ACTIONS) == GOLDEN["actions"]
    for game, expected in BOSTON["actions"].items():
        assert ", ".join(texts(actions(getattr(boston, game)))) == expected


@pytest.mark.parametrize(
    "episode", GOLDEN["episodes"] + BOSTON["episodes"], ids=lambda episode: episode["seed"]
)
def test_every_observation_keeps_its_entries(episode):
    variant = {"classic": wc.ClassicRules, "contract": wc.ContractRules}.get(episode["variant"])
    rules = variant(**episode["options"]) if variant else getattr(boston, episode["variant"])
    table, digest = env(rules), hashlib.sha256()
    table.reset(seed=episode["seed"])
    for step, action in enumerate([*episode["actions"], None]):
        for agent in ("north", "east", "south", "west"):
            seen = table.observe(agent)
            digest.update(seen["observation"].tobytes() + seen["action_mask"].tobytes())
        # A few are spelt out, to show which entry has moved.
        if expected := episode["south_sees"].get(str(step)):
            entries = table.observe("south")["observation"]
            assert " ".join(f"{at}:{entries[at]}" for at in np.flatnonzero(entries)) == expected
        if action is not None:
            table.step(action)
    assert digest.hexdigest() == episode["sha256"]
