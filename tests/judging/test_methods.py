"""The pointwise and scalar methods, and the driver, on real tiny models."""

import json
import runpy
import sys
from contextlib import closing

import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSequenceClassification

from memjudge import Judge, JudgeReward, MemjudgeError, Pair, evaluate
from memjudge.backends.local import batches
from memjudge.backends.protocol import Completion, ModelInfo
from memjudge.judging import driver
from memjudge.judging.methods import METHODS, choose_method
from memjudge.models.card import JudgeCard
from memjudge.pairs import Comparison
from memjudge.prompt import Chat
from tests.conftest import ROOT

QUESTION = "Ada took the key. Who has it?"
TEXTS = ["Ada has the key.", "Ben has the key.", "Nobody knows where it went.", "The key is lost."]
PAIRS = [Pair(f"{QUESTION} ({n})", TEXTS[0], worse) for n, worse in enumerate(TEXTS[1:])]


@pytest.fixture(scope="module")
def reward_model(tiny_model, tokenizer, tmp_path_factory):
    folder = tmp_path_factory.mktemp("reward")
    torch.manual_seed(3)
    config = AutoConfig.from_pretrained(tiny_model, num_labels=1)
    AutoModelForSequenceClassification.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


def counting(judge):
    """Records the requests that reach the model."""
    backend, asked = judge.backend, []
    choose = backend.choose
    backend.choose = lambda requests: asked.extend(requests) or choose(requests)
    return asked


def test_a_pointwise_score_is_the_plain_models_log_odds_of_yes(tiny_model, tokenizer):
    chat = METHODS["pointwise"].prompts["default"].fill(question=QUESTION, trajectory=TEXTS[0])
    ids = tokenizer.apply_chat_template(chat.messages, add_generation_prompt=True, return_tensors="pt")
    logits = AutoModelForCausalLM.from_pretrained(tiny_model)(**ids).logits[0, -1]
    yes, no = tokenizer.convert_tokens_to_ids(["Yes", "No"])
    score = Judge.from_pretrained(tiny_model, method="pointwise").score(QUESTION, TEXTS[0])
    assert score == pytest.approx((logits[yes] - logits[no]).item(), abs=1e-4)


def test_a_scalar_score_is_the_reward_models_own(reward_model, tokenizer):
    chat = [{"role": "user", "content": QUESTION}, {"role": "assistant", "content": TEXTS[0]}]
    ids = tokenizer.apply_chat_template(chat, return_tensors="pt")
    expected = AutoModelForSequenceClassification.from_pretrained(reward_model)(**ids).logits.item()
    assert Judge.from_pretrained(reward_model).score(QUESTION, TEXTS[0]) == pytest.approx(expected, abs=1e-5)


def test_a_reward_models_template_cannot_drop_part_of_a_trajectory():
    [request] = choose_method("scalar", None).requests_about(QUESTION, "<think>a</think>Ada<think>b</think>")
    assert (
        "think>" in request.opening and "<think>" not in request.opening and "</think>" not in request.opening
    )


def test_ranking_and_the_reward_take_one_prefill_a_trajectory(tiny_model):
    judge = Judge.from_pretrained(tiny_model, method="pointwise", prompt="brief")
    scores = [judge.score(QUESTION, text) for text in TEXTS]
    asked = counting(judge)
    assert judge.rank(QUESTION, TEXTS).order == sorted(range(4), key=lambda i: -scores[i])
    assert len(asked) == 4
    rewards = JudgeReward(judge)([QUESTION] * 4, TEXTS)
    assert len(asked) == 8
    assert rewards.index(max(rewards)) == scores.index(max(scores))


@pytest.mark.parametrize("method", ["pointwise", "scalar"])
def test_evaluation_gives_the_difference_of_the_scores_in_both_orders(
    method, tiny_model, reward_model, tmp_path
):
    model = reward_model if method == "scalar" else tiny_model
    scores = evaluate(model, PAIRS, tmp_path, method=method)
    assert (scores["run"]["method"], scores["consistency"]) == (method, 1.0)
    judge = Judge.from_pretrained(model, method=method)
    lead = {p.id: judge.score(p.question, p.better) - judge.score(p.question, p.worse) for p in PAIRS}
    for line in map(json.loads, (tmp_path / "predictions.jsonl").read_text().splitlines()):
        sign = 1 if line["answer"] == "A" else -1
        assert line["margin"] == pytest.approx(sign * lead[line["pair"]], abs=1e-4)


def test_an_exact_tie_earns_half(tiny_model):
    scores = evaluate(tiny_model, [Pair(QUESTION, TEXTS[0], TEXTS[0])], method="pointwise")
    assert (scores["accuracy"], scores["tied"], scores["unparsed"]) == (0.5, 2, 0)


