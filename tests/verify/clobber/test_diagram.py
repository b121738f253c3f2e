"""Diagrams against the rules, and forgeries of them."""

from itertools import product
from random import Random

import networkx as nx
import pytest

from certigame import clobber
from certigame.errors import InputError
from certigame.formats.graphs.networkx_graphs import from_networkx
from certigame.models.clobber import rectangles, strong
from certigame.models.clobber.diagram import diagram
from certigame.strict import Node
from certigame.verify.clobber import diagram as checker
from tests.offers import assert_every_way
from tests.oracles import clobber as oracle
from tests.support import graphs


def whole(graph):
    """The diagram of all forests, with no link left out."""
    layers = diagram(from_networkx(graph).rows, 10**6, 1.0)
    links = [[int(x) for link in zip(*layer, strict=True) for x in link] for layer in layers]
    return {"order": list(graph), "layers": links}


def check(graph, proof):
    return checker.check_diagram(from_networkx(graph), Node(proof))


def accepts(graph, proof):
    try:
        return check(graph, proof) == proof["order"][-1]
    except InputError:
        return False


def proved(graph, root):
    return all(v != root for _, v, _ in oracle.failures(graph))


@pytest.fixture
def only_diagrams(monkeypatch):
    monkeypatch.setattr(strong, "nested_windows", lambda *_: [])
    monkeypatch.setattr(strong, "_TABULATED_UP_TO", 0)
    monkeypatch.setattr(strong, "_DIAGRAMMED", range(3, 31))


@pytest.mark.parametrize("order", [3, 4, 5, 6])
def test_the_whole_diagram_proves_exactly_the_true_roots(order):
    for graph in graphs(order, connected=True):
        assert accepts(graph, whole(graph)) is proved(graph, order - 1)


def test_no_diagram_proves_a_false_root():
    """Every choice from every node, as far as the checker allows it."""
    for graph in graphs(5, connected=True):
        patterns, layers = [(bytearray([0, 1, 2, 3, 5]), [0, 0, 0, 0, -1])], []
        for v in graph:
            later, before, patterns = [w for w in sorted(graph[v]) if w > v], patterns, []
            layers.append([])
            for source, choice in product(range(len(before)), range(2 * 5 ** len(later))):
                if pattern := checker._after(before[source], v, later, choice):
                    patterns += [pattern] * (pattern not in patterns)
                    layers[-1] += source, choice, patterns.index(pattern)
        assert accepts(graph, {"order": list(graph), "layers": layers}) is proved(graph, 4)


@pytest.mark.parametrize("nodes", [2, 500])
def test_small_graphs(nodes, only_diagrams, monkeypatch):
    monkeypatch.setattr(rectangles, "_FEWEST_NODES", nodes)
    for graph in [*graphs(5, connected=True), *graphs(6, connected=True)[-16:]]:
        assert clobber.strong(graph).answer is oracle.strong(graph)


@pytest.mark.parametrize("seed", range(2))
def test_skewed_graphs_every_way(seed, only_diagrams):
    graph = nx.barabasi_albert_graph(7, 3 + seed, seed)
    graph.add_edges_from([(0, 1), (1, 2), (2, 3), (3, 0)])
    assert_every_way(clobber.strong, oracle.strong(graph), graph)


@pytest.mark.parametrize("graph", [nx.circulant_graph(17, [1, 2]), nx.circulant_graph(16, [1, 4])])
def test_a_diagram_gives_the_moves(graph, only_diagrams):
    proof, random = clobber.strong(graph), Random(0)
    assert "theorem: diagram lemma" in proof.rests_on
    for rare, stone in product((1, 2, 3, 8), "BW"):
        on, *chosen = random.sample(list(graph), rare + 1)
        stones = ["WB"[v in chosen] for v in graph]
        colour = "black" if stone == "B" else "white"
        assert oracle.play(graph, stones, clobber.moves(proof, stones, on, colour)) == {on: stone}


def test_a_cubic_graph_that_fails():
    result = clobber.strong(nx.dodecahedral_graph())
    assert (result.answer, result.method) == (False, "diagram")


@pytest.mark.parametrize(
    ("layers", "reason"),
    [
        ([[], [], [], []], "misses a colouring"),
        ([[], [], []], "expected 4 entries"),
        ([[0, 2], [], [], []], "expected triples"),
        ([[0, -2, 0], [], [], []], "outside the range"),
        ([[1, 2, 0], [], [], []], "node 1 does not allow"),
        ([[0, 0, 0], [], [], []], "does not allow choice 0"),  # no arc out
        ([[0, 3, 0], [], [], []], "does not allow choice 3"),  # a black vertex sends white
        ([[0, 12, 0], [], [], []], "does not allow choice 12"),  # two arcs out
        ([[0, 153, 0], [], [], []], "does not allow choice 153"),  # the root moves
        ([[0, 252, 0], [], [], []], "does not allow choice 252"),  # a digit too many
        ([[0, 33, 0], [0, 5, 0], [], []], "does not allow choice 5"),  # unsettled
        ([[0, 44, 0], [0, 4, 0], [], []], "does not allow choice 4"),  # a cycle
        ([[0, 2, 0, 0, 5, 0], [], [], []], "node 0 has two patterns"),
    ],
)
def test_forgeries(layers, reason):
    with pytest.raises(InputError, match=reason):
        check(nx.complete_graph(4), {"order": [0, 1, 2, 3], "layers": layers})


def test_a_diagram_for_another_graph_or_order():
    proof = whole(graph := nx.complete_graph(4))
    assert not accepts(nx.cycle_graph(4), proof)
    with pytest.raises(InputError, match="more than once"):
        check(graph, {**proof, "order": [0, 1, 2, 2]})
    for order in (2, 31):
        with pytest.raises(InputError, match="at least 3 and at most 30"):
            check(nx.path_graph(order), {"order": [*range(order)], "layers": [[]] * order})


@pytest.mark.parametrize("limit", ["MAX_TABLE_BITS", "MAX_COVERED"])
def test_work_past_the_limits_is_refused(limit, monkeypatch):
    monkeypatch.setattr(checker, limit, 1)
    with pytest.raises(InputError, match="size limit"):
        check(graph := nx.complete_graph(4), whole(graph))
