"""Counting by a sweep agrees with enumeration, and goes on where listing stops."""

from pathlib import Path
from random import Random

import pytest

from certigame import Model, model
from certigame.errors import OverLimit
from certigame.instances.statement import Statement
from certigame.models.model import count, sweep
from tests.offers import assert_every_way
from tests.oracles import model as oracle
from tests.support import assert_rejected, document


def linear_statement(rng, scale=1):
    """With fixed and unused variables, and repeated, cancelling and missing terms."""
    lows = [rng.choice([0, 0, 0, -2, 3]) for _ in range(rng.randint(1, 6))]
    variables = [
        [f"x{x}", low, low + rng.choice([0, 1, 1, 1, 1, 3])] for x, low in enumerate(lows, 1)
    ]
    booleans = [x for x, (_, *ends) in enumerate(variables, 1) if ends == [0, 1]]
    constraints = []
    for _ in range(rng.randint(0, 4)):
        if booleans and rng.random() < 0.4:
            chosen = rng.choices(booleans, k=rng.choice([0, *[1, 2, 3] * 5]))
            constraints.append(["or", *(rng.choice([x, -x]) for x in chosen)])
            continue
        chosen = rng.choices(range(len(lows)), k=rng.randint(0, 6))
        terms = [(scale * rng.randint(-4, 4), x) for x in chosen]
        bound = sum(a * rng.randint(*variables[x][1:]) for a, x in terms) + rng.choice([0, 0, 1])
        flat = [number for a, x in terms for number in (a, x + 1)]
        constraints.append([rng.choice(["<=", ">=", "=="]), flat, bound])
    return Statement(variables, [], constraints)


@pytest.mark.parametrize("scale", [1, 10**14])
def test_random_models_agree_with_enumeration(scale):
    for rng in map(Random, range(200)):
        result = model.count(statement := linear_statement(rng, scale), method="sweep")
        assert result.details["solutions"] == sorted(map(list, oracle.points(statement)))
        assert result.answer == len(result.details["solutions"])


def no_two_adjacent(length):
    m = Model()
    x = list(m.booleans("x", Random(0).sample(range(length), length)).items())
    x.sort(key=lambda item: item[0])
    m.add(~x[i][1] | ~x[i + 1][1] for i in range(length - 1))
    return m


def test_every_way():
    assert_every_way(model.count, 21, no_two_adjacent(6))


def test_a_count_past_the_list_is_exact_and_lists_nothing():
    before, fibonacci = 1, 2
    for _ in range(199):
        before, fibonacci = fibonacci, before + fibonacci
    result = no_two_adjacent(200).count()
    assert (result.answer, result.method) == (fibonacci, "sweep")
    assert str(fibonacci) in result._repr_html_()
    with pytest.raises(OverLimit, match="too many to list"):
        _ = result.solutions
    assert_rejected({**document(result), "answer": fibonacci + 1}, "not the answer claimed")


def test_a_count_with_no_list_has_a_page_and_names_its_lemma(cli):
    (result := no_two_adjacent(60).count(method="sweep")).save("count.json")
    assert "lemma: only what the rows have to spare matters" in result.rests_on
    assert cli("show", "count.json", "--output", "count.html").status == 0
    assert "gave the variables their values in turn" in Path("count.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("limit", "reason"), [("MAX_TABLE", "too wide"), ("MAX_BITS", "too large")]
)
def test_the_checkers_limits(monkeypatch, limit, reason):
    certificate = document(no_two_adjacent(9).count(method="sweep"))
    monkeypatch.setattr(f"certigame.verify.model.sweep.{limit}", 3)
    assert_rejected(certificate, reason)


def test_what_a_sweep_cannot_take_is_unknown(monkeypatch):
    m = Model()
    m.all_different(m.integers("x", range(3), 1, 3).values())
    assert "only clauses and linear" in m.count(method="sweep").limit
    monkeypatch.setattr(sweep, "MAX_WORK", 50)
    assert "open at once" in no_two_adjacent(9).count(method="sweep").limit
    monkeypatch.setattr(count, "_SWEEP_IMPORT_SECONDS", 0)
    assert no_two_adjacent(9).count().answer == 89
