import ast
import contextlib
import json
import os
import re
import runpy
import signal
import socket
import sqlite3
import sys

import pytest
from websockets import ConnectionClosedError

import whistcore as wc
from tests.example.serving import EXAMPLE, Server, stored
from tests.helpers import COLOUR, CONTRACT, S, move_of
from whistcore import bots, records


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("table") / "whist.sqlite"


@pytest.fixture(scope="module")
def server(database):
    with Server(database) as server:
        yield server


def until_my_turn(screens):
    return next(screen for screen in screens if screen["seats"][0]["turn"] or screen["result"])


def my_turn(server, secret):
    with server.screens(secret) as screens:
        return until_my_turn(screens)


def seat_friend(server, secret, seat, name="Friend"):
    invitation = server.post("/invite", secret, seat=seat)[1]["secret"]
    return invitation, server.join(invitation, name)[1]


def at_first_lead(server, database):
    """South is to lead against West's Solo, with no computer move pending."""
    secret = server.start()
    my_turn(server, secret)
    match = wc.new_match(wc.ContractRules(), seed=1, dealer=wc.Seat.EAST)
    for move in map(wc.parse_move, ["pass", "solo 4 H", "pass", "pass", "pass", "pass", "pass"]):
        match = wc.advance(match, move)
    stored(database, match)
    return secret, match


@pytest.mark.parametrize("game", ["classic", "contract", "colour-whist", "wiezen", "solo-whist"])
def test_a_deal_is_pushed_played_reviewed_and_followed_by_the_next(server, database, game):
    secret = server.start(game)
    with server.screens(secret) as screens:
        while not (screen := until_my_turn(screens))["result"]:
            token = screen["token"]
            assert server.post("/review", secret, token=token)[1]["error"] == "no_review"
            assert server.post("/next", secret, token=token)[1]["error"] == "no_deal"
            move = server.post("/hint", secret, token=token)[1]["move"]
            if move in ("pass", "wait") and not screen["contract"] and len(screen["calls"]) > 1:
                move = screen["calls"][-1]["move"]  # So that there is something to review.
            assert server.post("/move", secret, token=token, move=move) == (200, {})
    match = stored(database)
    assert screen["scores"] == [wc.describe(wc.score(match.current), names={S: "Host"})]
    assert screen["seats"][0]["total"] == str(match.totals[S]).replace("-", "−")
    assert server.post("/review", secret, token=screen["token"])[0] == 200
    assert server.post("/next", secret, token=screen["token"])[0] == 200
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
        ("/start", {"game": "classic", "name": "Host", "own": "x" * 31}, 400, "bad_secret"),
        ("/start", {"game": "bridge", "name": "Host"}, 400, "game"),
        ("/start", {"game": "classic", "name": " "}, 400, "bad_name"),
        ("/start", {"game": "classic", "name": "x" * 21}, 400, "bad_name"),
        ("/start", {"game": "classic", "name": "a\x1bb"}, 400, "bad_name"),
        ("/start", {"game": "classic", "name": "\u0301"}, 400, "bad_name"),
        ("/start", {"game": "classic", "name": "\u3164\u200c"}, 400, "bad_name"),
        ("/start", {"game": "classic", "name": "\U0001d159\ufe0f"}, 400, "bad_name"),
        ("/start", {"game": "classic", "name": "West\ufe0f"}, 409, "name_taken"),
        ("/start", {"game": "classic", "name": "zuid"}, 409, "name_taken"),
        ("/start", {"game": "classic", "name": "Ｗe\u200dst"}, 409, "name_taken"),
        ("/move", {"move": "\ud800"}, 400, "malformed"),
    ],
)
def test_a_bad_request_is_answered_and_changes_nothing(
    server, database, path, change, status, error
):
    secret, match = at_first_lead(server, database)
    good = {
        "token": wc.view(match, S).token,
        "move": str(match.current.hands[S][0]),
    }
    fields = good | change | {"secret": change.get("own", "x" * 32)}
    answered, answer = server.post(
        path, change.get("secret", secret), change.get("body") or json.dumps(fields)
    )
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
    assert (screen["seats"][0]["total"], screen["conceded_by"]) == ("60", None)
    assert [len(seat["cards"]) for seat in screen["seats"]] == [0, 8, 8, 8]
    assert [seat["tricks"] for seat in screen["seats"]] == [None] * 4
    _, review = server.post("/review", secret, token=screen["token"])
    assert (review["tricks"], review["at_claim"]) == ([], "made with 8 tricks")
    assert review["hands"][2] == "Host · 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠ A♠"


def test_an_invitation_seats_one_friend_who_speaks_french(server, database):
    secret, _ = at_first_lead(server, database)
    match = stored(database, wc.new_match(CONTRACT, dealer=wc.Seat.EAST))
    invitation, friend = seat_friend(server, secret, "WEST")
    assert server.join(invitation, "Late")[0] == "no_seat"
    assert server.join(invitation, "Friend", friend)[0] == 200  # Its answer was lost.
    with pytest.raises(ConnectionClosedError, match="4403"):
        server.screen(invitation)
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


