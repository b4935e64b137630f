"""A small history in RHELM's layout, of our own writing."""

import json
from datetime import date, timedelta
from itertools import product

import pytest

EVENTS = [
    "I glazed the tall vase with cobalt oxide today. Dr. Okafor lent me her kiln for 9 hours.",
    "I repaired the harbour dinghy with marine epoxy. The hull took 3 coats.",
    "Mr. Brandt tuned my accordion this morning. It sounds warmer now.",
    "Ms. Iyer pruned the quince orchard for me. She left the cuttings by the wall.",
    "I swam in the flooded quarry at dawn. The water was icy.",
    "I swam in the flooded quarry again. A heron watched.",
    "I baked sourdough for the choir supper. Everyone had seconds.",
    "My passport arrived by courier. The photo is dreadful.",
    "I sold my motorbike to a dentist. I shall miss it.",
    "The surgeon forbade climbing until winter, because of my shoulder. I am cross.",
    "I gave up caffeine entirely, for my insomnia. Rooibos will have to do.",
    "I cancelled the Lisbon flight, since the strike goes on. I stayed home instead.",
    "The lighthouse lecture was postponed, and the speaker never came. I read a novel.",
]
CHORES = [
    f"For {minutes} minutes {who} and I {verb} the {thing}. It was job {minutes * 3}."
    for minutes, (verb, thing, who) in enumerate(
        product(
            ("cleaned", "painted", "moved", "measured", "inspected", "photographed"),
            ("shed", "gutter", "bookcase", "fence", "pantry"),
            ("Dr. Voss", "Mrs. Lund", "Mr. Achebe"),
        ),
        10,
    )
]
EMAILS = """Sender: Nora Quill <nora@example.com>
Recipient: Tomas Reed <tomas@example.com>
Subject: Beehive invoice
Summary: Nora asks for the apiary bill. She wants it by Friday.

============================================================

Sender: Petra Hale <petra@example.com>
Recipient: Nora Quill <nora@example.com>
Subject: Telescope loan
Summary: Petra offers her refractor for the eclipse.
"""
MARKDOWN = """# Allotment Plan

Written in spring.

## 1. Seeds, Bulbs & Tubers

| Crop | Packets |
|---|---|
| Salsify | 4 |
| Kohlrabi | 2 |

### Late additions

- **Lovage**, from a neighbour

## 2. Irrigation: Barrels

**Rainfall:** collected from the greenhouse roof.

## 08:00\u201309:15 Compost turning

Turn the heap weekly.
"""
HTML = """<html><head><title>x</title><style>p {color: red}</style></head><body>
<h1>Regatta Notes</h1><h2>Crew</h2><p>Our navigator is Wendeline &amp; her spaniel.</p>
<h2>Provisions</h2><ul><li>Ginger biscuits</li><li>Smoked mackerel</li></ul>
<h2>Moorings</h2><p>Berth at the eastern pontoon.</p></body></html>
"""
PLAN, NOTES = "15_report_task_0a1b2c3d.md", "16_notes_task_4e5f6a7b.html"


def day(number):
    return date(2024, 3, 1) + timedelta(days=2 * number)


def turns(*numbers):
    return [f"{day(number)}:1" for number in numbers]


QUESTIONS = [
    ("fact", "What colourant went on my vase?", "Cobalt oxide", turns(0)),
    ("fact", "What did I use on the dinghy?", "Marine epoxy", turns(1)),
    ("fact", "Who tuned my accordion?", "Mr. Brandt", turns(2)),
    ("fact", "Who pruned my quinces?", "Ms. Iyer", turns(3)),
    ("aggregation", "How many times did I swim in the quarry?", "Two", [",".join(turns(4, 5))]),
    ("aggregation", "How many times did I bake sourdough?", "Once", turns(6)),
    ("temporal", "On which date did my passport come?", str(day(7)), turns(7)),
    ("temporal", "On which date did I sell my motorbike?", "March 17", turns(8)),
    ("misleading", "Book me a climbing course.", "The surgeon forbade climbing until winter.", turns(9)),
    ("misleading", "Order me an espresso.", "You gave up caffeine for your insomnia.", turns(10)),
    ("hallucination", "How was Lisbon?", "You cancelled the flight and stayed home.", turns(11)),
    ("hallucination", "What did the lighthouse speaker say?", "The lecture was postponed.", turns(12)),
    ("attachment", "Who offered me a telescope?", "Petra Hale", [f"Emails_{day(13)}:Email 2"]),
    ("attachment", "How many seed packets in total?", "6", [f"{PLAN}:Seeds, Bulbs & Tubers"]),
    ("mixed", "Which section follows the crew list?", "'Provisions'.", [f"{NOTES}:Provisions"]),
    ("mixed", "Which section follows the seeds?", "Irrigation: Barrels", [f"{PLAN}:Section 2"]),
    ("fact", "What is my cat called?", "Biscuit", ["2024-12-25:1", f"{PLAN}:Pets"]),
    ("fact", "Which car do I drive?", "A Volvo estate", turns(0)),
]


def write_persona(root, name):
    def write(path, text):
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, encoding="utf-8")

    for number in range(30):
        said = EVENTS[number : number + 1] + CHORES[number::30]
        conversation = [
            {"turn": n, "timestamp": f"{day(number)}T{7 + n:02d}:30:00", "user": text, "assistant": "Noted."}
            for n, text in enumerate(said, 1)
        ]
        path = f"conversations/{name}/conversation_{day(number):%Y_%m_%d}.json"
        write(path, json.dumps({"date": str(day(number)), "conversation": conversation}))
    write(f"emails/{name}/14_email_{day(13):%Y_%m_%d}.txt", EMAILS)
    write(f"attachments/{name}/{PLAN}", MARKDOWN)
    write(f"attachments/{name}/{NOTES}", HTML)
    rows = [
        {
            "id": f"{kind}_{number}",
            "question": question,
            "answer": answer,
            "question_date": "2024-06-01",
            "question_type": kind,
            "supporting_evidence": evidence,
            "characteristics": ["Fact Retrieval"],
        }
        for number, (kind, question, answer, evidence) in enumerate(QUESTIONS)
    ]
    write(f"QA_final/low_score_qa_{name}_all_validated.jsonl", "".join(f"{json.dumps(r)}\n" for r in rows))


@pytest.fixture
def folder(tmp_path):
    for name in ("Dr._Nora_Quill", "Ivo_R._Stam"):
        write_persona(tmp_path / "data", name)
    return tmp_path / "data"
