"""Upper bounds from guards and theorems."""

from functools import reduce
from itertools import combinations
from random import Random

import networkx as nx
import pytest

from certigame import cops
from certigame.models.cops import cordons, shapes
from certigame.models.cops.board import board
from tests.offers import assert_every_way
from tests.oracles import cops as oracle
from tests.samples.cops import by_method
from tests.support import graphs


def relabelled(graph, seed=0):
    names = Random(seed).sample(range(len(graph)), len(graph))
    fresh, name = nx.empty_graph(len(graph)), dict(zip(graph, names, strict=True))
    fresh.add_edges_from((name[u], name[v]) for u, v in graph.edges)
    return fresh


def upper(result):
    return result.details["upper"] if result.status == "unknown" else result.answer


def near_of(graph):
    return {v: set(graph[v]) for v in graph}


@pytest.mark.parametrize("seed", range(12))
def test_no_cordon_beats_the_game(seed, monkeypatch):
    monkeypatch.setattr(cordons, "_WIDEST", [1, 3, 21][seed // 4])
    graph = nx.random_regular_graph(3 + seed % 2, 14 + seed // 2 * 2, seed)
    graph.remove_edges_from(list(graph.edges)[: seed % 3 * 2])
    greedy = upper(by_method(None, graph))
    assert cops.number(graph).answer <= upper(by_method("cordon", graph)) <= greedy


def test_every_small_graph():
    for graph in graphs(6):
        assert upper(by_method("cordon", graph)) == oracle.cop_number(graph)


@pytest.mark.parametrize(
    ("graph", "answer", "theorem"),
    [
        (nx.cycle_graph(2001), 2, "treewidth"),
        (nx.ladder_graph(300), 2, "product"),
        (nx.grid_graph([13, 13, 13]), 2, "product"),
    ],
)
def test_large_easy_graphs(graph, answer, theorem):
    result = by_method("cordon", relabelled(graph))
    assert result.answer == answer and theorem in " ".join(result.rests_on)
    assert len(board(result).certified) == 0


def test_a_planar_graph():
    result = by_method("cordon", relabelled(nx.hexagonal_lattice_graph(9, 9)))
    assert upper(result) == 3 and "planar" in " ".join(result.rests_on)


def test_trees_guard_more_than_paths(monkeypatch):
    graph, bounds = nx.random_regular_graph(3, 150, 0), []
    monkeypatch.setattr(cordons, "_PASSES", 1)
    for order in (0, 150):
        monkeypatch.setattr(cordons, "_MOST_ORDER_FOR_TREES", order)
        bounds.append(upper(by_method("cordon", graph)))
    assert bounds[1] < bounds[0] < 10


def test_a_cordon_every_way():
    graph = nx.disjoint_union(nx.cycle_graph(2001), nx.petersen_graph())
    assert_every_way(cops.number, 5, graph)
    assert cops.number(graph, cops=5).answer is True


def test_lazy_cops_and_digraphs_get_no_cordon():
    assert upper(by_method("cordon", "C30", lazy=True)) == 10
    assert upper(by_method("cordon", nx.cycle_graph(30, nx.DiGraph))) == 15


@pytest.mark.parametrize("seed", range(20))
def test_products_of_trees_are_known_and_their_neighbours_are_not(seed):
    rng = Random(seed)
    trees = [nx.random_labeled_tree(rng.randint(2, 5), seed=rng) for _ in range(2 + seed % 3)]
    graph = relabelled(reduce(nx.cartesian_product, trees), seed)
    found = shapes.tree_product(near_of(graph))
    assert sorted(len(tree) + 1 for tree in found["trees"]) == sorted(map(len, trees))
    assert upper(by_method("cordon", graph)) <= len(trees) // 2 + 1
    for u, v in rng.choices(list(combinations(graph, 2)), k=10):
        other = graph.copy()
        (other.remove_edge if graph.has_edge(u, v) else other.add_edge)(u, v)
        assert len(graph) == 4 or shapes.tree_product(near_of(other)) is None
