import ast
import contextlib
import json
import re
import sqlite3

import pytest

import whistcore as wc
from tests.example.serving import EXAMPLE, Server
from tests.helpers import S
from whistcore import records


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("table") / "whist.sqlite"


@pytest.fixture(scope="module")
def server(database):
    with Server(database) as server:
        yield server


def stored(database, match=None):
    """Read the newest table's match, after replacing it if one is given."""
    newest = "WHERE id = (SELECT max(id) FROM matches)"
    with contextlib.closing(sqlite3.connect(database)) as db, db:
        if match:
            db.execute(f"UPDATE matches SET record = ? {newest}", [records.dumps(match)])
        return records.loads(db.execute(f"SELECT record FROM matches {newest}").fetchone()[0])


def until_my_turn(screens):
    return next(screen for screen in screens if screen["seats"][0]["turn"] or screen["result"])


def my_turn(server, secret):
    with server.screens(secret) as screens:
        return until_my_turn(screens)


def seat_friend(server, secret, seat, name="Friend"):
    invitation = server.post("/invite", secret, seat=seat)[1]["secret"]
    return invitation, server.post("/join", invitation, name=name)[1]["secret"]


def at_first_lead(server, database):
    """South is to lead against West's Solo, with no computer move pending."""
    secret = server.start()
    my_turn(server, secret)
    match = wc.new_match(wc.ContractRules(), seed=1, dealer=wc.Seat.EAST)
    for move in map(wc.parse_move, ["pass", "solo 4 H", "pass", "pass", "pass", "pass", "pass"]):
        match = wc.advance(match, move)
    stored(database, match)
    return secret, match


@pytest.mark.parametrize("game", ["classic", "contract"])
def test_a_deal_is_pushed_played_reviewed_and_followed_by_the_next(server, database, game):
    secret = server.start(game)
    with server.screens(secret) as screens:
        while not (screen := until_my_turn(screens))["result"]:
            token = screen["token"]
            assert server.post("/review", secret, token=token)[1]["error"] == "no_review"
            assert server.post("/next", secret, token=token)[1]["error"] == "no_deal"
            move = server.post("/hint", secret, token=token)[1]["move"]
            if move == "pass" and not screen["contract"]:
                move = "solo 4 H"  # So that there is something to review.
            assert server.post("/move", secret, token=token, move=move) == (200, {})
    match = stored(database)
    assert screen["scores"] == [wc.describe(wc.score(match.current), names={S: "Host"})]
    assert screen["seats"][0]["total"] == match.totals[S]
    assert server.post("/review", secret, token=screen["token"])[0] == 200
    assert server.post("/next", secret, token=screen["token"])[0] == (422 if match.is_over else 200)
    assert server.screen(secret)["deal"] == 2 - match.is_over


def test_a_seat_is_sent_no_card_but_its_own(server, database):
    secret, match = at_first_lead(server, database)
    screen = server.screen(secret)
    text = json.dumps(screen, ensure_ascii=False)
    sent = set(map(wc.parse_card, re.findall(r"\b(?:10|[7-9TJQKA])[SCDH♠♣♦♥](?!\w)", text)))
    assert sent == set(match.current.hands[S])
    _, contract, record = screen["report"].split("\n", 2)
    assert contract == "solo 4 ♥ (West)"
    assert records.loads(record) == wc.view(match, S)


@pytest.mark.parametrize(
    ("path", "change", "status", "error"),
    [
        ("/move", {"secret": "a stranger"}, 403, "no_seat"),
        ("/move", {"token": "old"}, 409, "stale"),
        ("/move", {"move": "solo 5 H"}, 422, "wrong_phase"),
        ("/move", {"move": "2S"}, 422, "card_not_held"),
        ("/move", {"move": "hello"}, 400, "move"),
        ("/move", {"move": 7}, 400, "malformed"),
        ("/move", {"body": "[" * 999}, 400, "malformed"),
        ("/move", {"body": b"\xff{"}, 400, "malformed"),
        ("/move", {"move": "x" * 2000}, 413, "too_long"),
        ("/claim", {}, 422, "no_claim"),
        ("/invite", {"seat": "SOUTH"}, 409, "taken"),
        ("/join", {"name": "Again"}, 403, "no_seat"),
        ("/start", {"game": "bridge", "name": "Host"}, 400, "game"),
        ("/start", {"game": "classic", "name": " "}, 400, "bad_name"),
        ("/start", {"game": "classic", "name": "x" * 21}, 400, "bad_name"),
        ("/start", {"game": "classic", "name": "a\x1bb"}, 400, "bad_name"),
        ("/move", {"move": "\ud800"}, 400, "malformed"),
    ],
)
def test_a_bad_request_is_answered_and_changes_nothing(
    server, database, path, change, status, error
):
    secret, match = at_first_lead(server, database)
    good = {
        "secret": secret,
        "token": wc.view(match, S).token,
        "move": str(match.current.hands[S][0]),
    }
    answered, answer = server.post(path, **good | change)
    assert (answered, answer["error"]) == (status, error)
    assert answer["message"]
    assert stored(database) == match


