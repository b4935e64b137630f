"""Making an HTML page, and writing a report without destroying a user's file of the same name."""

from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from memjudge import __version__
from memjudge.evaluation.saved_runs import refuse_to_replace
from memjudge.files.output import writing
from memjudge.tables import EXPORTS, Table, count, show

#: Stands in every page, table and figure that we write, so that the next one may replace it.
SIGNATURE = "Written by memjudge, and replaced when it is written again"
_COMMENTS = {".html": "<!-- {} -->", ".htm": "<!-- {} -->", ".md": "<!-- {} -->", ".tex": "% {}"}
_CSV_OPENING = "Table,Row,"  # CSV has no comments, so ours is known by its header

_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {"version": __version__, "count": count, "show": show}
_TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def render_page(template: str, downloads: Iterable[Table] = (), **values: object) -> str:
    """A page that needs no other file, with every value escaped. It offers the tables in ``downloads``."""
    exports = {
        table.name: {suffix: write([table]) for suffix, write in EXPORTS.items()} for table in downloads
    }
    return _TEMPLATES.get_template(template).render(downloads=exports, **values)


def write_signed(path: Path, content: str | bytes) -> None:
    """A file at ``path`` that we did not sign is kept beside the new one, and named."""
    if isinstance(content, str):
        content = content.encode(errors="replace")  # a file's name can hold bytes that are no text
    suffix = path.suffix.lower()
    if comment := _COMMENTS.get(suffix):
        content += f"\n{comment.format(SIGNATURE)}\n".encode()
    if suffix == ".csv":
        refuse_to_replace(path, _CSV_OPENING)
    is_ours = suffix == ".csv" or (path.is_file() and SIGNATURE.encode() in path.read_bytes())
    with writing(path, keep_old=not is_ours) as file:
        file.buffer.write(content)
