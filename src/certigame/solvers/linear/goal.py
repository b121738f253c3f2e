"""What the search is after: solutions below a ceiling, which falls as they are found."""

from collections.abc import Callable
from math import gcd
from typing import Any

from certigame.instances.program import Program


class Goal:
    def __init__(
        self,
        program: Program,
        found: Callable[[int, list[int]], None],
        outside: Callable[[], float],
    ) -> None:
        lower, upper, _, objective = program
        ends = [sorted((a * lower[x], a * upper[x])) for x, a in objective.items()]
        self.least, self.greatest = sum(end[0] for end in ends), sum(end[1] for end in ends)
        self.unit = gcd(*objective.values()) or 1
        self.best: list[int] | None = None
        self._found, self._outside, self._ceiling = found, outside, self.greatest + 1

    def __getstate__(self) -> dict[str, Any]:
        """The callbacks stay in their process."""
        return {name: kept for name, kept in vars(self).items() if not callable(kept)}

    def listen_as(self, other: "Goal") -> None:
        self._found, self._outside = other._found, other._outside

    @property
    def ceiling(self) -> int:
        self._ceiling = int(max(min(self._ceiling, self._outside()), self.least))
        return self._ceiling

    def below(self, bound: int) -> int:
        """The greatest value below `bound` that the objective could take."""
        return (bound - 1) // self.unit * self.unit

    def improve(self, value: int, point: list[int]) -> None:
        if value < self.ceiling:
            self._ceiling, self.best = value, point
            self._found(value, point)
