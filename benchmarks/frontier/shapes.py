"""Seeded families of instances, each by its size. Graphs are renumbered at random."""

from itertools import combinations
from math import isqrt, log, sqrt
from random import Random

import networkx as nx

from benchmarks import pawns
from tests import planes

SEED = 2027


def renumbered(graph):
    numbers = dict(zip(graph, Random(SEED).sample(range(len(graph)), len(graph)), strict=True))
    shuffled = nx.empty_graph(len(graph), type(graph))
    shuffled.add_edges_from((numbers[u], numbers[v]) for u, v in graph.edges)
    return shuffled


def regular(degree, order):
    return renumbered(nx.random_regular_graph(degree, order, SEED))


def gnp(density, order):
    return nx.gnp_random_graph(order, density, SEED)


def grid(side, periodic=False):
    return renumbered(nx.grid_2d_graph(side, side, periodic))


def kings(side):
    return renumbered(nx.strong_product(nx.path_graph(side), nx.path_graph(side)))


def tree(order):
    return renumbered(nx.random_labeled_tree(order, seed=SEED))


def scale_free(order):
    return renumbered(nx.barabasi_albert_graph(order, 2, SEED))


def geometric(order):
    """The largest component of a unit disc graph whose mean degree is about 2 ln n."""
    graph = nx.random_geometric_graph(order, sqrt(0.64 * log(order) / order), seed=SEED)
    return renumbered(graph.subgraph(max(nx.connected_components(graph), key=len)))


def delaunay(order):
    from scipy.spatial import Delaunay  # late, or it would count in every case's memory

    rng = Random(SEED)
    triangles = Delaunay([(rng.random(), rng.random()) for _ in range(order)]).simplices.tolist()
    return renumbered(nx.Graph(edge for each in triangles for edge in combinations(each, 2)))


def interval(order):
    """Intervals of random lengths, each of which meets the next."""
    rng = Random(SEED)
    reach = [min(order, u + rng.randint(2, 12)) for u in range(order)]
    return renumbered(nx.Graph((u, v) for u in range(order) for v in range(u + 1, reach[u])))


def sparse_dag(order):
    return renumbered(nx.DiGraph(nx.gnm_random_graph(order, 3 * order, SEED).edges))


def dense_dag(order):
    return renumbered(nx.DiGraph(gnp(0.5, order).edges))


def height_two(order):
    pairs = nx.bipartite.random_graph(order // 2, order // 2, 0.3, SEED).edges
    return renumbered(nx.DiGraph(pairs))


def oriented(graph):
    rng = Random(SEED)
    return renumbered(nx.DiGraph(rng.sample(edge, 2) for edge in graph.edges))


def stones(graph, black_share=0.5):
    count = max(1, round(black_share * len(graph)))
    return "".join(Random(SEED).sample("B" * count + "W" * (len(graph) - count), len(graph)))


def cards(count, categories, values, together=0.0):
    """Ratings below `values`. With `together` above 0, a card's ratings go together."""
    rng = Random(SEED)
    levels = [rng.random() * together for _ in range(count)]
    return {
        f"card {card}": [
            int(values * (level + (1 - together) * rng.random())) for _ in range(categories)
        ]
        for card, level in enumerate(levels)
    }


def rooted(order, branching, seed=0):
    return pawns.random_tree(Random(SEED + seed), order, branching)


def binary(order):
    return [(node - 1) // 2 for node in range(order)]


def endless(order, seed=0):
    marked = Random(SEED + seed).sample(range(1, order), order // 10)
    return {"parents": rooted(order, 0.03, seed), "endless": marked}


def triangulation(order):
    return planes.triangulation(order, Random(SEED))


def weighted_delaunay(order):
    return planes.weighted_delaunay(order, Random(SEED))


def with_cherries(drawing, count=None):
    return planes.scattered(drawing, count or isqrt(drawing.order), Random(SEED))
