"""A second, naive implementation of the rules, on strings. It shares no code with whistcore."""

import hashlib
import math

SEATS, SUITS, RANKS = "NESW", "SCDH", "23456789TJQKA"
SPECIALS = ["petite-misere", "picolo", "trou", "grande-misere", "petit-chelem", "chelem"]
CARDS = [rank + suit for suit in SUITS for rank in RANKS]
DISCARDS = [f"discard {card}" for card in CARDS]
CALLS = [
    "pass",
    *(f"solo {level} {suit}" for level in range(1, 7) for suit in SUITS),
    *(f"join {suit}" for suit in SUITS),
    *(f"duo {level} {suit}" for level in range(1, 9) for suit in SUITS),
    *SPECIALS,
]
TRUMPS = [f"trump {trump}" for trump in [*SUITS, "NT"]]
MOVES_OF = {"auction": CALLS, "trump": TRUMPS, "discard": DISCARDS, "play": CARDS, "over": []}
EVERY_MOVE = CARDS + DISCARDS + CALLS + TRUMPS


def left(seat, steps=1):
    return SEATS[(SEATS.index(seat) + steps) % 4]


def shake(text, length):
    return int(hashlib.shake_256(text.encode("ascii")).hexdigest(length), 16)


def shuffled(size, seed):
    deck = [card for card in CARDS if size == 52 or card[0] not in "23456"]
    x = shake(f"whistcore:deal:1:{seed}", 48)
    for i in reversed(range(1, size)):
        j = x % (i + 1)
        x //= i + 1
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def seed_in_match(seed, number):
    return shake(f"whistcore:match:1:{seed}:{number}", 32)


def dealt(deck, dealer, packets=None):
    hands, deck = {seat: [] for seat in SEATS}, list(deck)
    for packet in packets or ([1] * 13 if len(deck) == 52 else [3, 2, 3]):
        for steps in (1, 2, 3, 4):
            hands[left(dealer, steps)] += [deck.pop(0) for _ in range(packet)]
    return {seat: sorted(hand, key=CARDS.index) for seat, hand in hands.items()}


def winning_card(cards, trump):
    trumps = [card for card in cards if card[1] == trump]
    of_suit_led = [card for card in cards if card[1] == cards[0][1]]
    return max(trumps or of_suit_led, key=lambda card: RANKS.index(card[0]))


class Deal:
    moves_of = MOVES_OF

    def __init__(self, options, hands, dealer):
        self.options, self.dealer, self.turn = options, dealer, left(dealer)
        self.dealt, self.hands = hands, {seat: list(hand) for seat, hand in hands.items()}
        self.trick, self.won = [], dict.fromkeys(SEATS, 0)

    def set_up(self, leader, trump, won):
        self.phase, self.turn, self.trump, self.won = "play", leader, trump, won

    def settle(self, seat, tricks):
        other = next(each for each in SEATS if not self.are_partners(each, seat))
        self.won[other] += max(map(len, self.hands.values())) - tricks
        self.won[seat] += tricks

    def legal(self):
        return [move for move in self.moves_of[self.phase] if self.refusal(move) is None]

    def refusal(self, move, seat=None):
        if self.phase == "over":
            return "deal_over"
        if seat not in (None, self.turn):
            return "not_your_turn"
        if move not in self.moves_of[self.phase]:
            return "wrong_phase"
        return getattr(self, f"refuse_{self.phase}")(move)

    def make(self, move):
        getattr(self, f"make_{self.phase}")(move)

    def refuse_discard(self, move):
        return None if move[-2:] in self.hands[self.turn] else "card_not_held"

    def make_discard(self, move):
        self.hands[self.turn].remove(move[-2:])
        self.turn = left(self.turn)
        if len(set(map(len, self.hands.values()))) == 1:
            self.phase = "play"

    def refuse_play(self, card):
        hand = self.hands[self.turn]
        if card not in hand:
            return "card_not_held"
        led = self.trick[0][1] if self.trick else card[1]
        if card[1] != led and any(held[1] == led for held in hand):
            return "must_follow_suit"
        return None

    def make_play(self, card):
        self.hands[self.turn].remove(card)
        self.trick.append(card)
        self.turn = left(self.turn)
        if len(self.trick) == 4:
            self.turn = left(self.turn, self.trick.index(winning_card(self.trick, self.trump)))
            self.won[self.turn] += 1
            self.trick = []
            if not self.hands[self.turn]:
                self.phase, self.turn = "over", None


class Classic(Deal):
    def __init__(self, options, hands, dealer, trump, before):
        super().__init__(options, hands, dealer)
        self.phase, self.trump, self.before = (
            "play",
            trump,
            dict(zip(["NS", "EW"], before, strict=True)),
        )

    def are_partners(self, first, second):
        return (first in "NS") == (second in "NS")

    def points(self):
        target = math.inf if self.options["deals"] else self.options["target"]
        book = 0 if self.options["count_tricks"] else 6
        points = {s: max(0, self.won[s[0]] + self.won[s[1]] - book) for s in self.before}
        if self.options["honours"] and all(self.before[s] + points[s] < target for s in points):
            for side in points:
                held = self.dealt[side[0]] + self.dealt[side[1]]
                honours = sum(rank + self.trump in held for rank in "AKQJ")
                if self.before[side] != target - 1:
                    points[side] += [0, 0, 0, 2, 4][honours]
        return {seat: points[side] for side in points for seat in side}


