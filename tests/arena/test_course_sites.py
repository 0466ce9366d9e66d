"""`bench --class` on what course sites hand over."""

import csv
import io
import json
import sys
from zipfile import ZipFile

import pytest

from campo_minado.arena import compare
from campo_minado.board import LEVELS
from campo_minado.cli import main
from campo_minado.players.classroom.students import student_folders
from campo_minado.players.classroom.submissions import read_submission
from support import posix_only, run

SUBCLASS = "from campo_minado.players.built_in import BestPlayer as B\nclass Mine(B): pass\n"


def bot(answer="view.covered()[0]", name="Bot", imports=""):
    return (
        f"{imports}\nclass {name}:\n"
        "    def __init__(self, rng): self.rng = rng\n"
        f"    def choose(self, view): return {answer}\n"
    )


def zipped(files):
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def moodle(name, number, kind="file"):
    return f"{name}_{number}_assignsubmission_{kind}_"


def with_helper(cell):
    """A bot whose fault names the cell that its own helper holds."""
    return {"bot.py": bot("helper.CELL", imports="import helper"), "helper.py": f"CELL = {cell}"}


@pytest.fixture
def download(tmp_path):
    program = "import sys\nprint(open('cell.txt').read())"
    submissions = {
        moodle("Ana Silva", 11): with_helper((0, 91)),
        moodle("Ana Silva", 12): with_helper((0, 92)),
        moodle("Ana Silva", 12, "onlinetext"): {"onlinetext.html": "<p>Segue.</p>"},
        moodle("A\u0301lvaro Sá", 13): {
            "trabalho.zip": zipped(
                {
                    "meu robô/src/jogo/bot.py": bot("CELL", imports="from .helper import CELL"),
                    "meu robô/src/jogo/helper.py": "CELL = eval(open('cell.txt').read())",
                    "meu robô/src/jogo/cell.txt": "0, 93",
                    "__MACOSX/meu robô/._bot.py": "\0",
                }
            )
        },
        moodle("Bia", 14): {},
        moodle("Caio", 15): {"relatório.pdf": "%PDF", ".DS_Store": ""},
        moodle("Davi", 16): {"bot.py": bot()[:-5] + "(", "helper.py": ""},
        moodle("Eva", 17): {"Bot.java": ""},
        moodle("Fábio", 18): {
            "command.txt": f'\ufeff"{sys.executable}" -S main.py\r\n',
            "main.py": program,
            "cell.txt": "0 94",
        },
        moodle("Gil", 19): {"trabalho.zip": "Rar!"},
        moodle("=Hugo", 20): {"meu.py": SUBCLASS, "old/bot.py": bot()},
        "__MACOSX": {"._x": ""},
    }
    for name, files in submissions.items():
        write(tmp_path / "turma" / name, files)
    return write(tmp_path / "turma", {"notas.xlsx": ""})


@pytest.mark.parametrize("option", ["--jobs=2", "--debug"])
def test_each_student_gets_one_row_and_their_own_helpers(download, option):
    done = run("bench", "--class", download, "--player=best", "--games=2", "--csv", option)
    rows = list(csv.DictReader(done.stdout.splitlines()))
    expected = {
        "'=Hugo": "took meu.py, and not old/bot.py; imports campo_minado.players.built_in;"
        " made the same moves as best in every game",
        "Álvaro Sá": "(0, 93)",
        "Ana Silva (11)": "(0, 91)",
        "Ana Silva (12)": "(0, 92)",
        "Bia": "the submission is empty",
        "Caio": "choose(view) in relatório.pdf",
        "Davi": "cannot load bot.py: SyntaxError",
        "Eva": "to run Bot.java, add a command.txt",
        "Fábio": "(0, 94)",
        "Gil": "cannot unzip trabalho.zip",
        "best": "",
    }
    assert (done.returncode, [row["player"] for row in rows]) == (0, list(expected))
    for row in rows:
        assert expected[row["player"]] in row["first_fault"] + row["error"] + row["remarks"]
    assert [row["player"] for row in rows if row["remarks"]] == ["'=Hugo"]
    assert list(rows[0])[-2:] == ["error", "remarks"]
    assert "left out: notas.xlsx" in " ".join(done.stderr.split())
    assert "Bia: the submission is empty" in done.stderr


def test_remarks_are_translated_in_the_table_and_not_in_json(tmp_path, capsys):
    write(tmp_path / "ana", {"bot.py": SUBCLASS})
    line = ["bench", "--class", str(tmp_path), "--games=1", "--debug", "--lang=pt"]
    assert main(line) == 0
    assert "\n      importa campo_minado" in capsys.readouterr().out
    assert main([*line, "--json"]) == 0
    (result,) = json.loads(capsys.readouterr().out)["results"]
    assert result["remarks"] == "imports campo_minado.players.built_in"


