"""Ships coming in and going out."""

import subprocess

from PySide6.QtWidgets import QApplication
from timing.figures import Target
from timing.program import KEELWRIGHT, command
from timing.window import idle, opened

from keelwright.exchange.formats import write_file, written
from keelwright_desktop.window.intake.preview import Preview

ENDINGS = (".txt", ".toml", ".csv")


def bring_in(gm, feature, act):
    lane = gm.window.transfer.lane
    gm.measure(f"{feature}, to the preview", act, lambda: not lane.is_busy and gm.shown(Preview))
    preview = gm.shown(Preview)
    gm.measure(f"{feature}, from there to the library", lambda _: preview.go.click(), idle(lane))


def hand_over(gm, ship):
    """A second launch, as a file manager makes one."""
    arguments, launched = [KEELWRIGHT, "open", gm.bench.file(ship), "--library", gm.library_path], []
    gm.measure(
        "Hand a file to the open window",
        lambda _: launched.append(subprocess.Popen(arguments)),
        lambda: gm.space.open_name == ship.name,
        way_in="`open`",
    )
    gm.until(lambda: launched[0].poll() is not None)


def measure(bench):
    inputs, scale = bench.inputs, bench.scale
    fleet, file = inputs.ships(50 * scale, "prize"), bench.folder / "fleet.txt"
    write_file(file, fleet)
    with opened(bench) as gm:
        transfer = gm.window.transfer
        QApplication.clipboard().setText(written([inputs.armed(inputs.game, 5 * scale)], ".txt"))
        bring_in(gm, "Paste a ship of 5 weapon systems", gm.command("Paste a ship…"))
        gm.measure("Copy it as a stat block", gm.command("Copy as stat block"), idle(transfer.lane))
        bring_in(gm, "Import 50 stat blocks", lambda _: transfer.importer.bring_in([file]))
        gm.select("prize")
        for ending in ENDINGS:
            gm.command("Export…")()
            gm.measure(
                "Export 50 ships as text, TOML or CSV",
                gm.save_as(bench.folder / f"window{ending}"),
                idle(transfer.lane),
            )
        hand_over(gm, inputs.armed(inputs.game, 5 * scale, 1))

    command(bench, "Import 50 stat blocks", "import", file, target=Target(3, at_any_size=True))
    for ending in ENDINGS:
        names, written_to = (each.name for each in fleet), bench.folder / f"command{ending}"
        command(bench, "Export 50 ships as text, TOML or CSV", "export", *names, "-o", written_to)
    command(bench, "Read 50 ships of CSV", "import", written_to, "--dry-run")
