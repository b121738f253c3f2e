import pickle
from itertools import product
from random import Random

import networkx as nx
import pytest

from certigame import clobber, verify
from certigame.bits import mask_of
from certigame.errors import InputError
from certigame.formats.graphs.expressions import evaluate
from certigame.formats.graphs.networkx_graphs import from_networkx, to_networkx
from certigame.models.clobber import exhaustive
from certigame.models.clobber.board import board
from certigame.models.clobber.obstacles import cut_vertices
from certigame.models.clobber.trees import best_on_tree
from certigame.views.clobber import explain
from tests.offers import assert_every_way, offers
from tests.oracles import clobber as oracle
from tests.support import digraph, graphs


def configurations(largest):
    for order in range(1, largest + 1):
        for graph, stones in product(graphs(order), product("BW", repeat=order)):
            yield graph, "".join(stones)


@pytest.mark.parametrize(
    ("method", "largest"), [("auto", 5), ("direct", 4), ("sat", 4), ("cpsat", 3), ("linear", 4)]
)
def test_every_small_value(method, largest):
    for graph, stones in configurations(largest):
        result = clobber.value(graph, stones=stones, method=method)
        assert result.answer == oracle.value(graph, stones)
        assert len(oracle.play(graph, stones, result.details["moves"])) == result.answer


@pytest.mark.parametrize(("method", "largest"), [("auto", 4), ("sat", 3), ("cpsat", 2)])
def test_every_small_goal(method, largest):
    for graph, stones in configurations(largest):
        aims = product([None, *graph], [None, "black", "white"])
        for goal in [{"to": 2}, {"to": 9}, *({"on": v, "colour": c} for v, c in aims)]:
            result = clobber.reducible(graph, stones=stones, method=method, **goal)
            assert result.answer is oracle.reducible(graph, stones, **goal)


@pytest.mark.parametrize(
    ("method", "count"), [("auto", 120), ("direct", 40), ("sat", 60), ("cpsat", 15), ("linear", 40)]
)
def test_random_configurations(method, count):
    random = Random(method)
    for _ in range(count):
        order = random.randint(7, 11)
        graph = nx.gnm_random_graph(order, order + random.randint(-1, 5), seed=random)
        stones = "".join(random.choices("BW", [1, random.choice([1, 6])], k=order))
        aim = {"on": random.randrange(order), "colour": random.choice(["black", "white", None])}
        goal = random.choice([aim, {"to": random.randint(1, 4)}])
        ask = {"stones": stones, "method": method}
        assert clobber.value(graph, **ask).answer == oracle.value(graph, stones)
        assert clobber.reducible(graph, **ask, **goal).answer is oracle.reducible(
            graph, stones, **goal
        )


@pytest.mark.parametrize(
    ("graph", "stones", "reason"),
    [
        ("grid(6,6)", "BW" * 18, "invariant"),
        ("P41", "W" * 20 + "B" + "W" * 20, "cut vertex"),
        ("K10,21", "B" + "W" * 30, "separator"),
    ],
)
def test_short_evidence_comes_first(graph, stones, reason):
    result = clobber.reducible(graph, stones=stones)
    assert (result.answer, result.details["bounds"][0]["reason"]) == (False, reason)


@pytest.mark.parametrize(
    "graph", [nx.grid_2d_graph(10, 10), nx.random_regular_graph(3, 200, seed=1), nx.path_graph(60)]
)
@pytest.mark.parametrize("weight", [1, 12])
def test_larger_values_are_exact(graph, weight, tmp_path):
    stones = Random(0).choices("BW", [1, 1 if len(graph) == 200 else weight], k=len(graph))
    result = clobber.value(graph, stones=stones)
    result.save(tmp_path / "value.zip")
    assert verify.check(tmp_path / "value.zip").answer == result.answer
    assert len(oracle.play(graph, stones, result.details["moves"])) == result.answer


@pytest.mark.parametrize("graph", ["K100", "K40,40", "K10xK10"])
@pytest.mark.parametrize("weight", [1, 20])
def test_dense_graphs_need_no_solver(graph, weight):
    graph = to_networkx(evaluate(graph))
    stones = Random(0).choices("BW", [1, weight], k=len(graph))
    result = clobber.value(graph, stones=stones, method="direct")
    assert len(oracle.play(graph, stones, result.details["moves"])) == result.answer <= 2


@pytest.mark.parametrize(
    ("graph", "value"), [(nx.complete_bipartite_graph(6, 14), 9), (nx.windmill_graph(9, 4), 25)]
)
def test_counting_settles_a_lone_stone_among_many_twins(graph, value):
    result = clobber.value(graph, stones="B" + "W" * (len(graph) - 1), method="linear")
    assert (result.answer, result.details["bounds"][0]["reason"]) == (value, "counts")


def test_an_exhausted_search_is_unknown_not_no(monkeypatch):
    monkeypatch.setattr(exhaustive, "MAX_POSITIONS", 2)
    ask = {"stones": "BWWWWB", "method": "direct"}
    assert clobber.reducible("star(5)", to=2, **ask).status == "unknown"
    result = clobber.value("star(5)", **ask)
    assert (result.status, result.limit) == ("unknown", "the search passes 2 positions")
    assert result.details["lower"] < 3 <= result.details["upper"]


