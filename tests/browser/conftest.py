import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from server.routes.pages import STATIC
from tests.browser.support import AXE
from tests.support import require

PATIENCE_MS = 15_000
# Each new window spends over a second of CPU on its address bar's pop-ups. Turning those off
# replaces Playwright's own list, so the features that reach for the network are named again.
UNWANTED = [
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
    *["AimEnabled", "HttpsUpgrades", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"],
    *["OptimizationHints", "PaintHolding", "PreconnectToSearch", "Translate"],
]
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    f"--disable-features={','.join(UNWANTED)}",
]


# Not for the whole session: while Playwright runs, no other test in its process can start a loop.
@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    require(chromium, "Chromium")
    require((STATIC / "index.html").exists() and AXE.exists(), "The front end")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser):
    """`open_page(server, path)` is a visitor's first tab. An error in a page fails the test."""
    faults = []

    def watch_console(message):
        # Refusals and outages are logged too, and the tests cause them on purpose.
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    with ExitStack() as stack:

        def open_page(server, path="/", **options):
            options = {"viewport": {"width": 1360, "height": 900}, "locale": "en-GB"} | options
            context = stack.enter_context(browser.new_context(base_url=server.url, **options))
            context.set_default_timeout(PATIENCE_MS)
            context.on("weberror", lambda event: faults.append(event.error))
            context.on("console", watch_console)
            context.on("request", lambda sent: server.url in sent.url or faults.append(sent.url))
            page = context.new_page()
            page.goto(path)
            return page

        yield open_page
    assert faults == []
