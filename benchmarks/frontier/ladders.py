"""Three unlike families for each question. A size is in vertices or cards, unless it is named."""

from functools import partial
from itertools import pairwise
from random import Random

import networkx as nx

from benchmarks import classics, puzzles
from benchmarks.cops import random_cop_win
from benchmarks.cores import knapsacks
from benchmarks.frontier import shapes as s
from benchmarks.frontier.ladder import Asking, Ladder
from benchmarks.trumps import deck_graphs, wish_list
from certigame import Model, cops, grab
from examples.games.duel import Duel
from examples.games.lazy import Lazy
from examples.games.sharing import Sharing
from tests import planes

CUBIC, HALF = partial(s.regular, 3), partial(s.gnp, 0.5)
MANY = (100, 10_000, 30_000, 100_000, 300_000, 1_000_000)
SOME = (30, 1000, 3000, 10_000, 30_000)
DENSE = (30, 500, 2000)


def dealt(family, black_share=0.5):
    def make(size):
        return Asking(graph := family(size), stones=s.stones(graph, black_share))

    return make


def given(family, **options):
    return lambda size: Asking(family(size), **options)


def ranked(cards):
    return deck_graphs(cards, 6, 1, champion_twice=True)[0]


def cop_win(order):
    return s.renumbered(random_cop_win(order, 0.5))


def played(family):
    def make(size):
        return Asking(graph := family(size), play=cops.Game(graph).play())

    return make


def chain_of_wishes(cards):
    return [f"c{a} > c{b}" for a, b in pairwise(range(cards))] + ["c0 ~ other"]


def dag_of_wishes(cards):
    return Asking([f"c{a} > c{b}" for a, b in s.sparse_dag(cards).edges], unlisted="implied")


def dominated(family):
    return lambda order: grab.synthesize(family(order)).witness


def sparse_drawing(order):
    return planes.thinned(s.triangulation(order), 0.3, Random(s.SEED))


def delaunay_drawing(order):
    return s.weighted_delaunay(order).drawing


def pair(family, **options):
    return lambda order: Asking(family(order, seed=0), family(order, seed=1), **options)


def forest(trees, family):
    return [family(seed=seed) for seed in range(trees)]


def stated(problem):
    return lambda size: classics.stated(lambda m: problem(m, size))


def graph_model(constrain):
    def make(order):
        constrain(m := Model(), m.graph(order))
        return Asking(m, graph="g", order=order)

    return make


def cubic_graphs(m, g):
    m.add(g.degree(v) == 3 for v in g.vertices)


def dominoes(width):
    m, board = Model(), nx.grid_2d_graph(4, width)
    laid = {frozenset(edge): m.boolean() for edge in board.edges}
    m.add(m.sum(laid[frozenset(edge)] for edge in board.edges(v)) == 1 for v in board)
    return m


