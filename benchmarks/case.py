"""One benchmark: the product and a baseline on the same inputs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Case:
    name: str
    # Seeded, and not timed. The product and the baseline are called once on each input.
    inputs: Callable[[], Sequence[Any]]
    product: Callable[[Any], Any]  # gives a Result
    baseline: Callable[[Any], Any] | None = None  # gives the answer, which must be the same
    against: str = ""  # what the baseline is, in a few words
    # The arguments that ask the same on the command line. It may write files into the folder.
    command: Callable[[Any, Path], Sequence[str]] | None = None
    times_as_fast: float | None = None  # the target, as a ratio to the baseline
    within_seconds: float | None = None  # the target, as a time for all the inputs
    gap: float | None = None  # the target, as a share by which bounds may differ at the limit
    baseline_seconds: float = 20  # the baseline is stopped here, and the ratio is a lower bound
    long: bool = False  # runs only with --long
    plugins: Sequence[str] = ()  # what the verifier must load
