"""A fight as Markdown, for the campaign's notes."""

from keelwright.engine.fight.base import FATE_NAMES, PRESENT
from keelwright.engine.log import Tone
from keelwright.markdown import escaped
from keelwright.play.outlook import outlook
from keelwright.play.session import Session


def recap(session: Session) -> str:
    table, story = session.table, session.story
    setup, sides = session.record.setup, table.setup.encounter.sides
    lines = [
        f"# {escaped(setup.name)}",
        "",
        f"**{escaped(story.verdict)}** {table.rules.title} rules, seed {setup.seed}.",
    ]
    if changes := setup.encounter.options.changes():
        lines += ["", f"House rules: {escaped('; '.join(changes))}."]
    lines += ["", "| Ship | Side | Fate | Left with |", "|---|---|---|---|"]
    for card in sorted(outlook(session).ships, key=lambda card: (table.roster[card.place].party, card.place)):
        fate = table.fight.roster[card.place].fate
        cells = (
            card.name,
            sides[table.roster[card.place].party].name,
            "in the fight" if fate == PRESENT else FATE_NAMES[fate],
            "; ".join(f"{label} {text}" for label, text in card.gauges),
        )
        lines.append(f"| {' | '.join(map(escaped, cells))} |")
    for number, chapter in enumerate(session.record.chapters, 1):
        told = [each.line for each in chapter.told if each.line.tone not in (Tone.DETAIL, Tone.STATUS)]
        lines += ["", f"## {story.heading(number)}", ""] * bool(told)
        for line in told:
            text = escaped(f"{line.when}: {line.text}" if line.when else line.text)
            lines.append(f"- **{text}**" if line.tone is Tone.LOSS else f"- {text}")
    return "\n".join(lines) + "\n"
