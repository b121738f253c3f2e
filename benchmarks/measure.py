"""Times one side of one case, in a process of its own so that its peak memory is its own."""

import json
import os
import re
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import psutil

from benchmarks.case import Case
from certigame.plain import plain
from certigame.saving import save_certificate
from certigame.solvers import worker
from certigame.verify import check_certificate

_REPEAT_FOR_SECONDS = 1.5
_MOST_REPEATS = 5
_LONGEST_COMMAND = 10  # seconds; past this, starting up makes no difference


def best_time(function: Callable[[Any], Any], inputs: Sequence[Any]) -> tuple[float, list[Any]]:
    """Quick work is repeated, so that imports and caches weigh on neither side."""
    times: list[float] = []
    while len(times) < _MOST_REPEATS and sum(times) < _REPEAT_FOR_SECONDS:
        started = time.perf_counter()
        outputs = [function(item) for item in inputs]
        times.append(time.perf_counter() - started)
    return min(times), outputs


def product(case: Case) -> dict[str, Any]:
    inputs = case.inputs()
    seconds, results = best_time(case.product, inputs)
    figures = {"seconds": seconds, "peak": peak_memory()}
    figures["answers"] = [plain(result.answer) for result in results]
    figures["bounds"] = (
        [[r.details.get(end, r.answer) for end in ("lower", "upper")] for r in results]
        if case.gap
        else []
    )
    certificates = [result.certificate for result in results if result.certificate]
    figures["verify"], _ = best_time(partial(check_certificate, plugins=case.plugins), certificates)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        largest = max(
            certificates, key=lambda c: len(c.text) + sum(m.size for m in c.members.values())
        )
        save_certificate(largest, folder / "largest.zip")
        figures["certificate"] = (folder / "largest.zip").stat().st_size
        if case.command and seconds < _LONGEST_COMMAND:
            command = [sys.executable, "-m", "certigame", *case.command(inputs[0], folder)]
            figures["command"], _ = best_time(run_quietly, [command])
    return figures


def peak_memory() -> int:
    """Of this process and its workers. `ru_maxrss` would start from the peak of the parent."""

    def peak(pid: int) -> int:
        return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0])

    own = peak(os.getpid())
    living = sum(
        peak(child.pid)
        for child in psutil.Process().children(recursive=True)
        if child.status() != psutil.STATUS_ZOMBIE
    )
    ended = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    worker.stop_idle()
    return 1024 * (own + max(living, ended if ended > own else 0))


def run_quietly(command: Sequence[str]) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def baseline(case: Case) -> dict[str, Any]:
    inputs = case.inputs()
    # The default action of the alarm ends the process, even inside a solver.
    signal.setitimer(signal.ITIMER_REAL, case.baseline_seconds)
    seconds, answers = best_time(case.baseline, inputs)
    signal.setitimer(signal.ITIMER_REAL, 0)
    return {"seconds": seconds, "answers": plain(answers)}


def in_own_process(module: str, index: int, side: str) -> dict[str, Any] | None:
    """The figures, or None if the baseline ran out of time."""
    command = [sys.executable, "-m", "benchmarks.measure", module, str(index), side]
    with tempfile.TemporaryFile() as output:
        child = subprocess.Popen(command, stdout=output, start_new_session=True)
        try:
            child.wait()
        finally:
            # An outside solver must not outlive the baseline that started it.
            if child.returncode != 0:
                try:
                    os.killpg(child.pid, signal.SIGKILL)
                except ProcessLookupError:
                    child.wait()
        if child.returncode == -signal.SIGALRM:
            return None
        if child.returncode:
            raise subprocess.CalledProcessError(child.returncode, command)
        output.seek(0)
        return json.loads(output.readlines()[-1])


if __name__ == "__main__":
    name, position, side = sys.argv[1:]
    chosen = import_module(f"benchmarks.{name}").CASES[int(position)]
    print(json.dumps({"product": product, "baseline": baseline}[side](chosen)))
