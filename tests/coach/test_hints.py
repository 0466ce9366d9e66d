import re
import textwrap
from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from campo_minado import View, i18n
from campo_minado.board import LEVELS, Board, Layout, Rules, State
from campo_minado.coach import hint, proofs
from campo_minado.coach.area import Area, window_of
from campo_minado.ui.words.coach import hint_nudge, hint_reason
from support.coach import all_layouts, around, generate, is_forced, rules_of


def position(mines, picture):
    """The view and the flags of rows of digits, `#` and `F`."""
    rows = picture.split()
    text = "\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows])
    flags = {(r, c) for r, row in enumerate(rows) for c, char in enumerate(row) if char == "F"}
    return View.from_text(text, ignore_flags=True), flags


def flags_on(board):
    rows = str(board).split()
    return {(r, c) for r, row in enumerate(rows) for c, char in enumerate(row) if char == "F"}


def follow(board, advice):
    """Do as the hint says, but for a guess open the first safe cell, so that the game goes on."""
    cell = advice.cell
    if advice.kind == "guess":
        cell = next(cell for cell in board.view().covered() if not board.layout.is_mine(*cell))
    if advice.kind == "mine" or board.tile(*cell) == "F":
        assert board.flag(*cell)
    if advice.kind != "mine":
        assert board.open(*cell)


def hinted_positions(rules, seeds):
    """(view, flags, hint) through whole games, in which flags also fall on random cells."""
    for seed in seeds:
        rng = Random(seed)
        board = Board(rules, seed)
        board.open(seed % rules.rows, seed % rules.cols)
        while not board.is_over:
            view = board.view()
            if rng.random() < 0.15:
                board.flag(*rng.choice(view.covered()))
            if board.is_over:
                break
            flags = flags_on(board)
            advice = hint(view, flags, (rng.randrange(rules.rows), rng.randrange(rules.cols)))
            yield view, flags, advice
            follow(board, advice)
        assert board.state is State.WON


@pytest.fixture(scope="module")
def hints():
    return [
        *hinted_positions(Rules(6, 7, 11), range(30)),
        *hinted_positions(Rules(5, 5, 7, "safe", "flag"), range(20)),
    ]


def proves(view, advice, numbers, total):
    rules = [*rules_of(view, numbers, total), *(([cell], 1) for cell in advice.proven)]
    return is_forced(rules, advice.cell, advice.kind == "mine")


def test_the_positions_cover_every_kind_of_hint(hints):
    seen = Counter((h.kind, min(len(h.numbers), 3), h.uses_total) for _, _, h in hints)
    assert set(product(["safe", "mine", "wrong_flag"], [1, 2, 3], [False])) <= set(seen)
    assert set(product(["safe"], [0, 1, 2], [True])) <= set(seen)
    assert seen["guess", 0, False]


def test_what_a_hint_cites_proves_its_claim(hints):
    for view, flags, advice in hints:
        if advice.kind != "guess":
            assert proves(view, advice, advice.numbers, advice.uses_total)
            assert advice.shown == tuple(view.number(*cell) for cell in advice.numbers)
            assert (advice.cell in flags) == (advice.kind == "wrong_flag")
            # The flags that it leans on follow from the numbers, so the whole claim does.
            rules = rules_of(view)
            assert all(cell in flags and is_forced(rules, cell, 1) for cell in advice.proven)


def test_a_guess_comes_only_when_nothing_new_is_certain(hints):
    for view, flags, advice in hints:
        if advice.kind == "guess":
            rules = rules_of(view)
            assert not any(is_forced(rules, cell, 0) for cell in view.covered())
            assert not any(is_forced(rules, cell, 1) for cell in set(view.covered()) - flags)
            if len(view.covered()) < 13:
                layouts = all_layouts(view)
                mined = sum(advice.cell in layout for layout in layouts)
                assert advice.risk == pytest.approx(mined / len(layouts))


