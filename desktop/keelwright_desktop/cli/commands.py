"""The commands and their options. Each imports its work late, so that --help is quick."""

from pathlib import Path
from typing import Annotated

import typer

from keelwright.library.records import Clash, Order
from keelwright.shipyard.idea import Flag, Role, Size
from keelwright_desktop.cli import libraries, printing, voyage_commands
from keelwright_desktop.cli.entry import BAD_INPUT
from keelwright_desktop.cli.options import LIBRARY_HELP, AsJson, LibraryPath, Seed, library_path
from keelwright_desktop.launch import launch

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)
app.add_typer(libraries.app, name="library")
app.add_typer(voyage_commands.app, name="voyage")

Ship = Annotated[str, typer.Argument(metavar="SHIP", help="A ship file, or a name in the library.")]
Fight = Annotated[str, typer.Argument(metavar="ENCOUNTER", help="An encounter file, or a name in the library.")]
EncounterOrFight = Annotated[
    str,
    typer.Argument(metavar="ENCOUNTER_OR_FIGHT", help="An encounter file, or an encounter or fight in the library."),
]
Several = Annotated[list[str], typer.Argument(metavar="SHIP_OR_ENCOUNTER...", help="Files, or names in the library.")]
Output = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")]
Fights = Annotated[str, typer.Option("--fights", metavar="N", help="How many fights to play.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="How many cores to use. Left out, all of them.")]


@app.callback(invoke_without_command=True)
def keelwright(
    context: typer.Context,
    library: Annotated[Path | None, typer.Option(metavar="PATH", help=LIBRARY_HELP)] = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version and the engine's build.")] = False,
) -> None:
    """Design, test and print starships for tabletop games. With no command, open the window."""
    context.obj = library
    if version:
        from keelwright_desktop.about import version_line

        print(version_line())
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_window(context)


@app.command("open")
def open_window(
    context: typer.Context,
    files: Annotated[list[Path] | None, typer.Argument(metavar="[FILE]...", help="Ship or encounter files.")] = None,
    library: LibraryPath = None,
) -> None:
    """Open the window, and bring these files into it."""
    raise typer.Exit(launch(library_path(context, library), files or []))


@app.command()
def ships(
    context: typer.Context,
    search: Annotated[str, typer.Option(help="Words to find in a name, class or tag.")] = "",
    tag: Annotated[str, typer.Option(help="Only ships with this tag.")] = "",
    sort: Order = Order.NAME,
    as_json: AsJson = False,
    library: LibraryPath = None,
) -> None:
    """List the ships in the library."""
    from keelwright_desktop.cli import shelves

    shelves.list_ships(library_path(context, library), search, tag, sort, as_json)


@app.command()
def encounters(context: typer.Context, as_json: AsJson = False, library: LibraryPath = None) -> None:
    """List the encounters in the library."""
    from keelwright_desktop.cli import shelves

    shelves.list_encounters(library_path(context, library), as_json)


@app.command("fights")
def saved_fights(context: typer.Context, as_json: AsJson = False, library: LibraryPath = None) -> None:
    """List the saved fights in the library."""
    from keelwright_desktop.cli import shelves

    shelves.list_fights(library_path(context, library), as_json)


@app.command()
def show(context: typer.Context, ship: Ship, as_json: AsJson = False, library: LibraryPath = None) -> None:
    """Show a ship's figures, and what is odd about its design."""
    from keelwright_desktop.cli import shelves

    shelves.show(library_path(context, library), ship, as_json)


@app.command()
def edit(
    context: typer.Context,
    ship: Annotated[str, typer.Argument(metavar="SHIP", help="A name in the library.")],
    changes: Annotated[
        list[str], typer.Argument(metavar="KEY=VALUE...", help="Such as hull=6000 or weapons.1.rate=5.")
    ],
    library: LibraryPath = None,
) -> None:
    """Change a ship in the library."""
    from keelwright_desktop.cli import shelves

    shelves.edit(library_path(context, library), ship, changes)


@app.command()
def versions(
    context: typer.Context,
    ship: Annotated[str, typer.Argument(metavar="SHIP", help="A name in the library.")],
    number: Annotated[int | None, typer.Argument(metavar="[NUMBER]", help="The version to show.")] = None,
    restore: Annotated[bool, typer.Option("--restore", help="Bring that version back.")] = False,
    as_json: AsJson = False,
    library: LibraryPath = None,
) -> None:
    """List a ship's earlier versions, show one, or bring one back."""
    from keelwright_desktop.cli import shelves

    shelves.versions(library_path(context, library), ship, number, restore, as_json)


@app.command("import")
def import_files(
    context: typer.Context,
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Stat blocks, CSV, Foundry actors, TOML or JSON.")
    ],
    existing: Annotated[Clash, typer.Option(help="What to do when a name is taken.")] = Clash.KEEP_BOTH,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would happen, and store nothing.")] = False,
    as_json: AsJson = False,
    library: LibraryPath = None,
) -> None:
    """Bring ships and encounters into the library."""
    from keelwright_desktop.cli import transfer

    if not transfer.import_files(library_path(context, library), files, existing, dry_run, as_json):
        raise typer.Exit(BAD_INPUT)


@app.command()
def export(context: typer.Context, names: Several, output: Output, library: LibraryPath = None) -> None:
    """Write ships or encounters to a file. Its ending picks the format: .toml .json .txt .md .csv .foundry.json"""
    from keelwright_desktop.cli import transfer

    transfer.export(library_path(context, library), names, output)


app.command()(printing.sheet)


@app.command()
def fight(
    context: typer.Context,
    encounter: EncounterOrFight,
    seed: Seed = None,
    rounds: Annotated[int | None, typer.Option(min=0, metavar="N", help="Stop after playing this many rounds.")] = None,
    save: Annotated[str | None, typer.Option(metavar="NAME", help="Keep the fight in the library.")] = None,
    detail: Annotated[bool, typer.Option("--detail", help="Show helm orders and changes of target too.")] = False,
    as_json: AsJson = False,
    library: LibraryPath = None,
) -> None:
    """Play one fight, or the rest of a saved one, and print its log."""
    from keelwright_desktop.cli import fights

    fights.fight(library_path(context, library), encounter, seed, rounds, save, detail, as_json)


@app.command()
def odds(
    context: typer.Context,
    encounter: EncounterOrFight,
    count: Fights = "10,000",
    seed: Seed = None,
    jobs: Jobs = None,
    detail: Annotated[
        bool, typer.Option("--detail", help="Add damage by weapon system, strength by round, and fights to read.")
    ] = False,
    as_json: AsJson = False,
    library: LibraryPath = None,
) -> None:
    """Print each side's chances in an encounter, or from where a saved fight stands."""
    from keelwright_desktop.cli import fights

    fights.odds(library_path(context, library), encounter, count, seed, jobs, detail, as_json)


@app.command()
def compare(
    context: typer.Context,
    first: Fight,
    second: Annotated[str, typer.Argument(metavar="ENCOUNTER", help="The variant to set beside it.")],
    count: Fights = "10,000",
    seed: Seed = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
    library: LibraryPath = None,
) -> None:
    """Play two encounters with the same dice, and print their odds side by side."""
    from keelwright_desktop.cli import fights

    fights.compare(library_path(context, library), [first, second], count, seed, jobs, as_json)


@app.command()
def new(
    context: typer.Context,
    size: Annotated[Size, typer.Option(case_sensitive=False)] = Size.FRIGATE,
    role: Annotated[Role, typer.Option(case_sensitive=False)] = Role.ESCORT,
    flag: Annotated[Flag, typer.Option(case_sensitive=False)] = Flag.NAVY,
    rules: Annotated[str | None, typer.Option(metavar="GAME", help="The rule set, as a ship's file names it.")] = None,
    match: Annotated[
        str | None, typer.Option(metavar="SHIP", help="Find the size at which a duel with this ship is even.")
    ] = None,
    seed: Seed = None,
    save: Annotated[bool, typer.Option("--save", help="Add it to the library.")] = False,
    as_json: AsJson = False,
    library: LibraryPath = None,
) -> None:
    """Make a complete ship from a size and a role."""
    from keelwright_desktop.cli import shipyard

    shipyard.new_ship(library_path(context, library), size, role, flag, rules, match, seed, save, as_json)


@app.command()
def rate(
    context: typer.Context,
    names: Annotated[list[str], typer.Argument(metavar="SHIP...", help="Ship files, or names in the library.")],
    as_json: AsJson = False,
    library: LibraryPath = None,
) -> None:
    """Measure each ship's combat rating."""
    from keelwright_desktop.cli import shipyard

    shipyard.rate_ships(library_path(context, library), names, as_json)


@app.command()
def advise(
    context: typer.Context,
    ship: Ship,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="A ship, or an encounter that it is in. Left out, ships of its own strength."
        ),
    ] = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
    library: LibraryPath = None,
) -> None:
    """Say which of a ship's weapons earn their place, and what one step more would be worth."""
    from keelwright_desktop.cli import shipyard

    shipyard.give_advice(library_path(context, library), ship, against, jobs, as_json)


