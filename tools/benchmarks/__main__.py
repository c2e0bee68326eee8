"""Runs every benchmark, or the one named. `NAME --help` lists its options."""

import argparse
from importlib import import_module

BENCHMARKS = (
    *("solver", "browser", "goals", "klondike", "hints", "reasons", "skill", "tips", "puzzles"),
    *("climb", "today", "startup", "input", "storage"),
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks", description=__doc__)
    parser.add_argument("name", nargs="?", choices=BENCHMARKS, help="default: all of them")
    parser.add_argument("options", nargs=argparse.REMAINDER, help="passed on to it")
    asked = parser.parse_args()
    for name in [asked.name] if asked.name else BENCHMARKS:
        # Imported late, so that `solver` runs on a Python that has no Playwright.
        import_module(f"tools.benchmarks.{name}").main(asked.options)
        print()


if __name__ == "__main__":
    main()
