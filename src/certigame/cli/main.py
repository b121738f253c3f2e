"""The entry point: picks the command, and turns every failure into a message and a status."""

import errno
import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from certigame.cli import console, status, stopping
from certigame.errors import InputError, InternalError, Rejected
from certigame.plugins import Plugin, games_of
from certigame.solvers.run import collect_seldom
from certigame.subjects import SUBJECTS

# Each is a module here with `configure(parser)`, imported only when it is the one asked for.
COMMANDS = {
    "solve": "solve a CNF, WCNF, OPB, LP or MPS file, with a certificate",
    "verify": "check certificates, with no solver",
    "show": "verify and explain a certificate, and write its page or figure",
    "play": "play a game against a certified strategy",
    "simulate": "estimate how whole games of Top Trumps go with a deck",
    "cards": "write a deck's cards as a PDF to print",
    "census": "ask questions of every instance in a file, a pipe or a generator",
    "reproduce": "check the five papers' claims on instances",
    "completion": "print a completion script for a shell",
}
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main(argv: Sequence[str] | None = None) -> int:
    collect_seldom()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        with console.warnings_as_notes(), stopping.politely():
            return _run(list(sys.argv[1:] if argv is None else argv))
    except Rejected as error:
        return _fail(status.REJECTED, f"rejected: {error}")
    except InputError as error:
        return _fail(status.BAD_INPUT, str(error))
    except KeyboardInterrupt:
        return _fail(stopping.exit_status(), "interrupted")
    except BrokenPipeError:
        # Otherwise Python's last flush would fail again, aloud.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return status.PIPE_CLOSED
    except MemoryError:
        return _fail(status.INTERNAL_ERROR, "out of memory")
    except Exception as error:
        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            return _fail(status.BAD_INPUT, f"the disk is full: {error.strerror}")
        if os.environ.get("CERTIGAME_TRACEBACK"):
            raise
        cause = str(error) if isinstance(error, InternalError | OSError) else repr(error)
        return _fail(status.INTERNAL_ERROR, f"internal error: {cause}")


def build_parser(wanted: Sequence[str], plugins: Sequence[Plugin] = ()) -> ArgumentParser:
    """The parser, complete for the commands in `wanted`."""
    parser = ArgumentParser(
        prog="certigame",
        description="Certified answers about combinatorial games.",
        epilog="Exit status: 0 answered, 1 certificate rejected, 2 bad input, 3 unknown, "
        "4 internal error, 130 interrupted, 143 terminated.",
        parents=[_plugin_parser()],
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.set_defaults(run=None, takes_more=False)
    commands = parser.add_subparsers(metavar="COMMAND")
    games = {**{plugin.game: "a plugin's game" for plugin in plugins}, **SUBJECTS}
    questions = {game: f"ask a question about {title}" for game, title in games.items()}
    for name, summary in {**questions, **COMMANDS}.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name in wanted and name in COMMANDS:
            _configure(command, name, plugins)
        elif name in wanted:
            from certigame.cli import ask

            ask.configure(command, name, plugins)
    return parser


def _configure(parser: ArgumentParser, command: str, plugins: Sequence[Plugin]) -> None:
    if command == "play":
        from certigame.cli import play

        play.configure(parser, plugins)
        return
    if command == "verify":
        from certigame.cli.verify import configure
    elif command == "solve":
        from certigame.cli.solve import configure
    elif command == "show":
        from certigame.cli.show import configure
    elif command == "simulate":
        from certigame.cli.decks import configure_simulate as configure
    elif command == "cards":
        from certigame.cli.decks import configure_cards as configure
    elif command == "census":
        from certigame.cli.census import configure
    elif command == "reproduce":
        from certigame.cli.reproduce import configure
    else:
        from certigame.cli.completion import configure
    configure(parser)


def _run(argv: list[str]) -> int:
    named, argv = _plugin_parser().parse_known_args(argv)
    plugins = list(games_of(named.plugin).values())
    if taken := [plugin.game for plugin in plugins if plugin.game in COMMANDS]:
        raise InputError(f"a plugin's game cannot be called {taken[0]!r}, which is a command")
    parser = build_parser(argv[:1], plugins)
    arguments, more = parser.parse_known_args(argv)
    if more and not arguments.takes_more:
        parser.error(f"unrecognized arguments: {' '.join(more)}")
    if arguments.version:
        from importlib.metadata import version

        print(f"certigame {version('certigame')}")
        return status.ANSWERED
    if arguments.run is None:
        parser.print_help(sys.stderr)
        return status.BAD_INPUT
    arguments.argv, arguments.more, arguments.plugin = argv, more, plugins
    arguments.plugin_names = named.plugin
    return int(arguments.run(arguments))


def _plugin_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="certigame", add_help=False, allow_abbrev=False)
    parser.add_argument(
        "--plugin",
        action="append",
        default=[],
        metavar="NAME",
        help="load and trust a .py file, or an installed plugin",
    )
    return parser


def _fail(exit_status: int, message: str) -> int:
    console.note(message)
    return exit_status
