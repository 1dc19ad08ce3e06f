import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from endplay.dds import solve_board
from endplay.parsers import pbn as their_pbn
from endplay.types import Deal, Denom, Player

import whistcore as wc
from tests.helpers import CLASSIC, after, finish, passing
from whistcore import pbn, solver


def ours(card):
    return wc.parse_card(card.rank.abbr + "SHDC"[card.suit])


def at_first_lead(size, seed, rng):
    trump = rng.choice([*wc.Suit, wc.NO_TRUMP])
    dealer = rng.choice(list(wc.Seat))
    if size == 13:
        return wc.from_hands(CLASSIC, wc.deal(CLASSIC, seed=seed).hands, dealer=dealer, trump=trump)
    calls = rng.choice(
        [f"chelem, trump {trump}", "picolo" if trump is wc.NO_TRUMP else f"solo 4 {trump}"]
    )
    state = wc.deal(wc.ContractRules(allow_no_trump=True), seed=seed, dealer=dealer)
    return passing(after(state, "pass," * rng.randrange(4), calls))


@pytest.mark.parametrize("size", [13, 8])
def test_2000_deals_agree_with_endplay(size):
    rng = random.Random(size)
    for seed in range(2000):
        state = at_first_lead(size, seed, rng)
        theirs = Deal(first=Player.find(state.turn.value), trump=Denom.find(str(state.trump)))
        for seat, hand in state.hands.items():
            for card in hand:
                theirs[Player.find(seat.value)].add(f"{card.suit}{card.rank}")
        for played in range(1, 4 * size + 1):
            assert theirs.curplayer.abbr == state.turn.value
            assert tuple(sorted(map(ours, theirs.legal_moves()))) == wc.legal_moves(state)
            card = rng.choice(wc.legal_moves(state))
            state = wc.play(state, card)
            theirs.play(f"{card.suit}{card.rank}")
            if played % 4 == 0:
                assert theirs.first.abbr == state.tricks[-1].winner.value
        assert state.is_over


def test_endplay_reads_what_we_write():
    rng = random.Random(0)
    starts = [
        at_first_lead(13, seed, rng) if seed % 2 else wc.deal(CLASSIC, seed=seed)
        for seed in range(212)
    ]
    states = [finish(start, rng, moves=number % 53) for number, start in enumerate(starts)]
    boards = their_pbn.loads(pbn.dumps(states))
    for board, start, state in zip(boards, starts, states, strict=True):
        for seat, hand in start.hands.items():
            assert tuple(sorted(map(ours, board.deal[Player.find(seat.value)]))) == hand
        assert board.contract.declarer.abbr == state.dealer.value
        assert board.contract.denom == Denom.find(str(state.trump))
        played = [ours(card) for card in board.play if card.suit != Denom.nt]
        assert played == [card for _, card in state.history]
        if state.is_over:
            assert 7 + board.contract.result == wc.score(state).tricks[state.dealer]


def test_endplay_reads_whole_hands_with_any_leader():
    hands = wc.deal(CLASSIC, seed=0).hands
    for leader in wc.Seat:
        start = wc.from_position(
            CLASSIC, hands, leader=leader, dealer=wc.Seat.NORTH, trump=wc.Suit.SPADES
        )
        end = finish(start)
        (board,) = their_pbn.loads(pbn.dumps([end]))
        assert board.contract.declarer.lho.abbr == leader.value
        assert list(map(ours, board.play)) == [card for _, card in end.history]


def their_tricks(state):
    """Ask DDS directly: the tricks left to the mover's side after each card."""
    theirs = Deal(first=Player.find(state.turn.value), trump=Denom.find(str(state.trump)))
    for seat, hand in state.hands.items():
        for card in hand:
            theirs[Player.find(seat.value)].add(f"{card.suit}{card.rank}")
    return {ours(card): tricks for card, tricks in solve_board(theirs)}


@pytest.mark.parametrize("half", range(2))
def test_2000_solutions_agree_with_dds(half):
    rng = random.Random(half)
    for seed in range(half, 2000, 2):
        leader, trump = rng.choice(list(wc.Seat)), rng.choice([*wc.Suit, wc.NO_TRUMP])
        trou = wc.Contract(wc.ContractKind.TROU, [leader, leader.opposite])
        rules = wc.ContractRules(allow_no_trump=True)
        hands = wc.deal(rules, seed=seed).hands
        state = wc.from_position(rules, hands, leader=leader, trump=trump, contract=trou)
        expected = their_tricks(state)
        assert solver.solve(state).tricks == max(expected.values())
        assert {card: it.tricks for card, it in solver.solve_moves(state).items()} == expected


def test_the_extra_gives_the_same_answers_as_our_search(monkeypatch):
    rng = random.Random(0)
    states = [finish(at_first_lead(13, n, rng), rng, moves=16 + n % 4) for n in range(16)]
    ends = [finish(state, rng) for state in states[:4]]

    def answers():
        functions = solver.solve, solver.solve_moves, solver.best_moves
        found = [function(state, limit=10**8) for state in states for function in functions]
        return found, [solver.review(end, last_tricks=9, limit=10**8) for end in ends]

    with_dds = answers()
    monkeypatch.setitem(sys.modules, "endplay", None)
    assert answers() == with_dds


def test_whole_classic_deals_go_to_dds_from_several_threads():
    states = [wc.deal(CLASSIC, seed=seed) for seed in range(8)]
    with ThreadPoolExecutor(4) as pool:
        solutions = list(pool.map(solver.solve, states))
    for state, solution in zip(states, solutions, strict=True):
        assert solution.tricks[state.turn] == max(their_tricks(state).values())
    end = finish(states[0], random.Random(0))
    mistakes = solver.review(end)
    assert (mistakes[0].before, mistakes[-1].after.tricks) == (solutions[0], wc.score(end).tricks)
