"""Works out from a synthetic pair's texts alone which steps are faulty.

It shares no code with the generator, and knows only its vocabulary: names, attributes and values.
"""

import re
from collections import Counter
from typing import NamedTuple

import yaml

from memjudge.trajectory.parsing import parse_task, parse_trajectory
from tests.conftest import ROOT

WORDS = yaml.safe_load((ROOT / "memjudge/data/sources/world.yaml").read_text())
LISTS = WORDS["held_apart"]


def any_of(words):
    return "|".join(re.escape(str(word)) for word in sorted(words, key=lambda word: -len(str(word))))


NAME = re.compile(rf"\b(?:{any_of(LISTS['quality'])}) (?:{any_of(LISTS['emblem'])})\b")
PERSON = re.compile(rf"\b(?:{any_of(LISTS['first'])}) (?:{any_of(LISTS['last'])})\b")
TOWN = re.compile(rf"{NAME.pattern} [A-Z]\w+")
POOLS = {name: pool for domain in WORDS["domains"].values() for name, pool in domain["attributes"].items()}
MEANING = {name: name for name in POOLS} | {synonym: name for name, synonym in WORDS["synonyms"].items()}
ATTRIBUTE = re.compile(rf"\b(?:{any_of(MEANING)})\b", re.I)
VALUE = {pool: re.compile(rf"\b(?:{any_of(items)})\b", re.I) for pool, items in LISTS.items()} | {
    "person": PERSON
}
DENIAL = re.compile("nothing came|not true|was dropped|wrongly|proved false|turned down|a mistake|is not ")


class Finding(NamedTuple):
    kind: str
    step: int | None
    part: int | None = None
    names: tuple = ()  # what a true explanation has to mention


def sentences(text):
    return [s for s in re.split(r"(?<=[.?])\s+|\n|\", \"", text) if s.strip()]


def subjects(text):
    return NAME.findall(text) or PERSON.findall(text)


def facts(text):
    """What the text asserts, in order, as ((subject, attribute), value)."""
    found = []
    for sentence in sentences(text):
        sentence = re.sub(r" \(earlier: .*\)", "", sentence)
        if (attribute := ATTRIBUTE.search(sentence)) and not DENIAL.search(sentence):
            (subject,) = subjects(sentence)
            rest = sentence.replace(subject, "").replace(attribute[0], "")
            name = MEANING[attribute[0].lower()]
            (value,) = VALUE[POOLS[name]].findall(rest)
            found.append(((subject, name), value.lower()))
    return found


def asked_keys(question):
    if question.endswith("?"):  # which of these subjects has a value
        return [(subject, ATTRIBUTE.search(question)[0]) for subject in subjects(question)]
    pieces = re.split(rf"the ({any_of(POOLS)}) of ", question)[1:]
    return [(subjects(rest)[0], name) for name, rest in zip(pieces[::2], pieces[1::2], strict=True)]


def faulty_steps(question, trajectory):
    """Each as (step, part). What is missing from a dump, or was never read, is (None, None)."""
    task = parse_task(question)
    if "[Context]" in question:
        return reading(task, parse_trajectory(trajectory, task))
    if "Conversation:" in question:
        return dialogue(task, parse_trajectory(trajectory, task))
    written = route if "[TASK]" in question else outline if "bullet points" in question else entries
    return {(finding.step, None) for finding in written(question, trajectory)}


def is_true_answer(question, answer):
    task = parse_task(question)
    truth = dict(facts("\n".join(task.passages)))
    if task.ask.endswith("?"):
        wanted = re.search(r"(?:with|is finally|is|has) (.+?)(?: as |:|\?)", task.ask)[1].lower()
        return subjects(answer) == [key[0] for key in asked_keys(task.ask) if truth[key] == wanted]
    return answer.lower() == "; ".join(truth[key] for key in asked_keys(task.ask))


def reading(task, trajectory):
    """A sound memory, or draft, holds the latest value that its chain has read of each thing asked for."""
    asked, faulty, known = asked_keys(task.ask), set(), {}
    in_order = iter(task.passages)

    def noted(statements):
        return Counter(facts("\n".join(line for line in statements if task.ask[:-1] not in line)))

    for step in trajectory.steps:
        if step.number is None:
            expected = {key: value for own in known.values() for key, value in own.items()}
        else:
            expected = known.setdefault(step.part, {})
            expected.update(fact for fact in facts(step.input or next(in_order)) if fact[0] in asked)
        for statements in filter(None, [step.drafts, step.memory]):
            if noted(statements) != Counter(expected.items()):
                faulty.add((step.number, step.part))
    read = {key: value for own in known.values() for key, value in own.items()}
    truth = dict(facts("\n".join(task.passages)))
    return faulty | {(None, None) for key in asked if read.get(key) != truth[key]}


