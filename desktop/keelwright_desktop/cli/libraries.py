"""`library` and its commands. Each imports its work late, so that --help is quick."""

from pathlib import Path
from typing import Annotated

import typer

from keelwright.errors import BadInput, StorageError
from keelwright.library import location
from keelwright.library.records import moment
from keelwright.words import counted
from keelwright_desktop.cli.options import AsJson, LibraryPath, library_path

app = typer.Typer(rich_markup_mode=None)

File = Annotated[Path, typer.Argument(metavar="FILE", help="A library file.")]


@app.callback(invoke_without_command=True)
def library(context: typer.Context, library: LibraryPath = None) -> None:
    """Back up, restore, export or change the library. With no command, print where it is."""
    context.obj = library or context.obj
    if context.invoked_subcommand is None:
        print(library_path(context, None))


@app.command()
def new(context: typer.Context, file: File) -> None:
    """Make a library with the starters in it, and use it from now on."""
    from keelwright.files import expanded
    from keelwright.library.library import Library

    Library(expanded(file), is_new=True).close()
    _choose(context, expanded(file))


@app.command()
def use(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="Left out, the usual library.")] = None,
) -> None:
    """Use this library from now on, in the window and in commands."""
    from keelwright.files import expanded, names_a_file
    from keelwright.library.library import Library

    path = expanded(file) if file else location.usual_path()
    if file and not names_a_file(path):
        raise BadInput.at((), "is not there. `keelwright library new` makes a library.").within(path)
    Library(path).close()
    _choose(context, path)


def _choose(context: typer.Context, path: Path) -> None:
    location.choose(path)
    unless = f", except where --library or ${location.ENVIRONMENT_VARIABLE} names another" if context.obj else ""
    print(f"The library is now {path.resolve()}{unless}.")


@app.command()
def backup(context: typer.Context, library: LibraryPath = None) -> None:
    """Take a backup now."""
    from keelwright.library.backups import Reason
    from keelwright.library.library import Library

    with Library(library_path(context, library), backs_up=False) as opened:
        print(f"Wrote {opened.backups.take(Reason.ASKED).path}.")


@app.command()
def backups(context: typer.Context, as_json: AsJson = False, library: LibraryPath = None) -> None:
    """List the backups, the newest first."""
    from keelwright.library.backups import Backups
    from keelwright_desktop.cli.output import print_json

    found = list(enumerate(Backups(library_path(context, library)).all(), 1))
    if as_json:
        print_json(
            [
                {
                    "number": number,
                    "time": each.taken_at,
                    "reason": each.reason,
                    "ships": each.ships(),
                    "file": str(each.path),
                }
                for number, each in found
            ]
        )
        return
    for number, each in found:
        print(f"{number:3}  {moment(each.taken_at):26}  {each.summary()}")
    if not found:
        print("No backups yet. `keelwright library backup` takes one.")


@app.command()
def restore(
    context: typer.Context,
    number: Annotated[
        int | None, typer.Argument(metavar="[NUMBER]", help="From `library backups`. Left out, the newest sound one.")
    ] = None,
    library: LibraryPath = None,
) -> None:
    """Go back to a backup. The library is backed up first or, if it is damaged, set aside."""
    from keelwright.library.backups import Backups

    backups = Backups(library_path(context, library))
    found = backups.all()
    if number is not None and not 1 <= number <= len(found):
        raise BadInput.at((), f"The library has {counted(len(found), 'backup')}, so there is no number {number}.")
    chosen = backups.newest_sound() if number is None else found[number - 1]
    if chosen is None:
        raise StorageError(
            f"There is no sound backup in {backups.folder}. Nothing was changed. `keelwright library import` brings "
            "back an exported library, and `keelwright library new` starts another."
        )
    _replace(backups.library, chosen.path, f"Restored the backup of {moment(chosen.taken_at)}.")


@app.command()
def export(context: typer.Context, file: File, library: LibraryPath = None) -> None:
    """Write the whole library as one file."""
    from keelwright.files import expanded
    from keelwright.library.library import Library

    with Library(library_path(context, library)) as opened:
        opened.backups.export(expanded(file))
    print(f"Wrote {file}.")


@app.command("import")
def import_library(
    context: typer.Context,
    file: File,
    replace: Annotated[
        bool, typer.Option("--replace", help="Needed if the library exists. It is backed up first.")
    ] = False,
    library: LibraryPath = None,
) -> None:
    """Fill the library from an exported one."""
    from keelwright.files import expanded, names_a_file

    path = library_path(context, library)
    if names_a_file(path) and not replace:
        raise BadInput.at(
            (), "exists already. Add --replace to back it up and replace it, or name a new library with --library."
        ).within(path)
    _replace(path, expanded(file), f"Imported {file} as {path}.")


def _replace(path: Path, source: Path, done: str) -> None:
    from keelwright.library.restoring import restore

    kept = restore(path, source)
    print(f"{done} What it replaced is kept as {kept}." if kept else done)
