"""One small result for each kind of evidence, and the truth about any result."""

from itertools import compress, permutations, product
from unittest.mock import patch

import networkx as nx

from certigame import cops
from certigame.formats.graphs.networkx_graphs import from_networkx
from certigame.models.cops import cordons, number, team_time
from certigame.models.cops.arena import Arena
from certigame.verify.claim import Claim
from tests.oracles import cops as oracle


def arena_of(graph, lazy=False):
    return Arena(from_networkx(graph), range(len(graph)), lazy)


def blank_claim():
    """For a checker of one piece of evidence to record its lemmas in."""
    return Claim(None, None, None, None)


def digraphs(order):
    """Every one whose out-degrees increase, which includes every shape."""
    arcs, found = list(permutations(range(order), 2)), []
    for chosen in product((0, 1), repeat=len(arcs)):
        degrees = [sum(row) for row in zip(*[iter(chosen)] * (order - 1), strict=True)]
        if degrees == sorted(degrees):
            found.append(nx.empty_graph(order, nx.DiGraph))
            found[-1].add_edges_from(compress(arcs, chosen))
    return found


def by_lemmas(graph, **options):
    """The cop number of a graph small enough for the oracle, found as for a large one."""
    with patch.object(number, "_PLAIN_ORDER", 0):
        return cops.number(graph, **options)


def timed_by_lemmas(ask, graph, **options):
    with patch.object(team_time, "_PLAIN_BYTES", 0):
        return ask(graph, **options)


def by_method(name, graph, **options):
    methods = [each for each in number.METHODS if each.first or each.name == name]
    with patch.object(number, "METHODS", methods):
        return by_lemmas(graph, **options)


def by_narrow_cordon(graph):
    """On so small a graph, the treewidth would do."""
    with patch.object(cordons, "_WIDEST", 1):
        return by_method("cordon", graph)


def by_symmetry(graph, **options):
    return by_method("symmetry", graph, **options)


SAMPLES = {
    "rank-finite": lambda: cops.rank("P5^2"),
    "rank-infinite": lambda: cops.rank("C4+P3"),
    "capture-time-values": lambda: cops.capture_time("P4"),
    "capture-time-escape": lambda: cops.capture_time("C4"),
    "capture-time-position": lambda: cops.capture_time("P4", cop=0, robber=2),
    "capture-time-ranking": lambda: cops.capture_time("P6", evidence="ranking"),
    "capture-time-digraph": lambda: cops.capture_time("dipath(4)"),
    "capture-time-team": lambda: cops.capture_time("P2xP5", cops=2),
    "capture-time-lazy": lambda: cops.capture_time("C7", cops=2, lazy=True),
    "capture-time-team-escape": lambda: cops.capture_time("P2+C4", cops=2),
    "capture-time-hideouts": lambda: timed_by_lemmas(cops.capture_time, "P9", cops=2),
    "capture-time-haven": lambda: timed_by_lemmas(cops.capture_time, "E3", cops=2),
    "throttling": lambda: cops.throttling("P7"),
    "number-lazy": lambda: cops.number("K3xK3", lazy=True),
    "number-digraph": lambda: cops.number(nx.cycle_graph(4, nx.DiGraph)),
    "number-symmetry": lambda: by_symmetry("C9"),
    "number-width": lambda: by_method("cordon", "C9"),
    "number-product": lambda: by_method("cordon", "grid(4,4)"),
    "number-planar": lambda: by_narrow_cordon("C12"),
    "number-guards": lambda: by_narrow_cordon(nx.Graph([*nx.cycle_graph(11).edges, (0, 5)])),
    "review-values": lambda: cops.review("P4", play=[0, 3, 1]),
    "review": lambda: cops.review("P4", play=[1, 3, 2, 3, 3]),
    "number-corners": lambda: cops.number("P2+K1+C4"),
    "number-pursuit": lambda: cops.number("C7"),
    "number-haven": lambda: by_lemmas("Q4"),
    "number-whole": lambda: cops.number("P2+C4"),
    "number-table": lambda: by_lemmas("g6:QCGG@`?LJC@O?P_oWCQOEDBAE_?"),
    "number-decision": lambda: cops.number("C5", cops=1),
    "synthesize-graph": lambda: cops.synthesize(order=5, capture_time=2),
    "synthesize-vector": lambda: cops.synthesize(vector=[2, 2], top="heavy"),
    "synthesize-none": lambda: cops.synthesize(order=4, capture_time=3, at_least=True),
    "synthesize-all": lambda: cops.synthesize(vector=[1, 3], top="heavy", all=True),
    "synthesize-growth": lambda: cops.synthesize(
        order=5, capture_time=2, all=True, method="growth"
    ),
}


def truth(result):
    asked = result.parameters
    if result.question == "cops.synthesize":
        return bool(oracle.synthesize(**{key: asked[key] for key in asked if key != "all"}))
    graph = nx.empty_graph(result.instance.order, nx.DiGraph if result.instance.directed else None)
    lazy = bool(asked.get("lazy"))
    graph.add_edges_from(result.instance.edges())
    if result.question == "cops.rank":
        return max(oracle.ranks(graph).values())
    if result.question == "cops.review":
        return oracle.keeps_capture_time(graph, asked["play"])
    if result.question == "cops.number":
        number = oracle.cop_number(graph, lazy)
        return number <= asked["cops"] if asked["cops"] else number
    if result.question == "cops.throttling":
        return oracle.throttling(graph, lazy)
    if asked.get("position"):
        cop, robber = asked["position"]
        return oracle.values(graph)[(cop,), robber]
    return oracle.capture_time(graph, min(asked.get("cops", 1), len(graph)), lazy)
