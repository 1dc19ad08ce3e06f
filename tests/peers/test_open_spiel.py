import random

import pyspiel

import whistcore as wc
from tests.helpers import CLASSIC, CLUBS, DIAMONDS, HEARTS, SPADES

SEATS = list(wc.Seat)
STRAINS = [CLUBS, DIAMONDS, HEARTS, SPADES, wc.NO_TRUMP]
PASS, ONE_CLUB = 52, 55


def action(card):
    return 4 * (card.rank.value - 2) + STRAINS.index(card.suit)


def test_2000_deals_agree_with_open_spiels_bridge():
    game, rng = pyspiel.load_game("bridge(use_double_dummy_result=false)"), random.Random(0)
    for seed in range(2000):
        declarer, strain = SEATS[seed % 4], STRAINS[seed % 5]
        hands = wc.deal(CLASSIC, seed=seed).hands
        ours, theirs = (
            wc.from_hands(CLASSIC, hands, dealer=declarer, trump=strain),
            game.new_initial_state(),
        )
        for round_ in zip(*hands.values(), strict=True):
            for card in round_:
                theirs.apply_action(action(card))
        for call in [*[PASS] * (seed % 4), ONE_CLUB + seed % 5, PASS, PASS, PASS]:
            theirs.apply_action(call)
        while not ours.is_over:
            # It names the declarer for dummy's turn. The legal cards tell the two apart.
            assert SEATS[theirs.current_player()] is (
                declarer if ours.turn is declarer.opposite else ours.turn
            )
            assert sorted(map(action, wc.legal_moves(ours))) == theirs.legal_actions()
            card = rng.choice(wc.legal_moves(ours))
            ours = wc.play(ours, card)
            theirs.apply_action(action(card))
        assert theirs.is_terminal()
        assert f"Declarer tricks won: {wc.score(ours).tricks[declarer]}\n" in str(theirs)
