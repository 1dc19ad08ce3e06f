"""``whistcore review``: what best play would have given, and which cards gave something away."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

import whistcore as wc
from whistcore import solver
from whistcore._cli.console import Console, MisuseError, Status, printable, show_progress
from whistcore._cli.files import read_record_or_boards
from whistcore._cli.screen import Screen
from whistcore._tricks.state import DealState
from whistcore.pbn._boards import read_boards
from whistcore.records._writing import RECORDABLE
from whistcore.solver import _dds
from whistcore.solver._analysis import MOST_CARDS_WITHOUT_DDS


def review(path: Path, console: Console) -> Status:
    faults: list[wc.RecordError] = []

    def on_error(error: wc.RecordError) -> None:
        faults.append(error)
        console.say(f"\n{printable(path)}: {error}")

    count = 0
    try:
        for count, (label, state) in enumerate(_deals(path, on_error), 1):
            if count == 1:
                console.say(console.words("review.open"))
            console.heading(console.words("review.deal", number=label))
            _review_deal(state, count, console)
    except wc.RecordError as error:
        on_error(error)
    except KeyboardInterrupt:
        if _dds.is_busy():  # An ordinary exit would wait for it. The console has no output pending.
            os._exit(Status.INTERRUPTED)
        raise
    if not (count or faults):
        raise MisuseError(f"{path} has no deal to review")
    return Status.FAILED if faults else Status.OK


def _deals(
    path: Path, on_error: Callable[[wc.RecordError], None]
) -> Iterator[tuple[str, wc.State | None]]:
    try:
        with path.open("rb") as file:
            content = read_record_or_boards(path, file)
            if not isinstance(content, RECORDABLE):
                for board in read_boards(content, on_error):
                    yield board.name.removeprefix("board "), board.state
                return
    except BrokenPipeError:
        raise
    except OSError as error:
        raise MisuseError(f"cannot read {path}: {error.strerror}") from None
    if isinstance(content, wc.Match):
        yield from ((str(number), deal) for number, deal in enumerate(content._deals_begun(), 1))
    elif isinstance(content, DealState):
        yield "1", content
    else:
        raise MisuseError(f"{path} does not have every hand: review a state, a match or a PBN file")


def _review_deal(state: wc.State | None, number: int, console: Console) -> None:
    if state is None:
        console.say(console.words("review.unknown"))
        return
    screen = Screen(console)
    screen.trump_and_auction(wc.view(state, None))
    if state.is_over:
        screen.line("result", console.describe(wc.score(state)))
    leads = [
        each for each in wc.replay(state) if each.phase is wc.Phase.PLAY and not each.trick.cards
    ]
    if not leads:
        console.say(console.words("review.no_play"))
        return
    first = leads[0]
    if first.tricks_left > MOST_CARDS_WITHOUT_DDS and not _dds.is_installed():
        console.say(console.words("review.short", count=MOST_CARDS_WITHOUT_DDS))
        leads = [each for each in leads if each.tricks_left <= MOST_CARDS_WITHOUT_DDS]
        if not leads:
            console.say(console.words("review.too_early"))
            return
    show_progress(console.words("review.solving", number=number))
    _solve(state, leads[0], console)


def _solve(state: wc.State, start: wc.State, console: Console) -> None:
    try:
        cards = len(state.history) - len(start.history)
        mistakes = solver.review(state, last_tricks=(cards + 3) // 4)
        best = mistakes[0].before if mistakes else solver.solve(start)
    finally:
        show_progress("")
    screen, done = Screen(console), sum(start.tricks_won.values())
    screen.line(
        "review.best_from" if start.tricks else "review.best",
        console.describe(best),
        number=done + 1,
    )
    for mistake in mistakes:
        number = done + 1 + (mistake.index - len(start.history)) // 4
        screen.line("trick_number", console.describe(mistake), number=number)
    if cards and not mistakes:
        console.say(console.words("review.perfect"))
