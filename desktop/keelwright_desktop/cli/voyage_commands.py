"""The `voyage` commands and their options. Each imports its work late."""

from pathlib import Path
from typing import Annotated

import typer

from keelwright_desktop.cli.options import AsJson, LibraryPath, Seed, library_path

app = typer.Typer(
    help="Work out jumps, coasts and whips, and plan or roll whole voyages.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

VoyageName = Annotated[str, typer.Argument(metavar="VOYAGE", help="A voyage or route file, or a name in the library.")]
OtherShip = Annotated[str | None, typer.Option("--ship", metavar="SHIP", help="Fly it with this ship instead.")]
# Not needed, but taken so that a script can give it to every command.
AnyLibrary = Annotated[Path | None, typer.Option("--library", hidden=True)]


@app.command("jump")
def voyage_jump(
    hours: Annotated[str, typer.Option(metavar="H", help="The route's duration.")],
    drive_class: Annotated[str, typer.Option("--class", metavar="C", help="The hyperdrive's class.")] = "1",
    as_json: AsJson = False,
    library: AnyLibrary = None,
) -> None:
    """Work out how long a hyperspace route takes."""
    from keelwright.trips import sums
    from keelwright_desktop.cli.calculators import print_answer

    print_answer(sums.jump({"hours": hours, "class": drive_class}), as_json)


@app.command("coast")
def voyage_coast(
    km: Annotated[str, typer.Option(metavar="D", help="The distance in km, or with m, miles or AU after it.")],
    burn_points: Annotated[str | None, typer.Option(metavar="B", help="The fuel to spend.")] = None,
    within: Annotated[str | None, typer.Option(metavar="TIME", help='A deadline instead, such as "2 d 4 h".')] = None,
    efficiency: Annotated[str, typer.Option(metavar="E", help="The ship's thrust over its bare drive's.")] = "1",
    as_json: AsJson = False,
    library: AnyLibrary = None,
) -> None:
    """Work out how long a coast takes, or the Burn Points that meet a deadline."""
    from keelwright.trips import sums
    from keelwright_desktop.cli.calculators import print_answer

    given = {"km": km, "burn_points": burn_points, "within": within, "efficiency": efficiency}
    print_answer(sums.coast(given), as_json)


@app.command("whip")
def voyage_whip(
    speed: Annotated[str, typer.Option(metavar="V", help="The ship's speed in km/s.")],
    body_speed: Annotated[str | None, typer.Option(metavar="U", help="The body's orbital speed in km/s.")] = None,
    body: Annotated[str | None, typer.Option(metavar="PLANET", help="A planet of the Solar System instead.")] = None,
    angle: Annotated[str, typer.Option(metavar="A", help="0, 15, 30 or 45 degrees.")] = "0",
    as_json: AsJson = False,
    library: AnyLibrary = None,
) -> None:
    """Work out a gravity whip's threshold and speeds."""
    from keelwright.trips import sums
    from keelwright_desktop.cli.calculators import print_answer

    print_answer(sums.whip({"speed": speed, "body_speed": body_speed, "body": body, "angle": angle}), as_json)


@app.command("list")
def voyage_list(context: typer.Context, as_json: AsJson = False, library: LibraryPath = None) -> None:
    """List the voyages and routes in the library."""
    from keelwright_desktop.cli import voyages

    voyages.list_voyages(library_path(context, library), as_json)


@app.command("plan")
def voyage_plan(
    context: typer.Context,
    name: VoyageName,
    ship: OtherShip = None,
    as_json: AsJson = False,
    library: LibraryPath = None,
) -> None:
    """Print each leg's time, fuel, working and chances."""
    from keelwright_desktop.cli import voyages

    voyages.plan(library_path(context, library), name, ship, as_json)


@app.command("roll")
def voyage_roll(
    context: typer.Context,
    name: VoyageName,
    ship: OtherShip = None,
    seed: Seed = None,
    dice: Annotated[str, typer.Option(metavar="FACES", help='Your own dice to use first, such as "6 3 4".')] = "",
    keep: Annotated[bool, typer.Option("--keep", help="Keep the fuel spent and the damage on the ship.")] = False,
    as_json: AsJson = False,
    library: LibraryPath = None,
) -> None:
    """Play a voyage, mishaps included."""
    from keelwright_desktop.cli import voyages

    voyages.roll(library_path(context, library), name, ship, seed, dice, keep, as_json)


@app.command("race")
def voyage_race(
    context: typer.Context,
    name: VoyageName,
    ships: Annotated[list[str] | None, typer.Argument(metavar="[SHIP]...", help="Left out, the voyage's own.")] = None,
    as_json: AsJson = False,
    library: LibraryPath = None,
) -> None:
    """Find which ship gets there first."""
    from keelwright_desktop.cli import voyages

    voyages.compare(library_path(context, library), name, ships or [], as_json)
