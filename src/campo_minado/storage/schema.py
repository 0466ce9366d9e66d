"""The database's tables, and the steps that bring an older file up to date.

Rows and columns count from 0, dates are Unix seconds, and `ms` is the game's clock. A `drill` is
position text, and an `event` is a number in the game's log.

`kinds`
    A kind of board, by which statistics are grouped. No difficulty is an empty text.
`games`
    `id` is the number that `stats` shows. `origin`, `seed`, the start cell and `daily` are as in
    our replay format. `played_at` orders the games, so it never goes back: after the computer's
    clock is set back, `played_ahead` says by how many seconds it is ahead. `no_flags` is null while
    the game can be continued. `revision` goes up at each move and on
    giving up, and a window that finds it changed makes a copy. `passed_by` is the first game of its
    kind that ended while this one was unfinished: a streak stops there, unless this one is won.
    `imported` marks a game from a replay file, with its `player`, `end_ms` and `may_have_moved`.
`layouts`
    A byte per cell, row by row, 1 for a mine, compressed with zlib. The mines themselves are kept,
    so that no game depends on how a seed is dealt.
`rescues`
    Each later layout of a fair game, and the event that it was drawn for.
`events`
    The log, with the actions of our replay format. `row` and `col` are null for help.
`results`
    Each finished game's figures at its first ending, in the order of ending. Above 10,000 cells,
    `bbbv` and `solved_bbbv` are 0 until they are worked out.
`reviews`
    Each judged game. `loss` is `mistake`, `bad_luck`, or null if it was not lost or was passed
    over. A poor guess counts as `bad_luck`. Until `is_full`, only the loss has been judged.
`mistakes`, `pauses`
    Each mistake, and each long pause in which something was provable and that no mistake ended.
    `pattern` is the one that was missed. It or the `drill` is null where there is none.
`move_times`, `drill_times`
    By pattern, the median time of a game's moves, and the time of each drill solved without help.
`answers`
    The first try at each drill. `game` and `event` name the mistake or pause that it was cut from.
    `pattern` is `reduction` in the lesson on subtracting known mines.
`rushes`
    The number of drills solved in each rush. Its time is that of its first answer.

To change the format, append a step to `MIGRATIONS`. Missing steps run in one transaction when the
file is opened. Keep the databases in `tests/fixtures/` as they are, and add one made by the new
version. `merging.py` copies columns by their order from a file of any version: only append them.
"""

from collections.abc import Callable
from sqlite3 import Connection

from campo_minado.storage.results import fill_in_flag_use

Progress = Callable[[float], object]
"""Takes the fraction done."""