@app.command()
def balance(
    context: typer.Context,
    encounter: Fight,
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose chances to set. Left out, the players' side.")
    ] = None,
    target: Annotated[str, typer.Option(metavar="SHARE", help="How often it should win: 0.7, 70% or 70.")] = "70%",
    seed: Seed = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
    library: LibraryPath = None,
) -> None:
    """Suggest the smallest changes that give a side the chances you want."""
    from keelwright_desktop.cli.balance import balance

    balance(library_path(context, library), encounter, side, target, seed, jobs, as_json)


@app.command()
def helm(
    terrain: Annotated[
        str, typer.Option(help="very-easy, easy, moderate, difficult, very-difficult or heroic.")
    ] = "very-easy",
    speed: Annotated[str, typer.Option(help="cautious, cruising, high or all-out.")] = "cruising",
    maneuver: Annotated[
        str, typer.Option(help="none, slide, gentle-turn, sharp-turn, bootlegger or rotation.")
    ] = "none",
    as_json: AsJson = False,
    # Not needed, but taken so that a script can give it to every command.
    library: Annotated[Path | None, typer.Option(hidden=True)] = None,
) -> None:
    """Work out how hard a D6 move is, and whether it needs a roll."""
    from keelwright_desktop.cli import calculators

    calculators.calculate("helm", {"terrain": terrain, "speed": speed, "maneuver": maneuver}, as_json)
