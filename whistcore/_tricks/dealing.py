"""Checking a deck or four hands, and dealing a deck out."""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from whistcore._tricks.seeds import given_or_secret, shuffled
from whistcore._values.cards import CARDS, Card, Rank
from whistcore._values.checks import wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.ints import CardMask, HandMasks
from whistcore._values.masks import cards_in, mask_of
from whistcore._values.phrases import Phrase
from whistcore._values.seats import CLOCKWISE, SEATS, Seat, require_some_seats

_DECK, HAND, TRICK = Phrase("name.deck"), Phrase("name.hand"), Phrase("name.trick")


class Start(NamedTuple):
    """What a deal begins with. Counts of tricks and of cards go on from here."""

    cards: CardMask  # In the four hands. The rest of the pack is set aside.
    hand_size: int
    won: tuple[int, ...] = (0, 0, 0, 0)  # The earlier tricks, by seat.
    is_set_up: bool = False  # It begins in the play, and not as any dealt hands would.


class Pack:
    """A game's cards, and the size of each packet that a seat is dealt."""

    def __init__(self, lowest: Rank, packets: tuple[int, ...]) -> None:
        self.cards = tuple(card for card in CARDS if card.rank.value >= lowest.value)
        self.mask = mask_of(self.cards)
        self.hand_size = sum(packets)
        self.whole = Start(self.mask, self.hand_size)
        # For each card from the top, how many seats after the eldest it goes.
        self._places = [place for size in packets for place in range(4) for _ in range(size)]

    def deck(self, seed: int | None, deck: Iterable[Card] | None) -> Sequence[Card]:
        """Shuffle by a seed, or check a given deck."""
        if deck is None:
            return shuffled(self.cards, given_or_secret(seed))
        if seed is not None:
            raise SetupError("give a seed or a deck, not both")
        return self.checked(ordered(deck, _DECK), _DECK, len(self.cards))

    def deal(self, deck: Sequence[Card], dealer: Seat) -> HandMasks:
        """Deal from the top, clockwise from the eldest."""
        seats = CLOCKWISE[dealer.left._index]
        hands = [0, 0, 0, 0]
        for place, card in zip(self._places, deck, strict=True):
            hands[seats[place]] |= card._bit
        return tuple(hands)

    def hands(self, hands: Mapping[Seat, Iterable[Card]], size: int | None) -> HandMasks:
        """Check four hands from the pack, each of this size if one is given."""
        require_some_seats(hands, "hands", "cards")
        masks: list[CardMask] = []
        for seat in SEATS:
            if seat not in hands:
                raise SetupError(Phrase("error.no_hand", seat=seat))
            name = Phrase("name.hand_of", seat=seat)
            mask = mask_of(self.checked(hands[seat], name, size))
            for earlier, held in zip(SEATS, masks, strict=False):
                if shared := cards_in(mask & held):
                    raise SetupError(
                        Phrase("error.in_two_hands", card=shared[0], first=earlier, second=seat)
                    )
            masks.append(mask)
        return tuple(masks)

    def checked(self, given: Iterable[Card], name: Phrase, count: int | None = None) -> list[Card]:
        cards = distinct_cards(given, name)
        for card in cards:
            if not card._bit & self.mask:
                raise SetupError(
                    Phrase("error.not_in_pack", cards=name, card=card, size=len(self.cards))
                )
        if count not in (None, len(cards)):
            raise SetupError(Phrase("error.card_count", cards=name, count=count, found=len(cards)))
        return cards


def ordered(cards: Iterable[Card], name: Phrase) -> Iterable[Card]:
    if isinstance(cards, Set):
        raise wrong_type(name, "in order, as in a list", cards)
    return cards


def distinct_cards(given: Iterable[Card], name: Phrase) -> list[Card]:
    """Read a caller's cards. An endless iterable soon repeats one, and is refused."""
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise wrong_type(name, "an iterable of Card (parse_card and parse_hand read text)", given)
    cards = []
    seen = 0
    for card in given:
        if not isinstance(card, Card):
            raise wrong_type(
                f"each item of {name}", "a Card (parse_card reads one from text)", card
            )
        if card._bit & seen:
            raise SetupError(Phrase("error.card_twice", cards=name, card=card))
        seen |= card._bit
        cards.append(card)
    return cards
