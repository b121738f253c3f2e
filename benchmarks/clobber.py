from functools import partial
from itertools import count, islice
from random import Random

import networkx as nx

from benchmarks.baselines import clobber as baselines
from benchmarks.case import Case
from benchmarks.frontier import shapes
from certigame import clobber
from certigame.formats.graphs.expressions import evaluate
from certigame.formats.graphs.networkx_graphs import to_networkx


def shuffled(*expressions):
    """Renumbered at random, so that nothing can be read off the expression."""
    graphs = []
    for expression in expressions:
        graph = to_networkx(evaluate(expression))
        numbers = Random(1).sample(range(len(graph)), len(graph))
        graphs.append(nx.empty_graph(len(graph)))
        graphs[-1].add_edges_from((numbers[u], numbers[v]) for u, v in graph.edges)
    return graphs


def dealt(graph_of):
    """Endless random configurations."""
    for seed in count(100):
        graph = graph_of(seed)
        yield graph, "".join(Random(seed).choices("BW", k=len(graph)))


def grids(side, number, answer=None):
    boards = dealt(lambda _: nx.convert_node_labels_to_integers(nx.grid_2d_graph(side, side)))
    return list(
        islice((b for b in boards if answer is None or reducible(b).answer is answer), number)
    )


def cubic_graphs(order, number):
    return list(islice(dealt(partial(nx.random_regular_graph, 3, order)), number))


def first_of_girth_five(order):
    """Cubic graphs with a short cycle mostly answer no, and soon."""
    cubic = (nx.random_regular_graph(3, order, seed) for seed in count(1000))
    return next(graph for graph in cubic if nx.girth(graph) >= 5)


def reducible(board):
    return clobber.reducible(board[0], stones=board[1])


def value(board):
    return clobber.value(board[0], stones=board[1])


def command(question, board, folder):
    graph, *stones = board if isinstance(board, tuple) else [board]
    nx.write_graph6(nx.convert_node_labels_to_integers(graph), path := folder / "graph.g6")
    return ["clobber", question, str(path), *(f"--stones={text}" for text in stones)]


def grid_case(side, answer):
    number = 10 if side == 4 else 3
    return Case(
        f"`reducible`, {number} random {side}x{side} grids that answer {'yes' if answer else 'no'}",
        inputs=partial(grids, side, number, answer),
        product=reducible,
        baseline=lambda board: baselines.reducible(*board),
        against="time-step CNF on CaDiCaL",
        command=partial(command, "reducible"),
        times_as_fast=100,
        baseline_seconds=10 if answer else 3,
    )


def value_case(name, inputs, **more):
    return Case(f"`value`, {name}", inputs, value, command=partial(command, "value"), **more)


def strong_case(name, inputs, **more):
    return Case(
        f"`strong`, {name}", inputs, clobber.strong, command=partial(command, "strong"), **more
    )


def lopsided(graph, blacks):
    black = set(Random(0).sample(list(graph), blacks))
    return graph, "".join("WB"[v in black] for v in graph)


def large_case(name, family, blacks):
    return Case(
        f"`value`, {name} on about 1,000 vertices, {blacks} black, stopped at 60 s",
        lambda: [lopsided(family(), blacks)],
        lambda board: clobber.value(board[0], stones=board[1], time_limit=60),
        gap=0.1,
        long=True,
    )


def worst_case(name, inputs):
    command_line = partial(command, "worst")
    return Case(
        f"`worst`, {name}",
        inputs,
        clobber.worst,
        command=command_line,
        within_seconds=60,
        long=True,
    )


def named_case(expression, **more):
    return strong_case(f"`{expression}` renumbered", partial(shuffled, expression), **more)


EXHAUSTIVE = {"baseline": baselines.strong, "against": "memoised search", "times_as_fast": 100}

CASES = [
    *(grid_case(side, answer) for side in (4, 5, 6) for answer in (True, False)),
    value_case(
        "3 random 3x4 grids",
        lambda: list(islice(dealt(lambda _: nx.grid_2d_graph(3, 4)), 3)),
        baseline=lambda board: baselines.value(*board),
        baseline_seconds=5,
        against="time-step CNF on CaDiCaL",
    ),
    value_case("3 random 20x20 grids", partial(grids, 20, 3)),
    value_case("5 random cubic graphs on 200 vertices", partial(cubic_graphs, 200, 5)),
    value_case(
        "a random tree on 100 vertices",
        lambda: [next(dealt(lambda seed: nx.random_labeled_tree(100, seed=seed)))],
    ),
    value_case(
        "`K4,10` with one black stone",
        lambda: [(nx.complete_bipartite_graph(4, 10), "B" + "W" * 13)],
    ),
    named_case("K2xK7", **EXHAUSTIVE),
    named_case("C14^3", **EXHAUSTIVE),
    strong_case(
        "a random 7-regular graph on 14 vertices",
        lambda: [nx.random_regular_graph(7, 14, seed=100)],
        **EXHAUSTIVE,
        baseline_seconds=10,
    ),
    named_case("C14^2", **EXHAUSTIVE, baseline_seconds=90, long=True),
    strong_case(
        "6 graphs on 6 to 8 vertices",
        partial(shuffled, "K2xK3", "octahedron", "W7", "C7^2", "K2xK4", "Q3"),
        baseline=baselines.strong_by_qbf,
        against="DepQBF on time steps",
        times_as_fast=10,
        baseline_seconds=10,
    ),
    *(named_case(name, within_seconds=60) for name in ("K5xK5", "K3xK3xK3", "C60^3", "P40^3")),
    named_case("C30^2", within_seconds=60, long=True),
    *(named_case(name, within_seconds=600) for name in ("K7xK7", "C7^2xC7^2")),
    *(named_case(name, within_seconds=60, long=True) for name in ("C5xC5", "C20^2xC20^2")),
    *(
        strong_case(name, inputs, within_seconds=60, long=True)
        for name, inputs in {
            "the McGee graph": lambda: [nx.LCF_graph(24, [12, 7, -7], 8)],
            "random cubic on 26 vertices, of girth 5": lambda: [first_of_girth_five(26)],
            "random 4-regular on 26 vertices": lambda: [nx.random_regular_graph(4, 26, seed=100)],
        }.items()
    ),
    value_case(
        "the karate club, `K6,14` and a scale-free graph on 40, with 1 to 3 black stones",
        lambda: [
            lopsided(graph, blacks)
            for graph in (
                nx.Graph(nx.karate_club_graph().edges),
                nx.complete_bipartite_graph(6, 14),
                nx.barabasi_albert_graph(40, 2, seed=100),
            )
            for blacks in (1, 2, 3)
        ],
        within_seconds=60,
    ),
    *(
        large_case(name, family, blacks)
        for name, family in {
            "a grid": partial(shapes.grid, 32),
            "a cubic graph": partial(shapes.regular, 3, 1000),
            "a scale-free graph": partial(shapes.scale_free, 1000),
            "a Delaunay triangulation": partial(shapes.delaunay, 1000),
        }.items()
        for blacks in (500, 100, 1)
    ),
    *(
        worst_case(f"`{name}` renumbered", partial(shuffled, name))
        for name in ("P100", "C100", "Q5")
    ),
    worst_case(
        "a random tree and a random cubic graph on 20 vertices",
        lambda: [nx.random_labeled_tree(20, seed=100), nx.random_regular_graph(3, 20, seed=100)],
    ),
    *(named_case(name, long=True) for name in ("K30xK30", "C14^2xC14^2")),
]
