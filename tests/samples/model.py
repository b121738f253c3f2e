"""One small result for each kind of evidence, and the truth about any result."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from certigame import Model
from tests.oracles import model as oracle
from tests.samples import graphs


def mixed(objective=True):
    """Every form, as a constraint and as a definition."""
    m = Model()
    p, q = m.booleans("p", "ab").values()
    x, y, z = m.integers("x", range(3), -1, 2).values()
    m.all_different([x, y + 1, z - x], name="apart")
    m.add(p.implies(x + 2 * y <= 1) & (q | (y != z)), name="logic")
    m.add(p ^ q ^ (x == 1), x + y + z >= 1, name="odd")
    m.all_different([x, z], when=[p])
    m.add(x + y != 2 * z, x - z + q == 0)
    if objective:
        m.maximize(x / 2 + y - 2 * q + (z >= 1) + Fraction(1, 3))
    return m


def pigeons():
    m = Model()
    sits = [[m.boolean() for _ in range(2)] for _ in range(3)]
    for pigeon in sits:
        m.clause(*pigeon)
    for hole in zip(*sits, strict=True):
        m.add(~p | ~q for p, q in combinations(hole, 2))
    m.add(sits[0][0] | sits[1][1])
    return m


def overfull():
    m = mixed()
    x = m.integer(0, 3, "spare")
    m.add(x >= 2, name="large")
    m.add(x != 3, name="not three")
    m.add(2 * x != 4, name="not two")
    return m


def projected():
    m = Model()
    x, y = m.integer(0, 3), m.integer(0, 3, "y")
    m.add(x < y)
    return m.count([x], method="linear")


def swept():
    m = Model()
    p, q = m.booleans("p", "ab").values()
    x, y = m.integers("x", range(2), -1, 2).values()
    m.add(p | ~q, x - 2 * y + p <= 1, x + y + q == 2, 3 * x - p >= -1)
    return m.count(method="sweep")


SAMPLES = {
    "solve-solution": lambda: mixed(objective=False).solve(method="sat"),
    "solve-clauses": lambda: mixed().solve(method="sat"),
    "solve-rows": lambda: mixed().solve(method="linear"),
    "solve-refutation": lambda: pigeons().solve(method="sat"),
    "solve-counting": lambda: pigeons().solve(method="linear"),
    "count-clauses": lambda: mixed().count(method="sat"),
    "count-over": projected,
    "count-sweep": swept,
    "conflict-named": lambda: overfull().conflict(method="sat"),
    "conflict-unnamed": lambda: pigeons().conflict(method="linear"),
    "conflict-none": lambda: mixed().conflict(method="sat"),
    **graphs.SAMPLES,
}
_WIDEST = 9  # a mutant's range may be endless, but what it claims holds within this too


def truth(result):
    stated = result.instance
    ranges = [[n, max(low, -_WIDEST), min(high, _WIDEST)] for n, low, high in stated.variables]
    stated = replace(stated, variables=ranges)
    if result.question == "model.solve":
        return oracle.optimum(stated)
    if result.question == "model.graphs":
        return graphs.count_graphs(stated, **result.parameters)
    if result.question == "model.count":
        over = result.parameters["over"]
        kept = [at for at, (name, *_) in enumerate(ranges) if over is None or name in over]
        return len({tuple(point[at] for at in kept) for point in oracle.points(stated)})
    if result.answer is True:
        names = result.details["conflict"]
        assert not _solvable(stated, names)
        assert all(_solvable(stated, [n for n in names if n != name]) for name in names)
    return not any(True for _ in oracle.points(stated))


def _solvable(stated, names):
    every = range(len(stated.constraints))
    named = stated.named or [[at, [at]] for at in every]
    owners = [[name for name, positions in named if at in positions] for at in every]
    kept = [at for at in every if not owners[at] or {*owners[at]} & {*names}]
    return any(True for _ in oracle.points(stated, kept))
