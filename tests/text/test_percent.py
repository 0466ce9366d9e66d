import pytest

from campo_minado.text.odds import percent


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0%"),
        (1e-9, "<0.1%"),
        (0.001, "0.1%"),
        (0.875, "87.5%"),
        (0.9996, ">99.9%"),
        (1, "100%"),
    ],
)
def test_only_a_certainty_reads_as_one(chance, text):
    assert percent(chance) == text
