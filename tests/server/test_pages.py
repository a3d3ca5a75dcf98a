import pytest

from server.routes import pages
from tests.server.support import ok, refused

SCRIPT = "console.log('hello');\n" * 100


@pytest.fixture
def client(open_site, tmp_path, monkeypatch):
    static = tmp_path / "static"
    (static / "assets").mkdir(parents=True)
    (static / "index.html").write_text("the page")
    (static / "docs.html").write_text("the docs")
    (static / "favicon.svg").write_text("<svg/>")
    (static / "assets" / "app-1a2b.js").write_bytes(SCRIPT.encode())
    (tmp_path / "outside.txt").write_text("private")
    monkeypatch.setattr(pages, "STATIC", static)
    return open_site().client()


def test_every_page_is_the_one_page_under_a_strict_policy(client):
    for path in ["/", "/progress", "/challenges/layer-norm", "/topics/transformers", "/classes/1"]:
        response = client.get(path)
        assert (response.status_code, response.text) == (200, "the page")
        assert response.headers["Cache-Control"] == "no-cache"
        assert "script-src 'self';" in response.headers["Content-Security-Policy"]


def test_unknown_page_is_the_page_with_404(client):
    tag = client.get("/").headers["ETag"]
    for path in ["/x", "/challenges/x", "/topics/x", "/labs/x", "/%00", "/%2e%2e/outside.txt"]:
        response = client.get(path, headers={"If-None-Match": tag})
        assert (response.status_code, response.text) == (404, "the page")


def test_assets_are_compressed_and_cached_for_good(client):
    for encoding, expected in [("gzip", "gzip"), ("identity", None)]:
        response = client.get("/assets/app-1a2b.js", headers={"Accept-Encoding": encoding})
        assert response.text == SCRIPT
        assert response.headers.get("Content-Encoding") == expected
        assert response.headers["Content-Type"].startswith("text/javascript")
        assert "immutable" in response.headers["Cache-Control"]
    refused(client.get("/assets/gone.js"), 404)
    assert client.get("/favicon.svg").text == "<svg/>"


def test_api_is_documented_with_types(client):
    assert client.get("/docs").text == "the docs"
    operation = ok(client.get("/openapi.json"))["paths"]["/api/progress"]["get"]
    schemas = {
        s: r["content"]["application/json"]["schema"] for s, r in operation["responses"].items()
    }
    assert schemas["200"]["$ref"].endswith("/Progress")
    assert schemas["4XX"]["$ref"].endswith("/Problem")
