#!/usr/bin/env python3
"""Tunes Data/parsing-weights.txt on a treebank. Needs NumPy and SciPy, and `swift build`.

    Scripts/tune_parser.py .build/debug/CueDump la_circse.conllu [--hold-out 5]

The cues depend on the weights, since each word is judged by what is believed of its neighbours.
So the parser is run, a logistic model is fitted to the cues that it saw, and both are repeated.
"""
import argparse
import re
import subprocess
import tempfile
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

Floats: TypeAlias = NDArray[np.float64]

DATA = Path(__file__).resolve().parent.parent / "Data"
CASES = {"nom", "gen", "dat", "acc", "abl", "voc", "loc"}
MOODS = {"ind", "subj", "imp", "inf"}
COLUMNS = """any noun adjective participle pronoun determiner relative finite infinitive gerund
    adverb preposition coordinator subordinator interjection nominative genitive dative accusative
    ablative vocative locative indicative subjunctive imperative""".split()
KINDS = {"ADP": "preposition", "SCONJ": "conjunction", "CCONJ": "conjunction", "ADV": "adverb"}

# What the weights are drawn towards where the treebank says little; all others towards zero.
START = {"frequency": 1.0, "shareOfForms": 1.0, "lacksCapital": -4.0, "embracesPreposition": 0.5,
         "hasOwnEntry": -0.1}
# These cues say the same of every kind of word, and have only a general weight.
GENERAL = {*START, "usedElsewhere", "rareForm", "otherSpelling", "enclitic"}
# These say which case a word is likely to be in, and must not say which word it is.
BY_CASE = {"own." + trait for trait in """person setting name feminine neuter moves reports
    transitive takesGenitive takesDative takesAblative takesInfinitive""".split()}
# Added after fitting. Tragedy has few compound tenses, much address, and here no punctuation to
# part one finite verb from the next.
FOR_PROSE = {
    ("makesCompoundTense", "any"): 1.5, ("objectFollows", "any"): 0.6,
    ("embracesPreposition", "ablative"): 2.0,
    ("=quod", "any"): 1.3, ("=quid", "any"): -1.2, ("=hic2", "any"): -0.7,
    ("own.second", "finite"): -0.4, ("own.vocative", "any"): -0.4,
    ("own.feminine", "relative"): -0.5,
    ("before.finite", "finite"): -0.7, ("after.finite", "finite"): -0.9,
}
# How hard they are drawn: a cue's general weight, one for a single column, and one of START.
PULL, PULL_ON_COLUMN, PULL_ON_START = 0.5, 2.0, 100.0
# A further, constant pull, which leaves most weights at nothing and so keeps the table small.
THINNING = 0.6
SMALLEST_WEIGHT = 0.03
# Uninflected words and pronouns down to this rank have weights of their own.
COMMON_RANK = 600
# The last sweep decides, so it counts most.
SWEEPS = [0.25, 0.15, 0.6]
# Most of the treebank is verse, and most of what people read is prose.
PROSE = 1.6


@dataclass
class Gold:
    """A word as the treebank's annotators read it."""

    form: str
    lemma: str
    kind: str
    tags: set[str]
    gender: str
    sentence: int
    is_prose: bool


def folded(word: str) -> str:
    plain = unicodedata.normalize("NFD", word.lower()).replace("v", "u").replace("j", "i")
    plain = re.sub("[^a-z]", "", plain).replace("exs", "ex").replace("uol", "uul")
    plain = re.sub(r"^(a)d([cfglprst])|^(co|i)n([lmr])", r"\1\2\2\3\4\4", plain)
    return re.sub(r"^(co|i)n(?=[pb])", r"\1m", plain)


def tags_of(features: dict[str, str]) -> set[str]:
    number = {"Sing": "sg", "Plur": "pl"}.get(features.get("Number", ""), "")
    if "Case" in features:
        return {features["Case"].lower(), number} - {""}
    if features.get("VerbForm") not in ("Fin", "Inf"):
        return set()
    is_perfect = features.get("Aspect") == "Perf"
    mood = {"Ind": "ind", "Sub": "subj", "Imp": "imp"}.get(features.get("Mood", ""), "inf")
    tense = {
        "Past": "perf" if is_perfect else "impf",
        "Fut": "futperf" if is_perfect else "fut",
        "Pqp": "plup",
    }.get(features.get("Tense", ""), "perf" if is_perfect else "pres")
    voice = features.get("Voice", "").lower()
    return {features.get("Person", ""), number, tense, mood, voice} - {""}


