import pytest

from campo_minado.text.output import WIDTH, wrapped


@pytest.mark.parametrize("cell", ["(3, 2)", "(1-3, 12)", "(10, 4-6)"])
def test_no_line_ends_inside_a_cells_coordinates(cell):
    for before in range(WIDTH - 12, WIDTH):
        text = wrapped(f"{'x' * before} {cell} is safe.")
        assert cell in text
        assert max(map(len, text.splitlines())) <= WIDTH
