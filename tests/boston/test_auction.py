"""Who speaks, what they may call, and what a call does."""

import attrs
import pytest

import whistcore as wc
from tests.boston.deals import FOUR_ACES, THREE_ACES, bid_of, changed, dealt, legal, table, won
from tests.helpers import (
    CLUBS,
    COLOUR,
    HEARTS,
    SOLO_WHIST,
    WIEZEN,
    E,
    N,
    S,
    W,
    after,
    auction,
    finish,
    raises,
)
from whistcore import boston


@pytest.mark.parametrize(
    ("rules", "seed", "counts"),
    [
        (COLOUR, 0, [29, 457, 5234, 49147, 91941]),
        (COLOUR, 2, [19, 192, 1353, 7588, 13058]),
        (WIEZEN, 0, [15, 122, 715, 3384, 11009]),
        (WIEZEN, 2, [4, 11, 22, 46, 40]),
        (SOLO_WHIST, 0, [8, 37, 129, 375, 804]),
        (SOLO_WHIST, 2, [8, 37, 129, 375, 804]),
    ],
    ids=range(6),
)
@pytest.mark.no_cover
def test_the_sequences_of_up_to_five_calls_are_as_another_program_counts_them(rules, seed, counts):
    states, found = [wc.deal(rules, seed=seed)], []
    for _ in counts:
        calling = [state for state in states if state.phase is wc.Phase.AUCTION]
        found.append(sum(len(wc.legal_moves(state)) for state in calling))
        states = (wc.bid(state, call) for state in calling for call in wc.legal_moves(state))
    assert found == counts


def test_the_calls_are_listed_in_the_order_of_the_rules():
    assert legal(dealt())[:8] == [
        *("pass", "wait", "propose S", "propose C", "propose H"),
        *("petite-misere", "picolo", "abondance 9 S"),
    ]
    assert legal(dealt("propose H"))[:5] == [
        "pass",
        "propose S",
        "propose C",
        "propose D",
        "join H",
    ]
    state = dealt("propose H, join H, petite-misere, pass")
    assert legal(state) == ["pass", "duo 12 H", "duo 13 H", "parole"]


@pytest.mark.parametrize(
    ("calls", "standing", "turn"),
    [
        ("propose H, pass, join H", "duo 8 H NS", W),
        ("propose H, propose C, join H, join C", "duo 9 C EW", S),  # Clubs are below hearts.
        ("propose C, propose H, join C, join H", "duo 8 H EW", S),
        ("propose H, picolo, join H", "duo 13 H NS", W),  # A join goes as high as it must.
        ("propose H, join H, petite-misere, pass, duo 12 H", "duo 12 H NE", S),
        ("propose H, join H, petite-misere, pass, parole", "petite-misere S", N),
        ("propose H, join H, petite-misere, pass, parole, duo 12 H, picolo", "picolo S", N),
        ("propose H, join H, petite-misere, picolo, parole", "picolo W", N),
        ("propose H, join H, petite-misere, pass, pass", "petite-misere S", N),  # It breaks up.
        ("propose H, join H, petite-misere, pass, pass, solo 8 H", "solo 8 H N", S),
        ("propose H, join H, grande-misere, pass", "grande-misere S", N),  # No Duo is possible.
        ("picolo, pass, picolo", "picolo NS", W),
        ("picolo, picolo, grande-misere, pass", "grande-misere S", N),
        ("wait, propose C, pass, pass, join C", "duo 8 C EN", N),  # Now the eldest leads.
        ("propose S, pass, pass, pass", None, N),  # It speaks twice running.
        ("chelem H", "chelem H N", E),  # The highest bid does not end the auction.
    ],
)
def test_what_stands_and_who_moves(calls, standing, turn):
    state = dealt(calls)
    assert (bid_of(state), state.turn) == (standing, turn)


def lone_suits(state):
    return [call[-1] for call in legal(state) if call.startswith("solo 8")]


def test_a_seat_is_left_alone_in_its_own_suit_or_with_no_hope_in_a_free_one():
    assert lone_suits(dealt("propose S, propose C, pass, pass")) == ["S"]
    assert lone_suits(dealt("propose S, propose C, pass, pass, propose H, pass")) == list("SDH")
    assert lone_suits(dealt("pass, pass, pass")) == list("SCDH")
    assert lone_suits(dealt("propose H, join H, petite-misere, pass, parole, pass")) == ["H"]
    assert lone_suits(dealt("petite-misere, petite-misere, pass")) == list("SCDH")
    assert lone_suits(dealt("propose S, propose C, pass, pass, solo 5 S")) == list("CDH")
    both_claimed = "propose S, propose C, pass, pass, propose H, propose C, solo 5 H"
    assert lone_suits(dealt(both_claimed)) == list("CD")


