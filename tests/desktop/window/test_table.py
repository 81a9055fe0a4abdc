from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from keelwright.engine.table.questions import Pick, Weight
from keelwright.errors import StorageError
from keelwright.exchange.starters import starter_encounters
from keelwright.odds.story import tell
from keelwright.play.session import SET_BACK, Session
from keelwright.play.stops import Asking, BetweenRounds, Rolling
from keelwright.rules import rule_sets
from keelwright_desktop.window.table import fight, playing
from support.table import as_json, events, lines
from support.toy import SKIFF, encounter

LEFT = Qt.MouseButton.LeftButton
GUN = {"name": "Laser", "rate": 1, "damage": "1D6x10", "arc": "turret", "range": 20}
HERO = SKIFF | {"name": "Hero", "hull": 900, "weapons": [GUN]}
FOE = HERO | {"name": "Foe", "hull": 777}


class AtTheTable:
    def __init__(self, gm, name):
        self.gm = gm
        gm.window.go_to("encounters")
        gm.open(name)
        gm.press("Run it at the table")
        gm.wait_for(gm.space.playing.lane)

    @property
    def view(self):
        return self.gm.space.view

    @property
    def session(self):
        return self.gm.space.playing.now.session

    def until(self, proposed):
        while not (isinstance(self.session.stop, Asking) and self.session.stop.prompt.proposed == proposed):
            self.gm.keys("Return")

    def token(self, place):
        self.view.board.repaint()
        return self.view.board.tokens[place].toPoint()

    def dialog(self):
        (dialog,) = (each for each in self.gm.window.findChildren(QDialog) if each.isVisible())
        return dialog

    def choose(self, menu, text):
        menu.aboutToShow.emit()
        next(each for each in menu.actions() if each.text() == text).trigger()
        menu.close()


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(fight, "FIGHTS_FROM_HERE", 2)
    monkeypatch.setattr(playing, "any_seed", lambda: 1)


@pytest.fixture
def table(gm):
    ours = {"tactics": "hold", "ships": [{"ship": HERO, "at": [0, 0]}]}
    theirs = {"tactics": "hold", "ships": [{"ship": FOE, "at": [x, y]} for x, y in ((5, 0), (5, 6))]}
    gm.library.take_in([encounter(ours, theirs, name="Ambush")])
    return AtTheTable(gm, "Ambush")


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_enter_alone_plays_the_simulated_fight(gm, rules):
    scene = min(starter_encounters(rules), key=lambda each: len(rules.roster(each)))
    table = AtTheTable(gm, scene.name)
    while table.session.rounds_over < 2:
        gm.keys("Return")
    assert all(reply.act == "accept" for each in table.session.record.chapters for reply in each.replies)
    while not table.session.is_over:
        gm.keys("Shift+Return")
    assert events(table.session) == as_json(tell(scene, 1).events)
    assert table.view.question.title.text() in tell(scene, 1).verdict


def test_an_empty_table_offers_the_encounters(gm):
    gm.window.go_to("table")
    gm.press("Pick an encounter…")
    gm.pick("wolves")
    gm.wait_for(gm.space.playing.lane)
    assert gm.space.when.text() == "Melee 1"
    assert gm.library.fights.entries()[0].name.startswith("Wolves at the convoy, ")


def test_it_reopens_at_the_same_question_and_undo_still_reaches_the_start(table, gm):
    gm.keys("Shift+Return")
    table.until("fire")
    before = table.view.question.title.text(), lines(table.session)
    gm.restart()
    gm.wait_for(gm.space.playing.lane)
    assert (table.view.question.title.text(), lines(table.session)) == before
    while table.session.can_undo:
        gm.keys("Ctrl+Z")
    assert (table.view.journal.lines, gm.space.when.text()) == ((), "Melee 1")
    while table.session.record.undone:
        gm.keys("Ctrl+Shift+Z")
    assert (table.view.question.title.text(), lines(table.session)) == before


def test_a_fight_whose_round_no_longer_replays_opens_at_its_start_with_its_odds(table, gm):
    gm.keys("Shift+Return")
    table.until("fire")
    saved = gm.space.playing.now.saved
    *earlier, last = saved.record.chapters
    strayed = replace(last, replies=(*last.replies, last.replies[0]._replace(question="one that is no longer asked")))
    gm.library.fights.keep(saved, replace(saved.record, chapters=(*earlier, strayed)), "Melee 2")
    gm.restart()
    gm.qtbot.waitUntil(lambda: bool(gm.space.playing.now and table.view.odds.odds))
    assert (gm.space.when.text(), gm.window.notice.text.text()) == ("Melee 2", SET_BACK)


def test_a_click_on_the_map_aims_the_guns(table, gm):
    table.until("fire")
    gm.qtbot.mouseClick(table.view.board, LEFT, pos=table.token(2))
    assert (table.view.question.accept.accessibleName(), table.view.board.preview.aims) == ("Order", [(5, 6)])
    gm.keys("Return")
    assert any("Hero" in line and "at Foe 2" in line for line in lines(table.session))


