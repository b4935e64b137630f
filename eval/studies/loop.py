"""Does a judge improve a memory? One agent answers the same questions under four ways to choose its updates.

Every reply is cached, so the same command resumes, and another --judge reuses the agent's drafts.
Without --judge, only the three baselines run. Use --split dev while you tune anything.
"""

import argparse
import logging
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from random import Random

from memjudge.agents.gates import DEFAULT_DRAFTS, BestOf
from memjudge.agents.rewriting import RewritingAgent
from memjudge.agents.rollouts import AgentTask, Draft, Failure, Rollout
from memjudge.agents.running import (
    EpisodeFile,
    match_tallies,
    outcomes,
    plan_rollouts,
    require_finished,
    run_in_batches,
)
from memjudge.agents.tasks import read_tasks
from memjudge.agents.writing import PROMPTS_ID, AgentModel, Gate, Update, Writer, write_drafts
from memjudge.backends.same_model import model_id
from memjudge.cli.agent_flags import (
    add_agent_flags,
    agent_options,
    judge_options,
    open_agent_model,
    task_options,
)
from memjudge.cli.console import Parser, console
from memjudge.data.sources.simulation.english import key_terms as terms
from memjudge.data.sources.simulation.english import similarity
from memjudge.errors import MemjudgeError
from memjudge.files.output import locked
from memjudge.judging.driver import open_driver
from memjudge.pairs import digest
from memjudge.stats import difference_interval
from memjudge.tables import Cell, Table, as_markdown
from memjudge.text.sentences import sentences

logger = logging.getLogger("memjudge.loop")

ALONE, RANDOM, LEXICAL, JUDGE = "alone", "random", "lexical", "judge"


def greedy(model: AgentModel, updates: Sequence[Update]) -> list[Draft | Failure]:
    """The agent alone takes its likeliest update. One sample would just be the random pick again."""
    sampling = replace(model.sampling, temperature=0)
    return write_drafts(AgentModel(model.backend, sampling, thinking=model.thinking), updates)


@dataclass(frozen=True)
class RandomPick:
    """One of the drafts that the other picks would see. The rest need not be written."""

    drafts: int

    def __call__(self, model: AgentModel, updates: Sequence[Update]) -> list[Draft | Failure]:
        draws = [Random(update.chat.user).randint(1, self.drafts) for update in updates]
        written = {
            draw: iter(
                write_drafts(model, [u for u, own in zip(updates, draws, strict=True) if own == draw], draw)
            )
            for draw in sorted(set(draws))
        }
        return [next(written[draw]) for draw in draws]


@dataclass(frozen=True)
class LexicalPick:
    """The draft most like the sentence, of memory and chunk, with most of the question's words."""

    drafts: int

    def __call__(self, model: AgentModel, updates: Sequence[Update]) -> list[Draft | Failure]:
        draws = [write_drafts(model, updates, draw) for draw in range(1, self.drafts + 1)]
        return [self._pick(update, [draw[index] for draw in draws]) for index, update in enumerate(updates)]

    def _pick(self, update: Update, replies: Sequence[Draft | Failure]) -> Draft | Failure:
        if failures := [reply for reply in replies if isinstance(reply, Failure)]:
            return failures[0]
        seen = [terms(sentence) for text in (*update.before, update.input) for sentence in sentences(text)]
        asked = terms(update.question)
        # Of equals the latest, since it may replace the others.
        wanted = max(reversed(seen), key=lambda found: len(found & asked), default=asked)
        drafts = [reply for reply in replies if isinstance(reply, Draft)]
        return max(drafts, key=lambda draft: similarity(terms(" ".join(draft.memory)), wanted))


def run_picks(
    args: argparse.Namespace, tasks: Sequence[AgentTask], stack: ExitStack
) -> dict[str, list[Rollout]]:
    model = open_agent_model(args.model, agent_options(args), args, stack)
    model = replace(model, backend=EpisodeFile(args.out / f"{ALONE}.jsonl").pin("model", model.backend))
    drafts = args.drafts or DEFAULT_DRAFTS
    gates: dict[str, Gate] = {ALONE: greedy, RANDOM: RandomPick(drafts), LEXICAL: LexicalPick(drafts)}
    names = {pick: pick for pick in gates}
    if args.judge:
        judge = stack.enter_context(closing(open_driver(args.judge, judge_options(args))))
        gates[JUDGE] = BestOf(judge, drafts)
        names[JUDGE] = (
            f"judge-{digest(model_id(judge.backend.info), judge.info.method, judge.info.prompt.id)}"
        )
    settings = {"model": model_id(model.backend.info), "prompt": PROMPTS_ID, "drafts": drafts}
    settings |= {"thinking": model.thinking, **asdict(model.sampling)}
    runs = {}
    for pick, gate in gates.items():
        runs[pick] = plan_rollouts(tasks)
        file = EpisodeFile(args.out / f"{names[pick]}.jsonl")
        left = file.resume(runs[pick], settings)
        logger.info("%s: %d episodes to run", pick, len(left))
        run_in_batches(RewritingAgent(Writer(model, gate)), model, left, file, args.batch_size)
        require_finished(runs[pick])  # a paired difference needs every question on both sides
    return runs


def results_table(runs: dict[str, list[Rollout]]) -> Table:
    rows: list[list[Cell]] = []
    for pick, rollouts in runs.items():
        own = outcomes(rollouts)
        row: list[Cell] = [pick, own["episodes"], own["exact_match"], own["interval"]]
        row += [None, None] if pick == RANDOM else gain(rollouts, runs[RANDOM])
        row += gain(rollouts, runs[LEXICAL]) if pick == JUDGE else [None, None]
        rows.append([*row, own["unclear"], own["steps"], own["cut_off"]])
    columns = ["Pick", "Questions", "Exact match", "95% interval"]
    columns += ["Over random", "Paired interval", "Over lexical", "Paired interval"]
    return Table([*columns, "Unclear", "Updates", "Cut off"], rows)


def gain(rollouts: Sequence[Rollout], baseline: Sequence[Rollout]) -> list[Cell]:
    more_right = outcomes(rollouts)["right"] - outcomes(baseline)["right"]
    return [more_right / len(rollouts), difference_interval(match_tallies(rollouts), match_tallies(baseline))]


def main() -> None:
    parser = Parser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="a folder for the episodes")
    add_agent_flags(parser)
    args = parser.parse_args()
    if args.temperature == 0:
        raise MemjudgeError("at --temperature 0 all drafts are the same; raise it")
    tasks = read_tasks(args.data, task_options(args))
    if any(task.expected is None or not task.question for task in tasks):
        raise MemjudgeError(f"{args.data}: every task needs a question and its answer")
    with locked(args.out / ".lock", f"{args.out}: another run is using this folder"), ExitStack() as stack:
        runs = run_picks(args, tasks, stack)
    print(as_markdown([results_table(runs)]))
    print(f"The intervals are over {len({task.group or task.id for task in tasks})} groups.")


if __name__ == "__main__":
    with console():
        main()
