"""Strong 1-reducibility: a short obstacle, or else proofs and counterexamples side by side."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import combinations, islice
from math import inf
from random import Random

from certigame.errors import OverLimit
from certigame.instances.graph import Graph
from certigame.instances.kernel.masks import lowest, mask_of, members
from certigame.instances.kernel.symmetry import orbit, orbits
from certigame.models.clobber import covering
from certigame.models.clobber.chain import chained_windows
from certigame.models.clobber.configuration import stones_left
from certigame.models.clobber.evidence import (
    Bound,
    DiagramProof,
    RootProofs,
    StageProof,
    Step,
    Strong,
    SweepProof,
    WindowProof,
)
from certigame.models.clobber.layout import SHAPES, cut_width, nested_windows, sweep_order
from certigame.models.clobber.obstacles import weak_separator
from certigame.models.clobber.stones import SMALL, letters, pieces
from certigame.models.clobber.sweep import missed_colouring
from certigame.models.clobber.windows import Window
from certigame.models.goals import Decision, Finding
from certigame.models.methods import Method, decide
from certigame.rules.clobber import Puzzle
from certigame.solvers.run import Run, Work, finish, ignore

MAX_ORDER = 1_000

_TABULATED_UP_TO = 9  # vertices
# The search for windows ends when both are spent without proving a root.
_LAYOUTS_TRIED = 45 * len(SHAPES)
_LAYOUT_SECONDS = 30.0
_CHAINED_FROM = 35  # vertices
_DIAGRAMMED = range(16, 31)  # vertices: no more than the verifier takes
_WIDEST_SWEEP = 8  # edges across a cut
_CONFIGURATIONS_TRIED = 20_000  # for each number of minority stones


class Roots:
    """The last vertices that are proved so far, and those that are still open."""

    def __init__(self, graph: Graph) -> None:
        self.graph, self.everything = graph, (1 << graph.order) - 1
        self.windows: list[WindowProof] = []
        self.sweeps: list[SweepProof] = []
        self.staged: list[StageProof] = []
        self.diagrams: list[DiagramProof] = []
        self.symmetries: list[list[int]] = []

    @cached_property
    def open(self) -> list[int]:
        """One of each orbit."""
        if self.graph.order > MAX_ORDER:
            raise OverLimit(
                f"strong takes at most {MAX_ORDER} vertices, unless a short reason says no"
            )
        roots, self.symmetries = orbits(self.graph.rows)
        return roots

    def proved(self) -> int:
        """How many vertices are proved roots."""
        return self.graph.order - len(orbit(self.open, self.symmetries))

    def evidence(self) -> Strong:
        return {"proof": self.proofs()}

    def proofs(self) -> RootProofs:
        windows, sweeps = self.windows[:], self.sweeps[:]
        proof: RootProofs = {"windows": windows, "sweeps": sweeps, "symmetries": self.symmetries}
        if self.staged:
            proof["staged"] = self.staged[:]
        if self.diagrams:
            proof["diagrams"] = self.diagrams[:]
        return proof


Goal = Decision[Roots, Strong]


def search(run: Run, graph: Graph) -> Finding[Strong]:
    return decide(run, METHODS, Roots(graph))


def _by_obstacle(run: Run, goal: Goal) -> None:
    graph, everything = goal.subject.graph, goal.subject.everything
    if graph.order <= 2:
        goal.settle(True, goal.subject.evidence())
    elif len(pieces(whole := Puzzle(graph, everything, 0))) > 1:
        _refute(goal, 1, 1, [])
    elif separator := weak_separator(whole):
        start, on, *_ = *members(separator), lowest(everything ^ separator)
        bound: Bound = {"component": 0, "at_least": 2, "reason": {"separator": members(separator)}}
        if graph.order <= SMALL:
            bound["reason"] = {"search": {}}
        _refute(goal, 1 << start, on, [bound])
    else:
        goal.offer(goal.subject.evidence())


def _by_table(run: Run, goal: Goal) -> None:
    graph = goal.subject.graph
    if graph.order > _TABULATED_UP_TO:
        return
    vertices = list(range(graph.order))
    window = Window(graph.rows, vertices, [], vertices)
    missed = [window.missed(root, table) for root, table in window.winning().items()]
    if any(missed):
        root, black = covering.rarest(graph.order, missed)
        finish(_play(run, goal, black, root))
    elif graph.order <= SMALL:
        goal.settle(True, {"search": {}})
    else:
        goal.subject.windows.append({"loose": vertices, "blocks": [], "ports": vertices})
        goal.settle(True, goal.subject.evidence())


def by_windows(run: Run, goal: Goal) -> Work[None]:
    """A layout that proves a root counts as no effort, so that the other methods wait."""
    state, random, shape, failures, wasted = goal.subject, Random(run.seed), 0, 0, 0.0
    while failures < _LAYOUTS_TRIED or wasted < _LAYOUT_SECONDS:
        run.progress(f"nesting windows, {len(state.open)} vertices to go")
        rows, root = state.graph.rows, state.open[0]
        effort = 3e-6 * len(rows) * 2 ** SHAPES[shape].most
        if windows := nested_windows(rows, state.open, SHAPES[shape], random, len(state.windows)):
            state.windows += windows
            failures, wasted = 0, 0.0
            _proved(goal, windows[-1]["ports"])
        if root in state.open:
            shape, failures, wasted = (shape + 1) % len(SHAPES), failures + 1, wasted + effort
            if not failures % len(SHAPES):
                state.open.append(state.open.pop(0))
        yield 0.0 if windows else effort


def _by_chains(run: Run, goal: Goal) -> Work[None]:
    state, random = goal.subject, Random(run.seed)
    while state.graph.order >= _CHAINED_FROM:
        run.progress(f"chaining windows, {len(state.open)} vertices to go")
        root = state.open[0]
        if not (windows := (yield from chained_windows(state.graph.rows, root, random))):
            return
        first = len(state.windows)
        state.windows += [
            {**each, "blocks": [first + b for b in each["blocks"]]} for each in windows
        ]
        _proved(goal, [root])
        yield 0.0


def _by_sweeps(run: Run, goal: Goal) -> Work[None]:
    state, random, rows = goal.subject, Random(run.seed), goal.subject.graph.rows
    for crossings in (3, 3, 3, 4):
        for root in filter(state.open.__contains__, state.open[:]):
            run.progress(f"sweeping, {len(state.open)} vertices to go")
            order = sweep_order(rows, root, random)
            yield 2e-6 * len(order) ** 2
            if cut_width(rows, order) <= _WIDEST_SWEEP:
                with suppress(OverLimit):
                    if (black := (yield from missed_colouring(rows, order, crossings))) is None:
                        state.sweeps.append({"order": order, "crossings": crossings})
                        _proved(goal, [root])
                        continue
                    yield from _play(run, goal, black, root)
            if root in state.open:
                state.open.append(state.open.pop(state.open.index(root)))
                break


def _by_stages(run: Run, goal: Goal) -> Work[None]:
    """Once it has proved a root, the other methods wait."""
    state = goal.subject
    yield _after_diagrams(state)
    while state.graph.order <= covering.MAX_ORDER:
        root = state.open[-1]
        work = covering.cover(run, state.graph.rows, root, partial(_play, run, goal, root=root))
        if not (proof := finish(work) if state.staged else (yield from work)):
            return
        if root in state.open:
            state.staged.append(proof)
            _proved(goal, [root])
        yield 0.0


def _by_diagrams(run: Run, goal: Goal) -> Work[None]:
    """Once it has proved a root, the other methods wait, unless windows have proved one too."""
    if (state := goal.subject).graph.order not in _DIAGRAMMED:
        return
    from certigame.models.clobber.rectangles import Prover

    prover = Prover(run, state.graph.rows)
    while True:
        root = state.open[-1]
        work = prover.prove(root, partial(_play, run, goal, root=root))
        alone = state.diagrams and not state.windows
        if not (proof := finish(work) if alone else (yield from work)):
            return
        if root in state.open:
            state.diagrams.append(proof)
            _proved(goal, [root])
        yield 0.0


def _by_hunting(run: Run, goal: Goal) -> Work[None]:
    """Solve the configurations with one, two and three stones of one colour."""
    state = goal.subject
    yield _after_diagrams(state)
    for minority in (1, 2, 3):
        cases = (
            (black, root)
            for rare in map(mask_of, combinations(range(state.graph.order), minority))
            for root in sorted(state.open)
            if rare != 1 << root
            for black in (rare, state.everything ^ rare)
        )
        for number, case in enumerate(islice(cases, _CONFIGURATIONS_TRIED), 1):
            run.progress(f"configuration {number} with {minority} in the minority")
            yield from _play(run, goal, *case)


def _after_diagrams(state: Roots) -> float:
    """An effort that keeps a method waiting until the others have ended, where diagrams apply."""
    return inf if state.graph.order in _DIAGRAMMED else 0.0


def _play(run: Run, goal: Goal, black: int, root: int) -> Work[list[Step] | None]:
    """The moves to a black stone on the root, if any are found. A refutation settles the goal."""
    puzzle = Puzzle(goal.subject.graph, goal.subject.everything, black, root, "black")
    found = stones_left(replace(run, offer=ignore), puzzle, 1)
    if found.answer is False:
        _refute(goal, black, root, found.evidence["bounds"])
    yield puzzle.graph.order * (5e-4 if "sat" in str(found.method) else 4e-5)
    return found.evidence["moves"] if found.answer is True else None


def _proved(goal: Goal, roots: list[int]) -> None:
    state = goal.subject
    state.open[:] = [v for v in state.open if v not in roots]
    if state.open:
        goal.offer(state.evidence())
    else:
        goal.settle(True, state.evidence())


def _refute(goal: Goal, black: int, on: int, bounds: list[Bound]) -> None:
    stones = letters(black, goal.subject.graph.order)
    goal.settle(
        False, {"counterexample": {"stones": stones, "on": on, "colour": "black", "bounds": bounds}}
    )


def _methods(family: str, *, tables_first: bool) -> list[Method[Goal]]:
    """The family is also that of the methods which solve single configurations."""
    method = partial(Method[Goal], family=family, auto=family == "auto")
    wait = 0.0 if tables_first else 1.0
    return [
        *([method("table", _by_table)] if tables_first else []),
        method("windows", by_windows, delay=wait),
        method("chain", _by_chains, delay=wait + 0.3, share=2),
        method("stages", _by_stages, delay=0.005, share=2),
        method("diagram", _by_diagrams, delay=0.2, share=4),
        method("hunt", _by_hunting, delay=0.01, share=0.2),
        method("sweep", _by_sweeps, delay=wait + 1.0, share=3),
    ]


METHODS: list[Method[Goal]] = [
    Method("obstacle", _by_obstacle, first=True),
    *_methods("auto", tables_first=True),
    *_methods("direct", tables_first=True),
    *_methods("sat", tables_first=False),
    *_methods("cpsat", tables_first=False),
]