def read_treebank(path: Path) -> list[Gold]:
    """The running words, with enclitics joined to them again."""
    words = []
    for number, block in enumerate(path.read_text("utf-8").split("\n\n")):
        joined, last = "", 0
        for row in (line.split("\t") for line in block.splitlines() if line[:1].isdigit()):
            if "-" in row[0]:
                joined, last = row[1], int(row[0].split("-")[1])
            elif (joined or float(row[0]) > last) and (joined or row[1]).isalpha():
                features = dict(pair.split("=") for pair in row[5].split("|") if "=" in pair)
                gender = features.get("Gender", "")[:1].lower()
                words.append(Gold(joined or row[1], folded(row[2]), row[3], tags_of(features),
                                  gender, number, "poetry" not in block))
                joined = ""
    return words


def is_lemma(gold: Gold, reading: str) -> bool:
    _, kind, entry = reading.split("|")
    is_kind = gold.lemma != "cum" or (kind == "preposition") == (gold.kind == "ADP")
    spellings = entry.split(",")[:1 if gold.tags else None]
    return is_kind and gold.lemma in map(folded, spellings)


def is_parse(gold: Gold, tags: set[str]) -> bool:
    if not gold.tags or not tags:
        return not tags & (CASES | MOODS) and not gold.tags & MOODS
    voices = {"act", "pass"} if "dep" in tags or gold.lemma == "fio" else set()
    return gold.tags <= tags | voices | (set() if tags & {"sg", "pl"} else {"sg", "pl"})


def merit(gold: Gold, reading: str, tags: set[str]) -> int:
    """Zero for a wrong parse. Where the lemmas are filed otherwise, the parse alone decides."""
    if not reading or not is_parse(gold, tags) or (gold.tags and not tags):
        return 0
    is_kind = KINDS.get(gold.kind) == ("adverb" if "adv" in tags else reading.split("|")[1])
    is_word = is_lemma(gold, reading) or (gold.kind == "ADV" and is_kind)
    return 1 + 2 * is_word + (is_kind or gold.gender in tags)


class Run:
    """What the parser saw and chose with some weights."""

    def __init__(self, program: str, table: str, words: list[Gold]):
        text = "".join(word.form + (" " if after and after.sentence == word.sentence else ".\n\n")
                       for word, after in zip(words, [*words[1:], None]))
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, "weights"), Path(folder, "text")]
            paths[0].write_text(table)
            paths[1].write_text(text, "utf-8")
            output = subprocess.run([program, *paths], capture_output=True, check=True, text=True)
        lines = [line.split("\t") for line in output.stdout.splitlines()]
        self.words = words
        self.names = lines[0][1:]
        self.seen = [line[1:] for line in lines if line[0] == "cues"]
        self.chosen = [line[1:] for line in lines if line[0] == "word"]
        assert [word.form for word in words] == [line[0] for line in self.chosen]

    def reading(self, token: int, index: str) -> str:
        return self.chosen[token][4 + int(index)] if int(index) >= 0 else ""

    def report(self, tokens: list[int]) -> str:
        lemmas = parses = 0
        for token in tokens:
            gold, (_, index, tags, *_) = self.words[token], self.chosen[token]
            reading = self.reading(token, index)
            has_lemma = bool(reading) and is_lemma(gold, reading)
            lemmas += has_lemma
            parses += has_lemma and is_parse(gold, set(tags.split()))
        return f"lemma {lemmas / len(tokens):.2%}, with parse {parses / len(tokens):.2%}"