def test_a_claim_ends_the_deal_and_can_be_reviewed(server, database):
    secret = server.start()
    my_turn(server, secret)
    suits = [[wc.Card(rank, suit) for rank in list(wc.Rank)[5:]] for suit in wc.Suit]
    packets = (slice(0, 3), slice(3, 5), slice(5, 8))
    deck = [card for packet in packets for suit in suits for card in suit[packet]]
    match = wc.new_match(wc.ContractRules(), dealer=wc.Seat.EAST, deck=deck)
    for move in ("chelem", "trump S"):
        match = wc.advance(match, wc.parse_move(move))
    stored(database, match)
    assert server.post("/claim", secret, token=server.screen(secret)["token"])[0] == 200
    screen = server.screen(secret)
    assert (screen["seats"][0]["total"], len(screen["shown"])) == (60, 4)
    review = server.post("/review", secret, token=screen["token"])
    made = "made with 8 tricks"
    assert review == (200, {"tricks": 0, "mistakes": [], "best": made, "at_claim": made})


def test_an_invitation_seats_one_friend_who_speaks_french(server, database):
    secret, match = at_first_lead(server, database)
    invitation, friend = seat_friend(server, secret, "WEST")
    assert server.post("/join", invitation, name="Late")[0] == 403
    with server.request("GET", "/screens", invitation) as response:
        assert response.status == 403
    screen = server.screen(friend, "fr")
    assert [seat["name"] for seat in screen["seats"]] == ["Friend", "Nord", "Est", "Host"]
    assert [card["move"] for card in screen["hand"]] == list(
        map(str, match.current.hands[wc.Seat.WEST])
    )
    _, answer = server.post("/move", friend, token=screen["token"], move=screen["hand"][0]["move"])
    assert answer["error"] == "not_your_turn"


def test_an_acknowledged_move_survives_a_crash_and_the_computer_goes_on(tmp_path):
    database = tmp_path / "whist.sqlite"
    with Server(database, pause=600) as server:
        secret = server.start()
        match = stored(database, wc.new_match(wc.ContractRules(), seed=1, dealer=wc.Seat.EAST))
        message = {"token": wc.view(match, S).token, "move": "solo 6 H"}
        assert server.post("/move", secret, **message)[0] == 200
    with Server(database) as server:
        assert my_turn(server, secret)["auction"][0] == "Host: solo 6 ♥"
        assert server.post("/move", secret, **message)[1]["error"] == "stale"


def test_a_name_may_have_any_space_or_an_emoji(server):
    secret = server.start(name=" Anne\xa0Marie 👩\u200d💻")
    assert server.screen(secret)["seats"][0]["name"] == "Anne Marie 👩\u200d💻"


def test_a_locked_database_refuses_a_move_and_only_delays_the_computer(tmp_path):
    database = tmp_path / "whist.sqlite"
    with Server(database, pause=0.3) as server, contextlib.closing(sqlite3.connect(database)) as db:
        secret = server.start()
        db.execute("BEGIN IMMEDIATE")
        for _ in range(2):  # The computer's turn comes while these wait.
            assert server.post("/invite", secret, seat="WEST")[0] == 503
        db.rollback()
        assert my_turn(server, secret)["auction"]


def test_the_example_uses_only_public_names():
    for path in EXAMPLE.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(node, "attr", None) or getattr(node, "module", None) or ""
            assert name == "_replace" or not re.search(r"(^|\.)_(?!_)", name), path
