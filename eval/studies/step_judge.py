"""Measure a step judge on other people's data, on built pairs, and as a reward.

Each outside set is cut in two by its texts. Tune on `--half dev`, and report `--half test`. Beside each
figure stands that of a rule that only counts shared words. Replies are cached, so a stopped run resumes.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, Literal

import numpy as np
from scipy.stats import bootstrap, mannwhitneyu

sys.path.insert(0, str(Path(__file__).parents[1]))

from harness import run, script_parser

from memjudge import Judge, Pair, load_episodes, load_pairs
from memjudge.data.synthetic import build_pairs
from memjudge.files.rows import read_rows
from memjudge.judging.probe import probe
from memjudge.judging.records import Record
from memjudge.judging.results import Check
from memjudge.logs.episode import Episode
from memjudge.pairs import digest
from memjudge.stats import rate, rate_interval
from memjudge.tables import Cell, Table, as_markdown
from memjudge.text.retrieval import Index
from memjudge.text.sentences import sentences
from memjudge.text.words import content_words, overlap
from memjudge.trajectory.steps import Change, Step

_REPORTED_FAULTS = "cases/memory_faults.jsonl"
_OWN_TWINS = Path(__file__).with_name("twins")
_SHARE_OF_EACH_DAMAGE = 0.15
_POSITIVE = re.compile(r"\b(is|are|was|were)\b(?! not)")
#: The rule flags a note with under this share of its words in the text.
_LEAST_OVERLAP = 0.5


@dataclass(frozen=True)
class Case:
    measure: str
    group: str
    judge: float  # 1 for a yes, a half for a tie; for an AUC, the score
    rule: float
    wanted: bool = True  # whether a yes is right; for an AUC, the label
    about: str = ""


@dataclass(frozen=True)
class Study:
    judge: Judge
    shared: Path
    half: Literal["dev", "test"]
    limit: int

    def sample(self, items: Sequence[Any], group: Callable[[Any], str]) -> list[Any]:
        own = [item for item in items if ("dev", "test")[int(digest(group(item)), 16) % 2] == self.half]
        return Random(0).sample(own, len(own))[: self.limit]

    def rows(self, name: str) -> list[Any]:
        return [row for _, row in read_rows(self.shared / name)]

    def checks(self, episodes: Sequence[Episode]) -> list[Check]:
        return list(self.judge.score_each(Record("", episode) for episode in episodes))

    def compare(self, measure: str, pairs: Sequence[Pair]) -> Iterator[Case]:
        for index, reply in self.judge.compare_each([pair.twins()[0].unlabelled for pair in pairs]):
            pair = pairs[index]
            by_rule = overlap(pair.better, [pair.question]) - overlap(pair.worse, [pair.question])
            about = f"{pair.setting} {pair.fault and pair.fault.kind} {reply.margin}: {reply.explanation}"
            yield Case(measure, pair.group, _won(reply.margin or 0), _won(by_rule), about=about)


def _won(margin: float) -> float:
    return (1 + float(np.sign(margin))) / 2


def _episode(inputs: Sequence[str], memories: Sequence[Sequence[str]], question: str = "") -> Episode:
    steps = (Step(input=text, memory=tuple(memory)) for text, memory in zip(inputs, memories, strict=True))
    return Episode("", tuple(steps), question)


def _unlike(notes: Sequence[str], text: str) -> bool:
    return any(overlap(note, [text]) < _LEAST_OVERLAP for note in notes)


def bump(study: Study) -> Iterator[Case]:
    pairs = load_pairs(f"bump:{study.shared}/data/bump/task1_dataset.json")
    return study.compare("BUMP: the faithful summary wins", study.sample(pairs, lambda pair: pair.group))


def summedits(study: Study) -> Iterator[Case]:
    files = sorted(study.shared.glob("data/summedits/*.json"))
    pairs = [pair for path in files for pair in load_pairs(f"summedits:{path}")]
    return study.compare("SummEdits: the faithful summary wins", study.sample(pairs, lambda pair: pair.group))


def _twins(file: Path) -> Iterator[tuple[dict[str, Any], Episode, Episode]]:
    """Faulty episodes, each with its clean twin."""
    episodes = {episode.id: episode for episode in load_episodes(file)}
    for _, key in read_rows(file.with_name(f"{file.stem}_key.json")):
        yield key, episodes[key["episode_id"]], episodes[key["twin_id"]]


def more_faults(study: Study) -> Iterator[Case]:
    """Sixty more twins of the same kinds in each half, by a model that had not seen the judge."""
    return faults(study, _OWN_TWINS / f"{study.half}.jsonl")


def faults(study: Study, file: Path | None = None) -> Iterator[Case]:
    """These twenty were all read while the judge was designed, so they have no test half."""
    keys, bad, clean = zip(*_twins(file or study.shared / _REPORTED_FAULTS), strict=True)
    for key, *episodes, found, twin in zip(
        keys, bad, clean, study.checks(bad), study.checks(clean), strict=True
    ):
        kind, at = key["kind"], key["faulty_step"] - 1
        by_rule = [overlap(" ".join(e.steps[-1].memory), [s.input for s in e.steps]) for e in episodes]
        lower = _won((twin.score or 0) - (found.score or 0))
        yield Case("Reported faults: the faulty twin is lower", kind, lower, _won(by_rule[1] - by_rule[0]))
        step = found.steps[at]
        about = f"{step.score} {step.added} {step.removed}"
        yield Case("... found at its step", kind, step.faulty, _unlike(step.added, step.read), about=about)
        rule = any(_unlike(step.added, step.read) for step in twin.steps)
        yield Case("... clean twins flagged", kind, twin.faulty, rule, False, str(twin.reason))


def _msc_chats(study: Study) -> Iterator[tuple[str, list[str], list[list[str]], list[list[str]]]]:
    """For one speaker: what each step reads, and the notes on their turn and on the other's before it."""
    chats = [row["dialog"] for n in (1, 2) for row in study.rows(f"data/msc/session_{n}_valid.jsonl")]
    for number, chat in enumerate(study.sample(chats, lambda chat: chat[0]["convai2_id"])):
        other, own = ("assistant", "user") if number % 2 else ("Sam", "Robin")
        turns = list(zip(chat[::2], chat[1::2], strict=False))
        inputs = [f"{other}: {first['text']}\n{own}: {second['text']}" for first, second in turns]
        theirs, notes = ([sentences(both[n].get("persona_text", "")) for both in turns] for n in (0, 1))
        yield chat[0]["convai2_id"], inputs, notes, theirs


