"""The 13-card games in the naive second implementation. Seats and moves are strings.

It keeps the calls, and searches them for each thing that a rule asks. Terms are dicts.
"""

from tests.model import CARDS, DISCARDS, RANKS, SEATS, SUITS, TRUMPS, Deal, left

DEFAULT_TERMS = {"defender_points": None, "exposed_after": None}
DEFAULT_TERMS |= dict.fromkeys(["attacker_leads", "discards", "shared", "first_call_only"], False)


def terms(name, who, trump, made, failed, **more):
    """``made`` and ``failed`` give an amount from the tricks taken, and those over or short."""
    tricks = {"picolo": [1], "chelem": [13], "chelem-royal": [13]}.get(name)
    tricks = tricks or ([0] if "misere" in name else list(range(int(name[-2:]), 14)))
    row = [
        made(n, n - tricks[0]) if n in tricks else failed(n, tricks[0] - n)
        for n in range(14 - more.get("discards", 0))
    ]
    return (
        DEFAULT_TERMS
        | {"name": name, "who": who, "trump": trump}
        | more
        | {"tricks": tricks, "points": row}
    )


def flat(name, trump, amount, **more):
    return terms(name, "alone", trump, lambda n, o: amount, lambda n, u: -amount, **more)


def colour_whist(name):
    word, level = name.split()[0], int(name.split()[-1]) if " " in name else None
    opens = {"attacker_leads": True, "first_call_only": True}
    if word == "duo":
        made = {8: 8, 9: 11, 10: 14, 11: 17, 12: 20, 13: 30}
        lost = made[level]
        return terms(name, "pair", "bid", lambda n, o: made[n], lambda n, u: -(lost + 3 * u))
    if name == "solo 8":
        return terms(name, "left-alone", "bid", lambda n, o: 7, lambda n, u: -(7 + u))
    if word == "solo":
        made = lambda n, o: min(n - 2, 6)  # noqa: E731
        return terms(name, "left-alone", "bid", made, lambda n, u: -(level - 2 + u))
    if word == "trou":
        return terms(name, "trou", "named", lambda n, o: 30 if n == 13 else 16, lambda n, u: -16)
    if word == "abondance":
        by = {9: 10, 10: 15, 11: 20, 12: 30, 13: 30}
        return terms(name, "alone", "bid", lambda n, o: by[n], lambda n, u: -by[level], **opens)
    return {
        "chelem": flat("chelem", "bid", 60, **opens),
        "petite-misere": flat("petite-misere", "none", 6, shared=True, discards=True),
        "picolo": flat("picolo", "none", 8, shared=True),
        "grande-misere": flat("grande-misere", "none", 12, shared=True),
        "misere-ouverte": flat("misere-ouverte", "none", 24, shared=True, exposed_after=1),
    }[name]


def abondances(level, amount):
    names = {f"abondance {level}": "named", f"abondance-royale {level}": "turned"}
    return [flat(name, trump, amount, attacker_leads=True) for name, trump in names.items()]


def sloped(name, who, trump, base, *, slam=None):
    made = lambda n, o: slam if slam and n == 13 else base + o  # noqa: E731
    return terms(name, who, trump, made, lambda n, u: -(base + u))


def wiezen_trou(name):
    made = lambda n, o: (4 + 2 * o) * (2 if n == 13 else 1)  # noqa: E731
    return terms(name, "trou", "named", made, lambda n, u: -(4 + 2 * u))


COLOUR_LADDER = """duo 8, solo 5, duo 9, solo 6, duo 10, solo 7, duo 11, petite-misere, duo 12,
    solo 8, picolo, duo 13, abondance 9, trou 8, trou 9, grande-misere, abondance 10, abondance 11,
    misere-ouverte, abondance 12, chelem"""
