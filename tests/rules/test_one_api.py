"""Code that is written for any game runs on all five."""

import functools
import random
import types

import attrs
import pytest

import whistcore as wc
from tests.helpers import (
    CLASSIC,
    COLOUR,
    CONTRACT,
    GAMES,
    S,
    auction,
    contract,
    finish,
    finish_deal,
    raises,
)
from tests.project import typed_host
from whistcore import boston, bots, records, solver

EVERY_GAME = pytest.mark.parametrize("rules", wc.GAMES.values(), ids=wc.GAMES)


@EVERY_GAME
def test_the_unions_hold_every_games_values(rules):
    state = wc.deal(rules, seed=4)
    assert isinstance(rules, wc.Rules)
    assert isinstance(state, wc.State)
    assert isinstance(wc.view(state, S), wc.View)
    assert isinstance(wc.score(finish(state)), wc.Score)
    assert all(isinstance(move, wc.Move) for move in wc.legal_moves(state))


def test_a_game_that_has_no_such_thing_answers_none_or_false():
    classic, solo = wc.deal(CLASSIC, seed=0), contract("solo 4 H")
    for deal in (classic, wc.view(classic, S)):
        assert (deal.contract, deal.tricks_needed, deal.trou) == (None, None, None)
        assert deal.doubled is False
    for deal in (solo, wc.view(solo, S)):
        assert deal.turn_up is None
        assert deal.doubled is False
    for state in (classic, solo, wc.settle(classic, S, 3), wc.settle(solo, S, 3)):
        assert wc.view(state, S).exposed_hands == {}


@EVERY_GAME
def test_one_call_starts_any_game_again_from_what_its_state_says(rules):
    state = wc.deal(rules, seed=4)
    setting = {"trump": state.turn_up, "contract": state.contract, "doubled": state.doubled}
    assert wc.from_hands(rules, state.hands, dealer=state.dealer, **setting) == state


def test_the_games_by_name():
    names = "classic", "contract", "colour-whist", "wiezen", "solo-whist"
    assert [*wc.GAMES.items()] == [*zip(names, (CLASSIC, CONTRACT, *GAMES), strict=True)]
    with raises(TypeError, "cannot be changed"):
        wc.GAMES["rikken"] = CLASSIC


@pytest.mark.parametrize(
    ("lang", "names"),
    [
        ("en", "classic whist; contract whist; colour whist; wiezen; Solo whist"),
        ("fr", "whist classique ; whist à contrats ; whist à la couleur ; wiezen ; Solo whist"),
        ("nl", "klassieke whist; contractwhist; kleurenwiezen; wiezen; Solo whist"),
    ],
)
def test_a_game_is_described_by_a_name_that_a_file_of_rules_takes(lang, names):
    assert wc.describe([*wc.GAMES.values()], lang) == names
    for rules in wc.GAMES.values():
        name = wc.describe(rules, lang)
        for typed in (name, name.upper(), f" {name.replace('à', 'a').replace(' ', '-')} "):
            assert records.load_rules({"variant": typed}) == rules


@pytest.mark.parametrize("game", GAMES, ids=wc.describe)
def test_a_changed_table_is_described_as_the_game_that_it_came_from(game):
    doubled = [attrs.evolve(terms, points=1000) for terms in game.ladder]
    for change in ({"deals": 3}, {"ladder": doubled}, {"ladder": game.ladder[:3]}):
        expected = f"{wc.describe(game)}, with house rules"
        assert wc.describe(attrs.evolve(game, **change)) == expected


def test_changed_options_are_house_rules():
    assert wc.describe(wc.ClassicRules(target=7), "nl") == "klassieke whist, met huisregels"
    assert wc.describe(wc.ContractRules(deals=8)) == "contract whist"


@EVERY_GAME
def test_parse_move_reads_every_legal_move_of_a_position_in_each_language(rules):
    end = finish(wc.deal(rules, seed=4), random.Random(1))
    for state in wc.replay(end)[:12]:
        for move in wc.legal_moves(state):
            texts = [str(move), *(wc.describe(move, lang) for lang in ("en", "fr", "nl"))]
            for position in (state, wc.view(state, None)):
                assert [wc.parse_move(text, position) for text in texts] == [move] * 4


def test_the_same_text_is_the_move_of_the_game_at_hand():
    hearts = wc.Suit.HEARTS
    assert wc.parse_move("solo 5 H") == wc.parse_move("solo 5 H", auction()) == wc.Solo(5, hearts)
    assert wc.parse_move("solo 5 H", wc.deal(COLOUR, seed=4)) == boston.Bid("solo 5", hearts)
    classic = wc.deal(CLASSIC, seed=0)
    assert wc.parse_move("ik speel harten heer", classic) == wc.parse_card("KH")
    for text in ("solo 5 H", "pass", "nonsense"):
        with raises(wc.ParseError, f"'{text}' is not a card"):
            wc.parse_move(text, classic)
    for position in (None, auction()):
        with raises(wc.ParseError, "'propose H' is not a move"):
            wc.parse_move("propose H", position)


def test_with_a_position_a_trump_is_just_its_suit_and_a_discard_just_its_card():
    naming, discarding = contract("chelem"), contract("petite-misere")
    assert wc.parse_move("cœur", naming) == wc.NameTrump(wc.Suit.HEARTS)
    assert wc.parse_move("7S", discarding) == wc.Discard(wc.parse_card("7S"))
    assert wc.parse_move("pass", naming) == wc.Pass()


