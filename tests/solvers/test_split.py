"""Split proofs. Most tests seat the solvers in this process, where turns are short and seeded."""

import gzip
import json
import pickle
import random
from concurrent.futures import Future
from contextlib import contextmanager
from functools import cache, partial
from itertools import combinations
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from certigame import Model, clobber, cops, verify
from certigame.encodings.stated.rows import ROWS
from certigame.errors import InputError, Rejected
from certigame.instances.program import Program, Row
from certigame.models.spreading import checking_on
from certigame.plain import plain
from certigame.solvers import sat
from certigame.solvers.linear import minimising, search
from certigame.solvers.run import Run, finish
from certigame.solvers.split import boxes, conquest, crew, cubes
from certigame.solvers.split.journal import parts_folder
from certigame.strict import Node
from certigame.verify.linear import proved_bound
from tests.cluster import cluster
from tests.oracles import programs
from tests.support import assert_rejected, document, recheck


def finished_parts():
    return list(parts_folder().glob("*/*.part"))


class Killed(KeyboardInterrupt):
    pass


class Table(crew.Seats):
    """Calls end in a random order, and a seat sometimes loses its solver, as on a cluster."""

    calls, mortal = 0, False

    def __init__(self, make, count):
        super().__init__()
        self.make, self.size, self.held, self.rng = make, count, {}, random.Random(count)

    def count(self):
        return self.size

    def start(self, seat, method, *arguments):
        Table.calls += 1
        if Table.mortal and len(finished_parts()) >= 2:
            Table.mortal = False
            raise Killed
        if seat not in self.held or (Table.calls % 97 in (12, 20) and Table.calls < 300):
            self.held[seat] = self.make()
        self.busy[seat] = future = Future()
        future.set_result(pickle.loads(pickle.dumps(getattr(self.held[seat], method)(*arguments))))

    def finished(self):
        seat = self.rng.choice(sorted(self.busy))
        return [(seat, self.busy.pop(seat).result())]


@pytest.fixture
def eager(monkeypatch, tmp_path):
    """Split at once."""
    monkeypatch.setenv("CERTIGAME_PARTS", str(tmp_path / "parts"))
    monkeypatch.setattr(crew.Crew, "warm_up", 0)
    monkeypatch.setattr(sat, "_FIRST_SLICE", 2)
    monkeypatch.setattr(boxes, "LEAST_VISITS", 8)


@pytest.fixture
def table(eager, monkeypatch):
    @contextmanager
    def seats(self, make):
        yield Table(make, self._workers)

    monkeypatch.setattr(crew.Crew, "seats", seats)
    monkeypatch.setattr(cubes, "_LEAST_CONFLICTS", 15)
    monkeypatch.setattr(conquest, "SHORT_TURN", 0)
    monkeypatch.setattr(conquest, "LONG_TURN", 0)
    monkeypatch.setattr(Table, "calls", 0)


def pigeons(count=6):
    m = Model()
    sits = [[m.boolean() for _ in range(count - 1)] for _ in range(count)]
    for pigeon in sits:
        m.clause(*pigeon)
    for hole in zip(*sits, strict=True):
        m.add(~p | ~q for p, q in combinations(hole, 2))
    return m


def random_clauses(seed, count=70):
    m, rng = Model(), random.Random(seed)
    x = [m.boolean() for _ in range(count)]
    for _ in range(int(4.3 * count)):
        m.clause(*(p if rng.random() < 0.5 else ~p for p in rng.sample(x, 3)))
    return m