# Step N takes a database from version N to N + 1. Add steps; never edit one that was released.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE kinds (
            id INTEGER PRIMARY KEY,
            rows INTEGER NOT NULL,
            cols INTEGER NOT NULL,
            mines INTEGER NOT NULL,
            first_click TEXT NOT NULL,
            win TEXT NOT NULL,
            no_guess INTEGER NOT NULL,
            UNIQUE (rows, cols, mines, first_click, win, no_guess)
        )""",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            kind INTEGER NOT NULL REFERENCES kinds,
            origin TEXT NOT NULL,
            seed INTEGER,
            start_row INTEGER,
            start_col INTEGER,
            started_at REAL NOT NULL,
            played_at REAL NOT NULL,
            ms INTEGER NOT NULL DEFAULT 0,
            assisted INTEGER NOT NULL DEFAULT 0,
            can_continue INTEGER NOT NULL DEFAULT 1,
            revision INTEGER NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX games_by_time ON games (played_at)",
        "CREATE INDEX games_to_continue ON games (played_at) WHERE can_continue",
        # Apart from `games`, whose row is written again at every move.
        """CREATE TABLE layouts (
            game INTEGER PRIMARY KEY REFERENCES games,
            bitmap BLOB NOT NULL
        )""",
        """CREATE TABLE events (
            game INTEGER NOT NULL REFERENCES games,
            number INTEGER NOT NULL,
            ms INTEGER NOT NULL,
            action TEXT NOT NULL,
            row INTEGER,
            col INTEGER,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE results (
            position INTEGER PRIMARY KEY,
            game INTEGER NOT NULL UNIQUE REFERENCES games,
            kind INTEGER NOT NULL REFERENCES kinds,
            finished_at REAL NOT NULL,
            outcome TEXT NOT NULL,
            ms INTEGER NOT NULL,
            bbbv INTEGER NOT NULL,
            solved_bbbv INTEGER NOT NULL,
            clicks INTEGER NOT NULL
        )""",
        "CREATE INDEX results_by_kind ON results (kind)",
    ),
    (
        # SQLite cannot change a UNIQUE clause, so the table is made anew.
        """CREATE TABLE new_kinds (
            id INTEGER PRIMARY KEY,
            rows INTEGER NOT NULL,
            cols INTEGER NOT NULL,
            mines INTEGER NOT NULL,
            first_click TEXT NOT NULL,
            win TEXT NOT NULL,
            no_guess INTEGER NOT NULL,
            fair INTEGER NOT NULL DEFAULT 0,
            difficulty TEXT NOT NULL DEFAULT '',
            UNIQUE (rows, cols, mines, first_click, win, no_guess, fair, difficulty)
        )""",
        "INSERT INTO new_kinds SELECT *, 0, '' FROM kinds",
        "DROP TABLE kinds",
        "ALTER TABLE new_kinds RENAME TO kinds",
        "ALTER TABLE games ADD COLUMN daily TEXT",
        "CREATE INDEX games_by_day ON games (daily) WHERE daily IS NOT NULL",
        "CREATE INDEX games_assisted ON games (id) WHERE assisted",
        "CREATE INDEX wins_by_time ON results (kind, ms) WHERE outcome = 'won'",
        """CREATE TABLE rescues (
            game INTEGER NOT NULL REFERENCES games,
            event INTEGER NOT NULL,
            bitmap BLOB NOT NULL,
            exact INTEGER NOT NULL,
            PRIMARY KEY (game, event)
        )""",
        """CREATE TABLE reviews (
            game INTEGER PRIMARY KEY REFERENCES games,
            loss TEXT
        )""",
        """CREATE TABLE mistakes (
            game INTEGER NOT NULL REFERENCES games,
            event INTEGER NOT NULL,
            pattern TEXT,
            drill TEXT,
            PRIMARY KEY (game, event)
        )""",
        "CREATE INDEX mistakes_by_pattern ON mistakes (pattern)",
        """CREATE TABLE answers (
            id INTEGER PRIMARY KEY,
            answered_at REAL NOT NULL,
            pattern TEXT NOT NULL,
            is_right INTEGER NOT NULL,
            game INTEGER,
            event INTEGER
        )""",
        "CREATE INDEX answers_by_pattern ON answers (pattern, id, is_right)",
        "CREATE INDEX answers_by_mistake ON answers (game, event) WHERE game IS NOT NULL",
    ),
    (
        "ALTER TABLE games ADD COLUMN no_flags INTEGER",
        "CREATE INDEX games_with_unknown_flags ON games (id) WHERE no_flags IS NULL",
        "ALTER TABLE games ADD COLUMN played_ahead REAL NOT NULL DEFAULT 0",
        "CREATE TABLE full_reviews (game INTEGER PRIMARY KEY REFERENCES games)",
        "CREATE TABLE slow_reviews (game INTEGER PRIMARY KEY REFERENCES games)",
        "CREATE TABLE poor_guesses (game INTEGER PRIMARY KEY REFERENCES games)",
        """CREATE TABLE pauses (
            game INTEGER NOT NULL REFERENCES games,
            event INTEGER NOT NULL,
            pattern TEXT NOT NULL,
            drill TEXT,
            PRIMARY KEY (game, event)
        )""",
        "CREATE INDEX pauses_by_pattern ON pauses (pattern)",
        """CREATE TABLE move_times (
            pattern TEXT NOT NULL,
            game INTEGER NOT NULL REFERENCES games,
            ms INTEGER NOT NULL,
            PRIMARY KEY (pattern, game)
        ) WITHOUT ROWID""",
        """CREATE TABLE drill_times (
            id INTEGER PRIMARY KEY,
            pattern TEXT NOT NULL,
            ms INTEGER NOT NULL
        )""",
        "CREATE INDEX drill_times_by_pattern ON drill_times (pattern)",
        """CREATE TABLE rushes (
            id INTEGER PRIMARY KEY,
            finished_at REAL NOT NULL,
            score INTEGER NOT NULL
        )""",
    ),
    (
        "ALTER TABLE games ADD COLUMN passed_by INTEGER",
        "CREATE INDEX games_passed ON games (passed_by) WHERE passed_by",
        # The streaks that have run past an unfinished game already stay as they are.
        "UPDATE games SET passed_by = 0 WHERE can_continue"
        " AND played_at < (SELECT max(finished_at) FROM results WHERE results.kind = games.kind)",
        "ALTER TABLE games ADD COLUMN imported INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN player TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN end_ms INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN may_have_moved INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX games_without_records ON games (id) WHERE assisted OR imported",
        "CREATE INDEX games_by_start ON games (started_at)",
        "CREATE INDEX results_by_time ON results (ms)",
        "ALTER TABLE reviews ADD COLUMN is_poor_guess INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE reviews ADD COLUMN is_full INTEGER NOT NULL DEFAULT 0",
        "UPDATE reviews SET is_poor_guess = game IN poor_guesses, is_full = game IN full_reviews",
        "DROP TABLE poor_guesses",
        "DROP TABLE full_reviews",
        "DROP TABLE slow_reviews",
        "DROP INDEX games_assisted",
        "DROP INDEX games_with_unknown_flags",
    ),
)


def version(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_known(number: int) -> bool:
    return 0 <= number <= len(MIGRATIONS)


def migrate(db: Connection, from_version: int, on_progress: Progress | None = None) -> None:
    for step in MIGRATIONS[from_version:]:
        for statement in step:
            db.execute(statement)
    fill_in_flag_use(db, on_progress)
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
