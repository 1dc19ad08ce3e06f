"""The advice player's calls."""

from collections.abc import Iterator

import whistcore as wc
from whistcore.bots._hands import expected_tricks, misere_risk, without
from whistcore.bots._reasons import Choice

_Kind = wc.ContractKind
_SOLO_MARGIN = -0.3  # The estimate, less the level, from which a Solo is worth bidding.
_PARTNER_SUPPORT = 1.0  # What a seat that joins promises, on the scale of a lone hand.
_CHELEM_TRICKS = {_Kind.CHELEM: 7.5, _Kind.PETIT_CHELEM: 6.6}
_MISERE_RISK = {_Kind.GRANDE_MISERE: 1, _Kind.PICOLO: 2, _Kind.PETITE_MISERE: 2}


def choose_call(view: wc.ContractView) -> Choice:
    return next(worthwhile_bids(view), Choice(wc.Pass(), "pass"))


def worthwhile_bids(view: wc.ContractView, daring: float = 0) -> Iterator[Choice]:
    """Yield the bids that the hand supports, best first. ``daring`` is tricks taken on trust."""
    hand, legal = view.hand, wc.legal_moves(view)
    specials = {move.kind: move for move in legal if isinstance(move, wc.Special)}
    tricks = {suit: expected_tricks(hand, suit) + daring for suit in wc.Suit}

    for kind, needed in _CHELEM_TRICKS.items():
        if kind in specials and max(tricks.values()) >= needed:
            yield Choice(specials[kind], "chelem")
    for kind, bearable in _MISERE_RISK.items():
        if kind in specials and _risk(hand, kind) <= bearable + 2 * daring:
            yield Choice(specials[kind], "picolo" if kind is _Kind.PICOLO else "misere")
    if _Kind.TROU in specials:
        yield Choice(specials[_Kind.TROU], "trou")

    ladder = [move for move in legal if isinstance(move, wc.Solo | wc.Join | wc.Duo)]
    solos = {m.suit: m for m in reversed(ladder) if isinstance(m, wc.Solo)}  # Each suit's lowest.
    for suit in sorted(solos, key=lambda suit: -tricks[suit]):
        if tricks[suit] >= solos[suit].level + _SOLO_MARGIN:
            yield Choice(solos[suit], "solo")
    for move in ladder:
        if isinstance(move, wc.Join) and tricks[move.suit] >= _PARTNER_SUPPORT:
            yield Choice(move, "join")
    lowest_raise = next((move for move in ladder if isinstance(move, wc.Duo)), None)
    if lowest_raise:
        together = tricks[lowest_raise.suit] + _partner_promise(view)
        if together >= lowest_raise.level + _SOLO_MARGIN:
            yield Choice(lowest_raise, "raise")


def _risk(hand: tuple[wc.Card, ...], kind: wc.ContractKind) -> float:
    if kind is _Kind.GRANDE_MISERE:
        return misere_risk(hand)
    if kind is _Kind.PETITE_MISERE:
        return misere_risk(hand) and min(misere_risk(without(hand, card)) for card in hand)
    aces = [card for card in hand if card.rank is wc.Rank.ACE]
    return misere_risk(without(hand, aces[0])) if len(aces) == 1 else float("inf")


def _partner_promise(view: wc.ContractView) -> float:
    """Count on the level of the partner's Solo, or on the least that a join shows."""
    soloist = next(offer for offer in view.offers if view.seat in offer.attackers).attackers[0]
    if soloist is view.seat:
        return _PARTNER_SUPPORT
    solos = [m for seat, m in view.history if seat is soloist and isinstance(m, wc.Solo)]
    return solos[-1].level
