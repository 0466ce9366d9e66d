import re
import textwrap
from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from campo_minado import i18n
from campo_minado.board import LEVELS, Board, Layout, Rules, State
from campo_minado.coach.area import Area, window_of
from campo_minado.coach.deductions import Deductions
from campo_minado.coach.drills.drill import ORIENTATIONS, clues_of
from campo_minado.coach.drills.supply import example, make_drill
from campo_minado.coach.explain import proof_by_total
from campo_minado.coach.hints import Hint, find_hint
from campo_minado.coach.proof import Number, Proof, ProofStep, Stage
from campo_minado.coach.proof_search import easiest_proof
from campo_minado.solver import analyze
from campo_minado.text.hints import hint_action, hint_in_parts, hint_nudge, hint_pages
from campo_minado.text.proofs import proof_steps
from support.coach import (
    all_layouts,
    around,
    assert_says,
    flags_on,
    follow,
    generate,
    hinted_positions,
    is_forced,
    position,
    rules_of,
)
from support.proofs import check_proof

# By pattern, the needs of its numbers, and the rectangle that they span.
LOOKS = {
    "1-1": ([[1, 1]], None),
    "1-2": ([[1, 2], [1, 3], [1, 4], [1, 5], [1, 6]], None),
    "1-2-1": ([[1, 1, 2]], [1, 3]),
    "1-2-2-1": ([[1, 1, 2, 2]], [1, 4]),
    "hole": ([[1, 1]], [1, 2]),
    "triangle": (None, [1, 2]),
    "corner": ([[1, 1, 3], [2, 2, 2]], [2, 2]),
}


@pytest.fixture(scope="module")
def hints():
    return [
        *hinted_positions(Rules(6, 7, 11), range(30)),
        *hinted_positions(Rules(5, 5, 7, "safe", "flag"), range(20)),
    ]


def on_screen(advice):
    return " ".join([*hint_pages(advice), hint_action(advice)])


def uses_total(advice):
    return bool(advice.proof) and advice.proof.pattern == "count"


def proves(view, advice, numbers, total):
    known = advice.proof.known.union(
        *(
            step.mines
            for step in advice.proof.stages[0].steps
            if step.rule in ("evident", "all_mines") and len(advice.proof.stages) > 1
        )
    )
    rules = [*rules_of(view, numbers, total), *(([cell], 1) for cell in known)]
    return is_forced(rules, advice.cell, advice.kind == "mine")


def test_the_positions_cover_every_kind_of_hint(hints):
    seen = Counter((h.kind, min(len(h.numbers), 3), uses_total(h)) for _, _, h in hints)
    assert set(product(["safe", "wrong_flag"], [1, 2, 3], [False])) <= set(seen)
    assert set(product(["safe"], [0, 1, 2], [True])) <= set(seen)
    assert seen["guess", 0, False]
    assert seen["mine", 1, False]


def test_what_a_hint_cites_proves_its_claim(hints):
    for view, flags, advice in hints:
        if advice.kind != "guess":
            check_proof(view, advice.proof, flags)
            assert (advice.cell in flags) == (advice.kind == "wrong_flag")
            # The flags that it leans on follow from the numbers, so the whole claim does.
            rules = rules_of(view)
            assert all(cell in flags and is_forced(rules, cell, 1) for cell in advice.proof.known)


def test_a_guess_comes_only_when_no_cell_is_safe(hints):
    for view, _, advice in hints:
        if advice.kind == "guess":
            rules = rules_of(view)
            assert not any(is_forced(rules, cell, 0) for cell in view.covered())
            if len(view.covered()) < 13:
                layouts = all_layouts(view)
                mined = sum(advice.cell in layout for layout in layouts)
                assert advice.guess.risk == pytest.approx(mined / len(layouts))


def test_a_hint_is_about_a_mine_only_when_nothing_is_left_to_open(hints):
    for view, _, advice in hints:
        assert advice.kind != "mine" or len(view.covered()) == view.mines


@pytest.mark.parametrize("seed", range(4))
def test_a_player_who_never_flags_gets_a_safe_cell_from_every_hint(seed):
    rules = Rules(9, 12, 22)
    board = Board(rules)
    board.lay(generate(rules, (3, 3), seed))
    board.open(3, 3)
    known = 0
    while not board.is_over:
        advice = find_hint(board.view(), set(), (0, 0))
        assert advice.kind == "safe"
        check_proof(board.view(), advice.proof)
        known += "where its mine" in hint_nudge(advice, True)
        board.open(*advice.cell)
    assert board.state is State.WON
    assert known


