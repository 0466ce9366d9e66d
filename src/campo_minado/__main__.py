"""The program's entry: `campo-minado` and `python -m campo_minado`."""

import gc
import sys


def main() -> int:
    # Imports make many objects and no garbage: collecting less often starts the game sooner.
    gc.set_threshold(100_000)
    from campo_minado import cli

    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
