"""Every command and option. Each imports its work only when it runs, so that the app starts quickly."""

from pathlib import Path
from typing import Literal

import click

from plcompanion import __version__

PATH = click.Path(path_type=Path, readable=False)
COUNT = click.IntRange(min=1)

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value and nothing else.")
saves_option = click.option("--saves", type=PATH, metavar="DIR", help="The folder of saves.")
variant_option = click.option("--variant", default="", metavar="NAME", help="The card's variant; the first by default.")


class AppOrCommand(click.Group):
    """A line that does not begin with a command opens the app."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        named = args and args[0] in (*self.commands, *ctx.help_option_names, "--version")
        return super().parse_args(ctx, args if named else [open_app.name or "", *args])

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_usage(ctx.command_path, "[SAVE] [--saves DIR]")
        formatter.write_usage(ctx.command_path, "COMMAND [ARGS]...", prefix="   or: ")


@click.group(cls=AppOrCommand, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="%(prog)s %(version)s")
def plcompanion() -> None:
    """A companion for Platoon Leader 2.0 campaigns of Advanced Squad Leader.

    With no command it opens the app. SAVE is a path, or the name of a save in the folder of saves; --saves chooses
    another folder.
    """


@plcompanion.command(" ", hidden=True)
@click.argument("save", required=False)
@saves_option
def open_app(save: str | None, saves: Path | None) -> int:
    """Open the app, at Home or in SAVE."""
    from plcompanion.cli.saves import find_save
    from plcompanion.store.backups.saves_folder import saves_folder

    folder = saves_folder(saves)
    path = None if save is None else find_save(save, folder, commands=plcompanion.commands)

    from plcompanion.ui.launch import run_app

    return run_app(folder, path)


@plcompanion.command()
def demo() -> int:
    """Open a throw-away campaign in mid-RePh."""
    from plcompanion.cli.printing.output import print_line
    from plcompanion.store.demo import DEMO_NOTICE

    print_line(DEMO_NOTICE)

    from plcompanion.ui.launch import run_demo

    return run_demo()


@plcompanion.command()
@click.argument("name", required=False)
@click.option("--column", metavar="C", help="The table's column; the first by default.")
@click.option("--drm", type=click.IntRange(-99, 99), default=0, metavar="N", help="The net DRM.")
@json_option
def table(name: str | None, column: str | None, drm: int, as_json: bool) -> None:
    """List the tables, or print one with its odds."""
    from plcompanion.cli import tables

    if name is not None:
        tables.show_table(name, column, drm, as_json=as_json)
    elif column is not None or drm:
        raise click.UsageError("--column and --drm need the NAME of a table")
    else:
        tables.list_tables(as_json=as_json)


@plcompanion.command(context_settings={"ignore_unknown_options": True})
@click.argument("text", nargs=-1, required=True, metavar="TEXT")
@click.option("--nation", required=True, metavar="N", help="Whose counters they are: german, usmc, japanese and so on.")
@json_option
def counters(text: tuple[str, ...], nation: str, as_json: bool) -> None:
    """Read a list of counters as a losses field would, and give its CVP."""
    if mistyped := [word for word in text if word.startswith("--")]:  # A pasted list may begin with one dash.
        raise click.NoSuchOption(mistyped[0])

    from plcompanion.cli.counters import show_counters

    show_counters(" ".join(text), nation, as_json=as_json)


@plcompanion.group(no_args_is_help=False)
def cards() -> None:
    """List, show or check cards."""


@cards.command("list")
@json_option
def list_cards(as_json: bool) -> None:
    """List the cards that come with the app, and your own."""
    from plcompanion.cli import cards

    cards.list_cards(as_json=as_json)


@cards.command("show")
@click.argument("card")
@click.option("--scenario", type=COUNT, default=1, metavar="N", help="Whose prices to show; 1 by default.")
@variant_option
@json_option
def show_card(card: str, scenario: int, variant: str, as_json: bool) -> None:
    """Show a card, and its shop before any purchase. CARD is an id or a path."""
    from plcompanion.cli import cards

    cards.show_card(card, variant, scenario, as_json=as_json)


@cards.command("check")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
def check_cards(files: tuple[str, ...]) -> int:
    """List every error in card files, with its line."""
    from plcompanion.cli import cards

    return cards.check_cards(files)


@plcompanion.command()
@click.argument("card")
@click.option("--seed", type=int, default=1, metavar="N", help="The same seed plays the same games; 1 by default.")
@click.option("--games", type=COUNT, default=1, metavar="N", help="How many games to play; 1 by default.")
@click.option("--until", type=COUNT, metavar="N", help="Stop with scenario N ready to play.")
@click.option("--save", type=PATH, metavar="FILE", help="Keep the game; its passphrases are allied and axis.")
@click.option(
    "--apart", is_flag=True, help="Play on two copies, each with one passphrase. --save is then their folder."
)
@variant_option
@json_option
def simulate(
    card: str, seed: int, games: int, until: int | None, save: Path | None, apart: bool, variant: str, as_json: bool
) -> None:
    """Play random legal games, to see how a card runs."""
    if save is not None and games > 1:
        raise click.UsageError("A save holds one game, so --save cannot go with --games")
    if save is not None and not apart and save.is_dir():
        raise click.UsageError("--save needs the name of a new file, not a folder")
    if save is not None and apart and save.is_file():
        raise click.UsageError("With --apart, --save needs a folder, not a file")

    from plcompanion.cli.simulation.games import Simulation
    from plcompanion.games.registry.games import PLATOON_LEADER

    simulation = Simulation(card, variant, seed, until, apart=apart)
    if simulation.ruleset == PLATOON_LEADER:
        from plcompanion.cli.platoon_leader.summary import print_summary
    else:
        from plcompanion.cli.small_games import print_summary

    print_summary(simulation, games, save, as_json=as_json)


@plcompanion.command()
@click.argument("save")
@click.option(
    "--format",
    "form",
    type=click.Choice(["html", "xlsx", "csv", "json", "sheet"], case_sensitive=False),
    required=True,
    help="html is to print, and sheet is its set-up sheet alone. xlsx is for a spreadsheet. csv and json are for "
    "other programs.",
)
@click.option(
    "--side",
    type=click.Choice(["allied", "axis"], case_sensitive=False),
    help="Add this side's records. Its passphrase is asked for, or read from piped stdin.",
)
@click.option("--out", type=PATH, metavar="PATH", help="Write to a new file, not to stdout.")
@click.option("--force", is_flag=True, help="Let --out replace a file, unless it is a save.")
@saves_option
def export(save: str, form: str, side: str | None, out: Path | None, force: bool, saves: Path | None) -> None:
    """Write the public record, or one side's."""
    from plcompanion.cli.exporting import export_save
    from plcompanion.cli.saves import find_save
    from plcompanion.store.backups.saves_folder import saves_folder

    export_save(find_save(save, saves_folder(saves)), form, side, out, force=force)


