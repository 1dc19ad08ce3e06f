"""Starting a deal."""

from collections.abc import Iterable, Mapping
from typing import overload

from whistcore._classic import state as classic
from whistcore._classic.rules import ClassicRules
from whistcore._classic.state import ClassicState
from whistcore._contract import state as contract
from whistcore._contract.rules import ContractRules
from whistcore._contract.state import ContractState
from whistcore._values.cards import Card, Trump
from whistcore._values.checks import require
from whistcore._values.errors import SetupError
from whistcore._values.seats import Seat
from whistcore._verbs.variants import Rules, State, require_rules


@overload
def deal(
    rules: ClassicRules,
    *,
    seed: int | None = None,
    deck: Iterable[Card] | None = None,
    dealer: Seat = Seat.NORTH,
    points_before: tuple[int, int] = (0, 0),
) -> ClassicState: ...
@overload
def deal(
    rules: ContractRules,
    *,
    seed: int | None = None,
    deck: Iterable[Card] | None = None,
    dealer: Seat = Seat.NORTH,
) -> ContractState: ...
def deal(
    rules: Rules,
    *,
    seed: int | None = None,
    deck: Iterable[Card] | None = None,
    dealer: Seat = Seat.NORTH,
    points_before: tuple[int, int] = (0, 0),
) -> State:
    """Deal the cards, from a seed, from a deck or at random.

    On a server give neither a seed nor a deck: a small seed can be guessed from one hand.

    Args:
        rules: The variant and its options.
        seed: From 0 to 2²⁵⁶ − 1. It gives the same deal in every release.
        deck: Each card of the variant once, top card first.
        dealer: The seat that deals.
        points_before: Classic only: the game's points so far, North/South first.

    Returns:
        The variant's state, before its first move.

    Raises:
        SetupError: Both a seed and a deck are given, or an argument is out of its range.

    >>> print(*wc.deal(wc.ContractRules(), seed=0).hands[wc.Seat.EAST])
    8S JS KS 7C 8D 9D KD AH
    """
    pack = require_rules(rules)._pack
    require(dealer, Seat, "dealer")
    cards = pack.deck(seed, deck)
    if isinstance(rules, ClassicRules):
        return classic.start_from_deck(rules, cards, dealer, points_before)
    _refuse_classic_arguments(None, points_before)
    return contract.start(rules, pack.deal(cards, dealer), dealer)


@overload
def from_hands(
    rules: ClassicRules,
    hands: Mapping[Seat, Iterable[Card]],
    *,
    dealer: Seat,
    trump: Card | Trump,
    points_before: tuple[int, int] = (0, 0),
) -> ClassicState: ...
@overload
def from_hands(
    rules: ContractRules, hands: Mapping[Seat, Iterable[Card]], *, dealer: Seat
) -> ContractState: ...
def from_hands(
    rules: Rules,
    hands: Mapping[Seat, Iterable[Card]],
    *,
    dealer: Seat,
    trump: Card | Trump | None = None,
    points_before: tuple[int, int] = (0, 0),
) -> State:
    """Start a deal from four given hands.

    Args:
        rules: The variant and its options.
        hands: Each seat's full hand, in any order.
        dealer: The seat that dealt.
        trump: Classic only, and required there: the dealer's turn-up, a suit or ``NO_TRUMP``.
        points_before: Classic only: the game's points so far, North/South first.

    Returns:
        The variant's state, before its first move.

    Raises:
        SetupError: The hands do not share out the deck, or the trump does not fit.

    >>> rules = wc.ClassicRules()
    >>> hands = {s: [wc.Card(r, suit) for r in wc.Rank] for s, suit in zip(wc.Seat, wc.Suit)}
    >>> wc.from_hands(rules, hands, dealer=wc.Seat.WEST, trump=wc.NO_TRUMP).turn
    Seat.NORTH
    """
    dealt = require_rules(rules)._pack.hands(hands)
    require(dealer, Seat, "dealer")
    if isinstance(rules, ClassicRules):
        return classic.start(rules, dealt, dealer, trump, points_before)
    _refuse_classic_arguments(trump, points_before)
    return contract.start(rules, dealt, dealer)


def _refuse_classic_arguments(trump: object, points_before: object) -> None:
    if trump is not None:
        raise SetupError("trump is for classic whist: in contract whist the auction decides it")
    if points_before != (0, 0):
        raise SetupError("points_before is for classic whist only")
