"""What the views of every family share: the public position, and one seat's cards."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import attrs

from whistcore._match.scoresheet import Scoresheet
from whistcore._tricks.family import ByFamily, Family
from whistcore._tricks.position import Position
from whistcore._tricks.seeds import digest
from whistcore._tricks.settlement import is_sure_of_the_rest
from whistcore._tricks.trick_rules import shown_by_play
from whistcore._values.cards import SUITS, Card, Suit
from whistcore._values.ints import CardMask, HandMasks
from whistcore._values.mappings import FrozenDict
from whistcore._values.masks import cards_in, mask_of
from whistcore._values.moves import (
    Discard,
    HiddenDiscard,
    texts_of,
)
from whistcore._values.seats import SEATS, BySeat, Seat
from whistcore._verbs.families import RULES, Rules, Score

Discards: TypeAlias = tuple[tuple[Seat, Discard | HiddenDiscard], ...]

HIDDEN = HiddenDiscard()
_TOKEN_BYTES = 8


@attrs.frozen(init=False, repr=False, match_args=False)
class SeatPosition(Position):  # type: ignore[override]  # attrs adds an unused __attrs_init__
    """The public position, one seat's own cards, and any others that have become public."""

    _seat: Seat | None
    _hand: CardMask
    _discards: Discards
    _final_score: Score | None
    _sheet: Scoresheet | None
    _shown: HandMasks | None  # The cards in each hand that are public.

    @property
    def rules(self) -> Rules:
        raise NotImplementedError

    @property
    def seat(self) -> Seat | None:
        """Whose view this is, or ``None`` for a spectator."""
        return self._seat

    @property
    def hand(self) -> tuple[Card, ...]:
        """The seat's cards, by suit and then by rank. A spectator has none."""
        return cards_in(self._hand)

    @property
    def card_counts(self) -> Mapping[Seat, int]:
        """How many cards each seat holds."""
        dealt = self._stage.start.hand_size
        gone = self._played()[0] + [seat._index for seat, _ in self._discards]
        return BySeat(tuple([dealt - gone.count(seat) for seat in range(4)]))

    @property
    def voids(self) -> Mapping[Seat, tuple[Suit, ...]]:
        """The suits that each seat has shown itself to be out of, by not following."""
        _, voids = shown_by_play(*self._played())
        return BySeat(tuple(map(_suits_in, voids)))

    @property
    def deal_number(self) -> int:
        """The deal's place in its match, from 1. A deal on its own is number 1."""
        return len(self._sheet.scores) + (not self.is_over) if self._sheet else 1

    @property
    def shown_hands(self) -> Mapping[Seat, tuple[Card, ...]] | None:
        """The cards left in all four hands once the deal is settled, and otherwise ``None``."""
        shown = self._shown if self.settlement else None
        return BySeat(tuple(map(cards_in, shown))) if shown else None

    @property
    def exposed_hands(self) -> Mapping[Seat, tuple[Card, ...]]:
        """The cards that each attacker of an open contract holds, once they are public."""
        exposed, hands = self._exposed(), zip(SEATS, self._shown or (), strict=False)
        return FrozenDict(
            {seat: cards_in(hand) for seat, hand in hands if exposed >> seat._index & 1}
        )

    @property
    def can_claim(self) -> bool:
        """Whether the tricks that are left are surely this seat's.

        It must be on lead, outside a misère or a Picolo. Each of its cards must beat every card of
        that suit in the other hands. And it must hold only trumps, or at least as many as the
        others together. Asking reveals nothing.
        """
        stage = self._stage
        may_lead_any_card = 0 < self._legal == self._hand and not self._contest
        if not (may_lead_any_card and stage.trump):
            return False
        others = stage.start.cards - mask_of(self._cards_played()) - self._hand
        return not self._is_ducking() and is_sure_of_the_rest(self._hand, others, stage.trump)

    @property
    def token(self) -> str:
        """A short digest of the rules, the deal's number, and all that a spectator sees of it.

        It is the same for every seat and in every process, and an undo restores it. Have a client
        send it back with its move, to tell a stale one.
        """
        discards = self._discards if self.is_over else [(s, HIDDEN) for s, _ in self._discards]
        moves = [move for _, move in (*self._bids(), *discards)] + self._cards_played()
        stage, (cards, _, won, is_set_up) = self._stage, self._stage.start
        start = stage.dealer, stage.first_leader, stage.trump, cards, won, is_set_up
        own = self._token_facts()
        return _token_of(
            self.rules, [self.deal_number, start, own, texts_of(moves), stage.settlement]
        )

    def _score(self) -> Score | None:
        return self._final_score

    def _hands_as_dealt(self) -> tuple[CardMask | None, ...]:
        known, _ = shown_by_play(*self._played())
        for seat, discard in self._discards:
            known[seat._index] |= discard.card._bit if isinstance(discard, Discard) else 0
        for index, hand in enumerate(self._shown or ()):
            known[index] |= hand
        if self._seat:
            known[self._seat._index] |= self._hand
        size, exposed = self._stage.start.hand_size, self._exposed()
        # An exposed hand counts as known, even without its face-down discard.
        is_known = [known[seat].bit_count() == size or exposed >> seat & 1 for seat in range(4)]
        return tuple([known[seat] if is_known[seat] else None for seat in range(4)])

    def _public_hands(self) -> HandMasks | None:
        return self._shown

    def _viewer(self) -> Seat | None:
        return self._seat

    def _mover_hand(self) -> CardMask:
        return self._hand

    def _own_cards(self) -> CardMask:
        return self._hand

    def _own_discard(self) -> Card | None:
        for seat, discard in self._discards:
            if seat is self._seat and isinstance(discard, Discard):
                return discard.card
        return None

    def _discards_seen(self) -> Discards:
        return self._discards

    def __repr__(self) -> str:
        hand = " ".join(map(str, self.hand))
        return f"<{type(self).__name__} of {self.seat or 'a spectator'} [{hand}] {self._summary()}>"


def _token_of(rules: Rules, facts: list[object]) -> str:
    names, read = _OPTIONS.of(rules)
    text = f"whistcore:token:{_changed(rules._family, names, read(rules))}:{facts}"
    return f"{digest(text, _TOKEN_BYTES):0{2 * _TOKEN_BYTES}x}"


def _options_of(kind: type[Rules]) -> tuple[tuple[str, ...], Callable[[Rules], Any]]:
    """Leave out a ladder, which has no default. It is among the facts, as a digest of its own."""
    names = [field.name for field in attrs.fields(kind) if field.default is not attrs.NOTHING]
    return tuple(names), operator.attrgetter(*names)


_OPTIONS = ByFamily(*map(_options_of, RULES))


@functools.lru_cache(maxsize=64)
def _changed(family: Family, names: tuple[str, ...], options: tuple[object, ...]) -> str:
    """Write only the options that are changed, so that adding an option changes no token."""
    kind = RULES[family]
    defaults = {field.name: field.default for field in attrs.fields(kind)}
    given = zip(names, options, strict=True)
    return f"{kind.__name__}:{[(name, value) for name, value in given if value != defaults[name]]}"


@functools.cache
def _suits_in(mask: CardMask) -> tuple[Suit, ...]:
    return tuple(suit for suit in SUITS if suit._mask & mask)
