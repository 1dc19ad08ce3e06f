"""What large and awkward inputs cost. Run it with ``nox -s benchmark``."""

import contextlib
import io
import itertools
import random

import whistcore as wc
from tests.benchmarks.timing import best_times, repeat
from tests.helpers import CLASSIC, finish, peak_memory
from whistcore import bots, club, pbn, records

ROWS = 10, 100, 1000, 10_000


def played(deals):
    match = wc.new_match(wc.ContractRules(deals=deals), seed=0)
    return bots.play_out(
        match, lambda view, rng: rng.choice(wc.legal_moves(view)[:2]), random.Random(0)
    )


def boards(count):
    return pbn.dumps(
        finish(wc.deal(CLASSIC, seed=seed), random.Random(seed)) for seed in range(count)
    )


def pad_of(rows):
    pad = club.Pad(wc.GAMES["colour-whist"], ["An", "Bert", "Cis", "Dirk", "Els"])
    for _ in range(rows):
        pad = with_a_deal(pad)
    return pad


def with_a_deal(pad):
    return pad.record_contract("samen 9", pad.playing[:2], 10)


def job(work, argument):
    def timed():
        work(argument)
        return 1

    return lambda: timed


def heading_then(board):
    return "".join(f'[T{number} "##x"]' for number in range(999)) + f"\n\n{board}" * 4000


def read_pbn(text):
    return list(pbn.iter_boards(io.BytesIO(text.encode()), on_error=bool))


def read_record(text):
    with contextlib.suppress(wc.RecordError):
        return records.loads(text)


def awkward_inputs():
    """Each kind starts with an ordinary file, which is the measure of the others."""
    ordinary = boards(1500)
    deal = ordinary[ordinary.index("[Deal ") : ordinary.index("[Scoring")].replace('"', '"##', 1)
    for name, text in {
        "played boards": ordinary,
        "100,000 stars": '[Play "N"]\n' + "*" * 100_000,
        "999,000 brackets": "[" * 999_000,
        "999 standing tags": heading_then('[T0 "x"]'),
        "a bracket a line": "[\n" * 499_000,
        "a dash a line": '[Play "N"]\n' + "-\n" * 499_000,
        "open strings": '[a "x]' * 160_000,
        "open comments": '[Board "1"] {\n\n' * 60_000,
        "an inherited deal": deal + '\n[Board "1"]\n' * 70_000,
        "an inherited bad deal": deal.replace("A", "K") + '\n[Board "1"]\n' * 70_000,
    }.items():
        yield f"PBN, {name}", read_pbn, text
    for name, text in {
        "a long match": records.dumps(played(3000)),
        "10 MB of lists": "[" + "[]," * 3_333_000 + "[]]",
        "the same, in an object": '{"a":[' + "[]," * 3_333_000 + "[]]}",
    }.items():
        yield f"record, {name}", read_record, text


def cost_of_awkward_inputs():
    print(f"{'':34}{'MB':>6}{'seconds':>9}{'a MB':>7}{'peak MB':>9}{'a MB':>7}")
    for name, read, text in awkward_inputs():
        seconds = best_times({name: job(read, text)}, rounds=3)[name] / 1e6
        with peak_memory() as peak:
            read(text)
        size, memory = len(text) / 1e6, peak() / 1e6
        print(f"{name:34}{size:6.2f}{seconds:9.3f}{seconds / size:7.2f}", end="")
        print(f"{memory:9.1f}{memory / size:7.1f}")


def cost_of_ten_times_the_size():
    for name, sizes, prepare, work in [
        ("playing a match, deals", (8, 80, 800), int, played),
        ("saving a match, deals", (8, 80, 800), played, records.dumps),
        ("loading a match, deals", (8, 80, 800), lambda n: records.dumps(played(n)), records.loads),
        ("recording 100 deals at row", ROWS, pad_of, lambda pad: repeat(100, with_a_deal, pad)),
        ("loading a pad, rows", ROWS, lambda n: records.dumps(pad_of(n)), records.loads),
        ("a pad's totals, rows", ROWS, pad_of, lambda pad: pad.totals),
        ("standings, rows", ROWS, pad_of, lambda pad: club.standings([pad])),
        ("reading PBN, boards", (32, 320, 3200), boards, pbn.loads),
    ]:
        times = best_times({size: job(work, prepare(size)) for size in sizes}, rounds=5)
        steps = [
            f"{large}: {times[large] / 1e3:.2f} ms ({times[large] / times[small]:.1f}x)"
            for small, large in itertools.pairwise(sizes)
        ]
        print(f"{name} {sizes[0]}: {times[sizes[0]] / 1e3:.2f} ms", *steps, sep=", ")


if __name__ == "__main__":
    cost_of_ten_times_the_size()
    cost_of_awkward_inputs()
