"""Finding the verdict forms in an answer, and how firmly the words around each one mean it."""

import re
from dataclasses import dataclass
from enum import IntEnum, auto

from memjudge.pairs import Verdict
from memjudge.prompt.forms import SENTENCE_END, VerdictForms, is_plain_word


class Force(IntEnum):
    """How firmly a mention gives a verdict, weakest first."""

    BLAMED = auto()  # The worse agent is [[A]].
    HEDGED = auto()  # If I chose [[A]] ...
    PASSING = auto()  # Step 2 of [[A]] names Oslo.
    APPROVED = auto()  # [[A]] is tidy.
    CLOSING = auto()  # On reflection it is [[A]].
    PRAISED = auto()  # The better agent is [[A]]. / B loses the key, so [[A]].
    DECLARED = auto()  # Verdict: [[A]]
    ALONE = auto()  # on a line of its own
    OPENING = auto()  # the first thing in the answer
    FINAL = auto()  # Final verdict: [[A]]


@dataclass(frozen=True)
class Mention:
    side: Verdict | None  # None for a tie
    force: Force
    start: int
    end: int
    ends_answer: bool


_CONTEXT = 120  # characters read on each side of a mention
_TRIM = r"[ \t*_#`\"'\u201c\u201d.:!$-]{0,20}"  # Markdown and punctuation
_IS = rf"{_TRIM}(?:(?:is|was){_TRIM})?\n{{0,2}}{_TRIM}(?:\\boxed\{{)?"
_VERDICT = "verdict|answer|decision|choice|judge?ment|conclusion|result"
_GOOD = "accurate|faithful|complete|careful|reliable|consistent|tidy|correct|right|good"
_BETTER = f"better|stronger|best|superior|preferred|preferable|more (?:{_GOOD})"
_WINNER = rf"winner|(?:{_BETTER})(?: (?!than|to\b)\w+)?"
_FAULTS = "drops|loses|lost|fails|failed|omits|misses|missed|forgets|forgot|invents|hallucinates"


def _before(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{words})\Z", re.IGNORECASE)


def _after(words: str) -> re.Pattern[str]:
    return re.compile(rf"[ *_`]{{0,4}}(?:{words})", re.IGNORECASE)


# What comes just before a mention.
_LAST = "final|overall|revised|corrected"
_FINAL = _before(rf"\b(?:{_LAST}) (?:{_VERDICT}|{_WINNER}){_IS}")
_FINAL_IN_WORDS = _before(rf"\b(?:{_LAST}) (?:verdict|decision)(?:\W*:| is )[^\n.]*:{_TRIM}")
_SECOND_THOUGHTS = _before(r"\b(?:wait|actually|on reflection|second thoughts?|correction|I misread)\b[^\n]*")
_DECLARED = _before(rf"\b(?:{_VERDICT}){_IS}|\bI (?:\w+ )?(?:choose|pick|select|prefer|go with){_TRIM}")
_CALLED_BETTER = _before(rf"\b(?:{_WINNER}){_IS}")
_CALLED_WORSE = _before(
    rf"(?:\b(?:worse|worst|weaker|poorer|inferior|losing|wrong|rejected|less \w+) (?!than)\w+"
    rf"|\bloser|(?:^|\n)\W*worse|\brule out|\breject"
    rf"|\b(?:that|which|who) (?:{_FAULTS})(?: \w+){{0,4}} is){_IS}"
)
_CONCLUDES = _before(rf"(?:[.!]|\b(?:so|therefore|thus|hence),?) {_TRIM}")
_COMPARED = _before(r"\b(?:than|unlike|over|to|by|in|of|from|with|for|against|beats|does|did) [*_`]{0,3}")
_LINE_START = _before(rf"\n{_TRIM}")
# What comes just after it.
_WINS = _after(
    rf"wins\b|(?:(?:is|was|did) )?(?:the |clearly |slightly |much ){{0,2}}(?:{_BETTER}|winner)\b(?! at\b)"
)
_DOES_WELL = _after(rf"(?:is|was) (?:{_GOOD})\b")
_LOSES = _after(
    rf"(?-i:{_FAULTS}|dropped|(?:has|makes) (?:an? )?(?:error|mistake|fault)s?|(?:does|did|is) not"
    r"|(?:is|was|did) (?:the |clearly |slightly |much ){0,2}(?:worse|weaker|wrong|loser))\b"
)
# An explanation may begin in lower case, but with none of these words is the mention its subject.
_SENTENCE_GOES_ON = _after(
    r"(?-i:['\u2019]s\b|(?!(?:because|since|as|for|the|an?|its?|this|in|at|on|only|both|agent|step)\b)[a-z])"
)
_SENTENCE_ENDS = _after(r"[.!\n]|\Z|instead|after all")
_LINE_END = _after(rf"{_TRIM}\r?(?:\n|\Z)")
_HEADS_TEXT = _after(r"[:-]")

_CLAUSE_BREAK = re.compile(r"[.!?;:\n]|\b(?:so|therefore|thus|hence|but)\b")
_HEDGE = re.compile(
    r"(?i)\b(?:if|whether|might|tempting|(?:could|may|(?<!I )would) (?:say|argue|pick)"
    r"|says|writes|wrote|contains|prints|quotes)\b"
)
_NEGATION = re.compile(r"(?i)\b(?:not|never|cannot)\b|n['\u2019]t\b")
_SELF_DECLARING = re.compile(rf"(?i){_VERDICT}|winner")  # a form such as "[RESULT] A"
_BETWEEN_OPTIONS = re.compile(r"[\s,/|\"'`*]{0,8}(?:or|and|vs\.?|versus)?[ \"'`*]{0,4}")
_QUOTATION = re.compile(
    r'"[^"\n]*"|\u201c[^\u201c\u201d\n]{0,2000}\u201d|```.*?```|`[^`\n]*`|^>[^\n]*', re.DOTALL | re.MULTILINE
)


