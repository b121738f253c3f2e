"""The dimension of a poset: the fewest linear extensions that reverse all its critical pairs."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from operator import le
from typing import Any, TypedDict

from certigame.answers import UNKNOWN
from certigame.encodings.model import Model, Solution
from certigame.encodings.trumps.extensions import Extensions
from certigame.encodings.trumps.partition import PARTITION
from certigame.encodings.trumps.reversals import MAX_ELEMENTS, clashes
from certigame.encodings.trumps.slots import filled_slots
from certigame.encodings.trumps.stair_paths import StairPaths
from certigame.errors import InputError, OverLimit
from certigame.instances.graph import Graph
from certigame.instances.kernel.masks import lowest, mask_of, members, transpose
from certigame.instances.kernel.subgraphs import induced, without_loops
from certigame.models.goals import Bracket, Finding
from certigame.models.methods import Method, probe, solver_methods, tighten
from certigame.models.trumps import extensions
from certigame.models.trumps.categories import Refutation
from certigame.models.trumps.chains import least_chains
from certigame.models.trumps.extensions import Pair, first_fit
from certigame.models.trumps.realizability import topological_order
from certigame.models.trumps.tree_orders import Realizer, forest_realizer
from certigame.solvers.linear import IMPORT_SECONDS, minimising
from certigame.solvers.run import Run, Work, finish

_MAX_REALIZER = 5_000_000  # places in all its extensions
_STEPS_A_PAIR = 1000  # before local search gives up
_STAIRS_TO_BRANCH, _STAIRS_TO_REROUTE = 4, 10  # for each pair: with more, other methods are faster
_PIGEONS, _PIGEON_CHARGE = 4, 8  # clauses seldom count this far past their anchors
_NUMPY_IMPORT_SECONDS = 0.05


class Refuted(TypedDict):
    extensions: int
    pairs: list[Pair]
    cycles: list[list[int]]
    refutation: Refutation


class Weighted(TypedDict):
    pairs: list[Pair]
    weights: list[int]


class Paths(TypedDict):
    pairs: list[Pair]
    proof: Any


class Bound(TypedDict, total=False):
    """It has at most one of these."""

    formula: Refuted | None
    weighted: Weighted
    paths: Paths


class Evidence(Bound):
    extensions: list[list[int]]
    clashing: list[Pair]


class Poset:
    """Of twins, which compare alike with all other elements, only one is kept."""

    def __init__(self, graph: Graph) -> None:
        acyclic, order = topological_order(without_loops(graph).rows)
        if not acyclic:
            raise InputError(f"this is no poset: it has the cycle {graph.named(order[:20])}")
        up = [1 << x for x in range(graph.order)]
        for x in reversed(order):
            while left := graph.rows[x] & ~up[x]:
                up[x] |= up[lowest(left)]
        twins: dict[Pair, list[int]] = {}
        for x, (above, below) in enumerate(zip(up, transpose(up), strict=True)):
            twins.setdefault((above ^ 1 << x, below ^ 1 << x), []).append(x)
        self.twins = list(twins.values())
        self.up = induced(up, [group[0] for group in self.twins])
        self.anchors: list[Pair] = []  # they clash pairwise, and come first among the pairs
        self.pairs: list[Pair] = []

    def find_pairs(self) -> None:
        pairs = extensions.critical_pairs(self.up)
        self.anchors = [pairs[at] for at in extensions.large_clique(clashes(self.up, pairs))]
        self.pairs = [*self.anchors, *(pair for pair in pairs if pair not in self.anchors)]

    def main_pairs(self) -> list[Pair]:
        """A pair that starts at the top or ends at the bottom adds many stairs, and little else."""
        up, down, others = self.up, transpose(self.up), self.pairs[len(self.anchors) :]
        return self.anchors + [(x, y) for x, y in others if up[x] != 1 << x and down[y] != 1 << y]

    def named(self, pairs: Iterable[Pair]) -> list[Pair]:
        return [(self.twins[x][0], self.twins[y][0]) for x, y in pairs]

    def clashing(self) -> list[Pair]:
        group = max(self.twins, key=len)
        if self.anchors or len(group) == 1:
            return self.named(self.anchors)
        return [(group[0], group[1]), (group[1], group[0])]

    def realizer(self, wishes: Iterable[tuple[Pair, int]]) -> list[list[int]]:
        """The pairs that have no wish come last."""
        orders = first_fit(self.up, [*wishes, *((pair, 0) for pair in self.pairs)])
        return self.with_twins(list(map(extensions.linear_extension, orders)))

    def with_twins(self, lines: list[list[int]]) -> list[list[int]]:
        """Twins stand one way round in the first extension, and the other way in the rest."""
        if len(lines) == 1 and self.clashing():
            lines *= 2
        return [
            [twin for x in line for twin in self.twins[x][:: -1 if at else 1]]
            for at, line in enumerate(lines)
        ]

    def greedy_realizer(self) -> list[list[int]]:
        return self.realizer([])


Count = Bracket[Poset, Bound, list[list[int]]]


def search(run: Run, graph: Graph) -> Finding[Evidence]:
    if graph.order > MAX_ELEMENTS:
        raise OverLimit(f"this question takes at most {MAX_ELEMENTS} elements")
    if forest := forest_realizer(without_loops(graph)):
        return _of_forest(run, graph, forest)
    poset = Poset(graph)
    try:
        poset.find_pairs()
    except OverLimit as limit:
        return _by_chains(poset, str(limit))
    count: Count = Bracket(poset, (max(len(poset.clashing()), 1), {}), (float("inf"), []))
    return tighten(run, METHODS, [count], lambda: _evidence(count))


def _evidence(count: Count) -> Evidence:
    clashing = count.subject.clashing()
    return {"extensions": count.above, "clashing": clashing, "formula": None, **count.below}


def model(graph: Graph) -> Model:
    """One extension fewer than the greedy realizer has. Each gives every element a position."""
    poset, formula = Poset(graph), Model()
    poset.find_pairs()
    elements, slots = range(len(poset.up)), range(len(poset.greedy_realizer()) - 1)
    if len(slots) < max(len(poset.clashing()), 1):
        formula.clause()
    reverses = formula.booleans("reverses", [(pair, at) for pair in poset.pairs for at in slots])
    for at in slots:
        position = formula.integers(f"position {at}", elements, 0, len(elements) - 1)
        for x in elements:
            for y in members(poset.up[x] ^ 1 << x):
                formula.less(position[x], position[y])
        for x, y in poset.pairs:
            formula.less(position[y], position[x], when=[reverses((x, y), at)])
    for pair in poset.pairs:
        formula.clause(*(reverses(pair, at) for at in slots))
    return formula


def _of_forest(run: Run, graph: Graph, forest: Realizer) -> Finding[Evidence]:
    """The lower bound is that of the obstacle, which has at most seven elements."""
    lines, obstacle = forest
    places = [[line.index(x) for line in lines] for x in obstacle]
    up = [
        mask_of(at for at, high in enumerate(places) if all(map(le, low, high))) for low in places
    ]
    poset = Poset(Graph.from_rows(up, directed=True))
    poset.twins = [[obstacle[x] for x in group] for group in poset.twins]
    poset.find_pairs()
    count: Count = Bracket(poset, (max(len(poset.clashing()), 1), {}), (len(lines), lines))
    if count.open:
        finish(_by_solver(replace(run, method="sat"), count))
    return Finding(len(lines), _evidence(count), "forest")


def _by_chains(poset: Poset, limit: str) -> Finding[Evidence]:
    """An extension for each chain of a cover puts that chain as high as it can go."""
    chains = least_chains([row ^ 1 << x for x, row in enumerate(poset.up)]).chains
    if len(chains) * sum(map(len, poset.twins)) > _MAX_REALIZER:
        raise OverLimit(limit)
    down, line = transpose(poset.up), extensions.linear_extension(poset.up)
    lines = [sorted(line, key=lambda x: down[x] & chain) for chain in map(mask_of, chains)]
    clashing, lines = poset.clashing(), poset.with_twins(lines)
    evidence = Evidence(extensions=lines, clashing=clashing, formula=None)
    if len(lines) == len(clashing):
        return Finding(len(lines), evidence, "chain cover")
    return Finding(UNKNOWN, evidence, "chain cover", limit)


def _greedily(run: Run, count: Count) -> None:
    count.at_most(len(lines := count.subject.greedy_realizer()), lines)


def _by_reordering(run: Run, count: Count) -> Work[None]:
    from certigame.models.trumps.reordering import fewer_extensions

    poset = count.subject
    number = {group[0]: x for x, group in enumerate(poset.twins)}

    def ask(most: int) -> Work[None]:
        lines = [[number[x] for x in line if x in number] for line in count.above]
        steps = _STEPS_A_PAIR * len(poset.pairs)
        if wishes := (yield from fewer_extensions(poset.up, poset.pairs, lines, run.seed, steps)):
            count.at_most(len(lines := poset.realizer(wishes)), lines)

    return probe(count, ask, "falling")


def _by_weights(run: Run, count: Count) -> Work[None]:
    from certigame.models.trumps.pair_weights import weigh_pairs

    poset = count.subject
    others = poset.named(poset.pairs[len(poset.anchors) :])

    def proved(bound: int, weights: list[int]) -> None:
        count.at_least(bound, {"weighted": Weighted(pairs=others, weights=weights)})

    return weigh_pairs(poset.up, poset.pairs, proved)


def _few_stairs(poset: Poset, pairs: list[Pair], stairs_a_pair: int) -> StairPaths | None:
    try:
        paths = StairPaths(poset.up, pairs)
    except OverLimit:
        return None
    return paths if 1 < paths.stairs <= stairs_a_pair * len(pairs) else None


def _by_rerouting(run: Run, count: Count) -> Work[None]:
    from certigame.models.trumps.pair_weights import weigh_pairs
    from certigame.models.trumps.rerouting import Router

    poset = count.subject
    if not (paths := _few_stairs(poset, pairs := poset.main_pairs(), _STAIRS_TO_REROUTE)):
        return
    router, prices = Router(paths), [[1] * len(pairs)]
    yield from weigh_pairs(poset.up, pairs, lambda _, weights: prices.append(weights))

    def ask(most: int) -> Work[None]:
        if chosen := (yield from router.covering(most, prices[-1], run.seed)):
            count.at_most(len(lines := poset.realizer(zip(pairs, chosen, strict=True))), lines)

    yield from probe(count, ask, "falling")


def _by_paths(run: Run, count: Count) -> Work[None]:
    poset = count.subject
    yield from _fewest_paths(run, count, pairs := poset.main_pairs())
    if pairs != poset.pairs:
        yield from _fewest_paths(run, count, poset.pairs)


def _fewest_paths(run: Run, count: Count, pairs: list[Pair]) -> Work[None]:
    poset = count.subject
    if not (paths := _few_stairs(poset, pairs, _STAIRS_TO_BRANCH)):
        return
    others = poset.named(pairs[len(poset.anchors) :])

    def found(_: int, flow: list[int]) -> None:
        lines = poset.realizer((pairs[pair], path) for pair, path in _reversals(paths, flow))
        count.at_most(len(lines), lines)

    def proved(bound: float, proof: Any) -> None:
        count.at_least(bound, {"paths": Paths(pairs=others, proof=proof)})

    yield from minimising(
        paths.program(), found=found, proved=proved, ceiling=lambda: count.upper, run=run
    )


def _reversals(paths: StairPaths, flow: list[int]) -> Iterable[tuple[int, int]]:
    """Split a flow into paths. Gives pairs, each with the number of a path that reverses it."""
    yield from ((pair, 0) for pair in paths.reverses[0])
    waiting = {0: list(range(flow[0]))}
    for variable, (stair, lower) in enumerate(paths.links, paths.stairs):
        for _ in range(flow[variable]):
            waiting.setdefault(lower, []).append(path := waiting[stair].pop())
            yield from ((pair, path) for pair in paths.reverses[variable])


def _by_solver(run: Run, count: Count) -> Work[None]:
    from certigame.solvers.solve import solving

    poset = count.subject
    up, pairs, anchored = poset.up, poset.pairs, len(poset.anchors)

    def ask(most: int) -> Work[None]:
        run.progress(f"{len(pairs)} critical pairs in {most} extensions")
        encoding = Extensions(clashes(up, pairs), range(anchored), most)
        cycles: list[list[int]] = []

        def refine(solution: Solution) -> bool:
            groups = filled_slots(encoding, solution)
            lines = poset.realizer((pairs[p], at) for at, group in enumerate(groups) for p in group)
            count.at_most(len(lines), lines)
            for group in groups if len(lines) > most else ():
                for cycle in extensions.alternating_cycles(up, pairs, group):
                    encoding.separate(cycle)
                    cycles.append(cycle)
            return len(lines) > most

        if not isinstance(outcome := (yield from solving(encoding.model, run, refine)), Solution):
            refuted: Refuted = {
                "extensions": most,
                "pairs": poset.named(pairs[anchored:]),
                "cycles": cycles,
                "refutation": {"encoding": PARTITION, "proof": outcome},
            }
            count.at_least(most + 1, {"formula": refuted})

    # Beside local search, the solver is most useful from below.
    with closing(probe(count, ask, "rising" if run.shared else "falling")) as work:
        for effort in work:
            yield effort * (_PIGEON_CHARGE if count.lower >= anchored + _PIGEONS else 1)


METHODS: list[Method[Count]] = [
    Method("first fit", _greedily, first=True),
    Method("local search", _by_reordering, delay=_NUMPY_IMPORT_SECONDS),
    Method("weights", _by_weights, delay=4 * _NUMPY_IMPORT_SECONDS),
    Method("rerouting", _by_rerouting, delay=4 * _NUMPY_IMPORT_SECONDS),
    Method("linear", _by_paths, delay=2 * IMPORT_SECONDS),
    *solver_methods(_by_solver),
]
