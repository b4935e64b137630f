"""What is asked of a source of pairs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from memjudge.data.splits import Split, stratified_sample
from memjudge.errors import MemjudgeError
from memjudge.faults import FAULTS
from memjudge.pairs import SETTINGS, Pair

MAX_LENGTH = 2**18


@dataclass(frozen=True)
class Request:
    """The flags of ``memjudge data build``. What is None or empty is left to the source."""

    #: What follows the colon in ``NAME:FILE``.
    path: Path = Path()
    pairs: int | None = None
    #: Tokens in the whole prompt.
    length: int = 8000
    settings: Sequence[str] = ()
    faults: Sequence[str] = ()
    split: Split | None = None
    seed: int = 0
    tokenizer: str | None = None

    def __post_init__(self) -> None:
        for what, given, known in (("setting", self.settings, SETTINGS), ("fault", self.faults, FAULTS)):
            if unknown := [name for name in given if name not in known]:
                raise MemjudgeError(f"unknown {what} {unknown[0]!r}; choose from {', '.join(known)}")
        if self.length > MAX_LENGTH:
            raise MemjudgeError(f"a length of {self.length:,} tokens is past the limit of {MAX_LENGTH:,}")

    def kinds_by_setting(
        self, source: str, can_make: Mapping[str, Sequence[str]], usual: Sequence[str] = ()
    ) -> dict[str, list[str]]:
        """The settings to build, each with its kinds of fault, given all that the source ``can_make``.

        Without ``settings``, these are the ``usual`` settings (or all) that have one of the ``faults``.
        """
        if missing := [setting for setting in self.settings if setting not in can_make]:
            raise MemjudgeError(
                f"{source} gives no {missing[0]} pairs; its settings are {', '.join(can_make)}"
            )
        chosen = {
            setting: [kind for kind in can_make[setting] if not self.faults or kind in self.faults]
            for setting in self.settings or usual or can_make
        }
        for kind in self.faults:
            if not any(kind in kinds for kinds in chosen.values()):
                raise MemjudgeError(f"{source} cannot make the fault {kind} in {', '.join(chosen)}")
        for setting in self.settings:
            if not chosen[setting]:
                has = ", ".join(can_make[setting])
                raise MemjudgeError(f"{setting} has none of the faults asked for; from {source} it has {has}")
        return {setting: kinds for setting, kinds in chosen.items() if kinds}

    def select(self, pairs: Sequence[Pair], source: str) -> list[Pair]:
        """Those that are asked for, of a source whose pairs are fixed."""
        can_make: dict[str, dict[str, None]] = {}
        for pair in pairs:
            can_make.setdefault(pair.setting, {})[_kind(pair)] = None
        wanted = self.kinds_by_setting(source, {setting: list(kinds) for setting, kinds in can_make.items()})
        found = [pair for pair in pairs if _kind(pair) in wanted.get(pair.setting, ())]
        if self.pairs and self.pairs > len(found):
            raise MemjudgeError(f"{source} has {len(found)} such pairs, and {self.pairs} are asked for")
        return stratified_sample(found, self.pairs, self.seed)


def _kind(pair: Pair) -> str:
    return pair.fault.kind if pair.fault else "unknown"
