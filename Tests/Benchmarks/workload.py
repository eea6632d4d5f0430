"""Seeded word lists and study histories of any size."""

import csv
import itertools
import random
import re
import sqlite3
import time
import unicodedata
from contextlib import closing
from pathlib import Path

ONSETS = "b c d f g l m n p r s t v qu pr tr st".split() + [""]
VOWELS = "a ā e ē i ī o ō u ū ae".split()
SYLLABLES = [onset + vowel for onset in ONSETS for vowel in VOWELS]
ENTRIES = [
    "{0}ō, {0}āre, {0}āvī, {0}ātum",
    "{0}eō, {0}ēre, {0}uī, {0}itum",
    "{0}a, {0}ae, f.",
    "{0}um, {0}ī, n.",
    "{0}or, {0}ōris, m.",
    "{0}us, {0}a, {0}um",
]
MEANINGS = (
    "army bring camp daughter enemy field give harbour island journey kill letter "
    "messenger night order people queen river shield temple urge victory wall youth"
).split()
LESSON_SIZE = 25
DATA = Path(__file__).parents[2] / "Data"
DAY = 86_400_000


def write_list(path: Path, count: int) -> str:
    """Write a CSV list without a header, and return its first headword."""
    rng = random.Random(count)
    stems: dict[str, None] = {}
    while len(stems) < count:
        stems["".join(rng.choices(SYLLABLES, k=3)) + rng.choice("cdglmnpt")] = None
    entries = [rng.choice(ENTRIES).format(stem) for stem in stems]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            (entry, ", ".join(rng.sample(MEANINGS, 2)), index // LESSON_SIZE + 1)
            for index, entry in enumerate(entries)
        )
    return entries[0].split(",")[0]


def write_history(store: Path, deck: str, answers_per_term: int) -> None:
    """Give each term of a deck a year of reviews; a tenth of the cards are due.

    The rows go straight into the log, so `tabella check` must make the cards and totals afterwards.
    """
    rng = random.Random(1)
    now = int(time.time() * 1000)
    with closing(sqlite3.connect(store)) as db, db:
        (deck_id,) = db.execute("SELECT id FROM deck WHERE name = ?", [deck]).fetchone()
        terms = db.execute("SELECT id, uid FROM term WHERE deck = ?", [deck_id]).fetchall()
        for step, (term, _) in itertools.product(range(answers_per_term), terms):
            when = now - (answers_per_term - step) * 36 * DAY + rng.randrange(30 * DAY)
            is_miss = rng.random() < 0.1
            mistaken_for = rng.choice(terms)[1] if is_miss and rng.random() < 0.1 else None
            db.execute(
                """INSERT INTO answer (term, ask, mode, rating, time, day, mistaken_for, seen,
                       prior_phase, phase, step, stability, difficulty, due)
                   VALUES (?, 'meaning', 'review', ?, ?, ?, ?, ?, ?, 'review', 0, ?, 5.0, ?)""",
                (term, 1 if is_miss else 3, when, when // DAY, mistaken_for, step)
                + ("review" if step else None, rng.uniform(1, 100))
                + (now + rng.randrange(-10, 90) * DAY,),
            )
        db.execute(
            "INSERT INTO course (deck, asks, typed) VALUES (?, 'meaning', 0)", [deck_id]
        )


def rows(table: Path) -> list[list[str]]:
    return [line.split("\t") for line in table.read_text(encoding="utf-8").splitlines()[1:]]


def without_macrons(text: str) -> str:
    return unicodedata.normalize("NFD", text).encode("ascii", errors="ignore").decode()


def write_real_list(path: Path, count: int) -> None:
    """Write the commonest words as a CSV list, without macrons, so that each must be compared."""
    words = [row for table in sorted(DATA.glob("lexicon/*.tsv")) for row in rows(table)]
    commonest = sorted(words, key=lambda row: int(row[1]))[:count]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            (without_macrons(row[3]), re.sub(r" \[.*?]", "", row[4]), index // LESSON_SIZE + 1)
            for index, row in enumerate(commonest)
        )


def write_text(path: Path) -> None:
    """Write the lexicon's example sentences as one text, of some 13,000 words."""
    sentences = [row[1] for row in rows(DATA / "examples.tsv")]
    path.write_text(without_macrons("\n".join(sentences)) + "\n")
