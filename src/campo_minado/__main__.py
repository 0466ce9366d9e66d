import sys

from campo_minado.cli import main

if __name__ == "__main__":
    sys.exit(main())
