"""The diagram lemma of docs/proofs/clobber.md. Vertices are renumbered by their place in `order`.

pattern   for each vertex, where the arcs so far lead from it, and what they add to its equation
table     a set of colourings of one half, as a number: bit x is set if colouring x is in it
"""

from collections.abc import Iterable

from certigame.bits import members
from certigame.instances.graph import Graph
from certigame.strict import Node

MAX_VERTICES, MAX_TABLE_BITS, MAX_COVERED = 30, 1 << 32, 1 << 43

Pattern = tuple[bytearray, list[int]]
Link = tuple[int, int, int]  # a node, the colour of a vertex, and a node of the next layer


def check_diagram(graph: Graph, node: Node) -> int:
    """The root that it proves."""
    listed, layers = node.fields("order", "layers")
    if not 3 <= (n := graph.order) <= MAX_VERTICES:
        node.fail(f"a diagram has at least 3 and at most {MAX_VERTICES} vertices")
    order, half, links = listed.indices(n, length=n, distinct=True), n // 2, []
    # The root has an arc from the start: a black stone goes to n, which is no vertex.
    patterns: dict[int, Pattern] = {0: (bytearray([*range(n - 1), n]), [0] * (n - 1) + [-1])}
    for v, layer in enumerate(layers.items(n)):
        later = [w for w in range(v + 1, n) if graph.rows[order[v]] >> order[w] & 1]
        before, patterns, found = patterns, {}, []
        if len(numbers := layer.integers(0)) % 3:
            layer.fail("expected triples: a node, a choice and a node")
        for source, choice, target in zip(*[iter(numbers)] * 3, strict=True):
            if source not in before or not (pattern := _after(before[source], v, later, choice)):
                layer.fail(f"node {source} does not allow choice {choice}")
            if patterns.setdefault(target, pattern) != pattern:
                layer.fail(f"node {target} has two patterns")
            found.append((source, choice & 1, target))
        if len(patterns) << n - half > MAX_TABLE_BITS or (
            v == half - 1 and len(patterns) << n > MAX_COVERED
        ):
            layer.fail("the tables are past the size limit")
        links.append(found)
    rows = _tables([0], links[:half])
    columns = _tables(patterns, ((link[::-1] for link in each) for each in links[half:][::-1]))
    # The root is the lowest bit of a column, and the others may not all have one colour.
    everything, unfinished = (1 << (1 << n - half)) - 1, (1 << (1 << half)) - 1
    covered = [0b11, *[0] * ((1 << half) - 2), everything ^ everything >> 2]
    for middle in sorted(rows.keys() & columns.keys()):
        for row in members(rows[middle] & unfinished):
            covered[row] |= columns[middle]
            if covered[row] == everything:
                unfinished ^= 1 << row
    if any(table != everything for table in covered):
        node.fail("the diagram misses a colouring")
    return order[-1]


def _after(pattern: Pattern, v: int, later: list[int], choice: int) -> Pattern | None:
    """None if a vertex gets a second arc, a cycle closes, or v is left unsettled."""
    ends, sums = pattern[0][:], pattern[1][:]
    choice, first = divmod(choice, 2)
    for other in later:
        choice, digit = divmod(choice, 5)
        if digit:  # 1 to 4: a white or a black stone out of v, or a white or a black one into it
            (u, w), colour = (v, other) if digit < 3 else (other, v), 1 - digit % 2
            if ends[u] != u or ends[w] == u:
                return None
            ends = ends.replace(ends[u : u + 1], ends[w : w + 1])
            sums[u] -= colour
            sums[w] += 2 * colour - 1
    if choice or ends[v] == v or first + sums[v]:
        return None
    ends[v], sums[v] = v, 0  # no later choice asks about v
    return ends, sums


def _tables(starts: Iterable[int], layers: Iterable[Iterable[Link]]) -> dict[int, int]:
    """The colourings along the paths to each node. The latest vertex is the highest bit."""
    tables = dict.fromkeys(starts, 1)
    for depth, links in enumerate(layers):
        before, tables = tables, {}
        for source, first, target in links:
            tables[target] = tables.get(target, 0) | before.get(source, 0) << (first << depth)
    return tables
