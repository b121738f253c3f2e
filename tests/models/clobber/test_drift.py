from random import Random

import networkx as nx
import pytest

from certigame import clobber
from certigame.formats.graphs.networkx_graphs import from_networkx
from certigame.models.clobber import counting, drift
from certigame.models.clobber.stones import black_set
from certigame.rules.clobber import Puzzle
from tests.oracles import clobber as oracle


def dealt(graph, blacks, random):
    rare = random.sample(list(graph), blacks)
    return "".join("WB"[v in rare] for v in graph)


def small_boards(count):
    random = Random(count)
    for _ in range(count):
        graph = nx.connected_watts_strogatz_graph(9, 2, 0.6, seed=random)
        graph.add_edges_from(random.sample(range(9), 2) for _ in range(random.randrange(5)))
        yield graph, dealt(graph, random.choice([1, 2, 4, 8]), random)


def test_every_trip_ends_in_a_play_that_is_no_worse_and_at_last_the_best():
    for graph, stones in small_boards(40):
        puzzle = Puzzle(from_networkx(graph), (1 << 9) - 1, black_set(stones))
        forest, before = drift._Forest(puzzle, [], Random(0)), 9
        for style in drift._STYLES * 3:
            forest.trip(style)
            assert len(oracle.play(graph, stones, forest.play())) == forest.stones <= before
            before = forest.stones
        assert forest.stones == oracle.value(graph, stones)


@pytest.mark.parametrize("blacks", [30, 150])
def test_a_large_cubic_graph_needs_no_solver(blacks):
    graph = nx.random_regular_graph(3, 300, seed=1)
    result = clobber.value(graph, stones=dealt(graph, blacks, Random(0)), method="direct")
    assert (result.answer, result.method) == (1, "drift")


def test_the_last_stone_drifts_to_its_goal():
    graph = nx.random_regular_graph(3, 100, seed=1)
    stones = dealt(graph, 50, Random(0))
    result = clobber.reducible(graph, stones=stones, on=7, colour="white", method="direct")
    assert (result.details["left"], result.method) == ([[7, "white"]], "drift")


def test_an_interior_point_bounds_the_value(monkeypatch):
    monkeypatch.setattr(counting, "_LARGE", 0)
    proved = 0
    for graph, stones in small_boards(30):
        result = clobber.value(graph, stones=stones, method="linear")
        fewest = oracle.value(graph, stones)
        if result.status == "unknown":
            assert result.details["lower"] < fewest == result.details["upper"]
        else:
            assert result.answer == fewest
            proved += [bound["reason"] for bound in result.details["bounds"]] == ["counts"]
    assert proved >= 10
