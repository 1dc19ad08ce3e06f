"""What the bidder makes of each contract of a 13-card ladder, from its terms and points alone."""

import functools
import operator

import whistcore as wc
from whistcore._boston.ladder import Ladder
from whistcore._boston.scoring import amounts
from whistcore._boston.terms import HAND_SIZE
from whistcore._values.ints import CardMask
from whistcore._values.moves import BostonCall
from whistcore._values.seats import SEATS
from whistcore.boston import Bid, Terms
from whistcore.bots._bidding import Stakes, worth
from whistcore.bots._hands import MOST_TO_DUCK_FOR, Ducking, expected_tricks
from whistcore.bots._weights import STEEPNESS

_STRONG = 8  # From this many tricks, a lone contract has weights of its own.
_THEIR_SPARE_TRICKS = 1.1  # What another seat's bid is thought to have in hand.
_THEIR_DUCKING_CHANCE = 0.7
_STRETCH = 0.4  # A hand that expects to fall short by more does not propose.

_how_played = operator.attrgetter("who", "trump", "attacker_leads", "discards", "exposed_after")


class Rung:
    """One contract of a ladder."""

    def __init__(self, terms: Terms) -> None:
        attackers, fewest, most = 1 + terms._is_partnership, terms.tricks[0], terms.tricks[-1]
        paid = [amounts(terms, tricks) for tricks in range(terms._trick_count + 1)]
        points = [{s: own if s._index < attackers else other for s in SEATS} for own, other in paid]
        self.terms = terms
        self.stakes = Stakes(tuple([worth(each, SEATS[0]) for each in points]), fewest, attackers)
        self.ducking = None
        if terms._most is not None and fewest <= MOST_TO_DUCK_FOR:
            is_exposed = terms.exposed_after is not None
            self.ducking = Ducking(fewest, most - fewest + terms.discards, is_exposed)
            theirs = self.stakes.at_odds(_THEIR_DUCKING_CHANCE, most)
        else:
            spare = min(_THEIR_SPARE_TRICKS, most - fewest + 0.5)
            theirs = self.stakes.expecting(fewest + spare, STEEPNESS[HAND_SIZE]["pair"])
        self.to_defend = self.stakes.to_a_defender(theirs)  # With an unknown hand.
        self.at_a_stretch = self.stakes.expecting(fewest - _STRETCH, STEEPNESS[HAND_SIZE]["pair"])
        is_strong = attackers == 1 and fewest >= _STRONG
        self.is_rare = is_strong or self.ducking is not None
        self.role = "pair" if attackers > 1 else "alone"
        if terms.trump == "none":
            self.role += " NT"
        elif is_strong:
            self.role = "strong"

    def weigh(self, role: str, hand: CardMask, trump: wc.Trump, extra: float = 0) -> float:
        """Say what it is worth to an attacker, by the tricks that a hand in this role expects."""
        tricks = expected_tricks(role, hand, trump._mask) + extra
        return self.stakes.expecting(tricks, STEEPNESS[HAND_SIZE][role], hand)

    def is_no_better_than(self, other: "Rung") -> bool:
        """Tell whether the other is played in just the same way, and never pays less."""
        is_alike = _how_played(self.terms) == _how_played(other.terms)
        pays_no_more = not self.stakes.ever_pays_more_than(other.stakes)
        return is_alike and self.ducking == other.ducking and pays_no_more


@functools.lru_cache(maxsize=16)
def rungs_of(ladder: Ladder) -> dict[str, Rung]:
    return {name: Rung(terms) for name, terms in ladder.terms.items()}


@functools.lru_cache(maxsize=1 << 10)
def without_vain_jumps(ladder: Ladder, calls: tuple[BostonCall, ...]) -> list[BostonCall]:
    """Leave out each bid that is no better than a lower one in its suit."""
    rungs, kept = rungs_of(ladder), list[BostonCall]()
    for call in calls:
        if not isinstance(call, Bid) or not any(
            rungs[call.name].is_no_better_than(rungs[lower.name])
            for lower in kept
            if isinstance(lower, Bid) and lower.suit is call.suit
        ):
            kept.append(call)
    return kept
