from judge.kit import Mistake

ADMIT = "len(results) < ef or found < results[-1]"
STOP = "(distance, node) > results[-1]"
POP = "heapq.heappop(candidates)"
PUSH = "heapq.heappush(candidates, found)"

mistakes = [
    Mistake(
        "exhaustive",
        "The search is exhaustive, and returns nodes that the walk should never get to. "
        "Follow links only from candidates, and stop when the nearest is worse than every result.",
        {
            "    return [node for _, node in results]": (
                "    return sorted(range(len(vectors)), key=measure)[:ef]"
            )
        },
        {STOP: "False", ADMIT: "True"},
    ),
    Mistake(
        "never-stops",
        "Links are followed from nodes that have been dropped from the results. Stop when the "
        "nearest candidate is further than the furthest result.",
        {STOP: "False"},
    ),
    Mistake(
        "stops-too-soon",
        "The search stops at a candidate that is still among the results. Stop only when it is "
        "strictly further than the furthest of them.",
        {STOP: "(distance, node) >= results[-1]"},
        {STOP: "(distance, node) >= results[-1] and len(results) == ef"},
        {STOP: "(distance, node) > results[0]"},
    ),
    Mistake(
        "no-room-for-worse",
        "A neighbour that is no improvement is turned away even when there are fewer than `ef` "
        "results. Those uphill steps are how the search leaves a local minimum.",
        {ADMIT: "found < results[-1]"},
        {ADMIT: "found < (distance, node)"},
    ),
    Mistake(
        "not-nearest-first",
        "Candidates are taken in order of arrival, as from a queue or a stack. Always take the one "
        "nearest to the query.",
        {POP: "candidates.pop(0)", PUSH: "candidates.append(found)"},
        {POP: "candidates.pop(0)", PUSH: "candidates.append(found)", "break": "continue"},
        {POP: "candidates.pop()", PUSH: "candidates.append(found)", "break": "continue"},
    ),
    Mistake(
        "entry-not-visited",
        "The entry isn't marked as visited, so a link back to it adds it to the results again.",
        {"visited = {entry}": "visited = set()"},
    ),
    Mistake(
        "ties",
        "Nodes at equal distances aren't always ranked by id. Compare `(distance, id)` everywhere, "
        "and if you negate the distance for a max-heap, negate the id too.",
        {"found < results[-1]": "found[0] < results[-1][0]"},
        {STOP: "distance > results[-1][0]"},
        {"found < results[-1]": "found[0] < results[-1][0]", STOP: "distance > results[-1][0]"},
        {
            "del results[ef:]": (
                "if len(results) > ef:\n"
                "                    results.remove(max(results, key=lambda r: (r[0], -r[1])))"
            )
        },
    ),
    Mistake(
        "furthest-first",
        "The right nodes come out furthest first, as they do from a max-heap. Return the nearest "
        "first.",
        {"node in results]": "node in results[::-1]]"},
    ),
    Mistake(
        "wrong-distance",
        "Nodes are ranked by the sum of their absolute differences from the query. Euclidean "
        "distance squares each difference.",
        {
            "math.dist(vectors[node], query)": (
                "sum(abs(a - b) for a, b in zip(vectors[node], query))"
            ),
        },
    ),
]

equivalent = {
    "if len(results) < ef or found <= results[-1]:": (
        "A node is measured once, so it never equals one that is already in the results."
    ),
    "if len(results) <= ef or found < results[-1]:": (
        "A neighbour that is too far is trimmed at once, and as a candidate only ends the search."
    ),
}
