"""No typing is ever lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import API, PAGE, button, editor, link, open_tab, saved, write


@pytest.fixture(scope="module")
def server(start_module_server):
    return start_module_server("--shared", "--no-rate-limits")


@pytest.fixture
def page(server, open_page):
    return open_page(server, PAGE)


def on_server(page):
    """The draft, and then those set aside."""
    kept = page.request.get(f"{API}/kept-drafts").json()
    return [draft["code"] for draft in [page.request.get(f"{API}/draft").json(), *kept]]


def block_saving(page):
    page.route(
        "**/draft", lambda route: route.abort() if route.request.post_data else route.fallback()
    )


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(PAGE)
    editor(tab).wait_for()
    return tab


def test_typing_survives_a_link_and_a_reload_at_once(page):
    write(page, "# before the link")
    link(page, "Progress").click()
    page.go_back()
    expect(editor(page)).to_have_text("# before the link")
    write(page, "# before the reload")
    page.reload()
    expect(editor(page)).to_have_text("# before the reload")
    saved(page)
    assert on_server(page)[0] == "# before the reload"


def test_reset_can_be_undone_and_the_old_code_is_kept_anyway(page):
    write(page, "# mine")
    button(page, "Reset").click()
    expect(editor(page)).to_contain_text("def layer_norm")
    saved(page)
    assert on_server(page)[1:] == ["# mine"]
    button(page, "Undo").click()
    expect(editor(page)).to_have_text("# mine")


def test_two_tabs_follow_each_other_and_a_clash_keeps_both_texts(page):
    editor(page).wait_for()
    other = another_tab(page)
    write(page, "# shared")
    expect(editor(other)).to_have_text("# shared")

    block_saving(other)
    write(other, "# second tab")
    write(page, "# first tab")
    saved(page)
    other.unroute("**/draft")
    other.keyboard.press("ControlOrMeta+s")
    expect(other.get_by_text("also changed somewhere else")).to_be_visible()
    assert on_server(page) == ["# second tab", "# first tab"]
    expect(open_tab(page, "History")).to_contain_text("# first tab")


def test_what_closed_tabs_could_not_send_is_sent_on_the_next_visit(page):
    editor(page).wait_for()
    context, tabs = page.context, [page, another_tab(page)]
    block_saving(context)
    for tab, code in zip(tabs, ["# older", "# newer"], strict=True):
        write(tab, code)
    for tab in tabs:
        expect(tab.get_by_text("safe in this browser")).to_be_visible()
        tab.close()
    context.unroute("**/draft")
    page = context.new_page()
    page.goto(PAGE)
    expect(editor(page)).to_have_text("# newer")
    saved(page)
    assert on_server(page)[:2] == ["# newer", "# older"]


def test_unsent_text_does_not_push_aside_later_work_from_another_computer(page):
    block_saving(page)
    write(page, "# left behind")
    expect(page.get_by_text("safe in this browser")).to_be_visible()
    page.request.put(f"{API}/draft", data={"code": "# from elsewhere"})
    other = another_tab(page)
    saved(other)
    expect(editor(other)).to_have_text("# from elsewhere")
    assert on_server(page)[:2] == ["# from elsewhere", "# left behind"]


def test_code_over_the_limit_is_refused_in_words_and_kept_in_the_browser(page):
    write(page, "#" + " long" * 13_000 + "\n# the end")
    expect(page.get_by_text("safe in this browser")).to_contain_text("64")
    page.reload()
    expect(editor(page)).to_contain_text("long long")


def test_typing_outlasts_a_server_that_goes_away_and_comes_back(start_server, open_page):
    server = start_server()
    page = open_page(server, PAGE)
    editor(page).wait_for()
    server.kill()
    write(page, "# typed in the dark")
    expect(page.get_by_text("safe in this browser")).to_be_visible()
    button(page, "Run").click()
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("can't be reached")
    start_server(data_dir=server.data_dir, port=server.port)
    saved(page)
    assert on_server(page) == ["# typed in the dark"]
