"""Starting a deal."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import overload

from whistcore._boston import starting as boston_start
from whistcore._boston.contracts import BostonContract
from whistcore._boston.rules import BostonRules
from whistcore._boston.state import BostonState
from whistcore._classic import starting as classic_start
from whistcore._classic.rules import ClassicRules
from whistcore._classic.state import ClassicState
from whistcore._contract import starting as contract_start
from whistcore._contract.contracts import Contract
from whistcore._contract.rules import ContractRules
from whistcore._contract.state import ContractState
from whistcore._tricks.checking import why_illegal
from whistcore._tricks.dealing import TRICK, ordered
from whistcore._tricks.playing import play
from whistcore._tricks.set_up import SetUp, before_the_trick
from whistcore._values.cards import Card, Suit, Trump
from whistcore._values.checks import require
from whistcore._values.errors import SetupError
from whistcore._values.ints import HandMasks
from whistcore._values.phrases import Phrase
from whistcore._values.seats import Seat
from whistcore._verbs.families import AnyContract, Rules, State, require_rules, require_taken_by


@overload
def deal(
    rules: ClassicRules,
    *,
    seed: int | None = None,
    deck: Iterable[Card] | None = None,
    dealer: Seat = Seat.NORTH,
    trump: Trump | None = None,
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
@overload
def deal(
    rules: BostonRules,
    *,
    seed: int | None = None,
    deck: Iterable[Card] | None = None,
    dealer: Seat = Seat.NORTH,
    doubled: bool = False,
) -> BostonState: ...
@overload
def deal(
    rules: Rules,
    *,
    seed: int | None = None,
    deck: Iterable[Card] | None = None,
    dealer: Seat = Seat.NORTH,
    trump: Trump | None = None,
    doubled: bool = False,
) -> State: ...
def deal(  # noqa: PLR0913 - all but one are by keyword
    rules: Rules,
    *,
    seed: int | None = None,
    deck: Iterable[Card] | None = None,
    dealer: Seat = Seat.NORTH,
    trump: Trump | None = None,
    points_before: tuple[int, int] = (0, 0),
    doubled: bool = False,
) -> State:
    """Deal the cards, from a seed, from a deck or at random.

    On a server give neither a seed nor a deck: a small seed can be guessed from one hand.

    Args:
        rules: The game and its options.
        seed: From 0 to 2²⁵⁶ − 1. It gives the same deal in every release.
        deck: Each card of the game once, top card first.
        dealer: The seat that deals.
        trump: Classic only: a suit or ``NO_TRUMP``, in place of a turn-up. If the rules have
            ``trumps``, it is their first by default.
        points_before: Classic only: the game's points so far, North/South first.
        doubled: ``boston`` only: whether the deal scores double. A match works that out itself.

    Returns:
        The game's state, before its first move.

    Raises:
        SetupError: Both a seed and a deck are given, or an argument is out of its range.

    >>> print(*wc.deal(wc.ContractRules(), seed=0).hands[wc.Seat.EAST])
    8S JS KS 7C 8D 9D KD AH
    """
    pack = require_rules(rules)._pack
    require(dealer, Seat, "dealer")
    cards = pack.deck(seed, deck)
    require_taken_by(rules, trump=trump, points_before=points_before, doubled=doubled)
    if isinstance(rules, ClassicRules):
        return classic_start.from_deck(rules, cards, dealer, trump, points_before)
    if isinstance(rules, ContractRules):
        return contract_start.from_deck(rules, cards, dealer)
    return boston_start.from_deck(rules, cards, dealer, doubled)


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
    rules: ContractRules,
    hands: Mapping[Seat, Iterable[Card]],
    *,
    dealer: Seat,
    contract: Contract | None = None,
) -> ContractState: ...
@overload
def from_hands(
    rules: BostonRules,
    hands: Mapping[Seat, Iterable[Card]],
    *,
    dealer: Seat,
    trump: Card | Suit | None = None,
    contract: BostonContract | None = None,
    leader: Seat | None = None,
    doubled: bool = False,
) -> BostonState: ...
@overload
def from_hands(
    rules: Rules,
    hands: Mapping[Seat, Iterable[Card]],
    *,
    dealer: Seat,
    trump: Card | Trump | None = None,
    contract: AnyContract | None = None,
    doubled: bool = False,
) -> State: ...
def from_hands(  # noqa: PLR0913 - all but two are by keyword
    rules: Rules,
    hands: Mapping[Seat, Iterable[Card]],
    *,
    dealer: Seat,
    trump: Card | Trump | None = None,
    points_before: tuple[int, int] = (0, 0),
    contract: AnyContract | None = None,
    leader: Seat | None = None,
    doubled: bool = False,
) -> State:
    """Start a deal from four given hands.

    Args:
        rules: The game and its options.
        hands: Each seat's full hand, in any order.
        dealer: The seat that dealt.
        trump: The dealer's turn-up, or its suit. It is required in classic whist, which also takes
            ``NO_TRUMP``, and in a ``boston`` deal whose auction or contract goes by a turn-up.
        points_before: Classic only: the game's points so far, North/South first.
        contract: Skip the auction, and begin where one for this contract would leave the deal,
            with no calls in its history. The aces are checked only if it is a Trou.
        leader: ``boston`` only, with a contract: who leads, in place of the seat that its terms
            give. Only a Trou's partner is ever forced to lead the called card.
        doubled: ``boston`` only: whether the deal scores double.

    Returns:
        The game's state, before its first move.

    Raises:
        SetupError: The hands do not share out the deck, the trump does not fit, the rules have no
            such contract, or a Trou does not fit the aces.

    >>> rules = wc.ClassicRules()
    >>> hands = {s: [wc.Card(r, suit) for r in wc.Rank] for s, suit in zip(wc.Seat, wc.Suit)}
    >>> wc.from_hands(rules, hands, dealer=wc.Seat.WEST, trump=wc.NO_TRUMP).turn
    Seat.NORTH
    """
    dealt = require_rules(rules)._pack.hands(hands, rules._pack.hand_size)
    require(dealer, Seat, "dealer")
    require_taken_by(
        rules, points_before=points_before, contract=contract, doubled=doubled, leader=leader
    )
    return from_masks(
        rules,
        dealt,
        dealer=dealer,
        trump=trump,
        points_before=points_before,
        contract=contract,
        leader=leader,
        doubled=doubled,
    )


def from_masks(  # noqa: PLR0913 - those of from_hands
    rules: Rules,
    dealt: HandMasks,
    *,
    dealer: Seat,
    trump: Card | Trump | None = None,
    points_before: tuple[int, int] = (0, 0),
    contract: AnyContract | None = None,
    leader: Seat | None = None,
    doubled: bool = False,
) -> State:
    """Begin from hands that are known to share out the pack."""
    if isinstance(rules, ClassicRules):
        return classic_start.from_hands(rules, dealt, dealer, trump, points_before)
    if isinstance(rules, ContractRules):
        return contract_start.from_hands(rules, dealt, dealer, trump, contract)
    return boston_start.from_hands(
        rules, dealt, dealer, trump, contract, leader=leader, doubled=doubled
    )


@overload
def from_position(
    rules: ClassicRules,
    hands: Mapping[Seat, Iterable[Card]],
    *,
    leader: Seat,
    trick: Iterable[Card] = (),
    trump: Trump,
    tricks_won: Mapping[Seat, int] | None = None,
    dealer: Seat | None = None,
    points_before: tuple[int, int] = (0, 0),
) -> ClassicState: ...
@overload
def from_position(
    rules: ContractRules,
    hands: Mapping[Seat, Iterable[Card]],
    *,
    leader: Seat,
    trick: Iterable[Card] = (),
    trump: Trump | None = None,
    contract: Contract,
    tricks_won: Mapping[Seat, int] | None = None,
    dealer: Seat | None = None,
) -> ContractState: ...
@overload
def from_position(
    rules: BostonRules,
    hands: Mapping[Seat, Iterable[Card]],
    *,
    leader: Seat,
    trick: Iterable[Card] = (),
    trump: Trump | None = None,
    contract: BostonContract,
    tricks_won: Mapping[Seat, int] | None = None,
    dealer: Seat | None = None,
    doubled: bool = False,
) -> BostonState: ...
@overload
def from_position(
    rules: Rules,
    hands: Mapping[Seat, Iterable[Card]],
    *,
    leader: Seat,
    trick: Iterable[Card] = (),
    trump: Trump | None,
    contract: AnyContract | None,
    tricks_won: Mapping[Seat, int] | None = None,
    dealer: Seat | None = None,
    doubled: bool = False,
) -> State: ...
def from_position(  # noqa: PLR0913 - all but two are by keyword
    rules: Rules,
    hands: Mapping[Seat, Iterable[Card]],
    *,
    leader: Seat,
    trick: Iterable[Card] = (),
    trump: Trump | None = None,
    contract: AnyContract | None = None,
    tricks_won: Mapping[Seat, int] | None = None,
    dealer: Seat | None = None,
    points_before: tuple[int, int] = (0, 0),
    doubled: bool = False,
) -> State:
    """Start in the middle of the play, from the cards that are left. The others are ``set_aside``.

    ``history`` starts with ``trick``. Only the honours among these cards count: to score a whole
    deal, use :func:`score_result`. A Trou's aces are not checked, and its lead is free. A contract
    with discards has a trick fewer, and they are among the cards set aside.

    Args:
        rules: The game and its options.
        hands: The cards that each seat holds now, in any order.
        leader: The seat that leads, or has led, the current trick.
        trick: Up to three cards that are already played to it, the leader's first. The state is
            the one that playing them would reach.
        trump: A suit or ``NO_TRUMP``. It is required unless the contract says what it is.
        contract: Required in a game with an auction.
        tricks_won: The earlier tricks, for some or all of the seats. By default the leader has
            them all, but a misère or a Picolo must say.
        dealer: By default, the seat on the leader's right.
        points_before: Classic only: the game's points so far, North/South first.
        doubled: ``boston`` only: whether the deal scores double.

    Returns:
        The game's state, in the play.

    Raises:
        SetupError: The hands, the earlier tricks, the trump or the contract do not fit, or a
            card of ``trick`` did not follow suit.

    >>> hands = dict(zip(wc.Seat, map(wc.parse_hand, ["AH 7S", "KH 8S", "QH AS", "JH 9S"])))
    >>> state = wc.from_position(wc.ClassicRules(), hands, leader=wc.Seat.WEST, trump=wc.NO_TRUMP)
    >>> state.tricks_left, state.tricks_won[wc.Seat.WEST], len(state.set_aside)
    (2, 11, 44)
    """
    held = require_rules(rules)._pack.hands(hands, None)
    right = require(leader, Seat, "leader").opposite.left
    dealer = right if dealer is None else require(dealer, Seat, "dealer")
    require_taken_by(rules, points_before=points_before, contract=contract, doubled=doubled)
    played = rules._pack.checked(ordered(trick, TRICK), TRICK)
    set_up = SetUp(before_the_trick(held, leader, played), leader, dealer, tricks_won)
    state: State
    if isinstance(rules, ClassicRules):
        state = classic_start.from_position(rules, set_up, trump, points_before)
    elif isinstance(rules, ContractRules):
        state = contract_start.from_position(rules, set_up, trump, contract)
    else:
        state = boston_start.from_position(rules, set_up, trump, contract, doubled)
    for card in played:
        if refusal := why_illegal(state, card):
            raise SetupError(Phrase("error.in_trick", card=card, refusal=refusal))
        state = play(state, card)
    return state
