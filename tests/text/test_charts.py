import pytest
from hypothesis import given
from hypothesis import strategies as st

from campo_minado import i18n
from campo_minado.storage.series import Series
from campo_minado.text.charts import Trend, chart


def trend(values, spec=".1f"):
    series = Series()
    series.extend(values, [1.7e9])
    return Trend("Speed", series, "wins" if spec else "games", spec)


def test_a_bar_ends_at_the_label_of_its_value():
    heading, lines = chart(trend([1, 2, 3, 4]), 31, 7, has_blocks=True)
    assert heading.startswith("Speed")
    assert heading.endswith("1.0 to 4.0")
    assert [(axis + bars).rstrip() for axis, bars in lines[:-1]] == [
        "    4 │                   ▄▄▄▄",
        "    3 │             ▄▄▄▄  ████",
        "    2 │       ▄▄▄▄  ████  ████",
        "    1 │ ▄▄▄▄  ████  ████  ████",
        "    0 ╰── each bar is 1 win ───",
    ]


@pytest.mark.parametrize(("wins", "words"), [(24, "2 wins"), (15, "1–2 wins"), (130, "≈11 wins")])
def test_the_caption_says_how_many_games_make_a_bar(wins, words):
    assert f" each bar is {words} " in chart(trend([1] * wins), 31, 7, True).lines[-2][0]


def test_a_long_series_is_told_by_medians_or_by_shares():
    assert chart(trend([1, 1, 99] * 6 + [5] * 18), 31, 7, True).heading.endswith("1.0 to 5.0")
    shares = trend([0] * 9 + [1] * 11, spec="")
    assert chart(shares, 34, 8, True).heading.endswith("10% to 100%")
    assert "after 20 games" in chart(trend([1] * 19, spec=""), 34, 8, True).lines[0][0]


@pytest.mark.parametrize("language", ["en", "pt"])
@given(st.lists(st.integers(0, 10**8), min_size=2), st.integers(34, 90), st.integers(6, 13))
def test_it_fills_its_room_and_no_more(language, times, width, height):
    i18n.set_language(language)
    _, lines = chart(trend([ms / 1000 for ms in times]), width, height, has_blocks=False)
    assert [len(axis + bars) for axis, bars in lines] == [width] * (height - 1)
    assert all(bars.isascii() for _, bars in lines)
