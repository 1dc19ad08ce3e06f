"""A case of each refusal in the 13-card games, for ``tests/rules/test_refusals.py``."""

import attrs

import whistcore as wc
from tests.boston.deals import THREE_ACES, dealt, table, won
from tests.helpers import COLOUR, SOLO_WHIST, WIEZEN, E, N, S, W, after

HIGH_PAIR = "propose H, join H, petite-misere, pass"
NO_DUOS = table(COLOUR.terms("picolo"))
EAST_WAITED = after(wc.deal(COLOUR, seed=4), "wait, propose C, pass, pass")

BOSTON_REFUSALS = [
    (dealt("pass"), "wait", E, "cannot_wait", "Only the eldest may wait, at its first call"),
    (dealt(rules=SOLO_WHIST), "wait", N, "cannot_wait", "These rules have no call to wait."),
    (dealt(rules=NO_DUOS), "wait", N, "cannot_wait", "These rules have no call to wait."),
    (EAST_WAITED, "picolo", E, "has_waited", "East has waited"),
    (EAST_WAITED, "propose S", E, "has_waited", "East has waited"),
    (dealt("wait, pass, pass, pass"), "picolo", N, "has_waited", "North has waited, and so"),
    (dealt("wait, propose C, pass, pass"), "propose S", N, "has_waited", "join a proposal or pass"),
    (dealt("picolo, grande-misere, pass, pass"), "propose S", N, "already_bound", "North has al"),
    (dealt("picolo, grande-misere, pass, pass"), "join S", N, "already_bound", "no new partner."),
    (
        dealt("propose S, propose C, pass, pass, propose S, propose C"),
        "propose H",
        N,
        "too_late_to_propose",
        "A proposal must be a seat's first or second call.",
    ),
    (dealt("propose H"), "propose H", E, "suit_not_free", "already proposed or bid H."),
    (dealt(rules=WIEZEN), "propose S", N, "suit_not_free", "Only the turn-up's suit, H, may be"),
    (dealt("pass, pass, pass"), "propose H", W, "no_partner_left", "No seat is left that could"),
    (dealt(), "propose D", N, "suit_not_held", "North cannot propose D without a card of that"),
    (dealt("propose H"), "join S", E, "no_proposal_to_join", "No other seat's proposal in S"),
    (dealt("propose H, propose C, pass, pass"), "join H", N, "no_proposal_to_join", "in H stands."),
    (dealt("pass, propose H, propose C, pass"), "join H", E, "no_proposal_to_join", "in H stands."),
    (dealt("wait, propose H, grande-misere, pass"), "join H", N, "bid_too_low", "No Duo in that"),
    (dealt("propose H, grande-misere"), "join H", S, "bid_too_low", "No Duo in that suit would"),
    (dealt("grande-misere"), "propose C", E, "bid_too_low", "the standing bid, grande-misere."),
    (dealt("grande-misere"), "picolo", E, "bid_too_low", "picolo does not beat the standing bid"),
    (dealt(HIGH_PAIR), "duo 11 H", E, "bid_too_low", "duo 11 H does not beat the standing bid"),
    (dealt(HIGH_PAIR), "duo 12 S", E, "in_a_pair", "which can bid only a Duo in H."),
    (dealt(HIGH_PAIR), "picolo", E, "in_a_pair", "East speaks for a pair"),
    (dealt("propose H"), "duo 9 H", E, "no_duo_to_raise", "East is in no pair"),
    (dealt(), "parole", N, "cannot_parole", "once it would have to bid 11 tricks."),
    (dealt(HIGH_PAIR + ", parole"), "parole", N, "cannot_parole", "is for a pair's joiner"),
    (dealt(rules=WIEZEN), "parole", N, "cannot_parole", "These rules have no parole."),
    (dealt(), "solo 5 S", N, "not_left_alone", "North may bid solo 5 S only in its own suit"),
    (dealt("propose S, pass, pass, pass"), "abondance 9 S", N, "not_first_call", "a first call"),
    (dealt(), "petit-chelem", N, "contract_not_played", "do not have the petit-chelem."),
    (dealt(), "trou 8", N, "contract_not_played", "A Trou is not bid: the aces decide it."),
    (dealt(), "chelem", N, "contract_not_played", "The bid chelem needs a suit."),
    (dealt(), "picolo H", N, "contract_not_played", "picolo H: this contract is bid without a"),
    (dealt(rules=NO_DUOS), "propose S", N, "contract_not_played", "have no Duo to propose."),
    (won("chelem", WIEZEN), "trump NT", N, "no_trump_not_allowed", "must be a suit."),
    (won("", WIEZEN, THREE_ACES), "AS", S, "card_not_held", "South does not hold AS."),
    (
        won("", attrs.evolve(COLOUR, trou_may_change_trump=False), ("AS AH AD", "2S", "AC 2C")),
        "2C",
        S,
        "must_lead_called_card",
        "South must lead the called card, AC. Legal: AC.",
    ),
]
