"""Measures Tabella beside Anki's library and the sqlite3 shell: bench.py PROGRAM.

Tabella and the shell are timed as whole processes, and Anki by its library calls alone.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from terminal import Terminal
from workload import write_history, write_list

SIZES = [1_000, 10_000, 100_000]
RUNS = 5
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
        subprocess.run(words, env=self.environment, check=True, capture_output=True)
        return (time.perf_counter() - start) * 1000

    def tabella(self, *words: str) -> float:
        return self.timed(self.program, *words)

    def anki(self, job: str, *arguments: str) -> float:
        peer = [sys.executable, str(Path(__file__).with_name("anki_peer.py"))]
        collection = str(self.folder / "anki.anki2")
        return float(subprocess.check_output([*peer, job, collection, *arguments])) * 1000

    def cards(self) -> Terminal:
        return Terminal([self.program, "--deck", "list"], self.environment)

    def beside_peers(self) -> Figures:
        shell = ["sqlite3", str(self.folder / "shell.db"), "CREATE TABLE t(a, b, c)"]
        figures = {
            "Import: Tabella": self.tabella("import", self.list),
            "Import: Anki": self.anki("import", self.list),
            "Import: sqlite3 shell": self.timed(*shell, f".import --csv '{self.list}' t"),
            "Search: Tabella": self.tabella("list", SEARCH, "--deck", "list"),
            "Search: Anki": self.anki("search", SEARCH),
        }
        with self.cards() as terminal:
            figures["First card: Tabella"] = terminal.seconds_until(self.headword) * 1000
            figures["First card: Anki"] = self.anki("first-card")
            figures["Slowest key"] = slowest(terminal, BROWSING + DRILLING)
            figures["Peak memory, MB"] = terminal.peak_megabytes()
        # Rebuilding the caches empties the stem index, which the search may have begun.
        self.tabella("check")
        figures["First look-up"] = self.tabella("lookup", "tulissent")
        return figures | {"Look-up": self.tabella("lookup", "tulissent")}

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


def measure(program: str, size: int) -> Figures:
    runs = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            trial = Trial(program, Path(folder), size)
            runs.append(trial.beside_peers() | trial.with_history())
    return {name: median(run[name] for run in runs) for name in runs[0]}


def main(program: str) -> None:
    columns = [measure(os.path.abspath(program), size) for size in SIZES]
    print(f"| median of {RUNS}, ms | " + " | ".join(f"{size:,} terms" for size in SIZES) + " |")
    print("|---" + "|--:" * len(SIZES) + "|")
    for name in columns[0]:
        print(f"| {name} | " + " | ".join(f"{column[name]:,.1f}" for column in columns) + " |")


if __name__ == "__main__":
    main(sys.argv[1])
