"""Short ways to set up positions."""

import contextlib
import functools
import re
import tracemalloc

import attrs
import pytest

import whistcore as wc
from tests import model, model_boston
from whistcore import boston, bots
from whistcore.bots._reasons import REASONS

N, E, S, W = wc.Seat
SPADES, CLUBS, DIAMONDS, HEARTS = wc.Suit
Kind = wc.ContractKind
CLASSIC, CONTRACT = wc.ClassicRules(), wc.ContractRules()
COLOUR, WIEZEN, SOLO_WHIST = GAMES = boston.COLOUR_WHIST, boston.WIEZEN, boston.SOLO_WHIST
EVERY_MOVE = [wc.parse_move(text) for text in model.EVERY_MOVE]

WIDE_ENCODINGS = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]

NO_TROU, EAST_TROU = 0, 172  # Seeds. With West dealing 172, East has three aces and West one.


def cards(text):
    return tuple(map(wc.parse_card, text.split()))


def texts(moves):
    return [str(move) for move in moves]


def after(state, *moves):
    """Make moves, given as text with commas between them."""
    for text in ",".join(moves).split(","):
        if text.strip():
            state = wc.apply(state, move_of(text, state))
    return state


def move_of(text, deal):
    """Read a move of a deal's own game. A ``boston`` call is read exactly, fitting or not."""
    if not isinstance(deal.rules, boston.BostonRules):
        return wc.parse_move(text)
    word, suit = model_boston.split(text.strip())
    if word in ("wait", "parole"):
        return boston.Wait() if word == "wait" else boston.Parole()
    if word == "propose":
        return boston.Propose(wc.Suit(suit))
    if word.split()[0] in ("pass", "join", "trump", "discard") or word in model.CARDS:
        return wc.parse_move(text)
    return boston.Bid(word, suit and wc.Suit(suit))


def every_move(deal):
    if not isinstance(deal.rules, boston.BostonRules):
        return EVERY_MOVE
    return _boston_moves(deal.rules)


@functools.lru_cache(maxsize=16)
def _boston_moves(rules):
    calls = model_boston.calls_of(options_of(rules))
    deal = wc.deal(rules, seed=0)
    return [move_of(text, deal) for text in model.CARDS + model.DISCARDS + calls + model.TRUMPS]


def auction(calls="", seed=NO_TROU, **options):
    """West deals, so North speaks first."""
    return after(wc.deal(wc.ContractRules(**options), seed=seed, dealer=W), calls)


def passing(state):
    while state.phase is wc.Phase.AUCTION:
        state = wc.bid(state, wc.Pass())
    return state


def contract(calls, seed=NO_TROU, **options):
    return passing(auction(calls, seed, **options))


def finish(state, rng=None, moves=99):
    """Make random moves, or without a generator the first legal ones."""
    for _ in range(moves):
        if not state.is_over:
            legal = wc.legal_moves(state)
            state = wc.apply(state, rng.choice(legal) if rng else legal[0])
    return state


def finish_deal(match, rng=None):
    for _, move in finish(match.current, rng).history[len(match.current.history) :]:
        match = wc.advance(match, move)
    return match


def with_hands(*hands, trump=None, rules=None, **setup):
    """West deals these hands, from North's on. Cards that are left out fill the short ones."""
    rules = rules or (CLASSIC if trump else CONTRACT)
    given = [list(cards(hand)) for hand in hands] + [[] for _ in range(4 - len(hands))]
    deck = sorted(card for hand in wc.deal(rules, seed=0).hands.values() for card in hand)
    rest = [card for card in deck if not any(card in hand for hand in given)]
    while rest:
        for hand in given:
            if len(hand) < len(deck) // 4:
                hand.append(rest.pop(0))
    setup |= {"trump": trump} if trump else {}
    return wc.from_hands(rules, dict(zip(wc.Seat, given, strict=True)), dealer=W, **setup)


def diagram(*hands):
    return dict(zip(wc.Seat, map(wc.parse_hand, hands), strict=True))


def position(*hands, leader=N, rules=None, **setup):
    """These hands, from North's on. With a contract it is contract whist."""
    rules = rules or (CONTRACT if "contract" in setup else CLASSIC)
    return wc.from_position(rules, diagram(*hands), leader=leader, **setup)


def cut(state):
    """Set up the position of a deal that is between two tricks."""
    setup = {"leader": state.turn, "trump": state.trump, "tricks_won": state.tricks_won}
    if isinstance(state, boston.BostonState):
        setup["doubled"] = state.doubled
    if not isinstance(state, wc.ClassicState):
        return wc.from_position(state.rules, state.hands, contract=state.contract, **setup)
    return wc.from_position(state.rules, state.hands, points_before=state.points_before, **setup)