@pytest.mark.parametrize("seed", range(6))
def test_scale_free_graphs_with_a_rare_colour(seed):
    random = Random(seed)
    graph = nx.barabasi_albert_graph(12 + seed // 2, 2, seed)
    rare = random.sample(list(graph), 1 + seed % 2)
    stones = "".join("WB"[v in rare] for v in graph)
    fewest, aim = oracle.value(graph, stones), {"on": random.choice(list(graph)), "colour": "black"}
    assert_every_way(clobber.value, fewest, graph, stones=stones)
    reached = oracle.reducible(graph, stones, **aim)
    assert_every_way(clobber.reducible, reached, graph, stones=stones, **aim)


@pytest.mark.parametrize("seed", range(4))
def test_refutations_after_cycles_are_cut_off(seed):
    graph, stones = nx.barabasi_albert_graph(16, 2, seed), "W" * 10 + "B" + "W" * 5
    assert clobber.value(graph, stones=stones, method="sat").answer == oracle.value(graph, stones)


def test_a_proof_that_cites_clauses_which_the_solver_brought_back():
    assert_every_way(clobber.value, 3, "g6:OtKt?SWE?PP?C_O_P??GC", stones="WWWWWWWWWWBWWWWW")


def test_the_search_answers_where_the_solver_would_have_to_count():
    result = clobber.value("K4,10", stones="B" + "W" * 13, method="direct")
    assert (result.answer, result.details["bounds"][0]["reason"]) == (7, "search")


def test_several_components_every_way():
    graph, stones = to_networkx(evaluate("P7+C4+K2+K1")), "WWWBWWW" + "BWBW" + "BB" + "W"
    fewest = oracle.value(graph, stones)
    assert_every_way(clobber.value, fewest, graph, stones=stones)
    for most in (fewest - 1, fewest):
        assert_every_way(clobber.reducible, most == fewest, graph, stones=stones, to=most)


def test_a_good_play_is_offered_first():
    graph, stones = nx.grid_2d_graph(10, 30), Random(0).choices("BW", k=300)
    found = offers(clobber.value, graph, stones=stones, method="direct")
    assert found[0].details["upper"] < 55 and found[-1].answer <= 2


def test_the_play_on_a_tree_is_the_best():
    random = Random(0)
    for _ in range(60):
        tree = nx.bfs_tree(nx.random_labeled_tree(9, seed=random), 0)
        graph = nx.empty_graph(9)
        graph.add_edges_from(tree.edges)
        stones = random.choices("BW", [1, random.choice([1, 3])], k=9)
        black = mask_of(v for v in graph if stones[v] == "B")
        steps = best_on_tree(black, {v: list(tree[v]) for v in tree}, random)
        assert len(oracle.play(graph, stones, steps)) == oracle.value(graph, stones)


def test_a_small_connected_board_needs_no_lemma():
    for graph in graphs(6, connected=True):
        assert clobber.strong(graph).rests_on == ("rules",)
        assert clobber.value(graph, stones="BWWBWW").rests_on == ("rules",)


def test_a_label_reads_as_data():
    graph = nx.path_graph(["a", "b", "c. It does"])
    result = clobber.reducible(graph, stones="BWW", on="c. It does")
    assert result.statement.endswith("on vertex 'c. It does'.")
    assert explain(result) == ["Moves: a>b, b>'c. It does'", "Left: black on 'c. It does'"]


def test_cut_vertices():
    for graph in graphs(6, connected=True):
        found = cut_vertices(from_networkx(graph).rows, 0b111111)
        assert found == mask_of(nx.articulation_points(graph))


@pytest.mark.parametrize(
    "stones",
    [
        "bww",
        "B, W / W\n",
        "●○○",
        "Black white WHITE",
        ["B", "white", "w"],
        {"z": "W", "x": "B", "y": "W"},
    ],
)
def test_ways_to_write_stones(stones):
    result = clobber.reducible(nx.path_graph("xyz"), stones=stones, on="z")
    assert result.details["moves"] == [["x", "y"], ["y", "z"]]


@pytest.mark.parametrize(
    ("graph", "options", "message"),
    [
        ("P3", {"stones": "BW"}, "2 stones for 3 vertices"),
        ("P3", {"stones": "B0W"}, "stone 2 is '0'"),
        ("P3", {"stones": 5}, "expected letters"),
        ("P3", {"stones": {0: "B", 1: "W"}}, "vertex 2 has no stone"),
        ("P3", {"stones": None}, "--stones is required"),
        ("P3", {"stones": "BWB", "on": 3}, "--on: there is no vertex 3"),
        ("P3", {"stones": "BWB", "to": 0}, "1 or more"),
        ("P3", {"stones": "BWB", "to": 2, "colour": "black"}, "single last stone"),
        (digraph(2, [(0, 1)]), {"stones": "BW"}, "directed"),
    ],
)
def test_bad_input(graph, options, message):
    with pytest.raises(InputError, match=message):
        clobber.reducible(graph, **options)


def followed(puzzle, position):
    while puzzle.turn(position):
        move = puzzle.advice(position)
        assert move in puzzle.moves(position)
        position = move.after
    return position


def test_hints_are_the_best_moves_on_a_small_board():
    graph = nx.wheel_graph(6)
    puzzle = board(pickle.loads(pickle.dumps(clobber.value(graph, stones="BBWBWW"))))
    assert puzzle.status(followed(puzzle, puzzle.start)).startswith("Solved")
    for move in puzzle.moves(puzzle.start):
        marks = puzzle.marks(move.after)
        rest = graph.subgraph(marks)
        best = oracle.value(rest, [marks[v][0].upper() for v in rest])
        assert len(puzzle.marks(followed(puzzle, move.after))) == best


@pytest.mark.parametrize(("graph", "outcome"), [("K4xK4", "Solved"), ("petersen", "Stuck")])
def test_boards_of_strong(graph, outcome):
    puzzle = board(clobber.strong(graph))
    assert puzzle.status(followed(puzzle, puzzle.start)).startswith(outcome)


def test_a_board_of_strong_with_float_labels():
    puzzle = board(clobber.strong(nx.complete_graph([0.5, 1.5, 2.5, 3.5])))
    assert puzzle.status(followed(puzzle, puzzle.start)).startswith("Solved")
