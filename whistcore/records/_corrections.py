"""The views that release 1.2.0 wrote wrongly, so that they still open, with the right results.

Other records hold only what was done, and are put right by their replay. A view spells out more:

- Those who shared a contract got ``defender_points`` for each other.
- A Trou that was raised by a change of trump was exposed as the lower one is.
"""

import functools

import attrs

import whistcore as wc
from whistcore import boston
from whistcore._boston.scoring import amounts
from whistcore._match.viewing import view_with_sheet
from whistcore._tricks.state import restaged
from whistcore._values.errors import RecordError
from whistcore.records._boston import write_score
from whistcore.records._fields import Fields
from whistcore.records._formats import Format
from whistcore.records._writing import record_of


def uncorrected_record(state: boston.BostonState, view: wc.View, form: Format) -> Fields:
    """Write a view of this state as that release did."""
    rules, sheet = state.rules, view.sheet
    if isinstance(sheet, boston.BostonScoresheet):
        scores = [_uncorrected_score(rules, score) for score in sheet.scores]
        blank = wc.Scoresheet(rules, dealer=sheet.first_dealer)
        sheet = functools.reduce(boston.BostonScoresheet._plus, scores, blank)
    record = record_of(view_with_sheet(_uncorrected_state(state), view.seat, sheet), form)
    if state.is_over:
        record["score"] = write_score(_uncorrected_score(rules, wc.score(state)))
    return record


def require_its_exposed_cards(state: boston.BostonState, view: wc.View) -> None:
    """Refuse such a view if it cannot be put right. The state's other hands are only a guess."""
    if any(view.exposed_hands.values()) and not _uncorrected_state(state)._public_hands():
        raise RecordError(
            f"the view lacks the exposed hands of its {state.contract}, which release 1.2.0 hid "
            "by mistake: take the view again, from the state or the match"
        )


def _uncorrected_score(rules: boston.BostonRules, score: boston.BostonScore) -> boston.BostonScore:
    terms = score.contract and rules.terms(score.contract.name)
    if not (terms and terms.shared and terms.defender_points is not None):
        return score
    paid = {
        seat: amounts(terms, won)[1] * (1 + score.doubled) for seat, won in score.tricks.items()
    }
    gains = {seat: sum(paid.values()) - own for seat, own in paid.items()}
    return attrs.evolve(score, points={s: n + gains.get(s, 0) for s, n in score.points.items()})


def _uncorrected_state(state: boston.BostonState) -> boston.BostonState:
    first = state._given_contract() or state.trou
    is_trou = state.contract and state.rules.terms(state.contract.name).who == "trou"
    if not (first and is_trou) or first == state.contract:
        return state
    after = state.rules.terms(first.name).exposed_after
    exposed = 0 if after is None else first._seats
    return restaged(state, exposed=exposed, exposed_after=after or 0)
