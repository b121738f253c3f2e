"""Every engine agrees with enumeration, on models whose meaning is written in plain Python."""

import random
from itertools import product
from math import inf

import pytest

from certigame import model
from certigame.models.model import switching
from tests.offers import assert_every_way
from tests.oracles.model import RandomModel

TRIALS = {"auto": 40, "sat": 120, "linear": 120, "cpsat": 40}
engines = pytest.mark.parametrize("method", TRIALS)
wide_engines = pytest.mark.parametrize("method", ["auto", "linear", "cpsat"])


def random_models(count, most_constraints, scale=1):
    for rng in map(random.Random, range(count)):
        yield RandomModel(rng, rng.randint(1, most_constraints), scale)


def point_of(found, case):
    return tuple(found[case.variables])


def aim(case):
    """Give the model an objective, and return its meaning and its optimum."""
    objective, value = case.number(3)
    values = list(map(value, case.solutions()))
    if case.rng.random() < 0.5:
        case.model.minimize(objective)
        return objective, min(values, default=inf)
    case.model.maximize(objective)
    return objective, max(values, default=-inf)


def assert_solves(case, method):
    solutions = case.solutions()
    decision = case.model.solve(method=method)
    assert decision.answer is bool(solutions)
    objective, best = aim(case)
    result = case.model.solve(method=method)
    assert result.answer == best
    if solutions:
        assert {point_of(decision, case), point_of(result, case)} <= set(solutions)
        assert result[objective] == best


@engines
def test_solve(method):
    for case in random_models(TRIALS[method], 4):
        assert_solves(case, method)


@wide_engines
def test_wide_integers(method):
    for case in random_models(TRIALS[method] // 4, 3, scale=10**6):
        assert_solves(case, method)


@engines
def test_count(method):
    for case in random_models(TRIALS[method] // 6, 5):
        over = case.variables[:2] + case.variables[-1:]
        result = case.model.count(over, method=method)
        found = [point_of(solution, case) for solution in result.solutions]
        assert set(found) <= set(case.solutions())
        assert result.answer == len({point[:2] + point[-1:] for point in case.solutions()})


def test_all_solutions():
    for case in random_models(60, 4):
        found = [point_of(solution, case) for solution in case.model.count().solutions]
        assert sorted(found) == case.solutions()


@engines
def test_conflict(method):
    for case in random_models(TRIALS[method] // 5, 9):
        result = case.model.conflict(method=method)
        assert result.answer is (not case.solutions())
        if result.answer:
            assert not case.solutions(result.conflict)
            assert all(case.solutions({*result.conflict} - {name}) for name in result.conflict)


def test_every_offer_holds_and_a_limit_changes_nothing():
    for case in random_models(6, 3):
        assert_every_way(model.conflict, not case.solutions(), case.model, ways=TRIALS)
        assert_every_way(model.solve, aim(case)[1], case.model, ways=TRIALS)
    assert_every_way(model.count, len(case.solutions()), case.model, ways=TRIALS)


@pytest.mark.parametrize("conflicts", [0, 1, 3000])
def test_a_conflict_is_minimal_however_soon_the_running_solver_gives_up(monkeypatch, conflicts):
    monkeypatch.setattr(switching, "_CONFLICTS", conflicts)
    for rng in map(random.Random, range(3)):
        m, points = model.Model(), list(product([False, True], repeat=7))
        x = [m.boolean() for _ in range(7)]
        clauses = [{v: rng.random() < 0.5 for v in rng.sample(range(7), 3)} for _ in range(80)]
        for clause in clauses:
            m.clause(*(x[v] if sign else ~x[v] for v, sign in clause.items()))
        conflict = set(m.conflict().conflict)
        broken = [
            {at for at in conflict if all(point[v] != sign for v, sign in clauses[at].items())}
            for point in points
        ]
        assert all(broken)
        assert all({at} in broken for at in conflict)
