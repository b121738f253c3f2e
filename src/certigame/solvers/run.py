"""What a search is told about its run, and how it pauses and reports before it is done."""

import gc
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from certigame.solvers.split.crew import Crew

Outcome = TypeVar("Outcome")

# Work that can be paused. It yields the effort since its last pause, in nominal seconds.
Work = Generator[float, None, Outcome]


def ignore(_: Any) -> None:
    pass


def collect_seldom() -> None:
    """For a process of our own. Searches and readers make many lists, and hardly any cycles."""
    gc.set_threshold(100_000)


@dataclass(frozen=True)
class Run:
    method: str = "auto"
    seed: int = 0
    # A few words on the current step, shown on a terminal. Cheap enough to call often.
    progress: Callable[[str], None] = ignore
    # Evidence that proves bounds only, or a `Finding` whose evidence may yet improve.
    # It is verified, and is the result if the run is stopped.
    offer: Callable[[Any], None] = ignore
    # Whether other methods are waiting for their turn, so that a solver must pause.
    shared: bool = False
    # The cores among which a long refutation is split, if the user asked for that.
    crew: "Crew | None" = None


def finish(work: Work[Outcome]) -> Outcome:
    """Do all of the work, with no pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome
