"""An encounter's rule options, which can be kept under a name and used again."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from keelwright import limits
from keelwright.engine.ruleset import RuleSet
from keelwright.fields import dotted_keys, spec_at
from keelwright.library.records import Entry
from keelwright.words import one_line, quoted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.widgets.controls import button, card, column, explained, label, row
from keelwright_desktop.window.widgets.form import Form
from keelwright_desktop.window.widgets.picker import Picker

_STANDARD = Entry(0, "Standard rules", "", "Nothing changed", ())


class HouseRulesEditor(QWidget):
    def __init__(self, desk: Desk, rules: RuleSet) -> None:
        super().__init__()
        self.desk = desk
        self.rules = rules
        self.editing = desk.encounters
        self.kept = desk.library.house_rules
        options = spec_at(rules.encounter, ("options",)).holds
        self.form = Form(self.editing, rules.encounter, [f"options.{key}" for key in dotted_keys(options)])
        self.name = QLineEdit(placeholderText="A name, such as Our table", maxLength=limits.NAME_LENGTH)
        explained(self.name, "A set of the same name is replaced, which can be undone.", "Name for this set")
        self.name.returnPressed.connect(self._keep)
        self.keep = button("Keep", self._keep)
        self.keep.setEnabled(False)
        self.name.textChanged.connect(lambda text: self.keep.setEnabled(bool(one_line(text))))
        self.browse = button("Use a set…", self._browse)
        about = label("Keep these options under a name, to use in other encounters of this game.", "muted", wrap=True)
        sets = card("Named sets", about, row(self.name, self.keep), row(self.browse, None))
        self.setLayout(column(card("House rules", self.form), sets, gap=0.6))

    def refresh(self, change: Change) -> None:
        self.form.refresh(change)

    def _keep(self) -> None:
        if name := one_line(self.name.text()):
            replaced = self.kept.keep(self.rules, name, self.editing.document.options)
            self.name.clear()
            if replaced:
                self.desk.tell(f"Replaced {quoted(name)}.", undo=partial(self.kept.keep, self.rules, name, replaced))
            else:
                self.desk.tell(f"Kept these house rules as {quoted(name)}.")

    def _browse(self) -> None:
        sets = self.kept.sets(self.rules)

        def entries() -> list[Entry]:
            return [_STANDARD] + [
                Entry(number, name, "", "; ".join(options.changes()) or _STANDARD.summary, ())
                for number, (name, options) in enumerate(sets.items(), 1)
            ]

        def use(entry: Entry) -> None:
            self.editing.edit("House rules", ("options",), sets[entry.name] if entry.id else {})
            self.form.refresh(Change.REPLACED)

        def remove() -> None:
            if (entry := picker.list.current) and entry.id:
                self.kept.remove(self.rules, entry.name)
                put_back = partial(self.kept.keep, self.rules, entry.name, sets.pop(entry.name))
                self.desk.tell(f"Removed the set {quoted(entry.name)}.", undo=put_back)
                picker.offer(entries())

        picker = Picker(self.browse, "house rules", entries(), use)
        picker.parts.addLayout(row(None, button("Remove this set", remove, "bin")))