def test_no_proof_has_fewer_numbers(hints):
    checked = Counter()
    for view, flags, advice in hints:
        if advice.kind not in ("safe", "mine") or (
            len(advice.numbers) < 2 and not advice.uses_total
        ):
            continue
        everything = rules_of(view)
        if any(is_forced(everything, flag, 0) for flag in flags):
            continue  # a wrong flag comes first, however long its proof
        proven = {flag for flag in flags if is_forced(everything, flag, 1)}
        rules = [
            (rest, count - len(proven.intersection(cells)))
            for cells, count in rules_of(view, total=False)
            if (rest := [cell for cell in cells if cell not in proven])
        ]
        fewer = len(rules) if advice.uses_total else len(advice.numbers) - 1
        for chosen in combinations(rules, fewer):
            for cell in {cell for cells, _ in chosen for cell in cells}:
                assert not is_forced(chosen, cell, 0)
                assert not is_forced(chosen, cell, 1)
        checked["total" if advice.uses_total else fewer + 1] += 1
    assert {2, 3, 4, "total"} <= set(checked)


def test_a_proof_from_the_total_cites_no_idle_number(hints):
    for view, _, advice in hints:
        for idle in advice.numbers if advice.uses_total else ():
            assert not proves(view, advice, set(advice.numbers) - {idle}, total=True)


@pytest.mark.parametrize("language", ["en", "pt"])
def test_every_hint_reads_as_two_lines_at_most(hints, language):
    i18n.set_language(language)
    for _, _, advice in hints:
        for text in (hint_nudge(advice), hint_reason(advice)):
            assert len(textwrap.wrap(text, 78)) <= 2, text
            assert text[0].isupper() or text[0].isdigit()
        row, col = advice.cell
        assert re.search(rf" {row + 1}, colu\w+ {col + 1}\b", hint_reason(advice, True))
        assert "colu" not in hint_nudge(advice, True)
        for row, col in advice.numbers:
            assert f"({row + 1}, {col + 1})" in hint_nudge(advice, True)
            assert f"({row + 1}, {col + 1})" in hint_reason(advice, True)


@pytest.mark.parametrize(
    ("mines", "picture", "cursor", "cell", "reason"),
    [
        pytest.param(
            2, "2# #2", (0, 1), (0, 1),
            "This 2 touches only two covered cells, so both are mines. Flag the marked cell.",
            id="one number",
        ),
        pytest.param(
            2, "### 121 ...", (0, 0), (0, 0),
            "The 1 allows only 1 mine in the cells it shares with the 2,"
            " whose other covered cells must be mines. Flag the marked cell.",
            id="1-2-1",
        ),
        pytest.param(
            2, "F## 121 ...", (0, 0), (0, 1),
            "This 1 already touches one proven mine, so its other neighbours are safe."
            " Open the marked cell.",
            id="1-2-1 with a flag",
        ),
        pytest.param(
            2, "#### 1221 ....", (0, 1), (0, 1),
            "The 1 allows only 1 mine in the cells it shares with the 2,"
            " whose other covered cells must be mines. Flag the marked cell.",
            id="1-2-2-1",
        ),
        pytest.param(
            2, "#### 1111 ....", (0, 2), (0, 2),
            "The left 1 must have 1 mine in the cells it shares with the right 1,"
            " which then needs no more. Open the marked cell.",
            id="1-1",
        ),
        pytest.param(
            2, "#F# 121 ...", (0, 0), (0, 0),
            "The 1 allows only 1 mine in the cells it shares with the 2,"
            " whose other covered cells must be mines. Flag the marked cell.",
            id="the mine that shows a flag wrong comes first",
        ),
        pytest.param(
            2, "FF# 121 ...", (0, 2), (0, 1),
            "This 1 already touches one proven mine, so its other neighbours are safe."
            " The flag on the marked cell is wrong.",
            id="a wrong flag comes before a nearer cell",
        ),
        pytest.param(
            1, "1## ###", (0, 2), (0, 2),
            "Open the marked cell. Just 1 mine is left to find, and no way to fit it with"
            " the highlighted number puts one there.",
            id="mine count",
        ),
        pytest.param(
            1, ".1F#", (0, 0), (0, 3),
            "Every mine is proven and flagged, so all the other cells are safe."
            " Open the marked cell.",
            id="no mine left",
        ),
        pytest.param(
            2, "#1##", (0, 0), (0, 3),
            "Flag the marked cell. Just 2 mines are left to find, and every way to fit them with"
            " the highlighted number puts one there.",
            id="a mine by the count",
        ),
        pytest.param(
            2, ".1F#", (0, 0), (0, 3),
            "1 mine is left for just as many covered cells. Flag the marked cell.",
            id="only mines left",
        ),
        pytest.param(
            1, ".1F .1#", (1, 2), None,
            "No cell is certainly safe: you have to guess."
            " Best guess: the marked cell, with a risk of 50%.",
            id="a flag does not settle a 50/50",
        ),
        pytest.param(
            1, "### ###", (1, 2), (1, 2),
            "Nothing is open yet, so there is nothing to reason from."
            " Open any cell, such as the marked cell.",
            id="start",
        ),
    ],
)  # fmt: skip
def test_known_patterns(mines, picture, cursor, cell, reason):
    advice = hint(*position(mines, picture), cursor)
    assert hint_reason(advice).removesuffix(" Unflag it first.") == reason
    assert cell in (advice.cell, None)


