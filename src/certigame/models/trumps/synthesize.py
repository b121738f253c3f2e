"""The fewest categories of a ranked deck that grants a wish list."""

from graphlib import CycleError, TopologicalSorter
from math import inf
from random import Random
from typing import Any

from certigame.instances.deck_limits import Limits
from certigame.instances.graph import Graph
from certigame.instances.kernel.masks import members
from certigame.instances.wishes import Wishes
from certigame.models.goals import Bracket, Finding
from certigame.models.methods import Method, probe, solver_methods, tighten
from certigame.models.trumps import feasibility, ranked
from certigame.models.trumps.annealing import Columns, shuffled
from certigame.models.trumps.feasibility import Impossible
from certigame.solvers.run import Run, Work

_TURNS = range(-2, 6)  # each has 2 to this power times the usual steps

# Below it are a number of categories that is too small, and the proof.
Count = Bracket[Wishes, tuple[int, Impossible | None], Columns | None]


def search(run: Run, wishes: Wishes, unlisted: str) -> Finding[Any]:
    try:
        implied = _chained(wishes)
    except CycleError as error:
        return Finding(inf, {"cycle": error.args[1][:-1]}, "cycle")
    if unlisted == "free":
        count: Count = Bracket(wishes, (1, (0, None)), (inf, None))

        def evidence() -> dict[str, Any]:
            return {"columns": count.above, "too_few": count.below[0], "proof": count.below[1]}

        return tighten(run, METHODS, [count], evidence)
    rows = implied if unlisted == "implied" else _listed(wishes)
    if any(rows[x] >> y & 1 for x, y in wishes.non_arcs):
        return Finding(inf, {"clash": True}, "contradiction")
    return ranked.search(run, Graph.from_rows(rows, wishes.cards, directed=True))


def _listed(wishes: Wishes) -> list[int]:
    rows = [0] * len(wishes.cards)
    for x, y in wishes.arcs:
        rows[x] |= 1 << y
    return rows


def _chained(wishes: Wishes) -> list[int]:
    """The transitive closure."""
    rows = _listed(wishes)
    for x in TopologicalSorter({x: members(row) for x, row in enumerate(rows)}).static_order():
        for y in members(rows[x]):
            rows[x] |= rows[y]
    return rows


def _limits(wishes: Wishes, categories: int) -> Limits:
    free = Limits.of(len(wishes.cards), categories, [])
    return free._replace(arcs=wishes.arcs, non_arcs=wishes.non_arcs)


def _found(run: Run, count: Count, columns: Columns) -> None:
    varied = shuffled(_limits(count.subject, len(columns)), columns, Random(run.seed))
    count.at_most(len(columns), varied)


def _too_few(count: Count, categories: int, proof: Impossible) -> None:
    enough = categories < len(count.subject.cards)
    count.at_least(categories + 1 if enough else inf, (categories, proof))


def _by_ordering(run: Run, count: Count) -> None:
    """One category will do if the wishes allow a line-up, and else the chains alone may."""
    wishes = count.subject
    if not set(wishes.arcs).isdisjoint(wishes.non_arcs):
        _too_few(count, len(wishes.cards), {"counting": "contradiction"})
        return
    try:
        lined = _chained(Wishes(wishes.cards, wishes.arcs + [p[::-1] for p in wishes.non_arcs], []))
        order = sorted(range(len(lined)), key=lambda card: lined[card].bit_count())
        _found(run, count, [[len(order) - order.index(card) for card in range(len(order))]])
    except CycleError:
        rows = _chained(wishes)
        if not any(rows[x] >> y & 1 for x, y in wishes.non_arcs):
            _found(run, count, ranked.some_deck(Graph.from_rows(rows, wishes.cards, directed=True)))


def _by_counting(run: Run, count: Count) -> None:
    while count.open and (
        proof := feasibility.counted_out(_limits(count.subject, int(count.lower)))
    ):
        _too_few(count, int(count.lower), proof)


def _by_annealing(run: Run, count: Count) -> Work[None]:
    """Open numbers get a turn each, from the least in growing strides, and the turns grow."""
    cards = len(count.subject.cards)
    for turn in _TURNS:
        width = int(count.lower)
        while width <= (widest := min(count.upper - 1, cards)):
            run.progress(f"annealing with {width} categories")
            limits = _limits(count.subject, width)
            if columns := (yield from feasibility.annealed(run, limits, None, 2**turn)):
                _found(run, count, columns)
            yield 1e-4 * cards
            stride = max(min(width - count.lower, widest - width), 1)
            width = int(max(width + stride, count.lower))


def _by_solver(run: Run, count: Count) -> Work[None]:
    def ask(most: int) -> Work[None]:
        found = yield from feasibility.solved(run, _limits(count.subject, most))
        if isinstance(found, dict):
            _too_few(count, most, found)
        else:
            _found(run, count, found)

    return probe(count, ask, "rising")


METHODS: list[Method[Count]] = [
    Method("ordering", _by_ordering, first=True),
    Method("counting", _by_counting, first=True),
    Method("annealing", _by_annealing),
    *solver_methods(_by_solver),
]
