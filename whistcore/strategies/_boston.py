"""Tables of one's own for the ``boston`` games, and auctions that reach a chosen contract."""

import functools
from collections.abc import Sequence
from random import Random
from typing import Any

import whistcore as wc
from whistcore import boston
from whistcore._values.errors import needs_extra
from whistcore.strategies._stacking import ACES, giving, suiting

with needs_extra("whistcore.strategies", "hypothesis"):
    from hypothesis import reject
    from hypothesis import strategies as st

GAMES = (boston.COLOUR_WHIST, boston.WIEZEN, boston.SOLO_WHIST)
_TRIES = 60
_FLAG = st.booleans()


@st.composite
def tables(draw: st.DrawFn) -> boston.BostonRules:
    """Draw some contracts of a game and some new ones, in any order, with any options."""
    game = draw(st.sampled_from(GAMES))
    turn_up = game.turn_up or draw(_FLAG)
    kept = [terms for terms in game.ladder if draw(st.integers(0, 3)) < 3]
    whos = draw(st.lists(st.sampled_from(["pair", "left-alone", "alone"]), min_size=1, max_size=5))
    whos += ["trou"] * draw(st.integers(0, 2 - sum(terms.who == "trou" for terms in kept)))
    for number, who in enumerate(whos):
        terms = draw(_terms(f"own {number}", who, turn_up=turn_up))
        kept.insert(draw(st.integers(0, len(kept))), terms)
    return boston.BostonRules(
        ladder=draw(st.just(kept) | st.permutations(kept)),
        packets=draw(st.sampled_from([(4, 4, 5), (3, 3, 3, 3, 1), (13,), (1,) * 13])),
        turn_up=turn_up,
        waiting=draw(st.sampled_from([None, "call", "pass"])),
        parole_from=draw(st.none() | st.integers(0, 13)),
        trou_may_change_trump=draw(_FLAG),
        four_aces_play_higher=draw(_FLAG),
        deals=draw(st.integers(1, 8)),
        redeal_passed_out=draw(_FLAG),
        double_after_pass=draw(_FLAG),
    )


@functools.cache  # Hypothesis checks each new strategy, which takes longer than a draw.
def amounts(length: int) -> st.SearchStrategy[int | list[int]]:
    amount = st.integers(-100, 100)
    return amount | st.lists(amount, min_size=length, max_size=length)


@st.composite
def _terms(draw: st.DrawFn, name: str, who: Any, *, turn_up: bool) -> boston.Terms:
    trumps = ["bid", *["turned"] * turn_up, *["named", "none"] * (who != "left-alone")]
    trump: Any = "named" if who == "trou" else draw(st.sampled_from(trumps))
    discards = who != "trou" and draw(_FLAG)
    count = 13 - discards
    least = draw(st.integers(0, count))
    most = draw(st.integers(least, count)) if draw(_FLAG) else count
    return boston.Terms(
        name,
        who,
        trump,
        range(least, most + 1),
        draw(amounts(count + 1)),
        defender_points=draw(amounts(count + 1)) if draw(_FLAG) else None,
        attacker_leads=who != "trou" and draw(_FLAG),
        discards=discards,
        exposed_after=draw(st.sampled_from([None, 0, 1])),
        shared=(who, trump) == ("alone", "none") and draw(_FLAG),
        first_call_only=who == "alone" and draw(_FLAG),
    )


def outcomes(rules: boston.BostonRules, phase: wc.Phase | None, contract: object) -> list[Any]:
    """List the names of the contracts that fit, and ``None`` if a passed-out deal does."""
    ladder = [terms for terms in rules.ladder if contract in (None, terms.name)]
    if phase is wc.Phase.TRUMP:
        is_fixed = {"trou": not rules.trou_may_change_trump}
        return [t.name for t in ladder if t.trump == "named" and not is_fixed.get(t.who)]
    names = [terms.name for terms in ladder if terms.discards or phase is not wc.Phase.DISCARD]
    may_pass_out = contract is None and phase in (None, wc.Phase.AUCTION, wc.Phase.OVER)
    return names + [None] * may_pass_out