OPTIONS = {
    "packets": [[4, 4, 5], [4, 4, 5], [3, 3, 3, 3, 1]],
    "turn_up": [False, True, True],
    "waiting": ["call", "call", "pass"],
    "parole_from": [11, None, None],
    "trou_may_change_trump": [True, False, False],
    "four_aces_play_higher": [False, True, False],
    "deals": [8, 8, 8],
    "redeal_passed_out": [True, False, False],
    "double_after_pass": [True, False, False],
    "ladder": [
        [colour_whist(name.strip()) for name in COLOUR_LADDER.split(",")],
        [
            terms(
                "solo 5",
                "left-alone",
                "turned",
                lambda n, o: 20 if n == 13 else 2 + o,
                lambda n, u: -(2 + 2 * u),
            ),
            terms(
                "duo 8",
                "pair",
                "turned",
                lambda n, o: 14 if n == 13 else 2 + o,
                lambda n, u: -(4 + 2 * u),
            ),
            *abondances(9, 5),
            *abondances(10, 6),
            flat("grande-misere", "none", 7, shared=True),
            *abondances(11, 8),
            *abondances(12, 9),
            wiezen_trou("trou 8"),
            wiezen_trou("trou 9"),
            flat("misere-ouverte", "none", 14, shared=True, exposed_after=0),
            flat("chelem", "named", 25, attacker_leads=True),
            flat("chelem-royal", "turned", 30, attacker_leads=True),
        ],
        [
            sloped("duo 8", "pair", "turned", 6, slam=16),
            sloped("solo 5", "alone", "turned", 6),
            flat("grande-misere", "none", 12),
            sloped("abondance 9", "alone", "named", 18),
            sloped("abondance-royale 9", "alone", "turned", 18),
            flat("misere-ouverte", "none", 24, exposed_after=1),
            flat("chelem", "named", 36, attacker_leads=True),
        ],
    ],
}
GAMES = {
    game: {option: values[column] for option, values in OPTIONS.items()}
    for column, game in enumerate(["colour-whist", "wiezen", "solo-whist"])
}


def calls_of(options):
    """List every call in the order of the legal moves, with a suit and without for each bid."""
    suits = ["", *(f" {suit}" for suit in SUITS)]
    bids = [each["name"] + suit for each in options["ladder"] for suit in suits]
    return [
        "pass",
        "wait",
        *(f"{w} {s}" for w in ("propose", "join") for s in SUITS),
        *bids,
        "parole",
    ]


def split(call):
    return (call[:-2], call[-1]) if call[-2:-1] == " " and call[-1] in SUITS else (call, None)


