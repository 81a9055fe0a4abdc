"""Opening the window, or saying why it cannot open. Left to itself, Qt would abort the process."""

import gc
import os
import signal
import sys
from pathlib import Path
from typing import Any

FAILED = 1

_DEBIAN_PACKAGES = (
    "libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 libgssapi-krb5-2 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0 libxcb-xkb1"
)
_INSTALL = f"On Debian or Ubuntu, this installs the libraries that it needs:\n\n  sudo apt install {_DEBIAN_PACKAGES}\n"
_INSTEAD = """The commands work without a window. Try:

  keelwright ships
  keelwright odds "Wolves at the convoy"
  keelwright --help"""


def launch(library: Path, files: list[Path]) -> int:
    # Every edit is stored as it is made, so Ctrl+C may end the program at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Importing leaves no garbage, and looking for some took a tenth of the start. `prepare` ends this.
    gc.disable()
    try:
        from PySide6.QtCore import qInstallMessageHandler
        from PySide6.QtWidgets import QApplication

        from keelwright_desktop.window.libraries.claim import knock
    except ImportError as error:
        print(f"The window cannot open, because Qt did not load: {error}\n{_INSTALL}\n{_INSTEAD}", file=sys.stderr)
        return FAILED
    qInstallMessageHandler(_leave_if_fatal)
    application = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)

    # Before the slow imports, so that the first window comes to the front at once.
    if knock(library, files, seconds=1):
        return 0

    from keelwright_desktop.window.application import run

    return run(application, library, files)


def _leave_if_fatal(kind: Any, context: Any, message: str) -> None:
    """Qt's own warnings are dropped: they blame libxcb-cursor0 whatever is wrong."""
    if kind.name != "QtFatalMsg":
        return
    if display := os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY"):
        cause = f"Qt could not use the display {display}. It may be out of reach, or a library is missing.\n{_INSTALL}"
    else:
        cause = "there is no display. Start it from a desktop, or over ssh -X.\n"
    print(f"The window cannot open: {cause}\n{_INSTEAD}", file=sys.stderr, flush=True)
    os._exit(FAILED)
