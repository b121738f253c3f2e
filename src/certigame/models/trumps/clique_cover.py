"""The clique-cover number k, a component at a time."""

from collections.abc import Callable, Sequence
from contextlib import closing
from random import Random
from typing import TYPE_CHECKING, Any, TypedDict

from certigame.encodings.base import BaseModel
from certigame.encodings.model import Solution
from certigame.encodings.trumps.maximal_cliques import MAX_WEIGHED, WEIGHED_STEPS, maximal_cliques
from certigame.encodings.trumps.partition import PARTITION, Partition
from certigame.encodings.trumps.programs import set_cover
from certigame.encodings.trumps.slots import filled_slots
from certigame.errors import OverLimit
from certigame.instances.graph import Graph
from certigame.instances.kernel.masks import mask_of, members
from certigame.instances.kernel.subgraphs import complement, underlying
from certigame.models.goals import Bracket, Finding
from certigame.models.methods import Method, probe, solver_methods, tighten
from certigame.models.trumps import independence
from certigame.models.trumps.branching import branch_and_bound
from certigame.models.trumps.categories import Refutation
from certigame.models.trumps.tabu import fewer_cliques
from certigame.models.trumps.undirected import Component, components
from certigame.solvers.linear import IMPORT_SECONDS, minimising
from certigame.solvers.run import Run, Work, finish

if TYPE_CHECKING:
    from certigame.models.trumps.weighing import Weighing

_STEPS_FOR_A_BOUND = 100_000  # a branch takes about a step for each vertex
_IDLE_STEPS = 4_000
_SECONDS_A_CLAUSE, _SECONDS_TO_LIST = 1e-6, 4e-7
_TRIALS_A_PAIR, _MOST_TRIALS = 20_000, 300_000_000  # before tabu search gives up
_CLIQUES_A_VERTEX = 30  # maximal ones: with more, weighing beats the linear prover
_PIGEONS = 4  # clauses cannot count this far past their anchors


class Refuted(TypedDict):
    anchors: list[int]
    cliques: int
    refutation: Refutation


class Bound(TypedDict, total=False):
    """It has one of these."""

    independent_set: list[int]
    largest_clique: independence.Bound
    covering: "Weighing"
    formula: Refuted
    linear: dict[str, Any]


class Evidence(TypedDict):
    cliques: list[list[int]]
    parts: list[list[int]]
    bounds: list[Bound]


# Beside the component is the largest independent set so far, which anchors the formula.
Count = Bracket[tuple[Component, list[int]], Bound, list[list[int]]]


def search(run: Run, graph: Graph) -> Finding[Evidence]:
    parts = sorted(components(graph), key=lambda part: len(part.rows))
    counts: list[Count] = []
    for part in parts:
        singles = [[u] for u in range(len(part.rows))]
        counts.append(Bracket((part, []), (1, {"independent_set": [0]}), (len(singles), singles)))

    def evidence() -> Evidence:
        return {
            "cliques": [count.subject[0].named(c) for count in counts for c in count.above],
            "parts": [part.vertices for part in parts],
            "bounds": [count.below for count in counts],
        }

    return tighten(run, METHODS, counts, evidence)


def model(graph: Graph) -> BaseModel:
    """One clique fewer than a greedy cover has."""
    anchors, fewer = [], -1
    for part in components(graph):
        independent, cliques = part.quick_bounds()
        anchors += part.named(independent)
        fewer += len(cliques)
    return Partition(complement(underlying(graph)), anchors[:fewer], fewer).model


def _greedily(run: Run, count: Count) -> None:
    part, anchors = count.subject
    anchors[:], cliques = part.quick_bounds()
    count.at_most(len(cliques), cliques)
    count.at_least(len(anchors), {"independent_set": [*anchors]})