def knapsacks(seed, items=18):
    m, rng = Model(), random.Random(seed)
    x = list(m.integers("x", range(items), 0, 1).values())
    weights = [[rng.randint(1, 999) for _ in x] for _ in range(5)]
    for row in weights:
        m.add(sum(w * each for w, each in zip(row, x, strict=True)) <= sum(row) // 2)
    m.maximize(sum(sum(column[:5]) * column[5] for column in zip(*weights, x, strict=True)))
    return m


def parts_in(certificate):
    kind, body = next(iter(certificate["evidence"]["proof"].items()))
    return (body["refutation"] if kind == "clauses" else body)["proof"]


@pytest.mark.parametrize("workers", [1, 2, 7])
def test_split_clauses_give_the_same_answers(table, workers):
    answers = [random_clauses(seed).solve(method="sat").answer for seed in range(12)]
    split = [random_clauses(seed).solve(method="sat", workers=workers) for seed in range(12)]
    assert [result.answer for result in split] == answers
    assert set(answers) == {True, False}
    assert any(type(parts_in(document(each))) is list for each in split if not each.answer)
    assert not list(parts_folder().glob("*"))


@pytest.mark.parametrize(("seed", "workers"), [(0, 1), (1, 3), (2, 2)])
def test_split_rows_give_the_same_optimum(table, seed, workers):
    result = knapsacks(seed).solve(method="linear", workers=workers)
    assert result.answer == knapsacks(seed).solve(method="linear").answer
    assert len(parts_in(document(result))) > 1


def hard_program(rng):
    """Knapsacks of either sign, on variables of two or three values, with some exclusions."""
    lower = [rng.choice([0, 0, -1, 10**18]) for _ in range(9)]
    upper = [low + rng.choice([1, 1, 2]) for low in lower]
    rows = []
    for _ in range(rng.randint(2, 4)):
        terms = {x: rng.choice([1, 1, -1]) * rng.randint(1, 99) for x in range(9)}
        middle = (programs.value(terms, lower) + programs.value(terms, upper)) // 2
        rows += programs.equation(terms, middle) if rng.random() < 0.3 else [Row(terms, middle)]
    for x, y in (rng.sample(range(9), 2) for _ in range(rng.randint(0, 3))):
        rows.append(Row({x: 1, y: 1}, upper[x] + upper[y] - 1))
    objective = {x: -a - rng.randint(0, 20) for x, a in rows[0].terms.items()}
    return Program(lower, upper, rows, objective if rng.random() < 0.8 else {})


def split_bound(program, workers):
    proofs = []
    run = Run(crew=(team := crew.Crew(workers, None)))
    finish(minimising(program, found=lambda *_: None, proved=lambda *p: proofs.append(p), run=run))
    team.forget_parts()
    return proofs[-1]


def test_subtrees_that_are_divided_at_every_chance_agree_with_enumeration(table, monkeypatch):
    monkeypatch.setattr(boxes, "LEAST_VISITS", 1)
    monkeypatch.setattr(search, "_PAUSE", 0)
    most_parts = 0
    for rng in map(random.Random, range(12)):
        Table.calls = 0
        bound, evidence = split_bound(program := hard_program(rng), rng.choice([2, 9]))
        assert proved_bound(program, Node(plain(evidence))) == bound == programs.optimum(program)
        most_parts = max(most_parts, len(evidence))
    assert most_parts > 10


def test_clobbers_linear_proofs_go_to_the_crew(table, monkeypatch):
    splitting, crews = boxes.splitting, []

    def watched(run, crew, *rest):
        crews.append(crew)
        return splitting(run, crew, *rest)

    monkeypatch.setattr(boxes, "splitting", watched)
    ask = partial(clobber.value, "K3,7", stones="B" + "W" * 9)
    assert ask(method="linear", workers=2).answer == ask(method="direct").answer
    assert crews


def test_an_easy_question_starts_nothing():
    far = pigeons(4).solve(scheduler="not an address")
    assert far.certificate == pigeons(4).solve(workers=2).certificate
    assert far.answer is False


@pytest.mark.parametrize("workers", [0, "many", 10**6])
def test_a_bad_number_of_workers(workers):
    with pytest.raises(InputError, match="--workers"):
        pigeons(3).solve(workers=workers)


ASKED = {
    "sat": lambda **more: pigeons(7).solve(method="sat", **more),
    "linear": lambda **more: knapsacks(0).solve(method="linear", **more),
}


@cache
def split_result(engine):
    return ASKED[engine](workers=3)


def killed_midway(ask, monkeypatch):
    monkeypatch.setattr(conquest._Conquest, "_epoch", lambda _: 99 if Table.calls % 3 else 0)
    monkeypatch.setattr(Table, "mortal", True)
    with pytest.raises(KeyboardInterrupt):
        ask(workers=2)
    return finished_parts()


@pytest.mark.parametrize("engine", ASKED)
def test_a_killed_run_resumes_from_its_parts(table, monkeypatch, engine):
    kept = killed_midway(ASKED[engine], monkeypatch)
    finished = [json.loads(path.read_bytes().split(b"\n")[0])[0] for path in kept]
    result = ASKED[engine](workers=2)
    cases = [part["cases"] for part in parts_in(document(result))]
    assert result.answer == ASKED[engine]().answer
    assert finished and all(cases.count(each) == 1 for each in finished)
    assert not list(parts_folder().glob("*"))


def test_damaged_parts_cost_at_most_one_run(table, monkeypatch):
    cut, forged, *_ = killed_midway(ASKED["sat"], monkeypatch)
    cut.write_bytes(cut.read_bytes()[:9])
    forged.write_text('[[[]], "9999 0 1 0", 1.0]\n')
    with pytest.raises(Exception, match="failed its check"):
        ASKED["sat"](workers=2)
    assert ASKED["sat"](workers=2).answer is False


def test_a_run_goes_on_where_parts_cannot_be_kept(table, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CERTIGAME_PARTS", str(tmp_path / "file"))
    with pytest.warns(UserWarning, match="cannot be resumed"):
        assert ASKED["sat"](workers=2).answer is False


@pytest.mark.parametrize("engine", ASKED)
def test_every_part_is_needed(table, engine):
    result = split_result(engine)
    for at in range(len(parts_in(document(result)))):
        del parts_in(forged := document(result))[at]
        assert_rejected(forged, "leave a case open", result.certificate.members)


@pytest.mark.parametrize(
    ("engine", "cases", "reason"),
    [
        ("sat", [[]], "proof line"),
        ("sat", [[2], [-2]], "proof line"),
        ("sat", [[2], [-3]], "leave a case open"),
        ("sat", [[2, 3], [-2, -3]], "leave a case open"),
        ("sat", [[2, 3], [2, -3]], "leave a case open"),
        ("sat", [], "leave a case open"),
        ("sat", [[0]], "no literal"),
        ("sat", [[44], [-44]], "outside the range"),
        ("sat", [[], [2] * 501], "more than 500"),
        ("linear", [[]], "steps"),
        ("linear", [[], []], "expected 1 entries"),
        ("linear", [[[0, 1, 0]]], "leave a case open"),
        ("linear", [[[0, 0, 0]]], "not a bound"),
        ("linear", [[[0, 2, 0]]], "not a bound"),
        ("linear", [[[-1, 1, 0]]], "not a bound"),
        ("linear", [[[18, 1, 0]]], "not a bound"),
    ],
)
def test_a_part_cannot_claim_other_cases(table, engine, cases, reason):
    result = split_result(engine)
    parts = parts_in(forged := document(result))
    parts[:] = [{**min(parts, key=lambda part: len(str(part))), "cases": cases}]
    assert_rejected(forged, reason, result.certificate.members)


@pytest.mark.parametrize(("other", "covered"), [(-1, True), (-2, False), (0, False)])
def test_boxes_must_meet_exactly(other, covered):
    m = Model()
    m.minimize(m.integer(0, 5))
    forged = document(m.solve(method="linear"))
    forged["evidence"]["proof"] = {"rows": {"encoding": ROWS, "proof": []}}
    for supposed, bound in (([0, 1, 0], 0), ([0, -1, other], -other)):
        proof = {"bound": bound, "steps": ["refute 0 1"]}
        parts_in(forged).append({"cases": [[supposed]], "proof": proof})
    if covered:
        assert recheck(forged).answer == 0
    else:
        assert_rejected(forged, "leave a case open")


@pytest.mark.parametrize("engine", ASKED)
def test_real_workers_solve_and_check(eager, cli, engine):
    result = ASKED[engine](workers=2)
    result.save("c.zip")
    assert type(parts_in(document(result))) is list
    assert cli("verify", "c.zip", "--workers", 2, "--checker", "check.py").status == 0
    result.save("c.json")
    assert verify.check("c.json").answer == result.answer == ASKED[engine]().answer


def test_workers_reject_a_forged_part(table, cli, monkeypatch, tmp_path):
    forged = document(pigeons().solve(method="sat", workers=3))
    monkeypatch.undo()
    parts_in(forged)[-1]["proof"] = "9999 0 1 0"
    (tmp_path / "c.json").write_text(json.dumps(forged))
    outcome = cli("verify", tmp_path / "c.json", "--workers", 2)
    assert outcome.status == 1
    assert "does not follow" in outcome.err


def test_workers_reject_a_damaged_member(tmp_path):
    forged = document(cops.synthesize(order=5, capture_time=4, method="sat"))
    packed = gzip.compress(b"9 0 1 0\n")
    forged["evidence"]["refutation"]["proof"] = [{"cases": [[]], "proof": {"member": "part"}}]
    with ZipFile(path := tmp_path / "damaged.zip", "w") as archive:
        archive.writestr("certificate.json", json.dumps(forged))
        archive.writestr("part", packed)
    path.write_bytes(path.read_bytes().replace(packed, packed[::-1]))
    with checking_on(1, None), pytest.raises(Rejected, match="the proof is damaged"):
        verify.check(path)


def test_workers_read_a_deflated_member(table, monkeypatch, tmp_path):
    honest = document(pigeons().solve(method="sat", workers=3))
    monkeypatch.undo()
    with ZipFile(path := tmp_path / "repacked.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr("part", gzip.compress(parts_in(honest)[0]["proof"].encode(), 0))
        parts_in(honest)[0]["proof"] = {"member": "part"}
        archive.writestr("certificate.json", json.dumps(honest))
    with checking_on(1, None):
        assert verify.check(path).answer is False


def test_each_part_is_exported(table, cli, tmp_path):
    (result := pigeons().solve(method="sat", workers=3)).save("c.zip")
    assert cli("verify", "c.zip", "--export-proofs", "out").status == 0
    assert len(list(tmp_path.glob("out/*.lrat"))) == len(parts_in(document(result)))


def test_a_cluster_solves_and_checks(eager, tmp_path):
    with cluster(tmp_path) as (address, workers):
        results = [ASKED["sat"](scheduler=address)]
        workers[0].kill()
        results.append(ASKED["linear"](scheduler=address))
    assert [result.answer for result in results] == [ask().answer for ask in ASKED.values()]
    assert all(type(parts_in(document(result))) is list for result in results)