def start(draw: st.DrawFn, dealt: boston.BostonState, names: list[Any], rng: Random) -> Any:
    """End the auction in one of these ways. In a table of one's own, some cannot be reached."""
    first = draw(st.integers(0, len(names) - 1))
    doubled = dealt.rules.double_after_pass and draw(_FLAG)
    for name in names[first:] + names[:first]:
        if end := auctioned(dealt, name, rng, doubled=doubled):
            return end
    return reject()


def auctioned(
    dealt: boston.BostonState, name: str | None, rng: Random, *, doubled: bool = False
) -> boston.BostonState | None:
    """Try random auctions, on cards like these, until one ends in this contract."""
    rules, wanted = dealt.rules, dealt.rules.terms(name) if name else None
    for _ in range(_TRIES):
        hands = _with_aces(dealt.hands, wanted, rng)
        state = _bid_towards(_dealt_again(dealt, hands, doubled), wanted, rng)
        if state.phase is wc.Phase.TRUMP and wanted and wanted.who == "trou":
            state = wc.bid(state, rng.choice(wc.legal_moves(state)))  # It may raise the Trou.
        contract = state.contract
        if (contract and contract.name) != name:
            continue
        if contract and not state.trou and rng.random() < 0.5:
            is_ducking = rules.terms(contract.name).tricks[-1] < 6
            suit = None if is_ducking else contract.suit or rng.choice(list(wc.Suit))
            again = _dealt_again(dealt, suiting(hands, contract.attackers[0], suit), doubled)
            return _repeated([move for _, move in state.history], again, contract) or state
        return state
    return None


def _with_aces(hands: Any, wanted: boston.Terms | None, rng: Random) -> Any:
    """Give one seat three or four aces for a Trou, and at times for a Trou to overbid."""
    seats = rng.sample(list(wc.Seat), 4)
    if wanted and (wanted.who == "trou" or rng.random() < 0.2):
        return giving(hands, seats[0], rng.sample(ACES, rng.choice([3, 3, 4])))
    return (
        hands
        if rng.random() < 0.8
        else giving(giving(hands, seats[0], ACES[:2]), seats[1], ACES[2:])
    )


def _dealt_again(dealt: boston.BostonState, hands: Any, doubled: bool) -> boston.BostonState:
    own = hands[dealt.dealer]
    turn_up = dealt.turn_up and (dealt.turn_up if dealt.turn_up in own else own[0])
    return wc.from_hands(dealt.rules, hands, dealer=dealt.dealer, trump=turn_up, doubled=doubled)


def _bid_towards(
    state: boston.BostonState, wanted: boston.Terms | None, rng: Random
) -> boston.BostonState:
    """Make random calls that do not go past a contract, with each type of call equally likely."""
    names = [terms.name for terms in state.rules.ladder]
    allowed = names[: names.index(wanted.name) + 1] if wanted else []
    while state.phase is wc.Phase.AUCTION:
        view, groups = wc.view(state, state.turn), dict[object, list[boston.BostonMove]]()
        is_reached = wanted and state.contract and state.contract.name == wanted.name
        for move in wc.legal_moves(view):
            made = view.preview(move)
            if made is None or made.name in allowed:
                kind = wanted if made and made.name == allowed[-1] else type(move)
                groups.setdefault(kind, []).append(move)
        moves: Sequence[boston.BostonMove] = rng.choice(list(groups.values()))
        if rng.random() < 0.5:
            moves = groups[wc.Pass] if is_reached else groups.get(wanted) or [*groups.values()][-1]
        state = wc.bid(state, rng.choice(moves))
    return state


def _repeated(
    moves: list[boston.BostonMove], state: boston.BostonState, contract: boston.BostonContract
) -> boston.BostonState | None:
    """Repeat an auction on other cards, unless they make a difference to it."""
    for move in moves:
        if wc.why_illegal(state, move):
            return None
        state = wc.bid(state, move)
    return state if state.contract == contract and state.phase is not wc.Phase.AUCTION else None


def given(state: boston.BostonState) -> dict[str, Any]:
    return {"contract": state.contract, "doubled": state.doubled}