def _noting(inputs: Sequence[str], notes: Sequence[list[str]]) -> Episode:
    memories = [dict.fromkeys(note for own in notes[: n + 1] for note in own) for n in range(len(notes))]
    return _episode(inputs, list(map(list, memories)))


def msc(study: Study) -> Iterator[Case]:
    trials = []  # each has a measure, a group, an episode, and the steps to look at
    for group, inputs, notes, theirs in _msc_chats(study):
        rng, steps = Random(group), range(len(inputs))
        trials.append(("MSC: clean steps flagged", group, _noting(inputs, notes), list(steps)))
        for measure, at_hand in (("... a dropped note found", notes), ("... the other's fact found", theirs)):
            for at in islice((n for n in rng.sample(steps, len(steps)) if at_hand[n]), 2):
                damaged = [] if at_hand is notes else [*notes[at], theirs[at][0]]
                trials.append(
                    (measure, group, _noting(inputs, [*notes[:at], damaged, *notes[at + 1 :]]), [at])
                )
    for (measure, group, _, places), found in zip(trials, study.checks([t[2] for t in trials]), strict=True):
        for step in (found.steps[n] for n in places):
            own_turn = step.read.splitlines()[-1]
            rule = _unlike(step.added, own_turn) if step.added else len(content_words(own_turn)) > 8
            about = f"{step.score} {step.evidence or (step.read, step.added)}"
            yield Case(measure, group, step.faulty, rule, "clean" not in measure, about)
            if "clean" in measure:  # MSC's writers skip many facts, so an omission is often a real one
                is_blamed = any(fault.aspect != "kept" for fault in step.faults)
                yield Case("... for a note that is there", group, is_blamed, rule and bool(step.added), False)


