"""α by splitting many goals at once."""

import base64
import struct
from random import Random

import networkx as nx
import pytest

from certigame import trumps
from certigame.formats.graphs.networkx_graphs import from_networkx
from certigame.models.trumps import independence, splitting
from certigame.models.trumps.branching import branch_and_bound
from certigame.models.trumps.tabu import larger_sets
from certigame.solvers.run import finish
from certigame.verify.trumps import splits as checker
from tests.offers import assert_every_way
from tests.oracles import trumps as oracle
from tests.support import assert_rejected, document, graphs, recheck


def claimed(graph, found, proof):
    certificate = document(trumps.independence("K1"))
    certificate["instance"] = from_networkx(graph).to_json()
    certificate["answer"] = len(found) if len(found) == proof["most"] else "unknown"
    parts, bounds = [list(range(len(graph)))], [{"splitting": proof}]
    certificate["evidence"] = {"independent_set": found, "parts": parts, "bounds": bounds}
    return certificate


def unsplit(graph, most):
    earlier = ([u for u in range(v) if not graph.has_edge(u, v)] for v in range(len(graph)))
    return {"most": most, "cases": [{"candidates": each, "splits": ""} for each in earlier]}


def packed(*splits):
    return base64.b64encode(b"".join(struct.pack("<IH", *split) for split in splits)).decode()


def assert_finds(graph, answer):
    proof = finish(splitting.split_and_bound(from_networkx(graph).rows, best := [0]))
    assert recheck(claimed(graph, best, proof)).answer == answer
    if answer > 1:
        assert_rejected(claimed(graph, [0], {**proof, "most": answer - 1}), "too many")


def test_small_graphs():
    for graph in [*graphs(1), *graphs(2), *graphs(5)]:
        assert_finds(graph, oracle.independence(graph))


@pytest.mark.parametrize(("order", "density"), [(45, 0.08), (60, 0.2), (120, 0.5), (200, 0.8)])
def test_many_words_groups_and_batches(order, density, monkeypatch):
    monkeypatch.setattr(splitting, "_WORDS_AT_ONCE", 500)
    monkeypatch.setattr(checker, "_BYTES_AT_ONCE", 50)
    graph = nx.gnp_random_graph(order, density, 1)
    graph.remove_edges_from([(u, order - 1) for u in range(order)])
    assert_finds(graph, finish(branch_and_bound(from_networkx(graph).rows, [], 10**6))["most"])


@pytest.mark.parametrize("size", [2, 8, 9, 10, 17, 18])
def test_cliques_fill_a_field_but_do_not_pass_it(size):
    graph = nx.empty_graph(size)
    assert recheck(claimed(graph, [*graph], unsplit(graph, size))).answer == size
    assert_rejected(claimed(graph, [0], unsplit(graph, size - 1)), "too many cliques")


def test_no_splits_hide_an_independent_set():
    rng = Random(0)
    for seed in range(60):
        graph = nx.gnp_random_graph(8, 0.4, seed)
        proof = unsplit(graph, oracle.independence(graph) - 1)
        for case in proof["cases"]:
            rng.shuffle(candidates := case["candidates"])
            count = rng.randrange(2 * len(candidates) + 1)
            goals = [rng.choice([0, 0, rng.randint(0, at)]) for at in range(count)]
            case["splits"] = packed(*((goal, rng.randrange(len(candidates))) for goal in goals))
        assert_rejected(claimed(graph, [0], proof), "too many")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"candidates": [1]}, "not the earlier non-neighbours"),
        ({"candidates": [1, 2, 2]}, "not the earlier non-neighbours"),
        ({"candidates": [1, -3]}, "not the earlier non-neighbours"),
        ({"splits": packed((1, 0))}, "expected pairs"),
        ({"splits": packed((0, 2))}, "expected pairs"),
        ({"splits": "AAAA"}, "expected pairs"),
        ({"splits": "é"}, "expected pairs"),
        ({"splits": packed((0, 0), (1, 1))}, "take too many vertices"),
    ],
)
def test_forgeries(change, reason):
    proof = unsplit(graph := nx.cycle_graph(5), 2)
    assert recheck(claimed(graph, [0, 2], proof)).answer == 2
    proof["cases"][4] |= change
    assert_rejected(claimed(graph, [0, 2], proof), reason)


def test_each_vertex_needs_its_case():
    proof = unsplit(graph := nx.empty_graph(3), 2)
    proof["cases"].pop()
    assert_rejected(claimed(graph, [0, 1], proof), "expected 3 entries")


@pytest.mark.parametrize(
    ("limit", "needed"), [("MAX_ORDER", 5), ("MAX_CANDIDATES", 2), ("MAX_GOAL_BITS", 2)]
)
def test_the_checkers_limits(limit, needed, monkeypatch):
    proof = unsplit(graph := nx.cycle_graph(5), 2)
    proof["cases"][4]["splits"] = packed((0, 0))
    monkeypatch.setattr(checker, limit, needed)
    assert recheck(claimed(graph, [0, 2], proof)).answer == 2
    monkeypatch.setattr(checker, limit, needed - 1)
    assert_rejected(claimed(graph, [0, 2], proof), "too")


def test_the_search_keeps_within_the_checkers_limits():
    assert independence._SPLIT_ORDER == checker.MAX_ORDER
    assert independence._SPLIT_CANDIDATES == checker.MAX_CANDIDATES
    assert splitting.MAX_GOAL_BITS == checker.MAX_GOAL_BITS


def test_a_long_search_is_handed_over(monkeypatch):
    graph = nx.gnp_random_graph(40, 0.3, 1)
    _, answer = nx.max_weight_clique(nx.complement(graph), weight=None)
    monkeypatch.setattr(independence, "_FEW_BRANCHES", 1)
    result = trumps.independence(graph, method="direct")
    assert result.answer == answer and "splitting" in document(result)["evidence"]["bounds"][0]
    assert_every_way(trumps.independence, answer, graph)
    monkeypatch.setattr(splitting, "MAX_SPLITS", 1)
    result = trumps.independence(graph, method="direct")
    assert result.details["lower"] <= answer < result.details["upper"] and result.limit


def test_tabu_search_finds_a_hidden_independent_set():
    graph = nx.gnp_random_graph(100, 0.5, 1)
    graph.remove_edges_from(nx.complete_graph(range(0, 100, 7)).edges)
    finish(larger_sets(from_networkx(graph).rows, best := [1], Random(0)))
    assert sorted(best) == list(range(0, 100, 7))
