"""Forests, large posets and local search."""

from itertools import product
from random import Random
from unittest.mock import Mock

import networkx as nx
import numpy as np
import pytest

from certigame import trumps
from certigame.encodings.trumps import stair_paths, staircases
from certigame.encodings.trumps.stair_paths import StairPaths
from certigame.formats.graphs.networkx_graphs import from_networkx
from certigame.models.trumps import dimension, rerouting
from certigame.models.trumps.pair_weights import weigh_pairs
from certigame.models.trumps.rerouting import Router
from certigame.models.trumps.tree_orders import forest_realizer
from certigame.solvers.run import finish
from certigame.strict import Node
from certigame.verify.trumps import dimension as checker
from certigame.verify.trumps import large_realizer
from certigame.verify.trumps.reversed_weight import most_reversed, weighted_bound
from tests.offers import assert_every_way
from tests.samples.trumps import SAMPLES, dimension_by
from tests.support import assert_rejected, digraph, document, recheck


def random_forest(order, seed, turning):
    rng = Random(seed)
    names = rng.sample(range(order), order)
    arcs = [(names[rng.randrange(max(0, v - 4), v)], names[v]) for v in range(1, order)]
    kept = [arc for arc in arcs if rng.random() < 0.95]
    return digraph(order, [arc[::-1] if rng.random() < turning else arc for arc in kept])


@pytest.fixture
def in_blocks(monkeypatch):
    monkeypatch.setattr(large_realizer, "BLOCK", 4)
    monkeypatch.setattr(checker, "MAX_BIT_ROW_ORDER", 7)


def test_every_tree_of_seven_elements_has_its_realizer():
    sizes = set()
    for tree, turned in product(nx.nonisomorphic_trees(7), product([1, -1], repeat=6)):
        dag = digraph(7, [arc[::way] for arc, way in zip(tree.edges, turned, strict=True)])
        lines = forest_realizer(from_networkx(dag)).extensions
        agreed = {(x, y) for x in dag for y in dag if all(e.index(x) < e.index(y) for e in lines)}
        assert agreed == set(nx.transitive_closure(dag).edges)
        sizes.add(len(lines))
    assert sizes == {1, 2, 3}


def test_forests_agree_with_the_general_search(monkeypatch, in_blocks):
    forests = [random_forest(8 + seed // 2, seed, seed % 5 / 8) for seed in range(60)]
    answers = [trumps.dimension(forest).answer for forest in forests]
    monkeypatch.undo()
    monkeypatch.setattr(dimension, "forest_realizer", lambda graph: None)
    assert answers == [trumps.dimension(forest).answer for forest in forests]
    assert set(answers) == {2, 3}


def test_a_tree_past_the_limit_on_tables():
    assert trumps.dimension(nx.path_graph(30_001, nx.DiGraph)).answer == 1


def test_blocks_accept_just_what_the_table_does(in_blocks):
    rng, dag = Random(0), random_forest(14, 3, 0.5)
    dag.add_edge(0, 0)
    honest, order = document(trumps.dimension(dag)), nx.transitive_closure(dag, reflexive=True)
    outcomes = set()
    for _ in range(150):
        lines = [list(line) for line in honest["evidence"]["extensions"]]
        line = rng.choice(lines)
        line.insert(rng.randrange(14), line.pop(rng.randrange(14)))
        certificate = {**honest, "evidence": {**honest["evidence"], "extensions": lines}}
        agreed = {(x, y) for x in dag for y in dag if all(e.index(x) <= e.index(y) for e in lines)}
        outcomes.add(realizes := agreed == set(order.edges))
        if realizes:
            assert recheck(certificate).answer == len(lines)
        else:
            assert_rejected(certificate, "above a greater one|do not meet in the poset")
    assert outcomes == {True, False}


def test_too_many_elements(in_blocks, monkeypatch):
    certificate = document(trumps.dimension("dipath(9)"))
    monkeypatch.setattr(large_realizer, "MAX_ELEMENTS", 8)
    assert_rejected(certificate, "more than 8 elements")


@pytest.mark.parametrize("seed", range(3))
def test_local_search_meets_the_solver(seed, monkeypatch):
    rng = Random(seed)
    dag = digraph(24, [(x, y) for x in range(12) for y in range(12, 24) if rng.random() < 0.5])
    answer = trumps.dimension(dag, method="sat").answer
    assert_every_way(trumps.dimension, answer, dag, ways=["auto"])
    monkeypatch.setattr(dimension, "METHODS", dimension.METHODS[:2])
    monkeypatch.setattr(dimension, "_STEPS_A_PAIR", 10)
    assert len(trumps.dimension(dag).details["extensions"]) == answer


@pytest.mark.parametrize("seed", range(40))
def test_the_weighted_bound_is_that_of_the_heaviest_extension(seed):
    rng = Random(seed)
    dag = digraph(7, [(x, y) for y in range(7) for x in range(y) if rng.random() < 0.3])
    up = [sum(1 << y for y in {x, *nx.descendants(dag, x)}) for x in dag]
    apart = [[x, y] for x in dag for y in dag if not (up[x] >> y | up[y] >> x) & 1]
    pairs = rng.choices(apart, k=12)
    weights = [rng.randint(1, 30) for _ in pairs]
    heaviest = max(
        sum(w for (x, y), w in zip(pairs, weights, strict=True) if line.index(x) > line.index(y))
        for line in nx.all_topological_sorts(dag)
    )
    assert most_reversed(up, pairs, weights) == heaviest
    if (paths := StairPaths(up, pairs)).links:
        assert Router(paths).heaviest(np.array(weights, float)) @ weights == heaviest


@pytest.mark.parametrize("seed", range(4))
def test_the_checker_agrees_with_each_weighted_bound(seed):
    rng = Random(seed)
    arcs = [(x, y) for y in range(20) for x in range(y - y % 7) if rng.random() < 0.4]
    poset, found = dimension.Poset(from_networkx(digraph(20, arcs))), []
    poset.find_pairs()
    finish(weigh_pairs(poset.up, poset.pairs, lambda *bound: found.append(bound)))
    for bound, weights in found[::30]:
        assert weighted_bound(Mock(), poset.up, poset.pairs, Node(weights)) == bound
    assert found[-1][0] >= len(poset.anchors)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda e: e["weighted"]["weights"].pop(), "entries"),
        (lambda e: e["weighted"]["weights"].__setitem__(0, -1), "outside the range"),
        (lambda e: e["weighted"]["weights"].__setitem__(0, 10**12), "answer|unknown"),
        (lambda e: e["weighted"]["pairs"].__setitem__(0, [2, 1]), "comparable"),
        (lambda e: e.update(clashing=[], weighted={"pairs": [], "weights": []}), "no pairs"),
        (lambda e: e.update(formula={}), "both"),
    ],
)
def test_forged_weights(change, reason):
    certificate = document(SAMPLES["dimension-weighted"]())
    change(certificate["evidence"])
    assert_rejected(certificate, reason)


