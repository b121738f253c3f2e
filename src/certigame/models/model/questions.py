"""The questions about a model, from a `Model` or a file."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Unpack

from certigame.errors import InputError
from certigame.formats.kind import Source
from certigame.formats.programs.kinds import MODEL
from certigame.instances.statement import Statement
from certigame.models.declaring import Flag, Reading, ReadingOrExporting, ask, question
from certigame.models.question import MODEL_FORMATS, Search
from certigame.options import listed, positive
from certigame.verify import Result

Engine = Literal["auto", "sat", "linear", "cpsat"]
Counter = Literal["auto", "sat", "linear", "cpsat", "sweep"]
Solver = Literal["auto", "sat", "linear", "cpsat", "growth"]
Lister = Literal["auto", "sat", "growth"]


def _solve() -> Search:
    from certigame.models.model import exports
    from certigame.models.model.solve import search

    return Search(search, model=exports.for_cpsat, exports=exports.BY_SUFFIX)


@question("model.solve", _solve, exports=("mps", "opb", *MODEL_FORMATS))
def solve(
    model: Annotated[Source, MODEL],
    /,
    *,
    method: Solver = "auto",
    **more: Unpack[ReadingOrExporting],
) -> Result:
    """Whether the model has a solution or, if it has an objective, the optimum.

    >>> from certigame import Model
    >>> m = Model()
    >>> m.add(6 * m.integer(0, 10**6) + 10 * m.integer(0, 10**6) == 10001)
    >>> solve(m).answer
    False
    """
    return ask(solve, locals())


def _count_parameters(model: Statement, over: list[str] | None) -> dict[str, Any]:
    names = {name for name, *_ in model.variables}
    for name in over or ():
        if name not in names:
            raise InputError(f"--over: the model has no variable {name!r:.60}")
    return {"over": over}


def _count() -> Search:
    from certigame.models.model.count import search

    return Search(search, _count_parameters)


@question("model.count", _count)
def count(
    model: Annotated[Source, MODEL],
    /,
    *,
    over: Annotated[
        str | Sequence[str] | None,
        Flag("count solutions as one if they agree on these variables", listed, "X,Y"),
    ] = None,
    method: Counter = "auto",
    **more: Unpack[Reading],
) -> Result:
    """The number of solutions, and all of them if they are few. The objective plays no part.

    >>> from certigame import Model
    >>> m = Model()
    >>> m.add(m.boolean() | m.boolean())
    >>> count(m).answer
    3
    """
    return ask(count, locals())


def _graphs() -> Search:
    from certigame.models.graphs.count import parameters, search

    return Search(search, parameters)


@question("model.graphs", _graphs)
def graphs(
    model: Annotated[Source, MODEL],
    /,
    *,
    graph: Annotated[str | None, Flag("the graph's name, if there are several", str, "G")] = None,
    order: Annotated[int | None, Flag("its number of vertices", positive, "N")] = None,
    directed: Annotated[bool, Flag("it is a digraph")] = False,
    method: Lister = "auto",
    **more: Unpack[Reading],
) -> Result:
    """The number of graphs in the solutions, up to isomorphism, with all of them.

    >>> from certigame import Model
    >>> m = Model()
    >>> m.graph(5).forbid_clique(3)
    >>> graphs(m).answer
    14
    """
    return ask(graphs, locals())


def _conflict() -> Search:
    from certigame.models.model.conflict import search

    return Search(search)


@question("model.conflict", _conflict)
def conflict(
    model: Annotated[Source, MODEL], /, *, method: Engine = "auto", **more: Unpack[Reading]
) -> Result:
    """Whether the constraints conflict, with a minimal set of the named ones that does.

    >>> from certigame import Model
    >>> m = Model()
    >>> x = m.integer(0, 9)
    >>> for name, formula in {"small": x < 3, "not one": x != 1, "large": x > 5}.items():
    ...     m.add(formula, name=name)
    >>> conflict(m).details["conflict"]
    ['small', 'large']
    """
    return ask(conflict, locals())


QUESTIONS: Sequence[object] = (solve, count, graphs, conflict)
