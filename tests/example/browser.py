"""The example table in a real Chromium. ``nox -s browser`` runs it.

With ``SCREENSHOTS=folder`` it keeps pictures of the page at a desktop's width and a phone's.
"""

import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.example.serving import Server

DESKTOP, PHONE = {"width": 1180, "height": 760}, {"width": 375, "height": 667}
NAME = "<b>Host</b>"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser
        browser.close()


def sit(browser, url, viewport, lang, name, game=None):
    page = browser.new_page(viewport=viewport)
    page.on("pageerror", lambda error: pytest.fail(error.message))
    page.goto(url)
    page.select_option("[name=lang]", lang)
    if game:
        page.select_option("[name=game]", game)
    page.fill("[name=player]", name)
    page.keyboard.press("Enter")
    expect(page.locator(".seat.at0 b")).to_have_text(name)
    return page


def dialog_text(page, button):
    page.click(button)
    expect(page.locator("dialog")).to_be_visible()
    text = page.input_value("textarea")
    page.keyboard.press("Escape")
    return text


def picture(page, name):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}-{page.viewport_size['width']}.png"))


def take_turn(page, game):
    """Follow the hint by keyboard, but open the auction if nobody has."""
    left, laid = page.locator("#hand button").count(), page.locator("#trick .card").count()
    if page.locator("#calls button").count():
        picture(page, "auction")
    elif left > 5 and laid in (1, 2, 3):
        picture(page, game)
    if (refused := page.locator("#hand button:not(.playable)")).count():
        refused.first.press("Enter")
        expect(page.locator("#message")).not_to_contain_text("—")
    page.press("#hint", "Enter")
    expect(page.locator(".hinted")).to_be_focused()
    hinted = page.query_selector(".hinted")
    if page.locator("[data-move='solo 4 S']").count():
        page.click("[data-move='solo 4 H']")
    else:
        page.keyboard.press("Enter")
    page.wait_for_function("button => !button.isConnected", arg=hinted)


@pytest.mark.parametrize("game", ["classic", "contract"])
def test_two_people_play_a_deal(browser, tmp_path, game):
    with Server(tmp_path / "whist.sqlite", pause=0.02) as server:
        host = sit(browser, server.url, DESKTOP, "en", NAME, game)
        link = dialog_text(host, "#invitations button:has-text('North')")
        friend = sit(browser, link, PHONE, "fr", "Invité")
        expect(host.locator(".seat.at2 b")).to_have_text("Invité")
        expect(friend.locator("#hint")).to_have_text("Conseil")

        expect(host.locator("#invitations button")).to_have_text(["West", "East"])
        friend.goto(link)  # Used by now, so it leads back to the seat.
        friend.fill("[name=player]", "Autre")
        friend.keyboard.press("Enter")
        expect(friend.locator(".seat.at0 b")).to_have_text("Invité")

        turns = 0
        while not host.locator("#scores li").count():
            for page in (host, friend):
                if page.locator(".seat.at0.turn").count():
                    take_turn(page, game)
                    turns += 1
                    if turns == 5:
                        hand = page.locator("#hand").text_content()
                        page.reload()
                        expect(page.locator("#hand")).to_have_text(hand)
        assert turns >= 14

        view = json.loads(dialog_text(host, "#report").split("\n", 2)[2])
        assert (view["seat"], view["phase"]) == ("S", "over")
        picture(host, "result")
        dialog_text(friend, "#review")
        if not view["sheet"]["is_over"]:
            friend.click("#next")
            expect(host.locator("#heading")).to_contain_text("Deal 2")
        host.close()
        friend.close()