def test_a_first_call_only_bid_may_be_followed_in_its_suit():
    state = dealt("abondance 9 S, grande-misere, pass, pass")
    assert [call for call in legal(state) if call[-2] == " "] == [
        *("abondance 10 S", "abondance 11 S", "abondance 12 S", "chelem S")
    ]


EARLY_MISERES = changed(
    changed(COLOUR, "picolo", first_call_only=True), "misere-ouverte", first_call_only=True
)


@pytest.mark.parametrize(
    ("calls", "allowed"),
    [
        ("", "SCDH, and a misère"),
        ("propose S, grande-misere, pass, pass", ""),
        ("petite-misere, grande-misere, pass, pass", ""),
        ("picolo, grande-misere, pass, pass", "SCDH, and a misère"),
        ("abondance 9 C, grande-misere, pass, pass", "C, and a misère"),
        ("picolo, abondance 9 S, pass, pass, abondance 9 D, grande-misere", "D, and a misère"),
        ("picolo, abondance 9 S, pass, pass, grande-misere, abondance 10 S", "SCDH, and a misère"),
    ],
)
def test_a_misere_may_be_for_the_first_call_only(calls, allowed):
    calls = legal(dealt(calls, EARLY_MISERES))
    suits = "".join(call[-1] for call in calls if call.startswith("chelem"))
    assert suits + ", and a misère" * ("misere-ouverte" in calls) == allowed


def test_a_misere_between_two_first_call_bids_does_not_free_their_suit():
    state = dealt("abondance 9 C, abondance 9 D, pass, pass", EARLY_MISERES)
    state = after(state, "misere-ouverte, abondance 12 D")
    assert legal(state) == ["pass", "chelem C"]


def test_a_proposal_stands_until_it_is_joined_or_its_seat_speaks():
    assert dealt("propose H, propose C").proposals == {N: HEARTS, E: CLUBS}
    assert dealt("propose H, propose C, join H").proposals == {E: CLUBS}
    assert dealt("propose H, propose C, pass, pass, pass").proposals == {E: CLUBS}


def test_in_solo_whist_the_eldest_may_accept_after_passing_and_is_otherwise_skipped():
    state = dealt("pass, propose H, pass, pass", SOLO_WHIST)
    assert (state.turn, legal(state)) == (N, ["pass", "join H"])
    assert bid_of(after(state, "join H")) == "duo 8 EN"
    assert after(state, "pass").turn is E
    assert dealt("pass, pass, pass, pass", SOLO_WHIST).is_over
    assert dealt("pass, solo 5, pass, pass", SOLO_WHIST).phase is wc.Phase.PLAY


def test_an_eldest_that_waited_by_passing_speaks_for_its_pair():
    state = dealt("pass, propose H, propose C, pass, join H", attrs.evolve(COLOUR, waiting="pass"))
    assert legal(after(state, "solo 5 C"))[:2] == ["pass", "duo 9 H"]


def test_with_a_turn_up_a_proposer_needs_no_card_of_its_suit():
    state = dealt("propose D, pass, pass, pass", WIEZEN, trump=wc.Suit.DIAMONDS)
    assert (state.turn_up, won("", WIEZEN).turn_up) == (None, wc.parse_card("AH"))
    assert after(state, "solo 5").trump is wc.Suit.DIAMONDS


def test_parole_is_forbidden_without_parole_from_and_below_it():
    calls = "propose H, join H, petite-misere, pass"
    for parole_from, is_legal in [(None, False), (13, False), (12, True)]:
        state = dealt(calls, attrs.evolve(COLOUR, parole_from=parole_from))
        assert ("parole" in legal(state)) == is_legal


@pytest.mark.parametrize(
    ("rules", "calls", "phases", "leader", "trump"),
    [
        (COLOUR, "pass, propose C, join C", "play", N, "C"),
        (COLOUR, "pass, abondance 9 D", "play", E, "D"),
        (COLOUR, "pass, petite-misere", "discard discard discard discard play", N, "NT"),
        (WIEZEN, "pass, abondance 9", "trump play", E, "S"),
        (WIEZEN, "pass, chelem-royal", "play", E, "H"),
        (SOLO_WHIST, "pass, abondance 9", "trump play", N, "S"),
        (
            changed(
                COLOUR,
                "duo 8",
                trump="named",
                discards=True,
                attacker_leads=True,
                tricks=range(8, 13),
                points=1,
            ),
            "pass, propose C, join C",
            "trump discard discard discard discard play",
            E,
            "S",
        ),
    ],
    ids=range(7),
)
def test_from_the_auction_to_the_first_lead(rules, calls, phases, leader, trump):
    start = won(calls, rules)
    states = [finish(start, moves=count) for count in range(len(phases.split()))]
    assert [str(state.phase) for state in states] == phases.split()
    assert (states[-1].turn, str(states[-1].trump)) == (leader, trump)
    assert start.phase is not wc.Phase.TRUMP or start.turn is start.contract.attackers[-1]
    assert wc.replay(states[-1])[-len(states) :] == tuple(states)


