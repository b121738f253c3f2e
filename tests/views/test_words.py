"""What a page says: its instance, its terms, and the steps of its argument."""

import json
import random
import re
import runpy
from dataclasses import replace
from pathlib import Path

import networkx as nx
import pytest
from lxml.html import document_fromstring

from certigame import Model, census, clobber, cops, games, trumps, views
from certigame.instances.deck import Deck
from certigame.models.catalogue import questions_of
from certigame.subjects import SUBJECTS
from certigame.verify import check, check_certificate
from certigame.views.explaining.words import words_of
from certigame.views.replay import board_of
from tests.samples import all_samples
from tests.views import labels

ROOT = Path(__file__).parents[2]
STORED = ROOT / "tests/stored"
SAMPLES = all_samples()


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.setattr("certigame.views.replay.MAX_POSITIONS", 20)

    def page_of(subject):
        views.save(subject, tmp_path / "page.html")
        return document_fromstring((tmp_path / "page.html").read_text("utf-8"))

    return page_of


def said(page, selector):
    return [" ".join(node.text_content().split()) for node in page.cssselect(selector)]


def rows(table):
    return [said(row, "th, td") for row in table.cssselect("tr")]


@pytest.fixture(scope="module")
def rooks():
    return clobber.strong("K7xK7")


@pytest.mark.parametrize("name", SAMPLES)
def test_every_kind_of_result_has_a_page_in_plain_words(name, read):
    page = read(result := SAMPLES[name]())
    assert said(page, ".claim") == [result.statement]
    assert bool(page.cssselect("#replay")) == (board_of(result) is not None)
    drawn = result.witness not in (None, []) and "synthesize" not in name and "model" not in name
    assert page.cssselect("svg") or not drawn
    assert said(page, "#rules p") or result.question.partition(".")[0] not in SUBJECTS
    assert said(page, "#why p, #why dd")
    for node in page.cssselect("svg, code, bdi, .formula, pre"):
        node.drop_tree()
    for sentence in said(page, "h1, .instance, #rules p, .steps p, .steps h3, .steps th, #why dt"):
        assert not re.search(r"`|\w_\w|[{}]|\bTrue\b|\bFalse\b|\binf\b|[a-z]\.[A-Z]", sentence)


@pytest.mark.parametrize("game", SUBJECTS)
def test_words_are_for_questions_that_exist(game):
    assert words_of(game).questions.keys() <= questions_of(game).keys()


def test_the_headline_result_is_named_and_defined(rooks, read):
    page = read(rooks)
    assert said(page, "h1") == ["Is K7□K7 strongly 1-reducible? Yes."]
    assert "each row and column is the complete graph on 7" in said(page, ".instance")[0]
    assert {"strongly 1-reducible", "Cartesian product", "configuration, colouring"} <= {
        *said(page, "#rules dt")
    }
    assert said(page, ".bases dt") == list(rooks.rests_on[1:])
    assert all(said(page, ".bases dd"))


def test_each_window_is_shown_on_a_seven_by_seven_board(rooks, read):
    windows = json.loads(rooks.certificate.text)["evidence"]["proof"]["windows"]
    boards, covered = read(rooks).cssselect(".boards figure"), set()
    for window, board in zip(windows, boards, strict=True):
        boxes = [group.find("rect") for group in board.cssselect("[data-vertex]")]
        xs, ys = (sorted({float(box.get(axis)) for box in boxes}) for axis in "xy")
        cells = [(ys.index(float(box.get("y"))), xs.index(float(box.get("x")))) for box in boxes]
        assert cells == [divmod(v, 7) for v in range(49)]
        assert {v for v in range(49) if boxes[v].get("rx") == "0"} == set(window["ports"])
        covered |= set(window["loose"])
        assert {v for v in range(49) if boxes[v].get("fill") != "#ffffff"} == covered
        listed = said(board, "p")[0].partition(" has ")[2]
        assert [*map(int, re.findall(r"\d+", listed)[:7])] == sorted(window["loose"])
    assert "spans the graph" in said(boards[-1], "p")[0]


def test_of_many_windows_the_first_and_the_last_are_shown(rooks, read, monkeypatch):
    monkeypatch.setattr("certigame.views.explaining.windows.MAX_BOARDS", 3)
    page = read(rooks)
    assert said(page, ".boards strong") == ["Window 1", "Window 2", "Window 7"]
    assert said(page, "#why .notice") == ["Only 3 of the 7 windows are shown."]


@pytest.mark.parametrize("name", ["the Petersen graph", "<i>K7□K7"])
def test_a_false_name_is_marked_as_the_authors(name, read):
    certificate = cops.number("C5").certificate
    text = json.dumps(json.loads(certificate.text) | {"note": [{"name": name}]})
    page = read(check_certificate(certificate._replace(text=text)))
    assert said(page, "h1") == ["The cop number of C5: 2"]
    assert said(page, ".instance")[0].endswith(f"calls it {name}, a name that is not checked.")


