"""A program on a pseudo-terminal, timed by what it draws."""

import os
import pty
import select
import subprocess
import termios
import time
from pathlib import Path

QUIET = 0.2


class Terminal:
    """Starts the program at 80 by 24; use it in a `with` block."""

    def __init__(self, words: list[str], environment: dict[str, str]) -> None:
        self.ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (24, 80))
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            words,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=environment | {"TERM": "xterm-256color"},
            start_new_session=True,
        )
        os.close(theirs)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()
        os.close(self.ours)

    def seconds_until(self, text: str = "") -> float:
        """From the start or the last key until `text`, or anything at all, is drawn."""
        drawn = b""
        while not drawn or text.encode() not in drawn:
            if not select.select([self.ours], [], [], 30)[0]:
                raise TimeoutError(f"{text!r} was never drawn")
            drawn += os.read(self.ours, 1 << 16)
        return time.perf_counter() - self.started

    def press(self, key: str, awaiting: str = "") -> float:
        """Wait for the screen to be still, press a key, and time the answer."""
        self.seconds_until_still()
        self.started = time.perf_counter()
        os.write(self.ours, key.encode())
        return self.seconds_until(awaiting)

    def seconds_until_still(self) -> float:
        """From the start or the last key until the last thing is drawn."""
        drawn = time.perf_counter()
        while select.select([self.ours], [], [], QUIET)[0]:
            os.read(self.ours, 1 << 16)
            drawn = time.perf_counter()
        return drawn - self.started

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        line = next(line for line in status.splitlines() if line.startswith("VmHWM"))
        return int(line.split()[1]) / 1024
