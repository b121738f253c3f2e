"""All solutions: found one after another and then shown to be all, or counted by a sweep."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from math import inf
from typing import Any

from certigame.encodings.literals import FALSE, Literal
from certigame.encodings.model import Solution
from certigame.encodings.stated.clauses import AsClauses
from certigame.encodings.stated.excluding import excluding
from certigame.errors import OverLimit
from certigame.instances.statement import Statement
from certigame.models.goals import Bracket, Finding
from certigame.models.methods import CPSAT_IMPORT_SECONDS, Method, tighten
from certigame.models.model.by_clauses import values_in
from certigame.models.model.by_cpsat import ForCpSat
from certigame.models.model.shape import Shape
from certigame.models.model.solve import decided
from certigame.solvers.run import Run, Work
from certigame.solvers.sat import OutOfConflicts, Sat

MAX_SOLUTIONS = 100_000
MAX_VALUES = 10_000_000  # in all the solutions together

_SWEEP_IMPORT_SECONDS = 0.08
_SECONDS_A_VALUE = 5e-6  # of a listed solution: to read it, exclude it and check it
_SECONDS_BY_CPSAT = 0.02

# Below it is how many solutions have been found, and above it the whole evidence.
_Count = Bracket[Statement, int, dict[str, Any] | None]


def search(run: Run, statement: Statement, over: list[str] | None) -> Finding[dict[str, Any]]:
    numbers = {name: x for x, (name, *_) in enumerate(statement.variables, 1)}
    counted = [numbers[name] for name in dict.fromkeys(numbers if over is None else over)]
    found: list[list[int]] = []
    most = min(MAX_SOLUTIONS, MAX_VALUES // max(len(numbers), 1))

    def add(solution: list[int]) -> None:
        if len(found) == most:
            raise OverLimit(f"at most {most} solutions of this model can be listed")
        found.append(solution)
        count.at_least(len(found), len(found))
        run.progress(f"{len(found)} solutions")

    def listing(_: Run, count: _Count) -> Work[None]:
        """Easy ones come from one running solver. All engines join in when that is stuck."""
        budget, spent = 1, 0.0
        while True:
            for effort in _easy_ones(
                run, excluding(statement, counted, found), counted, budget, add
            ):
                spent += effort
                yield effort
            yield 2 * spent  # what follows cannot pause, so it is paid for in advance
            solution, finding = decided(run, excluding(statement, counted, found))
            if solution is None:
                count.at_most(len(found), {"solutions": found, "proof": finding.evidence["proof"]})
                count.upper_credit = f"listing + {finding.method}"
                return
            add(solution)
            budget, spent = 2 * budget, _SECONDS_BY_CPSAT

    def by_sweep(_: Run, count: _Count) -> Work[None]:
        linear = all(form[0] in ("or", "<=", ">=", "==") for form in statement.constraints)
        if statement.definitions or not linear or len(counted) < len(numbers):
            if run.method == "sweep":
                raise OverLimit("a sweep takes only clauses and linear constraints, and no --over")
            return
        from certigame.models.model.sweep import sweeping

        order, total, solutions = yield from sweeping(statement, most)
        count.at_least(total, 0)
        count.at_most(total, {"solutions": solutions, "proof": {"sweep": order}})

    methods = [Method("sweep", by_sweep, "sweep", delay=_SWEEP_IMPORT_SECONDS)]
    if run.method != "sweep":
        methods.append(Method("listing", listing, run.method))
    count: _Count = Bracket(statement, (0, 0), (inf, None))
    finding = tighten(
        run,
        methods,
        [count],
        lambda: count.above or {"solutions": found[: count.below], "proof": None},
    )
    return finding._replace(method=count.upper_credit or "listing")


def _easy_ones(
    run: Run, rest: Statement, counted: list[int], budget: int, add: Callable[[list[int]], None]
) -> Work[None]:
    if run.method == "linear":
        return
    lowered: AsClauses | ForCpSat
    solve: Callable[[], Solution | None]
    effort: Callable[[], float]
    with ExitStack() as stack:
        try:
            if run.method != "cpsat" and Shape(rest).suits_clauses:
                lowered = AsClauses(rest)
                sat = stack.enter_context(Sat(lowered.cnf, run, proving=False))
                solve, effort = partial(sat.solve, conflicts=min(2000 * budget, 1 << 30)), sat.pause
            elif run.method != "sat":
                yield CPSAT_IMPORT_SECONDS
                from certigame.solvers.cpsat import CpSat

                lowered = ForCpSat(rest)
                solve = CpSat(lowered.model, run, {"max_deterministic_time": 0.1 * budget}).solve
                effort = partial(float, _SECONDS_BY_CPSAT)
            else:
                return
        except OverLimit:
            return
        while solution := _unless_stuck(solve):
            add(values := values_in(solution, lowered.variables[1 : len(rest.variables) + 1]))
            yield effort() + _SECONDS_A_VALUE * len(values)
            others = (_others(lowered.variables[x], values[x - 1]) for x in counted)
            differs = [literal for pair in others for literal in pair] or [FALSE]
            if isinstance(lowered, AsClauses):
                lowered.cnf.clauses.append(differs)
            else:
                lowered.model.clause(*differs)
        yield effort()


def _unless_stuck(solve: Callable[[], Solution | None]) -> Solution | None:
    with suppress(OutOfConflicts, OverLimit):
        return solve()
    return None


def _others(variable: Any, value: int) -> list[Literal]:
    if isinstance(variable, int):
        return [~Literal(variable) if value else Literal(variable)]
    return [~Literal(variable.reaches(value)), Literal(variable.reaches(value + 1))]
