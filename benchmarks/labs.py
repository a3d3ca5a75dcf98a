"""The labs' routes, with the references, and with right, wrong and crashing code in their place."""

from typing import Any

from benchmarks.attempts import KINDS, SIZES, Attempt
from benchmarks.caller import Caller
from judge.catalogue import Catalogue
from server.labs.gpt import MAX_LENGTH
from server.labs.listing import PARTS
from server.labs.penguins import POOL

ROUNDS = 3
REDRAW_MS = 50
TOKEN_MS = 50

# The parts that each route runs, its aim, and its request at the usual size and the larger one.
DRAWINGS: dict[str, tuple[list[str], float, dict[str, Any], dict[str, Any]]] = {
    "normalization/feature": (["batch-norm"], REDRAW_MS, {}, {"size": 8}),
    "normalization/matrix": (PARTS["normalization"], REDRAW_MS, {}, {}),
    "penguins/training": (PARTS["penguins"], 1000, {"rows": POOL // 10}, {"rows": POOL}),
    "gpt/text": (PARTS["gpt"], 40 * TOKEN_MS, {"length": 40}, {"length": MAX_LENGTH}),
}


def call_routes(caller: Caller) -> None:
    challenges = Catalogue.load().challenges
    for _ in range(ROUNDS):
        caller.call("GET /api/labs")
        caller.call("GET /api/labs/penguins/birds")
        for lab in PARTS:
            caller.call("GET /api/labs/{lab}", on=lab, lab=lab)
        for tenfold in SIZES:
            body = {"batch": str(list(range(30 if tenfold else 3)))}
            flow = caller.call("POST /api/labs/formula/flow", body, tenfold=tenfold, aim=REDRAW_MS)
            assert not flow["fault"], flow
    for path, (slugs, aim, *requests) in DRAWINGS.items():
        route = f"POST /api/labs/{path}"
        for tenfold, request in zip(SIZES, requests, strict=True):
            drawn = caller.call(route, request, tenfold=tenfold, aim=aim)
            assert drawn["result"], drawn
        for kind in KINDS:
            code = {slug: Attempt(challenges[slug], kind).code() for slug in slugs}
            caller.call(route, requests[0] | {"code": code}, note="own code", on=kind, aim=aim)
