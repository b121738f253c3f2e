"""Each side condition of the checkers for models rejects the forgery that needs it."""

from functools import cache

import pytest

from tests.samples.model import SAMPLES
from tests.support import assert_rejected, document


@cache
def result(name):
    return SAMPLES[name]()


def forged(name, path, change):
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    certificate = place = document(result(name))
    for step in steps:
        place = place[step]
    place[last] = change(place[last]) if callable(change) else change
    return certificate


ROWS, CLAUSES = "evidence.proof.rows", "evidence.proof.clauses"
FORGERIES = [
    ("count-sweep", "evidence.solutions", lambda s: s[1:], "not listed"),
    ("count-sweep", "evidence.proof.sweep", [1, 2, 3, 3], "each variable once"),
    ("count-sweep", "evidence.proof.sweep", [1, 2, 3], "expected 4 entries"),
    ("count-sweep", "evidence.proof.rows", None, "unknown key"),
    ("count-sweep", "parameters.over", ["p[a]", "x[0]", "x[1]"], "all the variables"),
    ("count-sweep", "instance.definitions", [["or", 1]], "no definitions"),
    ("count-sweep", "instance.constraints.0", ["!=", [1, 1], 5], "only clauses and linear"),
    ("count-sweep", "instance.variables.3.2", 10**9, "too long"),
    ("solve-solution", "evidence.solution.2", 3, "out of its range"),
    ("solve-solution", "evidence.solution", [0] * 5, "constraint 0 does not hold"),
    ("solve-solution", "evidence.solution", lambda s: [*s, 1], "expected 5 entries"),
    ("solve-solution", "evidence.solution", None, "proves the answer unknown"),
    ("solve-solution", "parameters", {"over": None}, "unknown key"),
    ("solve-solution", "question", "model.guess", "no question"),
    ("solve-solution", "instance.variables.1.0", "p[a]", "name recurs"),
    ("solve-solution", "instance.variables.2.2", -2, "outside the range"),
    ("solve-solution", "instance.definitions.0", ["or", 6], "earlier variables"),
    ("solve-solution", "instance.definitions.0", ["or", 3], "in 0..1"),
    ("solve-solution", "instance.definitions.0", ["or", 0], "in 0..1"),
    ("solve-solution", "instance.definitions.0", ["or", True], "in 0..1"),
    ("solve-solution", "instance.definitions.0", ["<=", [1, 6], 0], "earlier variable"),
    ("solve-solution", "instance.constraints.0", ["<=", [1, -1], 0], "earlier variable"),
    ("solve-solution", "instance.constraints.0", ["<=", [1], 0], "pairs"),
    ("solve-solution", "instance.constraints.0", ["<=", [1, 1], 0.5], "an operator"),
    ("solve-solution", "instance.constraints.0", ["<", [1, 1], 1], "an operator"),
    ("solve-solution", "instance.constraints.0", ["different", [[1, 1], 0.5]], "an integer"),
    ("solve-solution", "instance.named.0.1", [99], "outside the range"),
    ("solve-solution", "instance.cpmpy", ["none). The answer is no"], "not a name"),
    ("solve-clauses", "instance.objective.3", -6, "outside the range"),
    ("solve-clauses", "instance.objective.0", "maximise", "expected one of"),
    ("solve-clauses", "evidence.proof", None, "proves the answer unknown"),
    ("solve-clauses", f"{CLAUSES}.bound", lambda b: b + 1, "proof"),
    ("solve-clauses", f"{CLAUSES}.bound", None, "proof"),
    ("solve-clauses", f"{CLAUSES}.refutation.encoding", "model-clauses/0", "expected one of"),
    ("solve-refutation", "instance.constraints.0", ["or", 1, -1], "proof"),
    ("solve-rows", f"{ROWS}.proof.bound", 10**6, "steps"),
    ("solve-rows", f"{ROWS}.encoding", "model-rows/0", "expected one of"),
    ("solve-counting", "instance.constraints.3", ["or", -1, -3, 2], "steps"),
    ("solve-counting", "instance.variables.0.2", 2, "in 0..1"),
    ("count-clauses", "evidence.solutions", lambda s: s[1:], "proof"),
    ("count-clauses", "evidence.solutions", lambda s: [*s, s[0]], "listed twice"),
    ("count-clauses", "evidence.solutions.0", [0] * 5, "does not hold"),
    ("count-clauses", "evidence.proof", None, "proves the answer unknown"),
    ("count-over", "parameters.over", ["z"], "lacks a variable"),
    ("count-over", "parameters.over", None, "steps"),
    ("count-over", "parameters.over", [], "listed twice"),
    ("count-over", f"{ROWS}.proof", {"bound": 0, "steps": ["refute 0 1"]}, "leaves room"),
    ("conflict-named", "evidence.conflict.groups", lambda g: g[1:], "proof"),
    ("conflict-named", "evidence.conflict.groups", lambda g: [*g, g[0]], "more than once"),
    ("conflict-named", "evidence.conflict.solutions", lambda s: s[::-1], "does not hold"),
    ("conflict-named", "evidence.conflict.solutions", lambda s: s[1:], "expected 3 entries"),
    ("conflict-named", "evidence.conflict.solutions", None, "proves the answer unknown"),
    (
        "conflict-unnamed",
        "evidence.conflict.proof.rows.proof",
        {"bound": 0, "steps": ["refute 0 1"]},
        "leaves a solution",
    ),
    ("conflict-none", "evidence.solution", [0] * 5, "does not hold"),
]


@pytest.mark.parametrize(("name", "path", "change", "reason"), FORGERIES)
def test_a_forgery_is_rejected(name, path, change, reason):
    assert_rejected(forged(name, path, change), reason)


@pytest.mark.parametrize(
    ("name", "variables", "constraint", "reason"),
    [
        ("solve-refutation", [[0, 10**9]], ["or"], "more than 4096 values"),
        ("solve-refutation", [[0, 1]] * 2, ["<=", [2**64, 1, 1, 2], 1], "64 bits"),
        ("solve-refutation", [[0, 300]] * 4, ["<=", [1, 1, 7, 2, 1, 3, 9, 4], 2700], "limit"),
        ("solve-counting", [[0, 500]] * 3, ["different", [[1, 1], 0], [[1, 2], 0]], "further"),
    ],
)
def test_a_small_certificate_builds_nothing_huge(name, variables, constraint, reason, monkeypatch):
    monkeypatch.setattr("certigame.encodings.stated.clauses.MOST_CLAUSES", 5000)
    monkeypatch.setattr("certigame.encodings.stated.rows.MAX_TERMS", 1000)
    certificate = document(result(name))
    listed = [[str(at), *ends] for at, ends in enumerate(variables)]
    certificate["instance"].update(variables=listed, constraints=[constraint])
    assert_rejected(certificate, reason)
