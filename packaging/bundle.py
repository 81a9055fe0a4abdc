"""Builds Keelwright as a folder that needs no Python, and an archive of it: python3 packaging/bundle.py"""

import argparse
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYINSTALLER = "pyinstaller>=6.16,<7"


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the bundle and its archive in dist/.")
    parser.add_argument("--venv", type=Path, help="bundle the Keelwright that is installed there, and compile nothing")
    given = parser.parse_args().venv
    folder = given or ROOT / "build" / "venv"
    if not given:
        venv.create(folder, clear=True, with_pip=True)
    python = folder.absolute() / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        parser.error(f"{folder} is not a virtual environment.")
    run(python, "pip", "install", "--quiet", PYINSTALLER, *([] if given else [ROOT]))
    places = ["--distpath", str(ROOT / "dist"), "--workpath", str(ROOT / "build")]
    run(
        python, "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN", *places, ROOT / "packaging/keelwright.spec"
    )


def run(python: Path, module: str, *arguments: str | Path) -> None:
    # Sources on that path would be bundled in place of the compiled install.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if status := subprocess.run([python, "-P", "-m", module, *arguments], env=environment).returncode:
        sys.exit(status)


if __name__ == "__main__":
    main()
