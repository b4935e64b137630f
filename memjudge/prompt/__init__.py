"""The only place that words a prompt, writes a judgment or reads a verdict."""

from memjudge.prompt.builtin import PROMPTS
from memjudge.prompt.chat import Chat, Choice
from memjudge.prompt.hints import NO_STEP, OMITTED, echoes_help, with_hint
from memjudge.prompt.loading import load_prompt
from memjudge.prompt.template import Prompt, escape
from memjudge.prompt.verdicts import Judgment, read_judgment
from memjudge.prompt.writing import VERDICT_OPENING, names_a_position, without_positions, write_judgment

__all__ = [
    "NO_STEP",
    "OMITTED",
    "PROMPTS",
    "VERDICT_OPENING",
    "Chat",
    "Choice",
    "Judgment",
    "Prompt",
    "echoes_help",
    "escape",
    "load_prompt",
    "names_a_position",
    "read_judgment",
    "with_hint",
    "without_positions",
    "write_judgment",
]
