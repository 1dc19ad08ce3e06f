"""Trained agents depend on these numbers. Release 1.0.0 wrote the file: never rewrite it."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pytest

import whistcore as wc
from tests.helpers import texts
from whistcore.env import ACTIONS, env

GOLDEN = json.loads((Path(__file__).parents[1] / "fixtures/environment.json").read_text())


def test_every_action_keeps_its_number():
    assert texts(ACTIONS) == GOLDEN["actions"]


@pytest.mark.parametrize("episode", GOLDEN["episodes"], ids=lambda episode: episode["seed"])
def test_every_observation_keeps_its_entries(episode):
    variant = wc.ClassicRules if episode["variant"] == "classic" else wc.ContractRules
    table, digest = env(variant(**episode["options"])), hashlib.sha256()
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
