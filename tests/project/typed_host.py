"""A host of all five games, with no alias, branch, cast or ``Any``. Tests run it too."""

from random import Random
from typing import assert_type

import whistcore as wc
from whistcore import bots, records, solver, svg


def start(game: str) -> str:
    return records.dumps(wc.new_match(wc.GAMES[game], seed=1))


def request(saved: str, seat: wc.Seat, text: str) -> tuple[str, str]:
    """Make a move, and return what to store and what to send."""
    match = records.loads(saved, expect=wc.Match)
    assert_type(match, wc.Match[wc.State])
    move = wc.parse_move(text, match.current)
    assert_type(move, wc.Move)
    if refusal := wc.why_illegal(match.current, move, seat=seat):
        assert_type(refusal.legal, tuple[wc.Move, ...])
        return saved, wc.describe(refusal, "nl")
    match = wc.advance(match, move, seat=seat)
    return records.dumps(match), records.dumps(wc.view(match, seat))


def screen(sent: str) -> list[str]:
    view = records.loads(sent, expect=wc.View)
    assert_type(view, wc.View)
    facts = view.rules, view.contract, view.trou, view.turn_up, view.score, view.sheet
    lines = [wc.describe(fact) for fact in facts if fact]
    lines += [wc.describe(hand) for hand in view.exposed_hands.values()]
    lines += [wc.describe(move, offered_in=view) for move in wc.legal_moves(view)]
    attackers = view.contract.attackers if view.contract else ()
    return [*lines, f"{attackers} need {view.tricks_needed}, {view.doubled}", svg.table(view)]


def suggestion(saved: str) -> tuple[wc.Seat, str]:
    state = records.loads(saved, expect=wc.Match).current
    assert state.turn
    hint = bots.hint(wc.view(state, state.turn))
    assert_type(hint.move, wc.Move)
    return state.turn, wc.describe(hint.move)


def finish(saved: str, player: bots.Player) -> wc.Scoresheet:
    match = bots.play_out(records.loads(saved, expect=wc.Match), player, Random(0))
    assert_type(match.rules, wc.Rules)
    assert_type(match.sheet, wc.Scoresheet)
    assert_type(match.sheet.results, tuple[wc.Result, ...])
    assert_type(wc.score(match.current), wc.Score)
    assert_type(wc.sample(wc.view(match, None), Random(0)), wc.State)
    return wc.Scoresheet(match.rules, results=match.sheet.results)


def deal_next(sheet: wc.Scoresheet) -> wc.State:
    dealt = wc.deal(sheet.rules, dealer=sheet.next_dealer, doubled=sheet.is_next_doubled)
    return wc.from_hands(
        dealt.rules, dealt.hands, dealer=dealt.dealer, trump=dealt.turn_up, doubled=dealt.doubled
    )


def mistakes(state: wc.State) -> str:
    found = solver.review(state, last_tricks=2)
    assert_type(found, tuple[solver.Mistake, ...])
    return wc.describe(found)
