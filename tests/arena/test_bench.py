import json
import os
import random
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from campo_minado.arena import compare
from campo_minado.arena.games import DEFAULT_SEED, Batch, Contest, GameEnd
from campo_minado.arena.results import Difference, Result
from campo_minado.arena.scorecard import Scorecard
from campo_minado.board import Rules
from campo_minado.cli import main
from campo_minado.errors import UsageError
from campo_minado.game.dealing import layout_for
from campo_minado.players.built_in import BasicPlayer
from campo_minado.players.entrants import Entrant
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
        if results[0].games > 1:
            raise Enough

    with Counting(1) as executor, pytest.raises(Enough):
        compare(["random"], RULES, 10**12, executor=executor, jobs=2, on_progress=stop)
    assert executor.submitted == 2 + 4  # its loading and its first game, then two for each job


def test_progress_is_told_once_everyone_has_played():
    told = []
    final = compare(["basic", "fast", "best"], RULES, 5, on_progress=told.append)
    assert ([result.games for result in told[0]], told[-1]) == ([1, 1, 1], final)


def test_a_printed_result_has_its_lost_seeds_and_not_their_games():
    (result,) = compare("random", RULES, 2, seed=0)
    assert repr(result).startswith("Result(player='random', games=2, wins=0, faults=0, ")
    assert repr(result).endswith(", forfeits=0, remarks='', lost_seeds=[0, 1])")


def loaded_card(games, total_time=None):
    card = Scorecard(
        Entrant("bot", BasicPlayer), Contest(RULES, games, 0, None, 5, "en", False, total_time)
    )
    card.add(range(0), Batch())
    return card


def batch(letters, seconds=0):
    game_ends = {game_end.name[0]: game_end for game_end in GameEnd}
    return Batch(bytearray(map(game_ends.get, letters)), seconds=seconds, startup_seconds=seconds)


def test_a_bot_that_is_slow_to_load_is_not_loaded_for_every_game():
    card = loaded_card(10_000)
    card.add(range(10), batch("W" * 10, seconds=2))
    assert len(card.next_games(most=1000)) == 50  # ten seconds of play


@pytest.mark.parametrize("cut", range(4, 9))
def test_a_time_out_loses_its_own_game_only(cut):
    games, card = "WTTLWTTTWW", loaded_card(20)
    card.add(range(cut, 10), batch(games[cut:]))
    card.add(range(cut), batch(games[:cut]))
    result = card.result
    assert (result.games, result.wins, result.faults, result.forfeits) == (10, 4, 5, 0)
    assert not card.is_done


def test_a_bot_is_stopped_by_its_total_time_and_the_rest_counts_for_nothing():
    card = loaded_card(20, total_time=3)
    card.add(range(4), batch("WWLT", seconds=2))
    card.add(range(4, 9), batch("W", seconds=1))
    assert (card.result.games, card.result.win_rate, card.result.forfeits) == (5, 0.6, 15)
    assert "total time of 3 s" in str(card.why_stopped)


def test_the_default_boards_are_not_those_of_small_seeds():
    (result,) = compare("random", RULES, 1)
    assert result.lost_seeds == [DEFAULT_SEED]
    assert DEFAULT_SEED > 2**32


def test_a_bot_that_stops_loading_forfeits_the_rest():
    card = loaded_card(5)
    card.add(range(2), batch("WL"))
    card.add(range(2, 4), UsageError("players.no_bot", home="bot.py"))
    assert (card.result.wins, card.result.forfeits, card.is_done) == (1, 3, True)
    assert "has no class" in card.result.error


def test_players_are_paired_on_the_games_that_both_played():
    first, second = loaded_card(9), loaded_card(9)
    first.add(range(2), batch("WW"))
    first.add(range(2, 7), batch("LFWWW"))
    second.add(range(5), batch("WLWLF"))
    assert first.against(second)[1:] == (5, 2, 1)