def one_of_each_contract():
    """A deal at the end of its auction for each kind of contract, and some overbid Trous."""
    over_trou = [Kind.TROU, *(kind for kind in CONTRACT.special_order if kind is not Kind.TROU)]
    return {
        "solo": contract("solo 4 H"),
        "duo": contract("solo 4 H, pass, pass, join H"),
        "petite-misere": contract("pass, petite-misere"),
        "picolo": contract("pass, pass, picolo"),
        "trou": contract("pass, trou", EAST_TROU, allow_no_trump=True),
        "grande-misere": contract("pass, trou, grande-misere", EAST_TROU),
        "petit-chelem": contract("petit-chelem"),
        "chelem": contract("pass, chelem"),
        "misere over trou": contract(
            "pass, trou, petite-misere", EAST_TROU, special_order=over_trou
        ),
    }


def one_of_each_deal():
    classic = wc.deal(wc.ClassicRules(honours=True), seed=5, points_before=(1, 2))
    no_trump = wc.from_hands(CLASSIC, classic.hands, dealer=S, trump=wc.NO_TRUMP)
    return {
        "classic": classic,
        "many trumps": wc.deal(CLASSIC, seed=0),
        "no trump": no_trump,
        "passed out": contract(""),
        "classic position": cut(finish(classic, moves=20)),
        "trou position": cut(finish(one_of_each_contract()["trou"], moves=9)),
        "misere position": cut(finish(one_of_each_contract()["petite-misere"], moves=8)),
        "given chelem": wc.from_hands(
            CONTRACT, auction().hands, dealer=S, contract=wc.Contract(Kind.CHELEM, [E])
        ),
    } | one_of_each_contract()


@contextlib.contextmanager
def raises(error, message):
    """Expect this very class of error, with this text in its message."""
    with pytest.raises(error, match=re.escape(message)) as caught:
        yield caught
    assert caught.type is error


def model_of(state):
    """Set up the model on the same cards as a deal that has not begun."""
    hands = {seat.value: texts(hand) for seat, hand in state.hands.items()}
    options = options_of(state.rules)
    dealer = state.dealer.value
    if isinstance(state, wc.ClassicState):
        deal = model.Classic(options, hands, dealer, str(state.trump), state.points_before)
    elif isinstance(state, boston.BostonState):
        deal = _boston_model(state, options, hands)
    else:
        deal = model.ContractDeal(options, hands, dealer)
        if state.contract:
            deal.standing = str(state.contract), "".join(s.value for s in state.contract.attackers)
            deal.end_auction(*deal.standing)
    if state._stage.start.is_set_up:
        won = {seat.value: count for seat, count in state.tricks_won.items()}
        deal.set_up(state.turn.value, str(state.trump), won)
    return deal


def _boston_model(state, options, hands):
    turned = state._facts.auction.turned
    deal = model_boston.BostonDeal(
        options, hands, state.dealer.value, turned and str(turned), state.doubled
    )
    if state._facts.given:
        deal.standing = str(state.contract), "".join(s.value for s in state.contract.attackers)
        if not state._stage.start.is_set_up:
            deal.end_auction(state.trick.leader.value)
    return deal


def options_of(rules):
    options = attrs.asdict(rules)
    if "ladder" in options:
        options["packets"] = list(rules.packets)
        options["ladder"] = [
            {key: list(v) if isinstance(v, tuple | range) else v for key, v in terms.items()}
            for terms in options["ladder"]
        ]
    if "special_order" in options:
        options["special_order"] = texts(options["special_order"])
        options["points"] = {
            " ".join(texts(key)) if isinstance(key, tuple) else str(key): (
                list(amounts) if isinstance(amounts, tuple) else amounts
            )
            for key, amounts in rules.points.items()
        }
    return options


def assert_agrees(state, reference):
    assert (state.turn and state.turn.value) == reference.turn
    assert str(state.phase) == reference.phase
    assert texts(wc.legal_moves(state)) == reference.legal()
    assert (state.trump and str(state.trump)) == reference.trump
    assert {seat.value: won for seat, won in state.tricks_won.items()} == reference.won
    if isinstance(state, boston.BostonState):
        contract, exposed = state.contract, wc.view(state, None).exposed_hands
        seats = contract and "".join(seat.value for seat in contract.attackers)
        assert (contract and (str(contract), seats)) == reference.standing
        assert {seat.value: texts(hand) for seat, hand in exposed.items()} == reference.exposed()
    if state.is_over:
        assert {seat.value: n for seat, n in wc.score(state).points.items()} == reference.points()


@contextlib.contextmanager
def peak_memory():
    """Give a function that tells, once the block is over, the most bytes that it held."""
    peaks = []
    tracemalloc.start()
    try:
        yield lambda: peaks[0]
    finally:
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()


def advice(state):
    """Return the advised move, and the key of its reason, which each language must have."""
    view = wc.view(state, state.turn)
    (key,) = (key for key, text in REASONS["en"].items() if text == bots.hint(view).reason)
    move = bots.advice_player(view, None)
    assert [bots.hint(view, lang) for lang in REASONS] == [
        bots.Hint(move, reasons[key]) for reasons in REASONS.values()
    ]
    return str(move), key
