import json
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random

import networkx as nx

from benchmarks.baselines import cliques
from benchmarks.baselines import trumps as baselines
from benchmarks.case import Case
from certigame import trumps
from certigame.formats.generators import dags
from certigame.formats.graphs import graph6
from certigame.formats.graphs.networkx_graphs import from_networkx, to_networkx
from certigame.instances.graph import Graph
from certigame.models.trumps.compress import dominance


def ranked_deck(cards, categories, seed, champion_twice=False):
    rng = Random(seed)
    columns = [rng.sample(range(1, cards + 1), cards) for _ in range(categories)]
    if champion_twice:
        champion, other = (column.index(cards) for column in columns[:2])
        columns[1][other], columns[1][champion] = columns[1][champion], cards
    return trumps.Deck.numbered(range(cards), columns)


def deck_graphs(cards, categories, count, champion_twice=False):
    decks = (ranked_deck(cards, categories, seed, champion_twice) for seed in range(count))
    return [to_networkx(dominance(deck, "optimal")) for deck in decks]


def tied_cards(cards, categories, values, seed=0):
    """Like a printed deck: ratings that go together, with many ties."""
    rng = Random(seed)
    levels = [rng.random() for _ in range(cards)]
    return {
        f"card {card}": [int(values * (level + rng.random()) / 2) for _ in range(categories)]
        for card, level in enumerate(levels)
    }


def wish_list(cards, wishes):
    """Random pairs, as they stand in a random deck."""
    (graph,) = deck_graphs(cards, 5, 1)
    return [
        f"{a} {'<' if graph.has_edge(a, b) else '>' if graph.has_edge(b, a) else '~'} {b}"
        for a, b in Random(0).sample(list(combinations(graph, 2)), wishes)
    ]


def random_dag(order, density, seed=0):
    rng, dag = Random(seed), nx.empty_graph(order, nx.DiGraph)
    names = rng.sample(range(order), order)
    dag.add_edges_from(
        (names[u], names[v]) for v in dag for u in range(v) if rng.random() < density
    )
    return dag


def random_tree(order, seed=0):
    rng = Random(seed)
    return nx.DiGraph(
        rng.sample(edge, 2) for edge in nx.random_labeled_tree(order, seed=seed).edges
    )


def on_graph(question):
    def command(graph, folder: Path):
        plain = graph if isinstance(graph, Graph) else from_networkx(graph)
        if plain.order > 30_000:
            (folder / "graph.json").write_text(json.dumps(plain.to_json()))
            return ["trumps", question, str(folder / "graph.json")]
        (folder / "graph.d6").write_text(graph6.encode(plain))
        return ["trumps", question, str(folder / "graph.d6")]

    return command


def on_deck(*arguments):
    def command(cards, folder: Path):
        trumps.write_deck(trumps.read_deck(cards), folder / "deck.csv")
        return ["trumps", *arguments, str(folder / "deck.csv")]

    return command


def with_its_deck(graph):
    result = trumps.realizability(graph)
    list(result.witness.columns)
    return result


def graph_case(question, name, inputs, baseline=None, against="networkx", **more):
    return Case(
        f"`{question}`, {name}",
        inputs,
        more.pop("product", None) or getattr(trumps, question.replace("-", "_")),
        baseline,
        against,
        on_graph(question),
        **more,
    )


def peer_case(name, graphs, against):
    """Each side is given its own form of the graphs, and only the better peer is timed."""
    prepare, peer = {
        "cliquer": (cliques.dimacs_complement, cliques.cliquer),
        "HiGHS": (nx.Graph, cliques.highs),
    }[against]
    return Case(
        f"`independence`, {name}",
        inputs=lambda: [(from_networkx(graph), prepare(graph)) for graph in graphs()],
        product=lambda forms: trumps.independence(forms[0]),
        baseline=lambda forms: peer(forms[1]),
        against=against,
        times_as_fast=1,
        baseline_seconds=30,
        long=True,
    )


def thrice(family, *parameters):
    return lambda: (family(*parameters, seed=seed) for seed in (101, 102, 103))


