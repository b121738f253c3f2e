from itertools import product
from random import Random

import networkx as nx
import pytest

from certigame import clobber, verify
from certigame.errors import InputError
from certigame.formats.graphs.expressions import evaluate
from certigame.formats.graphs.networkx_graphs import to_networkx
from certigame.models.clobber import covering, strong
from certigame.reproduce.clobber import CLAIMS
from tests.offers import assert_every_way
from tests.oracles import clobber as oracle
from tests.samples.clobber import SAMPLES, truth
from tests.support import graphs


def shuffled(expression):
    graph = to_networkx(evaluate(expression))
    result = nx.empty_graph(Random(0).sample(list(graph), len(graph)))
    result.add_edges_from(graph.edges)
    return result


@pytest.mark.parametrize(
    ("method", "largest"), [("auto", 6), ("direct", 5), ("sat", 6), ("cpsat", 5)]
)
def test_every_small_graph(method, largest):
    for order in range(1, largest + 1):
        for graph in graphs(order):
            assert clobber.strong(graph, method=method).answer is oracle.strong(graph)


def test_a_counterexample_has_the_fewest_minority_stones():
    def minority(stones):
        return min(stones.count("B"), stones.count("W"))

    for graph in graphs(6, connected=True):
        if not (result := clobber.strong(graph)):
            failures = set(oracle.failures(graph))
            assert (result.details["stones"], result.details["on"], "B") in failures
            assert minority(result.details["stones"]) == min(minority(f[0]) for f in failures)


@pytest.mark.parametrize("tabulated", [9, 0])
def test_the_count_of_order_7(tabulated, monkeypatch):
    monkeypatch.setattr(strong, "_TABULATED_UP_TO", tabulated)
    assert sum(clobber.strong(graph).answer for graph in graphs(7, connected=True)) == 90


@pytest.mark.parametrize(
    "expression",
    ["K2xK2", "K2xK3", "Q3", "Q7", "petersen", "W9", "W12", "P13^2", "P300^2", "K20+K3", "K2xC9"],
)
def test_noes(expression):
    assert clobber.strong(shuffled(expression)).answer is False


