"""Long refutations on one core and on two, and an estimate for 64 workers."""

import random
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from itertools import combinations
from types import SimpleNamespace
from unittest.mock import patch

from benchmarks import classics
from benchmarks.figures import duration, verdict
from certigame import Model
from certigame.solvers.split import conquest, crew

COLUMNS = ["Case", "One core", "Two workers", "Ratio", "Target", "64 workers, estimated"]
TARGET, MANY = 1.7, 64


def van_der_waerden(short, long, count):
    m = Model()
    red = [m.boolean() for _ in range(count)]
    for length, literals in ((short, red), (long, [~each for each in red])):
        for start, second in combinations(range(count), 2):
            if len(progression := literals[start :: second - start][:length]) == length:
                m.clause(*progression)
    return m


def knapsacks(items, rows):
    m, rng = Model(), random.Random(0)
    take = [m.boolean() for _ in range(items)]
    weights = [[rng.randint(1, 1000) for _ in take] for _ in range(rows)]
    for row in weights:
        m.add(sum(w * x for w, x in zip(row, take, strict=True)) <= sum(row) // 4)
    worths = [sum(column) // rows + rng.randint(1, 500) for column in zip(*weights, strict=True)]
    m.maximize(sum(worth * x for worth, x in zip(worths, take, strict=True)))
    return m


CASES = {
    "van der Waerden's w(3, 12) ≤ 135": ("sat", partial(van_der_waerden, 3, 12, 135)),
    "11 pigeons in 10 holes, in pairs": (
        "sat",
        partial(classics.stated, partial(classics.pigeons_in_pairs, holes=10)),
    ),
    "10 knapsacks of 90 items": ("linear", partial(knapsacks, 90, 10)),
}


class Clock:
    """Real time, less what the workers would have spent side by side."""

    saved = 0.0

    def __call__(self):
        return time.monotonic() - self.saved


class Imagined(crew.Seats):
    """Each call is made here and timed, and ends as if its seat had a core of its own."""

    def __init__(self, make, clock):
        super().__init__()
        self.make, self.clock, self.held, self.ends = make, clock, {}, {}

    def count(self):
        return MANY

    def start(self, seat, method, *arguments):
        started = self.clock()
        if seat not in self.held:
            self.held[seat] = self.make()
        self.busy[seat] = Future()
        self.busy[seat].set_result(getattr(self.held[seat], method)(*arguments))
        self.ends[seat] = self.clock()
        self.clock.saved += self.ends[seat] - started

    def finished(self):
        seat = min(self.busy, key=self.ends.get)
        self.clock.saved -= max(0, self.ends[seat] - self.clock())
        return [(seat, self.busy.pop(seat).result())]


def estimate(solve):
    clock = Clock()

    @contextmanager
    def seats(_, make):
        yield Imagined(make, clock)

    with (
        patch.object(crew.Crew, "seats", seats),
        patch.object(conquest, "time", SimpleNamespace(monotonic=clock)),
    ):
        return timed(partial(solve, workers=MANY), clock)


def timed(solve, clock=time.monotonic):
    started, answer = clock(), solve().answer
    return clock() - started, answer


def speed_ups() -> Iterator[list[str]]:
    for name, (method, stated) in CASES.items():
        solve = partial(stated().solve, method=method)
        timings = timed(solve), timed(partial(solve, workers=2)), estimate(solve)
        (one, two, many), answers = zip(*timings, strict=True)
        if len(set(answers)) > 1:
            raise SystemExit(f"{name}: the answers differ")
        met = verdict(f"{TARGET}×", one >= TARGET * two)
        ratios = f"{one / two:.2f}×", met, f"{duration(many)}, {one / many:.0f}×"
        yield [f"{name}, by `{method}`", duration(one), duration(two), *ratios]
