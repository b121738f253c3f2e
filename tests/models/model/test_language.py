import pickle
from decimal import Decimal
from fractions import Fraction
from itertools import combinations, permutations, product
from math import inf

import networkx as nx
import numpy as np
import pytest

from benchmarks import classics
from certigame import Model, verify
from certigame.errors import Undecided
from certigame.models.model import by_rows, count
from certigame.models.runner import Interrupted


def test_a_golomb_ruler(tmp_path):
    m = Model()
    mark = m.integers("mark", range(5), 0, 25)
    m.add(mark[0] == 0, *(mark[i] < mark[i + 1] for i in range(4)))
    m.all_different([mark[j] - mark[i] for i, j in combinations(range(5), 2)])
    m.minimize(mark[4])
    result = m.solve()
    assert result.answer == result[mark[4]] == result.details["solution"]["mark[4]"] == 11
    assert len({b - a for a, b in combinations(result[mark].values(), 2)}) == 10
    result.save(tmp_path / "golomb.zip")
    assert verify.check(tmp_path / "golomb.zip").instance == m.statement()


MISUSES = {
    "m.add(p[0] and p[1])": "&, |, ~",
    "m.add(not p[0])": "no truth value",
    "m.add(0 <= x <= 2)": r"\(a <= x\) & \(x <= b\)",
    "m.add(x != y != 1)": "no truth value",
    "m.add(x in [1, 2])": "m.any_of",
    "m.add(p[0] | (x in {1, 2}))": "m.any_of",
    "m.add(y == {1: 2}.get(x, 0))": r"table\[x\]",
    "m.add(p[x])": "no value to look up",
    "m.__iadd__(x <= 1)": "m.add",
    "__import__('copy').copy(m)": "share the constraints",
    "m.add(all([p[0], p[1]]))": "m.all_of",
    "m.minimize(max(x, y))": "bound a new integer",
    "m.add(x == 1 | y == 2)": "parentheses",
    "m.add(p[0] | x <= 2)": "parentheses",
    "m.add(p[0] & 1)": "parentheses",
    "m.add(~x)": "not integers",
    "m.add(x)": "x >= 1",
    "m.add(p[0] + p[1])": "x >= 1",
    "m.add([x, y] == 3)": "already evaluated this to False",
    "m.add([x, y] != 3)": "already evaluated this to True",
    "m.add(sum([]) <= 1)": r"m.sum\(",
    "m.add(~True)": "expected a Boolean",
    "m.add(x == None)": "expected a number",
    "m.add(x == '1')": "expected a number",
    "m.add(x + [y] <= 1)": "one item at a time",
    "m.add(-p[0] + p[1] <= 0)": "write ~p",
    "m.add(p[1] == -p[0])": "write ~p",
    "m.add(2 * -p[0] <= 0)": "write ~p",
    "m.minimize(-p[0])": r"-1 \* p",
    "m.maximize(-(x == 1))": r"-1 \* p",
    "m.linear([(1, -p[0])], high=0)": "write ~p",
    "m.linear([(p[0], 3)], high=1)": r"\(weight, variable\)",
    "m.linear([(3, 2)], high=1)": r"\(weight, variable\)",
    "m.linear([(3, x)])": "low, high or both",
    "m.minimize([x, y])": "m.sum",
    "m.minimize(sum([]))": "holds no variable",
    "m.at_most(0, p)": r"block.values\(\)",
    "m.at_most(p.values(), 1)": "order of the arguments",
    "m.at_most(1, [x, y])": "x >= 1",
    "m.at_most(1, p.values(), when=p[0])": "square brackets",
    "m.add(p[0] >> p[1])": "implies",
    "m.add(x.implies(p[0]))": "not integers",
    "m.add(p[0].implies([p[1], p[2]]))": "m.all_of",
    "m.add(x <= 1, 'small')": "name='small'",
    "x.value()": r"result\[x\]",
    "m.reachable('r', {0: p[0]}, {(0, 1): p[1]})": "among the sources",
    "m.add(y == sum(p))": r"block.values\(\)",
    "m.add(p)": r"block.values\(\)",
    "m.all_different(p)": r"block.values\(\)",
    "m.clause(1, -2)": "expected a Boolean",
    "m.add(0.1 * x <= 1)": r"Fraction\('0.1'\)",
    "m.add(x <= 1 / 3)": "not exact",
    "m.add(x <= float('inf'))": "not finite",
    "m.add(x * y == 2)": "not linear",
    "m.add(x % 2 == 0)": "quotient",
    "m.add(x // 2 == 0)": "quotient",
    "m.add(1 / x == 0)": "not linear",
    "m.add([4, 5, 6][x] == 5)": "look up a table",
    "m.add(x + other <= 1)": "another Model",
    "m.add(other)": "another Model",
    "m.add(p[0] | other)": "another Model",
    "m.minimize(other)": "another Model",
    "m.all_different([x, other])": "another Model",
    "m.count([other])": "variable of this model",
    "m.integer(0, float('inf'))": "not finite",
    "m.integer(0, None)": "both bounds",
    "m.integer('x', 0, 5)": "both bounds",
    "m.integer(5, 0)": "least value first",
    "m.integer(0, 2.5)": "must be whole",
    "m.booleans('q', 5)": r"range\(8\)",
    "m.booleans('q', [1, 1])": "listed twice",
    "m.add(p[0], name=3)": "name in quotes",
    "m.lex_at_most([x], [x, y])": "longer",
}