@pytest.mark.parametrize(
    "expression",
    [
        "K2xK5",
        "K3xK5",
        "K3xC4",
        "icosahedron",
        "C13^2",
        "C60^3",
        "P25^3",
        "K3xK3xK3",
        "K7xK7",
        "C7^2xC7^2",
    ],
)
def test_a_yes_gives_the_moves_for_any_configuration(expression, tmp_path):
    graph, random = shuffled(expression), Random(1)
    clobber.strong(graph).save(tmp_path / "yes.json")
    proof = verify.check(tmp_path / "yes.json")
    for rare, (colour, stone) in product((1, 2, len(graph) // 2), [("black", "B"), ("white", "W")]):
        on, *chosen = random.sample(list(graph), rare + 1)
        letters = random.choice(["BW", "WB"])
        stones = [letters[v in chosen] for v in graph]
        assert oracle.play(graph, stones, clobber.moves(proof, stones, on, colour)) == {on: stone}


@pytest.mark.parametrize(
    "kind",
    ["every-case", "one-window", "listed-sets", "nested-windows", "sweep", "stages", "diagram"],
)
def test_each_kind_of_proof_gives_every_play(kind):
    proof = SAMPLES[f"strong-{kind}"]()
    graph = to_networkx(proof.instance)
    for stones, on in product(product("BW", repeat=len(graph)), (0, 3)):
        if len({*stones[:on], *stones[on + 1 :]}) == 2:
            assert oracle.play(graph, stones, clobber.moves(proof, stones, on, "white")) == {
                on: "W"
            }


def test_a_narrow_graph_is_swept(monkeypatch):
    monkeypatch.setattr(strong, "nested_windows", lambda *_: [])
    monkeypatch.setattr(covering, "MAX_ORDER", 0)
    graph = shuffled("C11^2")
    proof = clobber.strong(graph)
    assert "theorem: sweep lemma" in proof.rests_on
    for on, stones in zip(graph, ("BBBBBWWWWWW", "WWBWWWWWWWW", "BWBWBWBWBWB"), strict=False):
        assert oracle.play(graph, stones, clobber.moves(proof, stones, on, "black")) == {on: "B"}


@pytest.mark.parametrize("expression", ["C9^2", "K3xK3", "K2xK5"])
def test_stages_with_a_small_core_give_every_play(expression, monkeypatch):
    monkeypatch.setattr(strong, "nested_windows", lambda *_: [])
    monkeypatch.setattr(strong, "_TABULATED_UP_TO", 0)
    monkeypatch.setattr(covering, "_core", lambda _: 5)
    graph, random = shuffled(expression), Random(0)
    proof = clobber.strong(graph)
    assert "theorem: stage lemma" in proof.rests_on
    for _ in range(30):
        stones, on = random.choices("BW", [1, 3], k=len(graph)), random.choice(list(graph))
        if len({stone for v, stone in zip(graph, stones, strict=True) if v != on}) == 2:
            assert oracle.play(graph, stones, clobber.moves(proof, stones, on, "white")) == {
                on: "W"
            }


def test_a_chain_of_tested_windows(monkeypatch):
    monkeypatch.setattr(strong, "nested_windows", lambda *_: [])
    graph = shuffled("K6xK7")
    proof, stones = clobber.strong(graph), "B" + "W" * 41
    on = list(graph)[5]
    assert proof.method == "chain"
    assert oracle.play(graph, stones, clobber.moves(proof, stones, on, "white")) == {on: "W"}


def test_a_search_that_runs_out_of_ideas_is_unknown(monkeypatch):
    monkeypatch.setattr(strong, "nested_windows", lambda *_: [])
    monkeypatch.setattr(covering, "MAX_ORDER", 0)
    monkeypatch.setattr(strong, "_DIAGRAMMED", ())
    monkeypatch.setattr(strong, "_CONFIGURATIONS_TRIED", 5)
    result = clobber.strong("K5xK5")
    assert (result.status, len(result.details["open"])) == ("unknown", 25)


@pytest.mark.parametrize("seed", range(3))
def test_skewed_graphs_every_way(seed):
    graph = nx.barabasi_albert_graph(7 + seed // 2, 3 + seed % 2, seed)
    graph.add_edges_from([(0, 1), (1, 2), (2, 3), (3, 0)])
    assert_every_way(clobber.strong, oracle.strong(graph), graph)


def test_too_many_vertices_are_unknown(monkeypatch):
    monkeypatch.setattr(strong, "MAX_ORDER", 10)
    result = clobber.strong("K11")
    assert (result.status, len(result.details["open"])) == ("unknown", 11)
    assert "at most 10 vertices" in result.limit


def test_a_certificate_serves_the_same_graph_in_another_order():
    graph = shuffled("K3xK4")
    stones = "BBBWBBBBBBBB"
    result = clobber.reducible(graph, stones=stones, using=clobber.strong("K3xK4"))
    assert len(oracle.play(graph, stones, result.details["moves"])) == 1


def test_what_a_certificate_does_not_promise():
    proof = clobber.strong("K4xK4")
    assert not clobber.reducible("K4xK4", stones="B" + "W" * 15, on=0, using=proof)
    with pytest.raises(InputError, match="does not reduce"):
        clobber.moves(proof, "W" * 16)
    with pytest.raises(InputError, match="another graph"):
        clobber.reducible("K16", stones="BW" * 8, using=proof)
    with pytest.raises(InputError, match="expected a yes"):
        clobber.moves(clobber.strong("C4"), "BWBW")


def test_a_damaged_certificate_is_bad_input(tmp_path):
    (tmp_path / "cut.json").write_text(clobber.strong("K3").certificate.text[:-9])
    with pytest.raises(InputError, match=r"cut\.json is rejected"):
        clobber.reducible("K3", stones="BWB", using=tmp_path / "cut.json")


def test_a_seed_fixes_the_certificate():
    first, second = (clobber.strong("K4xK5", seed=3).certificate for _ in range(2))
    assert first == second


@pytest.mark.parametrize("name", SAMPLES)
def test_samples(name):
    result = SAMPLES[name]()
    assert result.answer == truth(result)


@pytest.mark.parametrize("claim", [CLAIMS[0], CLAIMS[-1]], ids=lambda claim: claim.source)
def test_quick_claims_of_the_paper(claim):
    assert set(claim.trials()) == {None}
