"""The manual's links lead somewhere, its examples run, and the man pages are up to date."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from campo_minado import i18n
from campo_minado.board import LEVELS, Board
from support import COMMAND, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def run_example(page, number, stdin="", cwd=None):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    code = re.findall(r"```python\n(.*?)```", text, re.DOTALL)[number]
    env = os.environ | {"PATH": f"{Path(COMMAND).parent}{os.pathsep}{os.environ['PATH']}"}
    return subprocess.run(
        [sys.executable, "-c", code], input=stdin, capture_output=True, text=True, cwd=cwd, env=env
    )


def test_the_front_end_plays_a_game_to_a_win():
    twin = Board(LEVELS["beginner"], seed=1)
    twin.open(4, 4)
    moves = ["4 4", "f {} {}".format(*twin.layout.mine_cells()[0])]
    moves += [f"{r} {c}" for r, c in twin.view().covered() if not twin.layout.is_mine(r, c)]
    played = run_example("library.md", 0, "\n".join(moves))
    assert "9 mines left" in played.stdout
    assert played.stdout.endswith("won\n")


def test_the_learning_loop_wins_some_games_and_loses_some():
    total = int(run_example("library.md", 1).stdout.removeprefix("Total reward:"))
    assert -100 < total < 100


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_man_page_is_what_its_script_makes(language):
    script = runpy.run_path(str(ROOT / "docs/man/make.py"))
    i18n.set_language(language)
    page = (ROOT / "docs/man" / script["PAGES"][language]).read_text(encoding="utf-8")
    assert page == script["man_page"](), "run docs/man/make.py"
