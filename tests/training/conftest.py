import pytest

from memjudge.data.sources.demo import demo_pairs
from memjudge.data.writing import write_pairs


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
