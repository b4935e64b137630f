"""Letta's (MemGPT's) agent files. They hold only the final memory, so it is replayed from the tool calls."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from memjudge.files.text import validated
from memjudge.logs.fields import Where, instant
from memjudge.logs.messages import Turn, content_of, turns_of
from memjudge.logs.store import NEVER, OwnerLog, Write
from memjudge.trajectory.steps import Change

NAME = "Letta"

_ARCHIVE = "archival_memory_insert"
_EDITS = {
    **dict.fromkeys(("core_memory_append", "memory_insert", "insert"), "insert"),
    **dict.fromkeys(("core_memory_replace", "memory_replace", "str_replace"), "replace"),
    **dict.fromkeys(("rethink_memory", "memory_rethink", "create", "delete"), "rewrite"),
}
# Each tool, and each version of it, has its own names for these.
_LABEL = ("label", "name", "target_block_label", "path")
_OLD = ("old_str", "old_string", "old_content")
_NEW = ("new_str", "new_string", "new_content", "new_memory", "content", "insert_text", "file_text")


@dataclass
class _Block:
    label: str
    value: str
    id: str = ""


@dataclass
class _Agent:
    name: str = "agent"
    messages: list[dict[str, Any]] = field(default_factory=list)
    block_ids: list[str] = field(default_factory=list)
    core_memory: list[_Block] = field(default_factory=list)  # the first format, which holds one agent
    memory_blocks: list[_Block] | None = None


@dataclass
class _File:
    agents: list[_Agent]
    blocks: list[_Block] = field(default_factory=list)


@dataclass(frozen=True)
class _Edit:
    kind: str  # "insert", "replace", "rewrite" or "archive"
    label: str
    old: str
    new: str
    line: int = -1

    def apply(self, text: str) -> str:
        if self.kind == "rewrite":
            return self.new
        if self.kind == "replace" and self.old in text:
            return text.replace(self.old, self.new)
        lines = text.split("\n") if text else []
        lines.insert(len(lines) if self.line < 0 else self.line, self.new)
        return "\n".join(lines)

    def undo(self, text: str) -> str:
        if self.kind == "replace" and not self.new:  # where the deleted text stood is not known
            return f"{text}\n{self.old}"
        before, found, after = text.rpartition(self.new) if self.new else ("", "", text)
        return before + self.old + after if found else text


def recognises(row: dict[str, Any]) -> bool:
    return "agents" in row or "core_memory" in row


def read_logs(row: dict[str, Any], where: Where) -> Iterator[OwnerLog]:
    """A log for each agent. The rest of the file is the agents' settings and tools."""
    file = validated(_File, row if "agents" in row else {"agents": [row]}, where.name)
    names = [agent.name for agent in file.agents]
    for number, agent in enumerate(file.agents, 1):
        blocks = [block for block in file.blocks if block.id in agent.block_ids]
        final = {
            block.label: block.value for block in blocks + agent.core_memory + (agent.memory_blocks or [])
        }
        name = agent.name if names.count(agent.name) == 1 else f"{agent.name} {number}"
        yield _log(name, final, list(_events(agent.messages, where)), where + f": {name}")


def _log(name: str, final: dict[str, str], events: list[Turn | tuple[_Edit, Any]], where: Where) -> OwnerLog:
    owner = (("agent_id", name),)
    if not events:
        entries = tuple(Change(None, text, label) for label, text in final.items() if text.strip())
        return OwnerLog(name, owner, [Write(entries, owner, is_dump=True)])
    blocks = _first_blocks(final, [event[0] for event in events if isinstance(event, tuple)])
    initial = tuple(Change(None, text, label) for label, text in blocks.items() if text)
    steps: list[tuple[list[Turn], list[Change], datetime | None]] = []
    heard: list[Turn] = []
    for event in events:
        if isinstance(event, Turn):
            heard.append(event)
            continue
        edit, time = event
        if heard or not steps:
            steps.append((heard, [], where.time(time)))
            heard = []
        if edit.kind == "archive":
            steps[-1][1].append(Change(None, edit.new))
        else:
            blocks[edit.label] = _tidy(edit.apply(blocks.get(edit.label, "")))
            steps[-1][1].append(Change(None, blocks[edit.label] or None, edit.label))
    if not steps or any(turn.speaker != "assistant" for turn in heard):
        steps.append((heard, [], None))
    for label, text in blocks.items():
        if sorted(text.split()) != sorted(final.get(label, "").split()):
            where.warn(
                f"the block {label!r} also had edits that are not in these messages, and so go unchecked"
            )
    writes = [
        Write(tuple(changes), owner, "\n".join(turn.line for turn in turns), time)
        for turns, changes, time in steps
    ]
    return OwnerLog(name, owner, writes, initial)


