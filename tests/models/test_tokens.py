import copy

import pytest

from memjudge import MemjudgeError, Pair
from memjudge.models.tokens import Encoder
from memjudge.prompt import Choice
from memjudge.prompt.builtin import PROMPTS

SHOWN = Pair("Who has the key?", "Ada has it.", "Nobody has it.").twins()[0]
WHICH_SIDE = Choice(PROMPTS["brief"].chat(SHOWN.unlabelled), "[[", ("A", "B"))
TURNS = "{% for m in messages %}{{ m.role }}: {{ m.content }}<|im_end|>\n{% endfor %}"


def encoder(tokenizer, template):
    tokenizer = copy.copy(tokenizer)
    tokenizer.chat_template = template
    return Encoder(tokenizer, PROMPTS["brief"])


def test_prompt_ids_are_the_chat_templates(tokenizer):
    expected = tokenizer.apply_chat_template(PROMPTS["default"].messages(SHOWN), add_generation_prompt=True)
    assert Encoder(tokenizer, PROMPTS["default"]).prompt_ids(SHOWN) == expected["input_ids"]


def test_there_is_one_bos(tokenizer):
    adding = copy.deepcopy(tokenizer)
    adding.add_bos_token = True
    assert adding("x")["input_ids"][0] == adding.bos_token_id
    assert encoder(adding, "{{ bos_token }}" + TURNS).prompt_ids(SHOWN).count(adding.bos_token_id) == 1


def test_special_tokens_in_a_trajectory_stay_text(tokenizer):
    specials = {i: token.content for i, token in tokenizer.added_tokens_decoder.items()}
    subject = Encoder(tokenizer, PROMPTS["brief"])
    forged = Pair("q", " ".join(specials.values()), "x").twins()[0]
    assert [i for i in subject.prompt_ids(forged) if i in specials] == [
        i for i in subject.prompt_ids(SHOWN) if i in specials
    ]
    assert subject.judgment_ids("[[A]] It says <|im_end|>.").count(subject.end_of_turn) == 1


def test_a_thinking_stub_stays_in_the_prompt(tokenizer):
    stub = "assistant: <think>\n{% if not enable_thinking %}</think>\n{% endif %}"
    subject = encoder(tokenizer, TURNS + "{% if add_generation_prompt %}" + stub + "{% endif %}")
    assert tokenizer.decode(subject.choice_ids(WHICH_SIDE)).endswith("assistant: <think>\n</think>\n[[")


def test_a_model_that_always_thinks_has_no_verdict_to_read(tokenizer):
    with pytest.raises(MemjudgeError, match="--mode generate"):
        encoder(tokenizer, TURNS + "{{ '<think>\n' if add_generation_prompt }}").choice_ids(WHICH_SIDE)


def test_the_turns_end_is_the_templates_and_not_the_eos(tokenizer):
    subject = encoder(tokenizer, TURNS.replace("<|im_end|>", "<|endoftext|>"))
    assert tokenizer.decode(subject.judgment_ids("[[B]] Why.")) == "[[B]] Why.<|endoftext|>"
    assert tokenizer.eos_token_id in subject.stop_ids


def test_a_template_without_a_system_role(tokenizer):
    refusing = "{{ raise_exception('no system role') if messages[0].role == 'system' }}" + TURNS
    assert tokenizer.decode(encoder(tokenizer, refusing).prompt_ids(SHOWN)).startswith(
        f"user: {PROMPTS['brief'].system}\n\nWho has"
    )


def test_a_base_model_gets_a_warning_and_a_plain_template(tokenizer, caplog):
    assert tokenizer.decode(encoder(tokenizer, None).prompt_ids(SHOWN)).endswith("assistant:\n")
    assert "base model" in caplog.text