@EVERY_GAME
def test_parse_move_refuses_bad_arguments_in_every_game(rules):
    match = wc.new_match(rules, seed=0)
    with raises(TypeError, "position must be a state or a view (a match has current), not Match"):
        wc.parse_move("KH", match)
    with raises(TypeError, "text must be a str, not Suit"):
        wc.parse_move(wc.Suit.HEARTS, match.current)
    with raises(wc.ParseError, "is too long"):
        wc.parse_move("KH" + " " * 999, match.current)


@EVERY_GAME
def test_loads_reads_every_kind_of_record_as_text_or_as_a_mapping(rules):
    match = wc.next_deal(finish_deal(wc.new_match(rules, seed=3)))
    kinds = {wc.Match: match, wc.State: match.current, wc.View: wc.view(match, S)}
    for kind, value in (kinds | {wc.Scoresheet: match.sheet, wc.Rules: rules}).items():
        record = records.to_dict(value)
        for data in (records.dumps(value), record, types.MappingProxyType(record)):
            assert records.loads(data) == records.loads(data, expect=kind) == value
        assert record == records.to_dict(value)
    assert records.loads(records.to_dict(match), expect=wc.Match[wc.State]) == match
    for data in (records.dumps(rules), records.to_dict(rules)):
        assert records.load_rules(data) == rules


def nested(depth):
    return functools.reduce(lambda inner, _: [inner], range(depth), [])


@pytest.mark.parametrize(
    ("deals", "message"),
    [
        (lambda: {8}, "not plain data, as JSON has it: it holds a set"),
        (lambda: {wc.Seat.NORTH: 8}, "not plain data"),
        (lambda: nested(10**6), "not plain data"),
        (lambda: 10**5000, "not plain data"),
        (lambda: 2**53, "is too large"),
        (lambda: float("nan"), "is not a number"),
        (lambda: "8" * 10**7, "the limit is 10 MB"),
        (lambda: True, "deals must be a whole number, not true or false"),
    ],
)
def test_a_mapping_is_checked_as_text_is(deals, message):
    with raises(wc.RecordError, message):
        records.load_rules({"variant": "wiezen", "deals": deals()})


@pytest.mark.parametrize("game", wc.GAMES)
def test_the_typed_host_serves_every_game(game):
    saved, rules = typed_host.start(game), wc.GAMES[game]
    seat, text = typed_host.suggestion(saved)
    unchanged, refusal = typed_host.request(saved, seat.left, text)
    assert (unchanged, "aan de beurt" in refusal) == (saved, True)
    saved, sent = typed_host.request(saved, seat, text)
    assert typed_host.screen(sent)[0] == wc.describe(rules)
    sheet = typed_host.finish(saved, bots.advice_player)
    assert sheet.is_over
    state = typed_host.deal_next(sheet)
    assert (state.rules, state.dealer) == (rules, sheet.next_dealer)
    end = bots.play_out(wc.deal(rules, seed=4), bots.advice_player, random.Random(0))
    assert typed_host.mistakes(end) == wc.describe(solver.review(end, last_tricks=2))


def test_expect_takes_any_union():
    saved = records.dumps(match := wc.new_match(CONTRACT, seed=0))
    classic, contract = wc.Match[wc.ClassicState], wc.Match[wc.ContractState]
    for expect in (
        classic | contract,
        wc.Match[wc.ClassicState | wc.ContractState],
        wc.View | contract,
    ):
        assert records.loads(saved, expect=expect) == match
    with raises(
        wc.RecordError, "a Match[ContractState], where a Match[ClassicState] or Scoresheet"
    ):
        records.loads(saved, expect=classic | wc.Scoresheet)


@EVERY_GAME
def test_every_number_in_any_rules_has_a_limit(rules):
    numbers = [name for name, value in attrs.asdict(rules).items() if type(value) is int]
    assert {"target", "deals"} & {*numbers}
    for name in numbers:
        with raises(wc.SetupError, f"{name} must be from "):
            attrs.evolve(rules, **{name: 10**5000})
    for name in {"target", "deals"} & {*numbers}:
        assert len(wc.view(wc.deal(attrs.evolve(rules, **{name: 10**16 - 1})), S).token) == 16
        with raises(wc.SetupError, f"{name} must be from 1 to 9999999999999999"):
            attrs.evolve(rules, **{name: 10**16})


def test_a_table_is_named_for_the_game_whose_contracts_it_has():
    table = attrs.evolve(wc.GAMES["solo-whist"], ladder=wc.GAMES["wiezen"].ladder)
    assert wc.describe(table).lower().startswith("wiezen")


def test_a_call_with_no_number_is_never_taken_for_a_card():
    hands = {
        seat: [wc.Card(r, suit) for r in wc.Rank]
        for seat, suit in zip(wc.Seat, wc.Suit, strict=True)
    }
    state = wc.from_hands(CLASSIC, hands, dealer=wc.Seat.WEST, trump=wc.NO_TRUMP)
    assert wc.why_illegal(state, boston.Wait()).code == "wrong_phase"


@pytest.mark.parametrize(
    ("rules", "result"),
    [(COLOUR, wc.ContractResult(None, 0)), (CONTRACT, boston.BostonResult(None, 0))],
)
def test_a_result_of_the_other_family_with_an_auction_is_refused(rules, result):
    with raises(wc.SetupError, f"not a {type(result).__name__}"):
        wc.score_result(rules, result)
