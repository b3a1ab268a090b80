"""Signing out and deleting an account lose no game, however bad the connection."""

import pytest
from playwright.sync_api import expect

from tests.accounts.people import PASSWORD
from tests.browser.accounts import fill, go_to_delete
from tests.browser.coaching import stored
from tests.browser.network import held_back, never_arrives
from tests.browser.play import button, make_moves, start
from tests.browser.test_autoplay import LEAVE_ROOM
from tests.browser.test_sync import fill_account, in_account, join_unseen, listed, saved
from tests.records import shortened
from tests.server import wait_for

GAME = shortened("win-4x4.json", 60)
DELETE = "Delete my account"
REFUSE_MOVES = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (row) {
        if (this.name === "chunks") throw new DOMException("", "QuotaExceededError");
        return put.call(this, row);
    };
}"""


@pytest.fixture
def laptop(page, new_page):
    """A new device, signed in to an account that holds two games."""
    join_unseen(page)
    fill_account(page, [GAME, shortened("16384-4x4.json", 30)])
    return new_page(storage_state={"cookies": page.context.cookies()})


def deleted(page):
    expect(page.get_by_text("Your account has been deleted.")).to_be_visible()
    return page


def test_an_account_deleted_before_the_scripts_arrive_still_leaves_its_games(laptop):
    laptop.goto("/accounts/delete/")
    laptop.get_by_label("Password").fill(PASSWORD)
    with held_back(laptop, "**/*.js"):
        button(laptop, "Confirm").click()
        button(laptop, DELETE).click()
    expect(listed(deleted(laptop))).to_have_count(2)


def test_an_account_out_of_reach_stays_until_its_games_have_come(laptop):
    go_to_delete(laptop)
    laptop.evaluate(LEAVE_ROOM, 4000)  # They become the guest's even in nearly full storage.
    for lost in ("**/sync/changes/**", "**/sync/games/**"):
        laptop.route(lost, lambda route: route.abort())
        button(laptop, DELETE).click()
        expect(laptop.get_by_role("alert")).to_contain_text("nothing has changed")
        button(laptop, "Dismiss").click()
        laptop.unroute(lost)
    button(laptop, DELETE).click()
    expect(listed(deleted(laptop))).to_have_count(2)


def test_a_second_press_tries_again_and_only_delete_anyway_gives_up_a_game(page, laptop):
    go_to_delete(laptop)
    refused = [game["id"] for game in in_account(page)["games"]]

    def leave_out_the_refused(route):
        answer = route.fetch().json()
        games = {key: game for key, game in answer["games"].items() if key not in refused}
        route.fulfill(json=answer | {"games": games})

    laptop.route("**/sync/games/**", leave_out_the_refused)
    button(laptop, DELETE).click()
    expect(laptop.get_by_role("alert")).to_contain_text("2 games could not be fetched")
    refused.pop()
    button(laptop, DELETE).click()
    expect(laptop.get_by_role("alert")).to_contain_text("1 game could not be fetched")
    button(laptop, "Delete anyway").click()
    expect(listed(deleted(laptop))).to_have_count(1)


def test_delete_anyway_works_when_the_games_cannot_be_stored(laptop):
    go_to_delete(laptop)
    laptop.evaluate(REFUSE_MOVES)
    button(laptop, DELETE).click()
    expect(button(laptop, "Delete anyway")).to_have_class("danger")
    button(laptop, "Delete anyway").click()
    deleted(laptop)


def test_a_form_that_has_been_sent_cannot_seem_to_be_changed(page):
    join_unseen(page)
    go_to_delete(page)
    page.route("**/accounts/delete/", never_arrives)
    (keep := page.get_by_label("Keep my games")).uncheck()
    with page.expect_response("**/accounts/delete/"):
        button(page, DELETE).click(no_wait_after=True)
    for control in (keep, page.get_by_role("link", name="Cancel"), button(page, DELETE)):
        control.click(force=True)
        expect(control).to_have_attribute("aria-disabled", "true")
    expect(keep).not_to_be_checked()


def test_a_tab_that_opens_while_the_form_is_on_its_way_loses_no_game(laptop):
    go_to_delete(laptop)
    other, sent = laptop.context.new_page(), []
    laptop.route("**/accounts/delete/", lambda route: sent.append(route))
    button(laptop, DELETE).click(no_wait_after=True)
    wait_for(lambda: other.title() == "" and sent)
    start(other).close()
    sent[0].continue_()
    expect(listed(deleted(laptop))).to_have_count(2)


def test_with_sync_off_the_account_still_leaves_its_games_and_their_latest_moves(page, laptop):
    expect(start(laptop).locator("#moves")).to_have_text("30 moves")
    laptop.goto("/about/")
    expect(start(page).locator("#moves")).to_have_text("30 moves")
    make_moves(page, 2)
    saved(page)
    page.goto("/games/")
    with page.expect_response("**/sync/switch/"):
        page.get_by_role("checkbox", name="Keep my games in my account").uncheck()
    go_to_delete(laptop)
    button(laptop, DELETE).click()
    expect(listed(deleted(laptop))).to_have_count(2)
    expect(start(laptop).locator("#moves")).to_have_text("32 moves")

    # The other device still has them, and can remove them.
    expect(listed(page)).to_have_count(0)
    button(page.locator("#other-accounts"), "Remove them").click()
    expect(page.get_by_text("are waiting in this browser")).to_have_count(0)
    assert {key.split(":")[2] for key in stored(page) if key.count(":") > 2} <= {"guest"}


def test_the_wait_shows_and_cancel_calls_it_off(laptop, held):
    go_to_delete(laptop)
    laptop.route("**/sync/games/**", lambda route: held.append(route))
    laptop.route("**/accounts/", never_arrives)
    button(laptop, DELETE).click()
    expect(laptop.get_by_text("Fetching your games…")).to_be_visible()
    expect(button(laptop, DELETE)).to_be_disabled()
    wait_for(lambda: laptop.title() and held)
    laptop.get_by_role("link", name="Cancel").click(no_wait_after=True)
    held[0].continue_()
    laptop.evaluate("navigator.locks.request('2048z-sync', () => {})")
    expect(button(laptop, DELETE)).to_be_enabled()
    assert len(in_account(laptop)["games"]) == 2


def test_if_the_scripts_never_arrive_only_a_sign_out_that_asks_for_nothing_goes_through(page):
    join_unseen(page)
    page.route("**/engine.js", lambda route: route.abort())
    page.goto("/accounts/logout/")
    button(page, "Dismiss").click()
    (remove := page.get_by_label("Remove my account’s games")).check()
    button(page, "Sign out").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    remove.uncheck()
    page.unroute("**/engine.js")  # For the next page. This one never asks again.
    fill(page, "Sign out")
    expect(page.locator(".account")).to_have_text("Sign in")
