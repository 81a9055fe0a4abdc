"""A fight as Markdown, for the campaign's notes."""

import re

from keelwright.engine.fight import FATE_NAMES, PRESENT
from keelwright.engine.log import Tone
from keelwright.play.outlook import outlook
from keelwright.play.session import Session

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~&]|^[-+=]|(?<=^\d)[.)]")


def recap(session: Session) -> str:
    table, story = session.table, session.story
    setup, sides = table.setup, table.setup.encounter.sides
    lines = [
        f"# {_plain(setup.name)}",
        "",
        f"**{_plain(story.verdict)}** {table.rules.title} rules, seed {setup.seed}.",
    ]
    if changes := setup.encounter.options.changes():
        lines += ["", f"House rules: {_plain('; '.join(changes))}."]
    lines += ["", "| Ship | Side | Fate | Left with |", "|---|---|---|---|"]
    for card in sorted(outlook(session).ships, key=lambda card: (table.roster[card.place].party, card.place)):
        fate = table.fight.roster[card.place].fate
        cells = (
            card.name,
            sides[table.roster[card.place].party].name,
            "in the fight" if fate == PRESENT else FATE_NAMES[fate],
            "; ".join(f"{label} {text}" for label, text in card.gauges),
        )
        lines.append(f"| {' | '.join(map(_plain, cells))} |")
    for number, chapter in enumerate(session.record.chapters, 1):
        told = [each.line for each in chapter.told if each.line.tone not in (Tone.DETAIL, Tone.STATUS)]
        lines += ["", f"## {story.heading(number)}", ""] * bool(told)
        for line in told:
            text = _plain(f"{line.when}: {line.text}" if line.when else line.text)
            lines.append(f"- **{text}**" if line.tone is Tone.LOSS else f"- {text}")
    return "\n".join(lines) + "\n"


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
