import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMenu

from keelwright.engine.model.position import Position
from keelwright.rules import rule_sets
from keelwright_desktop.window.map.setup import SHIP_DRAG

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


@pytest.fixture
def board(gm):
    gm.keys("Ctrl+2")
    gm.odds()
    gm.qtbot.wait(1)
    return gm.space.map


def drag(gm, board, start, end):
    gm.qtbot.mousePress(board, LEFT, pos=start.toPoint())
    gm.qtbot.mouseMove(board, end.toPoint())
    gm.qtbot.mouseRelease(board, LEFT, pos=end.toPoint())


def drop(gm, board, ship, x, y, side):
    cargo = QMimeData()
    cargo.setData(SHIP_DRAG, str(gm.library.ships.named(ship).id).encode())
    board.dropEvent(QDropEvent(board.pixel(x, y), Qt.DropAction.CopyAction, cargo, LEFT, NONE))
    (menu,) = (each for each in gm.space.findChildren(QMenu) if each.isVisible())
    next(each for each in menu.actions() if each.text() == f"Add to {side}").trigger()
    menu.close()


def test_dragging_ships_picks_and_moves_them_as_one_step(gm, board):
    drag(gm, board, board.pixel(26, 0), board.pixel(16, -5))
    assert gm.editor.forces.path == ("sides", 1, "ships", 0)
    assert gm.stored("Wolves at the convoy").sides[1].ships[0].at == Position(16, -5)
    assert gm.field("sides", 1, "ships", 0, "at").input.text() == "16, -5"
    gm.space.undo.trigger()
    assert gm.document.sides[1].ships[0].at == Position(26, 0)


def test_a_click_that_barely_moves_edits_nothing(gm, board):
    drag(gm, board, board.pixel(26, 0), board.pixel(26, 0) + QPointF(2, 1))
    assert not gm.space.undo.isEnabled()


def test_the_knob_turns_them(gm, board):
    middle = board.pixel(0, 0)
    drag(gm, board, middle + QPointF(gm.window.fontMetrics().height() * 2.4, 0), middle + QPointF(0, 80))
    assert gm.document.sides[0].ships[0].facing == 180


def test_the_keyboard_moves_and_turns_them(gm, board):
    gm.qtbot.keyClick(board, Qt.Key.Key_Up)
    gm.qtbot.keyClicks(board, "]")
    placement = gm.document.sides[0].ships[0]
    assert (placement.at.x, placement.at.y > 0, placement.facing) == (0, True, 105)


def test_zoom_keeps_the_point_under_the_mouse_and_dragging_space_pans(gm, board):
    under = QPointF(40, 50)
    before, scale = board.place(under), board.scale
    board.zoom(2, under)
    assert board.scale == 2 * scale
    assert board.place(under) == before
    drag(gm, board, QPointF(10, 60), QPointF(30, 60))
    assert board.place(under + QPointF(20, 0)) == before
    gm.press("Show everything")
    assert board.scale == pytest.approx(scale)


def test_a_ship_dropped_from_the_library_joins_the_chosen_side_and_follows_its_design(gm, board):
    drop(gm, board, "Shrike", 10, 5, "Pirates")
    added = gm.document.sides[1].ships[-1]
    assert (added.ship.name, added.at) == ("Shrike", Position(10, 5))
    assert gm.space.editing.stored.ship_ids[-1] == gm.library.ships.named("Shrike").id


def test_moving_one_unplaced_side_leaves_the_other_where_it_was(gm, board):
    gm.space.create_new(rule_sets()[0])
    for side in (0, 1):
        gm.editor.forces.pick(("sides", side))
        gm.space.tray.taken.emit(gm.library.ships.named("Halberd").id)
    ours, theirs = board.scene.berths
    drag(gm, board, board.pixel(theirs.x, theirs.y), board.pixel(theirs.x, 5))
    assert [(each.x, each.y) for each in board.scene.berths] == [(ours.x, ours.y), (theirs.x, 5)]


def test_on_a_grid_obstacles_and_ships_keep_to_whole_squares(gm, board):
    gm.open("Among the rocks")
    assert {entry.rules for entry in gm.space.tray.list.entries} == {"d20"}
    rock = board.scene.landmarks[0]
    drag(gm, board, board.pixel(rock.x, rock.y), board.pixel(rock.x + 2.2, rock.y + 0.9))
    assert gm.document.obstacles[0].at == Position(rock.x + 2, rock.y + 1)


def test_a_place_to_reach_is_on_the_map_and_can_be_dragged(gm, board):
    gm.editor.forces.pick(("sides", 0))
    gm.enter(("sides", 0, "goal", "kind"), "reach")
    gm.enter(("sides", 0, "goal", "at"), "12, -8")
    drag(gm, board, board.pixel(12, -8), board.pixel(12, 8))
    assert gm.document.sides[0].goal.at == Position(12, 8)


def test_ships_can_be_moved_after_coming_back_to_the_workspace(gm, board):
    gm.keys("Ctrl+1")
    gm.keys("Ctrl+2")
    drag(gm, board, board.pixel(26, 0), board.pixel(16, -5))
    assert gm.document.sides[1].ships[0].at == Position(16, -5)


def test_ships_in_the_tray_can_be_picked_up(gm, board):
    view = gm.space.tray.list
    assert view.dragEnabled()
    assert view.model().flags(view.model().index(0, 0)) & Qt.ItemFlag.ItemIsDragEnabled


def test_new_obstacles_do_not_land_on_each_other(gm, board):
    gm.open("Among the rocks")
    gm.turn_to("Scene")
    gm.press("Add obstacle")
    gm.press("Add obstacle")
    assert len({each.at for each in gm.document.obstacles}) == len(gm.document.obstacles)


def test_space_goes_through_the_ships_to_a_goal_which_the_arrows_then_move(gm, board):
    gm.space.editing.edit("Goal", ("sides", 0, "goal"), {"kind": "reach", "at": "10, 0"})
    board.setFocus()
    gm.qtbot.keyClick(board, Qt.Key.Key_Space)
    assert gm.editor.forces.path == ("sides", 0, "ships", 1)
    for _ in range(2):
        gm.qtbot.keyClick(board, Qt.Key.Key_Space, Qt.KeyboardModifier.ShiftModifier)
    ships = gm.document.sides[0].ships
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Up, Qt.Key.Key_Delete):
        gm.qtbot.keyClick(board, key)
    assert gm.document.sides[0].goal.at == Position(10, 2 * board.grain())
    assert gm.document.sides[0].ships == ships


def test_control_with_an_arrow_pans_and_edits_nothing(gm, board):
    before = board.centre.x()
    gm.qtbot.keyClick(board, Qt.Key.Key_Right, Qt.KeyboardModifier.ControlModifier)
    assert board.centre.x() > before
    assert not gm.space.undo.isEnabled()