@pytest.mark.parametrize("limit", ["MAX_STAIRS", "MAX_WORK"])
def test_too_many_stairs(limit, monkeypatch):
    certificate = document(SAMPLES["dimension-weighted"]())
    monkeypatch.setattr(staircases, limit, 2)
    assert_rejected(certificate, "too many stairs")


def layered(order, layer, density, seed):
    rng = Random(seed)
    arcs = [(x, y) for y in range(order) for x in range(y - y % layer) if rng.random() < density]
    names = rng.sample(range(order), order)
    return digraph(order, [(names[x], names[y]) for x, y in arcs])


@pytest.mark.parametrize("seed", range(24))
def test_paths_meet_the_solver(seed, monkeypatch):
    dag = layered(14, [7, 5, 3][seed % 3], [0.4, 0.7][seed % 2], seed)
    monkeypatch.setattr(dimension, "_STAIRS_TO_BRANCH", 1000)
    assert dimension_by("linear", dag).answer == trumps.dimension(dag, method="sat").answer


@pytest.mark.parametrize("seed", range(3))
def test_rerouting_meets_the_solver(seed, monkeypatch):
    dag = layered(32, 16, 0.7, seed)
    monkeypatch.setattr(rerouting, "_RESTARTS", 1)
    monkeypatch.setattr(rerouting, "_STEPS", 500)
    found, greedy = (dimension_by(name, dag).details["extensions"] for name in ("rerouting", None))
    assert trumps.dimension(dag, method="sat").answer == len(found) < len(greedy)


def test_a_dense_poset_is_counted_by_paths():
    dag = layered(50, 25, 0.8, 1)
    answer = dimension_by("linear", dag).answer
    assert_every_way(trumps.dimension, answer, dag, ways=["auto"])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda e: e["paths"]["proof"].update(bound=4), "can be met|left open"),
        (lambda e: e["paths"]["proof"].update(steps=[]), "left open"),
        (lambda e: e["paths"]["pairs"].pop(), "can be met|left open|no such"),
        (lambda e: e["paths"]["pairs"].__setitem__(0, [2, 1]), "comparable"),
        (lambda e: e.update(clashing=[], paths={**e["paths"], "pairs": []}), "no pairs"),
        (lambda e: e.update(formula={}), "alone"),
        (lambda e: e.update(weighted={}), "alone"),
    ],
)
def test_forged_paths(change, reason):
    certificate = document(SAMPLES["dimension-paths"]())
    change(certificate["evidence"])
    assert_rejected(certificate, reason)


def test_too_many_stairs_for_paths(monkeypatch):
    certificate = document(SAMPLES["dimension-paths"]())
    monkeypatch.setattr(stair_paths, "MAX_SIZE", 2)
    assert_rejected(certificate, "too many stairs")


def test_the_program_of_paths_is_pinned():
    """Stored proofs cite rows and variables by place. If they change, so must the version."""
    crown = [0b110001, 0b101010, 0b011100, 0b001000, 0b010000, 0b100000]
    program = StairPaths(crown, [(0, 3), (1, 4), (2, 5)]).program()
    assert stair_paths.STAIR_PATHS == "trumps-stair-paths/1"
    assert program.rows[:3] == [({5: -1}, -1), ({6: -1}, -1), ({7: -1}, -1)]
    assert program.rows[3] == ({0: -1, 5: 1, 6: 1, 7: 1}, 0)
    assert program.rows[4:8] == [
        ({1: -1, 8: 1}, 0),
        ({2: -1, 9: 1}, 0),
        ({3: -1, 10: 1}, 0),
        ({4: -1}, 0),
    ]
    assert program.rows[8:11] == [({1: 1, 7: -1}, 0), ({2: 1, 6: -1}, 0), ({3: 1, 5: -1}, 0)]
    assert program.rows[11:] == [({4: 1, 8: -1, 9: -1, 10: -1}, 0)]