def test_three_aces_make_a_trou_that_stands_from_the_start():
    state = dealt(hands=THREE_ACES)
    assert (bid_of(state), state.trou, state.history) == ("trou 8 NS", state.contract, ())
    assert (state.turn, state.called_card, state.tricks_needed) == (E, None, 8)
    assert dealt(hands=THREE_ACES, rules=SOLO_WHIST).trou is dealt().tricks_needed is None
    overbid = after(state, "grande-misere")
    assert (overbid.turn, overbid.trou) == (S, state.contract)
    assert "chelem S" in legal(overbid)


def test_the_partner_keeps_the_called_suit_and_leads_the_card_or_plays_the_higher_trou():
    state = won("", hands=THREE_ACES)
    assert (state.phase, state.turn) == (wc.Phase.TRUMP, S)
    kept, raised = after(state, "trump C"), after(state, "trump H")
    assert (bid_of(kept), legal(kept), str(kept.called_card)) == ("trou 8 NS", ["AC"], "AC")
    assert (bid_of(raised), len(legal(raised)), raised.called_card) == ("trou 9 NS", 13, None)
    assert str(after(raised, "AC").called_card) == str(finish(raised).called_card) == "AC"
    previews = map(wc.view(state, S).preview, wc.legal_moves(state))
    assert [contract.name for contract in previews] == ["trou 9", "trou 8", "trou 9", "trou 9"]
    assert wc.replay(raised)[-2] == state


@pytest.mark.parametrize("suit", "CD")
def test_a_trou_that_was_overbid_has_no_say_in_the_trump(suit):
    state = after(won("chelem", WIEZEN, THREE_ACES), f"trump {suit}")
    assert (bid_of(state), len(legal(state)), state.called_card) == ("chelem E", 13, None)


def test_without_a_change_of_trump_there_is_no_trump_move():
    state = won("", WIEZEN, THREE_ACES)
    assert (state.trump, legal(state), len(state.history)) == (CLUBS, ["AC"], 2)


def test_four_aces_call_the_highest_missing_heart_in_public():
    for rules, name in [(COLOUR, "trou 8"), (WIEZEN, "trou 9")]:
        seen = wc.view(dealt("", rules, FOUR_ACES), None)
        assert (bid_of(seen), str(seen.called_card)) == (f"{name} NE", "QH")
    state = won("", hands=FOUR_ACES)
    assert wc.view(state, E).preview(wc.NameTrump(HEARTS)).name == "trou 8"
    assert legal(after(state, "trump H")) == ["QH"]


def test_a_sole_trou_is_both_the_lower_and_the_higher():
    rules = table(*map(COLOUR.terms, ["trou 9", "chelem"]), trou_may_change_trump=True)
    assert bid_of(after(won("", rules, THREE_ACES), "trump H")) == "trou 9 NS"


def test_a_sole_trou_serves_four_aces_too():
    rules = table(COLOUR.terms("picolo"), COLOUR.terms("trou 8"), four_aces_play_higher=True)
    assert bid_of(dealt("", rules, FOUR_ACES)) == "trou 8 NE"


def test_a_hand_with_no_spade_calls_the_ace_of_spades():
    hands = "AC AD AH 2C 3C 4C 5C 6C 7C 8C 9C TC JC", "KH", "QC", "AS"
    assert bid_of(dealt(hands=hands)) == "trou 8 NW"


def test_a_pass_over_a_trou_makes_no_contract():
    assert wc.view(dealt(hands=THREE_ACES), E).preview(wc.Pass()) is None


def test_a_preview_gives_the_contract_that_a_call_would_make():
    seen = wc.view(dealt("propose H, picolo"), S)
    assert seen.preview(wc.Join(HEARTS)) == boston.BostonContract("duo 13", [N, S], HEARTS)
    assert seen.preview(boston.Bid("picolo")) == boston.BostonContract("picolo", [E, S])
    assert seen.preview(wc.Pass()) is seen.preview(boston.Bid("petite-misere")) is None
    assert wc.view(won("chelem", WIEZEN), N).preview(wc.NameTrump(HEARTS)) is None


def test_a_call_of_another_game_is_refused_as_such():
    for state, call in [(dealt(), wc.Solo(5, HEARTS)), (auction(), boston.Bid("picolo"))]:
        with raises(wc.IllegalMoveError, "is another game's call") as caught:
            wc.bid(state, call)
        assert caught.value.code == "contract_not_played"
