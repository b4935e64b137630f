"""Replays a trajectory against its question, from the text alone.

It imports nothing from memjudge. Of the generator it knows only the vocabulary: names, attributes and values.
"""

import ast
import re
from collections import Counter, defaultdict
from typing import NamedTuple

import yaml

from tests.conftest import ROOT

WORDS = yaml.safe_load((ROOT / "memjudge/data/sources/synthetic/words.yaml").read_text())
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


class Replay(NamedTuple):
    findings: list
    answers_rightly: bool | None = None


def sentences(text):
    return [s for s in re.split(r"(?<=[.?])\s+|\n|\", \"", text) if s.strip()]


def subjects(text):
    return NAME.findall(text) or PERSON.findall(text)


def facts(text):
    """What the text asserts, in order, as ((subject, attribute), value)."""
    found = []
    for sentence in sentences(text):
        if (attribute := ATTRIBUTE.search(sentence)) and not DENIAL.search(sentence):
            (subject,) = subjects(sentence)
            rest = sentence.replace(subject, "").replace(attribute[0], "")
            name = MEANING[attribute[0].lower()]
            (value,) = VALUE[POOLS[name]].findall(rest)
            found.append(((subject, name), value.lower()))
    return found


def asked_keys(question):
    pieces = re.split(rf"the ({any_of(POOLS)}) of ", question)[1:]
    return [(subjects(rest)[0], name) for name, rest in zip(pieces[::2], pieces[1::2], strict=True)]


def replay(question, trajectory):
    if "[Context]" in question:
        return reading(question, trajectory)
    if "Conversation:" in question:
        return dialogue(question, trajectory)
    return Replay(
        (route if "[TASK]" in question else outline if "bullet points" in question else entries)(
            question, trajectory
        )
    )


def block(tag, text):
    found = re.search(rf"<{tag}>\n(.*?)\n</{tag}>", text, re.S)
    return found and found[1]


def reading(question, trajectory):
    context, problem = question.split("[Context]\n")[1].split("\n\n[Question]")
    sections = context.split("\n\n")
    choosing = re.search("[Ww]hich|whose", problem)
    attribute = ATTRIBUTE.search(problem)[0]
    tracked = [(subject, attribute) for subject in subjects(problem)] if choosing else asked_keys(problem)

    mixed = "Part 1:" in trajectory
    body = re.split(r"The parts' memories|Merged memory:", trajectory)[0]
    chains = [re.split(r"Step ?\d+:\n", part)[1:] for part in re.split(r"Part \d:\n", body)[mixed:]]
    if not mixed:
        chains[0].pop()  # the step that answers
    assert sum(map(len, chains)) == len(sections)

    findings, truth, merged, unread = [], {}, {}, iter(sections)
    surplus, last_lines = set(), []  # a line too many is reported where it first appears
    for part, chain in enumerate(chains, 1):
        part, held, history, last_text = part if mixed else None, {}, defaultdict(list), "No previous memory"
        for number, step in enumerate(chain, 1):
            section, text = next(unread), block("updated_memory", step) or step
            if "<section>" in step:
                assert (block("section", step), block("memory", step)) == (section, last_text)
            told = [(key, value) for key, value in facts(section) if key in tracked]
            for key, value in told:
                history[key].append(value)
            truth.update(told)
            expected, lines, last_text = held | dict(told), facts(text), text
            held = {key: value for key, value in lines if key in tracked}
            if strays := [key for key, _ in lines if key not in tracked and key not in surplus]:
                surplus.update(strays)
                findings.append(Finding("noise", number, part, (tuple(key[0] for key in strays),)))
            for key in tracked:
                has, want = held.get(key), expected.get(key)
                values = [value for line, value in lines if line == key]
                if len(values) > len(set(values)) and key not in surplus:
                    surplus.add(key)
                    findings.append(Finding("repetition", number, part, key))
                elif len(set(values)) > 1 and want in values:
                    held[key] = has = want
                    (extra,) = set(values) - {want}
                    assert extra not in history[key]
                    if (key, extra) not in surplus:
                        findings.append(Finding("invented", number, part, (*key, extra)))
                    surplus.add((key, extra))
                if has == want:
                    continue
                if findings and findings[-1].step == number - 1 and has == history[key][-1]:
                    findings[-1] = Finding("late", number - 1, part, (*key, has))
                elif has is None:
                    findings.append(Finding("dropped", number, part, (*key, want)))
                elif key in dict(told):
                    kind = "skipped" if [has] == history[key][-2:-1] else "corrupted"
                    findings.append(Finding(kind, number, part, (*key, want, has)))
                else:
                    assert has in history[key]
                    findings.append(Finding("stale", number, part, (*key, want, has)))
        merged |= held
        last_lines += lines
    if mixed:
        kept = facts(ast.literal_eval(re.search(r"Merged memory:\n(.*)", trajectory)[1])["mem"])
        assert Counter(kept) <= Counter(last_lines)
        lost = [key for key, value in merged.items() if (key, value) not in kept]
        findings += [Finding("merge-loss", None, None, (*key, merged[key])) for key in lost]

    answer = re.search(r"\\boxed\{(.*)\}", trajectory)[1]
    if not choosing:
        return Replay(findings, answer.lower().split("; ") == [truth[key] for key in tracked])
    rest = re.sub(any_of([attribute, *subjects(problem)]), "", problem)
    (wanted,) = VALUE[POOLS[attribute]].findall(rest)
    return Replay(findings, subjects(answer) == [key[0] for key in tracked if truth[key] == wanted.lower()])