class Model:
    """The chance of the annotators' readings, as a function of the weights."""

    def __init__(self, run: Run, tokens: set[int]):
        groups: dict[tuple[int, int], list[list[str]]] = {}
        for line in run.seen:
            if int(line[1]) in tokens:
                groups.setdefault((int(line[0]), int(line[1])), []).append(line)
        rows, right, sizes, counts = [], [], [], []
        for (sweep, token), lines in groups.items():
            gold = run.words[token]
            merits = [merit(gold, run.reading(token, line[2]), set(line[3].split()))
                      for line in lines]
            if min(merits) < max(merits):
                rows += lines
                right += [value == max(merits) for value in merits]
                sizes.append(len(lines))
                counts.append(SWEEPS[sweep] * (PROSE if gold.is_prose else 1))
        pairs = [np.array(line[5].split(), dtype=np.int32) for line in rows]
        flat = np.concatenate(pairs)
        ends = np.cumsum([0] + [len(pair) // 2 for pair in pairs])
        cues = sparse.csr_matrix((flat[1::2] / 1000, flat[::2], ends), (len(rows), len(run.names)))
        # Candidates of one kind and case share their columns, and are multiplied together.
        classes = np.array([line[4] for line in rows])
        self.blocks = [
            (places, cues[places], [0] + [COLUMNS.index(column) for column in name.split()])
            for name in np.unique(classes) for places in [np.flatnonzero(classes == name)]]
        self.right, self.sizes, self.counts = np.array(right), np.array(sizes), np.array(counts)
        self.starts = np.cumsum(self.sizes) - self.sizes

    def loss(self, weights: Floats) -> tuple[float, Floats]:
        """The negative log likelihood, and its gradient."""
        scores = np.zeros(len(self.right))
        for places, cues, columns in self.blocks:
            scores[places] = cues @ weights[:, columns].sum(axis=1)
        tops = np.repeat(np.maximum.reduceat(scores, self.starts), self.sizes)
        odds = np.exp(scores - tops) + 1e-30
        total, good = (np.add.reduceat(part, self.starts) for part in (odds, odds * self.right))
        slopes = odds * (np.repeat(self.counts / total, self.sizes)
                         - self.right * np.repeat(self.counts / good, self.sizes))
        gradient = np.zeros_like(weights)
        for places, cues, columns in self.blocks:
            gradient[:, columns] += (cues.T @ slopes[places])[:, None]
        return float(self.counts @ np.log(total / good)), gradient


def starting_weights(names: list[str]) -> Floats:
    weights = np.zeros((len(names), len(COLUMNS)))
    weights[:, 0] = [START.get(name, 0) for name in names]
    return weights


def fit(model: Model, names: list[str], guess: Floats) -> Floats:
    start = starting_weights(names)
    pull = np.full(start.shape, PULL_ON_COLUMN)
    pull[:, 0] = PULL
    pull[start[:, 0] != 0] = PULL_ON_START
    # A small treebank cannot tell how common a word or a form is elsewhere.
    pull[[names.index("frequency"), names.index("shareOfForms")]] *= 10
    pull[[name in BY_CASE for name in names]] *= 8
    is_free = np.ones(start.shape)
    is_free[[name in GENERAL for name in names], 1:] = 0
    is_free[[name in BY_CASE for name in names], :COLUMNS.index("nominative")] = 0

    def cost(flat: Floats) -> tuple[float, Floats]:
        weights = flat.reshape(start.shape)
        loss, gradient = model.loss(weights)
        away = weights - start
        size = np.sqrt(away**2 + 1e-4)
        return (loss + float((pull * away**2 / 2 + THINNING * size).sum()),
                (is_free * (gradient + pull * away + THINNING * away / size)).ravel())

    best = optimize.minimize(cost, guess.ravel(), jac=True, method="L-BFGS-B",
                             options={"maxiter": 250})
    return np.asarray(best.x).reshape(start.shape)


def as_table(names: list[str], weights: Floats, keeps_empty: bool) -> str:
    weights = weights.copy()
    for (name, column), shift in FOR_PROSE.items():
        weights[names.index(name), COLUMNS.index(column)] += shift
    lines = [[name] + [f"{column} {weight:.2f}" for column, weight in zip(COLUMNS, row)
                       if abs(weight) >= SMALLEST_WEIGHT] for name, row in zip(names, weights)]
    return "".join(" ".join(line) + "\n" for line in lines if len(line) > 1 or keeps_empty)


def common_words() -> list[str]:
    rows = [line.split("\t") for path in sorted(DATA.glob("lexicon/*.tsv"))
            for line in path.read_text("utf-8").splitlines()[1:]]
    return ["=" + row[0] for row in rows if int(row[1]) <= COMMON_RANK
            and row[2] in ("pronoun", "adverb", "conjunction", "preposition")]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program", help="the built CueDump")
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--hold-out", type=int, metavar="N",
                        help="measure on every Nth run of 20 sentences")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--weights", type=Path, default=DATA / "parsing-weights.txt",
                        help="read, and then written")
    arguments = parser.parse_args()

    words = read_treebank(arguments.treebank)
    held = {token for token, word in enumerate(words)
            if arguments.hold_out and word.sentence // 20 % arguments.hold_out == 0}
    counted = [token for token, word in enumerate(words)
               if word.kind != "PROPN" and (token in held or not held)]
    table = arguments.weights.read_text()
    present = {line.split()[0] for line in table.splitlines()}
    table += "".join(name + "\n" for name in common_words() if name not in present)
    weights = None
    for _ in range(arguments.rounds):
        run = Run(arguments.program, table, words)
        print(run.report(counted), flush=True)
        model = Model(run, set(range(len(words))) - held)
        weights = fit(model, run.names, starting_weights(run.names) if weights is None else weights)
        table = as_table(run.names, weights, keeps_empty=True)
        arguments.weights.write_text(as_table(run.names, weights, keeps_empty=False))
    print(Run(arguments.program, table, words).report(counted))


if __name__ == "__main__":
    main()