@pytest.mark.parametrize(
    ("stored", "words"),
    [
        ("clobber-value-counts", "A linear proof shows"),
        ("clobber-reducible-cut-vertex", "Removing 3 splits it"),
        ("clobber-strong-separator", "Put black on 1, and white everywhere else."),
        ("clobber-strong-diagram", "The certificate holds 1 diagram."),
        ("clobber-strong-stages", "It lists 5 stages"),
        ("clobber-worst-strong", "Window 1 has"),
        ("cops-capture-time-ranking", "The corner rank is 3, and the graph is top-light."),
        ("cops-throttling", "a team of 3 needs 1 round"),
        ("cops-synthesize-growth", "adding one corner at a time"),
        ("grab-dominant-shared", "she takes 2, which lies in two wheels"),
        ("grab-value-moves", "Alice is sure of 3/2"),
        ("pawns-winner-invariant", "the black tree E = 2 and F = 2"),
        ("pawns-smallest-upset-tall", "No upset has at most 10 nodes"),
        ("trumps-compress-subsets", "every smaller set of columns"),
        ("trumps-clique-cover-weights", "weighs the vertices"),
        ("trumps-compress-tolerance", "1 of the 12 end differently"),
        ("trumps-rebalance-fewest", "A formula says that a smaller edit"),
        ("trumps-synthesize-implied", "a dominates b"),
        ("model-solve-growth", "grew graphs one vertex at a time"),
    ],
)
def test_the_steps_follow_the_evidence(stored, words, read):
    assert words in said(read(check(STORED / f"{stored}.json")), ".steps")[0]


def test_a_title_names_the_variant(read):
    page = read(check(STORED / "cops-capture-time-lazy.json"))
    assert said(page, "h1") == ["The capture time on C7 with a team of 2 (lazy cops): 2"]


def test_a_deck_has_its_figures_in_a_table(read):
    result = trumps.analyse(ROOT / "examples/planets.csv")
    page = read(result)
    assert "10 cards and 5 categories. Its author calls it planets.csv" in said(page, "header")[0]
    cards = rows(page.cssselect("#why table")[0])
    assert ["Jupiter", "Diameter (km)", "1.00", "0.33", "0.67", "3", "0"] in cards
    assert {"attack advantage β", "strength", "dominates"} <= {*said(page, ".terms dt")}


@pytest.mark.parametrize(
    "change",
    [
        {"parameters": {"new_rule": 2}},
        {"rests_on": ("rules", "lemma: a new one")},
    ],
)
def test_an_unfamiliar_variant_gets_no_argument_that_was_meant_for_another(change, read):
    page = read(replace(cops.capture_time("P5"), **change))
    assert not page.cssselect(".steps")
    assert "The cop can start on: 2." in said(page, "#why p")
    assert said(page, "#why dt")[0] == ("new rule" if "parameters" in change else "starts")


def test_an_open_question_says_so(read, monkeypatch):
    monkeypatch.setattr("certigame.models.cops.number.METHODS", [])
    page = read(cops.number("C21"))
    assert "not settled" in said(page, "header .notice")[0]
    assert said(page, "#why h2") == ["What is proved so far"]


def test_a_model_is_written_out_with_its_solution(read):
    m = Model()
    x = m.integers("x", [(0, "a"), (0, "b"), (1, "a"), (1, "b")], 1, 4)
    p = m.boolean("<b>")
    m.all_different(list(x.values()), name="<i>")
    m.add(p.implies(x[0, "a"] - 2 * x[1, "b"] >= -1))
    m.maximize(x[0, "a"] + 3 * p + x[1, "b"] / 2)
    result = m.solve()
    page = read(result)
    _, constraints, solution = map(rows, page.cssselect("#why table"))
    assert constraints[1:] == [
        ["0", "all different: x[0,a], x[0,b], x[1,a], x[1,b]", "<i>"],
        ["1", "not <b> or (x[0,a] − 2·x[1,b] ≥ −1)", ""],
    ]
    assert said(page, "p .formula") == ["(2·x[0,a] + 6·<b> + x[1,b]) / 2"]
    assert solution[1:] == [[str(i), *(str(result[x[i, j]]) for j in "ab")] for i in (0, 1)]
    assert said(page, ".chips li") == ["<b> = 1"]
    assert said(page, ".steps h3")[-1] == "No solution is better than 8"


def test_a_conflict_lists_its_constraints(read):
    page = read(check(STORED / "model-conflict-named.json"))
    listed = [row[1:] for row in rows(page.cssselect("#why table")[-1])[1:]]
    assert listed == [
        ["spare ≥ 2", "large"],
        ["spare ≠ 3", "not three"],
        ["2·spare ≠ 4", "not two"],
    ]


