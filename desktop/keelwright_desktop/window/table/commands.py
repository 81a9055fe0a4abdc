"""Who commands each ship and rolls each side's dice, and the GM's ways to step in."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.fight.flight_deck import beside
from keelwright.library.records import Entry, Order
from keelwright.play.record import Controls
from keelwright.play.session import Session
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.ships.pictures import HullPictures
from keelwright_desktop.window.table.order_of_play import OrderOfPlay
from keelwright_desktop.window.table.overruling import OverruleDialog
from keelwright_desktop.window.table.playing import InPlay, Playing
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import action, button, column, row, tip, unmarked
from keelwright_desktop.window.widgets.picker import Picker

_MOST_SIDES_OFFERED = 20
_ELBOW_ROOM = 2.0


class Commands(QFrame):
    def __init__(self, desk: Desk, playing: Playing) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setMinimumWidth(em(19))
        self.desk = desk
        self.playing = playing
        self.order = OrderOfPlay()
        self.ships = self.order.ships
        self.order.setToolTip(tip("Space switches the picked ship between hand and captain. F2 overrules it."))
        self.ships.switched.connect(self.switch)
        self.ships.doubleClicked.connect(lambda: self.overrule())
        self.ships.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for text, act, key in (
            ("By &hand or by its captain", self.switch, "Space"),
            ("&Overrule…", self.overrule, "F2"),
        ):
            does = action(self, text, act, key)
            does.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            self.ships.addAction(does)
        self.overrule_button = button("Overrule…", self.overrule)
        self.overrule_button.setToolTip(
            tip("Set the picked ship’s damage, ammunition, place or modifiers, or take it out (F2 in the list).")
        )
        self.bring = button("Bring in…", self._browse)
        self.bring.setToolTip(tip("Add any ship of the library to the fight."))
        self.sides = button("Hands and dice")
        self.sides.setToolTip(
            tip("Play a whole side by hand, or type in its real dice. Space in the list switches one ship.")
        )
        self.sides.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(partial(self._offer_sides, menu))
        self.setLayout(
            column(self.order, row(self.overrule_button, self.bring, self.sides, gap=0.3), gap=0.3, margin=0.3)
        )

    def display(self, now: InPlay) -> None:
        self.order.display(now.outlook.ships, now.outlook.acting, now.is_newly_opened)

    def switch(self, place: int | None = None) -> None:
        if session := self.playing.session:
            self._take(session.controls._replace(by_hand=session.controls.by_hand ^ {self._or_the_picked(place)}))

    def overrule(self, place: int | None = None) -> None:
        if session := self.playing.session:
            OverruleDialog(self, self.playing, session, self._or_the_picked(place)).open()

    def _or_the_picked(self, place: int | None) -> int:
        picked = self.ships.current
        candidates = (place, picked.place if picked else None, self.ships.acting, self.ships.cards[0].place)
        return next(each for each in candidates if each is not None)

    def _take(self, controls: Controls) -> None:
        self.playing.do(partial(Session.switch, controls=controls))

    def _offer_sides(self, menu: QMenu) -> None:
        menu.clear()
        if not (session := self.playing.session):
            return
        by_hand, own_dice = session.controls
        encounter = session.table.setup.encounter
        for side, name in enumerate(encounter.outcomes[: min(len(encounter.alliances), _MOST_SIDES_OFFERED)]):
            ships = {place for place, berth in enumerate(session.table.roster) if berth.side == side}
            on_the_map = {place for place in ships if session.table.fight.roster[place].fate == PRESENT}
            is_by_hand = bool(on_the_map) and on_the_map <= by_hand
            menu.addSeparator()
            for text, is_on, controls in (
                (
                    "all ships by hand",
                    is_by_hand,
                    Controls(by_hand - ships if is_by_hand else by_hand | ships, own_dice),
                ),
                ("real dice, typed in", side in own_dice, Controls(by_hand, own_dice ^ {side})),
            ):
                does = action(menu, f"{unmarked(name[:60])}: {text}", partial(self._take, controls))
                does.setCheckable(True)
                does.setChecked(is_on)
                menu.addAction(does)

    def _browse(self) -> None:
        if session := self.playing.session:
            ships = self.desk.library.ships.entries(order=Order.SIZE, rules=session.table.rules.key)
            Picker(self.bring, "ships to bring in", ships, self._ask_which_side, HullPictures(self.desk.library))

    def _ask_which_side(self, entry: Entry) -> None:
        if session := self.playing.session:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for party, side in enumerate(session.table.setup.encounter.sides[:_MOST_SIDES_OFFERED]):
                menu.addAction(
                    action(menu, f"Join {unmarked(side.name[:60])}", partial(self._bring_in, entry.id, party))
                )
            menu.popup(self.bring.mapToGlobal(self.bring.rect().topLeft()))

    def _bring_in(self, ship_id: int, party: int) -> None:
        """Beside a ship of its side, from where it can be dragged."""
        if (session := self.playing.session) and (ship := self.desk.library.ships.get(ship_id)):
            table = session.table
            friends = [
                each for berth, each in zip(table.roster, table.fight.roster, strict=True) if berth.party == party
            ]
            friend = min(friends, key=lambda each: each.fate)
            at = beside(friend, len(table.setup.reserves), _ELBOW_ROOM)
            facing = round(friend.facing_degrees())
            self.playing.do(lambda fight: fight.bring_in(party, ship.document, at, facing), ship_id)
