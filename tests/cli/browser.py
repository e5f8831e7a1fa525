"""Shows a playground in Chromium. Run as a script, this retakes the README's picture: `python tests/cli/browser.py`."""

import shutil
import threading
from contextlib import contextmanager
from pathlib import Path

from frames.cli.standin.examples import examples
from frames.cli.web.demo import TOURS, demo_playground
from frames.cli.web.server import Server

PICTURE = Path(__file__).parents[2] / "docs" / "playground.png"


@contextmanager
def serving(playground):
    with Server(playground) as server:
        (thread := threading.Thread(target=server.run, daemon=True)).start()
        try:
            yield server
        finally:
            server.stop()
            thread.join()


@contextmanager
def opened(playground, width=1400, height=760, **options):
    """The page. It must raise no error, and fetch nothing from elsewhere."""
    from playwright.sync_api import sync_playwright

    with serving(playground) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-quic"])
        page, errors, urls = browser.new_page(viewport={"width": width, "height": height}, **options), [], []
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        page.on("request", lambda request: urls.append(request.url))
        page.goto(server.url)
        yield page
        assert errors == [] and all(url.startswith(server.url) for url in urls)


def take_picture(path):
    playground = demo_playground(examples()["shop"])
    for line in TOURS["shop"][:4]:
        playground.enter(line)
    with opened(playground, device_scale_factor=1.5) as page:
        page.get_by_label("Message").blur()
        page.screenshot(path=path, animations="disabled")


if __name__ == "__main__":
    take_picture(PICTURE)
