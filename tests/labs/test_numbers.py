import pytest

from server.labs.formula import TEXTBOOK
from server.labs.running import DATA
from tests.server.support import ok, refused

FEATURE = "normalization/feature"


def test_normalization_opens_on_the_shifted_batch(lab):
    result = lab(FEATURE)["result"]
    assert result["x"]["values"] == [2.0, 2.7, 3.4, 4.0, 4.8, 5.1]
    found = [result[name] for name in ("mean", "variance", "denominator")]
    assert found == pytest.approx([3.666667, 1.205556, 1.098433], abs=1e-6)
    z = [-1.517313, -0.880041, -0.242770, 0.303463, 1.031773, 1.304889]
    assert result["z"]["values"] == pytest.approx(z, abs=1e-6)
    assert result["z"]["measured"]["std"] == pytest.approx(0.999586, abs=1e-6)
    assert result["running_variances"][-1] == pytest.approx(1.205556 * 6 / 5, abs=0.002)


def test_identities_hold_in_both_modes_and_a_constant_batch_gives_beta(lab):
    for training in (True, False):
        result = lab(FEATURE, data="outlier", training=training, gamma=-2, beta=1)["result"]
        for stage in "zy":
            assert result[stage]["measured"] == pytest.approx(result[stage]["predicted"])
    assert (result["mean"], result["variance"]) == (4.15, 2.6244)
    assert lab(FEATURE, data="constant", gamma=3, beta=-1.5)["result"]["y"]["values"] == [-1.5] * 6


def test_a_change_moves_its_column_under_batch_norm_and_its_row_under_layer_norm(lab):
    result = lab("normalization/matrix", row=1, column=3)["result"]

    def moved(before, after):
        return {(i, j) for i in range(4) for j in range(4) if before[i][j] != after[i][j]}

    assert moved(**result["batch_norm"]) == {(i, 3) for i in range(4)}
    assert moved(**result["layer_norm"]) == {(1, j) for j in range(4)}


def flow(reply):
    nodes = reply["nodes"]
    return {n["name"]: (n["value"], {nodes[place]["name"] for place in n["uses"]}) for n in nodes}


def test_formula_gives_each_name_its_value_and_what_it_uses(lab):
    found = flow(lab("formula/flow"))
    assert found["mean"] == ("2.0", {"batch", "n"})
    assert found["variance"] == ("0.666667", {"batch", "mean", "n"})
    assert found["std"] == ("0.816497", {"variance"})
    assert found["result"] == ("0.0", {"gamma", "z", "beta"})
    assert flow(lab("formula/flow", y=" 3", batch="1, 2, 3"))["result"][0] == "1.22474"


def test_formula_refuses_a_batch_without_spread_and_shows_how_far_it_got(lab):
    for batch in ("[2, 2, 2]", "[0.1, 0.1, 0.1]"):
        reply = lab("formula/flow", batch=batch)
        assert "standard deviation is 0" in reply["fault"]["message"]
        assert list(flow(reply))[-1] == "std"


def test_edited_formula_is_followed_through_loops_and_long_statements(lab):
    code = (
        "\ufeffdef normalize(batch, y, gamma, beta):\r\n\ttotal = 0\r\n\tfor x in batch:\r\n"
        "\t\ttotal += x\r\n\ty = (\r\n\t\ty\r\n\t\t- total\r\n\t)\r\n\treturn y\r\n"
    )
    found = flow(lab("formula/flow", code=code))
    assert found["total"] == ("6", {"total", "x"})
    assert found["y"] == ("-4", {"y", "total"})
    assert found["result"] == ("-4", {"y"})


def test_broken_formula_gets_its_error_and_line(lab):
    for code, kind, line in [
        (TEXTBOOK.replace("len(batch)", "len(batch"), "SyntaxError", 5),
        (TEXTBOOK.replace("import math", "import numpy"), "NotAllowed", 1),
        (TEXTBOOK.replace("math.sqrt", "root"), "NameError", 8),
        ("", "NameError", None),
    ]:
        fault = lab("formula/flow", code=code)["fault"]
        assert (fault["type"], fault["line"]) == (kind, line)


def test_penguins_are_split_once_and_scaling_helps(client, lab):
    colony = ok(client.get("/api/labs/penguins/birds"))
    assert (len(colony["pool"]), len(colony["held_out"])) == (240, 102)
    assert len({bird["row"] for bird in colony["pool"] + colony["held_out"]}) == 342
    result = lab("penguins/training", up="body_mass_g")["result"]
    for rule in ("softmax", "centroid"):
        assert result["scaled"][rule]["correct"] > result["raw"][rule]["correct"]
        assert sum(map(sum, result["raw"][rule]["confusion"])) == 102


def test_gpt_writes_words_and_its_attention_adds_up(lab):
    result = lab("gpt/text", prompt=" the  children\tof ", temperature=0, length=2)["result"]
    assert result["written"][0]["text"] == " Israel"
    for rows in (rows for layer in result["attention"] for rows in layer):
        assert [len(row) for row in rows] == [1, 2, 3, 4, 5]
        assert [sum(row) for row in rows] == pytest.approx([100] * 5, abs=2)
    assert sum(file.stat().st_size for file in DATA.glob("gpt.*")) <= 500_000


def test_input_out_of_bounds_is_refused_with_its_cause(client):
    for route, body, cause in [
        (FEATURE, {"size": 9}, "`size`"),
        (FEATURE, {"code": {"gelu": ""}}, "no part called 'gelu'"),
        (FEATURE, {"mistakes": {"batch-norm": "none"}}, "no known mistake"),
        ("formula/flow", {"batch": "[]"}, "`batch`"),
        ("formula/flow", {"y": "nan"}, "`y`"),
        ("penguins/training", {"up": "bill_length_mm"}, "two different"),
        ("gpt/text", {"prompt": "caf\u00e9"}, "'\u00e9'"),
        ("gpt/text", {"prompt": "z" * 100}, "the limit is 32"),
    ]:
        assert cause in refused(client.post(f"/api/labs/{route}", json=body), 422)


@pytest.mark.parametrize("page", ["challenges/gelu", "topics/transformers"])
def test_labs_are_linked_from_their_challenges_and_topics(client, page):
    assert "gpt" in [lab["slug"] for lab in ok(client.get(f"/api/{page}"))["labs"]]
