"""Counting bounds from the linear prover, and plays on the trees that its solutions suggest.

The program has a row for every set of vertices, so rows are added as solutions break them. A large
one is not branched on: an interior point gives its bound, and shows every edge that is of use.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from math import ceil
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, maximum_flow

from certigame.encodings.clobber.counts import Counts
from certigame.instances.kernel.connectivity import neighbourhood
from certigame.instances.kernel.masks import mask_of
from certigame.instances.program import Row
from certigame.models.clobber.drift import drifting_near
from certigame.models.clobber.schedule import schedule
from certigame.models.clobber.stones import Left, played, rare_stones, refuted
from certigame.models.clobber.trees import play_near
from certigame.rules.clobber import Puzzle
from certigame.solvers.linear import minimising
from certigame.solvers.linear.proof import Citation
from certigame.solvers.linear.relaxation import new_highs
from certigame.solvers.run import Run, Work

_UNIT = 10_000  # of flow
_BROKEN = 0.02  # by so much, a row is worth adding
_STALLED = 6  # rounds of rows in which the bound hardly rises
_PIVOTS_A_PAUSE = 1_000
# With presolve, a run that is paused would start again.
_OPTIONS = {"presolve": "off", "simplex_iteration_limit": _PIVOTS_A_PAUSE}
_LARGE = 2_000  # arcs: above this, the simplex method is too slow
_INTERIOR = {"solver": "ipm", "run_crossover": "off", "ipm_optimality_tolerance": 1e-5}
_INTERIOR_SECONDS = 1.2e-4  # for each variable
_SMALL_SET = 30  # vertices: each of them that is starved gets its row at once
_REGION = 300  # vertices
_LOOKS, _LOOK_SECONDS = 30, 0.5  # at the best play, for a region round its stones
_SCALE = 1 << 26  # of the multipliers
_TURNS = 100  # of `drift` with no gain, after each round
_LAST_TURNS = [1_000] * 5  # and in fresh starts after the last

Point = NDArray[np.float64]


class _Rows:
    """The sets that have a row so far. The vertices outside a `region` lose their own rows."""

    def __init__(self, piece: Puzzle, region: int = ~0) -> None:
        counts, rare = Counts(piece), rare_stones(piece)
        self.counts, self.source = counts, piece.graph.order
        # Some tree ends: without this row, a lone stone could vanish into a cycle.
        self.exits = [sorted(counts.first, key=lambda v: not rare >> v & 1)]
        self.entries: list[list[int]] = []
        self.tails, self.heads, self.colours = np.array(list(counts.goes)).T
        self.flows, self.region, self.whole = 0, region, region == ~0
        self.large = self.whole and sum(map(len, counts.near.values())) > _LARGE
        near = {x for (u, w, _), x in counts.goes.items() if region >> u & 1 or region >> w & 1}
        # Nothing is known of the moves outside, so anything may flow there.
        self.outside = [x for (u, w, _), x in counts.goes.items() if u != w and x not in near]
        near |= {x for x, v in enumerate(counts.first, len(counts.goes)) if region >> v & 1}
        # Empty rows keep the numbers of the others, so a proof holds for the whole program.
        counts.rows = [row if near.issuperset(row.terms) else Row({}, 0) for row in counts.rows]

    def broken_by(self, point: Point, among: int = ~0) -> list[Row]:
        """Rows that the point breaks, which are noted. They are sought `among` some vertices."""
        tails, heads, first = self.tails, self.heads, self.counts.first
        amounts, stay = point[: len(tails)].copy(), tails == heads
        amounts[self.outside], among = 1, among & self.region
        # Against the moves, each vertex that is not idle is reached from the end of a tree.
        wanted = {v: 1 - point[idle].sum() for v, idle in self.counts.idle.items()}
        amounts[idle := [x for each in self.counts.idle.values() for x in each]] = 0
        ends = np.where(stay, self.source, heads)
        exits = list(self._starved(ends, tails, amounts, wanted, among))
        amounts[idle] = point[idle]
        entries: list[list[int]] = []
        for colour in (0, 1):
            # Along them, a vertex that ends in a new colour is reached from one that began so.
            begun = np.isin(tails, [v for v in first if first[v] == colour])
            carried = amounts * (self.colours == colour)
            ended = np.bincount(tails, carried)
            wanted = {v: ended[v] for v in first if first[v] != colour}
            moved = carried * (~stay & np.isin(heads, list(wanted)))
            starts = np.where(begun, self.source, tails)
            entries += self._starved(starts, heads, moved, wanted, among)
        self.exits += exits
        self.entries += entries
        return [*map(self.counts.exit_row, exits), *map(self.counts.entry_row, entries)]

    def _starved(
        self, tails: Any, heads: Any, amounts: Point, wanted: dict[int, float], among: int
    ) -> Iterator[list[int]]:
        """Sets into which less can flow from the source than their first vertex wants."""
        used, size = amounts > 1 / _UNIT, self.source + 1
        units = np.ceil(amounts[used] * _UNIT).astype(np.int32)
        network = csr_array((units, (tails[used], heads[used])), shape=(size, size))
        done = set(breadth_first_order(network >= _UNIT, self.source)[0].tolist())
        for v in sorted(wanted, key=lambda v: -wanted[v]):
            if v not in done and wanted[v] > _BROKEN and among >> v & 1:
                self.flows += 1
                found = maximum_flow(network, self.source, v)
                if found.flow_value < (wanted[v] - _BROKEN) * _UNIT:
                    starved = breadth_first_order((network - found.flow > 0).T, v)[0].tolist()
                    done.update(starved)
                    several = len(starved) <= _SMALL_SET and (self.large or not self.whole)
                    for u in starved if several else [v]:
                        if found.flow_value < (wanted.get(u, 0) - _BROKEN) * _UNIT:
                            yield [u, *(w for w in starved if w != u)]


def by_counting(run: Run, left: Left) -> Work[None]:
    return _counting(run, left, _Rows(left.subject))


def by_counting_locally(run: Run, left: Left) -> Work[None]:
    """Where few stones stay, the reasons lie near them, and that region can be branched on."""
    upper, radius = left.upper, 1
    for _ in range(_LOOKS):
        upper, radius = left.upper, radius + 1 if left.upper == upper else 2
        if (region := _trouble(left, radius)).bit_count() <= _REGION:
            with closing(_counting(run, left, _Rows(left.subject, region))) as work:
                for effort in work:
                    yield effort
                    if left.upper < upper:
                        break
        yield _LOOK_SECONDS


def _counting(run: Run, left: Left, rows: _Rows) -> Work[None]:
    random = Random(run.seed)
    yield from _relaxing(run, left, rows, random)
    while not rows.large and (yield from _branching(run, left, rows, random)):
        run.progress(f"counting, with {len(rows.exits) + len(rows.entries)} sets")


def _relaxing(run: Run, left: Left, rows: _Rows, random: Random) -> Work[None]:
    """Add the rows that fractional solutions break, for as long as the bound rises."""
    counts, highs = rows.counts, new_highs(_INTERIOR if rows.large else _OPTIONS)
    highs.addVars(width := len(counts.upper), np.zeros(width), np.array(counts.upper, float))
    highs.changeColsCost(len(counts.objective), [*counts.objective], [*counts.objective.values()])
    fresh, bounds = (
        [row for row in counts.program(rows.exits, []).rows if row.terms],
        [-1.0] * _STALLED,
    )
    added: list[Row] = []
    while fresh:
        _add(highs, fresh)
        added += fresh
        pivots = _PIVOTS_A_PAUSE
        while pivots >= _PIVOTS_A_PAUSE:
            highs.run()
            pivots = 0 if rows.large else highs.getInfo().simplex_iteration_count
            yield 1e-3 + pivots * (5e-5 + 1e-7 * width)
        if highs.getModelStatus().name != "kOptimal":
            return
        bounds.append(highs.getObjectiveValue())
        run.progress(f"counting: about {bounds[-1]:.1f} stones stay")
        point = np.array(highs.getSolution().col_value)
        if rows.large:
            _prove_by_sum(left, rows, added, highs.getSolution().row_dual)
            yield _INTERIOR_SECONDS * width
            yield from drifting_near(left, _use(rows, point), random, _TURNS)
        else:
            _play_near(left, rows, point, random)
        enough = ceil(bounds[-1] - _BROKEN) >= min(left.upper, left.too_many)
        if enough or bounds[-1] < bounds[-1 - _STALLED] * (1 + _BROKEN / 4):
            break
        flows = rows.flows
        fresh = (rows.large and rows.broken_by(point, _trouble(left, 2))) or rows.broken_by(point)
        yield 3e-3 + 4e-5 * len(counts.first) + (rows.flows - flows) * (5e-4 + 4e-8 * width)
    for turns in _LAST_TURNS if rows.large else ():
        yield from drifting_near(left, _use(rows, point), random, turns)


def _trouble(left: Left, radius: int) -> int:
    """The vertices within so many edges of a stone that the best play leaves."""
    near = left.subject.occupied ^ mask_of(u for u, _ in left.above)
    for _ in range(radius):
        near |= neighbourhood(left.subject.graph.rows, near)
    return near


def _prove_by_sum(left: Left, rows: _Rows, added: Sequence[Row], duals: Sequence[float]) -> None:
    """A proof of one step: the objective plus the rows, weighted by their duals."""
    counts = rows.counts
    program = counts.program(rows.exits, rows.entries)
    names = {(*row.terms.items(), row.most): name for name, row in enumerate(program.rows, 1)}
    costs, total = [_SCALE * counts.objective.get(x, 0) for x in range(len(counts.upper))], 0
    cited = Citation([0], [_SCALE])
    for row, dual in zip(added, duals, strict=True):
        if (multiplier := round(-dual * _SCALE)) > 0:
            cited.names.append(names[*row.terms.items(), row.most])
            cited.multipliers.append(multiplier)
            total -= multiplier * row.most
            for x, a in row.terms.items():
                costs[x] += multiplier * a
    total += sum(min(cost, 0) * most for cost, most in zip(costs, counts.upper, strict=True))
    proof = {"bound": (bound := -(-total // _SCALE)), "steps": [cited.step("refute")]}
    sets = {"exits": rows.exits[:], "entries": rows.entries[:]}
    refuted(left, min(bound, int(left.upper)), {"counts": {**sets, "proof": proof}})


def _branching(run: Run, left: Left, rows: _Rows, random: Random) -> Work[bool]:
    """Whether a whole solution has broken more rows, so that the proof must start again."""
    sets = {"exits": rows.exits[:], "entries": rows.entries[:]}
    broken: list[Row] = []

    def found(_: int, values: list[int]) -> None:
        arcs = [(u, w) for (u, w, _), x in rows.counts.goes.items() if values[x] and u != w]
        played(left, schedule(left.subject.black, arcs))
        if more := rows.broken_by(point := np.array(values, float)):
            broken.extend(more)
            _play_near(left, rows, point, random)

    def proved(bound: float, proof: dict[str, Any]) -> None:
        refuted(left, int(min(bound, left.upper)), {"counts": {**sets, "proof": proof}})

    program = rows.counts.program(sets["exits"], sets["entries"])
    work = minimising(
        program, found=found, proved=proved, ceiling=lambda: min(left.upper, left.too_many), run=run
    )
    with closing(work):
        for effort in work:
            yield effort
            if broken:
                break
    return bool(broken)


def _play_near(left: Left, rows: _Rows, point: Point, random: Random) -> None:
    if rows.whole:
        played(left, play_near(left.subject, _use(rows, point), random))


def _use(rows: _Rows, point: Point) -> dict[tuple[int, int], float]:
    use: dict[tuple[int, int], float] = {}
    for (u, w, _), x in rows.counts.goes.items():
        if u != w:
            use[min(u, w), max(u, w)] = use.get((min(u, w), max(u, w)), 0.0) + point[x]
    return use


def _add(highs: Any, rows: Sequence[Row]) -> None:
    lengths = np.array([len(row.terms) for row in rows])
    columns = [x for row in rows for x in row.terms]
    values = [a for row in rows for a in row.terms.values()]
    least, most = np.full(len(rows), -np.inf), np.array([row.most for row in rows], float)
    highs.addRows(len(rows), least, most, len(values), lengths.cumsum() - lengths, columns, values)
