"""The undirected graph under a digraph, on which α, k and the Dilworth number are defined."""

from collections.abc import Sequence

from certigame.bits import mask_of, members
from certigame.errors import Rejected
from certigame.instances.graph import Graph, transpose
from certigame.strict import Node


def underlying(graph: Graph) -> list[int]:
    rows, back = graph.rows, transpose(graph.rows) if graph.directed else graph.rows
    return [(rows[u] | back[u]) & ~(1 << u) for u in range(graph.order)]


def induced(rows: Sequence[int], vertices: Sequence[int]) -> list[int]:
    """The subgraph on these vertices, numbered by their positions."""
    if 32 * sum(rows[u].bit_count() for u in vertices) > len(rows) * len(vertices):
        digits = "".join(f"{rows[u]:0{len(rows)}b}" for u in reversed(vertices))
        return [int(digits[len(rows) - 1 - u :: len(rows)], 2) for u in vertices]  # by symmetry
    index, among = {vertex: at for at, vertex in enumerate(vertices)}, mask_of(vertices)
    return [mask_of(index[v] for v in members(rows[u] & among)) for u in vertices]


def check_independent(rows: Sequence[int], node: Node) -> list[int]:
    chosen = mask_of(vertices := node.indices(len(rows), distinct=True))
    if any(rows[u] & chosen for u in vertices):
        raise Rejected(f"{node.place} is not an independent set")
    return vertices


def check_cliques(rows: Sequence[int], cliques: list[list[int]]) -> None:
    for clique in cliques:
        chosen = mask_of(clique)
        if any(chosen & ~rows[u] != 1 << u for u in clique):
            raise Rejected(f"the set that holds vertex {clique[0]} is not a clique")
