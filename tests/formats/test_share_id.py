import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campo_minado.board import DIFFICULTIES, LEVELS, MAX_SEED, Action, Move, Rules, deal
from campo_minado.cli.sources import load_puzzle
from campo_minado.formats import seed_id
from campo_minado.formats.sharing import share_id
from campo_minado.game.record import Event, Help, Origin, Record
from support import layout_of
from support.coach import generate
from support.formats import refusal

EXPERT_ID = "CM1-6PJEH-ZZZ1D-VXZAF-80QJX"
HARD_ID = "CM2-294P0-2VB80-QJE"


def opened(cell):
    return Event(0, Move(Action.OPEN, cell))


def dealt(rules, first, seed):
    return Record(rules, deal(rules, first, Random(seed)), [opened(first)], seed=seed)


@given(st.data(), st.sampled_from(["opening", "safe"]), st.integers(0, 2**63 - 1))
def test_an_id_deals_the_same_board_from_the_same_cell(data, first_click, seed):
    rows, cols = data.draw(st.integers(1, 40)), data.draw(st.integers(1, 40))
    rules = Rules(rows, cols, data.draw(st.integers(0, rows * cols - 1)), first_click)
    first = data.draw(st.integers(0, rows - 1)), data.draw(st.integers(0, cols - 1))
    record = dealt(rules, first, seed)
    assert re.fullmatch("[A-Z0-9-]+", share_id(record))
    assert load_puzzle(share_id(record)) == (record.layout, first)


def test_a_no_guess_board_is_shared_too():
    rules = LEVELS["intermediate"]._replace(no_guess=True)
    record = Record(rules, generate(rules, (2, 3), 7), [opened((2, 3))], seed=7)
    assert load_puzzle(share_id(record)) == (record.layout, (2, 3))


def test_an_id_once_given_out_keeps_its_board_however_it_is_typed():
    record = dealt(LEVELS["expert"], (3, 4), 2**40 - 5)
    assert share_id(record) == EXPERT_ID
    for typed in (EXPERT_ID.lower(), f' "{EXPERT_ID}" ', "cm1-6pjeh zzzld\nvxzaf8oqjx."):
        assert load_puzzle(typed) == (record.layout, (3, 4))


@pytest.mark.parametrize("first_click", ["opening", "safe"])
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_graded_board_is_shared_too(difficulty, first_click):
    rules = Rules(12, 14, 30, first_click, no_guess=True, difficulty=difficulty)
    record = Record(rules, generate(rules, (2, 3), MAX_SEED), [opened((2, 3))], seed=MAX_SEED)
    assert share_id(record).startswith("CM2-")
    assert load_puzzle(share_id(record)) == (record.layout, (2, 3))


def test_a_graded_id_once_given_out_keeps_its_board():
    rules = LEVELS["expert"]._replace(no_guess=True, difficulty="hard")
    layout = generate(rules, (3, 4), 7)
    assert seed_id.encode(rules, (3, 4), 7, layout) == HARD_ID
    assert load_puzzle(f" {HARD_ID.lower()}. ") == (layout, (3, 4))


def test_a_slip_between_the_two_prefixes_is_refused():
    for slip in (EXPERT_ID.replace("CM1", "CM2"), HARD_ID.replace("CM2", "CM1")):
        assert "wrong or missing character" in refusal(load_puzzle, slip)


@pytest.mark.parametrize("given_out", [EXPERT_ID, HARD_ID])
def test_every_wrong_or_swapped_character_is_refused(given_out):
    digits = given_out[4:].replace("-", "")
    slips = {digits[:at] + digits[at + 1 :] for at in range(len(digits))}
    for at in range(len(digits)):
        slips |= {digits[:at] + c + digits[at + 1 :] for c in "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"}
        slips.add(digits[:at] + digits[at : at + 2][::-1] + digits[at + 2 :])
    for slip in slips - {digits}:
        assert "wrong or missing character" in refusal(seed_id.read, given_out[:4] + slip)


def test_an_id_that_would_deal_another_board_is_refused():
    record = dealt(LEVELS["expert"], (3, 4), 1)
    record.seed = 2
    assert "deals differently" in refusal(load_puzzle, share_id(record))
    assert "deals differently" in refusal(load_puzzle, EXPERT_ID.replace("CM1", "CM3"))


def test_the_first_cell_is_the_one_that_dealt_even_if_it_was_undone():
    record = dealt(LEVELS["beginner"], (4, 4), 1)
    record.events += [Event(1, Help.UNDO), opened((0, 0))]
    assert load_puzzle(share_id(record)).start == (4, 4)


@pytest.mark.parametrize(("first", "start"), [((1, 1), (1, 1)), ((0, 0), None)])
def test_without_a_seed_a_small_board_gets_tathams_id(first, start):
    layout = layout_of("*... ..*. ....")
    record = Record(layout.rules(), layout, [opened(first)], origin=Origin.GIVEN)
    assert share_id(record).startswith("4x3:")
    assert load_puzzle(share_id(record)) == (layout, start)


def test_a_retry_from_another_cell_is_shared_by_its_mines():
    record = dealt(LEVELS["beginner"], (4, 4), 1)
    record.events[1:], record.origin = [opened((3, 3))], Origin.GIVEN
    assert load_puzzle(share_id(record)) == (record.layout, (3, 3))


def test_no_id_for_a_large_board_without_a_seed_or_for_no_board():
    record = dealt(LEVELS["expert"], (0, 0), 1)
    record.seed = None
    assert share_id(record) is None
    assert share_id(Record(LEVELS["expert"], seed=1)) is None