def test_of_equal_proofs_the_nearest_is_chosen():
    view, flags = position(2, "#1.....1#")
    assert hint(view, flags, (0, 3)).cell == (0, 0)
    assert hint(view, flags, (0, 5)).cell == (0, 8)


def test_long_proofs_are_found_without_a_look_at_the_whole_board(hints):
    for view, _, advice in hints:
        if len(advice.numbers) > 2 and not advice.uses_total and not advice.proven:
            safe, mines = Area(view.grid, advice.cell, 9).deduce(window_of(view))
            assert view.grid.index(advice.cell) in (mines if advice.kind == "mine" else safe)


def test_a_search_out_of_budget_still_gives_a_true_proof(hints, monkeypatch):
    monkeypatch.setattr(proofs, "_SEARCH_STEPS", 0)
    for view, flags, short in hints:
        if len(short.numbers) > 2 and not short.uses_total:
            advice = hint(view, flags, (0, 0))
            assert proves(view, advice, advice.numbers, advice.uses_total)


@pytest.mark.parametrize("rules", [LEVELS["expert"], Rules(6, 70, 95, win="flag")], ids=str)
def test_hints_alone_win_a_board_free_of_guesses(rules):
    board = Board(rules)
    board.lay(generate(rules, (3, 3), 1))
    board.open(3, 3)
    while not board.is_over:
        advice = hint(board.view(), flags_on(board), (0, 0))
        assert advice.kind in ("safe", "mine")
        follow(board, advice)
    assert board.state is State.WON


@pytest.mark.parametrize("size", [(4, 70), (70, 4)])
def test_proofs_hold_on_a_board_wider_than_the_searched_area(size):
    for view, _, advice in hinted_positions(Rules(*size, 55), [2]):
        if advice.kind != "guess" and not advice.uses_total:
            assert proves(view, advice, advice.numbers, total=False)


def test_on_the_largest_board_the_hint_is_near_the_cursor():
    rules = Rules(1000, 1000, 100_000)
    board = Board(rules, 1)
    board.open(900, 900)
    advice = hint(board.view(), set(), (905, 905))
    assert advice.kind == "mine"
    assert board.layout.is_mine(*advice.cell)
    assert max(abs(advice.cell[0] - 905), abs(advice.cell[1] - 905)) < 25


def test_the_total_works_across_a_large_board():
    walls = around((0, 99), 100, 100)
    board = Board(Rules(100, 100, 3))
    board.lay(Layout.from_cells(100, 100, walls))
    board.open(99, 0)
    advice = hint(board.view(), walls, (99, 0))
    assert (advice.kind, advice.cell, advice.uses_total) == ("safe", (0, 99), True)
