import pytest
from transformers import AutoTokenizer

from memjudge.data.sources.demo import demo_pairs
from memjudge.data.writing import write_pairs
from memjudge.prompt import PROMPTS
from tests import conftest as general


@pytest.fixture(scope="session")
def tokenizer():
    """SmolLM2's template with 1,000 words. Most of a tiny run's time would go on the other 48,000."""
    pairs = [pair for split in ("train", "dev", "test") for pair in demo_pairs(split, 30)]
    texts = [f"{pair.question}\n{pair.better}\n{pair.explanation}" for pair in pairs]
    texts += [f"{prompt.system}\n{prompt.user}" for prompt in PROMPTS.values()] * 3
    texts += ["[[A]] Agent B", "[[B]] Agent A", "Yes", "No", "system", "user", "assistant"] * 30
    return AutoTokenizer.from_pretrained(general.SMOL).train_new_from_iterator(
        texts, 1000, show_progress=False
    )


@pytest.fixture(scope="session")
def make_model(tmp_path_factory, tokenizer):
    return general.make_model.__wrapped__(tmp_path_factory, tokenizer)


@pytest.fixture(scope="session")
def tiny_model(make_model):
    return make_model()


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    """A folder with 12 training, 3 dev and 5 test pairs."""
    folder = tmp_path_factory.mktemp("pairs")
    for split, count in (("train", 12), ("dev", 3), ("test", 5)):
        write_pairs(folder / f"{split}.jsonl", demo_pairs(split, count))
    return folder


@pytest.fixture
def options(tiny_model, data, tmp_path):
    """Builds a quick run's options. A value of None takes one out."""

    def build(**overrides):
        values = {
            "model_name_or_path": tiny_model,
            "train_data": str(data / "train.jsonl"),
            "eval_data": "none",
            "output_dir": str(tmp_path / "run"),
            "prompt": "brief",
            "dtype": "float32",
            "max_steps": 2,
            "learning_rate": 0.01,
            "per_device_train_batch_size": 2,
            "gradient_accumulation_steps": 2,
            "logging_steps": 1,
            "use_cpu": True,
            "disable_tqdm": True,
        }
        return {key: value for key, value in (values | overrides).items() if value is not None}

    return build


@pytest.fixture
def train(cli, options):
    """Runs ``memjudge train`` in this process."""
    return lambda recipe, **overrides: cli("train", recipe, *flags(options(**overrides)))


@pytest.fixture(autouse=True)
def own_reference_cache(monkeypatch, tmp_path):
    monkeypatch.setattr("memjudge.training.trainers.dpo.HF_HOME", str(tmp_path / "home"))


def flags(values):
    return [word for key, value in values.items() for word in (f"--{key}", str(value))]
