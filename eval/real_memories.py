"""Check Mem0's real memories of a LoCoMo speaker, some of which are damaged first.

The memories have no labels, so one that Mem0 itself got wrong counts as a false alarm if it is flagged.
Tune on the speakers of conversation 0, and report on the others.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from memjudge.backends.protocol import BackendOptions
from memjudge.cli.console import Parser, console
from memjudge.data.episodes import EpisodeStep, read_episodes
from memjudge.data.sources.corpora import locomo
from memjudge.files.output import writing
from memjudge.judging.checks import check_trajectory
from memjudge.judging.driver import open_driver
from memjudge.judging.episodes import cut_episode
from memjudge.judging.methods.stepwise.cut import CutTrajectory
from memjudge.models.card import BUILTIN
from memjudge.stats import rate, rate_interval
from memjudge.tables import Cell, Table, as_markdown
from memjudge.trajectory.windows.retrieval import content_words, overlap

REAL, FOREIGN, CHANGED = "as Mem0 wrote it", "from another conversation", "one word changed"
_SHARE_OF_EACH_DAMAGE = 0.15
_FALSE_ALARMS_OF_THE_RULE = 0.1


def conversation_number(dump: Path) -> int:
    return int(dump.stem.rpartition("_")[2])


def memories_in(dump: Path) -> list[str]:
    return [memory for episode in read_episodes(dump) for memory in episode.steps[0].memory]


def conversation(samples: Path, number: int) -> str:
    turns = locomo.read(samples / "locomo/locomo10.json")[number].passages
    return "\n".join(f"{turn.speaker} ({turn.time:%d %B %Y}): {' '.join(turn.sentences)}" for turn in turns)


def damaged(own: Sequence[str], foreign: Sequence[str], rng: Random) -> Iterator[tuple[str, str]]:
    """Each memory's kind and text. A changed one gets the last content word of another of the speaker's."""
    endings = [words[-1] for words in map(content_words, own) if words]
    for memory in own:
        draw, words = rng.random(), content_words(memory)
        if draw < _SHARE_OF_EACH_DAMAGE:
            yield FOREIGN, rng.choice(foreign)
        elif draw < 2 * _SHARE_OF_EACH_DAMAGE and words:
            before, _, after = memory.rpartition(words[-1])
            yield (
                CHANGED,
                before + rng.choice([word for word in endings if not overlap(word, [memory])]) + after,
            )
        else:
            yield REAL, memory


def holding(memories: tuple[str, ...]) -> EpisodeStep:
    return EpisodeStep("", lambda: memories)


def support(cut: CutTrajectory) -> list[float]:
    """The cheap rule: the share of each memory's words that its retrieved turns hold."""
    shares = [1.0] * len(cut.steps)
    for window in cut.windows:
        if window.aspect == "faithful":
            shares[window.step] = min(shares[window.step], overlap(window.subject, window.read))
    return shares


def table(rows: Sequence[dict]) -> Table:
    real = [row["support"] for row in rows if row["kind"] == REAL]
    least_support = np.quantile(real, _FALSE_ALARMS_OF_THE_RULE)
    body: list[list[Cell]] = []
    for kind in (REAL, FOREIGN, CHANGED):
        own = [row for row in rows if row["kind"] == kind]
        flagged = [(str(number), row["faulty"], 1) for number, row in enumerate(own)]
        by_rule = float(np.mean([row["support"] < least_support for row in own]))
        body.append([kind, len(own), rate(flagged), rate_interval(flagged), by_rule])
    return Table(["Memories", "n", "Flagged", "95% CI", "Flagged by word overlap"], body)


def main() -> None:
    parser = Parser(description=__doc__)
    parser.add_argument("--model", default=BUILTIN)
    parser.add_argument("--samples", type=Path, required=True, help="the folder of locomo/ and mem0_locomo/")
    parser.add_argument("--speakers", nargs="+", default=["Jon_1", "Gina_1", "John_2", "Maria_2"])
    parser.add_argument("--out", type=Path, required=True, help="a JSONL file for every memory's result")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    dumps = sorted(args.samples.glob("mem0_locomo/*.json"))
    rows = []
    with closing(open_driver(args.model, BackendOptions(method="stepwise"))) as driver:
        for speaker in args.speakers:
            dump = args.samples / f"mem0_locomo/{speaker}.json"
            [episode], number = read_episodes(dump), conversation_number(dump)
            foreign = [
                m for other in dumps if conversation_number(other) != number for m in memories_in(other)
            ]
            kinds, memories = zip(*damaged(memories_in(dump), foreign, Random(args.seed)), strict=True)
            episode = replace(episode, steps=(holding(memories),))
            cut = cut_episode(episode, conversation(args.samples, number))
            steps = check_trajectory(driver, cut, per_step=True).steps
            rows += [
                {"speaker": speaker, "kind": kind, "memory": memory, "support": share, **vars(step)}
                for kind, memory, share, step in zip(kinds, memories, support(cut), steps, strict=True)
            ]
    with writing(args.out) as file:
        file.writelines(f"{json.dumps(row)}\n" for row in rows)
    print(as_markdown([table(rows)]))


if __name__ == "__main__":
    with console():
        main()
