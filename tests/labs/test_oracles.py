import importlib
import importlib.util

import pytest

from server.labs import gpt, penguins
from server.labs.running import DATA
from tests.support import require


@pytest.fixture
def torch():
    require(importlib.util.find_spec("torch"), "PyTorch")
    return importlib.import_module("torch")


def test_training_on_every_penguin_agrees_with_pytorch(lab, torch):
    colony = penguins.colony()
    x, held_out = (
        torch.tensor([[b.bill_length_mm, b.flipper_length_mm] for b in birds], dtype=torch.double)
        for birds in (colony.pool, colony.held_out)
    )
    y = torch.tensor([bird.species for bird in colony.pool])
    std, mean = torch.std_mean(x, 0, correction=0)
    layer = torch.nn.Linear(2, 3, dtype=torch.double)
    parameters = [torch.nn.init.zeros_(parameter) for parameter in layer.parameters()]
    losses = []
    for _ in range(colony.steps):
        loss = torch.nn.functional.cross_entropy(layer((x - mean) / std), y)
        losses.append(loss.item())
        for parameter, slope in zip(parameters, torch.autograd.grad(loss, parameters), strict=True):
            parameter.data -= colony.rate * slope
    expected = layer((held_out - mean) / std).softmax(1)

    result = lab("penguins/training", rows=240)["result"]["scaled"]
    assert result["losses"] == pytest.approx(losses, abs=1e-9)
    assert result["probabilities"] == [pytest.approx(row, abs=1e-9) for row in expected.tolist()]
    assert result["softmax"]["predicted"] == expected.argmax(1).tolist()


def test_gpt_logits_agree_with_pytorch(lab, torch, monkeypatch):
    from scripts.train_gpt import GPT, VOCABULARY
    from server.labs import running

    # The page needs only the likeliest few, and the test wants them all.
    program = running.source_of("gpt") + f"\nSHOWN = {VOCABULARY}\n"
    source_of = running.source_of
    monkeypatch.setattr(running, "source_of", lambda n: program if n == "gpt" else source_of(n))
    monkeypatch.setattr(gpt, "TOP_K", VOCABULARY)
    result = lab("gpt/text", length=6)["result"]

    model = GPT().double()
    weights = torch.frombuffer(bytearray((DATA / "gpt.bin").read_bytes()), dtype=torch.half)
    torch.nn.utils.vector_to_parameters(weights.double(), model.parameters())
    vocabulary = gpt.model()["card"]["vocabulary"]
    texts = result["prompt"] + [token["text"] for token in result["written"]]
    expected = model(torch.tensor([[vocabulary.index(text) for text in texts[:-1]]]))[0, -6:]
    for token, row in zip(result["written"], expected.tolist(), strict=True):
        logits = {candidate["text"]: candidate["logit"] for candidate in token["candidates"]}
        assert [logits[text] for text in vocabulary] == pytest.approx(row, abs=1e-9)
