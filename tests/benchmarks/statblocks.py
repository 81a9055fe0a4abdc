"""That no text of the largest size makes the stat-block reader hang.

python tests/benchmarks/statblocks.py [worst [MEGABYTES] | limits]
"""

import sys
import time
from pathlib import Path
from resource import RUSAGE_SELF, getrusage

from keelwright.errors import BadInput
from keelwright.exchange.formats import read_intake

BLOCKS = Path(__file__).parents[1] / "core" / "statblock" / "blocks"
SAMPLES = {
    "d6-run-together": "THE LONG ODDS",
    "d6-scanned-page": "Petrel Courier",
    "d20-paragraph": "Marlin Gunboat",
    "d20-two-columns": "Bastion Cruiser",
    "mdc-book-layout": "Harrow Class Escort",
}
WORST = [
    "a",
    " ",
    "\n",
    "(",
    ":",
    "*",
    "1",
    "1,",
    "Hull ",
    "Hull: 4D ",
    "Hull: 4D\n",
    "A\nHull: 4D\n",
    "a,\n",
    "- ",
    "<b ",
]
WORST += ["Damage: 1D, ", "Gun\nDamage: 4D\n", "x - 5\n", "Notes:\n> a\n", "Keelwright: {}\n", "word " * 200 + "\n"]
WORST += ["Crew: " + "1 " * 900 + "\n", "a, " * 400 + "\n", "Hull: 1, " * 150 + "\n", "name,hull\n", "_", "= "]
# With a hull named all through them, none of these can be passed over.
FULL_OF_HULLS = ["x - 555555\n" * 100 + "hull\n", "crew  " * 200 + "hull\n", "hull  damage  arc  range\n"]


def fleet(ships):
    texts = [((BLOCKS / f"{file}.txt").read_text(encoding="utf-8"), name) for file, name in SAMPLES.items()]
    chosen = (texts[number % len(texts)] for number in range(ships))
    return "\n".join(text.replace(name, f"{name} No{number}") for number, (text, name) in enumerate(chosen))


def worst(megabytes=20, units=(*WORST, *FULL_OF_HULLS)):
    size = int(float(megabytes) * 1_000_000) - 100
    for unit in [*units, fleet(5)]:
        text = "Probe\nMain Body: 40\n" + unit * (size // len(unit))
        start = time.process_time()
        try:
            outcome = f"{len(read_intake(Path('a.txt'), text=text).documents):,} ships"
        except BadInput as error:
            outcome = str(error)[:70]
        print(f"{unit[:16]!r:24} {time.process_time() - start:6.2f} s  {outcome}", flush=True)
    print(f"most memory: {getrusage(RUSAGE_SELF).ru_maxrss // 1_000} MB")


if __name__ == "__main__":
    # With "limits", the texts are just short of being refused at once.
    jobs = {"worst": worst, "limits": lambda: worst(5.2, FULL_OF_HULLS)}
    job, *arguments = sys.argv[1:] or ["worst"]
    jobs[job](*arguments)