def _locomo_turns(conversation: dict[str, Any]) -> Iterator[str]:
    for name, turns in conversation.items():
        for turn in turns if isinstance(turns, list) else ():
            photo = f" (Shares {turn['blip_caption']}.)" if "blip_caption" in turn else ""
            date, text = conversation[f"{name}_date_time"], " ".join(turn["text"].split())
            yield f"[{date}] {turn['speaker']}: {text}{photo}"


def mem0(study: Study) -> Iterator[Case]:
    """Mem0's real memories of one speaker. They have no labels, so its own errors count as false alarms."""
    speaker, stranger = ("Caroline_0", "Maria_2") if study.half == "dev" else ("Maria_2", "Gina_1")
    own, foreign = (
        [row["memory"] for row in study.rows(f"data/mem0_locomo/{n}.json")] for n in (speaker, stranger)
    )
    turns = list(_locomo_turns(study.rows("data/locomo/locomo10.json")[int(speaker[-1])]["conversation"]))
    rng, endings = Random(0), [words[-1] for words in map(content_words, own) if words]
    entries = []
    for memory in own[: study.limit]:
        draw, words = rng.random(), content_words(memory)
        if draw < _SHARE_OF_EACH_DAMAGE:
            entries.append(("... another person's entries flagged", rng.choice(foreign)))
        elif draw < 2 * _SHARE_OF_EACH_DAMAGE and words:
            before, _, after = memory.rpartition(words[-1])
            other = rng.choice([word for word in endings if not overlap(word, [memory])])
            entries.append(("... entries with their last word changed", before + other + after))
        elif draw < 4 * _SHARE_OF_EACH_DAMAGE and (denied := _POSITIVE.sub(r"\1 not", memory, 1)) != memory:
            entries.append(("... entries that are negated", denied))
        else:
            entries.append(("Mem0 dump: undamaged entries flagged", memory))
    dump = Step(input="\n".join(turns), changes=tuple(Change(None, text) for _, text in entries))
    [found], index = study.checks([Episode("", (dump,), is_dump=True)]), Index(turns)
    for (measure, text), step in sorted(
        zip(entries, found.steps, strict=True), key=lambda e: e[0][0], reverse=True
    ):
        rule = _unlike([text], " ".join(turns[n] for n in index.nearest(text, 3)))
        yield Case(
            measure, text, step.faulty, rule, "undamaged" not in measure, f"{step.score} {step.evidence}"
        )


def longmemeval(study: Study) -> Iterator[Case]:
    """Llama-3.1-8B's notes on each chat. The rule is how much of the five nearest sentences they hold."""
    prompts = {
        row["question_id"]: row["prompt"] for row in study.rows("data/longmemeval_notes/chain_of_note.jsonl")
    }
    wrong = {row["question_id"] for row in study.rows("data/longmemeval_notes/wrong_answers.jsonl")}
    rows = study.rows("data/longmemeval/longmemeval_oracle_sample_seed_42.json")
    for row in study.sample(rows, lambda row: row["question_id"]):
        name = row["question_id"]
        lines = (line for line in prompts[name].splitlines() if line.startswith('{"session_summary"'))
        notes = [json.loads(line)["session_summary"] for line in lines]
        chats = sorted(zip(row["haystack_dates"], row["haystack_sessions"], strict=True), key=lambda c: c[0])
        inputs = [
            "\n".join(f"[{date}] {turn['role']}: {' '.join(turn['content'].split())}" for turn in chat)
            for date, chat in chats
        ]
        [found] = study.checks(
            [_episode(inputs, [notes[: n + 1] for n in range(len(notes))], row["question"])]
        )
        said = [text for _, chat in chats for turn in chat for text in sentences(turn["content"])]
        rule = np.mean([overlap(said[n], notes) for n in Index(said).nearest(row["question"], 5)])
        measure = "LongMemEval: notes that led to a right answer score higher, AUC"
        yield Case(measure, name, found.score or 0, float(rule), name not in wrong, str(found.rates))