def dialogue(task, trajectory):
    turns = [facts(turn.partition(": ")[2]) for turn in task.passages]
    stored = [(step.number, facts("\n".join(step.memory))) for step in trajectory.steps]
    if trajectory.layout == "amem":
        return {(number, None) for told, (number, noted) in zip(turns, stored, strict=True) if told != noted}
    left = dict(fact for told in turns for fact in told)
    noted_keys = {key for _, noted in stored for key, _ in noted}
    faulty = {(None, None)} if left.keys() - noted_keys else set()
    for number, noted in stored:
        for key, value in noted:
            if left.get(key) == value:
                del left[key]
            else:
                faulty.add((number, None))
    return faulty


def entries(question, trajectory):
    count, unit = re.search(r"in (\d+) entries, one per (\w+)", question).groups()
    count, unit, required = int(count), unit.title(), {}
    for scope, feature in re.findall(r"^\d+\) (.*\d): the (.*)\.$", question, re.M):
        n = [int(number) for number in re.findall(r"\d+", scope)]
        numbers = range(n[1], count + 1, n[0]) if scope.startswith("Every") else range(n[0], n[-1] + 1)
        assert not required.keys() & set(numbers)
        required |= dict.fromkeys(numbers, feature)
    found = re.findall(rf"^(?:Based on the events:\n(.*), \n.*\n)?#\*# {unit} (\d+)\n(.*)", trajectory, re.M)
    assert [int(number) for _, number, _ in found] == list(range(1, count + 1))

    feature_of = re.compile(
        rf"\b[Tt]he ({any_of(LISTS['facility' if unit in ('Floor', 'Block') else 'occasion'])})\b"
    )
    findings, used, colour = [], {}, None
    for number, (header, _, text) in enumerate(found, 1):
        lines, want, place = sentences(text), required.get(number), f"{unit} {number}"
        # The feature opens the entry; free prose may say "at the library" too.
        opens = not re.search(
            rf"\b(?:{any_of(LISTS['first'])})\b|at the library", lines[0]
        ) and feature_of.search(lines[0])
        has = feature_of.search(lines.pop(0))[1] if opens else None
        assert header in ("", has)
        if has != want:
            kind = "dropped" if not has else "broken-constraint" if want else "invented"
            findings.append(Finding(kind, number, None, tuple(filter(None, (place, want, has)))))
        if "recall" in question:
            if number > 1:
                assert f"{unit} {number - 1}" in lines[0]
                if (recalled := VALUE["colour"].search(lines.pop(0))[0]) != colour:
                    findings.append(Finding("corrupted", number, None, (colour, recalled)))
            colour = VALUE["colour"].search(lines.pop(0))[0]
        if earlier := {used[line] for line in lines if line in used}:
            findings.append(Finding("repetition", number, None, tuple(earlier)))
        used |= dict.fromkeys(lines, place)
    return findings


def outline(question, trajectory):
    plan = [dict(facts(item)) for item in re.split(r"Section \d+", question.split("bullet points:")[1])[1:]]
    sections = trajectory.split("\n\n")
    findings = []
    for number, (points, section) in enumerate(zip(plan, sections, strict=True), 1):
        header, body = re.split(rf"(?:write s|^S)ection {number}\.?\n", section)
        written = dict(facts(body))
        assert not header or dict(facts(header)) == written
        for key in points | written:
            want, has = points.get(key), written.get(key)
            if has != want:
                kind = "dropped" if not has else "corrupted" if want else "invented"
                findings.append(Finding(kind, number, None, tuple(filter(None, (*key, want, has)))))
    return findings


def route(question, trajectory):
    def link(line):
        return *TOWN.findall(line), re.search(rf"\b({any_of(WORDS['shared']['transport'])})\b", line)[0]

    *lines, request = question.split("[PROBLEM]\n")[1].splitlines()
    links = {start: (end, transport) for start, end, transport in map(link, lines)}
    assert len(links) == len(lines)
    (here, goal), findings = TOWN.findall(request), []
    for number, line in re.findall(r"## Step (\d+)\n(.*)", trajectory):
        start, end, transport = link(line)
        assert start == here
        # After a wrong turn, the hop back onto the route belongs to the same fault.
        returning = findings and findings[-1][:2] == ("broken-constraint", int(number) - 1)
        if not returning and links[start] != (end, transport):
            field = int(links[start][0] == end)
            names = (start, links[start][field], (end, transport)[field])
            findings.append(Finding(("broken-constraint", "corrupted")[field], int(number), None, names))
        here = end
    assert here == goal
    return findings
