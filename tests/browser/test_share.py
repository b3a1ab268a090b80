import base64
import json
import zlib

from playwright.sync_api import expect

from game.engine.reader import check_record, read_record
from game.engine.rules import MAX_BYTES
from tests.browser import axe
from tests.browser.coaching import FAKE_WORKER, LOW_PHONE, from_menu, stored
from tests.browser.play import button, expect_board, start
from tests.records import EXPECTED, cells, random_game, reference, shortened

# Frozen: links that people already hold must go on opening.
POSITION = "/#position=004b026900171003&score=25216"
REPLAY = (
    "/review/#replay=eJyrVkrLL8pNLFGyUjIyMLGoUtJRKkstKs7Mz1OyMtRRKs6sSlWyMgYyShKLgIqiDXSMdA"
    "x0YCQQxuoo5eaXpRYDDQgycTHxsQgyDjVxMQ4y9DEtNQu18LHwMVeqBQDbUBwL"
)

WON = reference("win-4x4.json")
CLIPBOARD = ["clipboard-read", "clipboard-write"]
# The colour near the top of each square of a 4×4 picture.
PAINTED = """(canvas) => Array.from({ length: 16 }, (_, cell) => canvas.getContext("2d")
    .getImageData(198 + 228 * (cell % 4), 335 + 228 * (cell >> 2), 1, 1).data)
    .map(([red, green, blue]) => `rgb(${red}, ${green}, ${blue})`)"""


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def choose(page, name):
    page.get_by_role("dialog", name="Share").get_by_role("button", name=name).click()


def copy(page, name):
    choose(page, name)
    expect(page.locator("#share-status")).to_have_text("Link copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    button(page, "Close").click()
    return link


def test_links_are_copied_in_the_documented_formats(new_page, site):
    page, fetched = new_page(permissions=CLIPBOARD), []
    page.on("request", lambda sent: fetched.append(sent.url))
    page.add_init_script(FAKE_WORKER)
    start(page, WON)
    from_menu(page, "Share")
    assert copy(page, "Position link") == site.url + POSITION
    from_menu(page, "Share")
    link = copy(page, "Replay link")
    text = link.removeprefix(f"{site.url}/review/#replay=")
    record = read_record(zlib.decompress(base64.urlsafe_b64decode(text + "==")))
    assert record == check_record(WON)

    page.goto(link)
    button(page, "Previous move").click()
    button(page, "Share").click()
    assert copy(page, "Position link").endswith("/#position=33aa116900170003&score=23148")
    button(page, "Share").click()
    assert copy(page, "Replay link") == link
    assert [url for url in fetched if "/zlib." in url] == [], "only old browsers need pako"


def test_opening_a_link_keeps_the_visitors_game_and_tells_the_server_nothing(page):
    page.add_init_script(FAKE_WORKER)
    start(page, shortened("win-4x4.json", 20))
    before, sent = stored(page), []
    page.on("request", lambda request: sent.append(request.url + (request.post_data or "")))
    page.goto(REPLAY + ").")
    expect_board(page, cells("8 4 2 / 4 2 4 / 4 2 ."))
    page.goto(POSITION)
    expect_board(page, EXPECTED["win-4x4.json"]["final"]["board"])
    button(page, "Back to my game").click()
    expect(page.locator("#moves")).to_have_text("20 moves")
    assert stored(page) == before
    assert not [each for each in sent if "replay=" in each or "position=" in each]


def test_a_phone_gets_the_share_sheet_and_refusals_fall_back(new_page, site):
    page = new_page(**LOW_PHONE)
    page.add_init_script("""
        navigator.share = async (data) => {
            if (window.refusal) throw new DOMException("", refusal);
            window.shared = data;
        };
        navigator.clipboard.writeText = async () => { throw new DOMException("Refused"); };
    """)
    start(page, WON)
    from_menu(page, "Share")
    choose(page, "Position link")
    expect(page.locator("#share")).to_be_hidden()
    assert page.evaluate("shared.url") == site.url + POSITION

    field = page.get_by_role("textbox", name="Link")
    from_menu(page, "Share")
    page.evaluate("window.refusal = 'AbortError'")  # the player changed their mind
    choose(page, "Position link")
    expect(field).to_be_hidden()
    page.evaluate("window.refusal = 'NotAllowedError'")
    choose(page, "Position link")
    expect(field).to_be_focused()
    assert page.evaluate("`${getSelection()}`") == site.url + POSITION
    assert axe.violations(page) == []


def test_a_game_too_long_for_a_link_is_shared_as_a_file(page):
    page.add_init_script(FAKE_WORKER)
    start(page, reference("16384-4x4.json"))
    from_menu(page, "Share")
    with page.expect_download() as download:
        choose(page, "Replay file")
    expect(page.locator("#share-status")).to_contain_text("/review/")
    page.goto("/review/")
    with page.expect_file_chooser() as chooser:
        button(page, "Open a file").click()
    chooser.value.set_files(download.value.path())
    expect_board(page, EXPECTED["16384-4x4.json"]["final"]["board"])


def test_a_damaged_or_oversized_link_gets_a_clear_message(page):
    page.add_init_script(FAKE_WORKER)
    good = REPLAY.partition("=")[2]
    for text, message in [
        (good[:-9], "link is damaged"),
        (packed(b" " * (MAX_BYTES + 1)), "too large"),
        (good[:40] + good[41] + good[40] + good[42:], "link is damaged"),
        ("A" * 1_000_001, "too large"),
        ("", "link is damaged"),
        (packed(json.dumps(WON | {"version": 2}).encode()), "version 2"),
        ("%%%<b>", "link is damaged"),
        (packed(json.dumps(WON | {"moves": WON["moves"][:20] + "X0"}).encode()), "11"),
    ]:
        page.goto(f"/review/#replay={text}")
        expect(page.get_by_role("alert")).to_contain_text(message)
    page.goto(REPLAY)
    button(page, "Cancel").click()  # The fake worker never finishes its review.
    expect(button(page, "Play from here")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_lost_game_is_shared_as_a_picture_and_not_as_a_position(new_page):
    game = random_game(4, seed=1)
    page = start(new_page(permissions=CLIPBOARD), game.as_json())
    from_menu(page, "Share")
    with page.expect_download() as download:
        choose(page, "Share picture")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    tiles = page.locator("#board .tile").evaluate_all(
        "(tiles) => tiles.map((tile) => getComputedStyle(tile).backgroundColor)"
    )
    assert page.locator("#share canvas").evaluate(PAINTED) == tiles
    expect(button(page, "Position link")).to_be_hidden()
