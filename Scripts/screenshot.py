"""Draws the README's picture from the real program, run in tmux: screenshot.py PROGRAM > SVG."""

import html
import os
import re
import subprocess
import sys
import tempfile
import time

COLUMNS, ROWS = 80, 20
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 14
BACKGROUND, FOREGROUND, ACCENT = "#1d2021", "#e8e2d4", "#d3a0e0"
KEYS = ["Right", "Space"]


def capture(program: str) -> list[str]:
    """The rows of the screen, with their escape sequences."""
    with tempfile.TemporaryDirectory() as folder:
        tmux = ["tmux", "-u", "-f", "/dev/null", "-S", f"{folder}/socket"]
        size = ["-x", str(COLUMNS), "-y", str(ROWS)]
        command = [os.path.abspath(program), "--db", f"{folder}/words.sqlite"]
        subprocess.run([*tmux, "new-session", "-d", *size, *command], check=True)
        try:
            for key in KEYS:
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


def main(program: str) -> None:
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"')
    print(f' font-family="DejaVu Sans Mono, monospace" font-size="14.95" fill="{FOREGROUND}">')
    print(f'<rect width="100%" height="100%" rx="8" fill="{BACKGROUND}"/>')
    print(*words(capture(program)), "</svg>", sep="\n")


if __name__ == "__main__":
    main(sys.argv[1])