def test_no_fewer_numbers_prove_a_safe_cell(hints):
    checked = Counter()
    for view, flags, advice in hints:
        everything = rules_of(view)
        if advice.kind != "safe" or any(is_forced(everything, flag, 0) for flag in flags):
            continue  # a wrong flag comes first, however long its proof
        hardest = advice.proof.hardest_stage
        fewer = len(set(hardest.numbers) - {number.cell for number in hardest.other_half}) - 1
        if not fewer or uses_total(advice):
            continue
        numbers = rules_of(view, total=False)
        known = {flag for flag in flags if is_forced(everything, flag, 1)}
        known |= {cell for cells, count in numbers if count == len(cells) for cell in cells}
        rules = [
            (rest, count - len(known.intersection(cells)))
            for cells, count in numbers
            if (rest := [cell for cell in cells if cell not in known])
        ]
        for chosen in combinations(rules, min(fewer, 2)):
            for cell in {cell for cells, _ in chosen for cell in cells}:
                assert not is_forced(chosen, cell, 0)
        checked[fewer + 1] += 1
    assert {2, 3} <= set(checked)


def test_a_proof_from_the_total_cites_no_idle_number(hints):
    for view, _, advice in hints:
        is_told_in_steps = uses_total(advice) and advice.proof.steps[-1].rule != "total"
        numbers = set(advice.proof.stages[-1].numbers) if is_told_in_steps else set()
        for idle in numbers:
            assert not proves(view, advice, numbers - {idle}, total=True)


@pytest.mark.parametrize("language", ["en", "pt"])
def test_every_hint_reads_as_two_lines_at_most(hints, language):
    i18n.set_language(language)
    for _, _, advice in hints:
        proof = advice.proof
        texts = proof_steps(proof) if proof else hint_pages(advice)
        for text in (hint_nudge(advice), *texts):
            assert len(textwrap.wrap(text, 78)) <= 2, text
            assert text[0].isupper() or text[0].isdigit()
        row, col = advice.cell
        assert re.search(rf" {row + 1}, colu\w+ {col + 1}\b", hint_in_parts(advice)[-1])
        assert "colu" not in hint_nudge(advice, True)


@pytest.fixture(scope="module")
def expert_hints():
    """Every hint of a few Expert games, played with flags and without."""
    return list(hinted_positions(LEVELS["expert"], range(3)))


def cited(text):
    return [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"\d at \((\d+), (\d+)\)", text)]


def test_a_first_hint_says_what_it_will_find_and_names_the_numbers_that_prove_it(
    hints, expert_hints
):
    for view, _, advice in hints + expert_hints:
        if advice.proof and not uses_total(advice) and len(advice.numbers) <= 20:
            text = hint_nudge(advice, True)
            lead = {"safe": "There is a safe cell", "mine": "There is a mine"}.get(
                advice.kind, "A flag"
            )
            assert text.startswith(f"{lead} beside")
            assert advice.cell in around(cited(text)[0], view.rows, view.cols)
            rules = rules_of(view, cited(text), total=False) + [
                ([cell], 1) for cell in advice.proof.known
            ]
            assert is_forced(rules, advice.cell, advice.kind == "mine")


def test_the_commonest_first_hint():
    board = Board(LEVELS["beginner"], 1)
    board.open(4, 4)
    assert hint_nudge(find_hint(board.view(), set(), (4, 4)), True) == (
        "There is a safe cell beside the 1 at (6, 6). The 1 at (6, 4) tells you where its mine is."
    )


def test_a_flag_that_is_provably_wrong_comes_first(hints):
    for view, flags, advice in hints:
        has_wrong_flag = any(is_forced(rules_of(view), flag, 0) for flag in flags)
        assert has_wrong_flag == (advice.kind == "wrong_flag")


def test_a_named_pattern_looks_like_its_picture(hints, expert_hints):
    proofs = [advice.proof for *_, advice in hints + expert_hints if advice.proof]
    proofs += [make_drill(name, Random(seed)).proof for name in LOOKS for seed in range(3)]
    stages = [stage for proof in proofs for stage in proof.stages if stage.pattern in LOOKS]
    assert {stage.pattern for stage in stages} == set(LOOKS)
    for stage in stages:
        needs = {}
        for number in (*(n for step in stage.steps for n in step.numbers), *stage.other_half):
            needs.setdefault(number.cell, number.need)
        cells = sorted(needs)
        rows, cols = (
            {cell[axis] - min(c[axis] for c in cells) for cell in cells} for axis in (0, 1)
        )
        counts, shape = LOOKS[stage.pattern]
        assert counts is None or sorted(needs.values()) in counts
        assert shape is None or sorted([max(rows) + 1, max(cols) + 1]) == shape
        if stage.pattern in ("1-2-1", "1-2-2-1"):
            assert "-".join(str(needs[cell]) for cell in cells) == stage.pattern


