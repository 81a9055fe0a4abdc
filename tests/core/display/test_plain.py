from keelwright.display.blocks import Heat
from keelwright.display.plain import as_tables


def test_weak_firepower_reads_as_it_is_drawn_and_not_as_none():
    heat = Heat("Firepower", ("1", "2", "3", "4"), (("Front", (1_234.4, 3.5, 0.4, 0)),))
    (table,) = as_tables([heat])
    assert table.rows == (("Front", "1,234", "3.5", "0.4", "0"),)
