"""The questions about a class of rules, whose constructor gives their instance and flags."""

import ast
import inspect
from functools import partial
from typing import Any

from certigame.errors import InputError
from certigame.formats.graphs.kinds import DIGRAPH, GRAPH
from certigame.models.game.search import search
from certigame.models.question import Question, Search
from certigame.options import Option
from certigame.plugins import Plugin

_SUMMARIES = {
    "winner": "Who wins under best play, or whether a solitaire can be won.",
    "score": "The first player's score under best play.",
    "length": "In how many moves the game is won, if the winner hurries and the loser delays.",
}
_KINDS = {"graph": GRAPH, "digraph": DIGRAPH}
_TAKEN = {
    "method",
    "seed",
    "time_limit",
    "progress",
    "format",
    "index",
    "json",
    "certificate",
    "plugin",
    "help",
    "export",
    "workers",
    "scheduler",
    "run",
    "question",
}


def questions_about(plugin: Plugin, rules: type) -> list[Question]:
    parameters = inspect.signature(rules).parameters
    kinds = tuple(kind for name, kind in _KINDS.items() if name in parameters)
    if taken := sorted(_TAKEN & parameters.keys()) or ["digraph"] * (len(kinds) > 1):
        raise InputError(f"{rules.__name__} cannot have a parameter called {taken[0]}; rename it")
    named = (p for p in parameters.values() if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL))
    options = tuple(_option(parameter) for parameter in named if parameter.name not in _KINDS)
    return [
        Question(
            f"{plugin.game}.{name}",
            summary,
            kinds,
            Search(partial(search, rules, name)),
            ("forward", "backward"),
            options,
            plugin=plugin,
        )
        for name, summary in _SUMMARIES.items()
    ]


def _option(parameter: inspect.Parameter) -> Option:
    required = parameter.default is parameter.empty
    default = None if required else parameter.default
    try:
        saved = _as_data(None, default)
    except ValueError as error:
        raise InputError(f"the default of {parameter.name}: {error}") from None
    help = "a parameter of the rules"
    return Option(
        parameter.name,
        help,
        partial(_read, default),
        saved,
        required=required,
        switch=default is False,
    )


def _read(default: Any, value: Any) -> Any:
    """Text is read as Python would read it, unless the default is text: 3, 2,5 or [1, 2]."""
    if isinstance(value, str) and not isinstance(default, str):
        try:
            value = ast.literal_eval({"true": "True", "false": "False"}.get(value.lower(), value))
        except (ValueError, SyntaxError, MemoryError, RecursionError):
            if default is not None:
                raise ValueError(f"expected a value like {default!r}, not {value!r}") from None
    if isinstance(default, tuple | list) and isinstance(value, int):
        value = [value]
    return _as_data(default, value)


def _as_data(default: Any, value: Any) -> Any:
    if isinstance(default, int) and type(value) is not type(default):
        raise ValueError(f"expected a value like {default!r}, not {value!r}")
    if isinstance(value, tuple | list | range):
        return [_as_data(None, item) for item in value]
    if not (value is None or type(value) in (bool, int, str)):
        kind = type(value).__name__
        raise ValueError(f"a certificate holds whole numbers, text and lists of them, not a {kind}")
    return value