def test_a_name_may_have_any_space_or_joiner(server):
    assert server.screen(server.start(name="علی\u200cرضا"))["seats"][0]["name"] == "علی\u200cرضا"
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


def with_moves(match, moves):
    for text in moves.split(", "):
        match = wc.advance(match, move_of(text, match.current))
    return match


def until(match, is_reached):
    while not is_reached(match.current):
        match = wc.advance(match, bots.advice_player(wc.view(match, match.current.turn), None))
    return match


def test_a_shared_misere_is_exposed_conceded_and_reviewed(tmp_path):
    database = tmp_path / "whist.sqlite"
    match = wc.new_match(COLOUR, seed=0, dealer=wc.Seat.WEST)
    match = with_moves(match, "misere-ouverte, misere-ouverte, pass, pass")
    with Server(database, 600) as server:
        secret = server.start("colour-whist")
        stored(database, until(match, lambda state: len(state.trick.cards) == 3))
        screen = server.screen(secret)
        assert (screen["seats"][2]["cards"], screen["can_concede"]) == ([], False)
        match = stored(database, until(match, lambda state: state.is_decided))
        screen = server.screen(secret)
        exposed = " ".join(card["text"] for card in screen["seats"][2]["cards"])
        assert exposed == wc.describe(match.current.hands[wc.Seat.NORTH])
        assert server.post("/claim", secret, token=screen["token"])[0] == 200
        screen = server.screen(secret)
        assert [seat["total"] for seat in screen["seats"]] == ["48", "48", "−48", "−48"]
        assert screen["conceded_by"] == "Host"
        assert server.post("/review", secret, token=screen["token"])[1]["is_shared"]


def test_a_deal_that_is_ended_counts_only_the_tricks_that_its_attacker_took(tmp_path):
    match = with_moves(wc.new_match(CONTRACT, seed=3, dealer=wc.Seat.WEST), "chelem, trump S")
    match = until(match, lambda state: state.is_decided)
    with Server(database := tmp_path / "whist.sqlite", 600) as server:
        secret = server.start()
        stored(database, match)
        assert server.post("/claim", secret, token=wc.view(match, S).token)[0] == 200
    assert wc.score(stored(database).current).tricks == match.current.tricks_won[wc.Seat.NORTH]


def test_names_that_differ_in_their_vowel_signs_are_different(server):
    invitation = server.post("/invite", server.start(name="रानी"), seat="WEST")[1]["secret"]
    assert server.join(invitation, "रीना")[0] == 200


def test_a_review_puts_each_mistake_at_its_trick(server, database):
    secret, match = at_first_lead(server, database)
    while not match.current.is_over:
        match = wc.advance(match, wc.legal_moves(match.current)[0])
    stored(database, match)
    _, review = server.post("/review", secret, token=server.screen(secret)["token"])
    placed = [(n, text) for n, (_, *texts) in enumerate(review["tricks"], 1) for text in texts]
    assert (review["reviewed"], len(review["tricks"]), bool(placed)) == (8, 8, True)
    assert all(text.startswith(f"Trick {number}:") for number, text in placed)


def test_a_tie_is_told_and_a_rematch_keeps_the_table(server, database):
    secret = server.start()
    my_turn(server, secret)
    stored(database, with_moves(wc.new_match(wc.ContractRules(deals=1)), ", ".join(["pass"] * 8)))
    screen = server.screen(secret)
    assert (screen["outcome"]["is_tie"], screen["deal"], screen["deals"]) == (True, 1, 1)
    assert server.post("/next", secret, token=screen["token"])[0] == 200
    assert server.screen(secret)["seats"][0]["name"] == "Host"
    assert server.screen(secret)["token"] != screen["token"]


def test_an_invitation_says_whose_it_is_and_takes_no_name_twice(server):
    invitation = server.post("/invite", server.start("wiezen"), seat="WEST")[1]["secret"]
    about = server.post("/about", invitation)[1]
    assert [about[key] for key in ("game", "seat", "name", "others")] == [
        "wiezen",
        "West",
        None,
        ["Host"],
    ]
    assert server.join(invitation, "HOST")[0] == "name_taken"


def invited_once_away(server, secret, seat):
    while (answer := server.post("/invite", secret, seat=seat))[0] == 409:
        pass  # The server has yet to see the socket close.
    return answer[1]["secret"]


def test_somebody_who_is_away_can_come_back_until_their_seat_is_taken(tmp_path):
    with Server(tmp_path / "whist.sqlite", 600, "--absence=0") as server:
        secret = server.start()
        _, friend = seat_friend(server, secret, "WEST")
        with server.screens(secret) as screens:
            with server.screens(friend) as theirs:
                hand = next(theirs)["hand"]
                assert server.post("/invite", secret, seat="WEST")[0] == 409
            link = invited_once_away(server, secret, "WEST")
            assert next(s for s in screens if s["seats"][1]["computer"])
            assert server.post("/hint", friend, token="")[1]["error"] == "not_playing"
            assert server.screen(friend)["hand"] == hand
            assert server.join(link, "Late")[0] == "no_seat"
            assert server.join(invited_once_away(server, secret, "WEST"), "Other")[0] == 200
        assert server.post("/about", friend)[1]["error"] == "replaced"
        with pytest.raises(ConnectionClosedError, match="4409"):
            server.screen(friend)


