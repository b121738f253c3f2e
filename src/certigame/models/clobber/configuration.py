"""`reducible` and `value`: the stones left are bracketed in each component, and added up."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

from certigame.formats.graphs.clobber_kinds import GraphWithStrategy
from certigame.instances.graph import Graph
from certigame.instances.kernel.masks import lowest, members
from certigame.models.clobber.drift import by_drifting, by_drifting_afresh
from certigame.models.clobber.evidence import Play
from certigame.models.clobber.exhaustive import by_search
from certigame.models.clobber.greedy import by_greed, by_restarts
from certigame.models.clobber.obstacles import by_cuts, by_invariant
from certigame.models.clobber.stones import SEARCHED, Left, black_set, pieces, rare_stones
from certigame.models.clobber.tails import with_tails
from certigame.models.clobber.trees import by_one_tree
from certigame.models.clobber.walk import by_walking
from certigame.models.goals import Bracket, Finding
from certigame.models.methods import Method, tighten
from certigame.rules.clobber import Puzzle
from certigame.solvers.run import Run, Work

if TYPE_CHECKING:
    from certigame.encodings.base import BaseModel

_SECONDS_AN_ARC = 1e-4  # to build the forest model
_SCIPY_SECONDS = 0.2
_DRIFT_DELAY = 0.005  # for the methods that settle dense graphs at once
_COUNTED_ARCS = 10_000
_PRICED_FROM = 65  # vertices
_LOCAL_FROM = 300  # vertices
_SPARSE = 3  # the mean degree below which prices beat the linear program
_HEAD_START = 1.0  # for `drift`, which settles most large configurations that leave few stones
_SAT_VERTICES, _SAT_SECONDS = 100, 1.0  # past both, CaDiCaL's share falls with the order


def _size(piece: Puzzle) -> tuple[int, int]:
    """The vertices and the arcs."""
    vertices = members(piece.occupied)
    return len(vertices), sum(piece.graph.rows[v].bit_count() for v in vertices)


def _by_cadical(run: Run, left: Left) -> Work[None]:
    """Building the model cannot pause, so the other methods get as much effort beforehand."""
    order, arcs = _size(left.subject)
    yield _SECONDS_AN_ARC * arcs if order > SEARCHED else 1.0
    from certigame.models.clobber.forests import by_cadical

    # It keeps its share if the last stone has a place, where local search is less sure.
    spent, dearer = 0.0, max(1, order / _SAT_VERTICES) if left.subject.on is None else 1
    with closing(by_cadical(run, left)) as work:
        for effort in work:
            spent += effort
            yield effort * (dearer if spent > _SAT_SECONDS else 1)


def _by_counting(run: Run, left: Left) -> Work[None]:
    order, arcs = _size(left.subject)
    if arcs <= _COUNTED_ARCS:
        yield _SECONDS_AN_ARC * arcs + _HEAD_START * (order >= _PRICED_FROM)
        from certigame.models.clobber.counting import by_counting

        yield from by_counting(run, left)


def _by_counting_locally(run: Run, left: Left) -> Work[None]:
    order, arcs = _size(left.subject)
    if order >= _LOCAL_FROM and arcs <= _COUNTED_ARCS:
        yield 2 * _HEAD_START
        from certigame.models.clobber.counting import by_counting_locally

        yield from by_counting_locally(run, left)


def _by_prices(run: Run, left: Left) -> Work[None]:
    order, arcs = _size(left.subject)
    if order >= _PRICED_FROM and not _SPARSE * order <= arcs <= _COUNTED_ARCS:
        yield _HEAD_START
        from certigame.models.clobber.prices import by_prices

        yield from by_prices(run, left)


def _by_cpsat(run: Run, left: Left) -> Work[None]:
    from certigame.models.clobber.forests import by_cpsat

    return by_cpsat(run, left)


METHODS: list[Method[Left]] = [
    Method("invariant", by_invariant, first=True),
    Method("greedy", by_greed, first=True),
    Method("tree", by_one_tree, first=True),
    Method("cuts", by_cuts),
    Method("walk", by_walking),
    Method("restarts", by_restarts),
    Method("drift", with_tails(by_drifting), delay=_DRIFT_DELAY),
    Method("afresh", with_tails(by_drifting_afresh), delay=2 * _HEAD_START),
    Method("search", by_search),
    Method("sat", _by_cadical, "sat"),
    Method("linear", _by_counting, "linear", delay=_SCIPY_SECONDS),
    Method("regions", _by_counting_locally, "linear", delay=_SCIPY_SECONDS),
    Method("prices", _by_prices, "linear", delay=2 * _SCIPY_SECONDS),
    Method("cpsat", _by_cpsat, "cpsat", auto=False),
]


def search_reducible(
    run: Run, graph: Graph, stones: str, to: int, on: int | None, colour: str | None
) -> Finding[Play]:
    puzzle = _puzzle(graph, stones, on, colour)
    if isinstance(graph, GraphWithStrategy):
        from certigame.models.clobber.strategy import certified_play

        if (steps := certified_play(graph.using, puzzle)) is not None:
            return Finding(True, {"moves": steps, "bounds": []}, "strategy")
        run = replace(run, method="direct")
    return stones_left(run, puzzle, to)


def search_value(run: Run, graph: Graph, stones: str) -> Finding[Play]:
    return stones_left(run, _puzzle(graph, stones))


def stones_left(run: Run, puzzle: Puzzle, at_most: int | None = None) -> Finding[Play]:
    parts: list[Left] = []
    for piece in sorted(pieces(puzzle), key=lambda piece: piece.occupied.bit_count()):
        unplayed = piece.left(piece.start())
        parts.append(Bracket(piece, (1 if rare_stones(piece) else unplayed, None), (unplayed, [])))
    return tighten(run, METHODS, parts, lambda: _evidence(parts), at_most=at_most)


def model(
    graph: Graph,
    stones: str,
    to: int | None = None,
    on: int | None = None,
    colour: str | None = None,
) -> "BaseModel":
    from certigame.models.clobber.forests import ordered_forest

    return ordered_forest(_puzzle(graph, stones, on, colour), to).model


def _puzzle(graph: Graph, stones: str, on: int | None = None, colour: str | None = None) -> Puzzle:
    return Puzzle(graph, (1 << graph.order) - 1, black_set(stones), on, colour)


def _evidence(parts: Sequence[Left]) -> Play:
    return {
        "moves": [step for part in parts for step in part.above],
        "bounds": [
            {"component": lowest(p.subject.occupied), "at_least": int(p.lower), "reason": p.below}
            for p in parts
            if p.below is not None
        ],
    }
