"""Run every benchmark, or those named (`run.py game solver`), and print their tables."""

import platform
import subprocess
import sys
from pathlib import Path


def main() -> int:
    scripts = {path.stem[6:]: path for path in sorted(Path(__file__).parent.glob("bench_*.py"))}
    names = sys.argv[1:] or list(scripts)
    if unknown := set(names) - set(scripts):
        sys.exit(f"No benchmark {', '.join(unknown)}; choose from {', '.join(scripts)}.")
    print(f"Python {platform.python_version()} on {platform.platform()}")
    failures = 0
    for name in names:
        print(f"\n## {name}\n", flush=True)
        failures += subprocess.run([sys.executable, scripts[name]]).returncode != 0
    return failures


if __name__ == "__main__":
    sys.exit(main())
