import json

from huggingface_hub import HfApi, constants

from tests.training.hub import hub_taking_uploads


def test_the_hub_gets_the_judge_with_both_cards_and_no_pairs(train, data, tmp_path, monkeypatch):
    with hub_taking_uploads() as (address, commits):
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", True)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr("transformers.utils.hub._hf_api", HfApi(endpoint=address))
        monkeypatch.setenv("HF_TOKEN", "hf_stand_in")
        status, _, err = train(
            "sft",
            eval_data=data / "test.jsonl",
            save_steps=1,
            push_to_hub=True,
            hub_model_id="me/judge",
            hub_always_push=True,
        )
    assert status == 0, err
    assert [json.loads(commit["memjudge.json"])["step"] for commit in commits] == [1, 2, 2]
    judge = {"adapter_config.json", "adapter_model.safetensors", "memjudge.json", "README.md"}
    for commit in commits:
        assert set(commit) == judge | {"chat_template.jinja", "tokenizer.json", "tokenizer_config.json"}
    assert b"Measured at step 1" in commits[0]["README.md"]
    for name in judge:
        assert commits[-1][name] == (tmp_path / "run" / name).read_bytes()