def opens_with_verdict(text: str, forms: VerdictForms) -> bool:
    first = forms.pattern.search(text)
    return bool(first and _is_at_start(text, first.start()))


def find_mentions(answer: str, forms: VerdictForms) -> list[Mention]:
    """In order, leaving out quotations and lists of the options."""
    spoken = _without_quotations(_without_option_lists(answer, forms), forms)
    found = list(forms.pattern.finditer(spoken))
    # "[[A]]: ..." and "[[B]]: ..." together are the headings of a review.
    headings = [form for form in found if _is_heading(form)]
    heading_starts = {form.start() for form in headings} if len(set(map(forms.side_of, headings))) > 1 else ()
    return [
        Mention(
            forms.side_of(form),
            Force.PASSING if form.start() in heading_starts else _force(form),
            form.start(),
            form.end(),
            _ends_answer(form),
        )
        for form in found
    ]


def _force(form: re.Match[str]) -> Force:
    before, after = _around(form)
    self_declaring = bool(_SELF_DECLARING.search(form[0]))
    # "B has the wrong key. [[A]]" blames nothing on the mention, which is in a sentence of its own.
    called_worse = _CALLED_WORSE.search(before) and not SENTENCE_END.search(before)
    if called_worse or _LOSES.match(after):
        return Force.BLAMED
    if _is_hedged(before, after) and not (self_declaring and _ends_answer(form)):
        return Force.HEDGED
    if _FINAL.search(before) or _FINAL_IN_WORDS.search(before):
        return Force.FINAL
    if _is_at_start(form.string, form.start()) and not _SENTENCE_GOES_ON.match(after):
        return Force.OPENING
    if _LINE_START.search(before) and _LINE_END.match(after):
        return Force.ALONE
    if self_declaring or _DECLARED.search(before):
        return Force.DECLARED
    if _CALLED_BETTER.search(before) or _WINS.match(after):
        return Force.PRAISED
    if is_plain_word(form[0]):
        if not _ends_answer(form):
            return Force.HEDGED
        # After a question, it may answer only the last point of a checklist.
        return Force.APPROVED if before.rstrip(" *").endswith("?") else Force.PRAISED
    if _CONCLUDES.search(before) and _SENTENCE_ENDS.match(after):
        return Force.PRAISED
    if _DOES_WELL.match(after):
        return Force.APPROVED
    if _COMPARED.search(before) and not _SECOND_THOUGHTS.search(before):
        return Force.PASSING
    return Force.CLOSING if _SENTENCE_ENDS.match(after) or _SECOND_THOUGHTS.search(before) else Force.PASSING


def _is_hedged(before: str, after: str) -> bool:
    """A condition reaches past a comma, and a negation does not."""
    clause = _CLAUSE_BREAK.split(before)[-1]
    return bool(_HEDGE.search(clause) or _NEGATION.search(clause.rpartition(",")[2]) or after.startswith("?"))


def _around(found: re.Match[str]) -> tuple[str, str]:
    start, end = found.span()
    return found.string[max(0, start - _CONTEXT) : start], found.string[end : end + _CONTEXT]


def _is_at_start(text: str, position: int) -> bool:
    return position <= _CONTEXT and bool(re.fullmatch(rf"\s*{_TRIM}", text[:position]))


def _ends_answer(form: re.Match[str]) -> bool:
    return len(form.string) - form.end() <= _CONTEXT and not re.search(r"\w", _around(form)[1])


def _is_heading(form: re.Match[str]) -> bool:
    before, after = _around(form)
    starts_line = _LINE_START.search(before) or _is_at_start(form.string, form.start())
    return bool(starts_line and _HEADS_TEXT.match(after))


def _without_option_lists(answer: str, forms: VerdictForms) -> str:
    """Blank out the likes of "[[A]] or [[B]]". Every other character keeps its position."""
    characters = list(answer)
    previous = None
    for form in forms.pattern.finditer(answer):
        differs = previous and forms.side_of(previous) != forms.side_of(form)
        if previous and differs and _BETWEEN_OPTIONS.fullmatch(answer, previous.end(), form.start()):
            characters[previous.start() : form.end()] = "~" * (form.end() - previous.start())
        previous = form
    return "".join(characters)


def _without_quotations(answer: str, forms: VerdictForms) -> str:
    """Blank out quotations, but for a bare verdict, or the words that a final verdict is given in."""

    def blanked(quotation: re.Match[str]) -> str:
        if not forms.pattern.search(quotation[0]):
            return quotation[0]
        is_bare = not re.search(r"[\w>]", forms.pattern.sub("", re.sub(r"\A```\w+\n", "", quotation[0])))
        before = _around(quotation)[0]
        is_announced = _FINAL.search(before) and not _HEDGE.search(before.rstrip().rpartition("\n")[2])
        return quotation[0] if is_bare or is_announced else "~" * len(quotation[0])

    return _QUOTATION.sub(blanked, answer)