class BostonDeal(Deal):
    """A bid is its text and its attackers. A pair is a dict."""

    def __init__(self, options, hands, dealer, turned, doubled=False):
        super().__init__(options, hands, dealer)
        self.turned, self.doubled, self.eldest = turned, doubled, left(dealer)
        self.terms = {each["name"]: each for each in options["ladder"]}
        self.trous = [name for name in self.terms if self.terms[name]["who"] == "trou"]
        self.moves_of = {"auction": calls_of(options), "trump": TRUMPS, "discard": DISCARDS}
        self.moves_of |= {"play": CARDS, "over": []}
        self.phase, self.trump, self.standing, self.forced = "auction", None, None, None
        self.said, self.pairs, self.bound = (), (), ""
        for seat in SEATS:
            if (
                self.trous
                and len(hands[seat]) == 13
                and sum(card[0] == "A" for card in hands[seat]) >= 3
            ):
                wanted = [f"A{suit}" for suit in SUITS] + [f"{rank}H" for rank in RANKS[::-1]]
                self.called = next(card for card in wanted if card not in hands[seat])
                self.bound = seat + next(each for each in SEATS if self.called in hands[each])
                is_higher = self.called[0] != "A" and options["four_aces_play_higher"]
                self.standing = self.trous[-1 if is_higher else 0], self.bound
        self.turn = self.speaker_after(dealer)

    def calls_by(self, seat):
        return [call for speaker, call in self.said if speaker == seat]

    def has_waited(self, seat):
        first = self.calls_by(seat)[:1]
        by_passing = self.options["waiting"] == "pass" and seat == self.eldest
        return first == ["pass" if by_passing else "wait"]

    def is_out(self, seat):
        return "pass" in self.calls_by(seat)[self.has_waited(seat) :]

    def pair_of(self, seat):
        return next((pair for pair in self.pairs if seat in pair["seats"]), None)

    def who(self, call):
        return self.terms.get(split(call)[0], {}).get("who")

    def beats(self, bid):
        def height(text):
            name, suit = split(text)
            return list(self.terms).index(name), SUITS.find(suit or "S")

        return self.standing is None or height(bid) > height(self.standing[0])

    def duos(self, suit):
        names = [name for name in self.terms if self.terms[name]["who"] == "pair"]
        bids = [name + f" {suit}" * (self.terms[name]["trump"] == "bid") for name in names]
        return list(filter(self.beats, bids))

    def suits_of(self, seat, *words):
        """List the suits of a seat's calls of these kinds, and of its bids when left alone."""
        calls = self.calls_by(seat)
        calls = [c for c in calls if split(c)[0] in words or self.who(c) == "left-alone"]
        return [split(call)[1] or self.turned for call in calls]

    def is_free(self, seat, suit):
        taken = [s for other in SEATS if other != seat for s in self.suits_of(other, "propose")]
        return seat not in self.bound and suit not in taken and self.turned in (None, suit)

    def has_hope(self, seat):
        return any(s != seat and s not in self.bound and not self.is_out(s) for s in SEATS)

    def proposer(self, suit, joiner):
        stands = lambda s: self.calls_by(s)[-1:] == [f"propose {suit}"] and s not in self.bound  # noqa: E731
        return next((seat for seat in SEATS if seat != joiner and stands(seat)), None)

    def may_speak(self, seat):
        pair = self.pair_of(seat)
        if self.is_out(seat) or (self.standing and seat in self.standing[1]):
            return False
        if pair:
            return pair["speaker"] == seat
        if self.options["waiting"] == "pass" and self.has_waited(seat):
            return any(self.refuse_join(seat, suit) is None for suit in SUITS)
        return True

    def speaker_after(self, last):
        return next(filter(self.may_speak, (left(last, steps) for steps in (1, 2, 3, 4))), None)

    def refuse_auction(self, call):
        me, (word, suit) = self.turn, split(call)
        if call == "pass":
            return None
        if call == "wait":
            may = self.options["waiting"] == "call" and me == self.eldest
            return None if may and not (self.calls_by(me) or self.standing) else "cannot_wait"
        if call == "parole":
            pair, least = self.pair_of(me), self.options["parole_from"]
            if not (pair and me == pair["seats"][1] and least is not None):
                return "cannot_parole"
            needed = self.terms[split(self.duos(pair["suit"])[0])[0]]["tricks"][0]
            return None if needed >= least else "cannot_parole"
        if word in ("propose", "join"):
            return getattr(self, f"refuse_{word}")(me, suit)
        return self.refuse_bid(me, call)

    def refuse_join(self, me, suit):
        if me in self.bound:
            return "already_bound"
        if not self.proposer(suit, me):
            return "no_proposal_to_join"
        return None if self.duos(suit) else "bid_too_low"

    def refuse_propose(self, me, suit):
        reasons = {
            "already_bound": me in self.bound,
            "contract_not_played": "pair" not in map(self.who, self.terms),
            "has_waited": self.has_waited(me),
            "too_late_to_propose": len(self.calls_by(me)) > 1,
            "suit_not_free": not self.is_free(me, suit),
            "bid_too_low": not self.duos(suit),
            "no_partner_left": not self.has_hope(me),
            "suit_not_held": not self.turned and all(card[1] != suit for card in self.hands[me]),
        }
        return next((code for code, applies in reasons.items() if applies), None)

    def refuse_bid(self, me, bid):
        (name, suit), pair = split(bid), self.pair_of(me)
        each = self.terms[name]
        if each["who"] == "trou" or bool(suit) != (each["trump"] == "bid"):
            return "contract_not_played"
        if pair and not (each["who"] == "pair" and suit in (None, pair["suit"])):
            return "in_a_pair"
        if not pair and each["who"] == "pair":
            return "no_duo_to_raise"
        if not pair and self.has_waited(me):
            return "has_waited"
        if each["who"] == "left-alone":
            suit, own = suit or self.turned, self.suits_of(me, "propose", "join")[-1:]
            if [suit] != own and (self.has_hope(me) or not self.is_free(me, suit)):
                return "not_left_alone"
        if each["first_call_only"] and self.calls_by(me):
            earlier = [split(call) for call in self.calls_by(me) if self.who(call)]
            suits = [s for n, s in earlier if self.terms[n]["first_call_only"]]
            if not suits or (suit and any(s and s != suit for s in suits)):
                return "not_first_call"
        is_shared = each["shared"] and self.standing and self.standing[0] == bid
        return None if is_shared or self.beats(bid) else "bid_too_low"

    def make_auction(self, call):
        me, (word, suit), pair = self.turn, split(call), self.pair_of(self.turn)
        if word == "join":
            pair = {"seats": self.proposer(suit, me) + me, "suit": suit, "speaker": me}
            self.pairs, self.standing = (*self.pairs, pair), (self.duos(suit)[0], pair["seats"])
        elif word in self.terms:
            sharers = self.standing[1] if self.standing and self.standing[0] == call else ""
            self.standing = call, pair["seats"] if pair else sharers + me
        elif call == "parole":
            handed = pair | {"speaker": pair["seats"][0]}
            self.pairs = tuple(handed if each is pair else each for each in self.pairs)
        self.said += ((me, call),)
        attackers = self.standing[1] if self.standing else ""
        self.bound += attackers
        self.pairs = tuple(
            each
            for each in self.pairs
            if not (call == "pass" and each is pair)
            and (each["seats"] == attackers or self.duos(each["suit"]))
        )
        self.turn = pair["seats"][0] if call == "parole" else self.speaker_after(me)
        if self.turn is None:
            self.end_auction()

    def end_auction(self, leader=None):
        if self.standing is None:
            self.phase = "over"
            return
        (name, suit), attackers = split(self.standing[0]), self.standing[1]
        each = self.terms[name]
        self.leader = leader or (attackers[0] if each["attacker_leads"] else self.eldest)
        if each["who"] == "trou":
            self.leader = leader or attackers[1]
        if each["who"] == "trou" and not self.options["trou_may_change_trump"]:
            self.make_trump(f"trump {self.called[1]}")
        elif each["trump"] == "named":
            self.phase, self.turn = "trump", attackers[-1]
        else:
            self.make_trump(
                "trump " + {"bid": suit, "turned": self.turned, "none": "NT"}[each["trump"]]
            )

    def refuse_trump(self, move):
        return "no_trump_not_allowed" if move == "trump NT" else None

    def make_trump(self, move):
        self.trump, self.turn = move.split()[1], self.leader
        self.phase = "discard" if self.played()["discards"] else "play"
        if self.played()["who"] == "trou" and self.trump != self.called[1]:
            self.standing = self.trous[-1], self.standing[1]
        elif self.played()["who"] == "trou" and self.called in self.hands[self.leader]:
            self.forced = self.called

    def played(self):
        return self.terms[split(self.standing[0])[0]]

    def refuse_play(self, card):
        is_forced = self.forced in self.hands[self.turn] and card != self.forced
        return super().refuse_play(card) or ("must_lead_called_card" if is_forced else None)

    def exposed(self):
        after = self.played()["exposed_after"] if self.standing else None
        is_time = self.phase in ("play", "over") and after is not None
        seats = self.standing[1] if is_time and sum(self.won.values()) >= after else ""
        return {seat: self.hands[seat] for seat in seats}

    def are_partners(self, first, second):
        attackers = self.standing[1]
        if self.played()["shared"] and first in attackers:
            return first == second
        return (first in attackers) == (second in attackers)

    def points(self):
        points = dict.fromkeys(SEATS, 0)
        if self.standing is None:
            return points
        each, attackers = self.played(), self.standing[1]
        for side in attackers if each["shared"] else [attackers]:
            taken = sum(self.won[seat] for seat in side)
            made, own, others = taken in each["tricks"], each["points"], each["defender_points"]
            gain = own[taken] if isinstance(own, list) else own if made else -own
            if others is None:
                gain, others = gain * (3 if len(side) == 1 else 1), -gain
            else:
                others = others[taken] if isinstance(others, list) else others * (not made)
            for seat in SEATS:
                if each["defender_points"] is not None and seat in attackers and seat not in side:
                    continue
                points[seat] += (gain if seat in side else others) * (1 + self.doubled)
        return points
