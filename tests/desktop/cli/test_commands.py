"""What all the commands share: finding the library, refusing bad input, and ending cleanly."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from keelwright.odds.runner import cores
from support import EXAMPLES, example

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and /dev/full")


def started(*words, stdout=subprocess.PIPE, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "keelwright_desktop", *map(str, words)],
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONUNBUFFERED": ""} | environment,
        start_new_session=True,
    )


def has_begun_importing(pid):
    """Between the fork and the exec, a child still looks like its parent."""
    is_worker = b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
    return is_worker and "pydantic_core" in Path(f"/proc/{pid}/maps").read_text()


@pytest.mark.parametrize("line", ["--library mine.sqlite import vigil.toml", "import vigil.toml --library mine.sqlite"])
def test_the_library_option_comes_before_the_environment(keelwright, library_path, starter_library, line):
    Path("mine.sqlite").write_bytes(starter_library)
    keelwright(line)
    assert keelwright("show Vigil --json --library mine.sqlite").json["name"] == "Vigil"
    assert not library_path.exists()


def test_commands_on_files_alone_create_no_library(keelwright, library_path):
    assert [keelwright(line).code for line in ("show vigil.toml", "fight standoff.toml", "helm --library x")] == [0] * 3
    assert not library_path.exists()


def test_version_names_the_engine(keelwright):
    assert " engine" in keelwright("--version").out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("show Vigl", 'Vigl: is neither a file nor a name in the library. Did you mean "Vigil"?'),
        ("show ambush.toml", "ambush.toml: must be a single ship"),
        ("fight Vigil", "Vigil: must be a single encounter"),
        ("edit Vigl hull=5D", 'Did you mean "Vigil"?'),
        ("edit vigil.toml hull=5D", "Import the file first."),
        ("odds ambush.toml --fights 10,000,001", "fights: must be a whole number from 1 to 10,000,000"),
        ("odds ambush.toml --jobs 0", "--jobs"),
        ("import nothing.toml", "nothing.toml: cannot be read"),
        ("export Vigil -o vigil.xyz", "vigil.xyz: must end in .toml, .json"),
        ("sheet Vigil -o vigil.toml", "vigil.toml: must end in .pdf."),
        ("sheet Vigil -o no/vigil.pdf", "vigil.pdf could not be written"),
        ("sheet Vigil -o a.pdf --paper a3", "letter"),
        ("ships --library vigil.toml", "The library vigil.toml could not be read"),
        ("ships --library vigil.toml/library.sqlite", "could not be made"),
        ("sail", "No such command"),
    ],
)
def test_bad_input_exits_2_with_a_message_and_no_output(keelwright, library, line, words):
    library.take_in([example("vigil")])
    code, out, err = keelwright(line)
    assert (code, out) == (2, "")
    assert words in err


def test_redirected_output_is_utf_8_whatever_the_code_page():
    out, err = started("show", EXAMPLES / "resolute.toml", PYTHONIOENCODING="cp1252").communicate()
    assert (b"\xe2\x88\x921,000" in out, err) == (True, b"")


@on_linux
def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    program = started("helm", stdout=writer)
    os.close(writer)
    assert (program.communicate()[1], program.returncode) == (b"", 1)


@on_linux
def test_output_to_a_full_disk_says_so_in_one_line():
    with Path("/dev/full").open("w") as full:
        program = started("helm", stdout=full)
    (line,) = program.communicate()[1].splitlines()
    assert (line.startswith(b"Keelwright could not finish"), program.returncode) == (True, 2)


@on_linux
@pytest.mark.skipif(cores() < 2, reason="one core needs no workers")
def test_ctrl_c_while_the_workers_start_ends_quietly():
    # A shell that runs the tests in the background has them ignore Ctrl+C, which a child would inherit.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    program = started("odds", EXAMPLES / "standoff.toml", "--fights", 10**7, "--jobs", 2)
    signal.signal(signal.SIGINT, before)
    try:
        children = Path(f"/proc/{program.pid}/task/{program.pid}/children")
        if not children.exists():
            pytest.skip("this kernel does not list a process's children")
        while program.poll() is None and not any(map(has_begun_importing, children.read_text().split())):
            time.sleep(0.02)
        os.killpg(program.pid, signal.SIGINT)
        assert (*program.communicate(timeout=120), program.returncode) == (b"", b"", 130)
    finally:
        program.kill()