@pytest.mark.parametrize("misuse", MISUSES)
def test_a_misuse_raises_at_once_and_names_the_remedy(misuse):
    m = Model()
    names = {"m": m, "p": m.booleans("p", range(3)), "other": Model().boolean()}
    with pytest.raises((TypeError, ValueError), match=MISUSES[misuse]):
        eval(misuse, {**names, "x": m.integer(0, 2), "y": m.integer(0, 2)})
    assert m.statement().constraints == []


def test_minus_negates_where_a_formula_is_wanted():
    m = Model()
    p, q, r = m.booleans("p", "pqr").values()
    m.clause(-p)
    m.exactly(1, [-q], when=[-p])
    m.add(-r | p)
    assert [each[p, q, r] for each in m.count().solutions] == [[False] * 3]


@pytest.mark.parametrize("half", [0.5, Fraction(1, 2), Decimal("0.5"), np.float64(0.5)])
def test_exact_numbers_of_every_type(half):
    m = Model()
    x = m.integer(np.int64(0), 9.0)
    m.add(np.int64(7) > x, half * x < Decimal("2.6"))
    m.maximize(half * x + np.array([1, 2]) @ np.array([x, x]) / 3)
    assert m.solve().answer == Fraction(15, 2)


def test_sums_that_share_their_terms_stay_apart():
    m = Model()
    p = list(m.booleans("p", range(8)).values())
    common = sum(p[:6])
    first, second = common + p[6], common - p[7]
    m.add(first == 7, second == 5)
    assert m.solve()[common, first, second, common + common] == [6, 7, 5, 12]


def test_long_chains_and_repeated_doubling():
    m = Model()
    p = list(m.booleans("p", range(1500)).values())
    chain, doubled = p[0], p[0] + p[1]
    for at, each in enumerate(p[1:]):
        chain = chain | each if at % 2 else chain & each
    for _ in range(150):
        doubled += doubled
    m.add(chain, doubled == 2**151)
    assert m.solve()[chain & p[0] & p[1]] is True


def test_reading_a_result():
    m = Model()
    x, p = m.integer(3, 3), m.boolean()
    m.add(p)
    result = m.solve()
    assert (result[x / 2], result[~p | (x == 3)], result[{"a": [x, p]}]) == (
        1.5,
        True,
        {"a": [3, 1]},
    )
    assert result[abs(abs(x - 5) / 4 - (abs(-x) == 3))] == 0.5
    assert pickle.loads(pickle.dumps(m)).solve().answer is True
    with pytest.raises(ValueError, match="after the solve"):
        result[m.boolean() | p]
    with pytest.raises(TypeError, match=r"solutions\[0\]"):
        m.count()[x]
    m.add(x == 4)
    with pytest.raises(Undecided, match="has no solution"):
        m.solve()[x]


def test_expressions_show_themselves():
    m = Model()
    x, p = m.integer(0, 3), m.boolean()
    shown = repr([2 * x + p + 1, x < 3, ~p | (x == 1), m.any_of([])])
    assert (
        shown == "[<sum 2*x + p + 1>, <formula x <= 2>, <formula ~p or (formula)>, <formula False>]"
    )


