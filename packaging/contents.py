"""What goes into the bundle, and what stays out."""

import inspect
import re
from collections.abc import Iterable
from importlib.metadata import distribution, files, packages_distributions
from pathlib import PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

# As PyInstaller lists a file: its name in the bundle, where it comes from, and its kind.
Entry = tuple[str, str, str]

# Named only in strings, in compiled code, or in the migrations, which are files that Alembic reads.
_HIDDEN = ["logging.config", "_rl_accel", "librt.internal", "alembic.op", "alembic.context"]
_UNUSED = [
    # These link to libraries that are under the GPL alone.
    *("readline", "_gdbm", "_dbm"),
    # Keelwright uses no network, so it carries no OpenSSL. Python has its own hashes too.
    *("ssl", "_ssl", "_hashlib"),
    *("tkinter", "curses", "distutils", "lib2to3", "pydoc_data", "pydantic.mypy", "pydantic.v1.mypy"),
    # Portraits are PNG, JPEG, WebP, GIF or BMP, and Pillow draws no text.
    *("PIL.AvifImagePlugin", "PIL._avif", "PIL._imagingft", "PIL.ImageTk", "PIL._imagingtk", "PIL.ImageQt"),
]

# All under the LGPL. Some of Qt's other modules are under the GPL alone, so look one up before adding it.
_QT_MODULES = {
    *("Core", "Gui", "Widgets", "Network", "PrintSupport", "Pdf", "Svg"),
    *("DBus", "XcbQpa", "WaylandClient"),
}
_QT_PLUGINS = {
    *("qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"),
    *("xdg-shell", "adwaita", "bradient"),
    # The desktop's own file dialogs, and whether it is light or dark.
    *("qgtk3", "qxdgdesktopportal"),
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    *("qsvg", "qsvgicon", "qjpeg", "cupsprintersupport"),
}

# What a Linux desktop may lack. The rest is left to it: a copy of fontconfig, GLib or libstdc++ that is older than the
# desktop's own breaks its fonts, dialogs and graphics drivers. The two xkbcommon libraries must be of one version.
_FOR_THE_WINDOW = [
    *(f"libxcb-{part}" for part in ("cursor", "icccm", "image", "keysyms", "render-util", "shape", "util", "xkb")),
    *("libxkbcommon", "libxkbcommon-x11"),
]
_FOR_PYTHON = ["libsqlite3", "libffi", "libbz2", "liblzma", "libmpdec"]
SYSTEM_LIBRARIES = [f"{library}.so*" for library in _FOR_THE_WINDOW + _FOR_PYTHON]


def hidden_imports() -> list[str]:
    """Every module of ours, since some are imported by name, and the compiled ones by native code."""
    ours = (path for path in _our_files() if _is_module(path))
    names = {".".join([*path.parent.parts, str(inspect.getmodulename(path.name))]) for path in ours}
    return sorted(name.removesuffix(".__init__") for name in names) + _HIDDEN


def data_files() -> list[tuple[str, str]]:
    """Each with its folder in the bundle. The metadata is among them, since it holds the version."""
    located = distribution("keelwright").locate_file
    return [(str(located(str(path))), str(path.parent)) for path in _our_files() if not _is_module(path)]


def excluded_imports() -> list[str]:
    """Whatever else is installed stays out, so that a venv with the test tools gives the same bundle."""
    needed = _needed_by("keelwright")
    strangers = [
        package
        for package, owners in packages_distributions().items()
        if not needed & set(map(canonicalize_name, owners)) and package.isidentifier() and package != "PyInstaller"
    ]
    return strangers + _UNUSED


def wanted(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_wanted(PurePath(entry[0]))]


def lacking(binaries: Iterable[Entry]) -> list[str]:
    """PyInstaller only warns of a library that this machine does not have, and the window would open nowhere."""
    names = {name.partition(".so")[0] for name, _, _ in binaries}
    return [library for library in _FOR_THE_WINDOW if library not in names]


def _is_wanted(path: PurePath) -> bool:
    if path.parts[0].endswith(".dist-info"):
        # The rest names folders on this machine.
        return path.name == "METADATA"
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _QT_PLUGINS
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return False
    # libQt6Core.so.6, Qt6Core.dll, QtCore.framework, and PySide's QtCore.abi3.so or QtCore.pyd.
    if module := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w*)(?:\.|$)", path.as_posix()):
        return module[1] in _QT_MODULES
    # Windows has its own C run time, and the window draws without OpenGL.
    return not path.name.lower().startswith(("api-ms-win-", "ucrtbase", "opengl32sw"))


def _our_files() -> list[PurePath]:
    return [path for path in files("keelwright") or [] if not {"..", "__pycache__"} & set(path.parts)]


def _is_module(path: PurePath) -> bool:
    return inspect.getmodulename(path.name) is not None and not {"migrations", "docs"} & set(path.parts)


def _needed_by(name: str, extras: Iterable[str] = ()) -> set[str]:
    needed: set[str] = {canonicalize_name(name)}
    for each in map(Requirement, distribution(name).requires or []):
        if not each.marker or any(each.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            needed |= _needed_by(each.name, each.extras)
    return needed
