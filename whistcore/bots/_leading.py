"""Leading, for a side that wants tricks. The first rule that gives a card decides."""

from whistcore._values.ints import CardMask
from whistcore.bots._knowledge import SUIT_MASKS, Advice, Knowledge, above, highest, lowest

_OUT_FOR_A_SINGLETON = 5  # With fewer, the opponents run out as soon as we do.
_OUT_TO_CASH = 4  # With so few, a later round may be trumped.
_OUT_TO_CASH_AT_NO_TRUMP = 2  # With more, the best card is worth keeping to regain the lead.
_OUT_IN_AN_UNTOUCHED_SUIT = 7
_OUT_TO_LEAD_A_SOLE_TRUMP = 5
_TRICKS_IN_A_SHORT_DEAL = 8  # There a seat may join with no trump at all.


class _Lead:
    def __init__(self, known: Knowledge, hand: CardMask) -> None:
        self.known, self.hand, self.others = known, hand, known.unplayed - hand
        self.trumps, self.their_trumps = hand & known.trumps, self.others & known.trumps
        # For each side, whether it may hold trumps, and the suits that it is known to trump.
        self.foes_have_trumps, self.foes_ruff = self._ruffs(known.foes[known.turn])
        self.allies_have_trumps, self.allies_ruff = self._ruffs(known.allies[known.turn])
        self.foes_may_hold = known.may_hold(known.foes[known.turn], self.others)
        self.attacks = known.turn in known.attackers
        self.side_suits = [suit for suit in SUIT_MASKS if suit & hand and suit != known.trumps]
        self.safe_suits = [suit for suit in self.side_suits if not suit & self.foes_ruff]

    def _ruffs(self, seats: list[int]) -> tuple[bool, CardMask]:
        have_trumps, suits = False, 0
        for seat in seats:
            lacked = self.known.lacks[seat]
            if self.their_trumps & ~lacked:
                have_trumps = True
                may_hold = self.others & ~lacked
                suits |= sum([suit for suit in SUIT_MASKS if not suit & may_hold])
        return have_trumps, suits

    def has_master(self, suit: CardMask) -> bool:
        return self.hand & suit > self.others & suit

    def has_sequence(self, suit: CardMask) -> bool:
        """Tell whether our two best cards of a suit are equals, with at most two cards above."""
        top = highest(self.hand & suit)
        theirs, second = self.others & suit, highest(self.hand & suit - top)
        better = above(top, theirs)
        return bool(second) and above(second, theirs) == better and better.bit_count() <= 2

    def card_in(self, suit: CardMask) -> CardMask:
        keeps_control = not self.known.trumps and self.out(suit) >= _OUT_IN_AN_UNTOUCHED_SUIT
        is_strong = (self.has_master(suit) and not keeps_control) or self.has_sequence(suit)
        return (highest if is_strong else lowest)(self.hand & suit)

    def length(self, suit: CardMask) -> int:
        return (self.hand & suit).bit_count()

    def out(self, suit: CardMask) -> int:
        return (self.others & suit).bit_count()

    def longest(self, suits: list[CardMask]) -> CardMask:
        """Pick the longest suit. Of two as long, spare the one that can regain the lead."""
        return max(suits, key=lambda suit: (self.length(suit), not self.has_master(suit)))


def _draw_trumps(lead: _Lead) -> CardMask:
    """Lead a trump for one's own contract, or when strong in trumps, or to return a partner's."""
    known, count = lead.known, lead.trumps.bit_count()
    if not (count and lead.foes_have_trumps):
        return 0
    out, has_master = lead.out(known.trumps), lead.has_master(known.trumps)
    is_in_a_pair = lead.attacks and bool(known.allies[known.turn])
    if is_in_a_pair and lead.allies_have_trumps and _are_likely_the_partners(lead, out):
        is_worth_it = False
    elif out == 1:  # A last trump that is the best will win in any case.
        is_worth_it = has_master
    elif is_in_a_pair and lead.allies_have_trumps:
        is_worth_it = has_master or count > 1 or out >= _OUT_TO_LEAD_A_SOLE_TRUMP
    elif lead.attacks:
        is_worth_it = has_master or (count >= out if is_in_a_pair else count > 1)
    elif known.trumps in [known.opened[ally] for ally in known.allies[known.turn]]:
        is_worth_it = True
    else:
        is_worth_it = not known.attackers and count > 1 and 2 * count > out
    return lead.card_in(known.trumps) if is_worth_it else 0