@plcompanion.command()
@click.argument("save")
@click.argument("other")
@click.option(
    "--keep",
    type=click.Choice(["this", "other"], case_sensitive=False),
    help="If the two have parted, whose line to go on with. The other is kept as a save of its own.",
)
@saves_option
def merge(save: str, other: str, keep: Literal["this", "other"] | None, saves: Path | None) -> None:
    """Add to SAVE what another copy of it holds. It needs no passphrase, and never changes OTHER."""
    from plcompanion.cli.merging import merge_saves
    from plcompanion.cli.saves import find_save
    from plcompanion.store.backups.saves_folder import saves_folder

    folder = saves_folder(saves)
    merge_saves(find_save(save, folder), find_save(other, folder), keep)


@plcompanion.command("map")
@click.argument("file", type=PATH)
@click.argument("more", nargs=-1, metavar="")
@click.option("--at", multiple=True, metavar="HEX...", help="Give each side's condition in these hexes.")
@click.option("--refit", is_flag=True, help="List the stacks that each step of the RePh catches.")
@click.option("--boards", type=PATH, metavar="DIR", help="Read the terrain from this folder of VASL boards.")
@json_option
def draw_map(
    file: Path, more: tuple[str, ...], at: tuple[str, ...], refit: bool, boards: Path | None, as_json: bool
) -> None:
    """Draw the front and the units from a map file."""
    if refit and at:
        raise click.UsageError("Give --refit or --at, not both")
    if more and not at:
        raise click.UsageError("Give one FILE, and put --at before any hexes")

    from plcompanion.cli.platoon_leader.maps import show_map

    show_map(file, (*at, *more), boards, refit=refit, as_json=as_json)


@plcompanion.command()
@click.argument("game", type=PATH, metavar="GAME.vsav")
@click.option(
    "--side",
    type=click.Choice(["allied", "axis"], case_sensitive=False),
    help="Name this side's concealed and hidden units too.",
)
@json_option
def vasl(game: Path, side: str | None, as_json: bool) -> None:
    """Print a saved VASL game as a map file."""
    from plcompanion.cli.vasl_games import show_game

    show_game(game, side, as_json=as_json)
