"""Counting by dynamic programming, with all the states of a layer in one array.

A state is what each open row has to spare. Few rows are open at once in a good order.
"""

from heapq import heappop, heappush
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from certigame.encodings.stated.rows import AsRows
from certigame.errors import OverLimit
from certigame.instances.program import Program
from certigame.instances.statement import Statement
from certigame.solvers.run import Work

MAX_WORK, MAX_LAYER, MAX_BITS = 5 * 10**8, 2 * 10**7, 10_000
_LARGEST = 1 << 59
_SECONDS_A_UNIT = 1.5e-7  # of work, nearly all of them the verifier's

Array = NDArray[Any]


class _Layer(NamedTuple):
    """The steps that give a variable its value: each leads from a state to one of the next."""

    variable: int
    sources: Array
    values: Array
    targets: Array


class Swept(NamedTuple):
    order: list[int]  # of the statement's variables
    total: int
    solutions: list[list[int]]


def sweeping(statement: Statement, most_listed: int) -> Work[Swept]:
    """The solutions are listed only if there are few enough."""
    program = AsRows(Statement(statement.variables, [], statement.constraints)).program()
    lower, upper, rows, _ = program
    spans = [sum(abs(a) * (upper[x] - lower[x]) for x, a in terms.items()) for terms, _ in rows]
    if max(map(abs, [0, *spans, *lower, *upper])) >= _LARGEST:
        raise OverLimit("a sweep takes no sum past 2^59")
    uses: list[dict[int, int]] = [{} for _ in lower]
    first = []
    for row, (terms, most) in enumerate(rows):
        least = sum(a * (lower[x] if a > 0 else upper[x]) for x, a in terms.items())
        first.append(min(most - least, spans[row]))
        for x, a in terms.items():
            uses[x][row] = a * (lower[x] < upper[x])
    order = _narrow_order(program, uses)
    numbers = [x + 1 for x in order]
    if min(first, default=0) < 0:
        return Swept(numbers, 0, [])
    states, ways = np.zeros((1, 0), np.int64), np.ones(1, object)
    open_rows, layers, work = list[int](), [], 0
    for x in order:
        begun = sorted(uses[x].keys() - set(open_rows))
        choices, open_rows = upper[x] - lower[x] + 1, open_rows + begun
        work += (cost := len(states) * choices * (10 + len(open_rows) + len(uses[x])))
        if cost > MAX_LAYER or work > MAX_WORK:
            raise OverLimit("too many constraints are open at once for a sweep")
        yield 1e-4 + _SECONDS_A_UNIT * cost
        for row, a in uses[x].items():
            spans[row] -= abs(a) * (choices - 1)
        sources, steps = np.divmod(np.arange(len(states) * choices), choices)
        fresh = np.tile(np.array([first[row] for row in begun], np.int64), (len(states), 1))
        weights = np.array([uses[x].get(row, 0) for row in open_rows], np.int64)
        spare = np.hstack([states, fresh])[sources] - np.outer(steps, weights)
        spare += weights.clip(max=0) * (choices - 1)
        if not (possible := (spare >= 0).all(axis=1)).any():
            return Swept(numbers, 0, [])
        left = np.array([spans[row] for row in open_rows], np.int64)
        open_rows = [row for row in open_rows if spans[row]]
        states, targets = _distinct(np.minimum(spare[possible], left)[:, left > 0])
        before, ways = ways[sources[possible]], np.zeros(len(states), object)
        np.add.at(ways, targets, before)
        if ways.max() >> MAX_BITS:
            raise OverLimit(f"a sweep counts up to 2^{MAX_BITS}")
        layers.append(_Layer(x, sources[possible], steps[possible] + lower[x], targets))
    count = int(ways.sum())
    return Swept(numbers, count, _solutions(layers) if count <= most_listed else [])


def _distinct(states: Array) -> tuple[Array, Array]:
    """The different rows, and the place of each row among them."""
    order = np.lexsort(states.T) if states.shape[1] else np.arange(len(states))
    ranked, new = states[order], np.ones(len(states), bool)
    new[1:] = (ranked[1:] != ranked[:-1]).any(axis=1)
    places = np.empty_like(order)
    places[order] = new.cumsum() - 1
    return ranked[new], places


def _solutions(layers: list[_Layer]) -> list[list[int]]:
    """From the one last state backwards, where no path is a dead end."""
    states, taken = np.zeros(1, np.int64), []
    for layer in reversed(layers):
        by_target = layer.targets.argsort(kind="stable")
        starts, ends = (layer.targets[by_target].searchsorted(states + end) for end in (0, 1))
        paths = np.arange(len(states)).repeat(ends - starts)
        steps = by_target[np.arange(len(paths)) + (ends - (ends - starts).cumsum())[paths]]
        states = layer.sources[steps]
        taken.append((layer.variable, layer.values[steps], paths))
    table, places = np.zeros((len(states), len(layers)), np.int64), np.arange(len(states))
    for variable, values, paths in reversed(taken):
        table[:, variable], places = values[places], paths[places]
    return sorted(table.tolist())


def _narrow_order(program: Program, uses: list[dict[int, int]]) -> list[int]:
    """Finish the open rows one by one, the oldest first. Rows on most variables come last."""
    order: dict[int, None] = {}
    opened: set[int] = set()
    for start in sorted(range(len(uses)), key=lambda x: len(uses[x])):
        waiting: list[tuple[bool, int, int]] = []
        variables = [start]
        while True:
            for x in variables:
                order[x] = None
                for row in uses[x].keys() - opened:
                    long = 2 * len(program.rows[row].terms) > len(uses)
                    heappush(waiting, (long, len(order), row))
                    opened.add(row)
            if not waiting:
                break
            variables = [x for x in program.rows[heappop(waiting)[-1]].terms if x not in order]
    return list(order)
