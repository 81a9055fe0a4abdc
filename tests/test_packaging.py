"""The bundle's rules. .ci/installs builds and runs the bundle itself."""

import importlib
import json
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import Distribution
from pathlib import Path

import pytest

import keelwright_resources

PACKAGING = Path(__file__).parent.parent / "packaging"


@pytest.fixture
def contents(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    return importlib.import_module("contents")


@pytest.fixture
def licences(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    return importlib.import_module("licences")


@pytest.fixture
def install(licences, monkeypatch, tmp_path):
    """Makes a wheel the only one installed, and gives its first file."""

    def install(name, terms, files):
        files = files | {"x.dist-info/METADATA": f"Name: {name}\nVersion: 6.1.2\nLicense-Expression: {terms}\n"}
        for path, text in (files | {"x.dist-info/RECORD": "".join(f"{path},,\n" for path in files)}).items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text, encoding="utf-8")
        wheel = Distribution.at(tmp_path / "x.dist-info")
        monkeypatch.setattr(licences, "_wheels_by_file", lambda: {tmp_path / path: wheel for path in files})
        return tmp_path / next(iter(files))

    return install


def test_a_wheels_texts_are_copied_even_under_one_name(licences, install, tmp_path):
    file = install("dice", "MIT OR GPL-2.0-only", {"dice.py": "", "a/LICENSE": "Ours", "b/LICENSE": "Vendored"})
    licences.write(licences.parts_of([file]), tmp_path / "out")
    assert {text.read_text() for text in (tmp_path / "out/dice").iterdir()} == {"Ours", "Vendored"}
    assert "dice 6.1.2" in (tmp_path / "out/README.txt").read_text()


@pytest.mark.parametrize(
    ("terms", "files", "cause"),
    [
        ("MIT", {}, "text is missing"),
        ("MIT", {"LICENSE": ""}, "text is missing"),
        ("MIT", {"license.py": "code", "dice.cdx.json": "{}"}, "text is missing"),
        ("GPL-3.0-or-later", {"LICENSE": "Text"}, "GPL alone"),
        ("GPL-2.0-only OR AGPL-3.0-only", {"LICENSE": "Text"}, "GPL alone"),
    ],
)
def test_a_wheel_that_cannot_be_handed_on_stops_the_build(licences, install, terms, files, cause):
    with pytest.raises(licences.Unlicensed, match=f"dice .*{cause}"):
        licences.parts_of([install("dice", terms, {"dice.py": ""} | files)])


def test_a_file_that_is_nobodys_stops_the_build(licences, install):
    stray = install("dice", "MIT", {"dice.py": ""}).with_name("libstray.so")
    with pytest.raises(licences.Unlicensed, match="libstray"):
        licences.parts_of([stray])


def test_qt_and_python_get_the_texts_that_they_lack(licences, install):
    python, qt = licences.parts_of([install("PySide6_Pdf", "LGPL-3.0-only", {"QtPdf.so": ""}), Path(json.__file__)])
    assert {"LGPL-3.0.txt", "GPL-3.0.txt", "PDFium.txt"} <= {text.name for text in qt.texts}
    assert "qt/6.1/6.1.2/" in qt.source
    assert [text.name for text in python.texts] == ["LICENSE.txt", "incorporated-software.txt"]


def test_every_font_needs_a_text(licences, install, tmp_path):
    fonts = keelwright_resources.FOLDER / "fonts"
    ours = {f"fonts/{file.name}": "" for file in fonts.iterdir()}
    stranger = install("keelwright", "", {"fonts/Stranger.ttf": ""} | ours)
    shutil.copytree(fonts, tmp_path / "fonts", dirs_exist_ok=True)
    (part,) = licences.parts_of(tmp_path / path for path in ours)
    assert {text.name for text in part.texts} == {"README.md", "Apache-2.0.txt", "Bitstream-Vera.txt"}
    with pytest.raises(licences.Unlicensed, match="Stranger"):
        licences.parts_of([stranger])


def test_only_the_parts_of_qt_that_we_use_go_in_on_any_system(contents):
    used = [
        "PySide6/Qt/lib/libQt6Pdf.so.6",
        "PySide6/Qt6Widgets.dll",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui",
        "PySide6/QtCore.pyd",
        "PySide6/plugins/platforms/qwindows.dll",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "keelwright_resources/icons/add.svg",
    ]
    unused = [
        "libQt6VirtualKeyboard.so.6",
        "PySide6/Qt6Charts.dll",
        "PySide6/Qt/lib/QtQuick.framework/Resources/Info.plist",
        "QtQml",
        "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so",
        "PySide6/Qt/translations/qt_de.qm",
        "keelwright-1.dist-info/direct_url.json",
    ]
    assert [name for name, _, _ in contents.wanted((name, "", "") for name in used + unused)] == used


def test_the_bundle_has_every_qt_module_that_the_window_imports(contents):
    sources = "".join(file.read_text("utf-8") for file in (PACKAGING.parent / "desktop").rglob("*.py"))
    modules = [(f"PySide6/{name}.abi3.so", "", "") for name in set(re.findall(r"PySide6\.(Qt\w+)", sources))]
    assert modules
    assert contents.wanted(modules) == modules


def test_a_library_that_the_window_needs_is_missed(contents):
    lacking = contents.lacking([("libxcb-cursor.so.0", "", ""), ("libxkbcommon-x11.so.0", "", "")])
    assert "libxkbcommon" in lacking
    assert "libxcb-cursor" not in lacking


@pytest.mark.skipif(sys.platform != "linux", reason="The entry is for Linux desktops.")
def test_the_menu_entry_quotes_any_folder_and_can_be_taken_out(tmp_path):
    folder = shutil.copytree(PACKAGING / "linux", tmp_path / 'Kim\'s "100%" $hips\\')
    home, entry = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}, "applications/keelwright.desktop"
    subprocess.run([folder / "add-to-menu.sh"], env=home, check=True)
    lines = (tmp_path / ".local/share" / entry).read_text().splitlines()
    assert rf"""Exec=nice -n 0 "{tmp_path}/Kim's \\"100%%\\" \\$hips\\\\/keelwright" open %F""" in lines
    subprocess.run([folder / "remove-from-menu.sh"], env=home, check=True)
    assert not (tmp_path / ".local/share" / entry).exists()
