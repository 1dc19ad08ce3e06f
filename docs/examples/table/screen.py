"""What one seat's page shows, in its language. It is made from a view, so it holds no secret."""

import functools
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

import attrs

import whistcore as wc
from whistcore import boston, records

CARD_MOVES = wc.Card | wc.Discard | wc.HiddenDiscard
EXACT = wc.ContractKind.PETITE_MISERE, wc.ContractKind.GRANDE_MISERE, wc.ContractKind.PICOLO


class Company(NamedTuple):
    own: wc.Seat
    names: Mapping[wc.Seat, str]
    playing: Collection[wc.Seat]  # The computer plays the other seats.
    away: Collection[wc.Seat]


def screen(view: wc.View, company: Company, lang: str) -> dict[str, Any]:
    """The view is a spectator's while the computer finishes a deal for a newcomer."""
    own, people, playing, away = company
    say = functools.partial(wc.describe, lang=lang, names=people)
    assert view.sheet
    clockwise = [own, own.left, own.opposite, own.opposite.left]
    partners = view.side(own) if view.phase is not wc.Phase.AUCTION else ()
    open_hands = view.shown_hands or view.exposed_hands
    # A join is easily missed, so it comes just after the pass.
    offered = sorted(wc.legal_moves(view), key=lambda move: not isinstance(move, wc.Pass | wc.Join))
    contract, options = view.contract, attrs.asdict(view.rules, recurse=False)
    calls = [(seat, move) for seat, move in view.history if not isinstance(move, CARD_MOVES)]
    last_calls = dict(calls) if view.phase is wc.Phase.AUCTION else {}

    def face(card: wc.Card) -> dict[str, str]:
        return {"rank": say(card)[:-1], "suit": say(card)[-1], "text": say(card)}

    def held(card: wc.Card) -> dict[str, Any]:
        move = wc.Discard(card) if view.phase is wc.Phase.DISCARD else card
        refusal = wc.why_illegal(view, move)
        return face(card) | {"move": str(move), "does": say(move), "why": refusal and say(refusal)}

    def laid(trick: wc.Trick) -> list[dict[str, Any]]:
        return [
            face(card) | {"place": clockwise.index(seat), "wins": seat is trick.winner}
            for seat, card in trick.plays
        ]

    trou, called = view.trou, view.called_card if isinstance(view, boston.BostonView) else None
    # A finished trick stays on the table until the next card.
    tricks = [*view.tricks, view.trick] if view.trick.cards else view.tricks
    summary = f"{say(contract)} ({say(contract.attackers)})" if contract else None
    report = [f"whistcore {wc.__version__}", summary or say(view.phase), records.dumps(view)]
    return {
        "token": view.token,
        # A finished deal is already counted, unless the same dealer must deal it again.
        "deal": view.sheet.deals_counted + (view.sheet.next_dealer is view.dealer),
        "deals": options.get("deals"),
        "target": options.get("target"),
        "doubled": view.doubled,
        "seats": [
            {
                "seat": seat.name,
                "name": say(seat),
                "computer": seat not in playing,
                "stand_in": seat in people and seat not in playing,
                "is_free": seat not in people or (seat in away and seat not in playing),
                "partner": len(partners) == 2 and seat in partners and seat is not own,
                "away": seat in away,
                "turn": seat is view.turn,
                "dealer": seat is view.dealer,
                "attacks": bool(contract and seat in contract.attackers),
                # A settlement gives its tricks to a side, so the seats' own counts would mislead.
                "tricks": None if view.settlement else view.tricks_won[seat],
                "total": str(view.sheet.totals[seat]).replace("-", "−"),
                "cards": [*map(face, open_hands.get(seat, ()))] if seat is not view.seat else [],
                "call": say(last_calls[seat]) if seat in last_calls else None,
            }
            for seat in clockwise
        ],
        "is_watching": view.seat is None,
        "phase": str(view.phase),
        "contract": summary,
        "needed": view.tricks_needed,
        "is_exact": is_exact(view),
        "overbid_trou": say(trou.attackers) if trou and not is_a_trou(view) else None,
        "called": called and say(called),
        "trump": view.trump and say(wc.NameTrump(view.trump)),
        "turn_up": view.turn_up and say(view.turn_up),
        "auction": [say(call) for call in calls],
        "hand": [held(card) for card in view.hand],
        "calls": [
            {"move": str(move), "text": say(move), "does": say(move, offered_in=view)}
            for move in offered
            if not isinstance(move, CARD_MOVES)
        ],
        "trick": laid(tricks[-1]) if tricks else [],
        "previous": laid(tricks[-2]) if len(tricks) > 1 else [],
        "can_claim": view.can_claim,
        "can_concede": bool(view.seat) and view.is_decided and not view.is_over,
        "settlement": view.settlement and say(view.settlement),
        "result": view.score and say(view.score),
        "scores": [say(score) for score in view.sheet.scores],
        "outcome": outcome(view.sheet, people, lang),
        "report": "\n".join(report),
    }


def outcome(sheet: wc.Scoresheet, names: Mapping[wc.Seat, str], lang: str) -> dict[str, Any] | None:
    winners = [wc.describe(seat, lang, names=names) for seat in sheet.winners]
    is_tie = len(winners) > 1 and not sheet.games  # A side wins a game.
    return {"winners": winners, "is_tie": is_tie} if winners else None


def is_a_trou(view: wc.View) -> bool:
    if isinstance(view, boston.BostonView) and view.contract:
        return view.rules.terms(view.contract.name).who == "trou"
    return view.contract == view.trou


def is_exact(view: wc.View) -> bool:
    """Tell whether a trick more than is needed fails the contract."""
    if isinstance(view, boston.BostonView) and view.contract:
        return view.tricks_needed != 13 and len(view.rules.terms(view.contract.name).tricks) == 1
    return isinstance(view.contract, wc.Contract) and view.contract.kind in EXACT
