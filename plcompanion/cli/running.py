"""Runs a command, and turns whatever goes wrong into one plain sentence."""

import io
import os
import sys
from contextlib import suppress

import click

from plcompanion.cli.commands import plcompanion
from plcompanion.cli.wildcards import with_paths_expanded
from plcompanion.engine.errors import PlainError

FAILED, MISUSED, INTERRUPTED = 1, 2, 130


def run(arguments: list[str] | None) -> int:
    if None in (sys.stdin, sys.stdout):
        return _fail("Standard input or output is closed, and plcompanion needs both.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        line = sys.argv[1:] if arguments is None else list(arguments)
        return _invoke(with_paths_expanded(line) if sys.platform == "win32" else line)
    except click.UsageError as error:
        return _fail(_misuse(error), MISUSED)
    except PlainError as error:
        return _fail(_first_problem(error))
    except (KeyboardInterrupt, click.Abort):
        return _fail("Stopped before it had finished.", INTERRUPTED)
    except OSError as error:
        if error.filename is not None:
            return _fail(f"{error.filename} cannot be used: {error.strerror}.")
        _drop_output()
        return _fail(f"The output could not all be written: {error.strerror}.")
    except Exception as error:
        # Its message and traceback could hold a side's secrets.
        return _fail(f"plcompanion stopped on a fault of its own ({type(error).__name__}); please report it.")


def _invoke(arguments: list[str]) -> int:
    try:
        with plcompanion.make_context("plcompanion", arguments) as context:
            return int(plcompanion.invoke(context) or 0)
    except click.exceptions.Exit as stop:
        return stop.exit_code


def _misuse(error: click.UsageError) -> str:
    command = error.ctx.command_path.strip() if error.ctx else "plcompanion"
    return f"{' '.join(error.format_message().split()).rstrip('.')} (see '{command} --help')."


def _first_problem(error: PlainError) -> str:
    from plcompanion.tabletop.card.problems import CardError

    if isinstance(error, CardError):
        first, *others = error.problems
        return f"{first} ('plcompanion cards check' lists {len(others)} more.)" if others else str(first)
    return str(error)


def _fail(sentence: str, status: int = FAILED) -> int:
    from plcompanion.engine.text import printable

    with suppress(OSError):
        click.echo(printable(sentence), err=True)
    return status


def _drop_output() -> None:
    """Or Python would try the dead stream again as it exits, and print its own complaint."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
