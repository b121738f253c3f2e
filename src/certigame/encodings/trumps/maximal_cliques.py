"""Every maximal clique of a graph without loops, by Bron and Kerbosch's search with a pivot.

They are the variables of `trumps-set-cover/1`, so their order is fixed.
"""

from collections.abc import Sequence

from certigame.bits import members

MAX_STEPS = 1_000_000
MAX_WEIGHED, WEIGHED_STEPS = 250, 5_000_000  # vertices and steps, for a proof by weighing


def maximal_cliques(rows: Sequence[int], most: int | None = None) -> list[list[int]] | None:
    """None if listing them takes more than `most` steps, or by default MAX_STEPS."""
    found, steps = [], 0
    # A clique, the vertices that may join it, and those that could but have had their turn.
    stack: list[tuple[list[int], int, int]] = [([], (1 << len(rows)) - 1, 0)]
    while stack:
        clique, candidates, done = stack.pop()
        if not (common := members(candidates | done)):
            found.append(clique)
        elif candidates:
            # A maximal clique cannot lie within the neighbours of one vertex.
            _, pivot = max([((rows[u] & candidates).bit_count(), u) for u in common])
            for vertex in members(candidates & ~rows[pivot]):
                stack.append(([*clique, vertex], candidates & rows[vertex], done & rows[vertex]))
                candidates ^= 1 << vertex
                done |= 1 << vertex
        if (steps := steps + len(clique) + len(common)) > (most or MAX_STEPS):
            return None
    return found