def _by_counting(run: Run, count: Count) -> None:
    """α, and the order divided by the largest clique, which SAT would not find."""
    part, anchors = count.subject
    budget = _STEPS_FOR_A_BOUND // len(part.rows)
    finish(branch_and_bound(part.rows, anchors, budget))
    count.at_least(len(anchors), {"independent_set": [*anchors]})
    largest = [*max(count.above, key=len)]
    if count.open and (proof := finish(branch_and_bound(complement(part.rows), largest, budget))):
        count.at_least(-(-len(part.rows) // len(largest)), {"largest_clique": {"branching": proof}})


def _by_regrouping(run: Run, count: Count) -> None:
    cliques = _regrouped(count.subject[0].rows, count.above, count.lower, Random(run.seed))
    count.at_most(len(cliques), cliques)


def _regrouped(
    rows: Sequence[int], cliques: list[list[int]], lower: float, rng: Random
) -> list[list[int]]:
    """Iterated greedy: refilling cliques from the old ones, in any order, never takes more."""
    masks, idle = list(map(mask_of, cliques)), 0
    while len(masks) > lower and idle < min(len(rows), _IDLE_STEPS // len(rows)):
        rng.shuffle(masks)
        if idle % 2:
            masks.sort(key=int.bit_count, reverse=True)
        left, refilled = (1 << len(rows)) - 1, []
        for at, first in enumerate(masks):
            clique, common = 0, left if first & left else 0
            for old in masks[at:]:
                if not common:
                    break
                for vertex in members(old & common):
                    clique |= 1 << vertex
                    common &= rows[vertex]
            if clique:
                refilled.append(clique)
                left ^= clique
        masks, idle = refilled, idle + 1 if len(refilled) == len(masks) else 0
    return list(map(members, masks))


def _by_tabu(run: Run, count: Count) -> Work[None]:
    rows, rng = count.subject[0].rows, Random(run.seed)

    def ask(most: int) -> Work[None]:
        trials = min(_TRIALS_A_PAIR * len(rows) ** 2, _MOST_TRIALS)
        if cliques := (yield from fewer_cliques(rows, count.above, rng, trials)):
            count.at_most(len(cliques), cliques)

    return probe(count, ask, "falling")


def _by_weighing(run: Run, count: Count) -> Work[None]:
    if len(rows := (part := count.subject[0]).rows) > MAX_WEIGHED:
        return
    if part.maximal is None:
        yield WEIGHED_STEPS * _SECONDS_TO_LIST  # listing cannot pause
    if not (maximal := part.maximal or maximal_cliques(rows, WEIGHED_STEPS)):
        raise OverLimit("the graph has too many maximal cliques to weigh")
    from certigame.models.trumps.weighing import Cliques

    cliques = Cliques(len(rows), maximal)
    part.weighed = True

    def ask(most: int) -> Work[None]:
        run.progress(f"weighing {len(rows)} vertices in {most} cliques")
        if isinstance(found := (yield from cliques.cover(most)), list):
            count.at_most(len(found), found)
        else:
            count.at_least(most + 1, {"covering": found})

    if (bound := cliques.fractional_bound()) > count.lower:
        yield from ask(bound - 1)
    yield from probe(count, ask, "rising")


def _by_program(run: Run, count: Count) -> Work[None]:
    part, _ = count.subject
    cliques = part.every_clique()

    def found(value: int, taken: list[int]) -> None:
        owner = {u: at for at, clique in enumerate(cliques) if taken[at] for u in clique}
        cover = [[u for u in cliques[at] if owner[u] == at] for at in sorted(set(owner.values()))]
        count.at_most(len(cover), cover)

    work = minimising(
        set_cover(len(part.rows), cliques),
        found=found,
        proved=lambda bound, proof: count.at_least(bound, {"linear": proof}),
        ceiling=lambda: count.upper,
        run=run,
    )
    many = len(cliques) > _CLIQUES_A_VERTEX * len(part.rows)
    return _unless(work, lambda: run.shared and many and part.weighed)


def _by_solver(run: Run, count: Count) -> Work[None]:
    from certigame.solvers.solve import solving

    part, anchors = count.subject

    def ask(most: int) -> Work[None]:
        # Building the formula cannot pause, so it is paid for in advance.
        yield (len(part.rows) - len(anchors)) ** 2 * (most - len(anchors) + 1) * _SECONDS_A_CLAUSE
        run.progress(f"{len(part.rows)} vertices in {most} cliques")
        encoding = Partition(complement(part.rows), anchors, most)
        if isinstance(outcome := (yield from solving(encoding.model, run)), Solution):
            count.at_most(len(cliques := filled_slots(encoding, outcome)), cliques)
        else:
            refutation = Refutation(encoding=PARTITION, proof=outcome)
            refuted = Refuted(anchors=anchors, cliques=most, refutation=refutation)
            count.at_least(most + 1, {"formula": refuted})

    work = probe(count, ask, "falling")
    return _unless(
        work,
        lambda: run.shared and count.lower >= len(anchors) + _PIGEONS and part.weighed,
    )


def _unless(work: Work[None], outdone: Callable[[], bool]) -> Work[None]:
    with closing(work):
        for effort in work:
            yield effort
            if outdone():
                return


METHODS: list[Method[Count]] = [
    Method("greedy", _greedily, first=True),
    Method("counting", _by_counting, first=True),
    Method("iterated greedy", _by_regrouping, first=True),
    Method("tabu search", _by_tabu, delay=0.02, share=0.5),
    Method("weighing", _by_weighing, delay=IMPORT_SECONDS),
    Method("linear", _by_program, "linear", delay=IMPORT_SECONDS),
    *solver_methods(_by_solver),
]
