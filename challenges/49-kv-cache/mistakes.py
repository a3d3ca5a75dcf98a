from judge.kit import Mistake

STORE = "self.keys.append(k)"
ATTEND = "attention([q], self.keys, self.values)[0]"

mistakes = [
    Mistake(
        "attends-before-storing",
        "The new token is left out of its own attention. Store its key and value first, and then "
        "attend.",
        {
            STORE: f"out = {ATTEND} if self.keys else v\n        {STORE}",
            f"return {ATTEND}": "return out",
        },
        {
            STORE: f"out = {ATTEND} if self.keys else [0.0] * len(v)\n        {STORE}",
            f"return {ATTEND}": "return out",
        },
    ),
    Mistake(
        "never-forgets",
        "Every token stays in the cache. Once it holds more than `capacity`, drop the oldest key "
        "and value.",
        {"len(self.keys) > self.capacity": "False"},
    ),
    Mistake(
        "one-too-many",
        "The query sees `capacity + 1` tokens. The new token counts towards the capacity, so "
        "evict before you attend.",
        {"> self.capacity": "> self.capacity + 1"},
    ),
    Mistake(
        "one-too-few",
        "The query sees only `capacity - 1` tokens. A cache that is exactly full is fine: evict "
        "only when it holds more.",
        {"> self.capacity": ">= self.capacity"},
    ),
    Mistake(
        "newest-evicted",
        "A full cache loses a recent token and keeps its oldest. The oldest is at the front of "
        "the list: `pop(0)`, not `pop()`.",
        {"keys.pop(0)": "keys.pop()", "values.pop(0)": "values.pop()"},
        {"keys.pop(0)": "keys.pop(-2)", "values.pop(0)": "values.pop(-2)"},
    ),
    Mistake(
        "values-out-of-step",
        "Old keys are dropped but old values stay, so each key is paired with another token's "
        "value. Evict from both lists together.",
        {"self.values.pop(0)": "pass", "self.values)[0]": "self.values[: len(self.keys)])[0]"},
    ),
    Mistake(
        "nothing-remembered",
        "Each step returns its own value, as if the cache held no other token. Keep the keys and "
        "values on `self`, and add to them rather than replace them.",
        {ATTEND: "v"},
    ),
    Mistake(
        "caches-share-contents",
        "One cache sees a token that was given to another. Lists in the class body, in globals or "
        "in default arguments are shared, so create new ones on `self` in `__init__`.",
        {
            "class KVCache:": "class KVCache:\n    keys, values = [], []\n",
            "self.keys = []": "self.keys.clear()",
            "self.values = []": "self.values.clear()",
        },
        {
            "class KVCache:": "class KVCache:\n    keys, values = [], []\n",
            "self.keys = []": "pass",
            "self.values = []": "pass",
        },
    ),
    Mistake(
        "matrix-returned",
        "`step` returns a matrix with one row. Return the row itself, a flat list.",
        {"self.values)[0]": "self.values)"},
    ),
    Mistake(
        "caches-share-capacity",
        "A cache takes its capacity from another that was made later. Keep the number on `self`, "
        "not on the class or in a global.",
        {"self.capacity = capacity": "KVCache.capacity = capacity"},
    ),
    Mistake(
        "emptied-when-full",
        "A full cache forgets everything but the new token. Only the oldest should go.",
        {"self.keys.pop(0)": "self.keys = [k]", "self.values.pop(0)": "self.values = [v]"},
    ),
]
