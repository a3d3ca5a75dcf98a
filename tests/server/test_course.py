from server.learning.course import Course, Lab
from server.models.course import LabSummary
from tests.server.support import CHALLENGE, ok, refused, submit, write_challenge


def test_health_names_the_sandbox(client, portal_sandbox):
    assert ok(client.get("/api/health")) == {"status": "ok", "sandbox": portal_sandbox.name}


def test_list_shows_new_then_started_then_solved(client):
    def status():
        [found] = [c for c in ok(client.get("/api/challenges")) if c["number"] == 9]
        return found["status"]

    assert status() == "new"
    ok(client.post(f"{CHALLENGE}/hints/1"))
    assert status() == "started"
    submit(client)
    assert status() == "solved"


def test_page_has_typeset_prose_and_nothing_secret(open_site):
    site = open_site()
    challenge = site.service.course.find("layer-norm")
    response = site.client().get(CHALLENGE)
    page = ok(response)
    assert "<math" in page["problem"]
    assert page["starter"] == challenge.starter
    assert page["hint_count"] == len(challenge.hints)
    assert page["examples"][0]["input"]["x"]
    assert page["parameters"][2:] == [
        {"name": "beta", "default": None},
        {"name": "eps", "default": "1e-05"},
    ]
    assert "<code>" in page["constraints"][0]
    secrets = [challenge.solution.splitlines()[-1], *(case.name for case in challenge.hidden[-3:])]
    assert not [secret for secret in secrets if secret.strip() in response.text]
    assert not {"hints", "solution", "discussion"} & page.keys()


def test_unknown_challenge_and_topic_are_named(client):
    assert "nothing" in refused(client.get("/api/challenges/nothing"), 404)
    assert "nothing" in refused(client.get("/api/topics/nothing"), 404)


def test_tracks_and_topics_count_solves(client):
    submit(client)
    tracks = ok(client.get("/api/tracks"))
    assert [track["title"] for track in tracks if track["solved"]] == ["Foundations"]
    assert sum(track["total"] for track in tracks) == len(ok(client.get("/api/challenges")))
    topics = {topic["slug"]: topic for topic in ok(client.get("/api/topics"))}
    for link in ok(client.get(CHALLENGE))["topic_links"]:
        assert topics[link["slug"]]["solved"] == 1


def test_topic_gathers_challenges_groundwork_and_labs(open_site, tmp_path):
    write_challenge(tmp_path / "pack", "one", facts='leads_to = ["Sums & Things"]')
    write_challenge(tmp_path / "pack", "two", facts='topics = ["Sums & Things"]')
    site = open_site(challenges=(tmp_path / "pack",))
    lab = Lab(LabSummary(slug="sums", title="Sums", summary="Add."), ["Sums & Things"], ["two"])
    site.service.course = Course(site.service.course.catalogue, [lab])
    topic = ok(site.client().get("/api/topics/sums-things"))
    found = {
        part: [x["slug"] for x in topic[part]] for part in ["challenges", "groundwork", "labs"]
    }
    assert found == {"challenges": ["two"], "groundwork": ["one"], "labs": ["sums"]}
    assert ok(site.client().get("/api/challenges/two"))["labs"] == topic["labs"]


def test_page_links_to_prerequisites_and_neighbours(open_site, tmp_path):
    write_challenge(tmp_path / "pack", "one")
    write_challenge(tmp_path / "pack", "two", facts='prerequisites = ["layer-norm"]')
    client = open_site(challenges=(tmp_path / "pack",)).client()
    submit(client)
    page = ok(client.get("/api/challenges/two"))
    assert [(c["slug"], c["status"]) for c in page["prerequisites"]] == [("layer-norm", "solved")]
    assert (page["previous"]["slug"], page["next"]) == ("one", None)
    assert ok(client.get("/api/challenges/one"))["next"]["slug"] == "two"
