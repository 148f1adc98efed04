"""Runs a command, and turns whatever goes wrong into one plain sentence."""

import io
import sys

import click

from plcompanion.cli.commands import plcompanion
from plcompanion.cli.printing.output import print_error
from plcompanion.engine.basics.errors import PlainError

FAILED, MISUSED, INTERRUPTED = 1, 2, 130


def run(arguments: list[str] | None) -> int:
    if None in (sys.stdin, sys.stdout):
        return _fail("Standard input or output is closed, and plcompanion needs both.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        # On Windows this also expands ~, * and ?, which its shells leave to each program.
        return int(plcompanion.main(arguments, "plcompanion", standalone_mode=False) or 0)
    except click.UsageError as error:
        return _fail(_misuse(error), MISUSED)
    except PlainError as error:
        return _fail(_first_problem(error))
    except (KeyboardInterrupt, click.Abort):
        return _fail("Stopped before it had finished.", INTERRUPTED)
    except OSError as error:
        return _fail(f"{error.filename or 'A file'} cannot be used: {error.strerror}.")
    except Exception as error:
        # Its message and traceback could hold a side's secrets.
        return _fail(f"plcompanion stopped on a fault of its own ({type(error).__name__}); please report it.")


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
    print_error(sentence)
    return status