@pytest.mark.parametrize("language", ["en", "pt"])
def test_no_part_of_a_long_hint_takes_more_than_250_words(language):
    i18n.set_language(language)
    board = Board(LEVELS["expert"], 1)
    board.open(0, 0)
    for cell in product(range(16), range(30)):
        if not board.layout.is_mine(*cell) and cell[0] + cell[1] > 0 and board.safe_left > 1:
            board.open(*cell)
    view = board.view()
    [cell] = [cell for cell in view.covered() if not board.layout.is_mine(*cell)]
    proof = proof_by_total(Deductions(view), view.grid.index(cell), analyze(view))
    summary, *detail = hint_in_parts(Hint("safe", cell, False, proof))
    assert len(" ".join(detail).split()) > 400
    assert max(len(part.split()) for part in (summary, *detail)) <= 230
    assert (
        " ".join(proof_steps(proof, True)).split()
        == " ".join(detail).split()[: -len(summary.splitlines()[-1].split())]
    )


@pytest.mark.parametrize(
    ("mines", "picture", "cursor", "cell", "phrases"),
    [
        pytest.param(
            2, "2# #2", (0, 1), (0, 1),
            ["2 touches only two", "both are mines", "Flag"],
            id="one number",
        ),
        pytest.param(
            2, "### 121 ...", (0, 0), (0, 1),
            ["at most 1 mine", "2 needs 2 mines", "A is a mine", "one known mine", "Open"],
            id="1-2-1",
        ),
        pytest.param(
            2, "F## 121 ...", (0, 0), (0, 1),
            ["one flagged mine", "neighbours are safe", "Open"],
            id="1-2-1 with a flag",
        ),
        pytest.param(
            3, "FF# 232 ...", (0, 0), (0, 2),
            ["two flagged mines", "needs 1 more", "one cell left", "Flag"],
            id="what flags take off",
        ),
        pytest.param(
            2, "#### 1111 ....", (0, 2), (0, 2),
            ["left 1", "shared cells", "right 1", "A is safe", "Open"],
            id="1-1",
        ),
        pytest.param(
            2, "FF# 121 ...", (0, 2), (0, 1),
            ["one flagged mine", "neighbours are safe", "is wrong"],
            id="a wrong flag comes before a nearer cell",
        ),
        pytest.param(
            1, "1## ###", (0, 2), (0, 2),
            ["1 mine is left", "A cells", "no mine for any other cell", "Open"],
            id="mine count",
        ),
        pytest.param(
            1, ".1F#", (0, 0), (0, 3),
            ["Every mine", "none for the other cells", "Open"],
            id="no mine left",
        ),
        pytest.param(
            2, ".1F#", (0, 0), (0, 3),
            ["1 mine is left", "just 1 cell", "Flag"],
            id="only mines left",
        ),
        pytest.param(
            1, ".1F .1#", (1, 2), None,
            ["guess", "50%", "50/50"],
            id="a flag does not settle a 50/50",
        ),
        pytest.param(
            1, "### ###", (1, 2), (1, 2),
            ["Nothing is open", "any cell"],
            id="start",
        ),
    ],
)  # fmt: skip
def test_known_patterns(mines, picture, cursor, cell, phrases):
    advice = find_hint(*position(mines, picture), cursor)
    assert_says(on_screen(advice), *phrases)
    assert cell in (advice.cell, None)


def test_a_wrong_flag_is_shown_by_way_of_the_mine_beside_it():
    advice = find_hint(*position(2, "#F# 121 ..."), (0, 0))
    assert (advice.kind, advice.cell) == ("wrong_flag", (0, 1))
    assert_says(on_screen(advice), "A is a mine", "neighbours are safe", "is wrong")


def test_a_hint_says_which_flags_count_for_nothing():
    advice = find_hint(*position(2, "F#### 11###"), (0, 2))
    assert_says(hint_in_parts(advice)[-1], "(1, 1) is not proven", "(1, 3) and (2, 3) are safe")


def test_no_comparison_rests_on_a_number_that_is_already_complete(hints):
    for _, _, advice in hints:
        for step in advice.proof.steps if advice.proof else ():
            assert step.rule != "reduce" or all(number.need for number in step.numbers)


