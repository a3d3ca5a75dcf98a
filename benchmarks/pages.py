"""Every page, in Chromium with an empty cache, timed by the page's own clock."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import Browser, sync_playwright

from benchmarks import classroom
from benchmarks.attempts import KINDS, SIZES, Attempt
from benchmarks.caller import Caller
from benchmarks.harness import serving
from benchmarks.labs import REDRAW_MS
from benchmarks.routes import lengthened
from benchmarks.table import Table
from judge.challenge import Challenge

APP = Path(__file__).parents[1] / "web/src/App.tsx"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
ROUNDS = 2
PATIENCE_MS = 30_000
IDLE = "new Promise((done) => requestIdleCallback(done))"
VERDICT = ".outcome[aria-busy=false]"
DRAWING = ".lab-stage[aria-busy=false]"


class Tab:
    def __init__(self, browser: Browser, table: Table, port: int, cookie: str = "") -> None:
        self.table = table
        self.url = f"http://127.0.0.1:{port}"
        self.context = browser.new_context(viewport={"width": 1360, "height": 900})
        self.context.add_init_script(path=Path(__file__).with_suffix(".js"))
        if cookie:
            name, _, value = cookie.partition("=")
            self.context.add_cookies([{"name": name, "value": value, "url": self.url}])
        self.page = self.context.new_page()
        self.devtools = self.context.new_cdp_session(self.page)
        # A tab's first page also waits for a process to start.
        self.page.goto(f"{self.url}/api/health")

    def visit(
        self,
        route: str,
        path: str,
        usable: str = "main h1",
        *,
        tenfold: bool = False,
        aim: float | None = None,
    ) -> None:
        """`route` is the page's pattern in the app, and `usable` selects what it is for."""
        self.page.goto(f"{self.url}/api/health")
        self.devtools.send("Network.clearBrowserCache")
        self.page.goto(f"{self.url}{path}#{quote(usable)}", wait_until="commit")
        on = path.rpartition("/")[2] if route.endswith(("slug", "name?")) else ""
        self.table.add(f"{route}, usable", self._result(), on, tenfold, aim)
        assert not self.page.get_by_text(re.compile("^This page|^Sign in first")).count(), path
        if not tenfold:
            kilobytes = self.page.evaluate("scriptKilobytes()")
            if aim:
                self.table.add(f"{route}, gzipped script in kB", kilobytes, on, aim=300)
            else:
                self.table.add("other pages, gzipped script in kB", kilobytes, route)

    def press(self, keys: str, until: str) -> float:
        self.page.evaluate("expectAfterKey", until)
        self.page.keyboard.press(keys)
        return self._result()

    def _result(self) -> float:
        late = f"new Promise((_, fail) => setTimeout(fail, {PATIENCE_MS}, location.href))"
        return float(self.page.evaluate(f"Promise.race([window.result, {late}])"))


@contextmanager
def _chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        try:
            yield browser
        finally:
            browser.close()


def measure(table: Table, challenges: list[Challenge]) -> None:
    # The school comes first, since no other event loop can start while Playwright runs.
    with classroom.school() as school, _chromium() as browser:
        with serving() as server, Caller(server.port) as caller:
            tab = Tab(browser, table, server.port)
            for number, challenge in enumerate(challenges):
                caller.submit(Attempt(challenge, "wrong"))
                _solve(tab, challenge, number)
            archive = caller.call("GET /api/export")
            _play(tab)
            tab.visit("/docs", "/docs", ".opblock")
            tab.context.close()
        for tenfold in SIZES:
            with serving() as server, Caller(server.port) as caller:
                caller.call("POST /api/import", lengthened(archive, tenfold))
                tab = Tab(browser, table, server.port)
                for _ in range(ROUNDS):
                    tab.visit("/", "/", ".contents a", tenfold=tenfold)
                    tab.visit("/topics/:slug", "/topics/transformers", tenfold=tenfold)
                    tab.visit("/progress", "/progress", tenfold=tenfold)
                tab.context.close()
        _teach(browser, table, school)
    routes = re.findall(r'<Route path="(.+?)"', APP.read_text(encoding="utf-8"))
    table.require(routes, (name.partition(",")[0] for name in table.rows))


def _solve(tab: Tab, challenge: Challenge, number: int) -> None:
    """Fail, then pass. A browser is slow, so the kinds of failure and the sizes take turns."""
    tab.visit("/challenges/:slug", f"/challenges/{challenge.slug}", ".cm-line", aim=300)
    editor = tab.page.get_by_role("textbox", name="Your code")
    attempts = [Attempt(challenge, KINDS[1 + number % 2]), Attempt(challenge, "right")]
    if number % 5 == 0:
        attempts.append(Attempt(challenge, KINDS[number % 3], tenfold=True))
    for attempt in attempts:
        editor.press("ControlOrMeta+a")
        tab.page.keyboard.insert_text(attempt.code())
        # Nobody runs code within a frame of typing it.
        tab.page.evaluate(IDLE)
        with tab.page.expect_response("**/submissions") as reply:
            took = tab.press("ControlOrMeta+Enter", VERDICT)
        attempt.confirm(reply.value.json()["verdict"])
        name = f"Ctrl+Enter to painted verdict, {attempt.kind}"
        tab.table.add(name, took, challenge.slug, attempt.tenfold, aim=50)


def _play(tab: Tab) -> None:
    def redraw(name: str, keys: str, aim: float | None) -> None:
        tab.page.evaluate(IDLE)
        tab.table.add(f"key to redrawn lab, {name}", tab.press(keys, DRAWING), aim=aim)

    def slide(name: str, label: str, times: int, aim: float | None) -> None:
        tab.page.get_by_role("slider", name=label).focus()
        for _ in range(times):
            redraw(name, "ArrowRight", aim)

    def open_lab(name: str) -> None:
        tab.visit("/labs/:name?", f"/labs/{name}", DRAWING)

    tab.visit("/labs/:name?", "/labs")
    open_lab("normalization")
    slide("normalization", "Gamma", 9, REDRAW_MS)
    tab.page.get_by_role("tab").last.click()
    tab.page.wait_for_selector(DRAWING)
    slide("batch and layer norm", "Add to it", 3, REDRAW_MS)
    open_lab("formula")
    for y in range(3, 12):
        tab.page.get_by_role("textbox", name=re.compile(r"^y\b")).fill(str(y))
        redraw("formula", "Enter", REDRAW_MS)
    open_lab("penguins")
    slide("penguins", "Training rows", 3, None)
    open_lab("gpt")
    slide("gpt", "Temperature", 1, None)


def _teach(browser: Browser, table: Table, school: classroom.School) -> None:
    with Caller(school.port, cookie=school.teacher) as caller:
        code = caller.call(f"GET {classroom.CLASS}", class_id=school.classes[False])["code"]
    guest, learner, teacher = (
        Tab(browser, table, school.port, cookie) for cookie in ("", school.learner, school.teacher)
    )
    for _ in range(ROUNDS):
        for path in ("/sign-in", "/sign-up"):
            guest.visit(path, path, "main form")
        guest.visit("/join/:code?", f"/join/{code}", "main form")
        learner.visit("/account", "/account")
        learner.visit("/classes/:id, a member's", f"/classes/{school.classes[True]}")
        teacher.visit("/classes", "/classes")
        for tenfold, class_id in school.classes.items():
            teacher.visit("/classes/:id", f"/classes/{class_id}", "table.grid", tenfold=tenfold)
        work = f"/classes/{school.classes[False]}/members/{school.member}/{classroom.SLUG}"
        teacher.visit("/classes/:id/members/:member/:slug", work)