def _first_blocks(final: dict[str, str], edits: list[_Edit]) -> dict[str, str]:
    """The blocks before the first message. What a block held before it was rewritten cannot be known."""
    blocks = dict(final)
    for edit in reversed(edits):
        if edit.kind in ("insert", "replace"):
            blocks[edit.label] = edit.undo(blocks.get(edit.label, ""))
    blocks |= {edit.label: "" for edit in edits if edit.kind == "rewrite"}
    return {label: _tidy(text) for label, text in blocks.items()}


def _tidy(text: str) -> str:
    return text.strip("\n")


def _events(messages: list[dict[str, Any]], where: Where) -> Iterator[Turn | tuple[_Edit, Any]]:
    """The turns, and each edit with its time."""
    if all(message.get("created_at") for message in messages):
        messages = sorted(messages, key=lambda message: instant(where.time(message["created_at"]) or NEVER))
    failed = {message.get("tool_call_id") for message in messages if _failed(message)} - {None}
    silent = set()  # the calls whose results only echo the memory, or say nothing
    for message in messages:
        time = message.get("created_at")
        if calls := message.get("tool_calls"):  # the text beside them is the agent's inner monologue
            for call in calls:
                tool, arguments = _tool_call(call, where)
                if "memory" in tool or tool == "send_message":
                    silent.add(call.get("id"))
                if tool == "send_message":
                    yield Turn("assistant", str(arguments.get("message", "")), time)
                elif call.get("id") not in failed and (edit := _edit(tool, arguments, where)):
                    yield edit, time
        elif message.get("role") != "tool" or message.get("tool_call_id") not in silent:
            packed = _json_object(content_of(message))
            if packed.get("type") in ("heartbeat", "login", "system_alert"):
                continue
            is_packed = packed.get("type") == "user_message" or {"status", "message"} <= packed.keys()
            content = packed.get("message") if is_packed else message.get("content")
            yield from turns_of({**message, "content": content}, where)


def _tool_call(call: Any, where: Where) -> tuple[str, dict[str, Any]]:
    function = call.get("function", call) if isinstance(call, dict) else None
    if not isinstance(function, dict) or "name" not in function:
        raise where.error("a tool call has a 'function', with its 'name' and 'arguments'")
    arguments = function.get("arguments")
    return str(function["name"]), arguments if isinstance(arguments, dict) else _json_object(arguments)


def _edit(tool: str, arguments: dict[str, Any], where: Where) -> _Edit | None:
    label, old, new = (
        next((str(arguments[key]) for key in keys if arguments.get(key) is not None), "")
        for keys in (_LABEL, _OLD, _NEW)
    )
    if tool == _ARCHIVE and new:
        return _Edit("archive", "", "", new)
    command = str(arguments.get("command")) if tool == "memory" else tool
    if command in _EDITS and "memory" in tool and label and (old or _EDITS[command] != "replace"):
        line = arguments.get("insert_line")
        label = label.removeprefix("/memories/").removeprefix("/")
        return _Edit(_EDITS[command], label, old, new, line if isinstance(line, int) else -1)
    if "memory" in tool and not tool.endswith(("_search", "_finish_edits")) and command != "view":
        where.warn(f"a call of {tool} cannot be replayed, so what it wrote goes unchecked")
    return None


def _failed(message: dict[str, Any]) -> bool:
    results = [result for result in message.get("tool_returns") or [] if isinstance(result, dict)]
    if any(result.get("status") == "error" for result in results):
        return True
    return message.get("role") == "tool" and _json_object(content_of(message)).get("status") == "Failed"


def _json_object(text: Any) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except (TypeError, ValueError):
        return {}
    return value if isinstance(value, dict) else {}
