"""The example table in a real Chromium. ``nox -s browser`` runs it.

With ``SCREENSHOTS=folder`` it keeps a picture of each phase at each size.
"""

import json
import os
import shutil
from collections import Counter
from pathlib import Path

import attrs
import pytest
from playwright.sync_api import expect, sync_playwright

import whistcore as wc
from tests.boston.deals import FOUR_ACES
from tests.example.serving import Server, stored
from tests.example.test_server import until, with_moves
from tests.helpers import COLOUR, CONTRACT, E, S, W, with_hands

DESKTOP, PHONE = (1180, 760), (360, 560)
SIZES = [DESKTOP, PHONE, (320, 560), (568, 320)]
FINGER = 44
A_MOMENT = 500  # Milliseconds: longer than a double tap.


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser
        browser.close()


@pytest.fixture
def device(browser):
    """Give a function that opens a browser with a storage of its own."""
    contexts, errors = [], []

    def device(size=PHONE):
        viewport = dict(zip(("width", "height"), size, strict=True))
        contexts.append(browser.new_context(viewport=viewport, has_touch=True))
        contexts[-1].on("weberror", lambda error: errors.append(error.error.message))
        return contexts[-1]

    yield device
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def server(tmp_path):
    """A server whose computer players never move, so that a test can set the position."""
    with Server(tmp_path / "whist.sqlite", 600, "--absence=1") as server:
        server.database = tmp_path / "whist.sqlite"
        yield server


def fill_in(context, url, name, game=None, lang="en"):
    page = context.new_page()
    page.goto(url)
    page.select_option("[name=lang]", lang)
    if game:
        page.select_option("[name=game]", game)
    page.fill("[name=player]", name)
    return page


def sit(context, url, name="Host", game=None, lang="en"):
    page = fill_in(context, url, name, game, lang)
    page.keyboard.press("Enter")
    expect(page.locator(".seat.at0 b")).to_have_text(name)
    return page


def show(page, server, match):
    stored(server.database, match)
    page.reload()
    expect(page.locator(".seat")).to_have_count(4)
    page.wait_for_timeout(A_MOMENT)


def tap(page, selector):
    page.wait_for_timeout(A_MOMENT)
    page.tap(selector)


def stray_tap(page, box, delay=A_MOMENT):
    """Tap whatever is in the box by then, and give the page time to act on it."""
    page.wait_for_timeout(delay)
    page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    page.wait_for_timeout(A_MOMENT)


def dialog_text(page, button):
    tap(page, button)
    expect(page.locator("dialog")).to_be_visible()
    assert page.evaluate("document.querySelector('textarea').scrollTop") == 0
    text = page.input_value("textarea")
    page.keyboard.press("Escape")
    return text


def new(rules, seed=0):
    """South is the eldest."""
    return wc.new_match(rules, seed=seed, dealer=E)


def souths_turn(after_tricks, cards=3):
    return lambda state: (
        state.turn is S and len(state.tricks) >= after_tricks and len(state.trick.cards) >= cards
    )


def moves_made(server):
    return [str(move) for _, move in stored(server.database).current.history]


def phases():
    trou = next(m for m in (new(COLOUR, seed) for seed in range(99)) if partner(m) is S)
    naming = with_moves(trou, "pass, pass")
    called = next(card for card in naming.current.hands[S] if card.rank is wc.Rank.ACE)
    exposed = with_moves(new(COLOUR), "pass, misere-ouverte, pass, pass")
    all_open = with_moves(new(COLOUR), "pass, misere-ouverte, misere-ouverte, misere-ouverte")
    played = with_moves(new(attrs.evolve(COLOUR, deals=1)), "propose H, pass, join H, pass")
    return {
        "auction": new(COLOUR),
        "contract-auction": new(CONTRACT),
        "classic": new(wc.ClassicRules()),
        "trump": naming,
        "forced-lead": wc.advance(naming, wc.NameTrump(called.suit)),
        "discard": with_moves(new(COLOUR), "petite-misere, pass, pass, pass"),
        "play": until(played, souths_turn(1, 2)),
        "exposed": until(exposed, souths_turn(1, 0)),
        "all-exposed": until(all_open, souths_turn(1, 0)),
        "overbid-trou": with_moves(trou, "grande-misere"),
        "claimed": wc.settle(until(played, souths_turn(2, 0)), S, 5),
        "result": until(played, lambda state: state.is_over),
    }