def test_a_changed_choice_says_so_and_its_number_brings_the_captains_back(table, gm):
    table.until("fire")
    orders = table.view.question.orders
    gm.qtbot.mouseClick(table.view.board, LEFT, pos=table.token(2))
    assert (orders.buttons[0].text()[-1], orders.restore.isVisible()) == ("☆", True)
    gm.keys("1")
    assert (orders.buttons[0].text()[-1], orders.restore.isVisible()) == ("★", False)
    assert orders.answer == table.session.stop.prompt.proposal


def test_the_pace_is_chosen_and_remembered(table, gm):
    gm.space.pace.pick("IDLE")
    gm.restart()
    gm.wait_for(gm.space.playing.lane)
    for _ in range(8):
        gm.keys("Return")
    assert gm.space.when.text().startswith("Melee 1, second ")
    assert {reply.pace for reply in table.session.record.chapters[0].replies} == {Weight.IDLE}


def test_an_illegal_order_says_why_and_changes_nothing(table, gm):
    table.until("fire")
    before = table.session.record
    gm.press("Add " + table.view.question.orders.order.blanks[0].noun)
    gm.keys("Return")
    assert table.view.question.problem.isVisible()
    assert table.view.question.problem.text().startswith("Not allowed: ")
    assert table.session.record == before


def test_real_dice_are_typed_in_and_an_impossible_number_is_refused(table, gm):
    table.choose(table.view.commands.sides.menu(), "Red: real dice, typed in")
    gm.keys("Return")
    assert isinstance(table.session.stop, Rolling)
    gm.qtbot.keyClicks(QApplication.focusWidget(), "21")
    gm.keys("Return")
    assert table.view.question.problem.text() == "1d20 gives 1 to 20, not 21."
    gm.qtbot.keyClicks(QApplication.focusWidget(), "19")
    gm.keys("Return")
    assert next(each.event for each in table.session.told if each.event.kind == "initiative")["roll"] == 19


def test_a_ship_is_switched_by_a_click_or_by_the_keyboard(table, gm):
    ships = table.view.commands.ships
    gm.qtbot.mouseClick(ships.viewport(), LEFT, pos=ships.switch_of(ships.visualRect(ships.index_of(1))).center())
    assert table.session.controls.by_hand == {0, 1}
    ships.pick(0)
    ships.setFocus()
    gm.keys("Space")
    assert table.session.controls.by_hand == {1}


def test_the_gm_overrules_in_a_dialog_or_by_dragging_and_the_log_shows_it(table, gm):
    start, board = table.token(1), table.view.board
    gm.qtbot.mousePress(board, LEFT, pos=start)
    gm.qtbot.mouseMove(board, start + QPoint(-60, 0))
    gm.qtbot.mouseRelease(board, LEFT, pos=start + QPoint(-60, 0))
    assert table.session.table.fight.roster[1].x < 5
    table.view.commands.ships.pick(2)
    gm.press("Overrule…")
    next(each for form in table.dialog().forms for each in form.inputs if each.blank.value == 777).fill(7)
    gm.press("Overrule", table.dialog())
    assert table.session.table.fight.roster[2].hull == 7
    said = [line.text for line in table.view.journal.lines if line.text.startswith("GM: ")]
    assert ["Foe 1, Position" in said[0], "777" in said[1]] == [True, True]


def test_a_library_ship_is_brought_in(table, gm):
    table.until("fire")
    gm.press("Bring in…")
    gm.pick("Cutpurse")
    table.choose(QApplication.activePopupWidget(), "Join Blue")
    assert "Cutpurse" in [card.name for card in table.view.commands.ships.cards]
    targets = next(
        each
        for each in table.view.question.orders.blanks.leaves()
        if isinstance(each.blank, Pick) and each.blank.is_a_ship
    )
    assert 3 in targets.options


def test_the_odds_follow_the_fight(table, gm):
    gm.qtbot.waitUntil(lambda: table.view.odds.share.text() == "0.0%")
    hull = next(each for form in _dials(table, 2) for each in form.blanks if each.value == 777)
    gm.space.playing.do(lambda fight: fight.overrule((1, "fate", "destroyed"), (2, hull.key, 1)))
    gm.qtbot.waitUntil(lambda: table.view.odds.share.text() == "100.0%")
    assert table.view.odds.subject.text() == "Red to win from here"


def test_the_players_screen_follows_the_fight_and_shows_nothing_of_the_enemys_state(table, gm):
    gm.press("Players’ screen")
    screen = gm.space.players
    before = screen.grab().toImage()
    hull = next(each for form in _dials(table, 1) for each in form.blanks if each.value == 777)
    gm.space.playing.do(lambda fight: fight.overrule((1, hull.key, 100)))
    assert screen.grab().toImage() == before
    assert [card.name for card in screen.order.ships.cards] == ["Hero"]
    gm.space.playing.do(lambda fight: fight.accept(Weight.ROUND))
    assert screen.when.text() == "Melee 2"
    assert not any("Foe" in each.text() for each in screen.findChildren(QLabel) if each.isVisible())


