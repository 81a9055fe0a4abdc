"""Tracing each file in the bundle to whoever made it, and gathering their licence texts."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import Distribution, distributions
from pathlib import Path

NOTICES = Path(__file__).parent / "notices"

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors|\.(cdx|cyclonedx)\.json$", re.IGNORECASE)
_QT_WHEELS = ("pyside6", "shiboken6")
_INTRODUCTION = """\
Keelwright is built with other people's work. Each folder here holds the licence texts of one part.

Qt and PySide6 are used, unchanged, under version 3 of the GNU Lesser General Public License. It adds permissions to
the GNU General Public License, so both texts are here. They are shared libraries, in the folders PySide6 and
shiboken6, and you may replace them with builds of your own and debug the result.

Portions of this software are copyright The FreeType Project (www.freetype.org). It is based in part on the work of the
Independent JPEG Group.
"""


class Unlicensed(Exception):
    """Something in the bundle may not be handed out, or not without a text that is missing."""


@dataclass(frozen=True)
class Part:
    name: str
    version: str
    terms: str
    source: str
    texts: tuple[Path, ...]


def parts_of(bundled: Iterable[Path]) -> list[Part]:
    parts, problems = set(), []
    for file in sorted({each.resolve() for each in bundled}):
        try:
            parts.add(_part_of(file))
        except Unlicensed as problem:
            problems.append(str(problem))
    if problems:
        raise Unlicensed("\n".join(dict.fromkeys(problems)))
    return sorted(filter(None, parts), key=lambda part: part.name.lower())


def write(parts: Iterable[Part], folder: Path) -> None:
    index = [_INTRODUCTION]
    for part in parts:
        (folder / part.name).mkdir(parents=True)
        for text in part.texts:
            copy = folder / part.name / text.name
            # A wheel may hold the licences of what it vendors under one name.
            shutil.copyfile(text, copy.with_name(f"{text.parent.name}-{text.name}") if copy.exists() else copy)
        index.append(f"{part.name} {part.version}".strip() + f"\n  Licence: {part.terms}\n  Source: {part.source}\n")
    (folder / "README.txt").write_text("\n".join(index), encoding="utf-8")


def _part_of(file: Path) -> Part | None:
    """None for what is our own."""
    wheel = _wheels_by_file().get(file)
    if wheel and wheel.name == "keelwright":
        return _fonts(file) if file.parent.name == "fonts" else None
    part = _wheel(wheel) if wheel else _python() if _is_pythons(file) else _system_package(file)
    if not part.texts or not all(text.is_file() and text.stat().st_size for text in part.texts):
        raise Unlicensed(f"{part.name} is in the bundle, and its licence text is missing.")
    return part


@cache
def _wheels_by_file() -> dict[Path, Distribution]:
    return {Path(path.locate()).resolve(): wheel for wheel in distributions() for path in wheel.files or []}


@cache
def _wheel(wheel: Distribution) -> Part:
    name, version, facts = wheel.name, wheel.version, wheel.metadata
    if name.lower().startswith(_QT_WHEELS):
        return _qt(".".join(version.split(".")[:3]))
    classified = [each.rpartition(":: ")[2] for each in facts.get_all("Classifier", []) if each.startswith("License")]
    stated = facts.get_all("License-Expression") or classified or facts.get_all("License") or ["see its texts"]
    terms = " OR ".join(each.splitlines()[0] for each in stated)
    if name.lower() == "pyinstaller":
        terms = "GPL-2.0-or-later with an exception that lets its loader go into any program; Apache-2.0"
    elif all(re.search(r"\bA?GPL", choice) for choice in terms.split(" OR ")):
        raise Unlicensed(f"{name} is in the bundle, and is under the GPL alone: {terms}.")
    texts = [
        Path(path.locate())
        for path in wheel.files or []
        # reportlab's sample fonts have texts of their own, and are not bundled.
        if _LICENCE_FILE.search(path.name) and path.suffix not in (".py", ".pyc") and "fonts" not in path.parts
    ]
    # A bill of materials names what is compiled into a wheel, but is no licence.
    is_licensed = any(text.suffix != ".json" for text in texts)
    return Part(name, version, terms, f"https://pypi.org/project/{name}/{version}/", tuple(texts) * is_licensed)


def _qt(version: str) -> Part:
    """Its wheels carry no texts."""
    series = version.rpartition(".")[0]
    source = (
        f"https://download.qt.io/official_releases/qt/{series}/{version}/single/\n"
        f"          https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{version}-src/\n"
        "          https://code.qt.io/ (qt/qt5.git, qt/qtwebengine.git for Qt PDF, pyside/pyside-setup.git)"
    )
    terms = "LGPL-3.0-only. Copyright The Qt Company Ltd. and other contributors"
    return Part("Qt-and-PySide6", version, terms, source, tuple(sorted((NOTICES / "qt").iterdir())))


def _fonts(file: Path) -> Part:
    """The README beside them says which text covers which font."""
    readme = file.with_name("README.md")
    named = re.findall(r"`(.+\.txt)`", listing := readme.read_text(encoding="utf-8"))
    families = [row.split("|")[1].replace(" ", "") for row in listing.splitlines() if ".txt`" in row]
    texts = tuple(file.with_name(name) for name in dict.fromkeys(named))
    if not all(map(Path.is_file, texts)) or (
        file.suffix in (".ttf", ".otf") and not file.name.startswith((*families,))
    ):
        raise Unlicensed(f"{file.name} is in the bundle, and {readme} names no licence text that covers it.")
    return Part("fonts", "", "see README.md", "the font files in keelwright_resources/fonts", (readme, *texts))


def _is_pythons(file: Path) -> bool:
    if sys.platform != "linux":
        # There Python brings its libraries with it, and its texts cover them.
        return file.is_relative_to(Path(sys.base_prefix).resolve()) and "site-packages" not in file.parts
    is_standard = (
        file.is_relative_to(Path(sysconfig.get_path("stdlib")).resolve()) and "site-packages" not in file.parts
    )
    return is_standard or file.name.startswith("libpython3")


def _python() -> Part:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    texts = (Path(folder, "LICENSE.txt"), *sorted((NOTICES / "python").iterdir()))
    return Part("Python", platform.python_version(), "PSF-2.0", "https://www.python.org/downloads/source/", texts)


def _system_package(file: Path) -> Part:
    # Debian lists a library under /lib or under /usr/lib, which are one folder.
    found = shutil.which("dpkg-query") and _dpkg("--search", str(file), str(file).removeprefix("/usr"))
    if not found:
        raise Unlicensed(f"{file} is in the bundle, and belongs to no wheel, to no Debian package and not to Python.")
    package = found.partition(": ")[0]
    name, version, source = _dpkg("--show", "--showformat=${Package} ${Version} ${source:Package}", package).split()
    notice = Path("/usr/share/doc", name, "copyright")
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8")) if notice.exists() else []
    texts = (notice, *map(Path, sorted(set(cited))))
    return Part(name, version, "see copyright", f"apt-get source {source}", texts)


def _dpkg(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout
