"""The playground as a person uses it, in a real browser."""

import shutil

import pytest
from browser import opened, take_picture

from frames import FrameTracker
from frames.cli.shell.project import Interpreter
from frames.cli.shell.session import Session
from frames.cli.standin.examples import examples
from frames.cli.web.demo import demo_playground
from frames.cli.web.playground import Playground

expect = pytest.importorskip("playwright.sync_api", reason="needs the extra 'browser'").expect
expect.set_options(timeout=30_000)
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")]

MARKUP = "<img src=x onerror=alert(1)></p>{{7*7}}"


@pytest.fixture
def shop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return demo_playground(examples()["shop"])


def say(page, line):
    """Types into whatever has the focus, which must be the message box."""
    count = page.locator(".you").count()
    page.keyboard.insert_text(line)
    page.keyboard.press("Enter")
    expect(page.locator(".you")).to_have_count(count + 1)


def tab_to(page, name, key="Tab"):
    target = page.get_by_role("button", name=name, exact=True)
    for _ in range(30):
        page.keyboard.press(key)
        if target.evaluate("element => element === document.activeElement"):
            return
    pytest.fail(f"The keyboard does not reach '{name}'.")


def test_with_the_keyboard_alone_chat_look_back_go_back_and_save(shop, frames_cli):
    with opened(shop) as page:
        cart, why = page.get_by_role("list", name="cart"), page.get_by_role("region", name="Why")
        for line in ("show me laptops", "add the borea", "add the one for school"):
            say(page, line)
        expect(cart.locator("h3")).to_contain_text(["Sudo Borea", "Esta Calma"])
        expect(page.locator(".card.active.it")).to_contain_text("Esta Calma")
        expect(why.locator(".candidates .chosen")).to_contain_text("Esta Calma")

        tab_to(page, "add the borea", "Shift+Tab")
        page.keyboard.press("Enter")
        expect(why).to_contain_text("Added Sudo Borea to cart")
        expect(cart.locator("h3")).to_have_count(1)
        expect(page.get_by_role("button", name="add the borea", pressed=True)).to_be_focused()

        tab_to(page, "Go back", "Shift+Tab")
        page.keyboard.press("Enter")
        expect(page.locator(".you")).to_have_count(2)

        tab_to(page, "Save as a test")
        page.keyboard.press("Enter")
        page.keyboard.type("one laptop\n")
        expect(page.get_by_role("status")).to_have_text("Saved 'one laptop' in playground.yml. It passes.")
        page.reload()
        expect(cart.locator("h3")).to_contain_text(["Sudo Borea"])
    assert "1 passed, 0 failed" in frames_cli("test", "playground.yml").output


def test_on_a_phone_each_panel_fits_and_buttons_answer(shop):
    with opened(shop, width=320, height=640, is_mobile=True, has_touch=True) as page:
        page.locator("#try").tap()
        expect(page.locator(".you")).to_have_text(["show me laptops"])
        page.get_by_label("Message").tap()
        say(page, "/add")
        page.locator(".chips").get_by_role("button", name="Sudo Borea").tap()
        expect(page.locator(".bot").last).to_contain_text("1 x Sudo Borea")
        expect(page.locator(".bot").last).to_be_in_viewport()
        page.locator(".you").last.tap()
        expect(page.locator("#why")).to_be_visible()
        for name in ("Frames", "Why", "Chat"):
            page.get_by_role("navigation").get_by_role("button", name=name).tap()
            expect(page.locator("section:visible")).to_have_attribute("aria-label", name)
            for part in ("html", "section:visible"):
                assert page.locator(part).evaluate("element => element.scrollWidth") <= 320


def test_markup_stays_text_and_a_refused_line_is_kept(domains):
    tracker = FrameTracker.from_domain(domains / "travel.yml")
    with opened(Playground(Session(tracker), Interpreter(tracker.settings, None), domains / "travel.yml")) as page:
        say(page, f':offer {{hotel: "{MARKUP}"}}, {{hotel: Reef}}')
        say(page, f'{{user: "{MARKUP}", intent: select, entities: {{hotel: "{MARKUP}"}}}}')
        for part in (".you >> nth=1", ".card.active", ".words", ".candidates", ".changes"):
            expect(page.locator(part)).to_contain_text("onerror" if part == ".words" else MARKUP)
        page.keyboard.type("/<img>\n")
        expect(page.locator("#problem")).to_contain_text("<img>")
        expect(page.get_by_label("Message")).to_have_value("/<img>")
        assert page.locator("img").count() == 0


def test_the_picture_can_be_retaken(tmp_path):
    take_picture(tmp_path / "picture.png")
    assert (tmp_path / "picture.png").read_bytes().startswith(b"\x89PNG")
