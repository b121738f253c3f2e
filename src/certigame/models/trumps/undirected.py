"""Components, and quick bounds on α and k, for bit rows without directions or loops."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from certigame.encodings.trumps.maximal_cliques import maximal_cliques
from certigame.errors import OverLimit
from certigame.instances.graph import Graph
from certigame.instances.kernel import connectivity
from certigame.instances.kernel.masks import mask_of, members
from certigame.instances.kernel.subgraphs import induced, underlying
from certigame.models.trumps.chains import least_chains
from certigame.models.trumps.monotone import monotone_order

_SWAPS_A_VERTEX = 30


class Component:
    """Its vertices go by their positions in `vertices`."""

    weighed = False  # whether branch and price has taken it on

    def __init__(self, graph: Graph, rows: Sequence[int], vertices: list[int]) -> None:
        self.graph, self.vertices, self.rows = graph, vertices, induced(rows, vertices)

    def named(self, vertices: Sequence[int]) -> list[int]:
        return [self.vertices[u] for u in vertices]

    def quick_bounds(self) -> tuple[list[int], list[list[int]]]:
        """An independent set and a clique cover. They meet on bipartite graphs and on posets."""
        rows, directed = self.rows, self.graph.directed
        arcs = induced(self.graph.rows, self.vertices) if directed else rows
        order = _bipartite_order(rows) or monotone_order(Graph.from_rows(arcs, directed=directed))
        cliques, antichain = least_chains(order)
        independent = _greedy_independent(rows, antichain)
        if len(independent) < len(cliques):
            from certigame.encodings.trumps.independence import greedy_cliques

            greedy = greedy_cliques(rows, (1 << len(rows)) - 1)
            cliques = min(cliques, [members(clique) for clique in greedy], key=len)
            independent = max(independent, _greedy_independent(rows, range(len(rows))), key=len)
        return independent, cliques

    def swapped(self, independent: list[int], enough: float, rng: Random) -> list[int]:
        """Exchange a vertex for its only neighbour in the set, and add any that this frees."""
        rows, chosen = self.rows, mask_of(independent)
        for _ in range(len(rows) * min(_SWAPS_A_VERTEX, len(rows) // 4)):
            vertex = int(rng.random() * len(rows))
            if (blocking := rows[vertex] & chosen).bit_count() == 1:
                chosen ^= blocking | 1 << vertex
                for freed in members(rows[blocking.bit_length() - 1] & ~rows[vertex]):
                    if not rows[freed] & chosen:
                        chosen |= 1 << freed
                if chosen.bit_count() >= enough:
                    break
        return members(chosen)

    @cached_property
    def maximal(self) -> list[list[int]] | None:
        return maximal_cliques(self.rows)

    def every_clique(self) -> list[list[int]]:
        if (cliques := self.maximal) is None:
            raise OverLimit("the graph has too many maximal cliques for an integer program")
        return cliques


def components(graph: Graph) -> list[Component]:
    rows = underlying(graph)
    parts = connectivity.components(rows, (1 << len(rows)) - 1)
    return [Component(graph, rows, members(part)) for part in parts]


def _bipartite_order(rows: Sequence[int]) -> list[int] | None:
    """A connected bipartite graph as a poset with one side below the other."""
    low = sum(connectivity.layers(rows, (1 << len(rows)) - 1, 0)[::2])
    if any(row & (low if low >> u & 1 else ~low) for u, row in enumerate(rows)):
        return None
    return [row if low >> u & 1 else 0 for u, row in enumerate(rows)]


def _greedy_independent(rows: Sequence[int], candidates: Sequence[int]) -> list[int]:
    among, chosen, blocked = mask_of(candidates), [], 0
    for vertex in sorted(candidates, key=lambda u: (rows[u] & among).bit_count()):
        if not blocked >> vertex & 1:
            chosen.append(vertex)
            blocked |= rows[vertex]
    return chosen
