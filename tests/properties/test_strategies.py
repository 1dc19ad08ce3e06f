import re
import typing

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

import whistcore as wc
from tests.helpers import CLASSIC, CONTRACT, Kind, N, contract, finish, finish_deal, raises
from whistcore import boston, club, records, strategies


@pytest.mark.parametrize("phase", wc.Phase)
@settings(max_examples=25)
@given(data=st.data())
def test_states_keep_to_a_phase(phase, data):
    for whole_deals in (True, False):
        states = strategies.states(strategies.rules(), phase=phase, whole_deals=whole_deals)
        assert data.draw(states).phase is phase


@pytest.mark.parametrize("whole_deals", [True, False])
def test_deals_are_whole_unless_asked(whole_deals):
    found = set()

    @settings(max_examples=60)
    @given(strategies.states(phase=wc.Phase.OVER, whole_deals=whole_deals))
    def collect(end):
        start = wc.replay(end)[0]
        kinds = {"position": end.set_aside, "settled": end.settlement}
        kinds["given"] = (
            start.contract and start.phase is not wc.Phase.AUCTION and not end.set_aside
        )
        found.update(kind for kind, is_so in kinds.items() if is_so)

    collect()
    assert found == (set() if whole_deals else {"position", "settled", "given"})


@pytest.mark.parametrize("kind", Kind)
@settings(max_examples=25)
@given(data=st.data())
def test_states_keep_to_a_contract_and_to_given_rules(kind, data):
    for rules in (CONTRACT, wc.ContractRules(trou_compulsory=True)):
        state = data.draw(strategies.states(rules, phase=wc.Phase.PLAY, contract=kind))
        assert (state.rules, state.contract.kind) == (rules, kind)


def test_contract_rules_reach_every_house_rule():
    def has_all(rules):
        is_short = len(rules.special_order) < 6
        return is_short and rules.points and rules.defenders_pay and rules.trou_compulsory

    quickly = settings(max_examples=500, phases=[Phase.generate])
    assert has_all(find(strategies.contract_rules(), has_all, settings=quickly))


@given(strategies.cards(CONTRACT))
def test_cards_keep_to_a_deck(card):
    assert card.rank.value >= 7


def test_an_impossible_request_is_refused():
    with raises(wc.SetupError, "a solo has no discard phase"):
        strategies.states(phase=wc.Phase.DISCARD, contract=Kind.SOLO)
    with raises(wc.SetupError, "these rules have no trou"):
        strategies.states(wc.ContractRules(special_order=()), contract=Kind.TROU)
    with raises(wc.SetupError, "these rules have no contract with a discard phase"):
        strategies.states(wc.ContractRules(special_order=()), phase=wc.Phase.DISCARD)
    with raises(wc.SetupError, "classic whist has no auction"):
        strategies.states(CLASSIC, phase=wc.Phase.AUCTION)


@pytest.mark.parametrize("kind", [*typing.get_args(wc.Move), wc.Move, wc.Rules, wc.State], ids=str)
@settings(max_examples=15)
@given(data=st.data())
def test_from_type(kind, data):
    assert isinstance(data.draw(st.from_type(kind)), kind)


def report_of(value):
    @given(st.just(value))
    def check(case):
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError) as caught:
        check()
    return re.search(r"case=(.*),\n", "\n".join(caught.value.__notes__))[1]


def replayed(report):
    return eval(report, {"wc": wc, "records": records})


def test_a_report_is_one_short_line_that_replays_the_case():
    state = finish(contract("petite-misere"), moves=9)
    wiezen = wc.deal(boston.WIEZEN, seed=0)
    for value in (state, wc.view(state, N), wc.view(state, None), wc.Scoresheet(CLASSIC), wiezen):
        assert replayed(report_of(value)) == value
        assert len(report_of(value)) < 800


def test_a_matchs_report_has_its_deal_and_its_sheet_but_no_seed():
    match = wc.next_deal(finish_deal(wc.new_match(CONTRACT, seed=123456789)))
    parts = re.fullmatch("<Match current=(.*) sheet=(.*)>", report_of(match)).groups()
    assert tuple(map(replayed, parts)) == (match.current, match.sheet)
    assert "123456789" not in report_of(match)
    assert replayed(report_of(wc.view(match, N))) == wc.view(match, N)


def test_what_has_no_record_is_reported_by_its_repr():
    for value in (
        wc.Scoresheet(wc.ClassicRules(target=2**53)),
        wc.why_illegal(contract(""), wc.Pass()),
    ):
        assert report_of(value) == repr(value)


@given(strategies.contract_rules(house_rules=False))
def test_house_rules_can_be_left_out(rules):
    assert '"version": 1' in records.dumps(wc.Scoresheet(rules))


VALUE_TYPES = [
    kind
    for module in (wc, boston, club)
    for kind in map(vars(module).get, module.__all__)
    if isinstance(kind, type) and not issubclass(kind, Exception)
]


@pytest.mark.parametrize("kind", VALUE_TYPES)
def test_from_type_gives_every_type_of_value(kind):
    @settings(max_examples=10)
    @given(st.from_type(kind))
    def check(value):
        assert isinstance(value, kind)

    check()


@settings(max_examples=10)
@given(st.from_type(wc.Match[wc.ContractState]))
def test_from_type_keeps_to_a_matchs_variant(match):
    assert isinstance(match.current, wc.ContractState)


@pytest.mark.parametrize("phase", wc.Phase)
@settings(max_examples=25)
@given(data=st.data())
def test_states_of_the_13_card_games_keep_to_a_phase(phase, data):
    assert data.draw(strategies.states(strategies.boston_rules(), phase=phase)).phase is phase


def test_a_13_card_contract_is_asked_for_by_name():
    with raises(wc.SetupError, "these rules have no picolo"):
        strategies.states(boston.WIEZEN, contract="picolo")
    with raises(wc.SetupError, "these rules have no trou 8 with a trump phase"):
        strategies.states(boston.WIEZEN, contract="trou 8", phase=wc.Phase.TRUMP)
    with raises(TypeError, "a ContractKind, or a name in a ladder"):
        strategies.states(boston.WIEZEN, contract=boston.Bid("picolo"))
    assert find(strategies.moves(boston.WIEZEN), lambda move: str(move) == "abondance 9")


@pytest.mark.parametrize("game", wc.GAMES.values(), ids=wc.GAMES)
def test_the_defaults_cover_every_game(game):
    def is_that_game(rules):
        return wc.describe(rules).startswith(wc.describe(game))

    quickly = settings(max_examples=500, phases=[Phase.generate])
    assert find(strategies.rules(), is_that_game, settings=quickly)
    for states in (strategies.states(), st.from_type(wc.Match).map(lambda match: match.current)):
        assert find(states, lambda state: is_that_game(state.rules), settings=quickly)
    if game is not wc.GAMES["classic"]:
        calling = strategies.states(phase=wc.Phase.AUCTION)
        assert find(calling, lambda state: is_that_game(state.rules), settings=quickly)
    last_call = wc.legal_moves(wc.deal(game, seed=4))[-1]
    assert find(strategies.moves(), lambda move: move == last_call) == last_call


@settings(max_examples=10)
@given(strategies.states(phase=wc.Phase.PLAY, contract="misere-ouverte"))
def test_a_name_alone_chooses_a_13_card_game_that_has_it(state):
    assert state.contract.name == "misere-ouverte"


def test_a_name_that_no_game_has_is_refused():
    with raises(wc.SetupError, "no 13-card game fits: these rules have no rik"):
        strategies.states(contract="rik")
