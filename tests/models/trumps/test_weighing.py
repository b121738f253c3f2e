"""Clique covers by weighing and by tabu search."""

from random import Random

import networkx as nx
import pytest

from certigame import trumps
from certigame.formats.graphs.networkx_graphs import from_networkx
from certigame.models.trumps import weighing
from certigame.models.trumps.tabu import fewer_cliques
from certigame.solvers.run import finish
from certigame.verify.trumps import covering
from tests.oracles import trumps as oracle
from tests.support import assert_rejected, document, graphs, recheck


def weighed(graph, count, steps):
    certificate = document(trumps.clique_cover(graph))
    certificate["evidence"]["parts"] = [list(range(len(graph)))]
    certificate["evidence"]["bounds"] = [{"covering": {"cliques": count, "steps": steps}}]
    return certificate


def assert_decides(graph, answer):
    cliques = weighing.Cliques(len(graph), list(nx.find_cliques(graph)))
    cover = finish(cliques.cover(answer))
    assert len(cover) == answer and sorted(u for clique in cover for u in clique) == sorted(graph)
    assert all(graph.has_edge(u, v) for clique in cover for u in clique for v in clique if u < v)
    steps = finish(cliques.cover(answer - 1))["steps"]
    assert answer == 1 or recheck(weighed(graph, answer - 1, steps)).answer == answer
    return steps


def test_small_graphs():
    for graph in [*graphs(1), *graphs(5)]:
        assert_decides(graph, oracle.clique_cover(graph))


def test_graphs_that_need_cases():
    assert len(assert_decides(nx.complement(nx.mycielski_graph(5)), 5)) > 10
    for seed in range(4):
        graph = nx.gnp_random_graph(32, 0.4 + seed / 10, seed)
        assert_decides(graph, trumps.clique_cover(graph, method="sat").answer)


def test_a_long_proof_leaves_bounds(monkeypatch):
    monkeypatch.setattr(weighing, "MAX_NUMBERS", 30)
    result = trumps.clique_cover(nx.complement(nx.mycielski_graph(5)), method="direct")
    assert (result.details["lower"], result.details["upper"]) == (4, 5) and result.limit


def test_tabu_search_finds_a_hidden_cover():
    graph = nx.planted_partition_graph(6, 10, 1, 0.5, seed=1)
    rows, cover = from_networkx(graph).rows, [[u] for u in graph]
    while fewer := finish(fewer_cliques(rows, cover, Random(0), 100_000)):
        cover = fewer
    assert sorted(cover) == [list(range(start, start + 10)) for start in range(0, 60, 10)]


@pytest.mark.parametrize(
    ("count", "steps", "reason"),
    [
        (3, [[1] * 5], "left open"),
        (2, [[0] * 5], "left open"),
        (2, [[1] * 4], "expected 5 entries"),
        (2, [[1] * 5, [0]], "more steps than cases"),
        (2, [[0.5] * 5], "expected an integer"),
        (3, [[-1] * 5], "outside the range"),
        (3, [[1] * 5, [5]], "outside the range"),
        (3, [[1] * 5, []], "some vertices, but not all"),
        (3, [[1] * 5, [0, 1, 2, 3, 4]], "some vertices, but not all"),
        (3, [[1] * 5, [0, 1], [1] * 3, [1]], "some vertices, but not all"),
        (2, [[0] * 5, [0, 1], [1] * 3], "left open"),
    ],
)
def test_forged_coverings(count, steps, reason):
    assert_rejected(weighed(nx.cycle_graph(5), count, steps), reason)


def test_a_clique_is_taken_and_then_forbidden():
    steps = [[0] * 5, [0, 1], [1] * 3, [1, 1, 0, 1, 0]]
    assert recheck(weighed(nx.cycle_graph(5), 2, steps)).answer == 3


@pytest.mark.parametrize(
    ("limit", "enough", "too_few", "reason"),
    [
        ("WEIGHED_STEPS", 100, 1, "too many maximal"),
        ("MAX_WEIGHED", 5, 4, "more than 4"),
        ("MAX_HELD", 5, 4, "hold too"),
    ],
)
def test_the_limits_on_a_covering(limit, enough, too_few, reason, monkeypatch):
    certificate = weighed(nx.cycle_graph(5), 2, [[1] * 5])
    monkeypatch.setattr(covering, limit, enough)
    assert recheck(certificate).answer == 3
    monkeypatch.setattr(covering, limit, too_few)
    assert_rejected(certificate, reason)
