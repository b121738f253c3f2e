"""The general game engine, on rules in plain Python with no hints."""

from benchmarks import puzzles
from benchmarks.case import Case
from certigame import games


def winner(name, baseline, against, times_as_fast, long=False, **given):
    rules = getattr(puzzles, name)
    size = "x".join(map(str, given.values())) if "width" in given else given["piles"]
    flags = [f"--{key}={value}" for key, value in given.items()]
    return Case(
        f"`winner`, {name} {size}",
        lambda: [given],
        lambda given: games.winner(rules, **given),
        lambda given: baseline(name, given),
        against,
        lambda *_: [name.lower(), "winner", *flags, "--plugin", puzzles.__file__],
        times_as_fast,
        baseline_seconds=60,
        long=long,
        plugins=[puzzles.__file__],
    )


def by_easy_ai(name, given):
    from benchmarks.baselines.games import easy_ai

    return easy_ai(name, **given)


def by_minimax(name, given):
    from benchmarks.baselines.games import minimax

    return minimax(getattr(puzzles, name)(**given))


EASY = by_easy_ai, "easyAI with a table", 2
MINIMAX = by_minimax, "memoised minimax that stops at a winning move", 1

CASES = [
    winner("Cram", *EASY, height=4, width=5),
    winner("Knights", *EASY, height=5, width=5),
    winner("Hexapawn", *EASY, height=5, width=4),
    winner("Cram", *MINIMAX, height=5, width=5),
    winner("Hexapawn", *MINIMAX, height=5, width=5),
    winner("Nim", *MINIMAX, piles=(9, 11, 13, 15, 17)),
    winner("ConnectFour", *MINIMAX, height=4, width=5),
    winner("Knights", *MINIMAX, long=True, height=6, width=6),
    Case(
        "`length`, ConnectFour 4x5",
        lambda: [{"height": 4, "width": 5}],
        lambda given: games.length(puzzles.ConnectFour, **given),
        long=True,
        plugins=[puzzles.__file__],
    ),
]
