"""Reading what a run wrote."""

import json


def scores(folder):
    return json.loads((folder / "scores.json").read_text())


def margins(folder):
    lines = [json.loads(line) for line in (folder / "predictions.jsonl").read_text().splitlines()]
    found = {(line["pair"], line["answer"]): line["margin"] for line in lines}
    assert len(found) == len(lines), "a presentation was scored twice"
    return found


def outputs(folder, name="predictions.jsonl"):
    lines = map(json.loads, (folder / name).read_text().splitlines())
    return {(line["pair"], line["answer"]): line["output"] for line in lines}


def logged(run, key):
    history = json.loads((run / "trainer_state.json").read_text())["log_history"]
    return [line[key] for line in history if key in line]
