"""The proof as it grows: an opening of steps that hold everywhere, then a tree of cases.

Each step stays valid when the objective's row or the box is tighter than it was when the step
was found. So a better solution spoils no step, and the tree can be closed off at any time.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

from certigame.errors import OverLimit

MAX_BYTES = 800 << 20


class Citation(NamedTuple):
    names: list[int]
    multipliers: list[int]

    def step(self, rule: str) -> str:
        return line(rule, chain.from_iterable(zip(self.names, self.multipliers, strict=True)))


def line(rule: str, numbers: Iterable[int]) -> str:
    return f"{rule} {' '.join(map(str, numbers))}"


class Lemma(NamedTuple):
    """A derived row. Its steps are written only if a step that is kept cites it."""

    name: int
    needs: Iterable[int]
    steps: Callable[[int], list[str]]  # given the greatest objective that the proof rules out


@dataclass(slots=True, eq=False)
class Case:
    parent: "Case | None"
    bound: int  # on the objective of its solutions
    reason: Citation | None  # refutes it below `bound`; None once it is closed or split
    changes: list[tuple[Any, Any]] = field(default_factory=list)  # to the flattened box
    steps: list[str] = field(default_factory=list)
    children: tuple["Case", ...] = ()
    load: int = 0  # at least the number of wide bounds that the checker holds to restore

    def below(self) -> Iterator["Case"]:
        """This case and all within it, in the order of the proof."""
        stack = [self]
        while stack:
            yield (case := stack.pop())
            stack += reversed(case.children)

    def open_below(self, ceiling: int) -> list["Case"]:
        return [case for case in self.below() if case.reason and case.bound < ceiling]


class Proof:
    def __init__(self, rows: int, bound: int) -> None:
        self.size, self._last_name = 0, rows
        self._opening: list[str | Lemma] = []
        self._cited: set[int] = set()
        self.root = Case(None, bound, Citation([0], [1]))

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "root": None}  # a part of the tree travels by itself

    def descend(self, half: Case) -> None:
        """From now on, prove only this child of the root."""
        self._opening += self.root.steps[:-1]
        self.root, self.size = half, self.size // 2

    def new_name(self) -> int:
        self._last_name += 1
        return self._last_name

    def add_lemma(self, lemma: Lemma) -> None:
        self._opening.append(lemma)

    def write(self, case: Case, rule: str, citation: Citation) -> None:
        step = citation.step(rule)
        self._cited.update(citation.names)
        (self._opening if case is self.root and rule == "narrow" else case.steps).append(step)
        self.grow(len(step) + 100)

    def grow(self, size: int) -> None:
        self.size += size
        if self.size > MAX_BYTES:
            raise OverLimit(f"the linear proof takes more than {MAX_BYTES >> 20} MiB")

    def steps(self, cutoff: int) -> list[str]:
        """The whole proof, with each open case refuted by its reason."""
        tree, cited = [], set(self._cited)
        for case in self.root.below():
            tree += case.steps
            if case.reason:
                tree.append(case.reason.step("refute"))
                cited.update(case.reason.names)
        opening = []
        for entry in reversed(self._opening):
            if isinstance(entry, str):
                opening.append([entry])
            elif entry.name in cited:
                cited.update(entry.needs)
                opening.append(entry.steps(cutoff))
        return [*chain.from_iterable(reversed(opening)), *tree]