def subset_sums(items):
    m, rng = Model(), Random(s.SEED)
    weights = [rng.randint(1, 1000) for _ in range(items)]
    m.add(m.sum(weight * m.boolean() for weight in weights) == sum(weights) // 2)
    return m


def random_clauses(variables, each=6):
    m, rng = Model(), Random(s.SEED)
    booleans = [m.boolean() for _ in range(variables)]
    for _ in range(int(each * variables)):
        m.clause(*(rng.choice([x, ~x]) for x in rng.sample(booleans, 3)))
    return m


def deadlines(jobs):
    """Random precedences, and one day too few."""
    m, rng, order = Model(), Random(s.SEED), s.sparse_dag(jobs)
    nx.set_edge_attributes(order, {edge: rng.randint(1, 9) for edge in order.edges}, "weight")
    start = m.integers("start", order, 0, nx.dag_longest_path_length(order) - 1)
    m.add(start[u] + days <= start[v] for u, v, days in order.edges(data="weight"))
    return m


def sharing(family):
    def make(size):
        rng, graph = Random(s.SEED), family(size)
        return Asking(graph, rules=Sharing, weights=[rng.randint(1, 9) for _ in graph])

    return make


def board(rules, height):
    return lambda width: Asking(rules=rules, height=height, width=width)


def lazy(family):
    return lambda size: Asking(family(size), rules=Lazy, cops=2)


_FAMILIES = {
    "clobber strong": {
        "random cubic": (CUBIC, (10, 20, 26, 30, 40, 60)),
        "G(n, ½)": (HALF, (12, 20, 26, 40, 100, 300)),
        "Delaunay": (s.delaunay, (12, 20, 26, 40, 60, 100)),
    },
    "clobber reducible": {
        "n×n grid": (dealt(s.grid), (4, 10, 20, 30, 44)),
        "random cubic": (dealt(CUBIC), (20, 100, 300, 1000, 2000)),
        "G(n, ½), a tenth black": (dealt(HALF, 0.1), (20, 100, 300, 1000, 2000)),
    },
    "clobber value": {
        "random tree": (dealt(s.tree), (20, 100, 300, 1000, 2000)),
        "scale-free": (dealt(s.scale_free), (20, 50, 100, 300, 1000)),
        "Delaunay, a tenth black": (dealt(s.delaunay, 0.1), (20, 50, 100, 300, 1000)),
    },
    "clobber worst": {
        "random tree": (s.tree, (10, 30, 60, 100, 200)),
        "random cubic": (CUBIC, (10, 20, 26, 30, 40)),
        "scale-free": (s.scale_free, (10, 16, 20, 24, 30)),
    },
    "trumps analyse": {
        "6 categories": (lambda n: s.cards(n, 6, 1000), SOME),
        "6 categories, many ties": (lambda n: s.cards(n, 6, 5, 0.5), SOME),
        "100 cards, n categories": (lambda n: s.cards(100, n, 100), SOME),
    },
    "trumps compress": {
        "12 categories": (lambda n: s.cards(n, 12, 1000), SOME),
        "12 categories, many ties": (lambda n: s.cards(n, 12, 5, 0.5), SOME),
        "32 cards, n categories, `--keep-values`": (
            lambda n: Asking(s.cards(32, n, 6, 0.5), keep_values=True),
            (10, 100, 300, 1000, 3000),
        ),
    },
    "trumps design": {
        name: (
            lambda n, wanted=wanted: Asking(cards=n, categories=6, **wanted),
            (16, 32, 60, 150, 500),
        )
        for name, wanted in {
            "strength 0.4 to 0.6": {"strength": "0.4..0.6"},
            "advantage 0.6 to 0.65": {"advantage": "0.6..0.65", "unique_champions": True},
            "least spread": {"objective": "least-spread"},
        }.items()
    },
    "trumps rebalance": {
        name: (given(lambda n: s.cards(n, 6, 100, 0.5), **wanted), (12, 32, 60, 150, 500))
        for name, wanted in {
            "strength 0.3 to 0.7": {"strength": "0.3..0.7"},
            "advantage up to 0.7": {"advantage": "..0.7"},
            "unique champions": {"unique_champions": True, "all_chosen": True},
        }.items()
    },
    "trumps synthesize": {
        "2n random wishes": (lambda n: wish_list(n, 2 * n), (12, 60, 100, 150, 500)),
        "a chain": (chain_of_wishes, (12, 60, 150, 499)),
        "a sparse order, `--unlisted implied`": (dag_of_wishes, (12, 30, 60, 150, 500)),
    },
    **{
        f"trumps {question}": {
            "sparse DAG": (s.sparse_dag, SOME),
            "dense DAG": (s.dense_dag, DENSE),
            "random ranked deck": (ranked, (30, 1000, 3000)),
        }
        for question in ("realizability", "ranked-realizability", "embed")
    },
    "trumps cover": {
        "sparse DAG": (s.sparse_dag, SOME),
        "tournament": (lambda n: s.oriented(nx.complete_graph(n)), DENSE),
        "interval graph": (s.interval, SOME),
    },
    "trumps independence": {
        "G(n, ½)": (HALF, (30, 200, 300, 400, 500, 600, 700)),
        "random cubic": (CUBIC, (30, 100, 150, 200, 250, 300)),
        "Delaunay": (s.delaunay, (30, 100, 300, 1000, 3000)),
    },
    "trumps clique-cover": {
        "G(n, ½)": (HALF, (20, 50, 70, 80, 90, 100)),
        "scale-free": (s.scale_free, SOME),
        "unit disc": (s.geometric, (30, 100, 300, 1000, 3000)),
    },
    "trumps dilworth": {
        "G(n, ½)": (HALF, DENSE),
        "scale-free": (s.scale_free, SOME),
        "interval graph": (s.interval, SOME),
    },
    "trumps dimension": {
        "height 2, density 0.3": (s.height_two, (16, 30, 40, 50, 60, 80)),
        "sparse DAG": (s.sparse_dag, (16, 40, 60, 100, 150)),
        "randomly directed tree": (lambda n: s.oriented(s.tree(n)), (*MANY[:-2], 250_000)),
    },
    "grab dominant": {
        "triangulation, √n cherries": (lambda n: s.with_cherries(s.triangulation(n)), SOME),
        "Delaunay, the most that Bob dominates": (dominated(delaunay_drawing), (20, 100, 150)),
        "Ōn": ("Obar{}".format, (3, 300, 1000, 3000, 4900)),
    },
    "grab value": {
        "Delaunay, weights 1 to 99": (s.weighted_delaunay, (16, 32, 40, 44, 48, 52, 60)),
        "sparse, weights 1 to 99": (
            lambda n: planes.weighted(sparse_drawing(n), range(1, 100), Random(s.SEED)),
            (16, 32, 44, 60, 100, 200),
        ),
        "triangulation, √n cherries": (
            lambda n: s.with_cherries(s.triangulation(n)),
            (16, 64, 100, 144, 196, 256),
        ),
    },
    "grab synthesize": {
        name: (lambda n, family=family: s.with_cherries(family(n)), (16, 60, 100, 200, 400))
        for name, family in {
            "triangulation": s.triangulation,
            "Delaunay": delaunay_drawing,
            "sparse": sparse_drawing,
        }.items()
    },
    "grab shrink": {
        "Gn": (given("G{}".format), (3, 4, 5, 6)),
        "Ōn": (given("Obar{}".format), (2, 3, 4, 8)),
        "G3, n steps": (lambda n: Asking("G3", steps=n), (5000, 200_000, 1_000_000)),
    },
    "cops capture-time": {
        "random cop-win": (cop_win, MANY),
        "interval graph": (s.interval, MANY),
        "n×n grid, `--cops 2`": (given(s.grid, cops=2), (4, 10, 14, 17, 20)),
    },
    "cops rank": {
        "random cop-win": (cop_win, MANY),
        "n×n king's graph": (s.kings, (5, 100, 200, 300, 500)),
        "G(n, ½)": (HALF, DENSE),
    },
    "cops review": {
        "random tree": (played(s.tree), (20, 300, 1000, 2000, 4000)),
        "n×n king's graph": (played(s.kings), (5, 15, 25, 35, 45)),
        "interval graph": (played(s.interval), (20, 300, 1000, 1800)),
    },
    "cops number": {
        "random cubic": (CUBIC, (20, 60, 100, 150, 200)),
        "Delaunay": (s.delaunay, (20, 100, 300, 1000, 3000)),
        "n×n torus": (partial(s.grid, periodic=True), (4, 10, 15, 20, 30)),
    },
    "cops throttling": {
        "random tree": (s.tree, (12, 60, 80, 100)),
        "n×n grid": (s.grid, (3, 6, 7, 8)),
        "G(n, ½)": (HALF, (12, 100, 200, 300)),
    },
    "cops synthesize": {
        "capture time n − 4": (lambda n: Asking(order=n, capture_time=n - 4), (8, 24, 40)),
        "none of time n − 3": (lambda n: Asking(order=n, capture_time=n - 3), (8, 24, 40)),
        "`--all` of time n − 4": (
            lambda n: Asking(order=n, capture_time=n - 4, all=True),
            (7, 9, 10, 11),
        ),
    },
    "pawns value": {
        "bushy": (partial(s.rooted, branching=0.5), MANY),
        "binary": (s.binary, MANY),
        "a tenth of the edges endless": (s.endless, MANY),
    },
    "pawns winner": {
        "long branches": (pair(partial(s.rooted, branching=0.005)), MANY),
        "long branches, `--moves 3,2`": (
            pair(partial(s.rooted, branching=0.005), moves=(3, 2)),
            MANY,
        ),
        "a tenth of the edges endless": (pair(s.endless), (30, 300, 1000, 3000, 10_000)),
    },
    "pawns sort": {
        "n trees on 20 nodes": (partial(forest, family=partial(s.rooted, 20, 0.2)), MANY),
        "n trees on 1,000 nodes": (partial(forest, family=partial(s.rooted, 1000, 0.01)), SOME),
        "10 bushy trees": (lambda n: forest(10, partial(s.rooted, n, 0.5)), MANY),
    },
    "pawns smallest-upset": {
        f"`--moves {white},{black}`": (
            lambda n, moves=(white, black): Asking(moves=moves, max_order=n),
            (10, 18, 22, 24, 26, 30),
        )
        for white, black in [(3, 2), (5, 3), (8, 5)]
    },
    "model solve": {
        "5 knapsacks, n items": (partial(knapsacks, rows=5), (15, 40, 60, 80, 100)),
        "n×n job shop": (stated(classics.job_shop), (3, 6, 8, 10, 12)),
        "4.5n random clauses": (partial(random_clauses, each=4.5), (50, 200, 250, 275, 300)),
    },
    "model count": {
        "n queens": (stated(classics.queens), (5, 8, 9, 10, 11)),
        "dominoes on 4×n": (dominoes, (3, 8, 100, 1000, 3000)),
        "subset sums, n items": (subset_sums, (10, 20, 50, 100, 150)),
    },
    "model graphs": {
        "triangle-free": (graph_model(lambda _, g: g.forbid_clique(3)), (5, 8, 9, 10)),
        "cubic": (graph_model(cubic_graphs), (6, 10, 12, 14)),
        "girth 5": (graph_model(lambda _, g: g.forbid_cycles(shorter_than=5)), (5, 9, 10, 11, 12)),
    },
    "model conflict": {
        "6n random clauses": (random_clauses, (15, 100, 125, 150)),
        "n jobs with a deadline": (deadlines, (15, 100, 300, 1000, 3000)),
        "n + 1 pigeons in n holes": (stated(classics.pigeons), (4, 30, 50, 80)),
    },
    "games winner": {
        "Cram on 4×n": (board(puzzles.Cram, 4), (3, 5, 6, 7, 8)),
        "Clobber for two on a path": (
            lambda n: Asking(nx.path_graph(n), rules=Duel),
            (8, 16, 20, 24, 28),
        ),
        "2 lazy cops, random cubic": (lazy(CUBIC), (10, 30, 50, 80, 120)),
    },
    "games score": {
        "sharing a cycle": (sharing(nx.cycle_graph), (8, 20, 30, 50, 80)),
        "sharing a random tree": (sharing(s.tree), (8, 16, 20, 24, 30)),
        "Connect Four on 4×n": (board(puzzles.ConnectFour, 4), (3, 4, 5, 6)),
    },
    "games length": {
        "Hexapawn on 4×n": (board(puzzles.Hexapawn, 4), (2, 4, 5, 6)),
        "Nim with 4 piles up to n": (
            lambda n: Asking(rules=puzzles.Nim, piles=tuple(range(n - 3, n + 1))),
            (4, 8, 11, 14, 17),
        ),
        "2 lazy cops, n×n grid": (lazy(s.grid), (3, 6, 8, 10, 12)),
    },
}
LADDERS = [
    Ladder(question, family, make, sizes)
    for question, families in _FAMILIES.items()
    for family, (make, sizes) in families.items()
]
