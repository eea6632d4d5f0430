"""Draws the README's pictures from the real program, run in tmux: screenshot.py PROGRAM FOLDER."""

import html
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COLUMNS, ROWS = 80, 18
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 14
BACKGROUND, FOREGROUND, ACCENT = "#1d2021", "#e8e2d4", "#d3a0e0"
TEXT = """Arma virumque cano, Troiae qui primus ab oris
Italiam fato profugus Laviniaque venit
litora, multum ille et terris iactatus et alto
vi superum saevae memorem Iunonis ob iram.
"""
# Each picture: a command to run first, the program's arguments, and the keys to press.
PICTURES = {
    "cards": (["decks"], ["review", "--lesson", "1"], ["Enter", "Space", "Space", "4"]),
    "reader": (["known", "--lesson", "1-40"], ["read", "aeneid.txt"], ["Right", "Right"]),
}


def capture(program: str, first: list[str], arguments: list[str], keys: list[str]) -> list[str]:
    """The rows of the screen, with their escape sequences."""
    with tempfile.TemporaryDirectory() as folder:
        tmux = ["tmux", "-u", "-f", "/dev/null", "-S", f"{folder}/socket"]
        size = ["-x", str(COLUMNS), "-y", str(ROWS)]
        command = [os.path.abspath(program), "--db", f"{folder}/words.sqlite"]
        Path(folder, "aeneid.txt").write_text(TEXT)
        subprocess.run([*command, *first], check=True, capture_output=True)
        session = ["new-session", "-d", "-c", folder, *size, *command, *arguments]
        subprocess.run([*tmux, *session], check=True)
        try:
            for key in keys:
                time.sleep(0.5)
                subprocess.run([*tmux, "send-keys", key], check=True)
            time.sleep(0.5)
            screen = subprocess.check_output([*tmux, "capture-pane", "-e", "-p"], text=True)
        finally:
            subprocess.run([*tmux, "kill-server"], check=True)
    return screen.splitlines()


def apply(codes: str, style: dict[str, str]) -> None:
    """Change SVG attributes as an escape sequence changes the terminal's."""
    for code in map(int, codes.split(";")):
        if code == 0:
            style.clear()
        elif code == 1:
            style["font-weight"] = "bold"
        elif code == 2:
            style["opacity"] = "0.6"
        elif code == 4:
            style["text-decoration"] = "underline"
        elif 30 <= code <= 39:
            style["fill"] = FOREGROUND if code == 39 else ACCENT


def words(rows: list[str]) -> list[str]:
    """A text element for each word, with every letter in its own cell whatever the font."""
    elements = []
    style: dict[str, str] = {}
    for number, row in enumerate(rows):
        column = 0
        for codes, text in re.findall(r"\x1b\[([\d;]+)m|( +|[^ \x1b]+)", row):
            if codes:
                apply(codes, style)
            elif text.strip():
                cells = range(column, column + len(text))
                x = " ".join(str(MARGIN + cell * CELL_WIDTH) for cell in cells)
                y = MARGIN + (number + 1) * CELL_HEIGHT - 4
                looks = "".join(f' {name}="{value}"' for name, value in style.items())
                elements.append(f'<text x="{x}" y="{y}"{looks}>{html.escape(text)}</text>')
            column += len(text)
    return elements


def picture(rows: list[str]) -> str:
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
    opening = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"',
        f' font-family="DejaVu Sans Mono, monospace" font-size="14.95" fill="{FOREGROUND}">',
        f'<rect width="100%" height="100%" rx="8" fill="{BACKGROUND}"/>',
    ]
    return "\n".join([*opening, *words(rows), "</svg>\n"])


def main(program: str, folder: str) -> None:
    for name, steps in PICTURES.items():
        Path(folder, f"{name}.svg").write_text(picture(capture(program, *steps)), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
