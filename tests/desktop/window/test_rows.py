from keelwright_desktop.window.widgets.rows import Rows


def test_a_column_fits_its_widest_text_though_another_has_more_letters(qtbot):
    rows = Rows("Table", ("System", "Illicit"), 5)
    qtbot.addWidget(rows)
    rows.resize(600, 100)
    rows.show()
    rows.display([("Flak", "WWWWW")])
    assert rows.columnWidth(1) > rows.fontMetrics().horizontalAdvance("WWWWW")