def test_line_mode_names_every_cell_of_a_step():
    advice = find_hint(*position(3, "##### ##### ##1## 11111 ....."), (1, 2))
    assert_says(hint_nudge(advice, True), "1 at (3, 3)", "1 at (4, 3)", "hole")
    assert_says(
        hint_in_parts(advice)[-1],
        "1 at (4, 3)",
        "(3, 2) and (3, 4)",
        "1 at (3, 3)",
        "(2, 2), (2, 3) and (2, 4) are safe",
        "row 2, column 3",
    )


def test_each_of_three_equal_numbers_keeps_its_name_through_a_proof():
    def one(row, col):
        return Number((row, col), shown=1, need=1, flags=0)

    cells = {"first": {(0, 0)}, "shared": {(1, 0)}, "second": {(2, 0)}}
    steps = (
        ProofStep("rest", (one(1, 1), one(2, 1)), **cells),
        ProofStep("inside", (one(3, 1), one(2, 1)), **cells),
    )
    proof = Proof((0, 0), False, (Stage("chain", steps),))
    names = [re.findall(r"(upper|middle|lower) 1", text) for text in proof_steps(proof)]
    assert names == [["upper", "middle"], ["middle", "lower"]]


def test_a_guess_says_why_it_is_the_best(hints):
    guesses = [advice.guess for _, _, advice in hints if advice.guess]
    assert {guess.reason for guess in guesses} == {"coin_toss", "endgame", "safest", "ahead"}
    for guess in guesses:
        if guess.reason in ("safest", "ahead"):
            assert (guess.risk > guess.lowest_risk) == (guess.reason == "ahead")


def test_of_equal_proofs_the_nearest_is_chosen():
    view, flags = position(2, "#1.....1#")
    assert find_hint(view, flags, (0, 3)).cell == (0, 0)
    assert find_hint(view, flags, (0, 5)).cell == (0, 8)


def test_long_proofs_are_found_without_a_look_at_the_whole_board(hints):
    for view, _, advice in hints:
        if len(advice.numbers) > 2 and not uses_total(advice) and not advice.proof.known:
            safe, mines = Area(view.grid, advice.cell, 9).deduce(window_of(view))
            assert view.grid.index(advice.cell) in (mines if advice.kind == "mine" else safe)


@pytest.mark.parametrize("orientation", range(ORIENTATIONS))
def test_a_search_out_of_budget_still_gives_a_true_proof(orientation):
    view = example("several").turned(orientation).view
    covered = set(map(view.grid.index, view.covered()))
    cell, finding = easiest_proof(clues_of(view), covered, int, search_steps=0)
    assert finding.pattern == "several"
    cited = rules_of(view, map(view.grid.cell, finding.numbers), total=False)
    assert is_forced(cited, view.grid.cell(cell), cell in finding.mines)


@pytest.mark.parametrize("rules", [LEVELS["expert"], Rules(6, 70, 95, win="flag")], ids=str)
def test_hints_alone_win_a_board_free_of_guesses(rules):
    board = Board(rules)
    board.lay(generate(rules, (3, 3), 1))
    board.open(3, 3)
    while not board.is_over:
        advice = find_hint(board.view(), flags_on(board), (0, 0))
        assert advice.kind in ("safe", "mine")
        follow(board, advice)
    assert board.state is State.WON


@pytest.mark.parametrize("size", [(4, 70), (70, 4)])
def test_proofs_hold_on_a_board_wider_than_the_searched_area(size):
    for view, _, advice in hinted_positions(Rules(*size, 55), [2]):
        if advice.kind != "guess" and not uses_total(advice):
            assert proves(view, advice, advice.proof.numbers, total=False)


def test_on_the_largest_board_the_hint_is_near_the_cursor():
    rules = Rules(1000, 1000, 100_000)
    board = Board(rules, 1)
    board.open(900, 900)
    advice = find_hint(board.view(), set(), (905, 905))
    assert advice.kind == "safe"
    assert not board.layout.is_mine(*advice.cell)
    assert max(abs(advice.cell[0] - 905), abs(advice.cell[1] - 905)) < 25


def test_the_total_works_across_a_large_board():
    walls = around((0, 99), 100, 100)
    board = Board(Rules(100, 100, 3))
    board.lay(Layout.from_cells(100, 100, walls))
    board.open(99, 0)
    advice = find_hint(board.view(), walls, (99, 0))
    assert (advice.kind, advice.cell, uses_total(advice)) == ("safe", (0, 99), True)