@pytest.mark.parametrize(
    ("download", "files", "names"),
    [
        ("hw-1-submissions", ["hw-1-ana-b/a", "hw-1-ana-c/a"], ["ana-b", "ana-c"]),
        ("clones", ["hw-1-ana/.git/HEAD", "hw-1-abel/.git/HEAD"], ["abel", "ana"]),
        ("by hand", ["ana-maria/a", "ana-paula/a", "venv/pyvenv.cfg"], ["ana-maria", "ana-paula"]),
        ("moodle 4", ["Zé_Lu_7_assignsubmission_file/a"], ["Zé_Lu"]),
    ],
)
def test_students_names(tmp_path, download, files, names):
    folder = write(tmp_path / download, dict.fromkeys(files, ""))
    assert list(student_folders(str(folder), tmp_path)[0]) == names


@pytest.mark.parametrize(
    ("files", "bots"),
    [
        ({"src/x.py": bot(), "tests/test_x.py": bot(), "main.py": "input()"}, ["src/x.py"]),
        ({"x.py": bot(), "env/pyvenv.cfg": "", "env/lib/bot.py": bot()}, ["x.py"]),
        ({"project/pyvenv.cfg": "", "project/bot.py": bot()}, ["project/bot.py"]),
        (
            {"x.py": bot(), "a.py": "class Picker:\n def choose(self, a): pass\n" * 9},
            ["x.py", "a.py"],
        ),
        (
            {"x.py": bot(), "y.py": "import re as r\nfrom x import Bot\nclass N(r.Match): pass"},
            ["x.py"],
        ),
        ({"bot.py": "from x import Bot", "x.py": bot(), "a.py": bot() * 2}, ["x.py", "a.py"]),
        ({"x.py": bot() * 2, "trial.py": bot(imports="import x")}, ["x.py", "trial.py"]),
        ({"x.py": bot(), "notes.py": "not python at all"}, ["x.py"]),
        ({"x.py": bot(), "train.py": "import x\nclass Net(Module): pass"}, ["x.py"]),
        ({"a.py": bot() * 2, "bot.py": bot()}, ["bot.py", "a.py"]),
        ({"a.py": bot(), "b.py": "import a\nclass B(a.Bot): pass"}, ["b.py", "a.py"]),
        ({"a.py": bot(), "command.txt": "a.py".encode("utf-16")}, ["command.txt"]),
        ({"first.py": bot(), "bot.py": "def choose(:"}, ["bot.py", "first.py"]),
        (
            {"a.zip": zipped({"x/bot.py": bot()}), "exemplo.py": bot()},
            ["a.zip/x/bot.py", "exemplo.py"],
        ),
    ],
)
def test_the_bot_is_found_among_other_files(tmp_path, files, bots):
    assert list(read_submission("Ana", write(tmp_path / "ana", files), tmp_path).found) == bots


@pytest.mark.parametrize("content", ["", "make\n./bot", b"./rob\xf4"])
def test_a_bad_command_file_is_explained(tmp_path, content):
    submission = read_submission("Ana", write(tmp_path, {"command.txt": content}), tmp_path)
    assert "must hold one line" in str(submission.bot)


def test_a_folder_with_no_students_is_refused(tmp_path, capsys):
    assert main(["bench", "--class", str(write(tmp_path, {"ana.py": bot()}))]) == 2
    assert "use --player" in " ".join(capsys.readouterr().err.split())
    assert main(["bench", "--class", str(write(tmp_path, {"all.zip": ""}) / "all.zip")]) == 2
    assert "unzip" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("source", "borrowed"),
    [
        ("import tools.odds", "campo_minado.solver"),
        ("import campo_minado as cm; cm.make_player('best')", "campo_minado.players.built_in"),
        ("from campo_minado import *; make_player('best')", "campo_minado.players.built_in"),
        ("from campo_minado import *\nfrom campo_minado.board import deal", ""),
    ],
)
def test_what_a_bot_borrows(tmp_path, source, borrowed):
    helper = "from campo_minado.solver import analyze"
    write(tmp_path, {"bot.py": bot(imports=source), "tools/odds.py": helper})
    (result,) = compare(str(tmp_path / "bot.py"), LEVELS["beginner"], 1)
    assert result.remarks.removeprefix("imports ") == borrowed


def marks(download, *options):
    done = run("bench", "--class", download, "--games=2", "--json", *options)
    document = json.loads(done.stdout)
    return document["seed"], {row["player"]: row for row in document["results"]}


