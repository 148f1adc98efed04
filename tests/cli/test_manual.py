"""The manual names every command and option, and each command that it shows works."""

import re
import shlex
from pathlib import Path

import click
import pytest

from plcompanion.cli.commands import plcompanion

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]
SHOWN = re.compile(r"(?:echo (?P<piped>\S+) \| )?(?:uv run |python -m )?plcompanion\b(?P<arguments>.*)")
WRITTEN = re.compile(r"^cat > (\S+) <<'END'\n(.*?)^END\n", re.DOTALL | re.MULTILINE)


def commands(group=plcompanion, above="plcompanion"):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands(command, f"{above} {name}")
        else:
            yield f"{above} {'[SAVE]' if command.hidden else name}", command


@pytest.mark.parametrize(("name", "command"), list(commands()))
def test_every_command_has_a_heading_with_exactly_its_options(name, command):
    lines = (ROOT / "docs/commands.md").read_text(encoding="utf-8").splitlines()
    [heading] = [line for line in lines if line.startswith(f"## `{name}")]
    options = {param.opts[0] for param in command.params if isinstance(param, click.Option)}
    assert set(re.findall(r"--[a-z-]+", heading)) == options


def opens_the_app(arguments):
    return not arguments or arguments[0] not in {*plcompanion.commands, "--help", "--version"} - {"demo"}


def test_every_command_shown_works(run):
    ran = 0
    for page in PAGES:
        for language, block in re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.M):
            if language == "yaml" and (card := re.match(r"(?:#.*\n)*id: (\S+)", block)):
                Path(f"{card[1]}.yaml").write_text(block, encoding="utf-8")
            if language != "sh":
                continue
            for name, text in WRITTEN.findall(block):
                Path(name).write_text(text, encoding="utf-8")
            for shown in filter(None, map(SHOWN.fullmatch, block.splitlines())):
                arguments = shlex.split(shown["arguments"], comments=True)
                if not opens_the_app(arguments):
                    result = run(*arguments, stdin=(shown["piped"] or "").encode())
                    assert result.status == 0, f"{page.name}: {shown[0]}: {result.err}"
                    ran += 1
    assert ran >= 12
