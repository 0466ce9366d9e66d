import pytest
from hypothesis import given
from hypothesis import strategies as st

from campo_minado import i18n
from campo_minado.storage.statistics import Series
from campo_minado.text.charts import Trend, chart


def trend(values, spec=".1f"):
    series = Series()
    series.extend(values, [1.7e9])
    return Trend("Speed", series, "wins" if spec else "games", spec)


def test_a_bar_ends_at_the_label_of_its_value():
    heading, lines = chart(trend([0] * 4 + [1, 2, 3, 4] + [9] * 4), 31, 7, has_blocks=True)
    assert heading.startswith("Speed")
    assert heading.endswith("1.0 to 4.0")
    assert [(axis + bars).rstrip() for axis, bars in lines[:-1]] == [
        "    4 │                   ▄▄▄▄",
        "    3 │             ▄▄▄▄  ████",
        "    2 │       ▄▄▄▄  ████  ████",
        "    1 │ ▄▄▄▄  ████  ████  ████",
        "    0 ╰ moving median, 9 wins ─",
    ]


@pytest.mark.parametrize(("wins", "window"), [(24, 9), (130, 26), (10**5, 1000)])
def test_the_caption_says_how_many_games_make_a_bar(wins, window):
    assert f"median, {window} wins" in chart(trend([1] * wins), 40, 7, True).lines[-2][0]


def test_a_real_change_shows_and_a_stray_game_does_not():
    heading, lines = chart(trend([1, 1, 99] * 6 + [5] * 18), 31, 7, True)
    assert heading.endswith("1.0 to 5.0")
    assert float(lines[0][0].split()[0]) < 10
    shares = trend([0] * 19 + [1] * 19, spec="")
    assert chart(shares, 34, 8, True).heading.endswith("0% to 100%")
    assert "after 20 games" in chart(trend([1] * 19, spec=""), 34, 8, True).lines[0][0]


@pytest.mark.parametrize("language", ["en", "pt"])
@given(st.lists(st.integers(0, 10**8), min_size=10), st.integers(34, 90), st.integers(6, 13))
def test_it_fills_its_room_and_no_more(language, times, width, height):
    i18n.set_language(language)
    _, lines = chart(trend([ms / 1000 for ms in times]), width, height, has_blocks=False)
    assert [len(axis + bars) for axis, bars in lines] == [width] * (height - 1)
    assert all(bars.isascii() for _, bars in lines)
