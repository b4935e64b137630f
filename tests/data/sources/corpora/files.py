"""Small files in the publishers' formats. Their content is invented."""

import json
from itertools import product

FIRST = ["Ada", "Bram", "Cleo", "Dov", "Edda", "Finn", "Gita", "Hal", "Ines", "Joss"]
PEOPLE = [f"{first} {last}" for last, first in product(["Quill", "Stam", "Voss"], FIRST)]
TOWNS = [
    "Alba",
    "Brun",
    "Corvey",
    "Dunmore",
    "Elgin",
    "Farrow",
    "Gault",
    "Hexley",
    "Irwell",
    "Jarrow",
    "Kelso",
]
THINGS = [
    "canoe",
    "violin",
    "telescope",
    "loom",
    "kiln",
    "tandem",
    "harp",
    "anvil",
    "beehive",
    "sextant",
    "easel",
]
VERBS = ["repaired", "borrowed", "polished", "painted", "auctioned", "inherited", "insured"]


def town(number):
    return TOWNS[number % len(TOWNS)]


def deed(number):
    """Such as "repaired a canoe in Alba for 12 dollars". No two numbers under 77 give the same."""
    return f"{VERBS[number % 7]} a {THINGS[number % 11]} in {town(number // 7)} for {12 + number} dollars"


def write(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = "".join(json.dumps(row) + "\n" for row in rows)
    path.write_text(lines if path.suffix == ".jsonl" else json.dumps(rows))
    return path


def letta(path):
    rows = []
    for number, person in enumerate(PEOPLE):
        facts = [f"{person} teaches pottery in {town(number)}."]
        facts += [f"{person} {deed(3 * number + more)}." for more in range(3)]
        extra = {
            "facts": facts,
            "contradicting_fact": f'"{person} teaches pottery in {town(number + 3)}."',
            "supporting_fact_indices": [0],
        }
        asked = f"Where does {person} teach?"
        rows.append({"input": asked, "ground_truth": town(number + 3), "agent_args": {"extra": extra}})
    return write(path, rows)


def musique(path):
    rows = []
    for number, person in enumerate(PEOPLE):
        book = f"Tales of {THINGS[number % 11].title()} {100 + number}"
        texts = {
            book: f"{book} is a novel. It was written by {person} in {1900 + number}.",
            person: f"{person} was born in {town(number)}, and died in {1950 + number}.",
            **{
                f"Sale {n}": f"In {1800 + n} a merchant {deed(n)}." for n in range(3 * number, 3 * number + 3)
            },
        }
        hops = [
            {"question": f"Who has written {book}?", "answer": person, "paragraph_support_idx": 0},
            {"question": "#1 >> place of birth", "answer": town(number), "paragraph_support_idx": 1},
        ]
        paragraphs = [
            {"idx": idx, "title": title, "paragraph_text": text}
            for idx, (title, text) in enumerate(texts.items())
        ]
        asked = f"Where was the author of {book} born?"
        row = {"id": f"2hop__{number}", "question": asked, "answer": town(number), "paragraphs": paragraphs}
        rows.append(row | {"question_decomposition": hops})
    return write(path, rows)


def longmemeval(path):
    rows = []
    for number in range(30):
        thing = THINGS[number % 11]
        sessions = [
            [
                {"role": "user", "content": f"I have {count} {thing} lessons booked.", "has_answer": True},
                {"role": "assistant", "content": f"**Good.** Practise for {count} minutes in {town(count)}."},
                {
                    "role": "user",
                    "content": f"I {deed(count + 3 * number)}. Can you give me tips on saving money?",
                },
            ]
            for count in (3, 5)
        ]
        rows.append(
            {
                "question_id": f"q{number}",
                "question_type": "knowledge-update",
                "question": f"How many {thing} lessons have I booked?",
                "answer": 5,
                "haystack_dates": [
                    f"2023/{month}/{number % 28 + 1:02} (Mon) 09:30" for month in ("04", "09")
                ],
                "haystack_sessions": sessions,
            }
        )
    return write(path, [*rows, rows[0] | {"question_id": "q0_abs"}])


def locomo(path):
    rows = []
    for number in range(3):
        speakers = FIRST[2 * number : 2 * number + 2]
        turns = [
            {
                "speaker": speakers[n % 2],
                "dia_id": f"D1:{n}",
                "text": f"Wow! I {deed(n + 25 * number)}. And you?",
            }
            for n in range(40)
        ]
        asked = f"Where has {speakers[0]} {deed(25 * number).partition(' in ')[0]}?"
        questions = [
            {"question": asked, "answer": town(25 * number // 7), "evidence": ["D1:0"]},
            {"question": "Was it paid in dollars?", "answer": "Yes", "evidence": ["D1:1"]},
            {"question": "Is this a trap?", "adversarial_answer": "Yes", "evidence": ["D1:2"]},
            {"question": "Is its turn there?", "answer": 2022, "evidence": ["D9:9"]},
        ]
        conversation = {
            "speaker_a": speakers[0],
            "session_1_date_time": "1:56 pm on 8 May, 2023",
            "session_1": turns,
        }
        rows.append({"sample_id": f"conv-{number}", "conversation": conversation, "qa": questions})
    write(path.with_name("errors.json"), [{"question_id": f"locomo_{number}_qa1"} for number in range(3)])
    return write(path, rows)


def babi(folder):
    rooms, lines = ["kitchen", "garden", "office", "hallway", "bedroom"], []
    for story in range(30):
        who = [FIRST[(story + n) % 4] for n in range(4)]
        lines += [f"{n + 1} {who[n]} moved to the {rooms[(story + n) % 5]}." for n in range(4)]
        lines.append(f"5 Where is {who[1]}? \t{rooms[(story + 1) % 5]}\t2")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "qa1_single-supporting-fact_test.txt").write_text("\n".join(lines) + "\n")
    return folder


WRITERS = {
    "letta": (letta, "core_memory_update.jsonl"),
    "musique": (musique, "musique_ans_v1.0_train.jsonl"),
    "longmemeval": (longmemeval, "longmemeval_oracle.json"),
    "locomo": (locomo, "locomo10.json"),
    "babi": (babi, "babi"),
}


def source(name, folder):
    """Write a corpus into this folder, and give its ``NAME:FILE``."""
    writer, file = WRITERS[name]
    return f"{name}:{writer(folder / file)}"
