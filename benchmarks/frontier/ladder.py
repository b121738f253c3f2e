"""One question on one family of instances, at rising sizes."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from inspect import getfile
from pathlib import Path
from typing import Any

import networkx as nx

from benchmarks.pawns import saved
from certigame import Model, games, trumps
from certigame.formats.graphs import graph6
from certigame.formats.graphs.networkx_graphs import from_networkx
from certigame.formats.planes import plane_json
from certigame.instances.plane import Plane

_MOST_IN_GRAPH6 = 3000


class Asking:
    """The arguments of one question. `rules` is the class of a user's game."""

    def __init__(self, *instances, rules=None, **options):
        self.instances, self.rules, self.options = instances, rules, options

    def in_python(self, question):
        game, name = question.replace("-", "_").split()
        if self.rules:
            return getattr(games, name)(self.rules, *self.instances, **self.options)
        return getattr(import_module(f"certigame.{game}"), name)(*self.instances, **self.options)

    def command(self, question, folder: Path) -> list[str]:
        words = question.split()
        if self.rules:
            words = [self.rules.__name__.lower(), words[1], f"--plugin={getfile(self.rules)}"]
        words += [_written(each, folder, f"input{at}") for at, each in enumerate(self.instances)]
        for key, value in self.options.items():
            text = ",".join(map(str, value)) if isinstance(value, list | tuple) else value
            words.append(f"--{key.replace('_', '-')}" + ("" if value is True else f"={text}"))
        return words


@dataclass(frozen=True)
class Ladder:
    question: str
    family: str  # says what the size n counts
    make: Callable[[int], Any]  # seeded, and not timed: an `Asking`, or its one instance
    sizes: Sequence[int]

    @property
    def name(self) -> str:
        return f"`{self.question}`, {self.family}"

    def asking(self, size) -> Asking:
        made = self.make(size)
        return made if isinstance(made, Asking) else Asking(made)


def _written(instance, folder, name) -> str:
    """As a user would hold it: an expression, or a file."""
    path = folder / name
    match instance:
        case str():
            return instance
        case nx.Graph() if len(instance) <= _MOST_IN_GRAPH6:
            path = path.with_suffix(".d6" if instance.is_directed() else ".g6")
            path.write_text(graph6.encode(from_networkx(instance)))
        case nx.Graph():
            sign = "->" if instance.is_directed() else "--"
            lines = [f"{u} {sign} {v}" for u, v in instance.edges] + [*nx.isolates(instance)]
            (path := path.with_suffix(".edges")).write_text("\n".join(map(str, lines)))
        case Plane():
            (path := path.with_suffix(".json")).write_text(json.dumps(plane_json.write(instance)))
        case Model():
            stated = instance.statement()
            clauses = all(form[0] == "or" for form in stated.constraints)
            clauses &= not stated.variables[0][0].startswith("g[")  # CNF has no names
            instance.export(path := path.with_suffix(".cnf" if clauses else ".mps"))
        case {"parents": _}:
            (path := path.with_suffix(".json")).write_text(json.dumps(instance))
        case dict():
            trumps.write_deck(trumps.read_deck(instance), path := path.with_suffix(".csv"))
        case [str(), *_]:
            (path := path.with_suffix(".txt")).write_text("\n".join(instance))
        case [int(), *_]:
            return saved(folder, name, instance)
        case _:
            return saved(folder, name, *instance)
    return str(path)
