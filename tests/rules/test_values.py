import copy
import itertools
import pickle
import types
import typing

import attrs
import pytest

import whistcore as wc
from tests import model
from tests.helpers import (
    CLASSIC,
    CONTRACT,
    EVERY_MOVE,
    HEARTS,
    SPADES,
    E,
    Kind,
    N,
    S,
    W,
    after,
    auction,
    cards,
    contract,
    finish,
    finish_deal,
    options_of,
    raises,
    texts,
    with_hands,
)
from whistcore._match.seen import SeatPosition
from whistcore._match.viewing import ViewDraft
from whistcore._tricks.state import DealState, StateDraft

KING = wc.Card(wc.Rank.KING, HEARTS)


def test_enums_are_in_the_order_of_the_rules():
    assert [seat.name for seat in wc.Seat] == ["NORTH", "EAST", "SOUTH", "WEST"]
    assert [seat.left for seat in wc.Seat] == [E, S, W, N]
    assert [seat.opposite for seat in wc.Seat] == [S, W, N, E]
    assert [(str(s), s.symbol) for s in wc.Suit] == list(zip("SCDH", "♠♣♦♥", strict=True))
    assert [(str(r), r.value) for r in wc.Rank] == list(zip(model.RANKS, range(2, 15), strict=True))
    assert wc.Seat.SOUTH != wc.Suit.SPADES
    assert repr([N, wc.NO_TRUMP, KING]) == "[Seat.NORTH, NO_TRUMP, Card(Rank.KING, Suit.HEARTS)]"


def test_every_move_has_its_own_text_and_identity():
    assert texts(EVERY_MOVE) == model.EVERY_MOVE
    assert len(set(EVERY_MOVE)) == len(EVERY_MOVE)
    for first, second in itertools.product(EVERY_MOVE, repeat=2):
        assert (first == second) == (first is second)
    assert KING != "KH"
    assert str(wc.HiddenDiscard()) == "discard ?"
    assert not isinstance(wc.HiddenDiscard(), wc.Move)


def test_cards_sort_by_suit_and_then_rank():
    assert sorted(cards("2H AS 3S TC")) == list(cards("3S AS TC 2H"))
    assert not wc.parse_card("KH") < KING
    assert wc.parse_card("KH") <= KING
    with pytest.raises(TypeError):
        sorted([KING, wc.Pass()])


def test_ranks_compare_with_the_ace_high():
    assert sorted(set(wc.Rank)) == list(wc.Rank)
    assert wc.Rank.ACE > wc.Rank.KING >= wc.Rank.KING
    with pytest.raises(TypeError):
        sorted([wc.Rank.TWO, 3])


def values():
    duo = finish(contract("solo 4 H, join H"))
    match = finish_deal(wc.new_match(wc.ClassicRules(target=1, rubber=True), seed=1))
    offered = auction("solo 4 H")
    return [
        *(KING, wc.Pass(), wc.Solo(5, HEARTS), wc.Join(HEARTS), wc.Duo(7, HEARTS)),
        *(wc.Special(Kind.TROU), wc.NameTrump(wc.NO_TRUMP), wc.Discard(KING), wc.HiddenDiscard()),
        *(
            wc.ClassicRules(),
            wc.ContractRules(),
            wc.ContractRules(points={Kind.TROU: 9}),
            duo,
            duo.contract,
            duo.tricks[0],
            duo.hands,
        ),
        *(wc.score(duo), match, match.current, match.sheet, match.sheet.games[0]),
        *(match.sheet.scores[0], wc.view(match, N), wc.view(duo, None)),
        *(wc.view(offered, E).preview(wc.Join(HEARTS)), wc.why_illegal(offered, KING)),
    ]


def test_values_are_hashable_equal_by_value_and_survive_copying():
    for value, twin in zip(values(), values(), strict=True):
        for other in (
            twin,
            pickle.loads(pickle.dumps(value)),
            copy.copy(value),
            copy.deepcopy(value),
        ):
            assert other == value
            assert hash(other) == hash(value)
            assert repr(other) == repr(value)
        assert value != object()


def test_values_are_immutable():
    for value in values():
        assert not hasattr(value, "__dict__")
        for name in [*typing.get_type_hints(type(value)), "other"]:
            with pytest.raises(AttributeError):
                setattr(value, name, None)
            with pytest.raises(AttributeError):
                delattr(value, name)


def eights():
    sheet = wc.Scoresheet(CONTRACT)
    for pair in ([N, S], [E, W]):
        sheet = sheet.record_contract(wc.Contract(Kind.TROU, pair), 8)
    return sheet.totals


