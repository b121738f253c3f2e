"""Sharing the cases of one proof among the seats, and splitting them as seats run short of work.

Each seat holds a solver, which works on one case for a short turn and then reports. It may hold
several closed cases until it is told to `seal` them into one part.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from certigame.solvers.run import Run, Work
from certigame.solvers.split.crew import Crew, Seats
from certigame.solvers.split.journal import Case, Journal, Part

MAX_DEPTH = 400
SHORT_TURN, LONG_TURN = 0.25, 0.75  # seconds
EPOCH = 8.0  # the least seconds between a seat's parts


class Report(NamedTuple):
    effort: float = 0.0
    closed: bool = False
    halves: Sequence[Case] = ()  # a way to divide the open case; the first suits this seat best
    held: Sequence[Case] = ()  # closed, and in no part yet
    part: Part | None = None
    solution: Any = None
    saved: Mapping[Case, Any] = {}  # the work so far on some halves; if any, the case is divided


class Problem(NamedTuple):
    identity: tuple[bytes, ...]
    # Makes an object whose `advance(case, seconds, dividing, news)` and `seal()` give reports.
    solver: Callable[[], Any]
    opposite: Callable[[Any], Any]
    found: Callable[[Any], bool]  # hears of a solution, and says whether that ends the search
    news: Callable[[], Any] = lambda: None
    first: Sequence[Case] = ((),)
    spare: float = 1  # the cases to keep waiting, for each seat
    saved: Mapping[Case, Any] = {}  # for the solver's `adopt(case, saved)`


@dataclass
class _Seat:
    sealed: float  # when it began its part
    case: Case | None = None
    fresh: bool = True  # its case has not yet offered to divide
    since: float = 0.0  # when its case last changed
    held: Sequence[Case] = ()


def conquering(run: Run, crew: Crew, problem: Problem) -> Work[list[Part] | None]:
    """Parts that cover everything, the largest first; or None if a solution ended the search."""
    crew.journals.append(journal := Journal(*problem.identity))
    for part in journal.parts:
        if part.solution is not None:
            problem.found(part.solution)
    with crew.seats(problem.solver) as seats:
        conquest = _Conquest(problem, journal, seats)
        while conquest.deal():
            effort = 0.0
            for seat, report in seats.finished():
                if report.solution is not None and problem.found(report.solution):
                    return None
                conquest.hear(seat, report)
                effort += report.effort
            conquest.deal()
            run.progress(f"{len(journal.parts)} parts proved, {conquest.open()} cases open")
            yield effort / max(seats.count(), 1)
    return sorted(journal.parts, key=lambda part: -part.seconds)


class _Conquest:
    def __init__(self, problem: Problem, journal: Journal, seats: Seats) -> None:
        self._problem, self._journal, self._seats = problem, journal, seats
        done = [case for part in journal.parts for case in part.cases]
        self._waiting = deque(_left_open((), done, problem.opposite) if done else problem.first)
        self._saved = dict(problem.saved)
        self._states: dict[int, _Seat] = {}
        self._started = time.monotonic()

    def open(self) -> int:
        return len(self._waiting) + sum(each.case is not None for each in self._states.values())

    def deal(self) -> bool:
        """Give work to the idle seats. False once nothing is left to do."""
        now = time.monotonic()
        for seat in self._seats.idle():
            state = self._states.setdefault(seat, _Seat(now))
            due = now > state.sealed + self._epoch() or not self.open()
            if state.case is None and state.held and due:
                self._seats.start(seat, "seal")
                state.sealed = now
                continue
            if state.case is None and self._waiting:
                state.case, state.fresh, state.since = self._waiting.popleft(), True, now
            if state.case in self._saved:
                self._seats.start(seat, "adopt", state.case, self._saved.pop(state.case))
            elif state.case is not None:
                dividing = self._shortage() > 0 or now > state.since + self._epoch()
                turn, news = SHORT_TURN if dividing else LONG_TURN, self._problem.news()
                self._seats.start(seat, "advance", state.case, turn, dividing, news)
        return bool(self._seats.busy or self._waiting)

    def hear(self, seat: int, report: Report) -> None:
        state, now = self._states[seat], time.monotonic()
        kept = {*report.held, *(report.part.cases if report.part else ())}
        self._waiting += [case for case in state.held if case not in kept]  # the seat has moved
        state.held = report.held
        if report.part:
            self._journal.add(report.part)
        if report.halves:
            self._saved.update(report.saved)
            starving = self.open() < self._seats.count()
            # A case that would outlast the epoch is divided, so that parts keep being finished.
            overdue = now > state.since + self._epoch()
            wanted = report.saved or starving or overdue or (state.fresh and self._shortage() > 0)
            if state.fresh and not wanted:
                state.fresh = False
            if wanted and max(map(len, report.halves)) <= MAX_DEPTH:
                state.case, state.since = report.halves[0], now
                self._waiting += report.halves[1:]
        if report.closed:
            state.case = None

    def _shortage(self) -> float:
        return (1 + self._problem.spare) * self._seats.count() - self.open()

    def _epoch(self) -> float:
        return max(EPOCH, (time.monotonic() - self._started) / 3)


def _left_open(case: Case, done: list[Case], opposite: Callable[[Any], Any]) -> Iterator[Case]:
    """What is left of a case. `done` are the closed cases that begin with it."""
    if not done:
        yield case
    elif case not in done:
        step = done[0][len(case)]
        for side in (step, opposite(step)):
            within = [other for other in done if other[len(case)] == side]
            yield from _left_open((*case, side), within, opposite)
