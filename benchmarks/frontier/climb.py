"""Climbs each ladder on the command line, and times the first and last rungs in Python too."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import duration
from benchmarks.frontier.ladder import Asking, Ladder
from benchmarks.measure import best_time
from certigame.cli import status
from certigame.verify.wording import answer_text

COLUMNS = ["Case", "Small n", "Python", "Command", "Frontier n", "Python", "Command", "Next size"]
SECONDS = 10
_TERMINATED = 143


class Rung(NamedTuple):
    size: int
    asking: Asking
    seconds: float
    status: int
    output: str


def row(ladder: Ladder) -> list[str]:
    small, *larger = ladder.sizes
    first = last = min((asked(ladder, small) for _ in range(3)), key=lambda rung: rung.seconds)
    beyond = "not tried"
    for size in larger:
        if (rung := asked(ladder, size)).status != status.ANSWERED or rung.seconds > SECONDS:
            beyond = f"{size:,}: {left_open(rung)}"
            break
        last = rung
    return [ladder.name, *timed(ladder, first), *timed(ladder, last), beyond]


def asked(ladder: Ladder, size: int) -> Rung:
    """It is stopped by a signal, since --time-limit would move the search to a second process."""
    asking = ladder.asking(size)
    with tempfile.TemporaryDirectory() as folder:
        words = asking.command(ladder.question, Path(folder))
        started = time.perf_counter()
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-m", "certigame", *words], **pipes) as child:
            try:
                output, errors = child.communicate(timeout=SECONDS)
            except subprocess.TimeoutExpired:
                child.terminate()
                output, errors = child.communicate()
        seconds = time.perf_counter() - started
    if child.returncode not in (status.ANSWERED, status.UNKNOWN, _TERMINATED) and seconds < SECONDS:
        raise SystemExit(f"{ladder.name}, {size}: {errors}")
    return Rung(size, asking, seconds, child.returncode, output)


def timed(ladder: Ladder, rung: Rung) -> list[str]:
    seconds, (result,) = best_time(rung.asking.in_python, [ladder.question])
    if not rung.output.partition("\n")[0].endswith(f": {answer_text(result.answer)}"):
        raise SystemExit(f"{ladder.name}, {rung.size}: Python and the command disagree")
    return [f"{rung.size:,}", duration(seconds), duration(rung.seconds)]


def left_open(rung: Rung) -> str:
    if bounds := re.search(r"is at least (\S+) and at most (\S+)\.", rung.output):
        return f"{bounds[1]} to {bounds[2]}".replace("infinity", "∞")
    if rung.seconds < SECONDS:
        return "gives up"
    answered = rung.output and not rung.output.partition("\n")[0].endswith("unknown")
    return "answered, and still improving" if answered else "out of time"
