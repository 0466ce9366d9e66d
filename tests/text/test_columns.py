import textwrap
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campo_minado.text.columns import center, display_width, ljust, rjust, wrap


@pytest.mark.parametrize(
    ("text", "width"),
    [("", 0), ("mine", 4), ("ação", 4), ("Jose\u0301", 4), ("扫雷 ok", 7), ("Ａ", 2), ("█≈✓", 3)],
)
def test_wide_characters_count_two_and_combining_ones_nothing(text, width):
    assert display_width(text) == width


def test_padding_counts_columns_and_never_cuts():
    assert ljust("雷", 4) == "雷  "
    assert rjust("雷", 4) == "  雷"
    assert center("雷", 4, "-") == "-雷-"
    assert ljust("扫雷", 3) == rjust("扫雷", 3) == center("扫雷", 3) == "扫雷"


def test_wide_text_wraps_by_columns():
    assert wrap("扫雷 扫雷 ok", 7, indent=" ") == ["扫雷", " 扫雷", " ok"]
    assert wrap("扫雷扫雷", 5) == ["扫雷", "扫雷"]
    assert wrap("扫雷扫雷 ok", 5, break_long_words=False) == ["扫雷扫雷", "ok"]


def test_an_accent_stays_with_its_letter():
    assert wrap("e\u0301" * 3, 2) == ["éé", "é"]


@pytest.mark.parametrize("text", ["", "   ", "\n"])
def test_a_blank_text_is_one_empty_line(text):
    assert wrap(text, 2) == [""]


def test_hyphens_break_a_line_only_on_request():
    assert wrap("the all-mines", 10) == ["the", "all-mines"]
    assert wrap("the all-mines", 10, break_on_hyphens=True) == ["the all-", "mines"]


@given(st.lists(st.text("aç≈", min_size=1, max_size=8), min_size=1), st.integers(10, 30))
def test_narrow_text_wraps_as_textwrap_does(words, width):
    text = " ".join(words)
    assert wrap(text, width, indent="  ") == textwrap.wrap(text, width, subsequent_indent="  ")


@given(st.text("a雷\u0301- \n\t"), st.integers(3, 20))
def test_every_line_fits_and_nothing_is_lost(text, width):
    lines = wrap(text, width, indent=" ")
    assert max(map(display_width, lines)) <= width
    assert normalize("NFD", "".join("".join(lines).split())) == "".join(text.split())