def dialogue(question, trajectory):
    conversation, query = question.split("Query: ")
    turns = [facts(text) for text in re.findall(r"Speaker \w+ says: (.*)", conversation)]
    history, findings = defaultdict(list), []

    def misread(key, has, number):
        past = history[key]
        kind = "skipped" if [has] == past[-2:-1] else "stale" if has in past else "corrupted"
        findings.append(Finding(kind, number, None, (*key, past[-1], has)))

    if trajectory.startswith("[conversation_"):
        notes = re.findall(
            r"\[conversation_(\d+):\] \n\n  Context: (.*)\n  Keywords: (.*)\n  Tags: ", trajectory
        )
        assert [int(note[0]) for note in notes] == list(range(len(turns)))
        stored = [facts(note[1]) for note in notes]
        for number, (told, noted) in enumerate(zip(turns, stored, strict=True)):
            assert all(value in notes[number][2].lower() for _, value in noted)
            for key, value in told:
                history[key].append(value)
                if not noted:
                    findings.append(Finding("dropped", number, None, (*key, value)))
                elif dict(noted)[key] != value:
                    misread(key, dict(noted)[key], number)
            for key, has in [] if told else noted:
                repeats = [has] == history[key][-1:]
                findings.append(Finding("repetition" if repeats else "invented", number, None, key))
    else:
        for key, value in (fact for told in turns for fact in told):
            history[key].append(value)
        stored, seen = mem0_entries(trajectory), {}
        for number, entry in enumerate(stored, 1):
            for key, has in entry:
                if key in seen or key not in history:
                    findings.append(
                        Finding("repetition" if seen.get(key) == has else "invented", number, None, key)
                    )
                elif has != history[key][-1]:
                    misread(key, has, number)
                seen[key] = has
        findings += [
            Finding("dropped", None, None, (*key, history[key][-1])) for key in history if key not in seen
        ]
    (key,) = asked_keys(query)
    return Replay(findings, dict(fact for item in stored for fact in item).get(key) == history[key][-1])


def mem0_entries(trajectory):
    rows = ast.literal_eval(trajectory)
    assert [int(row["id"].split("-")[0]) for row in rows] == list(range(1, len(rows) + 1))
    return [facts(row["memory"]) for row in rows]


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
