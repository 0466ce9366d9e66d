from collections import defaultdict
from hashlib import sha256
from itertools import combinations, product
from random import Random

import pytest

from campo_minado.board import DIFFICULTIES, LEVELS, Rules, deal, spared_cells
from campo_minado.errors import InputError
from campo_minado.game.dealing import layout_for
from campo_minado.game.no_guess.budget import NoBoard, SearchBudget
from campo_minado.game.no_guess.graded import GradedSearch
from campo_minado.game.no_guess.grades import EasyLogic, HardLogic, MediumLogic
from campo_minado.game.task import finish
from support import layout_of
from support.coach import around, generate, is_forced


class Grader:
    """Plays a layout by searching every group of numbers. It shares no code with the generator."""

    def __init__(self, layout, first):
        self.mines = set(layout.mine_cells())
        cells = set(product(range(layout.rows), range(layout.cols)))
        self.near = {cell: around(cell, layout.rows, layout.cols) for cell in cells}
        self.unknown = cells - {first}

    def clues(self):
        numbers = self.near.keys() - self.unknown - self.mines
        return {frozenset(self.near[number] & self.unknown) for number in numbers} - {frozenset()}

    def forced(self, group):
        rules = [(sorted(cells), len(cells & self.mines)) for cells in group]
        # Cells under the same clues are alike, so one stands for them all.
        alike = defaultdict(list)
        for cell in set().union(*group):
            alike[tuple(cell in cells for cells in group)].append(cell)
        found = (
            same for same in alike.values() if is_forced(rules, same[0], same[0] in self.mines)
        )
        return set().union(*found)

    def step(self, size):
        groups = (g for g in combinations(self.clues(), size) if hangs_together(g))
        return set().union(*map(self.forced, groups))

    def finishes(self, most):
        """Play on, with up to `most` numbers at a time."""
        while found := next(filter(None, map(self.step, range(1, most + 1))), None):
            self.unknown -= found
        return self.unknown <= self.mines

    def total_helps(self):
        groups = (group for size in range(3) for group in combinations(self.clues(), size))
        return any(self.forced([*group, self.unknown]) for group in groups)

    def grade(self):
        if self.finishes(1):
            return "easy"
        if self.finishes(2):
            return "medium"
        return "hard" if not self.total_helps() and self.finishes(3) else None


def hangs_together(group):
    return sum(bool(a & b) for a, b in combinations(group, 2)) >= len(group) - 1


def graded_rules(size, difficulty, first_click="opening"):
    return Rules(*size, first_click, no_guess=True, difficulty=difficulty)


@pytest.mark.parametrize(
    ("picture", "grade"),
    [
        ("... ... ..*", "easy"),
        ("... ... *.*", "medium"),
        ("...* ....", None),  # a guess
        ("..*.", None),  # only the total tells that the last cell is safe
    ],
)
def test_the_grader_tells_boards_apart(picture, grade):
    assert Grader(layout_of(picture), (0, 0)).grade() == grade


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize(
    ("size", "boards"),
    [((9, 9, 10), 4), ((16, 16, 40), 2), ((16, 30, 99), 1), ((9, 9, 30), 3), ((20, 3, 14), 2)],
    ids=str,
)
def test_a_board_has_the_grade_asked_for(size, boards, difficulty):
    for seed in range(boards):
        rules = graded_rules(size, difficulty, ("opening", "safe")[seed % 2])
        first = (seed * 7 % rules.rows, seed * 11 % rules.cols)
        layout = layout_for(rules, first, seed)
        assert layout.rules().size == size
        assert not any(layout.is_mine(*cell) for cell in spared_cells(rules, first))
        assert Grader(layout, first).grade() == difficulty


@pytest.mark.parametrize("difficulty", ["medium", "hard"])
def test_a_sparse_board_is_edited_until_it_has_the_grade(difficulty):
    """It is larger than Expert, so no ordinary deal is tried first."""
    layout = layout_for(graded_rules((22, 22, 19), difficulty), (10, 10), 0)
    assert (layout.mines, Grader(layout, (10, 10)).grade()) == (19, difficulty)


@pytest.mark.parametrize("size", [(7, 7, 11), (12, 2, 5), (12, 3, 8), (3, 12, 8)], ids=str)
def test_each_logic_decides_only_what_its_numbers_prove(size):
    rules, first = Rules(*size), (1, 1)
    for seed in range(25):
        layout = deal(rules, first, Random(seed))
        grader = Grader(layout, first)
        for most, kind in enumerate((EasyLogic, MediumLogic, HardLogic), 1):
            logic = kind(rules.grid(), first, SearchBudget(rules.rows * rules.cols))
            unknown = finish(logic.advance(logic.bits_of(layout), logic.unknown_at_start))
            grader.finishes(most)
            unproven = logic.bits_at(grader.unknown)
            assert unknown & unproven == unproven
            assert unknown == unproven or kind is HardLogic


@pytest.mark.parametrize(
    ("size", "digests"),
    [
        ((4, 4, 3), "2bce838f 67e26b9d"),
        ((9, 9, 10), "33170f13 15194a9b da85d82b"),
        ((16, 30, 99), "511ed52d cf02a7be 2b54e617"),
        ((16, 30, 170), "09633ab5 646f1ea5 45c3b689"),
        ((30, 30, 30), "2796f6cc 58d3d195 2f22a37c"),
        ((50, 50, 500), "b0ef97b5 15e6dc3e 08d3a053"),
    ],
    ids=str,
)
def test_a_graded_seed_gives_the_same_board_in_every_release(size, digests):
    for difficulty, digest in zip(DIFFICULTIES, digests.split(), strict=False):
        rules = graded_rules(size, difficulty)
        boards = b"".join(layout_for(rules, (0, 2), seed).bitmap for seed in range(2))
        assert sha256(boards).hexdigest()[:8] == digest


@pytest.mark.parametrize(
    ("size", "difficulty", "reason"),
    [
        ((9, 9, 0), "medium", "too little to work out"),
        ((4, 4, 3), "hard", "too little to work out"),
        ((9, 9, 2), "hard", "too little to work out"),
        ((2, 30, 11), "easy", "harder logic or a guess"),
        ((30, 30, 897), "easy", "harder logic or a guess"),
    ],
    ids=str,
)
def test_a_grade_that_a_size_cannot_give_is_refused(size, difficulty, reason):
    search = GradedSearch(graded_rules(size, difficulty), (0, 0), Random(0), max_steps=30_000)
    fractions = []
    with pytest.raises(NoBoard, match=reason):
        finish(search.run(), fractions.append)
    assert fractions == sorted(fractions)
    assert all(0 <= fraction <= 1 for fraction in fractions)


def test_one_long_pass_over_a_board_comes_in_steps():
    fractions = []
    generate(graded_rules((1, 1000, 0), "easy"), (0, 0), 0, fractions.append)
    assert len(fractions) >= 9


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"fair": True, "no_guess": True}, "both fair and no-guess"),
        ({"difficulty": "easy"}, "only a no-guess board"),
        ({"difficulty": "evil", "no_guess": True}, "easy, medium, hard, not 'evil'"),
        ({"difficulty": "", "no_guess": True}, "easy, medium, hard, not ''"),
    ],
)
def test_rules_that_make_no_sense_are_refused(changes, reason):
    with pytest.raises(InputError, match=reason):
        layout_for(LEVELS["beginner"]._replace(**changes), (0, 0), 0)


def test_a_fair_game_is_dealt_like_any_other():
    rules = LEVELS["expert"]
    assert layout_for(rules._replace(fair=True), (3, 4), 5) == layout_for(rules, (3, 4), 5)
