from datetime import UTC, datetime, timedelta

from server.accounts import administration

CHALLENGE = "/api/challenges/layer-norm"
PASSWORD = "correct horse"

RIGHT = """
import math

def layer_norm(x, gamma, beta, eps=1e-5):
    mean = sum(x) / len(x)
    var = sum((v - mean) ** 2 for v in x) / len(x)
    return [g * (v - mean) / math.sqrt(var + eps) + b for v, g, b in zip(x, gamma, beta)]
"""
EPS_OUTSIDE = RIGHT.replace("math.sqrt(var + eps)", "(math.sqrt(var) + eps)")
FIRST_GAMMA = RIGHT.replace("[g *", "[gamma[0] *")
BROKEN = "def layer_norm(:"


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refused(response, status):
    """Return the sentence."""
    assert response.status_code == status, response.text
    [detail] = response.json().values()
    assert isinstance(detail, str)
    return detail


def submit(client, code=RIGHT, challenge=CHALLENGE, **more):
    return ok(client.post(f"{challenge}/submissions", json={"code": code, **more}))


def save(client, code, **more):
    return ok(client.put(f"{CHALLENGE}/draft", json={"code": code, **more}))


def history(client):
    return ok(client.get(f"{CHALLENGE}/submissions", params={"limit": 100}))["items"]


def progress(client):
    return ok(client.get("/api/progress"))


def standing(client, slug="layer-norm"):
    [found] = [c for c in progress(client)["challenges"] if c["slug"] == slug]
    return found


def sign_up(site, username, client=None, **more):
    client = client or site.client()
    ok(client.post("/api/accounts", json={"username": username, "password": PASSWORD, **more}))
    return client


def sign_in(client, username, password=PASSWORD):
    return client.post("/api/sign-in", json={"username": username, "password": password})


def account(client):
    return ok(client.get("/api/site"))["account"]


def make_teacher(site, username):
    client = sign_up(site, username)
    site.call(administration.set_role, site.service.database, username, "teacher")
    return client


def in_hours(hours):
    return (datetime.now(UTC) + timedelta(hours=hours)).isoformat()


def count(site, table):
    sql = f"SELECT COUNT(*) FROM {table}"
    return site.call(site.service.database.read, lambda db: db.row(sql)[0])


def write_challenge(pack, slug, title="Twice", facts="", solution="return 2 * x"):
    folder = pack / slug
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "challenge.md").write_text(
        f"+++\n{facts}\n+++\n\n# {title}\n\nIt doubles.\n\n## Problem\n\nReturn $2x$.\n"
    )
    (folder / "solution.py").write_text(f"def twice(x):\n    {solution}\n")
    (folder / "cases.py").write_text(
        "from judge.kit import Example\n"
        "examples = [Example('One.', x=1)]\n"
        "def cases(draw):\n"
        "    yield 'any number', dict(x=draw.number(1, 9))\n"
    )
    return folder
