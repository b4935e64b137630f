"""bAbI: stories of people who move and carry things (CC BY 3.0; a source of the benchmark)."""

import re
from collections.abc import Iterator
from pathlib import Path

from memjudge.data.sources import Request
from memjudge.data.sources.corpus import Document, Evidence, Passage, Question
from memjudge.data.sources.simulation.building import REASONING, corpus_pairs
from memjudge.errors import MemjudgeError
from memjudge.files.text import read_text
from memjudge.pairs import Pair

_LINE = re.compile(r"(\d{1,6}) ([^\t]+)(?:\t([^\t]+)\t([\d ]+))?")
# Other stories have the same people and things. Their lines may pad a context only if they are about others.
_WHO_OR_WHAT = re.compile(r"\b[A-Z]\w+|(?<!to the )(?<=the )\w+")


def build(request: Request) -> Iterator[Pair]:
    # A store of every line would be full of repeats, so there are no dialogue pairs.
    return corpus_pairs("babi", request.read(read), request, usual=REASONING, settings=REASONING)


def read(folder: Path) -> list[Document]:
    files = [folder] if folder.is_file() else sorted(folder.glob("qa*.txt"))
    if not files:
        raise MemjudgeError(f"{folder}: no files here such as qa1_single-supporting-fact_train.txt")
    return [story for path in files for story in _stories(path)]


def _stories(path: Path) -> list[Document]:
    stories: list[tuple[dict[int, Passage], list[Question]]] = []
    for number, text in enumerate(read_text(path, 2**26).splitlines(), 1):
        if not text.strip():
            continue
        line = _LINE.fullmatch(text.strip())
        if not line:
            raise MemjudgeError(f"{path}:{number}: expected a line such as '1 Mary went to the garden.'")
        if line[1] == "1" or not stories:
            stories.append(({}, []))
        facts, questions = stories[-1]
        if not line[3]:
            facts[int(line[1])] = Passage((line[2].strip(),))
            continue
        supports = sorted(set(map(int, line[4].split())))
        if not all(support in facts for support in supports):
            raise MemjudgeError(f"{path}:{number}: a supporting line is not an earlier fact of the story")
        evidence = [Evidence(facts[support], facts[support].sentences[0]) for support in supports]
        involved = _WHO_OR_WHAT.findall(" ".join(item.sentence for item in evidence))
        extras = {"question_type": path.stem.partition("_")[0]}
        # Others must be free to go to the answer's place, or it would be the rarest place in the context.
        asked, answer = line[2].strip(), line[3].strip()
        questions.append(Question(asked, answer, evidence, extras, avoid=involved, avoid_is_complete=True))
    return [
        Document(f"{path.stem}:{number}", list(facts.values()), questions)
        for number, (facts, questions) in enumerate(stories, 1)
    ]
