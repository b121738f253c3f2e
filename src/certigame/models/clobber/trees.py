"""The best play along the edges of a spanning tree.

A link says how a vertex is tied to its parent: (0, 0) for not at all, and (1, colour) or
(-1, colour) if a stone of that colour moves up to the parent or down from it.
"""

from collections import defaultdict
from collections.abc import Mapping
from heapq import heappop, heappush
from random import Random
from typing import Any

from certigame.instances.kernel.masks import lowest, members
from certigame.models.clobber.evidence import Step
from certigame.models.clobber.exhaustive import MAX_VERTICES
from certigame.models.clobber.schedule import schedule
from certigame.models.clobber.stones import Left, played
from certigame.rules.clobber import Puzzle
from certigame.solvers.run import Run

_WIDEST_BALANCE = 4  # of black arrivals over white ones, among the first few children
_JITTER = 0.1

Link = tuple[int, int]
# The stones left, and the moves as a binary tree of pairs, which are joined without copying.
Choice = tuple[float, Any]


def by_one_tree(run: Run, left: Left) -> None:
    piece = left.subject
    if piece.occupied.bit_count() > MAX_VERTICES and piece.on is None and not piece.colour:
        played(left, replayed(piece, left.above, Random(run.seed)))


def replayed(piece: Puzzle, steps: list[Step], random: Random) -> list[Step]:
    """The best play on a random spanning tree that holds these moves."""
    return best_on_tree(piece.black, _spanning_tree(piece, steps, random), random)


def play_near(piece: Puzzle, use: Mapping[Step, float], random: Random) -> list[Step]:
    """The best play on a spanning tree whose edges are much used."""
    near = defaultdict(list)
    for (u, w), amount in use.items():
        cost = _JITTER * random.random() - amount
        near[u].append((cost, u, w))
        near[w].append((cost, w, u))
    children: dict[int, list[int]] = {}
    doors = [(0.0, -1, lowest(piece.occupied))]
    while doors:
        _, parent, v = heappop(doors)
        if v not in children:
            children.get(parent, []).append(v)
            children[v] = []
            for door in near[v]:
                heappush(doors, door)
    return best_on_tree(piece.black, children, random)


def _spanning_tree(piece: Puzzle, steps: list[Step], random: Random) -> dict[int, list[int]]:
    """Each vertex's children, in a tree that holds these moves. Parents come before children."""
    linked = defaultdict(list)
    for u, w in steps:
        linked[u].append(w)
        linked[w].append(u)
    children: dict[int, list[int]] = {}
    doors = [(-1, random.choice(members(piece.occupied)))]
    while doors:
        at = random.randrange(len(doors))
        doors[at], doors[-1] = doors[-1], doors[at]
        parent, entry = doors.pop()
        if entry not in children:
            children.get(parent, []).append(entry)
            for v in (queue := [entry]):
                children[v] = [w for w in linked[v] if w not in children]
                queue += children[v]
            doors += [(v, w) for v in queue for w in piece.graph.neighbours[v] if w not in children]
    return children


def best_on_tree(black: int, children: dict[int, list[int]], random: Random) -> list[Step]:
    """From the leaves up, by the forest lemma. Ties fall at random, so that stones drift."""
    best: dict[int, dict[Link, Choice]] = {}
    for v in reversed(children):
        # By v's first colour plus its arrivals so far, and the colour that it sends down, if any.
        partial: dict[tuple[int, int | None], Choice] = {(black >> v & 1, None): (0, None)}
        for child in children[v]:
            before, partial = partial, {}
            for (way, colour), (cost, arcs) in best.pop(child).items():
                arcs = (arcs, [(child, v) if way > 0 else (v, child)]) if way else arcs
                change = 2 * colour - 1 if way > 0 else 0
                for (balance, sent), (spent, others) in before.items():
                    if abs(balance + change) <= _WIDEST_BALANCE and (way >= 0 or sent is None):
                        key = balance + change, colour if way < 0 else sent
                        _keep(partial, key, (spent + cost, (others, arcs)))
        best[v], staying = {}, 1 + random.random() / len(children)
        for (balance, sent), (cost, arcs) in partial.items():
            if sent is None and balance in (0, 1):
                _keep(best[v], (1, balance), (cost, arcs))
            for link, last in (((0, 0), balance), ((-1, 0), balance - 1), ((-1, 1), balance + 1)):
                if last in (0, 1) and sent in (None, last):
                    _keep(best[v], link, (cost + staying * (sent is None), arcs))
    moves: list[Step] = []
    for item in (queue := [best[v][0, 0][1]]):
        if item:
            (moves if isinstance(item, list) else queue).extend(item)
    return schedule(black, moves)


def _keep(table: dict[Any, Choice], key: object, choice: Choice) -> None:
    if key not in table or choice[0] < table[key][0]:
        table[key] = choice