def _are_likely_the_partners(lead: _Lead, out: int) -> bool:
    """Tell whether the last trump, or the last two once a foe has none, should be left alone."""
    known = lead.known
    foes_with_trumps = [
        foe for foe in known.foes[known.turn] if lead.their_trumps & ~known.lacks[foe]
    ]
    is_long_deal = sum(known.won) + lead.hand.bit_count() > _TRICKS_IN_A_SHORT_DEAL
    return is_long_deal and out + len(foes_with_trumps) <= 3


def _give_ruff(lead: _Lead) -> CardMask:
    for suit in lead.safe_suits:
        if suit & lead.allies_ruff and not lead.has_master(suit):
            return lowest(lead.hand & suit)
    return 0


def _cash(lead: _Lead) -> CardMask:
    few = _OUT_TO_CASH if lead.known.trumps else _OUT_TO_CASH_AT_NO_TRUMP
    suits = [suit for suit in lead.safe_suits if lead.has_master(suit) and lead.out(suit) <= few]
    return highest(lead.hand & max(suits, key=lead.out)) if suits else 0


def _run(lead: _Lead) -> CardMask:
    """Lead a suit that no opponent can follow or trump."""
    for suit in () if lead.foes_have_trumps else lead.side_suits:
        if not suit & lead.foes_may_hold:
            return (highest if lead.has_master(suit) else lowest)(lead.hand & suit)
    return 0


def _force_ruff(lead: _Lead) -> CardMask:
    """Shorten an attacker's trumps, unless its partner could throw a loser on the same trick."""
    attackers = lead.known.attackers
    for suit in lead.side_suits if attackers and not lead.attacks else ():
        if suit & lead.foes_ruff and (len(attackers) == 1 or suit & lead.foes_may_hold):
            return lowest(lead.hand & suit)
    return 0


def _singleton(lead: _Lead) -> CardMask:
    if lead.trumps and not lead.attacks:
        for suit in lead.safe_suits:
            is_small = lead.length(suit) == 1 and not lead.has_master(suit)
            if is_small and lead.out(suit) >= _OUT_FOR_A_SINGLETON:
                return lead.hand & suit
    return 0


def _return_suit(lead: _Lead) -> CardMask:
    for ally in lead.known.allies[lead.known.turn]:
        if (suit := lead.known.opened[ally]) in lead.safe_suits and suit & lead.others:
            return lead.card_in(suit)
    return 0


def _sequence(lead: _Lead) -> CardMask:
    """Lead the top of a sequence, unless another suit is two cards longer."""
    if suits := [suit for suit in lead.safe_suits if lead.has_sequence(suit)]:
        suit = lead.longest(suits)
        if max(map(lead.length, lead.safe_suits)) - lead.length(suit) < 2:
            return highest(lead.hand & suit)
    return 0


_RULES = [
    (_give_ruff, "give_ruff"),
    (_draw_trumps, "draw_trumps"),
    (_cash, "cash"),
    (_run, "run"),
    (_force_ruff, "force_ruff"),
    (_singleton, "singleton"),
    (_sequence, "sequence"),
    (_return_suit, "return_suit"),
]


def lead(known: Knowledge, hand: CardMask) -> Advice:
    facts = _Lead(known, hand)
    for rule, reason in _RULES:
        if card := rule(facts):
            return card, reason
    if not facts.side_suits:
        return facts.card_in(known.trumps), "only_trumps"
    longest = facts.longest(facts.side_suits)
    if not facts.safe_suits:
        return facts.card_in(longest), "force_ruff"
    suit = facts.longest(facts.safe_suits)
    return facts.card_in(suit), "longest" if suit == longest else "avoid_void"
