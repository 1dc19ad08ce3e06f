"""Today's code beside the latest release, in one run. Run it with ``nox -s benchmark``."""

import whistcore as wc
from tests.benchmarks.release import LATEST, released
from tests.benchmarks.timing import best_times, cheaper
from tests.benchmarks.work import Work, import_milliseconds


def main():
    works = Work(wc), Work(released())
    jobs = [work.jobs() for work in works]
    time = best_times({(name, at): jobs[at][name] for name in jobs[0] for at in (0, 1)})
    rows = {f"{name}, microseconds": (time[name, 0], time[name, 1]) for name in jobs[0]}
    sizes = [work.bytes_per_state() for work in works]
    rows |= {f"{name} state, bytes": [size[name] for size in sizes] for name in sizes[0]}
    print(f"{'':40}{'today':>8} {LATEST:>8}")
    for name, (today, before) in rows.items():
        print(f"{name:40}{today:8.2f} {before:8.2f}  {today / before:5.2f}x")
    cheaper("import, milliseconds", *import_milliseconds(wc, released()), 1.3)


if __name__ == "__main__":
    main()
