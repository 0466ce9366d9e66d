"""All that a player can ask for, by key, by click or by typing."""

from enum import StrEnum, auto


class Command(StrEnum):
    """The values are the names that `[keys]` in `config.toml` takes, and so are public."""

    # Moving the cursor
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    UP_LEFT = auto()
    UP_RIGHT = auto()
    DOWN_LEFT = auto()
    DOWN_RIGHT = auto()
    JUMP_UP = auto()
    JUMP_DOWN = auto()
    JUMP_LEFT = auto()
    JUMP_RIGHT = auto()
    NEXT_CELL = auto()
    PREVIOUS_CELL = auto()
    LEFT_EDGE = auto()
    RIGHT_EDGE = auto()
    TOP = auto()
    BOTTOM = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()

    # Playing
    OPEN = auto()
    CHORD = auto()  # by the mouse alone
    FLAG = auto()
    FLAG_MODE = auto()
    MARK = auto()
    PAUSE = auto()
    NEW = auto()
    RESTART = auto()  # a new game, without asking
    NEXT_GAME = auto()
    RETRY = auto()
    HINT = auto()
    ODDS = auto()
    UNDO = auto()
    REDO = auto()
    EXPORT = auto()
    SHARE = auto()

    # Looking back, and watching
    REVIEW = auto()
    PROOF = auto()
    LAST_ODDS = auto()
    PLAY_PAUSE = auto()
    STEP = auto()
    STEP_BACK = auto()
    FASTER = auto()
    SLOWER = auto()
    TO_START = auto()
    TO_END = auto()
    NEXT_DOUBT = auto()
    NEXT_MOMENT = auto()
    PREVIOUS_MOMENT = auto()
    PLAY_FROM_HERE = auto()
    NEXT_PLAYER = auto()

    # Everywhere
    CHOOSE = auto()
    HELP = auto()
    BACK = auto()
    QUIT = auto()

    # In the statistics
    SORT = auto()
    REVERSE = auto()
    FILTER = auto()

    # In line mode alone
    LOOK = auto()
    BOARD = auto()
    FROM = auto()
