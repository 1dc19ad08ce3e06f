"""``whistcore review``: what best play would have given, and which cards gave something away."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

import whistcore as wc
from whistcore import solver
from whistcore._cli.console import Console, MisuseError, Status, printable, show_progress
from whistcore._cli.deals import Deal, deals_in
from whistcore._cli.screen import Screen
from whistcore._text.writer import Writer
from whistcore.solver._analysis import COMPILE_COMMAND, MOST_CARDS_WITHOUT_A_LIMIT
from whistcore.solver._review import Findings, examine
from whistcore.solver._solutions import Solution

_CONTRACTS_LISTED = 5


def review(
    path: Path,
    console: Console,
    limit: int | None,
    check_rules: Callable[[wc.Rules], None],
    *,
    lists_makeable: bool,
) -> Status:
    faults: list[wc.RecordError] = []

    def on_error(error: wc.RecordError) -> None:
        faults.append(error)
        console.say(f"\n{printable(path)}: {error}")

    count = 0
    try:
        for count, deal in enumerate(deals_in(path, on_error), 1):
            if deal.state:
                check_rules(deal.state.rules)
            if count == 1:
                console.say(console.words("review.open"))
            console.heading(console.words("review.deal", number=deal.label))
            _show_deal(deal, console)
            if deal.state and lists_makeable:
                _show_makeable(deal.state, count, limit, console)
            if deal.state and not deal.is_passed_out:
                _review_play(deal, deal.state, count, limit, console)
    except wc.RecordError as error:
        on_error(error)
    if not (count or faults):
        raise MisuseError(f"{path} has no deal to review")
    return Status.FAILED if faults else Status.OK


def _show_deal(deal: Deal, console: Console) -> None:
    state, screen = deal.state, Screen(console)
    if state:
        screen.trump_and_auction(wc.view(state, None))
    if state is None or deal.is_passed_out:
        console.say(console.words("review.passed_out" if deal.is_passed_out else "review.unknown"))
    elif state.is_over:
        screen.result(state)


def _show_makeable(state: wc.State, number: int, limit: int | None, console: Console) -> None:
    if isinstance(state, wc.ClassicState) or state.set_aside:
        console.say(console.words("review.no_auction"))
        return
    dealt = wc.replay(state)[0]
    Screen(console).hands(dealt)
    if dealt.tricks_left > MOST_CARDS_WITHOUT_A_LIMIT and not solver.is_compiled:
        console.say(console.words("review.compile", command=COMPILE_COMMAND))
    with _solving(number, console):
        entries = solver.makeable(state, limit=limit)
    console.say(console.words("review.makeable" if entries else "review.none_makeable"))
    proved = [entry for entry in entries if entry.is_proved][:_CONTRACTS_LISTED]
    for entry in proved + [entry for entry in entries[:_CONTRACTS_LISTED] if not entry.is_proved]:
        console.say(f"  {console.describe(entry)}")


def _review_play(
    deal: Deal, state: wc.State, number: int, limit: int | None, console: Console
) -> None:
    in_play = [each for each in wc.replay(state) if each.phase is wc.Phase.PLAY]
    if not in_play or state._side_count() > 2:
        console.say(console.words("review.shared" if in_play else "review.no_play"))
        return
    with _solving(number, console):
        found = examine(in_play[-1] if state.settlement else state, None, limit)
    leads = [each for each in in_play if not each.trick.cards]
    begun = len(state.tricks) + bool(state.trick.cards)
    if found.at_the_end and (found.trick_count or not begun):
        _show_play(leads[begun - found.trick_count], found, found.at_the_end, console)
    if found.error:
        console.say(console.words("review.short" if found.trick_count else "review.too_long"))
        if not solver.is_compiled:
            console.say(console.words("review.compile", command=COMPILE_COMMAND))
    if deal.fault:
        Screen(console).line("review.bad_result", deal.fault)
    elif deal.recorded:
        _compare(state, deal.recorded, found.at_the_end, console)


@contextlib.contextmanager
def _solving(number: int, console: Console) -> Iterator[None]:
    show_progress(console.words("review.solving", number=number))
    try:
        yield
    finally:
        show_progress("")


def _show_play(start: wc.State, found: Findings, at_the_end: Solution, console: Console) -> None:
    done, mistakes = sum(start.tricks_won.values()), found.mistakes
    key = "review.best_from" if done else "review.best"
    best = mistakes[0].before if mistakes else at_the_end
    Screen(console).line(key, console.describe(best), number=done + 1)
    for phase in (wc.Phase.TRUMP, wc.Phase.DISCARD):
        if any(move._phase is phase for _, move in start.history):
            console.say(console.words(f"review.given.{phase}"))
    for mistake in mistakes:
        console.say(console.describe(mistake))
    if found.trick_count:
        tricks = Writer(console.lang, {}).tricks(found.trick_count)
        key = "review.counted" if mistakes else "review.perfect"
        console.say(console.words(key, tricks=tricks, count=len(mistakes)))
    else:
        console.say(console.words("review.no_play"))


def _compare(state: wc.State, recorded: Solution, best: Solution | None, console: Console) -> None:
    """Set a recorded result beside best play from the last card, if that is known."""
    screen = Screen(console)
    is_played_out = state.is_over and not state.settlement
    if is_played_out and best == recorded:
        return
    screen.line("review.recorded", console.describe(recorded))
    if is_played_out:
        console.say(console.words("review.disputed"))
    elif best == recorded:
        console.say(console.words("review.agrees"))
    elif best:
        key = (
            "review.best_from_end" if state.tricks or state.trick.cards else "review.best_unplayed"
        )
        screen.line(key, console.describe(best))