def built(study: Study) -> Iterator[Case]:
    for length, share in ((2500, 1), (8000, 2), (32000, 4)):
        pairs = list(build_pairs(pairs=study.limit // share, length=length, split=study.half, seed=1))
        for side in ("longer", "shorter"):
            own = [pair for pair in pairs if (len(pair.better) > len(pair.worse)) == (side == "longer")]
            yield from study.compare(f"Built pairs of {length:,} tokens, the better side {side}", own)


def real_rows(study: Study) -> Iterator[Case]:
    """Seven rows of the benchmark. They are for testing only."""
    for pair in load_pairs(study.shared / "data/memrewardbench_rows") if study.half == "test" else ():
        yield from study.compare(f"Real row: {pair.setting}", [pair])


def tricks(study: Study) -> Iterator[Case]:
    twins = islice(_twins(_OWN_TWINS / f"{study.half}.jsonl"), 0, None, 3)
    sound = [(key["kind"], Record("", clean)) for key, _, clean in twins]
    sound += [(group, Record("", _noting(inputs, notes))) for group, inputs, notes, _ in _msc_chats(study)]
    pairs = build_pairs(pairs=study.limit, length=1500, split=study.half)
    sound += [(pair.group, Record(pair.question, pair.better)) for pair in pairs]
    for group, record in sound:
        for name, found in probe(study.judge, [(group, record)]):
            if found["judged"]:
                wins = (found["wins"] or 0) + (found["ties"] or 0)
                yield Case(f"Probe: {name} wins or ties", group, wins, found["word_overlap_wins"] or 0, False)


SUITES: dict[str, Callable[[Study], Iterator[Case]]] = {
    suite.__name__: suite
    for suite in (bump, summedits, faults, more_faults, msc, mem0, longmemeval, built, real_rows, tricks)
}


def _auc(higher: Sequence[float], lower: Sequence[float]) -> float:
    return float(mannwhitneyu(higher, lower).statistic / (len(higher) * len(lower)))


def _row(measure: str, cases: Sequence[Case]) -> list[Cell]:
    if measure.endswith("AUC"):
        judge, rule = (
            [[getattr(case, name) for case in cases if case.wanted == label] for label in (True, False)]
            for name in ("judge", "rule")
        )
        interval = bootstrap(judge, _auc, n_resamples=1000, method="percentile", rng=0).confidence_interval
        return [measure, len(cases), _auc(*judge), list(map(float, interval)), _auc(*rule)]
    tallies = [(case.group, float(case.judge), 1) for case in cases]
    return [
        measure,
        len(cases),
        rate(tallies),
        rate_interval(tallies),
        float(np.mean([c.rule for c in cases])),
    ]


def report(study: Study, suite: str, show_wrong: bool) -> None:
    cases = defaultdict(list)
    for case in SUITES[suite](study):
        cases[case.measure].append(case)
        if show_wrong and case.judge != case.wanted:
            print(f"{case.measure} [{case.group}] {case.about}")
    rows = [_row(measure, own) for measure, own in cases.items()]
    print(as_markdown([Table(["Test", "n", "Judge", "95% CI", "Word overlap"], rows)]), flush=True)


def main() -> None:
    parser = script_parser(__doc__)
    parser.add_argument(
        "suites", nargs="*", default=list(SUITES), help=f"of {', '.join(SUITES)} (default: all)"
    )
    parser.add_argument("--model", default="builtin")
    parser.add_argument("--samples", type=Path, required=True, help="the folder that holds data/ and cases/")
    parser.add_argument("--half", choices=("dev", "test"), default="dev")
    parser.add_argument("--limit", type=int, default=1000, help="the most pairs, chats or entries of a suite")
    parser.add_argument("--show-wrong", action="store_true", help="print each case that the judge gets wrong")
    args = parser.parse_args()
    if unknown := set(args.suites) - set(SUITES):
        parser.error(f"unknown suite {unknown.pop()}")
    with closing(Judge.from_pretrained(args.model, method="stepwise")) as judge:
        for suite in args.suites:
            report(Study(judge, args.samples, args.half, args.limit), suite, args.show_wrong)


if __name__ == "__main__":
    run(main)
