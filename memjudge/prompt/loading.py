"""Finding a prompt by its name, or reading it from a user's file."""

from collections.abc import Mapping
from pathlib import Path

from memjudge.errors import MemjudgeError
from memjudge.files.text import MAX_CONFIG_BYTES, read_text, read_yaml
from memjudge.files.validation import validated
from memjudge.pairs import OTHER, SETTINGS
from memjudge.prompt.builtin import PROMPTS
from memjudge.prompt.template import Prompt


def load_prompt(name: str, builtin: Mapping[str, Prompt] = PROMPTS) -> Prompt:
    """One of a method's ``builtin`` prompts, a YAML or JSON file of fields, or a text file of ``user``."""
    if name in builtin:
        return builtin[name]
    if not Path(name).exists():
        raise MemjudgeError(f"{name}: no such prompt; give a file, or one of {', '.join(builtin)}")
    if Path(name).suffix.lower() in (".yaml", ".yml", ".json"):
        prompt = validated(Prompt, read_yaml(name), name)
    else:
        prompt = Prompt(read_text(name, MAX_CONFIG_BYTES).rstrip("\n"))
    _check(prompt, builtin["default"], name)
    return prompt


def _check(prompt: Prompt, default: Prompt, where: str) -> None:
    """A user's prompt needs all that the method's default prompt has."""
    families = sorted({family for family, _ in SETTINGS.values()} | {OTHER})
    if not set(prompt.system_by_family) <= set(families):
        raise MemjudgeError(f"{where}: system_by_family maps {', '.join(families)} to text")
    if missing := [f"{{{slot}}}" for slot in default.slots if slot not in prompt.slots]:
        raise MemjudgeError(f"{where}: the prompt's user message has no {' or '.join(missing)} slot")
    if prompt.asks and set(prompt.asks) != set(default.asks):
        known = ", ".join(default.asks) or "nothing under this method"
        raise MemjudgeError(f"{where}: asks holds a question for {known}")