def design_case(name, method="auto", **requirements):
    options = {"cards": 32, "categories": 6, **requirements, "method": method}
    flags = [
        f"--{key.replace('_', '-')}" + ("" if value is True else f"={value}")
        for key, value in options.items()
    ]
    return Case(
        f"`design`, 32 cards by 6 categories, {name}",
        inputs=lambda: [options],
        product=lambda given: trumps.design(**given),
        command=lambda given, folder: ["trumps", "design", *flags],
        within_seconds=10,
    )


phi_case = partial(graph_case, "realizability")
psi_case = partial(graph_case, "ranked-realizability")
SHOP = {
    "unique_champions": True,
    "all_chosen": True,
    "dominates": "A>B,B>C",
    "not_dominates": "A>C",
}

CASES = [
    phi_case(
        "directed path on 200 vertices",
        lambda: [nx.path_graph(200, nx.DiGraph)],
        baselines.realizability,
    ),
    phi_case(
        "20 random 100-card decks",
        lambda: deck_graphs(100, 6, 20),
        baselines.realizability,
        product=with_its_deck,
    ),
    phi_case(
        "random DAG on 1,000 vertices", lambda: [random_dag(1000, 0.3)], baselines.realizability
    ),
    phi_case(
        "sparse DAG on 2,000 vertices", lambda: [random_dag(2000, 0.01)], baselines.realizability
    ),
    phi_case(
        "4,000 cards, with the deck",
        lambda: deck_graphs(4000, 6, 1),
        baselines.realizability,
        product=with_its_deck,
        times_as_fast=20,
        baseline_seconds=120,
        long=True,
    ),
    phi_case(
        "10,000 cards, with the deck (target: 2 GiB)",
        lambda: [dominance(ranked_deck(10_000, 6, 0), "optimal")],
        product=with_its_deck,
        long=True,
    ),
    graph_case(
        "cover",
        "5 random digraphs on 300 vertices",
        lambda: [nx.gnp_random_graph(300, 0.99, seed, True) for seed in range(5)],
        baselines.cover,
    ),
    psi_case(
        "all 5,984 DAGs of order 6",
        lambda: [to_networkx(dag) for dag in dags(6)],
        baselines.ranked_realizability,
        "exhaustive search",
    ),
    psi_case(
        "10 random 16-card decks",
        lambda: deck_graphs(16, 4, 5) + deck_graphs(16, 6, 5),
        baselines.ranked_realizability_cpsat,
        "rank variables in CP-SAT",
        times_as_fast=100,
    ),
    psi_case(
        "20 random 32-card decks, half with a double champion",
        lambda: deck_graphs(32, 6, 10) + deck_graphs(32, 6, 10, True),
        within_seconds=10,
    ),
    psi_case(
        "20 random 100-card decks, half with a double champion",
        lambda: deck_graphs(100, 6, 10) + deck_graphs(100, 6, 10, True),
        within_seconds=120,
    ),
    psi_case(
        "5 random 1,000-card decks with a double champion", lambda: deck_graphs(1000, 6, 5, True)
    ),
    graph_case("embed", "random DAG on 200 vertices", lambda: [random_dag(200, 0.1)]),
    Case(
        "`analyse`, 32 cards",
        lambda: [tied_cards(32, 6, 20)],
        trumps.analyse,
        baselines.attack_advantage,
        "all duels, β only",
        on_deck("analyse"),
    ),
    Case(
        "`analyse`, 2,000 cards",
        lambda: [tied_cards(2000, 6, 100)],
        trumps.analyse,
        baselines.attack_advantage,
        "all duels, β only",
        on_deck("analyse"),
    ),
    Case(
        "`compress`, 20 decks of 32 cards by 12",
        lambda: [tied_cards(32, 12, 6, seed) for seed in range(20)],
        trumps.compress,
        command=on_deck("compress"),
    ),
    Case(
        "`compress`, 1,000 cards by 20",
        lambda: [tied_cards(1000, 20, 10)],
        trumps.compress,
        command=on_deck("compress"),
    ),
    Case(
        "`compress --keep-values`, 32 cards by 12",
        lambda: [tied_cards(32, 12, 6)],
        partial(trumps.compress, keep_values=True),
        baselines.fewest_own_columns,
        "all subsets",
        on_deck("compress", "--keep-values"),
    ),
    Case(
        "`compress --tolerance 5%`, 32 cards by 12",
        lambda: [tied_cards(32, 12, 100)],
        partial(trumps.compress, tolerance="5%"),
        command=on_deck("compress", "--tolerance=5%"),
    ),
    Case(
        "`rebalance --strength 0.35..0.65`, 32 cards by 6",
        lambda: [tied_cards(32, 6, 100)],
        partial(trumps.rebalance, strength="0.35..0.65"),
        command=on_deck("rebalance", "--strength=0.35..0.65"),
        within_seconds=10,
    ),
    Case("`synthesize`, 60 wishes about 30 cards", lambda: [wish_list(30, 60)], trumps.synthesize),
    design_case("all kinds of requirement", advantage="0.6..0.7", strength="0.35..0.65", **SHOP),
    design_case(
        "all kinds, by CP-SAT", "cpsat", advantage="0.6..0.7", strength="0.25..0.75", **SHOP
    ),
    design_case("least spread", objective="least-spread", advantage="..1", **SHOP),
    design_case(
        "least spread with advantage up to 0.6", objective="least-spread", advantage="..0.6"
    ),
    design_case("impossible", advantage="..0.3", strength="0.4..0.6", **SHOP),
    graph_case(
        "independence", "Petersen graph", lambda: [nx.petersen_graph()], baselines.independence
    ),
    graph_case(
        "independence",
        "random graph on 120 vertices",
        lambda: [nx.gnp_random_graph(120, 0.3, 1)],
        baselines.independence,
    ),
    graph_case(
        "independence",
        "random geometric graph on 300 vertices",
        lambda: [nx.random_geometric_graph(300, 0.1, seed=1)],
    ),
    graph_case(
        "independence",
        "random cubic graph on 150 vertices",
        lambda: [nx.random_regular_graph(3, 150, 1)],
        within_seconds=5,
    ),
    *(
        peer_case(f"3 of G({order}, {density})", thrice(nx.gnp_random_graph, order, density), peer)
        for order, density, peer in [
            (170, 0.04, "HiGHS"),
            (140, 0.1, "cliquer"),
            (240, 0.3, "cliquer"),
            (500, 0.5, "cliquer"),
            (1200, 0.7, "cliquer"),
        ]
    ),
    peer_case("3 cubic graphs on 200 vertices", thrice(nx.random_regular_graph, 3, 200), "HiGHS"),
    peer_case(
        "3 geometric graphs on 1,000 vertices",
        thrice(nx.random_geometric_graph, 1000, 0.06),
        "HiGHS",
    ),
    graph_case(
        "clique-cover",
        "Petersen graph",
        lambda: [nx.petersen_graph()],
        baselines.clique_cover,
        "set cover in CP-SAT",
    ),
    graph_case(
        "clique-cover",
        "random graph on 50 vertices",
        lambda: [nx.gnp_random_graph(50, 0.5, 1)],
        baselines.clique_cover,
        "set cover in CP-SAT",
    ),
    graph_case(
        "clique-cover",
        "clustered sparse graph on 1,000 vertices",
        lambda: [nx.powerlaw_cluster_graph(1000, 3, 0.5, 1)],
        baselines.clique_cover,
        "set cover in CP-SAT",
    ),
    *(
        graph_case(
            "clique-cover",
            f"G(100, 0.5) from seed {seed}, stopped at 90 s",
            lambda seed=seed: [nx.gnp_random_graph(100, 0.5, seed)],
            product=partial(trumps.clique_cover, time_limit=90),
            within_seconds=60,
            long=True,
        )
        for seed in range(101, 106)
    ),
    graph_case(
        "dimension",
        "random tree on 100,000 nodes, with random directions",
        lambda: [random_tree(100_000)],
        within_seconds=60,
        long=True,
    ),
    graph_case("dilworth", "Petersen graph", lambda: [nx.petersen_graph()], baselines.dilworth),
    graph_case(
        "dilworth",
        "scale-free graph on 2,000 vertices",
        lambda: [nx.barabasi_albert_graph(2000, 2, 1)],
        baselines.dilworth,
    ),
    graph_case(
        "dimension",
        "random poset on 12 elements",
        lambda: [random_dag(12, 0.25)],
        baselines.dimension,
        "positions in CP-SAT",
    ),
    graph_case(
        "dimension",
        "random poset on 50 elements",
        lambda: [random_dag(50, 0.1)],
        baselines.dimension,
        "positions in CP-SAT",
    ),
]
