"""Reading and checking a mix's YAML file."""

import difflib
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from memjudge.data.labels import parse_length, setting_of
from memjudge.data.paths import parse_data
from memjudge.data.sources.registry import SOURCES, parse_source
from memjudge.data.splits import Split
from memjudge.errors import MemjudgeError
from memjudge.files.text import read_yaml
from memjudge.files.validation import validated
from memjudge.pairs import OTHER, SETTINGS

MAX_PAIRS = 10**7


def _as_list(value: object) -> list[str]:
    values = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str | int | float) for item in values):
        raise ValueError("give one value or a flat list")
    return list(map(str, values))


def _as_lengths(value: object) -> list[int]:
    try:
        return list(map(parse_length, _as_list(value)))
    except MemjudgeError as error:
        raise ValueError(error) from None


def _as_settings(value: object) -> list[str]:
    for name in _as_list(value):
        if setting_of(name) == OTHER and name != OTHER:
            raise ValueError(f"no setting is called {name!r}; choose from {', '.join(SETTINGS)}")
    return list(map(setting_of, _as_list(value)))


Lengths = Annotated[tuple[int, ...], BeforeValidator(_as_lengths)]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, values: object) -> dict[str, object]:
        """Keys are read in any case, and one with no value takes its default."""
        keys = ", ".join(cls.model_fields)
        if not isinstance(values, dict):
            raise ValueError(f"expected 'key: value' lines, with keys among {keys}")
        section = {str(key).strip().lower(): value for key, value in values.items()}
        if len(section) < len(values):
            raise ValueError("a key is given twice")
        for key in sorted(section.keys() - cls.model_fields.keys()):
            close = difflib.get_close_matches(key, cls.model_fields, 1)
            hint = f"did you mean {close[0]!r}?" if close else f"the keys are {keys}"
            raise ValueError(f"unknown key {key!r}; {hint}")
        return {key: value for key, value in section.items() if value is not None}


class Ingredient(_Section):
    """One item of a mix's ``sources``."""

    data: str
    weight: float = Field(1, ge=0, lt=1e12)
    #: Only for pairs that are built to a length.
    length: Lengths = ()
    settings: Annotated[tuple[str, ...], BeforeValidator(_as_settings)] = ()
    scrub: bool = False
    columns: str | dict[str, str] | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        name = parse_data(self.data)[0]
        source = parse_source(name)
        if is_mix(name):
            raise ValueError("data names pairs or a source, and not another mix")
        if bool(self.length) != bool(source and SOURCES[source[0]].takes_length):
            raise ValueError("synthetic pairs and corpora need a length, and other sources take none")
        if source and self.columns:
            raise ValueError(f"{source[0]} has its own format, and takes no columns")
        return self


class _Part(_Section):
    pairs: int = Field(ge=1, le=MAX_PAIRS)
    sources: list[Any] = Field(min_length=1)  # each is checked by itself, so that a message can number it


class Mix(_Part):
    seed: int = Field(0, ge=0, le=2**32)
    #: The longest length of each stage.
    curriculum: Lengths = ()
    tokenizer: str | None = None
    dev: _Part | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if list(self.curriculum) != sorted(set(self.curriculum)):
            raise ValueError("curriculum lists lengths from short to long, such as [8k, 32k, 128k]")
        return self


def is_mix(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def read_mix(path: Path) -> dict[Split, Mix]:
    """The mix for training and, if the file has a ``dev`` section, that for choosing a checkpoint."""
    whole = validated(Mix, read_yaml(path), path)

    def part(section: _Part, where: str) -> Mix:
        sources = [
            _beside(validated(Ingredient, values, f"{where}: source {number}"), path.parent)
            for number, values in enumerate(section.sources, 1)
        ]
        if not any(source.weight for source in sources):
            raise MemjudgeError(f"{where}: every weight is 0")
        return whole.model_copy(update={"pairs": section.pairs, "sources": sources, "dev": None})

    mixes: dict[Split, Mix] = {"train": part(whole, str(path))}
    if whole.dev:
        mixes["dev"] = part(whole.dev, f"{path}: dev")
    return mixes


def _beside(ingredient: Ingredient, folder: Path) -> Ingredient:
    """A path is looked for beside the mix first, and then from the current folder."""
    source = parse_source(parse_data(ingredient.data)[0])
    if source and not source[1]:
        return ingredient
    prefix = f"{source[0]}:" if source else ""
    name = ingredient.data.removeprefix(prefix)
    if (folder / parse_data(name)[0]).exists():
        return ingredient.model_copy(update={"data": f"{prefix}{folder / name}"})
    return ingredient
