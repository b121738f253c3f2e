"""The `Model` that users state their own problems in."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from math import lcm
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar, Unpack

from certigame.files import FilePath
from certigame.instances.statement import Form, Statement
from certigame.models.declaring import Running
from certigame.models.graphs.unknown import UnknownGraph
from certigame.models.model.expressions import (
    Boolean,
    Expression,
    Formula,
    Integer,
    Number,
    Operand,
    Scope,
    Sum,
    exact,
    formula_of,
    sum_of,
)
from certigame.models.model.numbering import renumbered

if TYPE_CHECKING:
    from certigame.models.model.answers import ModelResult
    from certigame.models.model.questions import Counter, Engine, Lister, Solver

Variable = TypeVar("Variable", bound=Expression)
Formulas = Iterable[Formula]
Terms = Iterable[tuple[Number, Expression]]


class Block(dict[Any, Variable]):
    """Variables by key, called like a function: `edge(u, v)` is `edge[u, v]`."""

    def __call__(self, *key: Hashable) -> Variable:
        return self[key[0] if len(key) == 1 else key]

    def __missing__(self, key: object) -> NoReturn:
        raise KeyError(f"{key!r:.60} is no key of this block; for a list, write [*block.values()]")

    def __iter__(self) -> NoReturn:
        # A sum of the keys would pass for a sum of the variables.
        raise TypeError("say which part of a block you mean: block.values(), .keys() or .items()")


class Model:
    """Booleans, bounded integers and constraints, with answers that come with a certificate.

    >>> m = Model()
    >>> x, y = m.integer(0, 10), m.integer(0, 10)
    >>> m.add(3 * x + 5 * y <= 22, x != y)
    >>> m.maximize(2 * x + 3 * y)
    >>> m.solve().answer
    14

    `when` makes a constraint apply only if all its formulas hold. `name` is for `conflict`.
    """

    def __init__(self) -> None:
        self._scope = Scope()
        self._constraints: list[Form] = []
        self._named: dict[str, list[int]] = {}
        self._objective: list[Any] | None = None
        self._decomposed: list[str] | None = None

    @classmethod
    def from_cpmpy(cls, source: Any) -> "Model":
        """A `cpmpy.Model`, through CPMpy's own decompositions. Results take its variables."""
        from certigame.models.model.from_cpmpy import translated

        model = cls()
        model._scope.borrowed, model._decomposed = translated(source, model)
        return model

    def __repr__(self) -> str:
        variables, constraints = len(self._scope.variables), len(self._constraints)
        return f"<Model of {variables} variables and {constraints} constraints>"

    def __iadd__(self, constraint: object) -> NoReturn:
        raise TypeError("write m.add(constraint)")

    def __copy__(self) -> NoReturn:
        raise TypeError("a copy would share the constraints: build each model in a function")

    # Variables

    def boolean(self, name: str = "p") -> Boolean:
        return Boolean(self._scope, _text(name))

    def integer(self, low: int, high: int, name: str = "x") -> Integer:
        """A variable from `low` to `high`, both included."""
        low, high = _range(low, high)
        return Integer(self._scope, _text(name), low, high)

    def booleans(self, name: str, keys: Iterable[Hashable]) -> Block[Boolean]:
        return _block(name, keys, self.boolean)

    def integers(self, name: str, keys: Iterable[Hashable], low: int, high: int) -> Block[Integer]:
        return _block(name, keys, partial(self.integer, *_range(low, high)))

    def permutation(self, name: str, keys: Iterable[Hashable]) -> Block[Integer]:
        """Each key's position, from 0, in an ordering of the keys."""
        listed = list(keys)
        positions = self.integers(name, listed, 0, max(len(listed) - 1, 0))
        self.all_different(positions.values())
        return positions

    def graph(self, order: int, name: str = "g") -> UnknownGraph:
        """A graph on the vertices 0..order-1, with a Boolean for each possible edge."""
        return UnknownGraph(self, self._scope, order, _text(name), directed=False)

    def digraph(self, order: int, name: str = "g") -> UnknownGraph:
        """A digraph with no loops, with a Boolean for each possible arc."""
        return UnknownGraph(self, self._scope, order, _text(name), directed=True)

    # Expressions

    def sum(self, items: Iterable[Operand]) -> Sum:
        """Like Python's `sum`, but an expression even if there is nothing to add."""
        total = sum_of(self._scope, 0)
        for item in _several(items):
            total = total.plus(item)
        return total

    def all_of(self, formulas: Formulas) -> Formula:
        return self._joined("and", formulas)

    def any_of(self, formulas: Formulas) -> Formula:
        return self._joined("or", formulas)

    def reachable(
        self, name: str, sources: Mapping[Any, Formula], arcs: Mapping[Any, Formula]
    ) -> Block[Formula]:
        """Which nodes true arcs lead to from a true source. `sources` lists every node."""
        if strays := [end for arc in arcs.keys() for end in arc if end not in sources]:  # noqa: SIM118
            raise ValueError(f"{strays[0]!r:.60} ends an arc: list it among the sources too")
        reached = {node: self.any_of([source]) for node, source in sources.items()}
        for _ in range(len(reached) - 1):
            ways = {node: [so_far] for node, so_far in reached.items()}
            for (tail, head), arc in arcs.items():
                ways[head].append(self.all_of([reached[tail], arc]))
            reached = {node: self.any_of(ways[node]) for node in ways}
        return Block(reached)

    # Constraints

    def add(self, *constraints: Formula | Formulas, name: str | None = None) -> None:
        """Each formula must hold, and so must each in a list or generator of them."""
        scope, forms = self._scope, []
        for given in constraints:
            if isinstance(given, Formula) and given.scope is scope:
                forms.append(given.form)
            else:
                if isinstance(given, str):
                    raise TypeError(f"to name a constraint, write name={given!r:.60}")
                listed = given if isinstance(given, Iterable) else [given]
                forms += [formula_of(scope, each).form for each in _several(listed)]
        if name is not None:
            first = len(self._constraints)
            self._named.setdefault(_text(name), []).extend(range(first, first + len(forms)))
        self._constraints += forms

    def clause(self, *formulas: Formula, name: str | None = None) -> None:
        self.add(self.any_of(formulas), name=name)

    def all_different(
        self, items: Iterable[Operand], *, when: Formulas = (), name: str | None = None
    ) -> None:
        sums = [sum_of(self._scope, item) for item in _several(items)]
        scale = lcm(*(each.scaled()[2] for each in sums))
        form = ["different", *([*each.scaled(scale)[:2]] for each in sums)]
        self._require(Formula(self._scope, form), when, name)

    def at_most(
        self, count: Operand, formulas: Formulas, *, when: Formulas = (), name: str | None = None
    ) -> None:
        self._require(self._true(formulas) <= count, when, name)

    def at_least(
        self, count: Operand, formulas: Formulas, *, when: Formulas = (), name: str | None = None
    ) -> None:
        self._require(self._true(formulas) >= count, when, name)

    def exactly(
        self, count: Operand, formulas: Formulas, *, when: Formulas = (), name: str | None = None
    ) -> None:
        self._require(self._true(formulas) == count, when, name)

    def linear(
        self,
        terms: Terms,
        low: Number | None = None,
        high: Number | None = None,
        *,
        when: Formulas = (),
        name: str | None = None,
    ) -> None:
        """`low` <= the sum of the terms <= `high`, where a term is (weight, variable)."""
        total, conditions = self._weighted(terms), list(_several(when))
        sides = ([] if low is None else [total >= low]) + ([] if high is None else [total <= high])
        if not sides:
            raise TypeError("give low, high or both")
        for side in sides:
            self._require(side, conditions, name)

    def less(
        self, smaller: Operand, larger: Operand, *, when: Formulas = (), name: str | None = None
    ) -> None:
        self._require(sum_of(self._scope, smaller) < larger, when, name)

    def parity(
        self, formulas: Formulas, *, odd: bool, when: Formulas = (), name: str | None = None
    ) -> None:
        if odd not in (True, False):
            raise TypeError("odd is True or False")
        uneven = self._joined("xor", formulas)
        self._require(uneven if odd else ~uneven, when, name)

    def lex_at_most(
        self,
        first: Iterable[Operand],
        second: Iterable[Operand],
        *,
        when: Formulas = (),
        name: str | None = None,
    ) -> None:
        """`first` is lexicographically no greater than `second`, with false before true."""
        first, second, rest = [*_several(first)], [*_several(second)], self.all_of([])
        if len(first) != len(second):
            raise ValueError("one list is longer than the other: give two of the same length")
        for a, b in zip(reversed(first), reversed(second), strict=True):
            gap = sum_of(self._scope, a) - b
            rest = (gap <= 0) & ((gap < 0) | rest)
        self._require(rest, when, name)

    def minimize(self, objective: Expression | Terms) -> None:
        """This replaces any earlier objective."""
        self._aim("minimize", objective)

    def maximize(self, objective: Expression | Terms) -> None:
        """This replaces any earlier objective."""
        self._aim("maximize", objective)

    # Answers

    def solve(self, *, method: "Solver" = "auto", **more: Unpack[Running]) -> "ModelResult":
        """Whether there is a solution or, with an objective, the optimum."""
        from certigame.models.model.questions import solve

        return self._answer(partial(solve, self, method=method, **more))

    def count(
        self,
        over: Iterable[Boolean | Integer] | None = None,
        *,
        method: "Counter" = "auto",
        **more: Unpack[Running],
    ) -> "ModelResult":
        """The number of solutions, with up to 100,000 in `result.solutions`. The objective plays no
        part. With `over`, solutions that agree on those variables count as one."""
        from certigame.models.model.questions import count

        if over is None and self._decomposed is not None:
            over = self._scope.borrowed.values()  # decompositions add variables of their own
        names = None if over is None else [self._name_of(each) for each in _several(over)]
        return self._answer(partial(count, self, over=names, method=method, **more))

    def count_graphs(
        self, graph: UnknownGraph, *, method: "Lister" = "auto", **more: Unpack[Running]
    ) -> "ModelResult":
        """How many graphs, up to isomorphism, `graph` is in the solutions. `result.solutions` has
        a solution for each. The objective plays no part."""
        from certigame.models.model.questions import graphs

        if not isinstance(graph, UnknownGraph) or graph.scope is not self._scope:
            raise TypeError(f"expected a graph of this model, from m.graph(n), not {graph!r:.60}")
        ask = partial(graphs, self, graph=graph.name, order=graph.order, directed=graph.directed)
        return self._answer(partial(ask, method=method, **more))

    def conflict(self, *, method: "Engine" = "auto", **more: Unpack[Running]) -> "ModelResult":
        """Whether the constraints conflict. If so, `result.conflict` is a minimal list of names."""
        from certigame.models.model.questions import conflict

        stated = self.statement()
        if self._scope.sides and not stated.named:
            # What defines an absolute value must always apply, so it alone goes without a name.
            positions = range(len(self._constraints))
            stated = replace(stated, named=[[str(at), [at]] for at in positions])
        result = self._answer(partial(conflict, stated, method=method, **more))
        return replace(result, by_position=not self._named)

    def export(self, path: FilePath) -> None:
        """Write the model for another solver: .mps, .opb, .cnf, .pb or .pbtxt."""
        from certigame.models.model.questions import solve

        solve.export(path, self)

    def statement(self) -> Statement:
        """The model as a certificate holds it."""
        named = [[name, list(positions)] for name, positions in self._named.items()]
        stated = renumbered(self._scope, self._constraints, self._objective)
        return replace(stated, named=named, cpmpy=self._decomposed)

    def _answer(self, ask: Callable[[], Any]) -> "ModelResult":
        from certigame.models.model.answers import answered

        return answered(ask, self._scope)

    def _joined(self, operator: str, formulas: Formulas) -> Formula:
        literals = [formula_of(self._scope, each).literal() for each in _several(formulas)]
        return Formula(self._scope, [operator, *literals])

    def _true(self, formulas: Formulas) -> Sum:
        literals = self._joined("or", formulas).form[1:]
        entries = [entry for x in literals for entry in ((1, x) if x > 0 else (-1, -x))]
        return Sum(self._scope, entries, sum(x < 0 for x in literals), True)

    def _weighted(self, terms: Terms) -> Sum:
        products = []
        for term in _several(terms):
            if not isinstance(term, tuple | list) or len(term) != 2:
                raise TypeError("expected (weight, variable) pairs; add up others with m.sum(...)")
            if isinstance(term[0], Expression) or not isinstance(term[1], Expression):
                raise TypeError("a term is (weight, variable), in that order")
            products.append(term[1] * term[0])
        return self.sum(products)

    def _require(self, formula: Formula, when: Formulas, name: str | None) -> None:
        unless = [~formula_of(self._scope, condition) for condition in _several(when)]
        self.add(self.any_of([*unless, formula]) if unless else formula, name=name)

    def _aim(self, sense: str, objective: Expression | Terms) -> None:
        if not isinstance(objective, Expression | Iterable):
            raise TypeError(f"the objective {objective!r:.60} holds no variable: write m.sum(...)")
        total = objective if isinstance(objective, Expression) else self._weighted(objective)
        self._objective = [sense, *sum_of(self._scope, total).scaled()]

    def _name_of(self, variable: Boolean | Integer) -> str:
        variable = self._scope.own(variable)
        if not isinstance(variable, Boolean | Integer) or variable.scope is not self._scope:
            raise TypeError(f"expected a variable of this model, not {variable!r:.60}")
        return variable.name


