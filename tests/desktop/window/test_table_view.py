"""What is always in view at the table, judged by where it lies on a laptop's screen."""

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QFontMetrics, QTextDocumentFragment
from PySide6.QtWidgets import QDoubleSpinBox

from keelwright.engine.table.questions import Weight
from keelwright.engine.table.readouts import Due, Urgency
from keelwright.exchange.starters import starter_encounters
from keelwright.fields import revise
from keelwright.play.record import Controls
from keelwright.play.session import Session
from keelwright.rules import rule_set, rule_sets
from keelwright_desktop.window.map.view import MapView
from keelwright_desktop.window.table import fight
from keelwright_desktop.window.table.overruling import OverruleDialog
from keelwright_desktop.window.table.tracker import WRAPPED, is_running
from keelwright_desktop.window.theme import SMALL, font
from support.toy import SKIFF, encounter

every_game = pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)


@pytest.fixture(autouse=True)
def no_odds(monkeypatch):
    monkeypatch.setattr(fight.FightView, "_run_the_odds", lambda view: None)


def fleet(rules, ships):
    """The starter with most kinds of ship, swollen or cut down to so many."""
    scene = max(starter_encounters(rules), key=lambda each: len(each.placements))
    for number, side in enumerate(scene.sides[:2]):
        kinds = [each for each in side.ships if not each.ship.hangar.total][: ships // 2]
        counts = [len(range(place, ships // 2, len(kinds))) for place in range(len(kinds))]
        placed = [revise(each, ("count",), count) for each, count in zip(kinds, counts, strict=True)]
        scene = revise(scene, ("sides", number, "goal"), {})
        scene = revise(scene, ("sides", number, "ships"), placed)
    return revise(scene, ("name",), "Fleet action")


def begin(gm, scene):
    space = gm.window.go_to("table")
    space.begin(gm.library.encounters.get(gm.library.take_in([scene])[-1].id), 1)
    gm.wait_for(space.playing.lane)
    ships = frozenset(range(len(space.playing.now.scene.roster)))
    do(gm, lambda session: session.switch(Controls(ships)))
    return space.view


def do(gm, act):
    gm.space.playing.do(act)
    gm.wait_for(gm.space.playing.lane)
    gm.qtbot.wait(1)


def plain(text):
    return " ".join(text.split())


def is_whole(text, box):
    return box.contains(QFontMetrics(font(SMALL)).boundingRect(box, WRAPPED, text))


def on_screen(widget, box):
    return widget.visibleRegion().boundingRect().contains(box)


def hidden(gm):
    """Whatever should be in view, and is not."""
    view, now = gm.space.view, gm.space.playing.now.outlook
    ships, missing = view.commands.ships, []
    plan, headings = ships.plan, {each.text(): each for each in view.commands.order.headings if each.isVisible()}
    for card in (each for each in now.ships if each.is_present or each.countdowns):
        index = ships.index_of(card.place)
        row, box = plan.rows[index.row()], ships.visualRect(index)
        if not on_screen(ships.viewport(), box):
            missing.append(card.name)
        if row.below and not is_whole(row.below, QRect(0, 0, box.width(), box.height() - plan.line)):
            missing.append(row.below)
        for topic, _, text in (each for each in card.countdowns if each.topic.urgency is not Urgency.NOTE):
            if topic in row.cells:
                cell = headings[topic.label].geometry()
                is_shown = is_whole(row.cells[topic], cell) and cell.right() <= ships.switch_of(box).left()
            else:
                is_shown = (text if plan.is_spelt_out else topic.label) in plain(row.below + row.beside)
            missing += [] if is_shown else [f"{card.name}: {text}"]
    for due, (_, text, box) in zip(now.upcoming, view.upcoming.lines, strict=True):
        if not (text in (due.text, due.brief) and is_whole(text, box) and on_screen(view.upcoming, box)):
            missing.append(due.text)
    return missing


@every_game
@pytest.mark.parametrize("ships", [2, 20])
def test_every_countdown_and_all_that_is_due_stay_in_view(gm, rules, ships):
    view, topics = begin(gm, fleet(rules, ships)), set()
    assert len(view.commands.ships.cards) >= ships
    for step in range(16):
        if not gm.space.playing.session.is_over:
            do(gm, lambda session, step=step: [session.accept(pace) for pace in paces(session, step)])
        assert hidden(gm) == []
        topics |= {each.topic for card in view.commands.ships.cards for each in card.countdowns}
    assert topics
    assert gm.window.size().toTuple() == (1366, 740)


def paces(session, step):
    """Four looks into each round."""
    for pace in [Weight.ROUND] if step % 4 == 3 else [Weight.DECISION] * (1 + len(session.table.roster) // 3):
        if not session.is_over:
            yield pace


def test_twenty_ships_that_are_all_ionized_strained_and_plotting_fit(gm):
    view = begin(gm, fleet(rule_set("d6"), 20))

    def beset(session):
        for ship in session.table.fight.roster:
            ship.ionized_next, ship.speed, ship.rounds_plotted = 1, 3, 0
        session.table.mark_the_round()
        while session.table.umpire.clock(session.table.fight) != "action 1":
            session.accept(Weight.DECISION)

    do(gm, beset)
    assert {"To come", "Strain", "Ion", "Jump"} <= {each.topic.label for each in view.commands.ships.plan.columns}
    assert hidden(gm) == []


def test_twenty_unlike_ships_that_all_fire_at_once_are_all_named(gm):
    def ship(number):
        guns = [{"name": f"Mark {number} {kind} cannon", "rate": 15, "range": 1} for kind in ("laser", "rail", "ion")]
        return {"ship": SKIFF | {"name": f"Indefatigable {chr(65 + number)}", "weapons": guns}}

    sides = (
        {"tactics": "hold", "ships": [ship(each) | {"at": [x, each]} for each in range(x, x + 10)]} for x in (0, 10)
    )
    view = begin(gm, encounter(*sides, name="Motley"))
    do(gm, lambda session: session.accept())
    assert [line.text.count("Indefatigable") for line in view.upcoming.lines] == [20, 20]
    assert hidden(gm) == []


def test_what_no_strip_could_hold_ends_in_an_ellipsis_and_leaves_the_map_its_room(gm):
    view = begin(gm, fleet(rule_set("mdc"), 2))
    view.upcoming.display([Due(when, "Long Winter (2 guns) · " * 200) for when in ("Now", "Next")], may_shrink=True)
    gm.qtbot.waitUntil(lambda: all(on_screen(view.upcoming, line.box) for line in view.upcoming.lines))
    assert [line.text[-1] for line in view.upcoming.lines] == ["…", "…"]
    assert view.board.height() > view.upcoming.height()


def test_in_a_throng_the_ship_that_acts_and_those_with_something_running_come_first(gm):
    view = begin(gm, encounter(*({"tactics": "hold", "ships": [{"ship": SKIFF, "count": 25}]} for _ in range(2))))
    do(gm, lambda session: session.overrule(*((place, "evasion", 3) for place in (7, 24, 49))))
    do(gm, lambda session: session.accept())
    ships = view.commands.ships
    out_of_view = ships.out_of_view()
    assert ships.cards[0].place == gm.space.playing.now.outlook.acting
    assert (sum(map(is_running, ships.cards)), any(map(is_running, out_of_view))) == (3, False)
    assert view.commands.order.more.text() == f"{len(out_of_view)} ships out of view, none with something running"
    assert 20 <= len(out_of_view) <= 30


def test_the_picked_ship_is_told_in_full_and_each_column_gives_its_rule(gm):
    order = begin(gm, fleet(rule_set("mdc"), 20)).commands.order
    do(gm, lambda session: session.overrule((3, "evasion", 2)))
    order.ships.pick(3)
    assert order.name.text() == order.ships.current.name.upper()
    assert "evading until melee 2, second 15" in plain(order.countdowns.text())
    assert "Evasive maneuvers end" in next(each for each in order.headings if each.text() == "Evades").toolTip()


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
