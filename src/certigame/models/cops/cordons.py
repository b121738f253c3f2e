"""Upper bounds that need no table: guards take vertices away, until a theorem covers the rest."""

from collections.abc import Iterable
from functools import partial
from random import Random
from typing import Any

from certigame.instances.graph import Graph
from certigame.instances.kernel.masks import mask_of
from certigame.models.cops import shapes
from certigame.models.cops.arena import Arena
from certigame.models.cops.evidence import Cordon, Rest, Watch
from certigame.models.cops.guards import large_tree, shadows_on
from certigame.models.cops.shapes import Near
from certigame.models.goals import Bracket
from certigame.solvers.run import Run, Work

Cops = Bracket[Arena, Any, Any]

_PLANAR_COPS, _PLANAR_GUARDS = 3, 4  # with more guards, a drawing is not worth looking for
_MOST_WORK = 5_000_000  # guards, times vertices and arcs
_WIDEST = 21  # past this, another guard does more than another hunter
_MOST_ORDER_FOR_TREES = 1_600
_PASSES, _ARCS_IN_PASSES = 6, 100_000  # more with paths, where trees cost too much
_MOST_SOURCES, _WORK_A_GUARD = 30, 60_000
_TREES_A_GUARD = 4
_SECONDS_AN_ARC, _SECONDS_A_DISTANCE = 5e-7, 1e-6


def by_cordons(run: Run, cops: Cops) -> Work[None]:
    arena, rng = cops.subject, Random(run.seed)
    if arena.directed or arena.moves.lazy:
        return
    size = sum(map(len, arena.moves.steps))
    whole = {v: set(steps[1:]) for v, steps in enumerate(arena.moves.steps)}
    if product := shapes.tree_product(whole):
        _offer(cops, [], len(product["trees"]) // 2 + 1, {"product": product})
        return  # that is the cop number
    yield 4 * size * _SECONDS_AN_ARC
    yield from _hunt(cops, [], whole)
    # Trees take far longer to find than paths, so the first pass does without.
    small = arena.order <= _MOST_ORDER_FOR_TREES
    passes = [True] if small else [False] * min(_PASSES, _ARCS_IN_PASSES // size)
    for with_trees in [False, *passes]:
        near, guards = {v: set(others) for v, others in whole.items()}, list[Watch]()
        while _spare(cops, guards) > 1 and (len(guards) + 1) * size <= _MOST_WORK:
            if not (weight := _weights(near)):
                break
            guard, taken = yield from _best_guard(arena, near, weight, size, rng)
            if with_trees:
                shadows = yield from _best_shadows(near, weight, rng)
                if _total(weight, set(shadows)) > _total(weight, taken):
                    guard, taken = {"shadows": shadows}, shadows
            guards.append(guard)
            for v in near.keys() & taken:
                for u in near.pop(v):
                    near[u].remove(v)
            yield from _hunt(cops, guards, near)


def _spare(cops: Cops, guards: list[Watch]) -> int:
    """The most cops besides the guards with which the bound would fall."""
    return int(cops.upper) - 1 - len(guards)


def _offer(cops: Cops, guards: list[Watch], hunters: int, rest: Rest) -> None:
    cops.at_most(team := len(guards) + hunters, Cordon(cops=team, guards=[*guards], rest=rest))


def _hunt(cops: Cops, guards: list[Watch], near: Near) -> Work[None]:
    """*Hunters* are the cops who catch him in what the guards leave."""
    if found := (yield from shapes.elimination(near, min(2 * _spare(cops, guards) - 1, _WIDEST))):
        _offer(cops, guards, found[0] // 2 + 1, {"elimination": found[1]})
    worthwhile = _spare(cops, guards) >= _PLANAR_COPS and len(guards) <= _PLANAR_GUARDS
    if worthwhile and (rings := (yield from shapes.rotation(near))):
        _offer(cops, guards, _PLANAR_COPS, {"rotation": rings})


def _weights(near: Near) -> dict[int, int]:
    """Once leaves are stripped, by how much each degree is over 2: what makes the cycles cross."""
    degree = {v: len(others) for v, others in near.items()}
    leaves = [v for v in near if degree[v] == 1]
    for v in leaves:
        for u in near[v]:
            degree[u] -= 1
            if degree[u] == 1:
                leaves.append(u)
    return {v: left - 2 for v, left in degree.items() if left > 2}


def _total(weight: dict[int, int], vertices: Iterable[int]) -> int:
    return sum(weight.get(v, 0) for v in vertices)


def _best_shadows(near: Near, weight: dict[int, int], rng: Random) -> Work[list[int]]:
    """On a heavy tree in one component. All other components have one of its vertices."""
    inside = sorted(shapes.distances_from(near, rng.choice(list(weight))))
    rows = [mask_of(near.get(v, ())) for v in range(max(near) + 1)]
    arena = Arena(Graph.from_rows(rows), inside, False)
    region, trees = mask_of(at for at, v in enumerate(inside) if v in weight), []
    yield len(inside) ** 2 * _SECONDS_A_DISTANCE
    for _ in range(_TREES_A_GUARD):
        trees.append((yield from large_tree(arena, region, rng)))
    tree = max(trees, key=lambda tree: _total(weight, (inside[at] for at in tree)))
    shadow = dict(zip(inside, (yield from shadows_on(arena, tree)), strict=True))
    return [inside[shadow.get(v, tree[0])] for v in sorted(near)]


def _best_guard(
    arena: Arena, near: Near, weight: dict[int, int], size: int, rng: Random
) -> Work[tuple[Watch, list[int]]]:
    """The heaviest neighbourhood, or the heaviest shortest path from one of a few sources."""
    taken = max(arena.moves.steps, key=partial(_total, weight))
    guard: Watch = {"post": taken[0]}
    most = _total(weight, taken)
    for attempt in range(min(_MOST_SOURCES, 2 + _WORK_A_GUARD // size)):
        if not attempt % 2:
            end = rng.choice(list(weight))  # every other source is the end of the path before
        distance = shapes.distances_from(near, end)
        total, before = {end: weight.get(end, 0)}, dict[int, int]()
        for v in list(distance)[1:]:
            closer = (u for u in near[v] if distance[u] < distance[v])
            before[v] = max(closer, key=total.__getitem__)
            total[v] = total[before[v]] + weight.get(v, 0)
        path = [end := max(total, key=total.__getitem__)]
        while path[-1] in before:
            path.append(before[path[-1]])
        if total[end] > most:
            guard, taken, most = {"path": path}, path, total[end]
        yield size * _SECONDS_AN_ARC
    return guard, taken