def test_both_orders_of_a_pair_are_asked_once_even_across_rounds(tiny_model, monkeypatch):
    monkeypatch.setattr(driver, "ROUND_CHARACTERS", 1)
    judge = Judge.from_pretrained(tiny_model, method="pointwise", prompt="brief")
    asked = counting(judge)
    assert evaluate(judge, PAIRS)["presentations"] == 6
    assert len(asked) == 6


def test_a_method_is_given_no_label(tiny_model, monkeypatch):
    given = []

    class Spy(METHODS["pairwise"]):
        def requests(self, shown):
            given.append(shown)
            return super().requests(shown)

    monkeypatch.setitem(METHODS, "spy", Spy)
    evaluate(tiny_model, PAIRS[:1], method="spy", prompt="brief")
    question = PAIRS[0].question
    assert given == [Comparison(question, *TEXTS[:2]), Comparison(question, *TEXTS[1::-1])]


@pytest.mark.parametrize(
    ("model", "options", "cause"),
    [
        ("reward", {"method": "pairwise"}, "judges by the scalar method"),
        ("chat", {"method": "scalar"}, "needs a sequence-classification reward model"),
        ("chat", {"method": "listwise"}, "unknown method 'listwise'"),
    ],
)
def test_a_model_is_never_used_by_a_method_that_it_cannot_serve(
    model, options, cause, tiny_model, reward_model
):
    with pytest.raises(MemjudgeError, match=cause):
        Judge.from_pretrained(reward_model if model == "reward" else tiny_model, **options)


def test_a_pairwise_judge_gives_no_score(tiny_model):
    with pytest.raises(MemjudgeError, match="only compares"):
        Judge.from_pretrained(tiny_model).score(QUESTION, TEXTS[0])


class WritesOnly:
    """A server with no logits, which approves of Ada."""

    def __init__(self, refusal="No.", card=None):
        self.refusal, self.chats = refusal, []
        self.info = ModelInfo("hosted", "1", "openai", card, gives_odds=False)

    def choose(self, requests):
        raise AssertionError("it has no logits")

    def write(self, chats, sampling):
        self.chats += chats
        for index, chat in enumerate(chats):
            yield index, Completion("ok", "Yes" if "Ada has" in chat.user else self.refusal)

    def close(self):
        pass


def test_a_server_without_logits_writes_its_answers():
    with closing(driver.Driver(WritesOnly(), "pointwise")) as judge:
        assert judge.rank(QUESTION, TEXTS).best == 0
        assert evaluate(judge, PAIRS)["accuracy"] == 1
    unclear = evaluate(driver.Driver(WritesOnly("No fact is lost, I think"), "pointwise"), PAIRS)
    assert (unclear["accuracy"], unclear["unparsed"]) == (0, 6)


def test_the_family_chooses_the_system_message():
    from memjudge.prompt import Prompt

    prompt = Prompt("{question} {trajectory}", "any", {"dialogue": "talk", "reasoning": "read"})
    backend = WritesOnly(card=JudgeCard(prompt, "base", method="pointwise"))
    judge = driver.Driver(backend)
    judge.score(QUESTION, "x")
    judge.score(QUESTION, "x", family="reasoning")
    judge.score("Conversation:\nhello\nQuery: who?", "x")
    assert [chat.system for chat in backend.chats] == ["any", "read", "talk"]


def test_batches_of_chinese_stay_within_the_limit(tokenizer):
    chats = [Chat("", f"{n}" + "\u94a5\u5319\u5728\u684c\u5b50\u4e0a\u3002" * 10) for n in range(40)]
    made = batches(chats, 1000, prefixes_are_shared=True)
    assert sorted(index for batch in made for index in batch) == list(range(40))
    assert max(sum(len(tokenizer.encode(chats[i].user)) for i in batch) for batch in made) <= 1000


def test_the_example_of_a_users_method(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setitem(METHODS, "checklist", None)  # so that the example's entry is taken out again
    flags = f"eval --method checklist --model {tiny_model} --data demo:test --limit 3 --out {tmp_path}"
    monkeypatch.setattr(sys, "argv", ["custom_method.py", *flags.split()])
    with pytest.raises(SystemExit, match="0"):
        runpy.run_path(str(ROOT / "examples/custom_method.py"), run_name="__main__")
    scores = json.loads((tmp_path / "scores.json").read_text())
    assert (scores["run"]["method"], scores["pairs"], scores["consistency"]) == ("checklist", 3, 1.0)
