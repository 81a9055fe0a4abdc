import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from keelwright.display.placing import places
from keelwright.rules import rule_set
from keelwright_desktop.window.map.tokens import draw_token
from keelwright_desktop.window.ships.drawing import DrawingEditor
from keelwright_desktop.window.widgets.gallery import HullGallery

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def drawing(gm):
    gm.turn_to("Picture")
    gm.qtbot.wait(1)
    return gm.editor.findChild(DrawingEditor)


def drag(gm, widget, start, end):
    gm.qtbot.mousePress(widget, LEFT, pos=start)
    gm.qtbot.mouseMove(widget, end)
    gm.qtbot.mouseRelease(widget, LEFT, pos=end)


def pixel(drawing, point):
    return drawing.canvas.pixel(point).toPoint()


def spot(gm, system):
    return gm.stored("Halberd").weapons[system].group_spots[0]


def token(design):
    image = QImage(80, 80, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        draw_token(painter, QPointF(40, 40), 20, 0, QColor("blue"), rule_set(design.rules).silhouette(design), 0)
    return image


def test_a_dragged_mount_moves_on_the_token_too_and_is_undone_in_one_step(gm, drawing):
    before = gm.document
    start = pixel(drawing, places(drawing.canvas.ship)[2][0])
    drag(gm, drawing.canvas, start, pixel(drawing, (20, -50)))
    assert spot(gm, 2) == pytest.approx((20, -50), abs=1)
    assert token(gm.document) != token(before)
    gm.space.undo.trigger()
    assert gm.stored("Halberd") == before


def test_a_click_only_picks_and_a_drop_outside_the_picture_moves_nothing(gm, drawing):
    start = pixel(drawing, places(drawing.canvas.ship)[2][0])
    drag(gm, drawing.canvas, start, start + QPoint(1, 0))
    assert drawing.rows.currentIndex().row() == 2
    drag(gm, drawing.canvas, start, QPoint(-30, -30))
    assert not gm.space.undo.isEnabled()


def test_a_row_is_dragged_from_the_list_onto_the_hull(gm, drawing):
    view = drawing.rows.viewport()
    start = drawing.rows.visualRect(drawing.rows.model().index(1, 0)).center()
    drag(gm, view, start, view.mapFromGlobal(drawing.canvas.mapToGlobal(pixel(drawing, (2, -60)))))
    assert spot(gm, 1) == pytest.approx((0, -60), abs=1)


def test_arcs_are_set_on_the_ring_and_a_mount_keeps_its_last(gm, drawing):
    gm.qtbot.mouseClick(drawing.canvas, LEFT, pos=pixel(drawing, (-115, 0)))
    assert str(gm.stored("Halberd").weapons[0].arc) == "front/left"
    gm.press("Front")
    gm.press("Left")
    assert (str(gm.document.weapons[0].arc), drawing.arcs[3].isChecked()) == ("left", True)
    assert "at least one arc" in gm.window.notice.text.text()


def test_mounts_are_split_placed_and_aimed_from_the_keyboard(gm, drawing):
    gm.press("Split")
    gm.qtbot.keyClicks(drawing.canvas, " bf")
    assert str(gm.document.weapons[0].arc) == "1 front, 1 rear"
    x, y = places(drawing.canvas.ship)[1][0]
    for _ in range(3):
        gm.qtbot.keyClick(drawing.canvas, Qt.Key.Key_Up)
    assert str(gm.stored("Halberd").weapons[0].spots) == f"auto; {x}, {y + 6}"
    gm.space.undo.trigger()
    assert gm.document.weapons[0].spots is None


def test_a_hull_is_chosen_by_its_picture(gm, drawing):
    gm.qtbot.mouseClick(gm.field("silhouette").input, LEFT)
    view = gm.window.findChild(HullGallery).list
    (item,) = view.findItems("Station", Qt.MatchFlag.MatchExactly)
    assert view.viewport().rect().contains(view.visualItemRect(item))
    gm.qtbot.mouseClick(view.viewport(), LEFT, pos=view.visualItemRect(item).center())
    assert gm.stored("Halberd").silhouette == drawing.canvas.ship.shape == "station"
