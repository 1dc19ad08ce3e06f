"""Bidders of a few fixed rules, which the advice player must beat. They play cards as it does."""

import collections

import whistcore as wc
from tests.benchmarks.bidding import pips_too_high
from whistcore import boston, bots


def by_rote(*habits):
    """Make a player whose call is the first legal one that a habit gives, or else a pass."""

    def player(view, rng):
        if view.phase is not wc.Phase.AUCTION:
            return bots.advice_player(view, rng)
        calls = (call for habit in habits for call in habit(view, rng))
        return next((call for call in calls if call in wc.legal_moves(view)), wc.Pass())

    return player


def length(view, suit):
    return sum(card.suit is suit for card in view.hand)


def longest(view):
    return collections.Counter(card.suit for card in view.hand[::-1]).most_common(1)[0][0]


def advice(view, rng):
    return [bots.advice_player(view, rng)]


def join(view, rng):
    return [move for move in wc.legal_moves(view) if isinstance(move, wc.Join)]


def trou(view, rng):
    return [wc.Special(wc.ContractKind.TROU)]


def solo(level, trumps):
    return lambda view, rng: (
        [wc.Solo(level, longest(view))] * (length(view, longest(view)) >= trumps)
    )


CONTRACT_WHIST = {
    "always pass": by_rote(),
    "always join": by_rote(join),
    "always Solo 4": by_rote(solo(4, 0)),
    "join, else Solo 4": by_rote(join, solo(4, 0)),
    "Trou, join, Solo 4 on four trumps": by_rote(trou, join, solo(4, 4)),
    "Solo 5 on five trumps, join, Solo 4": by_rote(solo(5, 5), join, solo(4, 3)),
    "always join, else advice": by_rote(join, advice),
    "always Solo 4, else advice": by_rote(solo(4, 0), advice),
}


def tricks_counted(view, suit):
    """Count tricks as a beginner does: each ace and king, and each trump after the second."""
    honours = sum(card.rank in (wc.Rank.ACE, wc.Rank.KING) for card in view.hand)
    return honours + max(0, length(view, suit) - 2)


def with_tricks(kind, least):
    """Make a habit of the lowest call of a kind, in any suit in which the hand counts enough."""

    def habit(view, rng):
        own = view.turn_up.suit if view.turn_up else longest(view)
        calls = {
            "propose": [boston.Propose(own)],
            "join": join(view, rng),
            "raise": bids(view, lambda terms: terms.who == "pair")[:1],
            "solo": [
                bid
                for bid in bids(
                    view, lambda terms: terms.tricks[0] in (5, 6) and terms.who != "pair"
                )
                if bid.suit in (None, own)
            ],
        }[kind]
        return [call for call in calls if tricks_counted(view, call.suit or own) >= least]

    return habit


def bids(view, fits):
    moves = wc.legal_moves(view)
    return [m for m in moves if isinstance(m, boston.Bid) and fits(view.rules.terms(m.name))]


def misere(view, rng):
    return [boston.Bid("grande-misere")] * (pips_too_high(view.hand) <= 3)


def table(*habits):
    name = ", ".join(f"{kind} on {least}" for kind, least in habits)
    return name, by_rote(*(with_tricks(*habit) for habit in habits))


THIRTEEN_CARDS = {
    "always pass": by_rote(),
    **dict(
        table(*habits)
        for habits in [
            [("join", 0), ("propose", 0)],
            [("join", 3), ("propose", 4)],
            [("join", 4), ("propose", 5)],
            [("join", 3), ("propose", 4), ("raise", 5)],
            [("join", 3), ("propose", 4), ("solo", 5)],
            [("join", 4), ("propose", 4), ("solo", 6)],
            [("solo", 6), ("join", 3), ("propose", 4)],
            [("solo", 5), ("join", 4), ("propose", 4)],
            [("solo", 6), ("join", 4), ("propose", 5)],
        ]
    ),
    "misère, join on 3, propose on 4": by_rote(
        misere, with_tricks("join", 3), with_tricks("propose", 4)
    ),
}
