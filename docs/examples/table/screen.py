"""What one seat's page shows, in its language. It is made from a view, so it holds no secret."""

import functools
from typing import Any

import whistcore as wc
from whistcore import records

CARD_MOVES = wc.Card | wc.Discard | wc.HiddenDiscard


def screen(view: wc.View, people: dict[wc.Seat, str], lang: str) -> dict[str, Any]:
    say = functools.partial(wc.describe, lang=lang, names=people)
    assert view.seat
    assert view.sheet
    clockwise = [view.seat, view.seat.left, view.seat.left.left, view.seat.left.left.left]
    contract = view.contract if isinstance(view, wc.ContractView) else None
    trump = view.trump
    calls = [(seat, move) for seat, move in view.history if not isinstance(move, CARD_MOVES)]
    last_calls = dict(calls) if view.phase is wc.Phase.AUCTION else {}

    def face(card: wc.Card) -> dict[str, str]:
        return {"rank": say(card)[:-1], "suit": say(card)[-1], "text": say(card)}

    def held(card: wc.Card) -> dict[str, Any]:
        move = wc.Discard(card) if view.phase is wc.Phase.DISCARD else card
        refusal = wc.why_illegal(view, move)
        return face(card) | {"move": str(move), "why": refusal and say(refusal)}

    def laid(trick: wc.Trick) -> list[dict[str, Any]]:
        return [
            face(card) | {"place": clockwise.index(seat), "wins": seat is trick.winner}
            for seat, card in trick.plays
        ]

    # A finished trick stays on the table until the next card.
    tricks = [*view.tricks, view.trick] if view.trick.cards else view.tricks
    summary = f"{say(contract)} ({say(contract.attackers)})" if contract else None
    report = [f"whistcore {wc.__version__}", summary or say(view.phase), records.dumps(view)]
    return {
        "token": view.token,
        "deal": view.deal_number,
        "seats": [
            {
                "seat": seat.name,
                "name": say(seat),
                "computer": seat not in people,
                "turn": seat is view.turn,
                "dealer": seat is view.dealer,
                "attacks": bool(contract and seat in contract.attackers),
                "tricks": view.tricks_won[seat],
                "total": view.sheet.totals[seat],
                "call": say(last_calls[seat]) if seat in last_calls else None,
            }
            for seat in clockwise
        ],
        "phase": say(view.phase),
        "contract": summary,
        "trump": trump and say(wc.NameTrump(trump) if isinstance(trump, wc.Suit) else trump),
        "turn_up": say(view.turn_up) if isinstance(view, wc.ClassicView) and view.turn_up else None,
        "auction": [say(call) for call in calls],
        "hand": [held(card) for card in view.hand],
        "calls": [
            {"move": str(move), "text": say(move), "kind": type(move).__name__}
            for move in wc.legal_moves(view)
            if not isinstance(move, CARD_MOVES)
        ],
        "trick": laid(tricks[-1]) if tricks else [],
        "previous": laid(tricks[-2]) if len(tricks) > 1 else [],
        "can_claim": view.can_claim,
        "settlement": view.settlement and say(view.settlement),
        "shown": [f"{say(seat)}: {say(hand)}" for seat, hand in (view.shown_hands or {}).items()],
        "result": view.score and say(view.score),
        "scores": [say(score) for score in view.sheet.scores],
        "winners": [say(seat) for seat in view.sheet.winners],
        "report": "\n".join(report),
    }
