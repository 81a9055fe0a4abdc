import os

import pytest

from keelwright import limits
from keelwright.errors import StorageError
from keelwright.exchange.formats import read_file, write_file
from keelwright.files import expanded, names_a_file, read_text, write_whole
from support import EXAMPLES, example
from support.disk import disk_full_at
from support.refusals import refusal

SHIP = (EXAMPLES / "resolute.toml").read_text(encoding="utf-8")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "ship.toml"


@pytest.mark.parametrize(
    "around",
    ["{}", "name,hull\n{},4\n", SHIP + "# {}", '<meta charset="windows-1252">\n{}'],
    ids=["bare", "short", "long", "labelled"],
)
@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *(("2D6×100", encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        ("Zoë’s “Pride”", "cp1252"),
        ("梆潮诫囤", "utf-8"),
        ("Жук", "utf-8"),
        ("Жук", "utf-16"),
        ("½", "cp1252"),
    ],
)
def test_text_is_read_however_an_editor_saved_it(file, around, words, encoding):
    file.write_bytes(around.format(words).encode(encoding))
    assert read_text(file) == around.format(words)


def test_what_cannot_be_read_is_named(file):
    assert refusal(read_text, file).startswith(f"{file}: cannot be read")
    file.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\xff\xfe\x81")
    assert refusal(read_text, file) == f"{file}: is not a text file. Save it as UTF-8."


def test_the_limit_is_20_mb(file):
    file.touch()
    os.truncate(file, limits.FILE_BYTES)
    assert len(read_text(file)) == 20_000_000
    os.truncate(file, limits.FILE_BYTES + 1)
    assert "limit of 20 MB" in refusal(read_text, file)


def test_no_file_is_written_that_is_too_large_to_read(file):
    ship = example("resolute").model_copy(update={"notes": "é" * limits.NOTES_LENGTH})
    write_file(file.with_suffix(".json"), [ship] * 90)
    assert "limit of 20 MB" in refusal(write_file, file.with_suffix(".json"), [ship] * 100)
    assert read_file(file.with_suffix(".json")) == [ship] * 90


def test_a_folder_or_an_overlong_name_is_not_a_file(tmp_path):
    assert [names_a_file(each) for each in (EXAMPLES / "vigil.toml", tmp_path, "x" * 5000)] == [True, False, False]


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert expanded("~/ship.toml") == tmp_path / "ship.toml"


def test_a_full_disk_leaves_the_old_file_and_no_other(file):
    write_whole(file, b"old")
    with disk_full_at(100), pytest.raises(StorageError, match="Nothing was changed"):
        write_whole(file, b"new" * 100)
    assert [each.read_bytes() for each in file.parent.iterdir()] == [b"old"]


@pytest.mark.parametrize("name", ["no/ship.toml", "."])
def test_a_missing_folder_or_a_folder_itself_cannot_be_written(tmp_path, name):
    with pytest.raises(StorageError, match="could not be written"):
        write_whole(tmp_path / name, b"new")


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_writing_follows_a_link_and_keeps_the_mode(file):
    file.touch(0o600)
    link = file.with_name("link.toml")
    link.symlink_to(file)
    write_whole(link, b"new")
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (True, b"new", 0o600)
