import json
import shlex
import shutil
import sys
from typing import NamedTuple

import pytest

from keelwright_desktop.cli.entry import run
from support import EXAMPLES


class Ended(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.code, self.err) == (0, "")
        return json.loads(self.out)


@pytest.fixture
def keelwright(tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder that holds the example files."""
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")

    def command(line):
        monkeypatch.setattr(sys, "argv", ["keelwright", *shlex.split(line)])
        with pytest.raises(SystemExit) as ended:
            run()
        return Ended(ended.value.code, *capsys.readouterr())

    return command
