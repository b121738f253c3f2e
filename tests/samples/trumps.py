"""One small result for each kind of evidence, and the truth about any result."""

import math
from pathlib import Path
from unittest.mock import patch

import networkx as nx

from certigame import trumps, verify
from certigame.formats.graphs.networkx_graphs import to_networkx
from tests.oracles import trumps as oracle
from tests.support import digraph

# The smallest DAG with φ < Ψ < infinity.
GAP = digraph(5, [(2, 1), (3, 0), (3, 2), (4, 1), (4, 2), (4, 3)])
TWO_CLIQUES = digraph(5, [(0, 1), (0, 2), (1, 2), (3, 4)])
# A poset of dimension 3 in which no three pairs clash.
CHEVRON = digraph(6, [(2, 1), (3, 0), (4, 0), (4, 1), (5, 2), (5, 3)])
TIED = {"a": [3, 1.5, 2], "b": [3, 2, None], "c": [1, 2, 5], "d": [0, 0, 5]}
# Decks that need more categories than an antichain shows: new ones, and their own.
TIED_GAP = [[1, 1, 0], [0, 1, 0], [2, 2, 1], [2, 1, 2], [2, 2, 2]]
OWN_GAP = [[3, 3, 3], [1, 0, 0], [1, 2, 2], [2, 0, 3]]
# Its last card loses to three cards that each lose to one, which no ranked deck allows.
CROWDED = [[3, 3, 3, 0], [2, 1, 1, 2], [1, 2, 1, 2], [1, 1, 2, 2], [0, 0, 0, 1]]
# No search gives this any more.
WEIGHTS = Path(__file__).parent.parent / "stored" / "trumps-clique-cover-weights.json"
APART = "a>b,b>a,a>c,c>a,b>c,c>b"
LINED = {"a": [1, 1], "b": [2, 2], "c": [3, 3]}
HELD = {"unique_champions": True, "lock": "c"}


def dimension_by(name, dag=CHEVRON):
    """The solver would be first on so small a poset."""
    from certigame.models.trumps import dimension

    methods = [method for method in dimension.METHODS if method.first or method.name == name]
    with patch.object(dimension, "METHODS", methods):
        return trumps.dimension(dag)


def split_independence():
    """So short a search would not be handed over."""
    from certigame.models.trumps import independence

    with patch.object(independence, "_FEW_BRANCHES", 0):
        return trumps.independence(nx.circulant_graph(13, [1, 5]), method="direct")