def test_a_canvas_download_is_taken_as_it_comes_with_a_fresh_seed(tmp_path):
    files = {
        "ana_11_701_bot.py": bot(),
        "bia_LATE_12_702_bot-1.py": bot("helper.CELL", imports="import helper"),
        "bia_LATE_12_703_helper-1.py": "CELL = 0, 91",
        "caio_13_704_hw.zip": zipped({"hw\\src\\bot.py": bot(), "hw\\command.txt": "src\\bot.py"}),
        "davi_14_link.html": "",
    }
    download = write(tmp_path, {"submissions.zip": zipped(files)}) / "submissions.zip"
    (seed, rows), (other_seed, _) = marks(download, "--debug"), marks(download, "--debug")
    assert {name: row["games"] for name, row in rows.items()} == {
        "ana": 2,
        "bia": 2,
        "caio": 2,
        "davi": 0,
    }
    assert "(0, 91)" in rows["bia"]["first_fault"]["message"]
    assert seed != other_seed


@posix_only
def test_a_submission_spoils_at_most_its_own_row(tmp_path):
    pickles = "import pickle\nclass Grid: pass\npickle.loads(b'c__main__\\nGrid\\n.').__name__"
    files = {
        "forks/bot.py": bot("os.fork() * 0 or view.covered()[0]", imports="import os"),
        "long/bot.py": bot("1" + "+1" * 200_000),
        "pickles/bot.py": bot(imports=pickles),
        "two/bot.py": bot("1 / 0", "Draft") + bot(name="Final"),
        "weights/bot.py": bot(),
        "weights/weights.py": "W = [" + "0.5," * 500_000 + "]",
    }
    _, rows = marks(write(tmp_path, files))
    assert [name for name, row in rows.items() if row["games"] < 2 or row["faults"]] == ["long"]
    assert rows["two"]["remarks"].startswith("took bot.py:Final, and not bot.py:Draft")


def test_a_bot_finds_the_data_beside_it(tmp_path):
    write(tmp_path, {"bot.py": bot(imports="open('data.txt').close()"), "data.txt": ""})
    assert compare(str(tmp_path / "bot.py"), LEVELS["beginner"], 1)[0].games == 1


def test_only_the_same_moves_are_remarked_on():
    def player(name, answer):
        scope = {}
        exec(bot(answer, name), scope)
        return scope[name]

    first, last = "view.covered()[0]", "view.covered()[-1]"
    answers = {"A": first, "B": first, "C": last, "Broken": "1 / 0", "Also": "None"}
    players = [player(*pair) for pair in answers.items()]
    results = compare(players, LEVELS["expert"], 5, start=(4, 4))
    assert [result.remarks for result in results] == [
        "made the same moves as B in every game",
        "made the same moves as A in every game",
        *[""] * 3,
    ]


@pytest.mark.parametrize("mark", ["pyvenv.cfg", "players/built_in.py"])
def test_a_student_whose_folder_looks_like_clutter_still_has_a_row(mark, tmp_path):
    write(tmp_path / "class" / "Ana", {"bot.py": bot(), mark: ""})
    assert list(student_folders(str(tmp_path / "class"), tmp_path)[0]) == ["Ana"]


@pytest.mark.parametrize(
    ("files", "taken"),
    [
        ({"bot.py": bot().replace(", rng", ""), "first.py": bot(name="First")}, "bot.py"),
        ({"bot.py": bot(), "mine.py": bot(), "command.txt": "mine.py"}, "mine.py"),
        ({"tests/bot.py": bot(), "command.txt": "tests/bot.py:Bot"}, "tests/bot.py:Bot"),
        ({"a.zip": zipped({"mine.py": bot()}), "command.txt": "mine.py:Bot"}, "mine.py:Bot"),
        ({"bot.py": "", "x/bot.py": bot(), "x/command.txt": "bot.py"}, "x/bot.py"),
    ],
)
def test_the_bot_that_was_meant_is_taken(files, taken, tmp_path):
    submission = read_submission("Ana", write(tmp_path / "Ana", files), str(tmp_path))
    assert submission.spec == taken


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        ({"bot.c": "", "example.py": bot()}, "add a command.txt"),
        ({"bot.c": "", "plot.py": "print 'old'"}, "add a command.txt"),
        ({"bot.py": bot(), "command.txt": "final.py:Bot"}, "names final.py:Bot, but no such file"),
        ({"bot.py": bot(), "x/command.txt": "bot.py"}, "no such file"),
        ({"exemplo.py": bot(), "work.zip": "Rar!"}, "cannot unzip"),
    ],
)
def test_no_other_file_plays_in_place_of_the_one_that_was_meant(files, advice, tmp_path):
    submission = read_submission("Ana", write(tmp_path / "Ana", files), str(tmp_path))
    assert advice in str(submission.bot)
