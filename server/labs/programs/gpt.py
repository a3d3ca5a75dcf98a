"""A transformer that writes a token at a time. Apart from two additions, its parts do the sums."""

import base64
import itertools
import math
import random
import struct
import time
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from server.labs.programs.driver import Parts

Vector = list[float]
SHOWN = 8


def unpack(packed: str, shapes: dict[str, list[int]]) -> dict[str, Any]:
    data = base64.b64decode(packed)
    numbers = iter(struct.unpack(f"<{len(data) // 2}e", data))
    tensors = {}
    for name, shape in shapes.items():
        rows = [list(itertools.islice(numbers, shape[-1])) for _ in range(math.prod(shape[:-1]))]
        tensors[name] = rows if len(shape) == 2 else rows[0]
    return tensors


def add(a: Vector, b: Vector) -> Vector:
    return [u + v for u, v in zip(a, b, strict=True)]


class Transformer:
    def __init__(self, call: "Parts", card: dict[str, Any], weights: str) -> None:
        self.call = call
        self.tensors = unpack(weights, card["shapes"])
        self.heads = range(card["heads"])
        self.layers = range(card["layers"])
        self.position = 0
        # For each layer and head: the cache of keys, the cache of values, and the attention map.
        self.memory: Any = [[([], [], []) for _ in self.heads] for _ in self.layers]

    def read(self, token: int) -> Vector:
        x = add(self.tensors["tokens"][token], self.tensors["positions"][self.position])
        self.position += 1
        for layer in self.layers:
            at = f"layers.{layer}"
            qkv = self.linear(f"{at}.qkv", self.norm(f"{at}.norm1", x))
            x = add(x, self.linear(f"{at}.mix", self.attend(layer, qkv)))
            hidden = self.linear(f"{at}.up", self.norm(f"{at}.norm2", x))
            x = add(x, self.linear(f"{at}.down", self.call("gelu", len(hidden), hidden)))
        return x

    def logits(self, x: Vector) -> Any:
        table, bias = self.tensors["tokens"], self.tensors["bias"]
        return self.call("linear", [1, len(bias)], [self.norm("norm", x)], table, bias)[0]

    def linear(self, name: str, x: Vector) -> Any:
        weight, bias = self.tensors[f"{name}.weight"], self.tensors[f"{name}.bias"]
        return self.call("linear", [1, len(bias)], [x], weight, bias)[0]

    def norm(self, name: str, x: Vector) -> Any:
        gamma, beta = self.tensors[f"{name}.weight"], self.tensors[f"{name}.bias"]
        return self.call("layer_norm", len(x), x, gamma, beta)

    def attend(self, layer: int, qkv: Vector) -> Vector:
        size = len(qkv) // (3 * len(self.heads))
        pieces = [qkv[start : start + size] for start in range(0, len(qkv), size)]
        n = self.position
        one_hot = [[0.0] * i + [1.0] + [0.0] * (n - i - 1) for i in range(n)]
        output = []
        for head, (keys, values, shares) in enumerate(self.memory[layer]):
            query, key, value = pieces[head :: len(self.heads)]
            keys.append(key)
            values.append(value)
            output += self.call("attention", [1, size], [query], keys, values)[0]
            shares.append(self.shares(query, keys, one_hot))
        return output

    def shares(self, query: Vector, keys: list[Vector], one_hot: list[Vector]) -> list[int]:
        """Blending one-hot values gives back the weights that this very `attention` uses."""
        try:
            [weights] = self.call("attention", [1, len(keys)], [query], keys, one_hot)
        except Exception:
            # Wrong code may cope only with values as long as its keys, and still writes text.
            return []
        return [round(100 * min(max(weight, 0), 1)) for weight in weights]


def write(
    call: "Parts",
    card: dict[str, Any],
    weights: str,
    prompt: list[int],
    length: int,
    k: int,
    temperature: float,
    seed: int,
) -> dict[str, Any]:
    model = Transformer(call, card, weights)
    vocabulary = card["vocabulary"]
    draw = random.Random(seed).random
    started = time.process_time()
    for token in prompt[:-1]:
        model.read(token)
    token = prompt[-1]
    written = []
    for _ in range(length):
        logits = model.logits(model.read(token))
        token = call("sample_top_k", range(len(logits)), logits, k, temperature, draw())
        kept = sorted(range(len(logits)), key=logits.__getitem__, reverse=True)[:k]
        chances = {kept[0]: 1.0}
        if temperature:
            odds = call("softmax", k, [logits[i] for i in kept], temperature)
            chances = dict(zip(kept, odds, strict=True))
        shown = kept[:SHOWN] if token in kept[:SHOWN] else [*kept[: SHOWN - 1], token]
        candidates = [
            {"text": vocabulary[i], "logit": logits[i], "probability": chances.get(i, 0.0)}
            for i in shown
        ]
        written.append({"text": vocabulary[token], "candidates": candidates})
    return {
        "prompt": [vocabulary[token] for token in prompt],
        "written": written,
        "attention": [[shares for _, _, shares in layer] for layer in model.memory],
        "seconds": time.process_time() - started,
    }