def _dials(table, place):
    return table.session.table.umpire.dials(table.session.table.fight, table.session.table.fight.roster[place])


def test_at_the_end_damage_is_kept_and_a_recap_written(table, gm, tmp_path):
    for _ in range(4):
        gm.keys("Shift+Return")
    gm.space.playing.do(lambda fight: fight.overrule((1, "fate", "destroyed"), (2, "fate", "destroyed")))
    gm.press("Keep the damage on the ships…")
    gm.press("Keep", table.dialog())
    hero = gm.stored("Hero")
    assert hero.condition.share_lost(hero) == pytest.approx(1 - table.session.table.fight.roster[0].hull_share())
    assert (hero.condition.is_sound, gm.stored("Foe").condition.is_sound) == (False, True)
    gm.space.playing.rename("The ambush")
    gm.press("Export a recap…")
    gm.choose_file(tmp_path / "recap.md")
    assert (
        (tmp_path / "recap.md").read_text(encoding="utf-8").startswith("# The ambush\n\n**Victory for Red in 4 melees")
    )


def test_a_replay_is_taken_over_where_it_stands(gm):
    gm.window.go_to("encounters")
    gm.turn_to("Watch a fight")
    watching = gm.space.results.watching
    gm.qtbot.waitUntil(lambda: watching.replay is not None)
    watching.go_to(20)
    story, seen = watching.replay.story, watching.replay.frames[20].events
    gm.press("Take over")
    gm.wait_for(gm.space.playing.lane)
    session = gm.space.playing.now.session
    assert events(session) == as_json(story.events[: len(session.told)])
    assert (len(session.told) >= seen, session.rounds_over <= story.events[seen - 1].round) == (True, True)


def test_an_answer_that_cannot_be_stored_has_not_happened(table, gm, monkeypatch):
    def full(*arguments):
        raise StorageError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(gm.library.fights, "keep", full)
        gm.keys("Shift+Return")
        assert gm.message() == "The disk is full."
    assert (table.session.told, type(table.session.stop)) == ([], BetweenRounds)
    gm.space.playing.do(Session.accept)
    assert table.session.replies == 1


def test_a_great_fight_is_played_off_the_windows_thread(gm):
    sides = [{"tactics": "hold", "ships": [{"ship": ship, "count": 21}]} for ship in (HERO, FOE)]
    gm.library.take_in([encounter(*sides, name="Armada")])
    table = AtTheTable(gm, "Armada")
    gm.keys("Shift+Return")
    assert gm.space.playing.lane.is_busy
    gm.wait_for(gm.space.playing.lane)
    assert (table.session.rounds_over, gm.space.when.text()) == (1, "Melee 2")


@pytest.mark.parametrize("others", [0, 1])
def test_undo_brings_a_binned_fight_back(table, gm, others):
    for _ in range(others):
        gm.library.fights.copy(gm.space.open_id)
    binned = gm.space.open_id
    gm.space.discard.trigger()
    gm.qtbot.waitUntil(lambda: gm.space.open_id != binned)
    gm.window.menus.undo.trigger()
    gm.qtbot.waitUntil(lambda: gm.space.open_id == binned)
    assert len(gm.library.fights.entries()) == 1 + others


def test_the_orders_after_the_ninth_have_letters(gm):
    table = AtTheTable(gm, "Line of battle")
    orders = table.view.question.orders
    while not (isinstance(table.session.stop, Asking) and len(table.session.stop.prompt.orders) > 10):
        gm.keys("Return")
    gm.keys("B")
    assert orders.order is table.session.stop.prompt.orders[10]
    assert all(each.text()[0] in "123456789ABCDEF⊘" for each in orders.buttons)


def test_tab_leads_out_of_an_orders_blanks_to_the_ships_and_round_again(table, gm):
    table.until("fire")
    start, visited = QApplication.focusWidget(), []
    while start not in visited and len(visited) < 60:
        gm.keys("Tab")
        visited.append(QApplication.focusWidget())
    assert (visited[-1], len(set(visited))) == (start, len(visited))
    assert table.view.commands.ships in visited


def test_a_finished_fight_reopens_with_its_wrecks_on_the_map(table, gm):
    far_and_lost = (1, "at", [900, 0]), (1, "fate", "disabled"), (2, "fate", "destroyed")
    gm.space.playing.do(lambda fight: fight.overrule(*far_and_lost))
    gm.restart()
    gm.qtbot.waitUntil(lambda: bool(gm.space.playing.now))
    board = table.view.board
    gm.qtbot.waitUntil(lambda: board.rect().contains(board.pixel(900, 0).toPoint()))