def _several(items: Iterable[Any]) -> Iterator[Any]:
    if isinstance(items, Mapping):
        raise TypeError("a block or a dictionary would give its keys: pass block.values()")
    if isinstance(items, Expression):
        raise TypeError(f"expected a list, not {items!r:.60}: put it in square brackets")
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise TypeError(f"expected a list, not {items!r:.60}: check the order of the arguments")
    return iter(items)


def _block(name: str, keys: Iterable[Hashable], make: Callable[[str], Variable]) -> Block[Variable]:
    if not isinstance(keys, Iterable):
        raise TypeError(f"expected the keys, such as range(8), not {keys!r:.60}")
    listed = list(keys)
    if len(set(listed)) < len(listed):
        raise ValueError(f"a key of {name!r} is listed twice")
    shown = (",".join(map(str, key)) if isinstance(key, tuple) else key for key in listed)
    return Block(zip(listed, (make(f"{_text(name)}[{key}]") for key in shown), strict=True))


def _range(low: int, high: int) -> tuple[int, int]:
    if low is None or high is None or isinstance(low, str):
        raise TypeError("an integer needs both bounds, as in m.integer(0, 100, name)")
    least, greatest = exact(low), exact(high)
    if not isinstance(least, int) or not isinstance(greatest, int):
        raise ValueError(f"the bounds {low} and {high} must be whole: variables are integers")
    if least > greatest:
        raise ValueError(f"the range {low}..{high} is empty: give the least value first")
    return least, greatest


def _text(name: str) -> str:
    if not isinstance(name, str):
        raise TypeError(f"expected a name in quotes, not {name!r:.60}")
    return name
