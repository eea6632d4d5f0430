"""Measures Tabella beside Anki, the sqlite3 shell and Whitaker's Words: bench.py PROGRAM.

The programs are timed as whole processes, and Anki by its library calls alone.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from terminal import Terminal
from workload import write_history, write_list, write_real_list, write_text

SIZES = [1_000, 10_000, 100_000]
RUNS = int(os.environ.get("RUNS", 5))
# With ten answers each, these make 100,000 reviews.
FITTED_TERMS = 10_000
REAL_WORDS = 1_000
SEARCH = "prat"
ESCAPE = "\x1b"
HOME = "\x1bOH"
# Escape is pressed but not timed: a terminal program must wait to see whether a sequence follows.
BROWSING = [*" lh]", "v", "j", HOME, "l", "/", *SEARCH, "\r", "o", ESCAPE, "?", ESCAPE]
DRILLING = ["d", "\r", *" y nu", ESCAPE, "l"]

Figures = dict[str, float]


class Trial:
    """One run at one size, in a folder of its own. Times are in milliseconds."""

    def __init__(self, program: str, folder: Path, size: int) -> None:
        self.program = program
        self.folder = folder
        self.store = folder / "words.sqlite"
        self.list = str(folder / "list.csv")
        self.headword = write_list(Path(self.list), size)
        self.environment = dict(os.environ, TABELLA_DB=str(self.store), LANG="C.UTF-8")

    def timed(self, *words: str) -> float:
        start = time.perf_counter()
        subprocess.run(words, env=self.environment, input=b"", check=True, capture_output=True)
        return (time.perf_counter() - start) * 1000

    def tabella(self, *words: str) -> float:
        return self.timed(self.program, *words)

    def anki(self, job: str, *arguments: str) -> float:
        peer = [sys.executable, str(Path(__file__).with_name("anki_peer.py"))]
        collection = str(self.folder / ("fit.anki2" if job == "fit" else "anki.anki2"))
        return float(subprocess.check_output([*peer, job, collection, *arguments])) * 1000

    def cards(self) -> Terminal:
        return Terminal([self.program, "--deck", "list"], self.environment)

    def beside_peers(self) -> Figures:
        shell = ["sqlite3", str(self.folder / "shell.db"), "CREATE TABLE t(a, b, c)"]
        figures = {
            "Start the program": self.tabella("--version"),
            "Make a store": self.tabella("decks"),
            "Import: Tabella": self.tabella("import", self.list),
            "Import: Anki": self.anki("import", self.list),
            "Import: sqlite3 shell": self.timed(*shell, f".import --csv '{self.list}' t"),
        }
        with self.cards() as terminal:
            figures["First card: Tabella"] = terminal.seconds_until(self.headword) * 1000
            figures["First card: Anki"] = self.anki("first-card")
            figures["Slowest key"] = slowest(terminal, BROWSING + DRILLING)
            figures["Peak memory, MB"] = terminal.peak_megabytes()
            for key in "/" + SEARCH:
                terminal.press(key)
            figures["Search: Tabella's list"] = terminal.seconds_until_still() * 1000
            # The next start would come back to the list.
            slowest(terminal, [ESCAPE, "l"])
        return figures | {
            "Search: Tabella's command": self.tabella("list", SEARCH, "--deck", "list"),
            "Search: Anki": self.anki("search", SEARCH),
            "Look up a form": self.tabella("lookup", "tulissent"),
            "A day's sync": self.sync(),
        }

    def sync(self) -> float:
        """Time a sync of twenty answers, on a copy, so that the store itself stays unsynced."""
        copy, shared = ["--db", str(self.folder / "copy.sqlite")], self.folder / "shared"
        shared.mkdir()
        self.tabella("backup", copy[1])
        self.tabella("sync", str(shared), *copy)
        drill = [self.program, "drill", "--deck", "list", "--lesson", "1", "--count", "20", *copy]
        subprocess.run(drill, input=b"\ny\n" * 20, check=True, capture_output=True)
        return self.tabella("sync", *copy)

    def real_words(self) -> Figures:
        write_real_list(Path(self.list), REAL_WORDS)
        self.tabella("decks")
        return {
            f"Import {REAL_WORDS:,} real words": self.tabella("import", self.list),
            "The same words: Anki": self.anki("import", self.list),
        }

    def reading_and_fitting(self) -> Figures:
        text, package = self.folder / "text.txt", str(self.folder / "history.apkg")
        write_text(text)
        self.tabella("decks")
        figures = {
            "Read and parse a text": self.tabella("read", str(text), "--json"),
            "The same text: Whitaker's Words": self.timed(
                "whitakers-words", str(text), str(self.folder / "words.out")
            ),
        }
        self.tabella("import", self.list)
        write_history(self.store, "list", answers_per_term=10)
        self.tabella("check")
        self.tabella("export", "--deck", "list", "-o", package)
        return figures | {
            "Fit 100,000 reviews": self.tabella("fit", "--dry-run"),
            "The same reviews: Anki": self.anki("fit", package),
        }

    def with_history(self) -> Figures:
        write_history(self.store, "list", answers_per_term=10)
        self.tabella("check")
        self.tabella("config", "animation", "off")
        with self.cards() as terminal:
            terminal.seconds_until()
            figures = {"Open statistics": terminal.press("s", "Streak") * 1000}
            figures["Slowest statistics tab"] = slowest(terminal, [*"lll", ESCAPE])
            figures["Open review"] = terminal.press("r", "Review") * 1000
            figures["Slowest review key"] = slowest(terminal, [*" 3 1 4u"])
        return figures


def slowest(terminal: Terminal, keys: list[str]) -> float:
    times = [(terminal.press(key), key) for key in keys]
    return max(seconds for seconds, key in times if key != ESCAPE) * 1000


def measure(program: str, size: int, work: Callable[[Trial], Figures]) -> Figures:
    runs = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            runs.append(work(Trial(program, Path(folder), size)))
    return {name: median(run[name] for run in runs) for name in runs[0]}


def print_table(columns: dict[str, Figures]) -> None:
    print(f"| median of {RUNS}, ms | " + " | ".join(columns) + " |")
    print("|---" + "|--:" * len(columns) + "|")
    for name in next(iter(columns.values())):
        print(f"| {name} | " + " | ".join(f"{c[name]:,.1f}" for c in columns.values()) + " |")


def main(path: str) -> None:
    program = os.path.abspath(path)
    print_table(
        {
            f"{size:,} terms": measure(program, size, lambda t: t.beside_peers() | t.with_history())
            for size in SIZES
        }
    )
    print()
    figures = measure(program, REAL_WORDS, Trial.real_words)
    print_table({"time": figures | measure(program, FITTED_TERMS, Trial.reading_and_fitting)})


if __name__ == "__main__":
    main(sys.argv[1])
