"""Reading and checking a mix's YAML file."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memjudge.data.labels import parse_length, setting_of
from memjudge.data.paths import parse_data
from memjudge.data.splits import Split
from memjudge.errors import MemjudgeError
from memjudge.files.text import read_yaml
from memjudge.pairs import OTHER, SETTINGS

MAX_PAIRS = 10**7


@dataclass(frozen=True)
class Source:
    data: str
    weight: float
    lengths: tuple[int, ...]  # only for a source that is built
    settings: tuple[str, ...]
    scrub: bool


@dataclass(frozen=True)
class Mix:
    pairs: int
    sources: tuple[Source, ...]
    seed: int
    curriculum: tuple[int, ...]  # the longest length of each stage
    tokenizer: str | None


def is_mix(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def read_mix(path: Path) -> dict[Split, Mix]:
    """The mix for training and, if the file has a ``dev`` section, that for choosing a checkpoint."""
    where = str(path)
    top = _section(read_yaml(path), ("pairs", "sources", "seed", "curriculum", "tokenizer", "dev"), where)
    curriculum = _lengths(top.get("curriculum"), f"{where}: curriculum")
    if list(curriculum) != sorted(set(curriculum)):
        raise MemjudgeError(f"{where}: curriculum lists lengths from short to long, such as [8k, 32k, 128k]")
    seed = _whole_number(top.get("seed", 0), 0, 2**32, f"{where}: seed")
    tokenizer = top.get("tokenizer") and str(top["tokenizer"])

    def mix(values: dict[str, Any], where: str) -> Mix:
        if not isinstance(values.get("sources"), list) or not values["sources"]:
            raise MemjudgeError(f"{where}: sources is a list, each with its data and its weight")
        sources = tuple(
            _source(source, path.parent, f"{where}: source {number}")
            for number, source in enumerate(values["sources"], 1)
        )
        if not any(source.weight for source in sources):
            raise MemjudgeError(f"{where}: every weight is 0")
        pairs = _whole_number(values.get("pairs"), 1, MAX_PAIRS, f"{where}: pairs")
        return Mix(pairs, sources, seed, curriculum, tokenizer)

    mixes: dict[Split, Mix] = {"train": mix(top, where)}
    if "dev" in top:
        mixes["dev"] = mix(_section(top["dev"], ("pairs", "sources"), f"{where}: dev"), f"{where}: dev")
    return mixes


def _source(values: Any, folder: Path, where: str) -> Source:
    values = _section(values, ("data", "weight", "length", "settings", "scrub"), where)
    data, weight, scrub = values.get("data"), _number(values.get("weight", 1)), values.get("scrub", False)
    if not isinstance(data, str) or is_mix(parse_data(data)[0]):
        raise MemjudgeError(f"{where}: data names pairs, synthetic or rhelm:DIR, and not another mix")
    if type(weight) not in (int, float) or not 0 <= weight < 1e12:
        raise MemjudgeError(f"{where}: weight is a number such as 0.25, and not below 0")
    if not isinstance(scrub, bool):
        raise MemjudgeError(f"{where}: scrub is true or false")
    lengths = _lengths(values.get("length"), f"{where}: length")
    prefix = "rhelm:" if data.startswith("rhelm:") else ""
    if bool(lengths) != bool(prefix or data == "synthetic"):
        raise MemjudgeError(f"{where}: synthetic and rhelm:DIR need a length, and other sources take none")
    names = _scalars(values.get("settings"), f"{where}: settings")
    if unknown := [name for name in names if setting_of(name) == OTHER and name != OTHER]:
        raise MemjudgeError(
            f"{where}: no setting is called {unknown[0]!r}; choose from {', '.join(SETTINGS)}"
        )
    name = data.removeprefix(prefix)
    if data != "synthetic" and (folder / parse_data(name)[0]).exists():
        data = f"{prefix}{folder / name}"
    return Source(data, weight, lengths, tuple(map(setting_of, names)), scrub)


def _section(values: Any, keys: Sequence[str], where: str) -> dict[str, Any]:
    if not isinstance(values, dict):
        raise MemjudgeError(f"{where}: expected 'key: value' lines, with keys among {', '.join(keys)}")
    section: dict[str, Any] = {}
    for key, value in values.items():
        name = str(key).strip().lower()
        if name not in keys:
            close = difflib.get_close_matches(name, keys, 1)
            hint = f"did you mean {close[0]!r}?" if close else f"the keys are {', '.join(keys)}"
            raise MemjudgeError(f"{where}: unknown key {key!r}; {hint}")
        if name in section:
            raise MemjudgeError(f"{where}: {name!r} is given twice")
        section[name] = value
    return {name: value for name, value in section.items() if value is not None}


def _scalars(value: Any, where: str) -> list[str]:
    values = value if isinstance(value, list) else [] if value is None else [value]
    if not all(isinstance(item, str | int | float) for item in values):
        raise MemjudgeError(f"{where} is one value or a flat list")
    return list(map(str, values))


def _lengths(value: Any, where: str) -> tuple[int, ...]:
    names = _scalars(value, where)
    try:
        return tuple(map(parse_length, names))
    except MemjudgeError as error:
        raise MemjudgeError(f"{where}: {error}") from None


def _number(value: Any) -> Any:
    """A number that was saved in quotes; anything else as it is."""
    try:
        return float(value) if isinstance(value, str) else value
    except ValueError:
        return value


def _whole_number(value: Any, least: int, most: int, where: str) -> int:
    value = _number(value)
    if type(value) not in (int, float) or not least <= value <= most or value != int(value):
        raise MemjudgeError(f"{where} must be a whole number from {least} to {most:,}")
    return int(value)
