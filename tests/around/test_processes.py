import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor

import whistcore as wc
from tests.helpers import CLASSIC, CONTRACT, N
from whistcore import bots


def played(state):
    end = bots.play_out(state, bots.advice_player, random.Random(0))
    return end, wc.score(end), wc.sample(wc.view(state, N), random.Random(0))


def test_a_process_pool_gives_the_same_results_as_one_process():
    states = [wc.deal(rules, seed=seed) for rules in (CLASSIC, CONTRACT) for seed in range(50)]
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(played, states)) == list(map(played, states))
