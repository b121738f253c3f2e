"""The cop number, from cheap bounds first and from full tables only where those leave a gap."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from certigame.instances.graph import Graph
from certigame.instances.kernel.connectivity import listed_components
from certigame.instances.kernel.masks import members
from certigame.models.cops import cordons, escorts, symmetric
from certigame.models.cops.arena import Arena
from certigame.models.cops.evidence import Cordon, Evasion, Parts, Pursuit, Strategies
from certigame.models.cops.havens import largest_haven
from certigame.models.cops.pursuit import Chase, too_many
from certigame.models.cops.rank import fold
from certigame.models.cops.tables import packed_bytes
from certigame.models.goals import Bracket, Finding
from certigame.models.methods import Method, probe, tighten
from certigame.rules.cops_moves import MAX_HAVEN_WORK, MAX_TABLE_BYTES
from certigame.solvers.run import Run, Work, finish

_PLAIN_ORDER = 20  # up to here the whole game is solved, so that the evidence needs no lemma
_PLAIN_DIGRAPH_ORDER = 6  # a digraph may need a cop for each vertex
_PLAIN_PLACINGS = 256  # of one cop for each component
_LAST_HOPE_WORK = MAX_HAVEN_WORK // 8  # for a haven, where a failure ends the search anyway

Cops = Bracket[Arena, Evasion | None, Pursuit | Cordon | None]


def _dominate(run: Run, cops: Cops) -> None:
    posts = list(cops.subject.posts())
    cops.at_most(len(posts), {"start": posts, "moves": []})


def _count_exits(run: Run, cops: Cops) -> None:
    finish(_find_havens(cops, cops.subject.order, searching=False))


def _havens(run: Run, cops: Cops) -> Work[None]:
    return probe(cops, partial(_find_havens, cops, searching=True), "rising")


def _find_havens(cops: Cops, most: int, searching: bool) -> Work[None]:
    arena = cops.subject
    while cops.open and (team := int(cops.lower)) <= most:
        fits = packed_bytes(arena.order, team) <= MAX_TABLE_BYTES
        work = (MAX_HAVEN_WORK if fits else _LAST_HOPE_WORK) if searching else 0
        if not (haven := (yield from largest_haven(arena, team, work))):
            return
        cops.at_least(team + 1, {"cops": team, "haven": members(haven)})


def _tables(run: Run, cops: Cops) -> Work[None]:
    arena = cops.subject

    def solve(team: int) -> Work[None]:
        chase = Chase(arena, team)
        yield from chase.solving(run)
        if chase.start is not None:
            cops.at_most(team, (yield from chase.strategy(chase.start)))
        elif packed_bytes(arena.order, team) > MAX_TABLE_BYTES:
            raise too_many(arena, team, MAX_TABLE_BYTES)
        else:
            packed = yield from chase.tables.packed(chase.table)
            cops.at_least(team + 1, {"cops": team, "table": packed})

    def ask(most: int) -> Work[None]:
        while (team := int(cops.lower)) <= most < cops.upper:
            for effort in solve(team):
                yield effort
                if cops.lower > team:
                    break

    return probe(cops, ask, "rising")


def _by_symmetry(run: Run, cops: Cops) -> Work[None]:
    """A team that loses here leaves no evidence of it, so only the upper bound moves."""
    solved, team = (yield from symmetric.chases(run, cops.subject)), 0
    while (team := max(team + 1, int(cops.lower))) < min(cops.upper, cops.too_many):
        if (chase := (yield from solved(team))) and chase.start is not None:
            cops.at_most(team, (yield from chase.strategy(chase.start)))
        elif not chase and team > cops.lower:
            return


PLAIN_METHODS = [Method("dominating set", _dominate, first=True), Method("tables", _tables)]
METHODS = [
    *PLAIN_METHODS,
    Method("counting exits", _count_exits, first=True),
    Method("havens", _havens),
    Method("standing cops", escorts.standing),
    Method("symmetry", _by_symmetry, delay=0.02),
    Method("guarded trees", escorts.on_trees, delay=0.05),
    # A strategy can be played and needs no theorem, so a quick one comes first.
    Method("cordon", cordons.by_cordons, delay=0.3),
]


def parameters(graph: Graph, cops: int | None, lazy: bool) -> dict[str, object]:
    return {"cops": cops, "lazy": True} if lazy else {"cops": cops}


def search(run: Run, graph: Graph, cops: int | None, lazy: bool = False) -> Finding[Parts]:
    vertices: Sequence[int] = range(graph.order)
    folding, pieces, small = None, [vertices], _is_small(graph)
    if not (small or graph.directed):
        _, folding = fold(graph)
        core = [v for v in vertices if not folding["stage"][v]]
        pieces = [sorted(piece) for piece in listed_components(graph.neighbours, core)]
    # A component with no corner needs two cops, unless it is a single vertex.
    least = 2 if folding else 1
    brackets: list[Cops] = [
        Bracket(Arena(graph, piece, lazy), (min(least, len(piece)), None), (len(piece), None))
        for piece in pieces
    ]

    def evidence() -> Parts:
        parts = [_strategies(part) for part in brackets if part.subject.order > 1]
        return {"ranking": folding, "parts": parts}

    easy_first = sorted(brackets, key=lambda part: part.subject.order)
    return tighten(run, PLAIN_METHODS if small else METHODS, easy_first, evidence, at_most=cops)


def _strategies(cops: Cops) -> Strategies:
    if cops.above and "rest" in cops.above:
        return Strategies(pursuit=None, evasion=cops.below, cordon=cast(Cordon, cops.above))
    return Strategies(pursuit=cops.above, evasion=cops.below)


def _is_small(graph: Graph) -> bool:
    if graph.order > _PLAIN_ORDER:
        return False
    if graph.directed:
        return graph.order <= _PLAIN_DIGRAPH_ORDER
    components = listed_components(graph.neighbours, range(graph.order))
    return bool(graph.order ** len(components) <= _PLAIN_PLACINGS)