def partner(match):
    return match.current.trou and match.current.trou.attackers[1]


OFF_SCREEN_OR_SMALL = """finger => [...document.querySelectorAll(
    `#hand button, #trick .card, .seat, .open .card, #actions button, #calls button:first-child,
    #shown li:first-child, #status, #absent button, #lobby *`)]
  .filter(each => each.checkVisibility({ visibilityProperty: true }) && each.tagName != "OPTION")
  .filter(each => {
    const box = each.getBoundingClientRect();
    const inLobby = each.closest("#lobby") && each.id != "problem";
    const isOff = box.left < 0 || box.right > innerWidth || (box.bottom > innerHeight && !inLobby);
    const middle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const isButton = each.tagName == "BUTTON";
    const isCovered = isButton && !inLobby && !each.contains(middle);
    return isOff || isCovered || (isButton && Math.min(box.width, box.height) < finger);
  }).map(each => each.outerHTML)"""


def look_at(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{page.viewport_size['width']}-{name}.png"))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
    assert page.locator("dialog[open]").count() or not page.evaluate(OFF_SCREEN_OR_SMALL, FINGER), (
        name
    )


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_each_phase_fits_the_screen_and_a_finger(device, server, size):
    lang = {PHONE: "fr", DESKTOP: "en"}.get(size, "nl")
    dead_link = f"{server.url}#invite=dead"
    page = fill_in(device(size), dead_link, "Alexandra-Wilhelmina", "colour-whist", lang)
    expect(page.locator("#problem")).to_be_visible()
    look_at(page, "lobby")
    page.keyboard.press("Enter")
    expect(page.locator(".seat")).to_have_count(4)
    for name, match in phases().items():
        show(page, server, match)
        if match.current.turn is S:
            calls = page.locator("#choices").bounding_box()
            page.tap("#calls button >> nth=2" if "auction" in name else "#hint")
            expect(page.locator("#note")).not_to_be_empty()
            if page.locator("#calls button").count():
                assert page.locator("#choices").bounding_box() == calls, name
        look_at(page, name)
    page.tap("#review")
    expect(page.locator("dialog ol > li")).to_have_count(13, timeout=60_000)
    look_at(page, "review")


@pytest.mark.parametrize("twice", ["tap", "key", "click"])
def test_a_double_tap_makes_one_move_at_most(device, server, twice):
    page = sit(device(), server.url, game="contract")
    show(page, server, new(CONTRACT))
    page.tap("[data-move=chelem]")
    page.wait_for_timeout(A_MOMENT)
    box = page.locator("[data-move=chelem]").bounding_box()
    at = box["x"] + 9, box["y"] + 9
    page.focus("[data-move=chelem]")
    for _ in range(2):
        if twice == "key":
            page.keyboard.press("Enter")
        else:
            (page.touchscreen.tap if twice == "tap" else page.mouse.click)(*at)
        page.wait_for_timeout(150)
    expect(page.locator("#status")).to_have_text("Name the trump.")
    expect(page.locator("#confirm")).to_be_disabled()
    assert moves_made(server) == ["chelem"]


def test_a_card_is_chosen_by_one_tap_and_played_by_another(device, server):
    page = sit(device(), server.url, game="classic")
    show(page, server, new(wc.ClassicRules()))
    first, last = (str(stored(server.database).current.hands[S][n]) for n in (0, -1))
    for card in (first, last):  # However quickly the choice is changed.
        page.tap(f"[data-move='{card}']")
    assert moves_made(server) == []
    page.tap("#confirm")
    expect(page.locator("#trick .card")).to_have_count(1)
    assert moves_made(server) == [last]


@pytest.mark.parametrize(("gap", "clicks"), [(150, 1), (A_MOMENT, 2)], ids=["quick", "slow"])
def test_a_double_click_that_wins_a_trick_leads_nothing(device, server, gap, clicks):
    page = sit(device(DESKTOP), server.url, game="classic")
    match = until(new(wc.ClassicRules()), lambda state: winner_in(state) is not None)
    card = winner_in(match.current)
    show(page, server, match)
    page.click(f"[data-move='{card}']")
    expect(page.locator("#hand li")).to_have_count(len(match.current.hands[S]) - 1)
    page.wait_for_timeout(gap)
    page.hover("#hand .playable")
    page.mouse.down(click_count=clicks)
    page.mouse.up(click_count=clicks)
    page.wait_for_timeout(A_MOMENT)
    assert moves_made(server)[len(match.current.history) :] == [str(card)]


def winner_in(state):
    """Find a card with which South, playing last, takes the trick."""
    cards = wc.legal_moves(state) if souths_turn(0)(state) else ()
    return next((card for card in cards if wc.play(state, card).turn is S), None)


def test_a_late_tap_on_confirm_loses_no_result(device, server):
    page = sit(device(), server.url, game="contract")
    match = wc.new_match(attrs.evolve(CONTRACT, deals=1), dealer=S)
    show(page, server, with_moves(match, ", ".join(["pass"] * 7)))
    page.tap("[data-move=pass]")
    box = page.locator("#confirm").bounding_box()
    page.tap("#confirm")
    expect(page.locator("#next")).to_be_focused()
    stray_tap(page, box)
    expect(page.locator("#status")).to_contain_text("The match is a tie")


def end_a_lost_chelem(device, server):
    """Sit at a match of one deal, which is decided, and end it."""
    page = sit(device(), server.url, game="contract")
    match = with_moves(new(attrs.evolve(CONTRACT, deals=1), 3), "chelem, trump S")
    show(page, server, until(match, lambda state: state.is_decided))
    page.tap("#claim")
    expect(page.locator("#note")).to_contain_text("Confirm to concede")
    assert not stored(server.database).is_over
    page.tap("#confirm")
    return page


def test_a_late_tap_where_next_appears_loses_no_result(device, server):
    page = end_a_lost_chelem(device, server)
    expect(page.locator("#next")).to_be_visible()
    box = page.locator("#next").bounding_box()
    stray_tap(page, box)
    assert stored(server.database).is_over


def test_a_double_tap_on_close_loses_no_result(device, server):
    page = sit(device(), server.url, game="contract")
    show(page, server, until(with_moves(new(CONTRACT), "chelem"), lambda state: state.is_over))
    expect(page.locator("#next")).to_be_enabled()
    box = page.locator("#next").bounding_box()
    page.tap("#review")
    page.tap("dialog button")
    stray_tap(page, box, delay=100)
    assert stored(server.database).current.is_over


def test_close_is_not_over_next_deal(device, server):
    page = sit(device(), server.url, game="contract")
    show(page, server, until(with_moves(new(CONTRACT), "chelem"), lambda state: state.is_over))
    page.tap("#review")
    expect(page.locator("dialog ol > li")).to_have_count(8)
    close, actions = (page.locator(each).bounding_box() for each in ("dialog button", "#actions"))
    assert close["y"] + close["height"] < actions["y"] - FINGER


def test_the_review_states_the_deal_and_what_it_checked(device, server):
    page = sit(device(), server.url, game="contract")
    misere = with_moves(new(CONTRACT), "petite-misere" + ", pass" * 6)
    show(page, server, until(misere, lambda state: state.is_over))
    page.tap("#review")
    for text in ("petite misère by Host", "no trump", "Discards: Host ", "With best play: "):
        expect(page.locator("dialog")).to_contain_text(text)
    look_at(page, "review-discards")
    page.keyboard.press("Escape")

    def cut_short(route):
        answer = route.fetch().json()
        route.fulfill(json=answer | {"reviewed": 2, "tricks": [t[:1] for t in answer["tricks"]]})

    page.route("**/review?*", cut_short)
    tap(page, "#review")
    expect(page.locator("dialog li li")).to_have_text(["not checked"] * 5)
    expect(page.locator("dialog")).to_contain_text("gave anything away in the tricks that were")
    look_at(page, "review-cut-short")


def test_a_touch_that_clicks_as_a_mouse_only_chooses(device, server):
    page = sit(device(), server.url, game="classic")
    show(page, server, new(wc.ClassicRules()))
    card = page.locator("#hand button").first
    card.evaluate("""card => {
      for (const [type, pointerType] of [["pointerdown", "touch"], ["click", "mouse"]])
        card.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType, detail: 1 }));
    }""")
    expect(card).to_have_attribute("aria-pressed", "true")
    assert moves_made(server) == []


def test_concede_does_not_take_the_place_of_confirm(device, server):
    page = sit(device(), server.url, game="contract")
    match = with_moves(new(CONTRACT, 3), "chelem, trump S")
    show(page, server, match)
    box = page.locator("#confirm").bounding_box()
    show(page, server, until(match, lambda state: state.is_decided))
    assert page.locator("#confirm").bounding_box() == box
    for _ in range(2):
        tap(page, "#claim:has-text('Concede')")
    expect(page.locator("#confirm")).to_be_disabled()
    assert not stored(server.database).current.is_over


def test_a_concession_that_crosses_another_move_is_sent_again(device, server):
    page = sit(device(), server.url, game="contract")
    match = until(with_moves(new(CONTRACT, 3), "chelem, trump S"), lambda state: state.is_decided)
    show(page, server, match)

    def after_a_move(route):
        stored(server.database, wc.advance(match, wc.legal_moves(match.current)[0]))
        secret = route.request.headers["authorization"].split()[1]
        server.join(server.post("/invite", secret, seat="WEST")[1]["secret"], "Cléo")  # It redraws.
        expect(page.locator(".seat.at1 b")).to_have_text("Cléo")
        route.continue_()

    page.route("**/claim?*", after_a_move, times=1)
    page.tap("#claim")
    page.tap("#confirm")
    expect(page.locator("#shown")).to_contain_text("Host conceded")


def test_a_long_list_of_calls_shows_a_join_and_that_it_scrolls(device, server):
    page = sit(device(), server.url, game="contract")
    show(page, server, with_moves(wc.new_match(CONTRACT, seed=0), "solo 4 S"))
    expect(page.locator("[data-move='join S']")).to_be_in_viewport(ratio=1)
    expect(page.locator("#more")).to_be_visible()
    page.locator("#calls button").last.scroll_into_view_if_needed()
    expect(page.locator("#more")).to_be_hidden()


@pytest.mark.parametrize(("size", "rows"), [(PHONE, [8]), (SIZES[2], [4, 4])])
def test_eight_cards_make_even_rows(device, server, size, rows):
    page = sit(device(size), server.url, game="contract")
    tops = Counter(card.bounding_box()["y"] for card in page.locator("#hand li").all())
    assert [*tops.values()] == rows


def test_what_is_public_is_shown(device, server):
    page, matches = sit(device(), server.url), phases()
    four_aces = with_hands(*FOUR_ACES, rules=COLOUR).hands
    packets = slice(0, 4), slice(4, 8), slice(8, 13)
    deck = [card for packet in packets for hand in four_aces.values() for card in hand[packet]]
    for match, selector, text in [
        (matches["overbid-trou"], "#heading", "overbid trou of "),
        (wc.new_match(COLOUR, deck=deck, dealer=W), "#heading", "called card Q♥"),
        (with_moves(new(CONTRACT), "picolo"), "#heading", "needs exactly 1"),
        (matches["classic"], ".seat.at2", "partner"),
    ]:
        show(page, server, match)
        expect(page.locator(selector)).to_contain_text(text)
    show(page, server, matches["exposed"])
    expect(page.locator(".seat.at1 .card")).to_have_count(12)


def test_a_computers_move_blocks_no_tap(device, tmp_path):
    with Server(database := tmp_path / "whist.sqlite", 0.3) as server:
        page = sit(device(), server.url, game="classic")
        expect(page.locator("#status")).to_have_text("Your card.")
        page.close()
        stored(database, wc.new_match(wc.ClassicRules(), dealer=S))
        page = page.context.new_page()
        page.add_init_script("""new MutationObserver(() => {
          if (document.querySelector("#trick .card") && !window.hasTapped) {
            window.hasTapped = true;
            document.querySelector("#hand button").click();
            window.said = document.querySelector("#note").textContent;
            document.querySelector("#report").click();
          }
        }).observe(document, { childList: true, subtree: true })""")
        page.goto(server.url)
        page.click("#mine a")
        expect(page.locator("dialog")).to_be_visible()
        assert "turn" in page.evaluate("window.said")


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_join_whose_answer_is_lost_keeps_its_seat(device, server, is_reloaded):
    link = dialog_text(sit(device(), server.url), "#invitations button:has-text('North')")
    page = fill_in(device(), link, "Cléo")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/join?*", lose_the_answer, times=None if is_reloaded else 1)
    page.keyboard.press("Enter")
    if is_reloaded:
        expect(page.locator("#problem")).to_contain_text("Trying again")
        page.reload()
    expect(page.locator(".seat.at0 b")).to_have_text("Cléo")


def test_enter_twice_opens_one_table(device, server):
    page = fill_in(device(), server.url, "Host")
    starts = []
    page.on("request", lambda request: starts.extend([request] * ("start" in request.url)))
    page.evaluate("for (const _ of [1, 2]) document.querySelector('#lobby').requestSubmit()")
    expect(page.locator(".seat")).to_have_count(4)
    assert len(starts) == 1


def test_a_browser_keeps_all_its_seats_and_a_link_says_what_it_is(device, server):
    context = device()
    host = sit(context, server.url, "<b>Host</b>", "wiezen")
    link = dialog_text(host, "#invitations button:has-text('North')")
    friend = fill_in(context, link, "Cléo")
    expect(friend.locator("#invitation")).to_have_text(
        "Wiezen: you are invited to play with <b>Host</b>."
    )
    friend.keyboard.press("Enter")
    expect(friend.locator(".seat.at0 b")).to_have_text("Cléo")
    host.reload()
    expect(host.locator(".seat.at0 b")).to_have_text("<b>Host</b>")
    stranger = device().new_page()
    for dead in (link, f"{link[:-9]}…", link.partition("=")[0] + "="):
        stranger.goto(dead)
        expect(stranger.locator("#problem")).to_contain_text("This link is not valid")
        stranger.goto("about:blank")
    sit(context, server.url, "<b>Host</b>", "wiezen")
    friend.goto(server.url)
    expect(friend.locator("#mine a")).to_have_count(3)
    assert len({*friend.locator("#mine a").all_inner_texts()}) == 3
    friend.click("#mine a:has-text('Cléo at')")
    expect(friend.locator(".seat.at0 b")).to_have_text("Cléo")


def test_a_move_that_was_lost_is_sent_again_with_many_tabs_open(device, server):
    context = device()
    page = sit(context, server.url, game="contract")
    for _ in range(7):
        context.new_page().goto(page.url)
    show(page, server, new(CONTRACT))
    page.route("**/move?*", lambda route: route.abort(), times=1)
    page.tap("[data-move=picolo]")
    expect(page.locator("#note")).to_have_text("picolo: exactly 1 trick, +20 or −20")
    tap(page, "#confirm")
    expect(page.locator("#note")).to_contain_text("Trying again")
    expect(page.locator("#status")).to_have_text("Waiting for West…")
    assert moves_made(server) == ["picolo"]


def test_a_connection_that_stalls_is_opened_again(device, server):
    context, opened = device(), []

    def stall_the_first(socket):
        opened.append(socket)
        if len(opened) > 1:
            socket.connect_to_server()

    context.route_web_socket("**/screens?*", stall_the_first)
    page = fill_in(context, server.url, "Host")
    page.keyboard.press("Enter")
    page.wait_for_selector("#note:has-text('Trying again')", timeout=15_000)
    assert not page.locator("#hint").is_visible()
    expect(page.locator(".seat")).to_have_count(4, timeout=15_000)
    assert len(opened) == 2


@pytest.mark.parametrize(("action", "size"), [("relieve", SIZES[2]), ("invite", SIZES[3])])
def test_the_seat_of_a_friend_who_left_is_offered_in_their_turn(device, server, action, size):
    host, theirs = sit(device(size), server.url), device()
    show(host, server, new(CONTRACT))
    friend = sit(theirs, dialog_text(host, "#invitations button:has-text('West')"), "Cléo")
    address = friend.url
    friend.close()
    expect(host.locator(".seat.at1")).to_contain_text("away", timeout=10_000)
    expect(host.locator("#absent")).to_be_empty()
    host.tap("[data-move=pass]")
    host.tap("#confirm")
    expect(host.locator("#absent")).to_contain_text("Cléo has left")
    look_at(host, "away")
    tap(host, f"#absent [data-action={action}]")
    expect(host.locator(".seat.at1")).to_contain_text("computer")
    if action == "invite":
        newcomer = sit(device(size), host.input_value("textarea"), "Dirk")
        expect(newcomer.locator("#note")).to_contain_text("You play from the next one")
        expect(newcomer.locator("#hand li")).to_have_count(0)
        look_at(newcomer, "newcomer")
    friend = theirs.new_page()
    friend.goto(address)
    if action == "invite":
        expect(friend.locator("#problem")).to_contain_text("Somebody else took your seat")
    else:
        expect(friend.locator("#status")).to_have_text("Your call.")
        expect(host.locator(".seat.at1")).not_to_contain_text("computer")


def test_a_concession_ends_the_match_and_the_result_stays_until_the_rematch(device, server):
    page = end_a_lost_chelem(device, server)
    expect(page.locator("#status")).to_contain_text(
        "tie between North, East, and West · chelem by Host, failed"
    )
    expect(page.locator("#hand")).to_be_hidden()
    expect(page.locator("#shown")).to_contain_text("Host conceded the tricks")
    view = json.loads(dialog_text(page, "#report").split("\n", 2)[2])
    assert (view["seat"], view["phase"]) == ("S", "over")
    tap(page, "#next:has-text('Rematch')")
    expect(page.locator("#scores li")).to_have_count(0)
    expect(page.locator("#note")).to_contain_text("The last match was a tie")
    tap(page, "#earlier")
    expect(page.locator("dialog")).to_contain_text("chelem by Host, failed")


def test_two_people_play_a_deal_by_keyboard(device, tmp_path):
    with Server(tmp_path / "whist.sqlite", 0.02) as server:
        host = sit(device(DESKTOP), server.url, game="contract")
        link = dialog_text(host, "#invitations button:has-text('North')")
        friend = sit(device(), link, "Invité", lang="fr")
        expect(friend.locator("#hint")).to_have_text("Conseil")
        while not host.locator("#scores li").count():
            for page in (host, friend):
                if page.locator(".seat.at0.turn").count():
                    page.wait_for_timeout(A_MOMENT)
                    page.press("#hint", "Enter")
                    expect(page.locator("[aria-pressed=true]")).to_be_focused()
                    chosen = page.query_selector("[aria-pressed=true]")
                    page.wait_for_timeout(A_MOMENT)
                    page.keyboard.press("Enter")
                    page.wait_for_function("button => !button.isConnected", arg=chosen)
        tap(friend, "#next")
        expect(host.locator("#heading")).to_contain_text("Deal 2 of")
