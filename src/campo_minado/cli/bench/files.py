"""The files that `bench` writes: the lost games, and each player's feedback."""

import os
import re
import shlex
import subprocess
from pathlib import Path

from campo_minado.arena.games import Contest
from campo_minado.arena.results import Result
from campo_minado.arena.scorecard import Scorecard, own_remarks
from campo_minado.arena.tournament import Tournament
from campo_minado.cli.bench.report import losses_in_words, short_names, title
from campo_minado.errors import Problem, reason
from campo_minado.formats.registry import REPLAY_FORMATS
from campo_minado.i18n import printable, tr
from campo_minado.players.entrants import Entrant
from campo_minado.players.runner import TIME_LIMIT
from campo_minado.storage.files import write_file
from campo_minado.text.output import warn, wrapped

_LONGEST_STEM = 50  # characters, each up to four bytes of a file name's 255
_REPORT = "report.txt"


class ResultFiles:
    """Raises `Problem` at once, and not after a long run, if a file would be in the way."""

    def __init__(
        self, tournament: Tournament, losses: str | None, feedback: str | None, force: bool
    ) -> None:
        self._tournament, self._losses, self._feedback = tournament, losses, feedback
        self._force = force
        contest = tournament.contest
        seeds, stems = range(contest.seed, contest.seed + contest.games), self._stems()
        # A folder's file may yet turn out to hold several bots, each with a longer name.
        may_split = any(c.entrant.in_folder and not c.entrant.is_student for c in tournament.cards)
        ours = "|".join(map(re.escape, stems)).join("()") + r"(_\w+)?" * may_split
        taken = []
        for path in () if losses is None else _made(Path(losses)).glob("*.json"):
            name = re.fullmatch(ours + r"-(?P<seed>\d+)", path.stem)
            taken += [path] if name and int(name["seed"]) in seeds else []
        for path in () if feedback is None else _made(Path(feedback)).glob(f"*/{_REPORT}"):
            taken += [path] if re.fullmatch(ours, path.parent.name) else []
        if taken and not force:
            raise Problem("formats.exists", path=taken[0])

    def write(self) -> None:
        cards, saved = self._tournament.cards, 0
        for card, stem in zip(cards, self._stems(), strict=True):
            if self._losses is not None:
                saved += len(self._save_losses(card.result, Path(self._losses), stem))
            if self._feedback is not None:
                folder = _made(Path(self._feedback, stem))
                for earlier in folder.glob(f"{stem}-[0-9]*.json") if self._force else ():
                    earlier.unlink()  # the new report would not describe it
                names = self._save_losses(card.result, folder, stem)
                report = _report(card, self._tournament.contest, names)
                write_file(
                    str(folder / _REPORT), report.encode(errors="replace"), force=self._force
                )
        if self._losses is not None:
            warn(tr("bench.saved", games=saved, folder=self._losses))
        if self._feedback is not None:
            warn(tr("bench.saved_feedback", n=len(cards), folder=self._feedback))

    def _save_losses(self, result: Result, folder: Path, stem: str) -> list[str]:
        """Returns the files' names. A game without a move leaves nothing to see, and gets none."""
        games = {f"{stem}-{game.seed}.json": game for game in result.lost_games if game.actions}
        for name, record in games.items():
            write_file(str(folder / name), REPLAY_FORMATS["json"](record), force=self._force)
        return list(games)

    def _stems(self) -> list[str]:
        """A name for each player that is safe in any file system and shell, and no other's."""
        players = [card.entrant.name for card in self._tournament.cards]
        names, stems = short_names(players), dict[str, str]()
        for player in players:
            words = re.findall(r"\w+", re.sub(r"(?i)^exec:|\.py\b", "", names[player]))
            wanted = stem = "_".join(words)[:_LONGEST_STEM] or "bot"
            number = 1
            while stem.casefold() in stems:
                number += 1
                stem = f"{wanted}.{number}"
            stems[stem.casefold()] = stem
        return list(stems.values())


def how_to_repeat(entrant: Entrant, contest: Contest, seed: int, games: int = 1) -> str:
    """The line with the whole command that plays those games again."""
    rules = contest.rules
    options: dict[str, object] = {"--player": entrant.spec}
    if rules.level:
        options["--level"] = rules.level
    else:
        options |= {"--rows": rules.rows, "--cols": rules.cols, "--mines": rules.mines}
    options |= {
        "--first-click": rules.first_click,
        "--difficulty": rules.difficulty,
        "--start": contest.start and f"{contest.start[0] + 1},{contest.start[1] + 1}",
        "--time-limit": None if contest.time_limit == TIME_LIMIT else contest.time_limit,
        "--seed": seed,
        "--games": games,
    }
    words = [str(word) for pair in options.items() if pair[1] is not None for word in pair]
    words += ["--no-guess"] * rules.no_guess
    command = "campo-minado bench " + (subprocess.list2cmdline if os.name == "nt" else shlex.join)(
        words
    )
    return tr("bench.repeat_own" if entrant.is_student else "bench.repeat", command=command)


def _report(card: Scorecard, contest: Contest, replays: list[str]) -> str:
    result, (low, high) = card.result, card.result.ci95
    parts = [
        wrapped(f"{printable(result.player)}\n{title(contest, result.games or contest.games)}")
    ]
    if result.games:
        figures = tr("bench.figures", **result._asdict(), rate=result.win_rate, low=low, high=high)
        parts.append(wrapped(figures))
    parts += [wrapped(printable(remark)) for remark in own_remarks(card)]
    if card.entrant.spec:
        parts.append(how_to_repeat(card.entrant, contest, contest.seed, contest.games))
    if problem := card.load_error:
        facts = problem.facts
        parts += _details(str(problem), facts.get("traceback", ""), facts.get("printed", ""))
    if first := result.first_fault:
        parts += _details(tr("bench.fault", message=first.message), first.traceback, first.printed)
        parts.append(how_to_repeat(card.entrant, contest, first.seed))
    if result.lost_games:
        parts.append(wrapped(losses_in_words(result, printable(result.player))))
    if replays:
        parts.append(tr("bench.review_losses", file=replays[0]))
    return "\n\n".join(parts) + "\n"


def _details(message: str, traceback: object, printed: object) -> list[str]:
    texts = [
        wrapped(message),
        str(traceback),
        f"{tr('bench.printed')}\n{printed}" if printed else "",
    ]
    return ["\n".join(map(printable, text.splitlines())) for text in texts if text]


def _made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Problem("formats.cannot_write", path=folder, reason=reason(error)) from None
    return folder
