"""The benchmark is too slow to run here, but it must still load, and its report must tell the truth."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

BENCHMARKS = Path(__file__).with_name("benchmarks")


@pytest.fixture
def timing(monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARKS)
    return import_module("timing.figures"), import_module("timing.report")


def test_every_part_and_accuracy_check_still_loads():
    pytest.importorskip("d20")
    pytest.importorskip("PySide6.QtWidgets", exc_type=ImportError)
    files = [*BENCHMARKS.glob("parts/[a-z]*.py"), *BENCHMARKS.glob("[a-z]*.py")]
    names = ", ".join(".".join(each.relative_to(BENCHMARKS).with_suffix("").parts) for each in files)
    program = f"import sys; sys.path.append('..'); import {names}"
    done = subprocess.run([sys.executable, "-c", program], cwd=BENCHMARKS, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_row_is_the_worst_of_the_games_and_the_worst_gap_comes_first(timing):
    figures, report = timing
    quick, fast = figures.Target(0.05), figures.Target(20, at_least=True)
    taken = [
        figures.Figure("engine", "Volleys", "engine", False, 30, "×", fast),
        figures.Figure("engine", "Volleys", "engine", False, 16, "×", fast),
        figures.Figure("table", "An answer", "window", False, 0.04, "s", quick, 0.03),
        figures.Figure("table", "An answer", "window", False, 0.02, "s", quick, 0.04),
        figures.Figure("table", "An answer", "window", True, 0.8, "s", quick, 0.3),
    ]
    table, gaps = report.markdown(taken, [], 1, False, 60).split("Gaps, the worst first:\n\n")
    assert "| An answer | window | 40 ms | 800 ms | 20.0 × | 40 ms / 300 ms | ≤ 50 ms |" in table
    assert gaps.splitlines() == [
        "- table: An answer (window, larger): the window stalled for 300 ms.",
        "- table: An answer (window): the larger took 20 times as long.",
        "- engine: Volleys (engine): 16 ×, for a target of ≥ 20 ×.",
    ]
