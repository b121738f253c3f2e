from random import Random
from unittest.mock import Mock

import networkx as nx
import pytest

from certigame import clobber
from certigame.formats.graphs.networkx_graphs import from_networkx
from certigame.models.clobber import counting, drift
from certigame.models.clobber.stones import black_set
from certigame.models.goals import Bracket
from certigame.rules.clobber import Puzzle
from certigame.solvers.run import Run, finish
from certigame.strict import Node
from certigame.verify.clobber import counts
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


@pytest.mark.parametrize("colour", ["white", "black", None])
def test_the_last_stone_drifts_to_its_goal(colour):
    graph = nx.random_regular_graph(4, 100, seed=1)
    stones = dealt(graph, 50, Random(0))
    result = clobber.reducible(graph, stones=stones, on=7, colour=colour, method="direct")
    ((vertex, last),) = result.details["left"]
    assert (vertex, last, result.method) == (7, colour or last, "drift")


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


def test_a_proof_about_a_region_holds_for_the_whole_graph():
    raised = 0
    for number, (graph, stones) in enumerate(small_boards(25)):
        puzzle = Puzzle(from_networkx(graph), (1 << 9) - 1, black_set(stones))
        left, region = Bracket(puzzle, (1, None), (9, [])), 511 ^ 3 << number % 8
        finish(counting._counting(Run(), left, counting._Rows(puzzle, region)))
        assert left.lower <= oracle.value(graph, stones) <= left.upper
        assert len(oracle.play(graph, stones, left.above)) == left.upper
        if left.below:
            raised += 1
            assert counts.shows(Mock(), puzzle, left.lower, Node(left.below["counts"]))
    assert raised >= 5


def test_regions_and_fresh_starts_close_the_bounds():
    graph, random = nx.random_regular_graph(3, 60, seed=1), Random(0)
    stones = dealt(graph, 30, random) + "WWWW" * 3
    for v, end in enumerate(range(60, 72, 4)):
        nx.add_path(graph, [v, *range(end, end + 4)])
    puzzle = Puzzle(from_networkx(graph), (1 << 72) - 1, black_set(stones))
    left = Bracket(puzzle, (1, None), (72, []))
    finish(drift.by_drifting(Run(), left))
    fewest, left.upper, left.above = left.upper, left.upper + 1, left.above[:-1]
    finish(drift.by_drifting_afresh(Run(), left))
    next(_ for _ in counting.by_counting_locally(Run(), left) if not left.open)
    assert left.lower == left.upper == fewest == 3
    assert counts.shows(Mock(), puzzle, fewest, Node(left.below["counts"]))
