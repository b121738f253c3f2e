import math
import random
from itertools import product

import networkx as nx
import pytest

from certigame import cops
from certigame.models.cops import escorts, number, pursuit, symmetric
from certigame.models.cops.orbits import orbits_of
from certigame.models.cops.pursuit import Chase
from certigame.models.cops.tables import Tables
from certigame.solvers.run import Run, finish
from certigame.strict import Node
from certigame.verify.cops.pursuit import check_pursuit
from tests.offers import assert_every_way
from tests.oracles import cops as oracle
from tests.samples.cops import arena_of, blank_claim, digraphs
from tests.support import document, graphs, recheck


@pytest.mark.parametrize("plain_order", [0, 20])
@pytest.mark.parametrize("order", range(1, 7))
def test_every_small_graph(order, plain_order, monkeypatch):
    monkeypatch.setattr(number, "_PLAIN_ORDER", plain_order)
    for graph in graphs(order):
        truth = oracle.cop_number(graph)
        assert cops.number(graph).answer == truth
        for team in range(max(truth - 1, 1), truth + 2):
            assert cops.number(graph, cops=team).answer == (truth <= team)


@pytest.mark.parametrize("shortcuts", [True, False])
def test_regular_graphs_with_and_without_shortcuts(shortcuts, monkeypatch):
    monkeypatch.setattr(number, "_PLAIN_ORDER", 0)
    if not shortcuts:
        monkeypatch.setattr(number, "METHODS", number.PLAIN_METHODS)
    cases = [nx.random_regular_graph(3 + seed % 2, 12 + seed // 4 * 2, seed) for seed in range(12)]
    for graph in [nx.petersen_graph(), nx.heawood_graph(), nx.hypercube_graph(4), *cases]:
        two_win = oracle.capture_time(graph, 2) < math.inf
        assert cops.number(graph).answer == (2 if two_win else 3)


@pytest.mark.parametrize("lazy", [False, True])
@pytest.mark.parametrize("few", [False, True])
def test_each_table_holds_exactly_the_positions_in_which_he_lasts(lazy, few, monkeypatch):
    monkeypatch.setattr(Tables, "few", lambda *_: few and not lazy)
    digraphs = [nx.gnp_random_graph(8, 0.25, seed, directed=True) for seed in range(3)]
    for graph, team in product([nx.petersen_graph(), nx.cycle_graph(11), *digraphs], (1, 2, 3)):
        chase, truth = Chase(arena_of(graph, lazy), team), oracle.values(graph, team, lazy)
        finish(chase.solving(Run()))
        for rounds, table in zip(range(chase.rounds, 0, -1), chase.lasting_tables(), strict=True):
            for placing in product(graph, repeat=team):
                safe = [r for r in graph if truth[tuple(sorted(placing)), r] > rounds]
                assert chase.tables.row(table, placing) == sum(1 << r for r in safe)


def test_rows_of_several_words_change_alike_by_either_kind_of_round(monkeypatch):
    arena, tables = arena_of(nx.random_regular_graph(3, 70, 1)), []
    for few in (False, True):
        monkeypatch.setattr(Tables, "few", lambda *_, few=few: few)
        finish((chase := Chase(arena, 2)).solving(Run()))
        tables.append([table.tobytes() for table in chase.lasting_tables()])
    assert tables[0] == tables[1] and len(tables[0]) > 2


@pytest.mark.parametrize("lazy", [False, True])
def test_symmetry_keeps_the_capture_time(lazy):
    circulant = nx.circulant_graph(9, [1, 3], nx.DiGraph())
    circulant.remove_edges_from([(v, (v - jump) % 9) for v in range(9) for jump in (1, 3)])
    cases = [nx.petersen_graph(), nx.cycle_graph(10), nx.balanced_tree(2, 2), circulant]
    for graph, team in product(cases, (1, 2, 3)):
        arena = arena_of(graph, lazy)
        orbits = finish(orbits_of(arena, 0))
        finish(orbits.count(team, 10**6))
        finish((chase := symmetric.SymmetricChase(arena.moves, orbits, team)).solving(Run()))
        time = math.inf
        if chase.start:
            _, time = check_pursuit(
                blank_claim(), arena.moves, Node(finish(chase.strategy(chase.start)))
            )
            assert time == chase.rounds
        assert time == oracle.capture_time(graph, team, lazy)


@pytest.mark.parametrize("method", ["standing cops", "guarded trees"])
def test_guards_alone_beat_a_dominating_set(method, monkeypatch):
    monkeypatch.setattr(
        number, "METHODS", [m for m in number.METHODS if m.first or m.name == method]
    )
    for seed in range(6):
        graph = nx.random_regular_graph(3 + seed % 2, 26 + 2 * seed, seed)
        assert cops.number(graph, cops=4 + seed % 2).answer is True


@pytest.mark.parametrize("plain", [True, False])
@pytest.mark.parametrize("lazy", [False, True])
def test_lazy_cops_and_digraphs(lazy, plain, monkeypatch):
    if not plain:
        monkeypatch.setattr(number, "_PLAIN_ORDER", 0)
    larger = [nx.gnp_random_graph(8, 0.2 + seed / 40, seed, directed=True) for seed in range(8)]
    for graph in [*digraphs(3), *digraphs(4)[::9], *larger, *(graphs(6)[::4] if lazy else ())]:
        truth = oracle.cop_number(graph, lazy)
        assert cops.number(graph, lazy=lazy).answer == truth
        assert cops.number(graph, lazy=lazy, cops=2).answer == (truth <= 2)
    assert_every_way(cops.number, oracle.cop_number(larger[0], lazy), larger[0], lazy=lazy)


@pytest.mark.parametrize(
    ("graph", "expected"), [("Q3", 2), ("Q4", 3), ("petersen", 3), ("K3xK3", 3), ("K4xK4", 4)]
)
def test_known_lazy_values(graph, expected):
    assert cops.number(graph, lazy=True).answer == expected


def test_plain_pairs_are_edges_unless_directed(tmp_path):
    (path := tmp_path / "star.edges").write_text("1 0\n2 0\n3 0\n3 3\n")
    assert cops.number(path).answer == 1
    assert cops.number(path, directed=True).answer == 3


@pytest.mark.parametrize(
    ("graph", "expected"),
    [
        ("dodecahedron", 3),
        ("robertson", 4),
        ("hoffman_singleton", 7),
        ("Q5", 3),
        ("Q7", 4),
        ("C5xC5", 3),
        ("grid(6,7)", 2),
        ("C60", 2),
        ("K9", 1),
        ("E5", 5),
        ("P3000+petersen+C4", 6),
    ],
)
def test_known_values(graph, expected):
    assert cops.number(graph).answer == expected


def test_corners_do_not_count_towards_the_limit():
    graph = nx.petersen_graph()
    nx.add_path(graph, range(9, 5000))
    assert cops.number(graph).answer == 3


@pytest.mark.parametrize(
    ("graph", "lower", "upper", "limit"),
    [("C5xC5xC4", 3, 7, "past the limit of 1 MiB"), ("C45xC45", 2, 6, "is 2000")],
)
def test_too_many_positions_leave_certified_bounds(graph, lower, upper, limit, monkeypatch):
    for module in (escorts, pursuit):
        monkeypatch.setattr(module, "MAX_WORKING_BYTES", 1 << 20)
    monkeypatch.setattr(
        number, "METHODS", [m for m in number.METHODS if m.name not in ("symmetry", "havens")]
    )
    result = cops.number(graph)
    assert result.status == "unknown" and limit in result.limit
    details = recheck(document(result), result.certificate.members).details
    assert details["lower"] == lower and details["upper"] <= upper


@pytest.mark.parametrize("seed", range(6))
def test_skewed_graphs_every_way(seed):
    rng = random.Random(seed)
    graph = nx.barabasi_albert_graph(16, 2, seed) if seed % 2 else nx.petersen_graph()
    graph.add_edges_from([(100 + v // 2, rng.randrange(10)) for v in range(6)])
    truth = next((team for team in (1, 2) if oracle.capture_time(graph, team) < math.inf), 3)
    graph, truth = nx.disjoint_union(graph, nx.cycle_graph(4 + seed)), truth + 2
    assert_every_way(cops.number, truth, graph)
    for team in (truth - 1, truth):
        assert_every_way(cops.number, team == truth, graph, cops=team)


def test_a_decision_may_be_within_reach_when_the_number_is_not():
    assert cops.number("Q8", cops=3).answer is False
    assert cops.number("Q8", cops=31).answer is True
    assert cops.number("C2001", cops=1).answer is False
