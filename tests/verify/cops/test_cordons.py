from itertools import pairwise, permutations, product

import networkx as nx
import pytest

from certigame.errors import InputError, Rejected
from certigame.strict import Node
from certigame.verify.cops import cordon, planar, width
from tests.samples.cops import SAMPLES, arena_of, blank_claim
from tests.support import assert_rejected, document, graphs


def check(graph, count, guards, **rest):
    evidence = Node({"cops": count, "guards": guards, "rest": rest})
    return cordon.check_cordon(blank_claim(), arena_of(graph).moves, evidence)


def accepts(checking, *arguments, **more):
    try:
        return bool(checking(*arguments, **more))
    except (Rejected, InputError):
        return False


def near_of(graph):
    return {v: set(graph[v]) for v in graph}


def test_the_width_is_that_of_the_elimination():
    for graph, order in product(graphs(5), list(permutations(range(5)))[::7]):
        left, widest = graph.copy(), 0
        for v in order:
            widest = max(widest, len(left[v]))
            left.add_edges_from(permutations(list(left[v]), 2))
            left.remove_node(v)
        assert width.hunters(blank_claim(), near_of(graph), Node([*order])) == widest // 2 + 1


@pytest.mark.parametrize(
    ("graph", "drawings"),
    [
        (nx.complete_graph(4), 2),
        (nx.complete_bipartite_graph(3, 3), 0),
        (nx.disjoint_union(nx.complete_bipartite_graph(3, 3), nx.path_graph(2)), 0),
        (nx.disjoint_union_all([nx.complete_graph(4), nx.star_graph(3), nx.empty_graph(1)]), 4),
    ],
)
def test_exactly_the_plane_drawings_pass(graph, drawings):
    near = near_of(graph)
    rings = [
        [[*sorted(near[v])[:1], *rest] for rest in permutations(sorted(near[v])[1:])] for v in near
    ]
    passed = [accepts(planar.hunters, blank_claim(), near, Node([*r])) for r in product(*rings)]
    assert sum(passed) == drawings


def test_exactly_the_shortest_paths_of_what_is_left_pass():
    graph = nx.cycle_graph(6)
    graph.add_edges_from([(0, 6), (3, 6), (6, 7)])
    for posts, length in product(([], [7]), range(5)):
        left = graph.subgraph(range(6 if posts else 8))
        for path in product(range(7), repeat=length):
            shortest = (
                length > 0
                and path[0] in left
                and all(left.has_edge(*edge) for edge in pairwise(path))
                and nx.shortest_path_length(left, path[0], path[-1]) == length - 1
            )
            assert cordon._is_shortest(near_of(left), [*path]) == shortest


def test_exactly_the_retractions_onto_trees_pass():
    for graph, shadow in product(graphs(4), product(range(4), repeat=4)):
        folds = (
            all(shadow[v] == v for v in shadow)
            and nx.is_tree(graph.subgraph(shadow))
            and all(shadow[u] in {shadow[v], *graph[shadow[v]]} for u, v in graph.edges)
        )
        assert cordon._folds_onto_a_tree(near_of(graph), [*shadow]) == folds


@pytest.mark.parametrize("shadows", [[], [2, 3], [2, 3, 4, 4], [1, 1, 1]])
def test_shadows_are_of_what_is_left_and_on_it(shadows):
    assert check(nx.cycle_graph(6), 3, [{"post": 0}, {"shadows": [2, 3, 4]}], elimination=[]) == 3
    with pytest.raises(InputError, match="do not fold"):
        check(nx.cycle_graph(6), 3, [{"post": 0}, {"shadows": shadows}], elimination=[])


SQUARE, CYCLE = {"trees": [[0], [0]], "vertices": [0, 1, 3, 2]}, nx.cycle_graph(4)


def test_a_path_need_be_shortest_only_after_earlier_guards():
    guards = [{"post": 0}, {"path": [*range(2, 11)]}]
    assert check(nx.cycle_graph(12), 3, guards, elimination=[]) == 3
    with pytest.raises(InputError, match="no shortest path"):
        check(nx.cycle_graph(12), 3, guards[::-1], elimination=[])


@pytest.mark.parametrize(
    ("graph", "count", "rest", "reason"),
    [
        (CYCLE, 1, {"product": SQUARE}, "takes 2 cops"),
        (CYCLE, 1, {"elimination": [0, 1, 2]}, "must list"),
        (CYCLE, 1, {"elimination": [0, 1, 2, 2]}, "must list"),
        (CYCLE, 3, {"rotation": [[1, 3], [0, 2], [1, 3]]}, "entries"),
        (CYCLE, 3, {"rotation": [[1], [0, 2], [1, 3], [2]]}, "not of neighbours"),
        (CYCLE, 2, {"product": {**SQUARE, "vertices": [0, 1, 2, 3]}}, "edge is missing"),
        (CYCLE, 2, {"product": {**SQUARE, "vertices": [0, 1, 1, 0]}}, "what is left"),
        (CYCLE, 1, {"product": {**SQUARE, "trees": [[0]]}}, "more is left"),
        (CYCLE, 1, {"product": {**SQUARE, "trees": [[0, 0, 1]]}}, "more is left"),
        (CYCLE, 1, {"product": {**SQUARE, "trees": [[3, 0, 2]]}}, "no tree"),
        (CYCLE, 2, {"product": {**SQUARE, "trees": [[], [0], [0]]}}, "no tree"),
        (CYCLE, 2, {"product": {**SQUARE, "trees": [[0], [0], [0]]}}, "too large"),
        (nx.complete_graph(4), 2, {"product": SQUARE}, "more is left"),
        (nx.complete_graph(52), 26, {"elimination": [*range(52)]}, "over 50"),
    ],
)
def test_forged_shapes(graph, count, rest, reason):
    with pytest.raises((Rejected, InputError), match=reason):
        check(graph, count, [], **rest)


@pytest.mark.parametrize(
    "change",
    [
        lambda c: c["parameters"].update(lazy=True),
        lambda c: c["evidence"].update(ranking=None),
        lambda c: c["evidence"]["parts"][0].update(pursuit={"start": [0], "moves": []}),
    ],
)
def test_a_cordon_needs_a_connected_graph_and_cops_who_all_move(change):
    change(certificate := document(SAMPLES["number-width"]()))
    assert_rejected(certificate, "a cordon needs")


def test_too_many_guards(monkeypatch):
    certificate = document(SAMPLES["number-guards"]())
    monkeypatch.setattr(cordon, "MAX_WORK", 10)
    assert_rejected(certificate, "too many guards")
