"""Cops who guard some vertices of a connected graph, and a theorem for what is left of it."""

from collections.abc import Iterator
from itertools import islice

from certigame.errors import require
from certigame.rules.cops_moves import Moves
from certigame.strict import Node
from certigame.verify.claim import Claim

MAX_WORK = 20_000_000  # guards, times vertices and arcs


def check_cordon(claim: Claim, moves: Moves, node: Node) -> int:
    """Gives the number of cops."""
    steps, (count, guards, rest) = moves.steps, node.fields("cops", "guards", "rest")
    require(len(guards.items()) * sum(map(len, steps)) <= MAX_WORK, "too many guards")
    near = {v: set(others) - {v} for v, others in enumerate(steps)}
    for guard in guards.items():
        claim.rely_on("lemma: one cop guards a neighbourhood, a shortest path or a tree of shadows")
        kind, place = guard.variant("post", "path", "shadows")
        taken = steps[place.index(len(steps))] if kind == "post" else place.indices(len(steps))
        if kind == "shadows" and not _folds_onto_a_tree(near, taken):
            place.fail("these shadows do not fold what is left onto a tree")
        if kind == "path" and not _is_shortest(near, taken):
            place.fail("this is no shortest path among the vertices that are left")
        for v in near.keys() & taken:
            for u in near.pop(v):
                near[u].remove(v)
    kind, shape = rest.variant("elimination", "rotation", "product")
    if kind == "elimination":
        from certigame.verify.cops.width import hunters
    elif kind == "rotation":
        from certigame.verify.cops.planar import hunters
    else:
        from certigame.verify.cops.tree_product import hunters
    cops = len(guards.items()) + hunters(claim, near, shape)
    require(count.integer() == cops, f"the cordon takes {cops} cops")
    return cops


def layers(near: dict[int, set[int]], start: int) -> Iterator[set[int]]:
    before, layer = set[int](), {start}
    while layer:
        yield layer
        before, layer = layer, {u for v in layer for u in near[v]} - layer - before


def _is_shortest(near: dict[int, set[int]], path: list[int]) -> bool:
    if not path or any(v not in near for v in path):
        return False
    joined = all(v in near[path[at]] for at, v in enumerate(path[1:]))
    return joined and not any(path[-1] in at for at in islice(layers(near, path[0]), len(path) - 1))


def _folds_onto_a_tree(near: dict[int, set[int]], shadows: list[int]) -> bool:
    shadow, image = dict(zip(sorted(near), shadows, strict=False)), set(shadows)
    if not 0 < len(shadows) == len(near) or any(shadow.get(v) != v for v in image):
        return False
    tree = {v: near[v] & image for v in image}
    reached, arcs = sum(map(len, layers(tree, shadows[0]))), sum(map(len, tree.values()))
    steps = ((shadow[v], shadow[u]) for v in near for u in near[v])
    return reached == len(tree) == arcs // 2 + 1 and all(v == u or u in tree[v] for v, u in steps)
