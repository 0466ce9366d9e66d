from campo_minado.text.columns import Column, fit_columns, format_row, format_table, table_width

COLUMNS = [Column("left"), Column("right", 3)]


def test_columns_grow_to_their_widest_cell_on_the_terminal():
    rows = [["扫雷", "1"], ["Zoe\u0308", "22"]]
    assert format_table(rows, COLUMNS) == ["扫雷    1", "Zoe\u0308    22"]
    assert table_width(fit_columns(rows, COLUMNS)) == 9


def test_rows_formatted_apart_align_by_the_minimum_widths():
    columns = [Column("left", 4), Column("right", 3, gap=1), Column("left", 5)]
    assert format_row(["a", "1", "x"], columns) == "a      1  x"
    assert format_row(["abc", "123", ""], columns) == "abc  123"


def test_a_cell_that_is_too_wide_is_not_cut():
    assert format_row(["a", "12345"], COLUMNS) == "a  12345"


def test_no_rows_give_no_lines():
    assert format_table([], COLUMNS) == []