class ContractDeal(Deal):
    """A bid is its text and its attackers."""

    def __init__(self, options, hands, dealer):
        super().__init__(options, hands, dealer)
        self.phase, self.trump, self.standing = "auction", None, None
        self.offers, self.spoken, self.passes = (), "", dict.fromkeys(SEATS, 0)

    def are_partners(self, first, second):
        return (first in self.standing[1]) == (second in self.standing[1])

    def aces(self, seat):
        return sum(card[0] == "A" for card in self.dealt[seat])

    def height(self, text):
        if text in SPECIALS:
            return 9, self.options["special_order"].index(text)
        return int(text.split()[1]), SUITS.index(text[-1])

    def beats(self, bid):
        return self.standing is None or self.height(bid[0]) > self.height(self.standing[0])

    def bids_of(self, call):
        """List what the call could make, high enough or not."""
        me, word = self.turn, call.split()[0]
        in_suit = [(text, who) for text, who in self.offers if text[-1] == call[-1]]
        if word == "join":
            solos = [(text, who) for text, who in in_suit if len(who) == 1 and who != me]
            return [(f"duo {int(text[5]) + 1} {call[-1]}", who + me) for text, who in solos]
        if word == "duo":
            return [(call, who) for _, who in in_suit if len(who) == 2 and me in who]
        if word == "trou":
            return [(call, me + seat) for seat in SEATS if self.aces(seat) == 1]
        return [(call, me)]

    def refuse_auction(self, call):
        if call in SPECIALS and call not in self.options["special_order"]:
            return "contract_not_played"
        if self.options["trou_compulsory"] and call != "trou" and not self.refuse_auction("trou"):
            return "trou_is_compulsory"
        if call == "pass":
            return None
        if call.startswith("solo") and int(call[5]) < self.options["min_solo"]:
            return "solo_below_minimum"
        if call == "trou" and self.aces(self.turn) != 3:
            return "trou_needs_three_aces"
        if call == "trou" and self.turn in self.spoken:
            return "trou_not_first_call"
        bids = self.bids_of(call)
        if not bids:
            return "no_solo_to_join" if call.startswith("join") else "no_duo_to_raise"
        return None if any(map(self.beats, bids)) else "bid_too_low"

    def make_auction(self, call):
        me = self.turn
        self.spoken += me
        if call == "pass":
            self.passes = self.passes | {me: self.passes[me] + 1}
            leaving = me if self.passes[me] == 2 else ""
        else:
            (self.standing,) = filter(self.beats, self.bids_of(call))
            leaving = self.standing[1]
        self.offers = tuple(offer for offer in self.offers if not set(offer[1]) & set(leaving))
        if call != "pass" and call not in SPECIALS:
            self.offers += (self.standing,)
        text, attackers = self.standing or ("", "")
        order = [left(me, steps) for steps in (1, 2, 3, 4)]
        able = [seat for seat in order if self.passes[seat] < 2 and seat not in attackers]
        if able and [text] != self.options["special_order"][-1:]:
            self.turn = able[0]
        elif text:
            self.end_auction(text, attackers)
        else:
            self.phase, self.turn = "over", None

    def end_auction(self, text, attackers):
        if text in ("trou", "petit-chelem", "chelem"):
            self.phase, self.turn = "trump", attackers[-1]
        elif text in SPECIALS:
            self.phase, self.trump = "discard" if text == "petite-misere" else "play", "NT"
            self.turn = attackers if self.options["misere_declarer_leads"] else left(self.dealer)
        else:
            self.phase, self.trump, self.turn = "play", text[-1], left(self.dealer)

    def refuse_trump(self, move):
        allowed = move != "trump NT" or self.options["allow_no_trump"]
        return None if allowed else "no_trump_not_allowed"

    def make_trump(self, move):
        self.phase, self.trump = "play", move.split()[1]

    def points(self):
        text, attackers = self.standing or ("", "")
        taken = sum(self.won[seat] for seat in attackers)
        if text.startswith("solo"):
            made = taken >= int(text[5])
            amount = 2 * taken if made else -2 * int(text[5])
        elif text.startswith("duo") or text == "trou":
            target = self.options["trou_target"] if text == "trou" else int(text[4])
            made = taken >= target
            amount = taken if made else -target
        else:
            worth, made = {
                "": (0, True),
                "petite-misere": (15, taken == 0),
                "picolo": (20, taken == 1),
                "grande-misere": (30, taken == 0),
                "petit-chelem": (30, taken >= 7),
                "chelem": (60, taken == 8),
            }[text]
            amount = worth if made else -worth
        own = self.options["points"].get(text if text in SPECIALS else text[:-2])
        if own is not None:
            amount = own[taken] if isinstance(own, list) else own if made else -own
        if self.options["defenders_pay"]:
            gain = 3 * amount if len(attackers) == 1 else amount
            return {seat: gain if seat in attackers else -amount for seat in SEATS}
        return {seat: amount if seat in attackers else 0 for seat in SEATS}
