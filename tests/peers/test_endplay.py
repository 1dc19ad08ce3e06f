import random

import pytest
from endplay.parsers import pbn as their_pbn
from endplay.types import Deal, Denom, Player

import whistcore as wc
from tests.helpers import CLASSIC, after, finish, passing
from whistcore import pbn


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
