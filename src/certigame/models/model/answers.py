"""Results that give the values of a user's expressions."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, overload

from certigame.errors import OverLimit, Undecided
from certigame.models.graphs.unknown import UnknownGraph
from certigame.models.model.expressions import Expression, Formula, Scope, sum_of
from certigame.models.runner import Interrupted
from certigame.rules.model import holds, total
from certigame.verify import Result

_COUNTS = ("model.count", "model.graphs")


class _Values(dict[int, int]):
    """By variable. An absolute value may be asked for after the solve."""

    def __init__(self, scope: Scope, declared: list[int]) -> None:
        super().__init__(enumerate(declared, 1))
        self._magnitudes = scope.magnitudes

    def __missing__(self, x: int) -> int:
        terms, constant = self._magnitudes[x]
        return abs(total(terms, self) + constant)  # type: ignore[arg-type]


class Assignment:
    """One verified solution. Index it by a variable, an expression, a block or a list."""

    __iter__ = None

    def __init__(self, scope: Scope, declared: list[int]) -> None:
        self._scope, self._declared = scope, declared
        self._values: Any = _Values(scope, declared)
        self._defined = 0

    def __getitem__(self, asked: Any) -> Any:
        if isinstance(asked, UnknownGraph):
            return asked.as_networkx(self.__getitem__)
        if isinstance(asked, Mapping):
            return {key: self[each] for key, each in asked.items()}
        if isinstance(asked, Iterable) and not isinstance(asked, str):
            return [self[each] for each in asked]
        if not isinstance(asked := self._scope.own(asked), Expression):
            raise TypeError(f"expected a variable or an expression, not {asked!r:.60}")
        terms, constant, scale = sum_of(self._scope, asked).scaled()
        self._define()
        try:
            value = Fraction(total(terms, self._values) + constant, scale)
        except KeyError:
            raise ValueError("this variable was made after the solve: solve again") from None
        if isinstance(asked, Formula):
            return bool(value)
        return value if value.denominator > 1 else value.numerator

    def __repr__(self) -> str:
        names = (name for name, *_ in self._scope.variables)
        return repr(dict(zip(names, self._declared, strict=False)))

    def _define(self) -> None:
        for x, form in enumerate(self._scope.definitions[self._defined :], self._defined):
            try:
                self._values[Scope.FIRST_DEFINED + x] = int(holds(form, self._values))
            except KeyError:
                continue  # it mentions a later variable, and so has no value
        self._defined = len(self._scope.definitions)


@dataclass(frozen=True, eq=False, repr=False)
class ModelResult(Result):
    """`result[x]` reads the solution, which for a stopped run is the best one found."""

    scope: Scope | None = None
    by_position: bool = False  # no constraint has a name
    __iter__ = None

    @overload
    def __getitem__(self, asked: Formula) -> bool: ...
    @overload
    def __getitem__(self, asked: Expression | UnknownGraph | Iterable[Any]) -> Any: ...
    def __getitem__(self, asked: Any) -> Any:
        if self.question in _COUNTS:
            raise TypeError("a count has many solutions: read one as result.solutions[0][x]")
        if not self.solutions:
            raise Undecided(f"there is no solution to read. {self.statement}")
        return self.solutions[0][asked]

    @cached_property
    def solutions(self) -> list[Assignment]:
        if self.witness is None or self.scope is None:
            return []
        if self.question == "model.count" and "solutions" not in self.details:
            raise OverLimit(f"the {self.answer} solutions are counted, but are too many to list")
        found = self.witness if self.question in _COUNTS else [self.witness]
        return [Assignment(self.scope, solution) for solution in found]

    @property
    def conflict(self) -> list[str | int] | None:
        """The names of the conflicting constraints or, if none has a name, their positions."""
        listed: list[Any] | None = self.details.get("conflict")
        return [*map(int, listed)] if listed and self.by_position else listed


def answered(ask: Callable[[], Result], scope: Scope) -> ModelResult:
    def readable(result: Result) -> ModelResult:
        return ModelResult(**vars(result), scope=scope)

    try:
        return readable(ask())
    except Interrupted as interruption:
        interruption.result = readable(interruption.result)
        raise
