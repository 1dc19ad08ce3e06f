"""What one seat's page shows, in its language. It is made from a view, so it holds no secret."""

import functools
from collections.abc import Collection, Mapping
from typing import Any

import attrs

import whistcore as wc
from whistcore import records

CARD_MOVES = wc.Card | wc.Discard | wc.HiddenDiscard


def screen(
    view: wc.View, people: Mapping[wc.Seat, str], away: Collection[wc.Seat], lang: str
) -> dict[str, Any]:
    say = functools.partial(wc.describe, lang=lang, names=people)
    assert view.seat
    assert view.sheet
    clockwise = [view.seat, view.seat.left, view.seat.left.left, view.seat.left.left.left]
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
                "computer": seat not in people,
                "away": seat in away,
                "turn": seat is view.turn,
                "dealer": seat is view.dealer,
                "attacks": bool(contract and seat in contract.attackers),
                # A settlement gives its tricks to a side, so the seats' own counts would mislead.
                "tricks": None if view.settlement else view.tricks_won[seat],
                "total": view.sheet.totals[seat],
                "call": say(last_calls[seat]) if seat in last_calls else None,
            }
            for seat in clockwise
        ],
        "phase": str(view.phase),
        "contract": summary,
        "needed": view.tricks_needed,
        "trump": view.trump and say(wc.NameTrump(view.trump)),
        "turn_up": view.turn_up and say(view.turn_up),
        "auction": [say(call) for call in calls],
        "hand": [held(card) for card in view.hand],
        "calls": [
            {"move": str(move), "text": say(move), "does": say(move, offered_in=view)}
            for move in wc.legal_moves(view)
            if not isinstance(move, CARD_MOVES)
        ],
        "trick": laid(tricks[-1]) if tricks else [],
        "previous": laid(tricks[-2]) if len(tricks) > 1 else [],
        "can_claim": view.can_claim,
        "can_concede": view.is_decided and not view.is_over,
        "settlement": view.settlement and say(view.settlement),
        "shown": [
            f"{say(seat)} · {say(hand)}"
            for seat, hand in (view.shown_hands or view.exposed_hands).items()
            if seat is not view.seat and hand
        ],
        "result": view.score and say(view.score),
        "scores": [say(score) for score in view.sheet.scores],
        "winners": [say(seat) for seat in view.sheet.winners],
        "is_tie": len(view.sheet.winners) > 1 and not view.sheet.games,  # A side wins a game.
        "report": "\n".join(report),
    }
