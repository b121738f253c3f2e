"""python -m benchmarks [WORD...] [--long] [--write]: time each question beside its baseline."""

import argparse
import re
from importlib import import_module
from pathlib import Path
from typing import Any

from benchmarks import census, cores
from benchmarks.case import Case
from benchmarks.figures import duration, rounded, size, verdict
from benchmarks.measure import in_own_process
from certigame.subjects import SUBJECTS

PAGE = Path(__file__).parent.parent / "docs" / "reference" / "benchmarks.md"
TITLES = {**SUBJECTS, "games": "Games from their rules"}
TABLES = {
    "start": ("Cold start", census.COLUMNS, census.cold_start),
    "census": ("Censuses", census.COLUMNS, census.censuses),
    "cores": ("Many cores", cores.COLUMNS, cores.speed_ups),
}
MEMORY_TARGET = 4 << 30
COLUMNS = [
    "Case",
    "Python",
    "Verifying",
    "Command",
    "Peak memory",
    "Certificate",
    "Baseline",
    "Ratio",
    "Target",
]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("words", nargs="*", help="run the cases whose game or name has all these")
    parser.add_argument("--long", action="store_true", help="include the cases that take minutes")
    parser.add_argument("--write", action="store_true", help=f"put the rows into {PAGE.name}")
    arguments = parser.parse_args()
    parts = [*TITLES, *TABLES, "frontier"]
    named = [word for word in arguments.words if word in parts]
    for game in ["frontier"] if "frontier" in named else named or parts:
        if game == "frontier":
            frontiers(arguments)
            continue
        if game in TABLES:
            title, columns, measured = TABLES[game]
            rows = {cells[0]: table_row(cells) for cells in measured()}
            print(table_row(columns), *rows.values(), sep="\n", flush=True)
            if arguments.write:
                write_rows(title, columns, list(rows), rows)
            continue
        print(table_row(COLUMNS))
        cases = import_module(f"benchmarks.{game}").CASES
        for index, case in enumerate(cases):
            chosen = all(word in f"{game} {case.name}" for word in arguments.words)
            if chosen and (arguments.long or not case.long):
                row = table_row(measure(game, index, case))
                print(row, flush=True)
                if arguments.write:
                    write_rows(TITLES[game], COLUMNS, [c.name for c in cases], {case.name: row})


def frontiers(arguments: argparse.Namespace) -> None:
    from benchmarks.frontier import climb
    from benchmarks.frontier.ladders import LADDERS

    print(table_row(climb.COLUMNS))
    for ladder in LADDERS:
        if all(word in f"frontier {ladder.name}" for word in arguments.words):
            print(row := table_row(climb.row(ladder)), flush=True)
            if arguments.write:
                names = [each.name for each in LADDERS]
                write_rows("Frontiers", climb.COLUMNS, names, {ladder.name: row})


def measure(game: str, index: int, case: Case) -> list[str]:
    ours: Any = in_own_process(game, index, "product")
    baseline = ratio = ""
    met = "unknown" not in ours["answers"] and ours["seconds"] <= (case.within_seconds or 1e9)
    if case.gap:
        met = all(upper <= (1 + case.gap) * lower for lower, upper in ours["bounds"])
    met &= ours["peak"] < MEMORY_TARGET
    if case.baseline:
        theirs = in_own_process(game, index, "baseline")
        if theirs and theirs["answers"] != ours["answers"]:
            raise SystemExit(f"{case.name}: the baseline's answers differ from the product's")
        seconds, over = (theirs["seconds"], "") if theirs else (case.baseline_seconds, "> ")
        baseline = f"{over}{duration(seconds)}, {case.against}"
        ratio = f"{over}{rounded(seconds / ours['seconds'])}×"
        met &= seconds / ours["seconds"] >= (case.times_as_fast or 0)
    targets = [f"{case.times_as_fast:,g}×"] if case.times_as_fast else []
    targets += [duration(case.within_seconds)] if case.within_seconds else []
    targets += [f"within {case.gap:.0%}, at {low} to {high}" for low, high in ours["bounds"]]
    return [
        case.name,
        duration(ours["seconds"]),
        duration(ours["verify"]),
        duration(ours["command"]) if "command" in ours else "",
        size(ours["peak"]),
        size(ours["certificate"]),
        baseline,
        ratio,
        verdict(", ".join(targets), met) if targets else "",
    ]


def write_rows(title: str, columns: list[str], names: list[str], new: dict[str, str]) -> None:
    """Replace some rows of a table, keeping the others in the order of `names`."""
    page = PAGE.read_text(encoding="utf-8")
    table = re.search(rf"^## {title}\n\n((?:\|.*\n)*)", page, re.MULTILINE | re.IGNORECASE)
    if table is None:
        raise SystemExit(f"{PAGE} has no heading for {title}")
    rows = {line.split(" | ")[0].removeprefix("| "): line for line in table[1].splitlines()}
    rows.update(new)
    lines = [table_row(columns), table_row(["---"] * len(columns))]
    lines += [rows[name] for name in names if name in rows]
    text = page[: table.start(1)] + "\n".join(lines) + "\n" + page[table.end(1) :]
    PAGE.write_text(text, encoding="utf-8")


def table_row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


main()
