import json
import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from campo_minado.arena import Result, _Schedule, compare
from campo_minado.arena.games import Batch
from campo_minado.board import Rules
from support import COMMAND, posix_only, run
from support.players import python_bot

RULES = Rules(6, 6, 6, "safe")
BOARD = ("--rows", 6, "--cols", 6, "--mines", 6, "--first-click", "safe")


def scores(results):
    return [(result.games, result.wins, result.faults) for result in results]


def test_wilson_intervals_match_published_values():
    assert Result("p", games=100, wins=50).ci95 == pytest.approx((0.40383, 0.59617), abs=1e-5)
    assert Result("p", games=10, wins=0).ci95 == pytest.approx((0, 0.27753), abs=1e-5)
    assert Result("p", games=10, wins=10).ci95 == pytest.approx((0.72247, 1), abs=1e-5)
    assert Result("p").ci95 == (0, 1)


def test_any_executor_gives_the_same_results():
    alone = compare(["basic", "best"], RULES, 60, seed=3)
    with ThreadPoolExecutor(3) as executor:
        assert scores(compare(["basic", "best"], RULES, 60, seed=3, executor=executor)) == scores(
            alone
        )
    one_by_one = [compare(["basic"], RULES, 1, seed=3 + n)[0].wins for n in range(60)]
    assert 0 < sum(one_by_one) == alone[0].wins < alone[1].wins


def test_only_a_few_batches_exist_at_a_time():
    class Enough(Exception):
        pass

    class Counting(ThreadPoolExecutor):
        submitted = 0

        def submit(self, *args):
            self.submitted += 1
            return super().submit(*args)

    def stop(results):
        raise Enough

    with Counting(1) as executor, pytest.raises(Enough):
        compare(["random"], RULES, 10**12, executor=executor, jobs=2, on_progress=stop)
    assert executor.submitted == 4


def test_a_bot_that_is_slow_to_load_is_not_loaded_for_every_game():
    schedule = _Schedule(10_000, jobs=1)
    schedule.learn_from(Batch([Result("bot", games=10)], seconds=2, startup_seconds=2))
    assert len(next(iter(schedule))) == 50  # ten seconds of play


def test_logic_wins_every_no_guess_board():
    assert compare(["fast"], Rules(9, 9, 20, no_guess=True), 10)[0].wins == 10


def test_json_is_clean_whatever_a_bot_prints_and_does_not_depend_on_jobs(tmp_path):
    body = "print('noise')\nassert random.random() < 0.9\nreturn [self.rng.choice(view.covered())]"
    players = ("--player", "best", "--player", python_bot(tmp_path, body, "random.py"))
    runs = [
        run(
            "bench",
            *players,
            *BOARD,
            "--games",
            8,
            "--seed",
            9,
            "--json",
            "--jobs",
            n,
            cwd=tmp_path,
        )
        for n in (1, 2)
    ]
    assert [done.returncode for done in runs] == [0, 0]
    one, two = (json.loads(done.stdout)["results"] for done in runs)
    for entry in one + two:
        assert entry.pop("cpu_ms_per_game") > 0
    assert one == two
    best, bot = one
    assert best["wins"] == compare(["best"], RULES, 8, seed=9)[0].wins == 8 * best["win_rate"]
    assert best["ci95"][0] < best["win_rate"] <= best["ci95"][1]
    assert (bot["games"], best["faults"]) == (8, 0)
    assert 0 < bot["faults"] < 8

    seed = bot["first_fault"]["seed"]
    assert "noise" in runs[0].stderr
    assert f"--seed {seed} --games 1" in " ".join(runs[0].stderr.split())
    again = compare([bot["player"]], RULES, 1, seed=seed)[0].first_fault
    assert again.message == bot["first_fault"]["message"]


def test_the_table_lists_the_ladder_in_portuguese_too():
    done = run("bench", "--games", 3, "--jobs", 1, "--lang", "pt")
    lines = done.stdout.splitlines()
    assert (done.returncode, done.stderr) == (0, "")
    assert lines[0].startswith("3 partidas em 9x9 com 10 minas")
    assert [line.split()[0] for line in lines[2:]] == ["Jogador", "random", "basic", "fast", "best"]
    assert lines[3].split()[1:3] == ["0", "0,00%"]


@pytest.mark.parametrize(
    ("options", "words"),
    [(("--player", "nobody"), "is no player"), (("--time-limit", "nan"), "number of seconds")],
)
def test_wrong_usage_stops_before_any_game(options, words):
    done = run("bench", *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@posix_only
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_run_leaves_no_process_behind(tmp_path, how):
    # The bot hangs in its thirteenth game, by when the first batches have been reported.
    marker = tmp_path / "games"
    body = (
        f"with open({str(marker)!r}, 'a') as games: games.write('.')\n"
        f"if os.path.getsize({str(marker)!r}) > 12:\n"
        "    print('hanging')\n"
        "    while True: pass\n"
        "return view.covered()"
    )
    options = ["--games", "1000", "--jobs", "1", "--time-limit", "600", "--json"]
    with subprocess.Popen(
        [COMMAND, "bench", "--player", python_bot(tmp_path, body), *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as bench:
        assert bench.stderr.readline() == "hanging\n"
        (os.killpg if how == signal.SIGINT else os.kill)(bench.pid, how)
        # The workers and the bot hold standard error too, so it ends only when they all have.
        output, errors = bench.communicate(timeout=60)
    assert "Traceback" not in errors
    if how == signal.SIGINT:
        assert bench.returncode == 130
        assert 0 < json.loads(output)["results"][0]["games"] <= 12
