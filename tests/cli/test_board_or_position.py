"""A grid that could be a board of mines is never taken for one in silence."""

from support import run


def test_dashes_that_fit_a_solved_board_and_a_position_are_refused():
    result = run("analyze", "-", "--mines", 1, stdin="*1-\n11-\n---\n")
    assert result.returncode == 1
    assert "with 0 for the first, or with H for the second" in " ".join(result.stderr.split())


def test_analyze_says_when_it_takes_a_board_as_all_covered():
    result = run("analyze", "-", "--json", stdin="0 0 -1\n0 0 -1\n-1 -1 -1\n")
    assert result.returncode == 0
    assert "every cell is taken as covered" in " ".join(result.stderr.split())
