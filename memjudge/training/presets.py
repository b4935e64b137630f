"""The presets and their mixes, which an installed package carries too."""

from pathlib import Path

from memjudge.data.paths import parse_data
from memjudge.errors import MemjudgeError

# In the repository, what this folder holds are links to recipes/configs/ and data/.
_SHIPPED = Path(__file__).with_name("shipped")
_PRESETS = _SHIPPED / "configs"


def find_config(name: str) -> Path:
    """The file of that name, or else the preset, as in ``qwen3-4b/dpo_32k``."""
    if Path(name).exists():
        return Path(name)
    presets = {f"{path.parent.name}/{path.stem}": path for path in sorted(_PRESETS.glob("*/*.yaml"))}
    preset = name.removeprefix("recipes/configs/").removesuffix(".yaml")
    if preset not in presets:
        raise MemjudgeError(f"{name}: no such file or preset; the presets are {', '.join(presets)}")
    return presets[preset]


def find_data(name: str, config: Path) -> str:
    """A preset names its mix from the repository's root. Anywhere else, it gets the package's copy."""
    is_preset = config.resolve().is_relative_to(_PRESETS.resolve())
    file, split = parse_data(name)
    if is_preset and not Path(file).exists() and (_SHIPPED / file).is_file():
        return str((_SHIPPED / file).resolve()) + (f":{split}" if split else "")
    return name