SAMPLES = {
    "analyse": lambda: trumps.analyse(TIED, lower="category 2"),
    "analyse-face-value": lambda: trumps.analyse(TIED, play="face-value"),
    "analyse-random": lambda: trumps.analyse(TIED, play="random"),
    "compress": lambda: trumps.compress(TIED, method="sat"),
    "compress-refuted": lambda: trumps.compress(TIED_GAP),
    "compress-face-value": lambda: trumps.compress(TIED, play="face-value"),
    "compress-keep-values": lambda: trumps.compress(OWN_GAP, keep_values=True, method="sat"),
    "compress-subsets": lambda: trumps.compress([[2, 1, 2], [1, 2, 1]], keep_values=True),
    "compress-linear": lambda: trumps.compress(OWN_GAP, keep_values=True, method="linear"),
    "compress-tie-free": lambda: trumps.compress(TIED, tie_free=True),
    "compress-tie-free-crowded": lambda: trumps.compress(CROWDED, tie_free=True),
    "compress-tie-free-face-value": lambda: trumps.compress(TIED, tie_free=True, play="face-value"),
    "design-deck": lambda: trumps.design(
        cards=4, categories=2, strength="1/3..2/3", dominates="a>b", method="sat"
    ),
    "design-objective": lambda: trumps.design(
        cards=4, categories=2, all_chosen=True, objective="least-spread"
    ),
    "design-counting": lambda: trumps.design(
        cards=4, categories=2, advantage="..0", unique_champions=True
    ),
    "design-apart": lambda: trumps.design(cards=5, categories=2, not_dominates=APART),
    "design-refuted": lambda: trumps.design(
        cards=3, categories=2, dominates="a>b,b>c", not_dominates="a>c"
    ),
    "design-dressed": lambda: trumps.design(
        cards=3, category=["Speed:5..9", "Price:$1.50..$2.00:lower"], all_chosen=True
    ),
    "compress-tolerance": lambda: trumps.compress(OWN_GAP, tolerance="1/6"),
    "compress-tolerance-linear": lambda: trumps.compress(OWN_GAP, tolerance="1/6", method="linear"),
    "rebalance-one": lambda: trumps.rebalance(LINED, unique_champions=True, lock="a"),
    "rebalance-fewest": lambda: trumps.rebalance(LINED, dominates="a>c,b>c"),
    "rebalance-open": lambda: trumps.rebalance(LINED, **HELD, method="direct"),
    "rebalance-refuted": lambda: trumps.rebalance(LINED, **HELD),
    "rebalance-extremes": lambda: trumps.rebalance(LINED, strength="0.4..", within="40%"),
    "rebalance-contradiction": lambda: trumps.rebalance(LINED, dominates="a>b,b>a"),
    "synthesize-apart": lambda: trumps.synthesize(["a > b", "a ~ c"]),
    "synthesize-refuted": lambda: trumps.synthesize(["a > b > c", "a !> c"]),
    "synthesize-cycle": lambda: trumps.synthesize(["a > b > c > a", "a > d"]),
    "synthesize-implied": lambda: trumps.synthesize(["a > b > c", "d"], unlisted="implied"),
    "synthesize-crowded": lambda: trumps.synthesize(["a > b > c"], unlisted="forbidden"),
    "synthesize-clash": lambda: trumps.synthesize(["a > b > c", "a ~ c"], unlisted="implied"),
    "cover-directed": lambda: trumps.cover(digraph(4, [(0, 0), (0, 1), (1, 0), (1, 1), (2, 3)])),
    "cover-undirected": lambda: trumps.cover("P5", method="sat"),
    "realizability-deck": lambda: trumps.realizability(TWO_CLIQUES),
    "realizability-cycle": lambda: trumps.realizability("dicycle(3)"),
    "ranked-deck": lambda: trumps.ranked_realizability(TWO_CLIQUES),
    "ranked-refuted": lambda: trumps.ranked_realizability(GAP, method="sat"),
    "ranked-crowded": lambda: trumps.ranked_realizability("dipath(3)"),
    "ranked-decided-yes": lambda: trumps.ranked_realizability(GAP, categories=3),
    "ranked-decided-no": lambda: trumps.ranked_realizability(GAP, categories=2),
    "embed-deck": lambda: trumps.embed("dipath(4)"),
    "embed-cycle": lambda: trumps.embed("dicycle(3)"),
    "independence-cliques": lambda: trumps.independence("P4+K2"),
    "independence-branching": lambda: trumps.independence("C5"),
    "independence-splitting": split_independence,
    "independence-formula": lambda: trumps.independence("C5", method="sat"),
    "independence-linear": lambda: trumps.independence("C5", method="linear"),
    "clique-cover-independent-set": lambda: trumps.clique_cover("P4+K2"),
    "clique-cover-largest-clique": lambda: trumps.clique_cover("C5"),
    "clique-cover-weights": lambda: verify.check(WEIGHTS),
    "clique-cover-covering": lambda: trumps.clique_cover(
        nx.complement(nx.mycielski_graph(4)), method="direct"
    ),
    "clique-cover-linear": lambda: trumps.clique_cover(nx.wheel_graph(8), method="linear"),
    "clique-cover-formula": lambda: trumps.clique_cover(nx.wheel_graph(8), method="sat"),
    "dilworth": lambda: trumps.dilworth("P5"),
    "dimension-clashing": lambda: trumps.dimension(TWO_CLIQUES),
    "dimension-weighted": lambda: dimension_by("weights"),
    "dimension-paths": lambda: dimension_by("linear"),
    "dimension-formula": lambda: trumps.dimension(CHEVRON, method="sat"),
}

_OF_GRAPHS = {
    "cover": oracle.least_cover,
    "realizability": oracle.realizability,
    "embed": oracle.realizability,
    "ranked-realizability": oracle.ranked_realizability,
    "independence": oracle.independence,
    "clique-cover": oracle.clique_cover,
    "dilworth": oracle.dilworth,
    "dimension": oracle.dimension,
}


def truth(result):
    question, given = result.question.removeprefix("trumps."), result.parameters
    if question == "analyse":
        return oracle.advantage(oracle.scored(result.instance), given["play"])
    if question == "rebalance":
        fewest = oracle.fewest_edits(result.instance, **given)
        assert not result.details.get("fewest") or len(result.details["changes"]) == fewest
        return fewest < math.inf
    if question == "synthesize":
        return oracle.synthesize(result.instance, given["unlisted"])
    if given.get("tolerance"):
        columns = oracle.scored(result.instance)
        return oracle.nearly_compress(columns, given["play"], given["tolerance"])
    if question == "compress":
        return oracle.compress(oracle.scored(result.instance), given["play"], given["keep"])
    if question == "design":
        cards = given["cards"] if isinstance(given["cards"], int) else len(given["cards"])
        return bool(oracle.designs(cards, given["categories"], given["requirements"]))
    answer = _OF_GRAPHS[question](to_networkx(result.instance))
    return answer <= given["categories"] if given.get("categories") else answer
