"""The one driver: it chooses among a question's methods, shares out the work, and packages.

A method is a function of the run and a goal, which it improves: a `Bracket` round a number, or
a `Decision`. A long method is a generator that yields its effort at each pause, and the driver
always resumes the one that has spent least. Effort is in nominal seconds, reckoned from counts
of steps and never from a clock, so that the same input gives the same certificate.
"""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from certigame.answers import UNKNOWN
from certigame.errors import OverLimit
from certigame.models.goals import Bracket, Decision, Evidence, Finding, Goal
from certigame.solvers.run import Run, Work

AnyGoal = TypeVar("AnyGoal", bound=Goal, contravariant=True)
AnyBracket = TypeVar("AnyBracket", bound=Bracket[Any, Any, Any])
Subject = TypeVar("Subject")

CPSAT_IMPORT_SECONDS = 0.4
_WORK_BETWEEN_OFFERS = 5  # times as long as the last offer took to verify


@dataclass(frozen=True)
class Method(Generic[AnyGoal]):
    name: str  # as results report it
    steps: Callable[[Run, AnyGoal], Work[None] | None]
    family: str = "direct"  # the value of --method that selects it
    auto: bool = True  # whether `auto` selects it too
    first: bool = False  # it is quick, and runs to its end before the others, whatever --method is
    delay: float = 0.0  # the effort that others may spend before it starts, as for a slow import
    share: float = 1.0  # of the effort, relative to the others


def solver_methods(
    steps: Callable[[Run, AnyGoal], Work[None]], *, cpsat_in_auto: bool = False, delay: float = 0.0
) -> tuple[Method[AnyGoal], Method[AnyGoal]]:
    """The same steps on CaDiCaL and on CP-SAT: `solving` takes its back end from the run."""
    return (
        Method("sat", steps, "sat", delay=delay),
        Method("cpsat", steps, "cpsat", auto=cpsat_in_auto, delay=delay + CPSAT_IMPORT_SECONDS),
    )


def decide(
    run: Run, methods: Sequence[Method[Decision[Subject, Evidence]]], subject: Subject
) -> Finding[Evidence]:
    """The first answer that a method settles on."""
    decision: Decision[Subject, Evidence] = Decision(subject)
    driver = _Driver(run, methods, decision.finding)
    driver.open_with(decision)
    driver.interleave(decision)
    found = decision.finding()
    if found is None:
        raise OverLimit(driver.limit or "no method could decide this")
    return found._replace(method=decision.credit, limit=driver.limit if decision.open else None)


def tighten(
    run: Run,
    methods: Sequence[Method[AnyBracket]],
    parts: Sequence[AnyBracket],
    evidence: Callable[[], Evidence],
    *,
    at_most: float | None = None,
) -> Finding[Evidence]:
    """The sum of the parts' numbers or, with `at_most`, whether the sum is within that.

    `evidence` packages the parts as they stand. Parts are settled in order: put easy ones first.
    With `at_most` and several parts, their bounds must be finite.
    """

    def sums() -> tuple[float, float]:
        return sum(part.lower for part in parts), sum(part.upper for part in parts)

    def finding() -> Finding[Evidence]:
        lower, upper = sums()
        if at_most is None:
            return Finding(lower if lower == upper else UNKNOWN, evidence())
        return Finding(UNKNOWN if lower <= at_most < upper else upper <= at_most, evidence())

    driver = _Driver(run, methods, finding)
    for stage in (driver.open_with, driver.interleave):
        lower, upper = sums()
        for part in parts:
            if at_most is None:
                stage(part)
                continue
            # Subtracting from an infinite sum would lose the other parts.
            if len(parts) == 1:
                lower = upper = 0
            else:
                lower, upper = lower - part.lower, upper - part.upper
            part.enough, part.too_many = at_most - upper, at_most - lower + 1
            stage(part)
            lower, upper = lower + part.lower, upper + part.upper
    credits = [name for part in parts for name in (part.upper_credit, part.lower_credit) if name]
    found = finding()
    limit = driver.limit if found.answer is UNKNOWN else None
    return found._replace(method=" + ".join(dict.fromkeys(credits)) or "trivial", limit=limit)


def probe(
    bracket: Bracket[Any, Any, Any],
    ask: Callable[[int], Work[None]],
    order: Literal["rising", "falling", "halving"],
) -> Work[None]:
    """Tighten by asking "is it at most k?" for one k after another.

    `ask(k)` moves a bound past k, or else gives up. It is dropped if another method gets there.
    """
    while bracket.open:
        least = int(max(bracket.lower, bracket.enough))
        greatest = min(bracket.upper, bracket.too_many) - 1
        if order == "rising" or greatest == float("inf"):
            most = least
        else:
            most = int(greatest) if order == "falling" else (least + int(greatest)) // 2
        with closing(ask(most)) as work:
            for effort in work:
                yield effort
                if not bracket.lower <= most < bracket.upper:
                    break
        if bracket.lower <= most < bracket.upper:
            return


class _Driver(Generic[AnyGoal]):
    def __init__(
        self,
        run: Run,
        methods: Sequence[Method[AnyGoal]],
        finding: Callable[[], Finding[Any] | None],
    ) -> None:
        self.limit: str | None = None
        self._run, self._finding = run, finding
        self._first = [method for method in methods if method.first]
        self._rest = [
            method
            for method in methods
            if not method.first
            and (method.auto if run.method == "auto" else method.family == run.method)
        ]
        self._fresh, self._next_offer = True, 0.0

    def open_with(self, goal: AnyGoal) -> None:
        for method in self._first:
            if goal.open:
                with closing(self._work(method, goal, shared=False)) as work:
                    while goal.open and self._resume(method, goal, work) is not None:
                        self._offer()

    def interleave(self, goal: AnyGoal) -> None:
        if not goal.open:
            return
        shared = len(self._rest) > 1
        spent = {method: method.delay for method in self._rest}
        with ExitStack() as stack:
            works = {m: stack.enter_context(closing(self._work(m, goal, shared))) for m in spent}
            while goal.open and spent:
                self._offer()
                method = min(spent, key=spent.__getitem__)
                effort = self._resume(method, goal, works[method])
                if effort is None:
                    del spent[method]
                else:
                    spent[method] += effort / method.share

    def _work(self, method: Method[AnyGoal], goal: AnyGoal, shared: bool) -> Work[None]:
        try:
            run = replace(self._run, method=method.family, shared=shared)
            yield from method.steps(run, goal) or ()
        except OverLimit as limit:
            self.limit = str(limit)
        except MemoryError:
            self.limit = "there is not enough memory"

    def _resume(self, method: Method[AnyGoal], goal: AnyGoal, work: Work[None]) -> float | None:
        """The effort up to the method's next pause, or None if it has ended."""
        goal.worker, before = method.name, goal.changes
        effort = next(work, None)
        self._fresh |= goal.changes != before
        return effort

    def _offer(self) -> None:
        """The clock decides only what a stopped run has to show, never what is found."""
        if self._fresh and (started := time.monotonic()) >= self._next_offer:
            if (found := self._finding()) is not None:
                self._run.offer(found)
            self._fresh, ended = False, time.monotonic()
            self._next_offer = ended + _WORK_BETWEEN_OFFERS * (ended - started)
