"""For PyInstaller, in an environment where Keelwright is installed. bundle.py sets that up."""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

sys.path.append(SPECPATH)

import contents
import icons
import licences
import PyInstaller

from keelwright.engine.fight.base import build
from keelwright_desktop import __main__ as program

HERE, WORK, DIST = Path(SPECPATH), Path(workpath), Path(DISTPATH)
SYSTEM = platform.system()
LINUX, WINDOWS, MACOS = SYSTEM == "Linux", SYSTEM == "Windows", SYSTEM == "Darwin"

if build() != "compiled":
    sys.exit("The installed engine is not compiled. A bundle needs a C compiler and Python's headers, and no `pip -e`.")

found = Analysis(
    [program.__file__],
    hiddenimports=contents.hidden_imports(),
    datas=contents.data_files(),
    excludes=contents.excluded_imports(),
    runtime_hooks=[str(HERE / "find_qt.py")] if LINUX else [],
)
found.exclude_system_libraries(contents.SYSTEM_LIBRARIES)
scripts = [script for script in found.scripts if not (LINUX and script[0] == "pyi_rth_pyside6")]
binaries, datas = contents.wanted(found.binaries), contents.wanted(found.datas)
if LINUX and (lacking := contents.lacking(binaries)):
    sys.exit(f"No bundle was made. Install these libraries, so that it can take copies: {', '.join(lacking)}.")

# A link is not a file of its own, nor is a package that is only a folder. base_library.zip is made of Python's modules,
# and find_qt is ours.
sources = [
    Path(source)
    for name, source, kind in (*scripts, *found.pure, *binaries, *datas)
    if kind != "SYMLINK" and source != "-" and name not in ("base_library.zip", "find_qt")
]
try:
    # The program itself is PyInstaller's loader.
    parts = licences.parts_of([*sources, Path(PyInstaller.__file__)])
except licences.Unlicensed as problems:
    sys.exit(f"No bundle was made.\n{problems}")

icon = icons.draw(WORK / f"keelwright.{'ico' if WINDOWS else 'icns' if MACOS else 'png'}")
modules = PYZ(found.pure)


def executable(name, console):
    inside = None if LINUX else str(icon)
    return EXE(modules, scripts, name=name, console=console, icon=inside, exclude_binaries=True)


if WINDOWS:
    # There a program either always opens a console or can never print. Case alone does not tell two names apart.
    programs = [executable("Keelwright", console=False), executable("keelwright-cli", console=True)]
else:
    programs = [executable("keelwright", console=LINUX)]

folder = DIST / "Keelwright"
collected = COLLECT(*programs, binaries, datas, name=folder.name)
if MACOS:
    app = BUNDLE(collected, name="Keelwright.app", icon=str(icon), version=version("keelwright"))
    # The app has its own copy of everything. It is signed, so the licences go beside it.
    shutil.rmtree(folder)
    folder.mkdir()
    shutil.move(app.name, folder)
elif LINUX:
    # A Python built from source has 25 MB of debugging tables. The wheels' libraries do not all survive stripping.
    pythons = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python*/lib-dynload/*")]
    subprocess.run(["strip", "--strip-debug", *pythons], check=True)
    shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
    shutil.copy(icon, folder)
licences.write(parts, folder / "licences")

name = f"Keelwright-{version('keelwright')}-{'macOS' if MACOS else SYSTEM}-{platform.machine()}"
# A zip would lose the links between libraries.
archive = Path(shutil.make_archive(DIST / name, "zip" if WINDOWS else "gztar", DIST, folder.name))
size = sum(file.lstat().st_size for file in folder.rglob("*"))
print(f"{folder}: {size / 1e6:.0f} MB\n{archive}: {archive.stat().st_size / 1e6:.0f} MB")
