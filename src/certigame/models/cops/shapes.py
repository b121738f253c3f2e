"""Shapes of graph on which a theorem gives the cops a win. Each search yields its effort."""

from heapq import heapify, heappop, heappush
from math import prod

from certigame.models.cops.evidence import Product
from certigame.solvers.run import Work

Near = dict[int, set[int]]  # the neighbours of each vertex

_SECONDS_A_NEIGHBOUR, _SECONDS_TO_DRAW_AN_EDGE = 1e-6, 4e-5


def distances_from(near: Near, start: int) -> dict[int, int]:
    """The nearest vertices come first."""
    distance, queue = {start: 0}, [start]
    for v in queue:
        for u in near[v]:
            if u not in distance:
                distance[u] = distance[v] + 1
                queue.append(u)
    return distance


def elimination(near: Near, widest: int) -> Work[tuple[int, list[int]] | None]:
    """A width and its order, by always taking a vertex of least degree."""
    near, order, width, work = {v: set(others) for v, others in near.items()}, [], 0, len(near)
    heapify(queue := [(len(others), v) for v, others in near.items()])
    while queue and queue[0][0] <= widest:
        degree, v = heappop(queue)
        if v in near and len(near[v]) == degree:
            order.append(v)
            width, work = max(width, degree), work + degree
            for u in (bag := near.pop(v)):
                near[u] |= bag
                near[u] -= {u, v}
                heappush(queue, (len(near[u]), u))
    yield 2 * work * _SECONDS_A_NEIGHBOUR
    return None if near else (width, order)


def rotation(near: Near) -> Work[list[list[int]] | None]:
    """The neighbours round each vertex in a plane drawing."""
    if (edges := sum(map(len, near.values())) // 2) > 3 * len(near):
        return None
    import networkx as nx

    yield edges * _SECONDS_TO_DRAW_AN_EDGE
    planar, drawing = nx.check_planarity(nx.Graph({v: sorted(near[v]) for v in near}))
    return [list(drawing.neighbors_cw_order(v)) for v in sorted(near)] if planar else None


def tree_product(near: Near) -> Product | None:
    """Of a connected graph. Seen from a root, a vertex with one way down lies on an axis."""
    distance = distances_from(near, root := min(near))
    down = {v: [u for u in near[v] if distance[u] < distance[v]] for v in distance}
    if 2 * sum(map(len, down.values())) != sum(map(len, near.values())):
        return None
    trees: list[list[int]] = []
    firsts: list[int] = []  # a neighbour of the root in each tree: those of two span a square
    place: dict[int, dict[int, int]] = {root: {}}  # the coordinates that are not 0
    for v in list(distance)[1:]:
        if len(down[v]) > 1:
            one, other = place[down[v][0]], place[down[v][1]]
            place[v] = {axis: max(one.get(axis, 0), other.get(axis, 0)) for axis in one | other}
            continue
        if not (below := place[down[v][0]]):
            apart = (axis for axis, u in enumerate(firsts) if len(near[u] & near[v]) == 1)
            below = {next(apart, len(trees)): 0}
            if len(trees) in below:
                trees.append([])
                firsts.append(v)
        if len(below) > 1 or 1 << len(trees) > len(near):
            return None
        ((axis, parent),) = below.items()
        trees[axis].append(parent)
        place[v] = {axis: len(trees[axis])}
    *strides, order = (prod(len(t) + 1 for t in trees[:axis]) for axis in range(len(trees) + 1))
    index = {v: sum(own * strides[axis] for axis, own in place[v].items()) for v in near}
    if not order == len(near) == len(set(index.values())):
        return None
    for v in near:
        drops = {(own - trees[axis][own - 1]) * strides[axis] for axis, own in place[v].items()}
        if {index[v] - index[u] for u in down[v]} != drops:
            return None
    return {"trees": trees, "vertices": sorted(near, key=index.__getitem__)}