def test_a_mapping_by_seat_behaves_like_a_dict_and_hashes_by_value():
    won = wc.deal(CLASSIC, seed=0).tricks_won
    assert won == {N: 0, E: 0, S: 0, W: 0}
    assert (len(won), won.get("N"), SPADES in won) == (4, None, False)
    view = wc.view(auction(), N)
    assert len({won, view.passes, view.tricks_won, wc.Scoresheet(CLASSIC).totals}) == 1
    assert len({view.card_counts, wc.Scoresheet(CONTRACT).totals, eights()}) == 2
    assert repr(won) == "{Seat.NORTH: 0, Seat.EAST: 0, Seat.SOUTH: 0, Seat.WEST: 0}"


@pytest.mark.parametrize("kind", [wc.ClassicState, wc.ContractView, wc.Match])
def test_what_must_be_valid_cannot_be_built_by_hand(kind):
    with raises(TypeError, " from "):
        kind()


def test_a_repr_shows_no_seed_and_no_other_hand():
    match = wc.advance(wc.new_match(CONTRACT, seed=987654321), wc.Pass())
    state = "<ContractState auction, dealer North, turn South, 0 played>"
    zeros = "{Seat.NORTH: 0, Seat.EAST: 0, Seat.SOUTH: 0, Seat.WEST: 0}"
    assert repr(match) == f"<Match at deal 1, {state}, totals {zeros}>"
    later = wc.next_deal(finish_deal(wc.next_deal(finish_deal(wc.next_deal(finish_deal(match))))))
    assert repr(later).startswith("<Match at deal 4, ")
    assert repr(later.sheet) == f"<Scoresheet of 3 deals, totals {zeros}>"
    classic = after(wc.deal(CLASSIC, seed=0), "AD")
    assert repr(wc.view(classic, None)) == (
        "<ClassicView of a spectator [] play, dealer North, turn South, 1 played>"
    )
    assert repr(wc.view(with_hands("7S 8S 9S TS JS QS KS AS"), N)) == (
        "<ContractView of North [7S 8S 9S TS JS QS KS AS] "
        "auction, dealer West, turn North, 0 played>"
    )


def test_the_default_options():
    assert options_of(CLASSIC) == {
        "target": 5,
        "honours": False,
        "rubber": False,
        "trumps": (),
        "deals": None,
        "count_tricks": False,
    }
    assert options_of(CONTRACT) == {
        "min_solo": 4,
        "trou_target": 6,
        "allow_no_trump": False,
        "special_order": model.SPECIALS,
        "misere_declarer_leads": True,
        "deals": 8,
        "redeal_passed_out": False,
        "points": {},
        "defenders_pay": False,
        "trou_compulsory": False,
    }


def test_a_contract_keeps_the_order_of_its_attackers_unless_they_are_a_set():
    assert wc.Contract(Kind.TROU, [W, N]).attackers == (W, N)
    assert wc.Contract(Kind.TROU, {W, N}).attackers == (N, W)


@pytest.mark.parametrize(("frozen", "draft"), [(DealState, StateDraft), (SeatPosition, ViewDraft)])
def test_a_drafts_protocol_has_the_fields_of_its_class(frozen, draft):
    hints = typing.get_type_hints(frozen)
    fields = {name: hints[name] for name in attrs.fields_dict(frozen)}
    assert typing.get_type_hints(draft) == fields | {"__class__": typing.Any}


def test_asdict_leaves_a_mapping_by_seat():
    (score,) = wc.Scoresheet(CLASSIC).record_tricks(N, 9).scores
    assert attrs.asdict(score)["points"] == {N: 3, E: 0, S: 3, W: 0}
    assert attrs.astuple(score)[1] == {N: 9, E: 4, S: 9, W: 4}


def test_a_class_pattern_binds_no_private_field():
    for value in values():
        assert not [name for name in getattr(value, "__match_args__", ()) if name[0] == "_"]
    played = wc.new_match(CLASSIC, seed=0)
    match played:
        case wc.Match(current, sheet):
            pass
    assert (current, sheet) == (played.current, played.sheet)


def test_a_copy_of_a_large_value_is_the_value():
    match = wc.new_match(CLASSIC, seed=0)
    for value in (match, match.current, match.sheet, wc.view(match, N)):
        assert copy.deepcopy(value) is copy.copy(value) is value


def test_a_notebooks_text_is_the_repr():
    shown, state = [], auction()
    state._repr_pretty_(types.SimpleNamespace(text=shown.append), False)
    assert shown == [repr(state)]
