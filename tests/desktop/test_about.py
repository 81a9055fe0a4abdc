import subprocess
import sys
from pathlib import Path

import pytest

from keelwright_desktop import about

WITHOUT_A_CONSOLE = """
import sys
sys.stdout = sys.stderr = None
from keelwright_desktop.__main__ import main
main()
"""


@pytest.mark.parametrize(("engine", "is_slow"), [("compiled", False), ("interpreted", True)])
def test_about_says_when_the_engine_is_the_slower_one(monkeypatch, engine, is_slow):
    monkeypatch.setattr(about, "build", lambda: engine)
    text = about.about_text(Path("rim.sqlite"))
    assert f"({engine} engine" in text
    assert ("slower" in text, "remedy" in text) == (is_slow, is_slow)
    assert "rim.sqlite" in text


def test_a_command_works_with_no_console_to_print_to(tmp_path):
    arguments = ["odds", "Dawn patrol", "--fights", "2", "--jobs", "1", "--library", tmp_path / "rim.sqlite"]
    assert subprocess.run([sys.executable, "-c", WITHOUT_A_CONSOLE, *arguments]).returncode == 0
