import json
import sqlite3
import tracemalloc
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memjudge.data.episodes import Change, read_episodes
from memjudge.errors import MemjudgeError


def read(folder, *rows):
    path = folder / "log.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return list(read_episodes(path))


def steps_of(episode):
    return [(step.input, step.memory) for step in episode.steps]


def event(kind, name, text):
    return {"id": name, "memory": text, "event": kind}


def write_history(path, rows):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            "CREATE TABLE history (id TEXT PRIMARY KEY, memory_id, old_memory, new_memory, event, created_at)"
        )
        database.executemany("INSERT INTO history VALUES (?, ?, ?, ?, ?, ?)", rows)
    return path


def test_an_episode_has_its_steps_and_outcome(tmp_path):
    steps = [
        {"input": "I got a cat.", "memory": "Has a cat."},
        {"input": [{"role": "user", "content": "And a dog."}], "memory": ["Has a cat.", "Has a dog."]},
    ]
    full = {"id": 7, "question": "Pets?", "answer": 2, "correct": True, "group": "ada", "steps": steps}
    first, second = read(tmp_path, full, {"steps": [{"memory": ""}]})
    assert (first.id, first.question, first.answer, first.correct, first.group) == (
        "7",
        "Pets?",
        "2",
        True,
        "ada",
    )
    assert steps_of(first) == [
        ("I got a cat.", ("Has a cat.",)),
        ("user: And a dog.", ("Has a cat.", "Has a dog.")),
    ]
    assert (second.id, second.correct, second.is_dump, steps_of(second)) == ("2", None, False, [("", ())])


def test_results_of_add_are_replayed(tmp_path):
    calls = [
        {
            "messages": "I live in Oslo.",
            "results": [event("ADD", "a", "In Oslo"), event("ADD", "b", "Sails")],
        },
        {"results": []},
        {"input": "I moved.", "results": [event("UPDATE", "a", "In Bergen"), event("NONE", "b", "Sails")]},
        {"results": [event("DELETE", "b", "Sails")]},
    ]
    expected = [
        ("I live in Oslo.", ("In Oslo", "Sails")),
        ("", ("In Oslo", "Sails")),
        ("I moved.", ("In Bergen", "Sails")),
        ("", ("In Bergen",)),
    ]
    for [episode] in (read(tmp_path, *calls), read(tmp_path, {"steps": calls})):
        assert steps_of(episode) == expected
        assert episode.steps[2].changes == (Change("In Oslo", "In Bergen"),)


def test_a_dump_gives_an_episode_for_each_user(tmp_path, caplog):
    stored = [{"id": str(n), "memory": f"Fact {n}", "user_id": "ada" if n else "bo"} for n in range(21)]
    for bo, ada in (read(tmp_path, {"results": stored}), read(tmp_path, *stored)):
        assert (bo.id, bo.is_dump, steps_of(bo)) == ("bo", True, [("", ("Fact 0",))])
        assert len(ada.steps[0].memory) == 20
    assert "ada has just 20 memories" in caplog.text


def test_the_history_file_is_read_in_the_order_of_writing(tmp_path):
    rows = [
        ("z", "a", None, "In Oslo", "ADD", "2024-01-01"),
        ("y", "b", None, "Sails", "ADD", "2024-02-01"),
        ("x", "a", "In Oslo", "In Bergen", "UPDATE", "2024-01-01"),
        ("w", "b", "Sails", None, "DELETE", "2024-02-01"),
    ]
    [episode] = read_episodes(write_history(tmp_path / "my history?.db", rows))
    memories = [("In Oslo",), ("In Oslo", "Sails"), ("In Bergen", "Sails"), ("In Bergen",)]
    assert [step.memory for step in episode.steps] == memories


def test_a_long_history_takes_linear_memory(tmp_path):
    path = write_history(tmp_path / "h.db", [(n, str(n), None, f"Fact {n}", "ADD", "") for n in range(3000)])
    tracemalloc.start()
    [episode] = read_episodes(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(episode.steps[-1].memory) == 3000
    assert peak < 8e6  # a copy for each step would take 36 MB


@given(st.lists(st.tuples(st.sampled_from(["ADD", "UPDATE", "DELETE"]), st.sampled_from("abc")), min_size=1))
def test_replay_agrees_with_a_dict(tmp_path_factory, events):
    calls, store, expected = [], {}, []
    for number, (kind, name) in enumerate(events):
        calls.append({"results": [event(kind, name, f"text {number}")]})
        store[name] = None if kind == "DELETE" else f"text {number}"
        expected.append(tuple(filter(None, store.values())))
    [episode] = read(tmp_path_factory.getbasetemp(), *calls)
    assert [step.memory for step in episode.steps] == expected


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"steps": []}, "log.jsonl:1: 'steps' is empty"),
        ({"steps": [{"input": "a"}]}, "log.jsonl:1: step 1: 'memory' is missing"),
        ({"steps": [{"memory": [{"text": "a"}]}]}, "under 'memory'"),
        ({"steps": [{"memory": "a"}], "correct": "maybe"}, "'correct' cannot be 'maybe'"),
        ({"question": "q", "chosen": "a"}, "expected an episode with 'steps'"),
        ({"results": [{"id": "a", "event": "ADD"}]}, "has an 'event' and its 'memory'"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, message):
    with pytest.raises(MemjudgeError, match=message):
        read(tmp_path, row)


def test_another_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as database:
        database.execute("CREATE TABLE notes (text)")
    with pytest.raises(MemjudgeError, match="not Mem0's history file"):
        list(read_episodes(tmp_path / "other.db"))


def test_a_real_dump(shared):
    [episode] = read_episodes(shared / "data/mem0_locomo/Jon_1.json")
    assert (episode.id, episode.is_dump) == ("Jon_1", True)
    assert len(episode.steps[0].memory) == len(
        json.loads((shared / "data/mem0_locomo/Jon_1.json").read_text())
    )


def test_half_an_emoji_is_repaired_and_reported(tmp_path, caplog):
    [episode] = read(tmp_path, {"steps": [{"input": "Hi \ud83d", "memory": ["Waved \ud83d"]}]})
    assert steps_of(episode) == [("Hi \ufffd", ("Waved \ufffd",))]
    assert "log.jsonl:1: half of a surrogate pair" in caplog.text
