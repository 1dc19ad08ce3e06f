"""Random hands that meet a request, by the same counting as a sample."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Mapping
from random import Random

from whistcore._search.piles import sharing
from whistcore._values.cards import Card, Suit
from whistcore._values.checks import require, wrong_type
from whistcore._values.errors import SetupError
from whistcore._values.ints import CardMask
from whistcore._values.masks import cards_in
from whistcore._values.phrases import Phrase
from whistcore._values.seats import SEATS, BySeat, Seat, require_some_seats
from whistcore._verbs.families import Rules, require_rules

_MOST_SUITS = 52  # A caller may list the suit of each card.


def random_hands(
    rules: Rules,
    rng: Random,
    *,
    holding: Mapping[Seat, Iterable[Card]] | None = None,
    void_in: Mapping[Seat, Iterable[Suit]] | None = None,
) -> Mapping[Seat, tuple[Card, ...]]:
    """Draw four hands for :func:`from_hands`, uniformly among the deals that meet a request.

    It counts those deals and never retries, so a rare request is no harder than a common one.
    Different voids for three or four seats are slow to count: about 0.2 s for the first draw.
    The distribution is the same in every release; the use made of ``rng`` is not.

    Args:
        rules: The game, for its deck.
        rng: The source of chance.
        holding: Cards that some seats must have, among others.
        void_in: Suits of which some seats must have no card.

    Returns:
        Each seat's cards, by suit and then by rank.

    Raises:
        SetupError: A card is given to two seats, or no deal meets the request.

    >>> south, voids = wc.Seat.SOUTH, [wc.Suit.CLUBS, wc.Suit.DIAMONDS, wc.Suit.HEARTS]
    >>> hands = wc.random_hands(wc.ContractRules(), random.Random(), void_in={south: voids})
    >>> print(*hands[south])
    7S 8S 9S TS JS QS KS AS
    """
    pack = require_rules(rules)._pack
    require(rng, Random, "rng")
    held = {} if holding is None else require_some_seats(holding, "holding", "cards")
    given = pack.hands({seat: held.get(seat, ()) for seat in SEATS}, None)
    voids = {} if void_in is None else require_some_seats(void_in, "void_in", "suits")
    allowed = tuple([pack.mask & ~_mask_of_suits(voids.get(seat, ())) for seat in SEATS])
    for seat, cards, may_hold in zip(SEATS, given, allowed, strict=True):
        if cards.bit_count() > pack.hand_size:
            found = cards.bit_count()
            raise SetupError(Phrase("error.too_many", seat=seat, most=pack.hand_size, found=found))
        if misfits := cards_in(cards & ~may_hold):
            raise SetupError(Phrase("error.held_and_void", seat=seat, card=misfits[0]))
    room = tuple([pack.hand_size - cards.bit_count() for cards in given])
    rest = sharing(pack.mask - sum(given), room, allowed)
    if not rest.ways:
        raise SetupError(Phrase("error.no_such_deal"))
    return BySeat(tuple([cards_in(a | b) for a, b in zip(given, rest.draw(rng), strict=True)]))


def _mask_of_suits(suits: Iterable[Suit]) -> CardMask:
    if isinstance(suits, str) or not isinstance(suits, Iterable):
        raise wrong_type("each value of void_in", "an iterable of Suit, such as [suit]", suits)
    read = list(itertools.islice(suits, _MOST_SUITS + 1))  # The iterable may be endless.
    if len(read) > _MOST_SUITS:
        raise SetupError(f"void_in lists more than {_MOST_SUITS} suits for one seat")
    return sum({require(suit, Suit, "each suit in void_in")._mask for suit in read})
