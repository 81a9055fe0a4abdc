import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")

WITHOUT_QT = """
import sys
class Missing:
    def find_spec(self, name, path, target=None):
        if name == "PySide6.QtWidgets":
            raise ImportError("libEGL.so.1: cannot open shared object file")
sys.meta_path.insert(0, Missing())
from keelwright_desktop.__main__ import main
main()
"""


def start(*arguments, **environment):
    plain = {key: value for key, value in os.environ.items() if not key.endswith(("DISPLAY", "QT_QPA_PLATFORM"))}
    plain.pop("XDG_SESSION_TYPE", None)
    return subprocess.run([sys.executable, *arguments], env=plain | environment, capture_output=True, text=True)


def test_with_no_display_it_says_which_commands_work():
    ended = start("-m", "keelwright_desktop")
    assert ended.returncode == 1
    assert "The window cannot open" in ended.stderr
    assert "keelwright ships" in ended.stderr


def test_with_a_platform_that_does_not_load_it_says_what_to_install():
    ended = start("-m", "keelwright_desktop", DISPLAY="unused", QT_QPA_PLATFORM="missing")
    assert ended.returncode == 1
    assert "sudo apt install" in ended.stderr


def test_without_qts_libraries_it_says_what_to_install():
    ended = start("-c", WITHOUT_QT)
    assert ended.returncode == 1
    assert "libEGL.so.1" in ended.stderr
    assert "sudo apt install libegl1" in ended.stderr