def test_a_long_sum_of_fixed_variables_can_differ():
    m = Model()
    x, y = m.integer(0, 5), m.integer(0, 5)
    m.all_different([m.sum(m.integer(1, 1) for _ in range(1500)) + x, y + 1500])
    m.add(x == y)
    assert m.solve(method="sat").answer is False


def test_an_empty_model_and_infinite_optima():
    m = Model()
    assert (m.solve().answer, m.count().answer, m.conflict().answer) == (True, 1, False)
    m.add((x := m.integer(0, 1)) == 2)
    m.minimize(x)
    assert (m.solve().answer, m.solve().to_json()["answer"]) == (inf, "infinity")
    m.maximize(x)
    assert (m.solve().answer, m.solve().to_json()["answer"]) == (-inf, "-infinity")


def test_permutations_and_reachability():
    m = Model()
    positions = m.permutation("position", "abc")
    found = {tuple(each[positions].values()) for each in m.count().solutions}
    assert found == set(permutations(range(3)))
    m = Model()
    arcs = m.booleans("arc", [(0, 1), (1, 2), (2, 1), (2, 3), (3, 1)])
    m.add(m.reachable("reached", {v: m.sum([v]) == 0 for v in range(4)}, arcs)[3])
    graphs = [
        [a for a, on in zip(arcs.keys(), bits, strict=True) if on]
        for bits in product((0, 1), repeat=5)
    ]
    closures = [nx.transitive_closure(nx.DiGraph(edges)) for edges in graphs]
    assert m.count().answer == sum(closure.has_edge(0, 3) for closure in closures)


@pytest.mark.parametrize(
    "pigeons", [classics.pigeons, classics.pigeons_in_pairs, classics.pigeons_all_different]
)
def test_pigeons_are_refuted_by_counting(pigeons):
    result = classics.stated(lambda m: pigeons(m, 20)).solve()
    assert (result.answer, result.method) == (False, "linear")


def test_wide_integers_are_never_unrolled():
    m = Model()
    a, b, c = m.integers("x", "abc", 0, 10**12).values()
    m.add(6 * a + 10 * b + 14 * c == 10001)
    assert m.solve().answer is False
    stopped = m.solve(method="sat")
    assert stopped.status == "unknown" and "--method linear" in stopped.limit


def test_ctrl_c_keeps_the_bounds_and_the_best_solution(monkeypatch):
    def interrupted(program, found, **_):
        found(None, [1, 0, 0])
        yield 0.0
        raise KeyboardInterrupt

    monkeypatch.setattr(by_rows, "minimising", interrupted)
    monkeypatch.setattr("certigame.models.methods._WORK_BETWEEN_OFFERS", 0)
    m = Model()
    p = m.booleans("p", range(3))
    m.at_most(2, p.values())
    m.maximize(sum(p.values()))
    with pytest.raises(Interrupted) as stop:
        m.solve(method="linear")
    result = stop.value.result
    assert (result.details["lower"], result.details["upper"], result[p[0]]) == (1, 3, True)


def test_too_many_solutions_leave_a_lower_bound(monkeypatch):
    monkeypatch.setattr(count, "MAX_SOLUTIONS", 5)
    m = Model()
    m.booleans("p", range(3))
    result = m.count(method="sat")
    assert (result.status, result.details["lower"], len(result.solutions)) == ("unknown", 5, 5)


def test_numpy_masks_are_numbers():
    m = Model()
    x = np.array([m.integer(0, 3) for _ in range(3)])
    m.maximize(+sum(on * each for on, each in zip(np.array([True, False, True]), x, strict=True)))
    assert m.solve().answer == 6


def test_a_conflict_lists_only_what_the_user_added():
    m = Model()
    x, y = m.integer(0, 5), m.integer(0, 5)
    m.add(x >= 0, abs(x - y) >= 1, x == y)
    assert sorted(m.conflict().conflict) == [1, 2]
    m.add(x >= 1, name="harmless")
    result = m.conflict()
    assert result.conflict == []
    assert result.statement == "The constraints with no name cannot all hold."
