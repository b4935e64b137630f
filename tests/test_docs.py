"""The docs cannot drift from the code: their commands parse, and their links lead somewhere."""

import re
import shlex
from importlib import import_module

import pytest

from memjudge import JudgeDPOConfig, JudgeSFTConfig
from memjudge.cli.console import Parser
from memjudge.cli.main import COMMANDS
from memjudge.training.parsing import parse_options
from tests.conftest import ROOT

PAGES = [ROOT / "README.md", ROOT / "data/README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^ *```.*?^ *```", re.S | re.M)
TRAINING = re.compile(r"(?:memjudge train |accelerate launch .*?recipes/)(sft|dpo)(?:\.py)?(.*)")


def lines_of_code():
    blocks = (block for page in PAGES for block in FENCED.findall(page.read_text()))
    return [line.strip() for block in blocks for line in block.replace("\\\n", "").splitlines()]


def test_every_command_parses():
    parsed = set()
    for line in lines_of_code():
        if line.startswith("memjudge ") and not TRAINING.match(line):
            words = shlex.split(line, comments=True)[1:]
            name = " ".join(words[: 1 + (words[0] == "data")])
            parser = Parser(prog=line)
            import_module(f"memjudge.cli.{name.replace(' ', '_')}").configure(parser)
            parser.parse_args(words[len(name.split()) :])
            parsed.add(name)
    assert parsed == set(COMMANDS) - {"train"}


def test_every_training_command_parses(monkeypatch):
    monkeypatch.chdir(ROOT)
    commands = list(filter(None, map(TRAINING.match, lines_of_code())))
    assert {command[1] for command in commands} == {"sft", "dpo"}
    for recipe, flags in (command.groups() for command in commands):
        parse_options(
            JudgeDPOConfig if recipe == "dpo" else JudgeSFTConfig, shlex.split(flags, comments=True)
        )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_and_named_file_exists(page):
    text = page.read_text()
    for path in re.findall(
        r"(?<![\w/.-])(?:eval|recipes|tests|accelerate_configs)/[\w/.-]+\.(?:py|yaml)", text
    ):
        assert (ROOT / path).is_file()
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", FENCED.sub("", target.read_text()), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
