"""Our prompts, checked against each chat template that trl ships."""

import copy
import json
import shutil
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path

import pytest

from memjudge import MemjudgeError, Pair
from memjudge.models.config import load_tokenizer
from memjudge.models.tokens import ChatEncoder, ChatTemplate, Encoder
from memjudge.prompt import Choice
from memjudge.prompt.builtin import PROMPTS
from tests.conftest import ROOT

FOLDER = Path(find_spec("trl").origin).with_name("chat_templates")
SHOWN = Pair("Who has the key?", "Ada has it.", "Nobody has it.").twins()[0]
WHICH_SIDE = Choice(PROMPTS["brief"].chat(SHOWN.unlabelled), "[[", ("A", "B"))
MESSAGES = PROMPTS["brief"].messages(SHOWN)
# No model comes with one of the variants that trl made for training.
TEMPLATES = [
    pytest.param(path, id=path.stem, marks=pytest.mark.slow if "_training" in path.stem else ())
    for path in sorted(FOLDER.glob("*.jinja"))
]


def with_template(tokenizer, path):
    tokenizer = copy.copy(tokenizer)
    tokenizer.chat_template = path.read_text()
    return tokenizer


def test_trl_ships_templates():
    assert len(TEMPLATES) > 100


@pytest.mark.parametrize("path", TEMPLATES)
def test_the_instructions_are_there_and_the_answer_opens_as_the_templates_own(tokenizer, path):
    template = ChatTemplate(with_template(tokenizer, path))
    prompt = template.prompt(MESSAGES, False)
    instructions, question = (message["content"] for message in MESSAGES)
    assert prompt.count(instructions) == prompt.count(question) == 1
    assert prompt.index(instructions) < prompt.index(question)
    assert not any(datetime.now().strftime(form) in prompt for form in ("%Y-%m-%d", "%d %b %Y"))
    if template.opens_thought[False]:
        assert prompt.rstrip().endswith("<think>")
        return
    answered = template.whole([*MESSAGES, {"role": "assistant", "content": "[[A]] Why."}])
    ours = prompt.partition(question)[2] + template.space_before_answer
    # Gemma 4 prompts with an empty thought, which it leaves out of a finished turn.
    ours = ours if "<channel|>" in answered else ours.removesuffix("<|channel>thought\n<channel|>")
    assert answered.partition(question)[2].startswith(f"{ours}[[A]] Why.")


def test_gpt_oss_answers_in_its_final_channel_unless_it_may_think(tokenizer):
    encoder = Encoder(with_template(tokenizer, FOLDER / "gptoss.jinja"), PROMPTS["brief"])
    text = tokenizer.decode(encoder.choice_ids(WHICH_SIDE))
    assert text.endswith("<|start|>assistant<|channel|>final<|message|>[[") and "2024-07-26" in text
    assert ChatTemplate(encoder.tokenizer).prompt(MESSAGES, True).endswith("<|start|>assistant")


def test_a_space_before_the_answer_joins_its_first_token(tokenizer):
    mistral = with_template(tokenizer, FOLDER / "mistral.jinja")
    whole = mistral.apply_chat_template(
        [*MESSAGES, {"role": "assistant", "content": "[[A]]"}], tokenize=False
    )
    expected = tokenizer(whole.removesuffix(f"A]]{tokenizer.eos_token}"))["input_ids"]
    assert Encoder(mistral, PROMPTS["brief"]).choice_ids(WHICH_SIDE) == expected


def test_instructions_that_a_template_would_drop_open_the_users_turn(tokenizer):
    template = ChatTemplate(with_template(tokenizer, ROOT / "tests/cases/template_without_system.jinja"))
    assert template.prompt(MESSAGES, False).startswith(f"<|im_start|>user\n{PROMPTS['brief'].system}\n\nWho")


def test_a_template_that_drops_the_question_is_refused(tokenizer, tmp_path):
    (tmp_path / "t.jinja").write_text("Hello")
    with pytest.raises(MemjudgeError, match="chat template fails on a user's message"):
        ChatTemplate(with_template(tokenizer, tmp_path / "t.jinja"))


def test_a_turn_ends_on_the_templates_token_and_never_on_the_end_of_a_thought(tokenizer):
    extended = copy.deepcopy(tokenizer)
    specials = ["<|user|>", "<|end_message|>", "<|content_model_end_sampling|>"]
    extended.add_special_tokens({"additional_special_tokens": specials})
    for name, token in (("glm4moe", specials[0]), ("inkling", specials[2])):
        encoder = ChatEncoder(with_template(extended, FOLDER / f"{name}.jinja"))
        assert extended.decode(encoder.end_of_turn) == token


def test_the_models_own_stop_ids_are_kept(tiny_model, tmp_path):
    folder = shutil.copytree(tiny_model, tmp_path / "model")
    (folder / "generation_config.json").write_text(json.dumps({"eos_token_id": [7, 9]}))
    encoder = ChatEncoder(load_tokenizer(str(folder)))
    assert encoder.stop_ids == [encoder.end_of_turn, 7, 9]
