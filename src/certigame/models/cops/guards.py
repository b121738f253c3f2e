"""Cops who each keep the robber off some vertices, so that fewer cops need a table.

A guard follows the robber's *shadow*: a map of the graph onto a tree inside it, which takes each
step of his to a step of hers. A tree whose paths are all shortest paths has such a map that fixes
its vertices, so he cannot enter it. A cop who stands still has a tree of one vertex.
"""

import random
from collections.abc import Mapping, Sequence
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from certigame.instances.kernel.masks import mask_of, members
from certigame.models.cops.arena import Arena, in_order_of
from certigame.models.cops.evidence import Pursuit
from certigame.models.cops.pursuit import Chase
from certigame.rules.cops_moves import Cops
from certigame.solvers.run import Work

_SECONDS_A_VERTEX = 2e-5
_SECONDS_A_DISTANCE = 1e-9
_SECONDS_AN_EDGE = 1e-6
_POSITIONS_AT_ONCE = 512
_REGROWTHS = 30
_RANGE_STEPS = 6
_CHANCE_TO_SHRINK = 0.1


class Guard(NamedTuple):
    home: int
    shadow: Sequence[int]
    # The steps that are left to the robber, once she and the earlier guards are on his shadows.
    flights: list[int]


def standing(arena: Arena, earlier: Sequence[Guard], rng: random.Random) -> Work[Guard]:
    region = _region(flights := _flights(arena, earlier))
    vertices = rng.sample(range(arena.order), arena.order)
    post = max(vertices, key=lambda v: (arena.closed[v] & region).bit_count())
    yield arena.order * _SECONDS_AN_EDGE * 4
    near = arena.closed[post]
    left = [0 if near >> v & 1 else steps & ~near for v, steps in enumerate(flights)]
    return Guard(post, [post] * arena.order, left)


def on_a_tree(
    tries: int, passed_over: int, arena: Arena, earlier: Sequence[Guard], rng: random.Random
) -> Work[Guard]:
    """In a connected graph: of some guards, the next best at keeping the robber from going far."""
    flights, still = _flights(arena, earlier), (yield from standing(arena, earlier, rng))
    by_range = {(yield from _range_left(arena, still.flights)): still}
    for _ in range(tries if any(flights) else 0):
        tree = yield from large_tree(arena, _region(flights), rng)
        shadow = yield from shadows_on(arena, tree)
        left = [steps & ~arena.closed[shadow[v]] for v, steps in enumerate(flights)]
        by_range[(yield from _range_left(arena, left))] = Guard(tree[0], shadow, left)
    return by_range[sorted(by_range)[: passed_over + 1][-1]]


def _flights(arena: Arena, guards: Sequence[Guard]) -> list[int]:
    return guards[-1].flights if guards else arena.closed


def _region(flights: Sequence[int]) -> int:
    return mask_of(v for v, steps in enumerate(flights) if steps)


def _range_left(arena: Arena, flights: list[int]) -> Work[int]:
    """Over all vertices, how many he can reach in two steps, in three, and so on.

    This foretells a win better than a tree's size does, since short cycles help the runners.
    """
    steps, reach, total = [members(row) for row in flights], flights, 0
    for _ in range(_RANGE_STEPS):
        reach = [reduce(or_, map(reach.__getitem__, near), 0) for near in steps]
        total += sum(map(int.bit_count, reach))
        yield (arena.order + sum(map(len, steps)) / 8) * _SECONDS_AN_EDGE
    return total


def shadows_on(arena: Arena, tree: list[int]) -> Work[list[int]]:
    # Subtrees that meet in pairs all meet, so a map that stretches no distance always extends.
    distances = arena.distances
    to_tree = distances[:, tree]
    allowed, shadow = np.ones(to_tree.shape, bool), [0] * arena.order
    for v in np.argsort(to_tree.min(1), kind="stable").tolist():
        shadow[v] = tree[np.where(allowed[v], to_tree[v], arena.order).argmin()]
        allowed &= to_tree[shadow[v]] <= distances[v, :, None]
        yield _SECONDS_A_VERTEX + allowed.size * _SECONDS_A_DISTANCE
    return shadow


