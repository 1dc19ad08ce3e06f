"""Today's code beside the latest release, in one run. Run it with ``nox -s benchmark``."""

import whistcore as wc
from tests.benchmarks.hosting import FAMILIES, Hosting
from tests.benchmarks.release import LATEST, released
from tests.benchmarks.timing import best_times, cheaper, met
from tests.benchmarks.work import Work, import_milliseconds

# How many times as fast as release 1.2.0 each must be.
TARGETS = {
    "play alone": 1.1,
    **{f"{family} request": 2.5 for family in FAMILIES},
    "colour whist encode": 2,
    "wiezen encode": 2,
}


def main():
    packages = wc, released()
    works = [Work(package) for package in packages]
    jobs = [work.jobs() | Hosting(work.wc).jobs() for work in works]
    time = best_times({(name, at): jobs[at][name] for name in jobs[0] for at in (0, 1)})
    print(f"{'microseconds':34}{'today':>8} {LATEST:>8}")
    for name in jobs[0]:
        today, before, target = time[name, 0], time[name, 1], TARGETS.get(name)
        verdict = f" (at least {target}: {met(before / today >= target)})" if target else ""
        print(f"{name:34}{today:8.2f} {before:8.2f}  {before / today:5.2f}x the speed{verdict}")
    cheaper(
        "colour whist / classic token", time["colour whist token", 0], time["classic token", 0], 1.5
    )
    today, before = (work.bytes_per_state() for work in works)
    for name in today:
        print(f"{f'{name} state, bytes':34}{today[name]:8.0f} {before[name]:8.0f}")
    cheaper("import, milliseconds", *import_milliseconds(*packages), 1.3)


if __name__ == "__main__":
    main()