def test_the_paired_interval_is_bonett_and_prices():
    pair = Difference(("a", "b"), games=98, only_first_won=19, only_second_won=9)
    margin = 1.959964 * ((0.2 + 0.1 - 0.1**2) / 100) ** 0.5
    assert pair.difference == 10 / 98
    assert pair.ci95 == pytest.approx((0.1 - margin, 0.1 + margin))
    assert Difference(("a", "b"), 3, 3, 0).ci95[1] == 1


def test_a_class_plays_like_its_name_and_its_bugs_are_faults():
    class Buggy(BasicPlayer):
        def choose(self, view):
            return random.random() / 0

    chance = random.getstate()
    by_class, by_name, buggy = compare([BasicPlayer, "basic", Buggy], RULES, 20, seed=0)
    assert (by_class.player, by_class.wins, by_class.rank) == ("BasicPlayer", by_name.wins, 1)
    assert (by_name.rank, buggy.rank, buggy.faults, buggy.lost_seeds) == (1, 3, 20, [*range(10)])
    assert "ZeroDivisionError" in buggy.first_fault.message
    assert random.getstate() == chance
    assert scores(compare(BasicPlayer, RULES, 20, seed=0)) == scores([by_name])
    with pytest.raises(ValueError, match="int is not a class with a method choose"):
        compare([int], RULES, 1)


def test_a_start_cell_gives_every_player_the_same_boards():
    def boards(**options):
        results = compare(["random", "basic"], Rules(9, 9, 40), 3, seed=0, **options)
        return [[record.layout for record in result.lost_games] for result in results]

    one, other = boards(start=(2, 3))
    assert one == other == [layout_for(Rules(9, 9, 40), (2, 3), seed) for seed in range(3)]
    assert boards()[0] != one
    with pytest.raises(ValueError, match="not on a board"):
        boards(start=(9, 0))


def test_logic_wins_every_no_guess_board():
    assert compare(["fast"], Rules(9, 9, 20, no_guess=True), 10)[0].wins == 10


def test_fair_mode_is_refused_rather_than_ignored():
    with pytest.raises(ValueError, match="fair mode"):
        compare(["fast"], RULES._replace(fair=True), 1)


def test_json_is_clean_whatever_a_bot_prints_and_does_not_depend_on_jobs(tmp_path):
    body = "print('noise')\nassert random.random() < 0.9\nreturn [self.rng.choice(view.covered())]"
    players = ("--player", "best", "--player", python_bot(tmp_path, body, "random.py"))
    options = (*players, *BOARD, "--games", 8, "--seed", 9, "--json")
    runs = [run("bench", *options, "--jobs", jobs, cwd=tmp_path) for jobs in (1, 2)]
    assert [done.returncode for done in runs] == [0, 0]
    one, two = (json.loads(done.stdout)["results"] for done in runs)
    for entry in one + two:
        assert entry.pop("cpu_ms_per_game") > 0 or os.name == "nt"  # whose clock is coarse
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
    done = run("bench", "--games", 3, "--seed", 0, "--jobs", 1, "--lang", "pt")
    lines = done.stdout.splitlines()
    assert (done.returncode, done.stderr) == (0, "")
    assert lines[0].startswith("3 partidas em 9x9 com 10 minas")
    table = {line.split()[1]: line.split() for line in lines[2:7]}
    assert list(table) == ["Jogador", "fast", "best", "basic", "random"]
    assert table["random"][:4] == ["4", "random", "0", "0,00%"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--player nobody --player best", "is no player"),
        ("--player absent.py --debug", "cannot read absent.py"),
        ("--player .", "no .py file"),
        ("--time-limit nan", "number of seconds"),
        ("--seed any", "must be random, or a whole number"),
        ("--start 10,1", "from 1,1 to 9,9"),
        ("--csv --json", "--csv"),
    ],
)
def test_wrong_usage_stops_before_any_game(options, words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["bench", *options.split()]) == 2
    output, errors = capsys.readouterr()
    assert (output, words in " ".join(errors.split())) == ("", True)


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