def test_a_models_graph_is_drawn(read):
    m = Model()
    graph = m.graph(5)
    graph.forbid_clique(3)
    m.maximize(graph.size())
    edges = read(m.solve()).cssselect("[data-from]")
    drawn = nx.Graph((edge.get("data-from"), edge.get("data-to")) for edge in edges)
    assert nx.is_isomorphic(drawn, nx.complete_bipartite_graph(2, 3))


class Nim:
    """Take <b>1 or 2</b>.

    Whoever cannot, loses.
    """

    players = ("<i>", "second")

    def __init__(self, pile=4):
        self.pile = pile

    def start(self):
        return 0, self.pile

    def turn(self, position):
        return position[0]

    def moves(self, position):
        return [(1 - position[0], position[1] - k) for k in (1, 2) if k <= position[1]]

    def stuck(self, position):
        return 1 if position[0] else -1


def test_a_users_game_shows_its_rules_and_both_strategies(read):
    page = read(games.length(Nim, pile=7))
    assert said(page, "h1") == ["The number of moves in Nim: 5"]
    assert said(page, "blockquote") == ["Take <b>1 or 2</b>.", "Whoever cannot, loses."]
    assert said(page, "#rules .data div") == ["pile 7"]
    assert "def stuck(self, position):" in said(page, "#rules pre")[0]
    assert said(page, ".steps h3")[:2] == ["The score is at least 1", "The loser holds out"]
    assert not page.cssselect("b, i")


class Countdown:
    players = ("me",)

    def start(self):
        return 5

    def moves(self, position):
        return [position - 1, position - 2]

    def outcome(self, position):
        return 1 if position <= 0 else None


def test_a_solitaire_has_no_opponent(read):
    page = read(games.length(Countdown))
    assert "The verifier tried every play of fewer than 3 moves." in said(page, ".steps p")
    assert "every reply" not in said(page, ".steps")[0]


def test_a_game_on_a_graph_names_the_graph(read):
    lazy = runpy.run_path(str(ROOT / "examples/games/lazy.py"))["Lazy"]
    page = read(games.winner(lazy, "C4", cops=1))
    assert said(page, ".instance strong") == ["C4"]
    assert "strategy for robber" in said(page, ".steps")[0]


def test_a_census_has_its_rules_and_a_bar_for_each_count(read):
    summary = census.run(cops.capture_time, "connected-graphs(5)")
    page = read(summary)
    assert said(page, ".claim") == [summary.conclusion]
    assert said(page, ".terms dt") == ["capture time"]
    counted = {(row[0],): int(row[1]) for row in rows(page.cssselect("table")[0])[1:]}
    assert counted == summary.counts
    widths = [float(re.search(r"[\d.]+", bar.get("style"))[0]) for bar in page.cssselect(".bar *")]
    assert [21 * w / sum(widths) for w in widths] == pytest.approx([*counted.values()], abs=0.01)
    unfinished = read(replace(summary, source="<b>\x1b", stopped="it was stopped"))
    assert said(unfinished, ".notice")[0].startswith("INCOMPLETE")
    assert said(unfinished, "h1")[0].endswith(r"<b>\x1b")


def test_labels_stay_text_in_the_argument(read):
    odd = [*labels.LABELS, labels.UNPRINTABLE[:-1]]
    graph = nx.complete_graph(odd)
    for result in labels.chase(odd), labels.deck(), clobber.strong(graph), trumps.cover(graph):
        page = read(result)
        assert set(labels.LABELS) <= set(said(page, "#why bdi"))
        assert not page.cssselect("b, i, img")
        assert "\x1b" not in page.cssselect("#why")[0].text_content()


@pytest.mark.parametrize("width", [360, 1200])
def test_a_dominance_graph_opens_with_legible_labels(width, visit):
    rng = random.Random(0)
    cards = [f"Number {number} of the long names" for number in range(40)]
    columns = [rng.sample(range(40), 40) for _ in range(12)]
    page = visit(trumps.analyse(Deck(cards, list("abcdefghijkl"), columns, [False] * 12)), width)
    scale = "return document.querySelector('.explore [data-vertex] text').getScreenCTM().a"
    assert 12 * page.execute_script(scale) > 8.9
    assert page.execute_script("return document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("media", ["screen", "print"])
def test_the_windows_fit_a_narrow_screen_and_paper(media, rooks, visit):
    page = visit(rooks, 360)
    page.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": media})
    try:
        boards = page.find_elements("css selector", ".boards svg")
        assert [170 < board.size["width"] < 360 for board in boards] == [True] * 7
        assert page.execute_script("return document.documentElement.scrollWidth") <= 360
    finally:
        page.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})
