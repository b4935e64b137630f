"""The forms in which a judge writes its verdict: ``[[A]]`` and ``[[B]]``, or a prompt file's own."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from os.path import commonprefix
from typing import Annotated

from pydantic import BeforeValidator

from memjudge.pairs import Verdict
from memjudge.prompt.thoughts import escape_thought_tags

#: The end of a text whose last sentence is finished. An ellipsis leaves it open.
SENTENCE_END = re.compile(r"(?<!\.)[.!?\u3002][\s\"'\u201d)*_`]{0,20}\Z")


def _listed(given: object) -> object:
    forms = given if isinstance(given, list | tuple) else [given]
    if not all(type(form) in (str, int) and str(form).strip() for form in forms):
        raise ValueError('give a text in quotes, such as "[[A>B]]", or a list of them')
    return forms


Forms = Annotated[tuple[str | int, ...], BeforeValidator(_listed)]


@dataclass(frozen=True)
class VerdictForms:
    """How a reply says A, B or neither. With ``json_field``, these are that field's values."""

    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    A: Forms
    B: Forms
    neither: Forms = ()
    json_field: str | None = None

    def __post_init__(self) -> None:
        if not (self.A and self.B):
            raise ValueError("A and B each need a form")
        spellings = ["".join(str(form).lower().split()) for form, _ in self.sides()]
        if len(set(spellings)) < len(spellings):
            raise ValueError("no two forms may be the same")

    def sides(self) -> list[tuple[str | int, Verdict | None]]:
        """Each form, and the side that it names."""
        named: list[tuple[Forms, Verdict | None]] = [(self.A, "A"), (self.B, "B"), (self.neither, None)]
        return [(form, side) for forms, side in named for form in forms]

    def write(self, verdict: Verdict, explanation: str, verdict_first: bool = True) -> str:
        """A judgment that opens with the side's first form, or else has it as its last line."""
        form = (self.A if verdict == "A" else self.B)[0]
        if not verdict_first:
            explanation = escape_thought_tags(explanation)  # or the verdict could end up inside a thought
        if self.json_field:
            fields = [(self.json_field, form), ("explanation", explanation)]
            return json.dumps(dict(fields if verdict_first else reversed(fields)), ensure_ascii=False)
        # A verdict that the explanation quotes must not read as a change of mind.
        explanation = self.pattern.sub(_defused, explanation)
        if verdict_first:
            return f"{form}{'.' if is_plain_word(str(form)) else ''} {explanation}".strip()
        # Nor must the reasons run on into the verdict, as in "has the wrong key [[A]]".
        reasons = explanation.strip()
        if reasons and not SENTENCE_END.search(reasons):
            reasons = f"{reasons.rstrip('.')}."
        return f"{reasons}\n{form}".strip()

    def choice(self) -> tuple[str, tuple[str, str]]:
        """How every judgment opens, and how it goes on for A and for B."""
        a, b = self._opened(self.A[0]), self._opened(self.B[0])
        opening = commonprefix([a, b]).rstrip()  # noqa: RUF071  (a space belongs to the token after it)
        return opening, (a[len(opening) :], b[len(opening) :])

    def one_token_decides(self) -> bool:
        """Whether all the forms of a side begin alike, and unlike any other form."""
        a, b = self._opened(self.A[0]), self._opened(self.B[0])
        length = len(commonprefix([a, b])) + 1  # noqa: RUF071
        side_of_start = {a[:length]: "A", b[:length]: "B"}
        return length <= min(len(a), len(b)) and all(
            side_of_start.get(self._opened(form)[:length]) == side for form, side in self.sides()
        )

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Finds any form. Give a match to ``side_of``."""
        return re.compile("|".join(f"({_pattern_of(str(form))})" for form, _ in self._longest_first))

    def side_of(self, found: re.Match[str]) -> Verdict | None:
        assert found.lastindex
        return self._longest_first[found.lastindex - 1][1]

    @cached_property
    def _longest_first(self) -> list[tuple[str | int, Verdict | None]]:
        return sorted(self.sides(), key=lambda named: -len(str(named[0])))

    def _opened(self, form: str | int) -> str:
        if self.json_field:
            return json.dumps({self.json_field: form}, ensure_ascii=False).removesuffix("}")
        return str(form)


#: There are no ties, but a model that knows MT-Bench may declare one with [[C]].
BRACKETS = VerdictForms(("[[A]]",), ("[[B]]",), neither=("[[C]]",))


def is_plain_word(form: str) -> bool:
    """A form such as Yes or A, which also turns up in ordinary sentences."""
    return form.isalnum()


def _pattern_of(form: str) -> str:
    """The form, allowing for spaces and bold type between its parts, and for Markdown's ``\\[``."""
    if is_plain_word(form):
        # "No fact is lost" does not say No, nor does "there is no".
        word = f"(?i:{form})" if len(form) > 1 else form
        return rf"(?:(?<!\w)(?<!\w )|(?<=\bis )){word}(?![ \t]*\w|[-'.]\w)"
    parts = re.findall(r"\w+|\S", form)
    spellings = [parts, [f"\\{part}" if part in "[]" else part for part in parts]]
    either = "|".join(dict.fromkeys(r"[\s*]{0,3}".join(map(re.escape, each)) for each in spellings))
    before = r"(?<!\w)" if parts[0].isalnum() else ""
    after = r"(?!\w)" if parts[-1].isalnum() else ""
    return f"{before}(?:{either}){after}"


def _defused(found: re.Match[str]) -> str:
    return found[0] if is_plain_word(found[0]) else f"{found[0][0]}\\{found[0][1:]}"