def large_tree(arena: Arena, region: int, rng: random.Random) -> Work[list[int]]:
    """A tree whose paths are shortest paths, by cutting it back to a part and growing it again."""
    distances, steps = arena.distances, arena.moves.steps

    @cache
    def not_behind(parent: int, leaf: int) -> int:
        rows = np.packbits(distances[leaf] <= distances[parent], bitorder="little")
        return int.from_bytes(rows.tobytes(), "little")

    def grown(root: int, kept: int) -> int:
        tree, first = 1 << root, [(root, v) for v in steps[root][1:]]
        later: list[tuple[int, int]] = []
        while edges := first or later:
            parent, leaf = edges.pop(rng.randrange(len(edges)))
            if edges is first and not kept >> leaf & 1:
                later.append((parent, leaf))
            elif not tree & not_behind(parent, leaf):
                tree |= 1 << leaf
                edges += [(leaf, v) for v in steps[leaf] if not tree >> v & 1]
        return tree

    def size(tree: int) -> int:
        return (tree & region).bit_count()

    best = tree = grown(rng.choice(members(region)), region)
    for _ in range(_REGROWTHS):
        root, cut, other_cut = rng.choices(members(tree), k=3)
        other = grown(root, tree & ~(1 << cut | 1 << other_cut))
        if size(other) >= size(tree) - (rng.random() < _CHANCE_TO_SHRINK):
            tree = other
        best = max(tree, best, key=size)
        yield tree.bit_count() * len(steps[root]) * _SECONDS_AN_EDGE
    return members(best)


def escorted(arena: Arena, guards: Sequence[Guard], chase: Chase) -> Work[Pursuit]:
    """The strategy of the whole team, from a chase that is won where the guards leave him room.

    The guards reach their shadows one after another, and only then do the runners set out.
    """
    runners = yield from chase.strategy(chase.start or ())
    steps, team = arena.moves.steps, len(runners["start"])
    plan = {
        (*sorted(line[:team]), line[team]): line for line in runners["moves"] if type(line) is list
    }
    start = (*runners["start"], *(guard.home for guard in guards))
    lines: dict[tuple[int, ...], list[int]] = {}

    def flights(cops: Cops, options: Sequence[int]) -> list[tuple[Cops, int, Cops | None]]:
        reach = arena.reach(cops)
        return [(cops, robber, None) for robber in options if not reach >> robber & 1]

    pending = flights(start, range(arena.order))
    while pending:
        cops, robber, after = pending.pop()
        if (position := (*sorted(cops), robber)) in lines:
            continue
        if after is None:
            after = _move(arena, guards, plan, cops, robber)
            pending += [(cops, robber, after), *flights(after, steps[robber])]
        else:
            lines[position] = [*cops, robber, *after]
            if not len(lines) % _POSITIONS_AT_ONCE:
                yield _POSITIONS_AT_ONCE * _SECONDS_A_VERTEX
    return {"start": list(start), "moves": [*lines.values()]}


def _move(
    arena: Arena, guards: Sequence[Guard], plan: Mapping[Cops, list[int]], cops: Cops, robber: int
) -> Cops:
    steps, team, after = arena.moves.steps, len(cops) - len(guards), list(cops)
    for turn, (_, shadow, _) in enumerate(guards, team):
        cop, target = cops[turn], shadow[robber]
        if cop != target and all(shadow[v] != cop for v in steps[robber]):
            on_tree = (v for v in steps[cop] if shadow[v] == v)
            after[turn] = min(on_tree, key=arena.distances[target].__getitem__)
            return tuple(after)
        after[turn] = target
    if not guards[-1].flights[robber]:
        return tuple(after)
    line = plan[(*sorted(cops[:team]), robber)]
    return (*in_order_of(cops[:team], line[:team], line[team + 1 :]), *after[team:])
