"""Writing a report where the user asks, without destroying a file of their own that has the same name."""

from pathlib import Path

from memjudge.files.output import writing

#: Stands in every page, table and figure that we write, so that the next one may replace it.
SIGNATURE = "Written by memjudge, and replaced when it is written again"
_COMMENTS = {".html": "<!-- {} -->", ".htm": "<!-- {} -->", ".md": "<!-- {} -->", ".tex": "% {}"}


def write_signed(path: Path, content: bytes) -> None:
    """A file at ``path`` that we did not sign is kept beside the new one, and named."""
    if comment := _COMMENTS.get(path.suffix.lower()):
        content += f"\n{comment.format(SIGNATURE)}\n".encode()
    is_users = path.is_file() and SIGNATURE.encode() not in path.read_bytes()
    # CSV has no comments. The caller has already refused a CSV file that does not start as ours do.
    with writing(path, keep_old=is_users and path.suffix.lower() != ".csv") as file:
        file.buffer.write(content)
