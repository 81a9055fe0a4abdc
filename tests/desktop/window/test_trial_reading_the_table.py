"""A GM can read a crowded table without the manual."""

from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QDoubleSpinBox

from desktop.window.test_table_view import begin, do, every_game, fleet, no_odds, on_screen, plain  # noqa: F401
from keelwright.engine.table.questions import Weight
from keelwright.play.session import Session
from keelwright.rules import rule_set
from keelwright_desktop.window.map.view import MapView
from keelwright_desktop.window.table.overruling import OverruleDialog


def into_the_second_round(gm, rules):
    view = begin(gm, fleet(rules, 20))
    do(gm, lambda session: [session.accept(pace) for pace in [Weight.ROUND, *[Weight.DECISION] * 6]])
    return view


@every_game
def test_the_columns_in_view_have_a_key_in_view(gm, rules):
    order = into_the_second_round(gm, rules).commands.order
    while not (topics := [each.topic for each in order.ships.plan.columns if each.topic.key]):
        assert not gm.space.playing.session.is_over
        do(gm, lambda session: session.accept(Weight.DECISION))
    told = plain(QTextDocumentFragment.fromHtml(order.key.text()).toPlainText())
    assert told.split(" · ") == [f"{each.label} {each.key}" for each in topics]
    gm.qtbot.waitUntil(lambda: on_screen(order.key, order.key.rect()))


def test_the_ship_that_acts_is_named_first_and_without_fail(gm, monkeypatch):
    board, named = into_the_second_round(gm, rule_set("d6")).board, []
    monkeypatch.setattr(MapView, "label", lambda *given, **_: named.append((given[3], given[5:])))
    board.grab()
    ships = {berth.name for berth in board.scene.roster}
    assert next(each for each in named if each[0] in ships) == (board.scene.roster[board.acting].name, (True,))


def test_the_players_screen_tells_of_the_ship_whose_turn_it_is(gm):
    begin(gm, fleet(rule_set("d6"), 20))
    gm.press("Players’ screen")
    screen = gm.space.players
    screen.activateWindow()
    gm.qtbot.waitUntil(screen.isActiveWindow)
    ours = {card.place: card.name for card in screen.order.ships.cards}
    told = set()
    while len(told) < 3:
        do(gm, lambda session: session.accept(Weight.DECISION))
        if name := ours.get(gm.space.playing.now.outlook.acting):
            assert screen.order.name.text() == name.upper()
            told.add(name)


def test_a_fight_that_is_over_has_no_odds_until_it_is_undone(gm):
    view = begin(gm, fleet(rule_set("mdc"), 2))
    do(gm, lambda session: session.overrule((1, "fate", "destroyed")))
    while not gm.space.playing.session.is_over:
        do(gm, lambda session: session.accept(Weight.ROUND))
    assert not view.odds.isVisible()
    while gm.space.playing.session.is_over:
        do(gm, Session.undo)
    assert view.odds.isVisible()


def test_a_figure_to_overrule_has_room_for_its_unit(gm):
    view = begin(gm, fleet(rule_set("mdc"), 2))
    view.commands.overrule(0)
    boxes = gm.window.findChild(OverruleDialog).findChildren(QDoubleSpinBox)
    speed = next(each for each in boxes if each.accessibleName() == "Speed")
    speed.setValue(111.5)
    gm.qtbot.waitUntil(speed.isVisible)
    assert speed.fontMetrics().horizontalAdvance(speed.text()) < speed.lineEdit().width()
