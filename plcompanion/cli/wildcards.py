"""`~`, `*` and `?` in a command line, which the shells of Windows leave to each program."""

import glob
import os
import re


def with_paths_expanded(arguments: list[str]) -> list[str]:
    if arguments[:1] == ["counters"]:  # It takes no path, and a list of counters may hold any of the three.
        return arguments
    return [path for argument in arguments for path in _expanded(argument)]


def _expanded(argument: str) -> list[str]:
    """A pattern that fits no file stays as it is."""
    if re.match(r"~($|[/\\])", argument):
        argument = os.path.expanduser(argument)  # noqa: PTH111
    if "*" not in argument and "?" not in argument:
        return [argument]
    pattern = argument.replace("[", "[[]")  # On Windows a bracket is only part of a name.
    return sorted(glob.glob(pattern)) or [argument]  # noqa: PTH207
