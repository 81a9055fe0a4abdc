"""Whole libraries: backing up, restoring, exporting, and changing to another."""

from timing.program import command
from timing.window import idle, opened

from keelwright_desktop.window.libraries.backups import BackupsDialog


def in_a_new_window(gm, feature, act):
    before = gm.window
    gm.measure(feature, act, lambda: gm.window not in (None, before))
    gm.until(lambda: gm.window.readying.is_done)


def measure(bench):
    other, exported = bench.library("other"), bench.folder / "exported.sqlite"
    with opened(bench) as gm:
        keeper = gm.session.showing.keeper
        gm.measure("Back up a library of 100 ships", gm.command("Back up now"), idle(keeper.backing_up))
        gm.measure(
            "Export it", lambda _: keeper.export(bench.folder / "from the window.sqlite"), idle(keeper.exporting)
        )
        gm.measure("List its backups", gm.command("Restore a backup…"))
        dialog = gm.shown(BackupsDialog)
        in_a_new_window(gm, "Restore a backup", lambda _: dialog.accept())
        # After an edit, so that the one that is left is backed up.
        gm.typist("weapons", 0, "count")()
        in_a_new_window(gm, "Change to another library", lambda _: gm.session.open(other))

    command(bench, "Back up a library of 100 ships", "library", "backup")
    command(bench, "List its backups", "library", "backups")
    command(bench, "Restore a backup", "library", "restore")
    command(bench, "Export it", "library", "export", exported)
    command(bench, "Import that", "library", "import", exported, "--replace")
    command(bench, "Change to another library", "library", "use", other)
    if not bench.is_large:
        command(bench, "A new library", "library", "new", bench.folder / "new.sqlite")
