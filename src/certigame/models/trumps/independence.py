"""The independence number α, a component at a time."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from certigame.encodings.base import BaseModel
from certigame.encodings.model import Solution
from certigame.encodings.trumps.independence import INDEPENDENCE, IndependentSet
from certigame.encodings.trumps.programs import packing
from certigame.errors import OverLimit
from certigame.instances.graph import Graph
from certigame.instances.kernel.masks import members
from certigame.instances.kernel.subgraphs import complement, induced, underlying
from certigame.models.goals import Bracket, Finding
from certigame.models.methods import Method, probe, solver_methods, tighten
from certigame.models.trumps.branching import Branching, branch_and_bound
from certigame.models.trumps.categories import Refutation
from certigame.models.trumps.tabu import larger_sets
from certigame.models.trumps.undirected import Component, components
from certigame.solvers.linear import IMPORT_SECONDS, minimising
from certigame.solvers.run import Run, Work

if TYPE_CHECKING:
    from certigame.models.trumps.splitting import Splitting

MAX_BRANCHES, _FEW_BRANCHES = 5_000_000, 10_000
_SPLIT_ORDER, _SPLIT_CANDIDATES = 10_000, 1_000  # as the checker allows
_WIDE_GAP, _SHALLOW, _FAVOUR = 1.6, 60, 50
_DEEPEST, _SOON, _DISFAVOUR = 80, 0.1, 8
_SECONDS_A_PAIR = 1e-7  # to order the vertices
_SECONDS_AN_EDGE = 4e-6  # to build a program or a formula, which cannot pause


class Refuted(TypedDict):
    most: int
    refutation: Refutation


class Packing(TypedDict):
    cliques: list[list[int]]
    proof: dict[str, Any]


class Bound(TypedDict, total=False):
    """It has one of these."""

    cliques: list[list[int]]
    branching: Branching
    splitting: "Splitting"
    formula: Refuted
    linear: Packing


class Evidence(TypedDict):
    independent_set: list[int]
    parts: list[list[int]]
    bounds: list[Bound]


class Numbered(NamedTuple):
    """A bound, and the vertices in the order in which it numbers them."""

    vertices: list[int]
    bound: Bound


Size = Bracket[Component, list[int], Numbered]


def search(run: Run, graph: Graph) -> Finding[Evidence]:
    sizes: list[Size] = []
    for part in sorted(components(graph), key=lambda part: len(part.rows)):
        singles = Numbered(part.vertices, {"cliques": [[u] for u in range(len(part.rows))]})
        sizes.append(Bracket(part, (1, [0]), (len(part.rows), singles)))

    def evidence() -> Evidence:
        return {
            "independent_set": sorted(u for size in sizes for u in size.subject.named(size.below)),
            "parts": [size.above.vertices for size in sizes],
            "bounds": [size.above.bound for size in sizes],
        }

    return tighten(run, METHODS, sizes, evidence)


def model(graph: Graph) -> BaseModel:
    """One vertex more than a greedy independent set has."""
    found = sum(len(part.quick_bounds()[0]) for part in components(graph))
    return IndependentSet(underlying(graph), found + 1).model


def _greedily(run: Run, size: Size) -> None:
    independent, cliques = size.subject.quick_bounds()
    size.at_least(len(independent), independent)
    size.at_most(len(cliques), Numbered(size.subject.vertices, {"cliques": cliques}))


def _by_swaps(run: Run, size: Size) -> None:
    found = size.subject.swapped(size.below, size.upper, Random(run.seed))
    size.at_least(len(found), found)


def _search_order(rows: Sequence[int]) -> tuple[list[int], list[int]]:
    """An order, and the graph renumbered by it.

    Each vertex has the most neighbours among those before it, so is branched on first.
    """
    degrees, order = [*map(int.bit_count, rows)], list[int]()
    # The complement of a dense graph is quicker to go through.
    dense = 2 * sum(degrees) > len(rows) ** 2
    sparse, left, change = complement(rows) if dense else rows, (1 << len(rows)) - 1, 2 * dense - 1
    while left:
        order.append(vertex := degrees.index(max(degrees)))
        left, degrees[vertex] = left ^ 1 << vertex, -1
        for other in members(sparse[vertex] & left):
            degrees[other] += change
    order.reverse()
    return order, complement(induced(sparse, order)) if dense else induced(rows, order)


def _by_branching(run: Run, size: Size) -> Work[None]:
    spent = 0.0

    def favour() -> float:
        if size.lower > _DEEPEST:  # so deep a search ends soon or hardly ever
            return 1 / min(1 + spent / _SOON, _DISFAVOUR)
        # Where cliques bound α so badly, the linear prover and the solvers have little hope.
        return _FAVOUR if size.lower <= _SHALLOW and size.upper > _WIDE_GAP * size.lower else 1

    yield len(size.subject.rows) ** 2 * _SECONDS_A_PAIR / favour()
    order, rows = _search_order(size.subject.rows)
    best = [*map(order.index, size.below)]
    work = _branched(rows, best, Random(run.seed))
    while True:
        if len(best) < size.lower:
            best[:] = map(order.index, size.below)
        try:
            effort = next(work)
        except StopIteration as end:
            size.at_most(len(best), Numbered(size.subject.named(order), end.value))
            return
        finally:
            size.at_least(len(best), [order[u] for u in best])
        run.progress(f"branching; best so far {len(best)}")
        spent += effort
        yield effort / favour()


def _branched(rows: Sequence[int], best: list[int], rng: Random) -> Work[Bound]:
    """A short search takes one goal at a time, and a long one many, if the checker has room."""
    earlier = max(at - (row & (1 << at) - 1).bit_count() for at, row in enumerate(rows))
    splittable = (
        len(rows) <= _SPLIT_ORDER and earlier <= _SPLIT_CANDIDATES and len(best) <= _DEEPEST
    )
    budget = min(_FEW_BRANCHES, MAX_BRANCHES) if splittable else MAX_BRANCHES
    if proof := (yield from branch_and_bound(rows, best, budget)):
        return {"branching": proof}
    if budget == MAX_BRANCHES:
        raise OverLimit(f"the search is past the limit of {MAX_BRANCHES} branches")
    yield from larger_sets(rows, best, rng)
    yield IMPORT_SECONDS
    from certigame.models.trumps.splitting import split_and_bound

    return {"splitting": (yield from split_and_bound(rows, best))}


def _edges(size: Size) -> int:
    return sum(map(int.bit_count, size.subject.rows)) // 2


def _by_program(run: Run, size: Size) -> Work[None]:
    yield _edges(size) * _SECONDS_AN_EDGE
    part, cliques = size.subject, size.subject.every_clique()

    def found(value: int, taken: list[int]) -> None:
        size.at_least(-value, [u for u, x in enumerate(taken) if x])

    def proved(bound: float, proof: dict[str, Any]) -> None:
        size.at_most(
            -bound, Numbered(part.vertices, {"linear": {"cliques": cliques, "proof": proof}})
        )

    program = packing(len(part.rows), cliques)
    yield from minimising(program, found=found, proved=proved, ceiling=lambda: -size.lower, run=run)


def _by_solver(run: Run, size: Size) -> Work[None]:
    yield _edges(size) * _SECONDS_AN_EDGE
    from certigame.solvers.solve import solving

    yield len(size.subject.rows) ** 2 * _SECONDS_A_PAIR
    order, rows = _search_order(size.subject.rows)

    def ask(most: int) -> Work[None]:
        run.progress(f"an independent set of {most + 1}")
        larger = IndependentSet(rows, most + 1)
        if isinstance(outcome := (yield from solving(larger.model, run)), Solution):
            found = [order[u] for u in outcome.chosen(larger.taken)]
            size.at_least(len(found), found)
        else:
            refuted = Refuted(most=most, refutation={"encoding": INDEPENDENCE, "proof": outcome})
            size.at_most(most, Numbered(size.subject.named(order), {"formula": refuted}))

    yield from probe(size, ask, "rising")


METHODS: list[Method[Size]] = [
    Method("greedy", _greedily, first=True),
    Method("local search", _by_swaps, first=True),
    Method("branching", _by_branching),
    Method("linear", _by_program, "linear", delay=IMPORT_SECONDS),
    *solver_methods(_by_solver, delay=0.1),
]