def test_coming_back_after_a_restart_cancels_a_link_to_the_seat(tmp_path):
    database = tmp_path / "whist.sqlite"
    with Server(database, 600, "--absence=0") as server:
        secret, _ = server.start(), stored(database, wc.new_match(CONTRACT, dealer=wc.Seat.EAST))
        _, friend = seat_friend(server, secret, "WEST")
        link = invited_once_away(server, secret, "WEST")
    with contextlib.closing(sqlite3.connect(database)) as db, db:
        db.execute("DELETE FROM stand_ins")  # As when a newcomer's first deal ends.
    with Server(database, 600) as server, server.screens(friend) as screens:
        next(screens)
        assert server.join(link, "Other")[0] == "no_seat"


def test_once_a_person_has_moved_a_newcomer_sees_no_card_until_the_deal_is_over(server, database):
    secret, _ = at_first_lead(server, database)
    _, newcomer = seat_friend(server, secret, "WEST")
    screen = server.screen(newcomer)
    assert (screen["is_watching"], screen["hand"]) == (True, [])
    assert not re.search(r"\b(10|[7-9TJQKA])[SCDH♠♣♦♥]", json.dumps(screen, ensure_ascii=False))
    for path in ("/hint", "/claim", "/move"):
        answer = server.post(path, newcomer, token=screen["token"], move="7S")[1]
        assert answer["error"] == "not_playing"
    with server.screens(secret) as screens:  # The computer plays West's cards.
        while not (screen := until_my_turn(screens))["result"]:
            card = next(card["move"] for card in screen["hand"] if not card["why"])
            server.post("/move", secret, token=screen["token"], move=card)
    assert server.post("/next", newcomer, token=screen["token"])[0] == 200
    assert len(server.screen(newcomer)["hand"]) == 8


def test_a_rematch_keeps_the_match_and_its_last_deal_can_still_be_reviewed(tmp_path):
    match = wc.new_match(wc.ContractRules(deals=1), seed=3, dealer=wc.Seat.EAST)
    match = until(with_moves(match, "petite-misere" + ", pass" * 6), lambda state: state.is_over)
    with Server(database := tmp_path / "whist.sqlite", 600) as server:
        secret = server.start()
        stored(database, match)
        assert server.post("/next", secret, token=wc.view(match, S).token)[0] == 200
        screen, review = server.screen(secret), server.post("/review", secret)[1]
    assert (screen["can_review"], bool(screen["before"]["winners"])) == (True, True)
    assert (review["result"][:21], review["trump"]) == ("petite misère by Host", "no trump")
    assert review["discards"][0] == f"Host {wc.describe(match.current.history[7][1].card)}"
    with contextlib.closing(sqlite3.connect(database)) as db:
        (kept,) = db.execute("SELECT record FROM earlier_matches").fetchone()
    assert records.loads(kept) == match != stored(database)


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import mimetypes as m; m.add_type('text/plain', '.js')"
    )
    with (
        Server(tmp_path / "whist.sqlite", env=os.environ | {"PYTHONPATH": str(tmp_path)}) as server,
        server.request("GET", "/lobby.js") as response,
    ):
        assert response.headers.get_content_type() == "text/javascript"


def test_a_page_that_opens_redraws_no_other(server, database):
    secret, match = at_first_lead(server, database)
    with server.screens(secret) as screens:
        next(screens)
        server.screen(secret)
        card = str(match.current.hands[S][0])
        server.post("/move", secret, token=wc.view(match, S).token, move=card)
        assert next(screens)["trick"]


def test_the_scheme_of_a_secret_has_any_case(server):
    with server.request("POST", "/about", server.start(), scheme="bearer") as response:
        assert response.status == 200


def test_a_connection_sends_without_delay(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    listener = runpy.run_path(str(EXAMPLE / "server.py"))["listen"]("127.0.0.1", 0)
    with listener, socket.create_connection(listener.getsockname()), listener.accept()[0] as link:
        assert link.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_it_listens_on_ipv6(tmp_path):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    with Server(tmp_path / "whist.sqlite", 0, "--host=::1") as server:
        assert server.screen(server.start())["deal"] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
def test_ctrl_c_with_a_page_open_is_quiet(tmp_path):
    with Server(tmp_path / "whist.sqlite") as server, server.screens(server.start()) as screens:
        next(screens)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(20) == 0
    assert server.errors == ""


def test_the_example_uses_only_public_names():
    for path in EXAMPLE.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(node, "attr", None) or getattr(node, "module", None) or ""
            assert name == "_replace" or not re.search(r"(^|\.)_(?!_)", name), path
