"""Invented rows in the layouts of the benchmark's release, giveaways included."""

import json
import random

from memjudge.data.benchmark import FILE_STEMS, LENGTHS, PUBLISHED_COUNTS
from memjudge.data.splits import TENTHS, assign_groups
from memjudge.pairs import SETTINGS

LABELS = {
    "sequential-noise": ("sequential-self_correct", "qa7-sequential-self_correct"),
    "sequential-drop": ("sequential-wrong_answer", "longmit-sequential-wrong_answer"),
    "mixed-noise": ("parallel-self_correct", "qa7-parallel3-self_correct"),
    "mixed-drop": ("parallel-wrong_answer", "longmit-parallel2-wrong_answer"),
    "mem0-out": ("Mem0-Out", "mem0_locomo_easy"),
    "mem0-mem": ("Mem0-MEM", "mem0_locomo_hard"),
    "amem-out": ("A-Mem-Out", "a_mem_locomo_easy"),
    "amem-mem": ("A-Mem-MEM", "a_mem_Conflict_Resolution_hard"),
    "generation-sequential": ("sequential", "longgenbench_short_sequantial"),
    "generation-parallel": ("parallel", "longeval_blog_parallel"),
}
CLOSING = ", I have composed the following section."


def step(label, section, memory, wrong="No wrong updated memory"):
    return (
        f"{label}\n<problem>\nWho has the key?\n</problem>\n\n<section>\n{section}\n</section>\n\n"
        f"<wrong_updated_memories>\n{wrong}\n</wrong_updated_memories>\n\n"
        f"Updated memory:\n<updated_memory>\n{memory}\n</updated_memory>\n\n"
    )


def noise(name="Ada"):
    first = step("Step1:", "Rain fell.", "Nothing yet.")
    second = ("Step2:", f"{name} took the key.", f"{name} holds it.")
    last = step("Step3:", "None", f"\\boxed{{{name}}}")
    return first + step(*second) + last, first + step(*second, wrong="The key is lost at sea.") + last


def mixed_drop(name="Ada"):
    def side(opening, section, memory, answer, grade):
        state = {"chk": None, "mem": memory, "pmem": [memory], "pwrong_mem": "No wrong updated memory"}
        return (
            f"The text is read in parts.\nPart 1:\n{step('Step 1:', 'Rain fell.', opening)}"
            f"Part 2:\n{step('Step 1:', section, memory)}Now merge them.\nPart 1:\n {opening}\n"
            f"Part 2:\n {memory}\n{state | {'judge': grade, 'is_good': bool(grade)}}\n\\boxed{{{answer}}}"
        )

    return (
        side("Nothing yet.", f"{name} took the key.", f"{name} holds it.", name, "[[Good]]"),
        side("Nothing so far.", "Wind blew.", "Nobody holds it.", "nobody", None),
    )


def mem0(name="Ada"):
    def side(memories, year, **marks):
        times = {"created_at": f"{year}-01-01T00:00:00", "updated_at": None}
        return repr([{"id": f"{year}{i}", "memory": m, **times, **marks} for i, m in enumerate(memories)])

    return (
        side(["Lives in Oslo", f"{name}'s cat is grey", "Likes tea"], 2024, user_id="memory_qa_1"),
        side(["Lives in Oslo", "Likes tea"], 2025, user_id="other_2", role="user"),
    )


def amem(name="Ada"):
    def side(*contexts):
        return "".join(
            f"[conversation_{i}:] \n\n  Context: {c}\n  Tags: []\n\n" for i, c in enumerate(contexts)
        )

    return side("A greeting.", f"{name} got a cat."), side("A greeting.", "General")


def floors(name="Ada"):
    return (
        f"Floor 1\nA den.Based on the events:\nbakery, \n{CLOSING}Floor 2\nA bakery. It is {name}'s bakery.",
        f"Floor 1\nA hall.Based on the absence of the required events:\nbakery, \n{CLOSING}Floor 2\nA gym.",
    )


def outline(name="Ada"):
    header = f"Based on the title: {name} and the bullet points: "
    return (
        f'{header}```json\n{{"topic": "birth"}}```{CLOSING}Born in May.{header}work{CLOSING}She sailed.',
        f"{header}birth{CLOSING}Born in May.{header}work{CLOSING}She never sailed.",
    )


def route():
    first = "From Alba, take a bus to Brun.\n"
    return (
        f"{first}From Brun, take a train to Cole.",
        f"## Step 1\n<Route>\n{first}From Brun, take a ferry to Dane.\n</Route>",
    )


def row(setting, length, number, source):
    """Rows of one ``source`` share a group, though the padding makes each question different."""
    name = f"Ada{number}"
    if setting.endswith("noise"):
        question = f"Read. [Context]\nStory {source}.\n\n[Question]Who has the key?"
    elif setting.endswith("drop"):
        question = f"Read. [Context]\nPadding {number}.\n\n[Question]Who has key {source}?"
    elif "mem" in setting:
        question = f"Listen.\n        Conversation:\n        Padding {number}\n        Query: Pet {source}?"
    elif setting.endswith("parallel"):
        question = f"Write on the title: Life {source} and the following bullet points: {number}"
    else:
        question = f"Build tower {source}.\n  - Designate Floor 2 for bakery use."
    makers = {"noise": noise, "drop": mixed_drop, "mem0": mem0, "amem": amem, "parallel": outline}
    chosen, rejected = next((make for word, make in makers.items() if word in setting), floors)(name)
    task, subtask = LABELS[setting]
    texts = {"question": question, "chosen": chosen, "rejected": rejected}
    return {"task": task, "subtask": subtask, "ctx_length": length, **texts}


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def write_release(folder):
    rng = random.Random(0)
    cells = [
        (s, length)
        for s, ns in PUBLISHED_COUNTS.items()
        for length, n in zip(LENGTHS, ns, strict=True)
        for _ in range(n)
    ]
    rows = [(s, row(s, length, i, rng.randrange(250))) for i, (s, length) in enumerate(cells)]
    folder.mkdir(exist_ok=True)
    (folder / "README.md").write_text("# A card")
    for family, stem in FILE_STEMS.items():
        write_rows(folder / f"{stem}.jsonl", [row for s, row in rows if SETTINGS[s][0] == family])
    return folder


def split_pairs(pairs, seed=0):
    homes = assign_groups(pairs, seed)
    return {split: [pair for pair in pairs if homes[pair.group] == split] for split in TENTHS}
