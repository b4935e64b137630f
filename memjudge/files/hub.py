"""Downloads into the Hub's cache: a model's files, data sets and corpora. Each then works offline."""

import glob
import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path, PurePath, PurePosixPath
from typing import Any

import huggingface_hub
from huggingface_hub import errors
from tqdm import tqdm

from memjudge.errors import MemjudgeError, first_line
from memjudge.files.output import file_hash, partial_beside

logger = logging.getLogger(__name__)

#: Names a mirror of GitHub's raw files, as ``HF_ENDPOINT`` names one of the Hub.
GITHUB_ENDPOINT = "MEMJUDGE_GITHUB_ENDPOINT"
_CARD_FILE = "memjudge.json"


@cache
def cache_only(model: str) -> bool:
    """Whether the Hub is out of reach. Asked once, since huggingface_hub retries each file for 23 seconds."""
    if Path(model).exists():
        return False
    try:
        huggingface_hub.get_hf_file_metadata(huggingface_hub.hf_hub_url(model, "config.json"))
    except (errors.HfHubHTTPError, errors.HFValidationError):
        pass
    except (errors.HTTPError, errors.OfflineModeIsEnabled):
        if any(_cached(model, name) for name in ("config.json", "adapter_config.json")):
            logger.warning(
                "The Hub is out of reach, so %s is read from the files that were downloaded.", model
            )
        return True
    return False


def fetch_model_file(model: str, name: str) -> Path | None:
    """None if the model or the file is not found. A Hub that fails has not said that they are not there."""
    try:
        return Path(huggingface_hub.hf_hub_download(model, name, local_files_only=cache_only(model)))
    except errors.LocalEntryNotFoundError as error:
        cause = error.__cause__
        answered = isinstance(cause, errors.HfHubHTTPError) and cause.response.status_code in (401, 403, 404)
        if cause and not answered and not _is_settled(model, name):
            raise MemjudgeError(
                f"{model}: the Hub failed when asked for {name} ({_reason(error)}); "
                "try again, or give a downloaded folder"
            ) from None
        if name == _CARD_FILE and cache_only(model):
            _require_no_card(model)
    except (errors.EntryNotFoundError, errors.HFValidationError, errors.RepositoryNotFoundError):
        pass
    return None


def _require_no_card(model: str) -> None:
    """Offline, a judge whose card was never downloaded would pass for an untrained model."""
    config = _cached(model, "config.json") or _cached(model, "adapter_config.json")
    if not config:  # the caller reports a model that is missing altogether
        return
    try:
        if all(file.path != _CARD_FILE for file in huggingface_hub.get_cached_repo_tree(model)):
            return
        problem, other_way = f"is a trained judge, but its {_CARD_FILE} was not downloaded", ""
    except errors.CachedRepoTreeNotFoundError:
        # Only a download of the whole repository brings .gitattributes.
        if _is_settled(model, _CARD_FILE) or _cached(model, ".gitattributes"):
            return
        problem = f"may be a trained judge whose {_CARD_FILE} was not downloaded"
        other_way = f", or if it is none, give its folder: {config.parent}"
    raise MemjudgeError(f"{model}: {problem}; run hf download {model} where the Hub is in reach{other_way}")


def list_files(repo: str) -> list[PurePath]:
    # Fetching any file caches the listing.
    snapshot = _snapshot(repo, ["README.md", ".gitattributes"])
    try:
        tree = huggingface_hub.get_cached_repo_tree(repo, repo_type="dataset")
    except errors.CachedRepoTreeNotFoundError:  # offline, with a cache that another tool filled
        return [path.relative_to(snapshot) for path in snapshot.rglob("*")]
    return [PurePosixPath(file.path) for file in tree]


def fetch_files(repo: str, files: Sequence[PurePath], revision: str | None = None) -> list[Path]:
    """Each of ``files`` can also be a folder."""
    names = [glob.escape(file.as_posix()) for file in files]
    snapshot = _snapshot(repo, [*names, *("*" if name == "." else f"{name}/*" for name in names)], revision)
    return [snapshot / file for file in files]


def check_file(repo: str, file: PurePath, revision: str | None = None) -> None:
    """Stop unless this file of a data set is in the cache or can be fetched. It is not downloaded."""
    name = file.as_posix()
    if isinstance(huggingface_hub.try_to_load_from_cache(repo, name, None, revision, "dataset"), str):
        return
    with _explaining_failure(repo):
        url = huggingface_hub.hf_hub_url(repo, name, repo_type="dataset", revision=revision)
        huggingface_hub.get_hf_file_metadata(url)


@cache
def _say_not_pinned(repo: str, revision: str) -> None:
    logger.warning("%s: revision %s cannot be had, so its latest is used, which may differ", repo, revision)


def available_revision(repo: str, file: PurePath, revision: str) -> str | None:
    """``revision`` if the file can be had at it, and None if only its latest can. Nothing is downloaded."""
    with suppress(MemjudgeError):
        check_file(repo, file, revision)
        return revision
    check_file(repo, file)
    _say_not_pinned(repo, revision)
    return None


def fetch_github_file(repo: str, file: PurePath, revision: str, sha256: str) -> Path:
    path = _github_cache_path(repo, file, revision)
    if not path.is_file():
        content = _ask_github("GET", repo, file, revision)
        with partial_beside(path) as partial:
            partial.write_bytes(content)
            if file_hash(partial) != sha256:
                raise MemjudgeError(f"{repo}: {file.name} arrived damaged or changed, with another SHA-256")
            partial.replace(path)
    return path


def check_github_file(repo: str, file: PurePath, revision: str) -> None:
    """Stop unless the file is in the cache or can be fetched. It is not downloaded."""
    if not _github_cache_path(repo, file, revision).is_file():
        _ask_github("HEAD", repo, file, revision)


def _github_cache_path(repo: str, file: PurePath, revision: str) -> Path:
    return huggingface_hub.cached_assets_path("memjudge", repo, revision) / file.name


def _ask_github(method: str, repo: str, file: PurePath, revision: str) -> bytes:
    endpoint = os.environ.get(GITHUB_ENDPOINT, "https://raw.githubusercontent.com").rstrip("/")
    url = f"{endpoint}/{repo}/{revision}/{file.as_posix()}"
    try:
        # The Hub's client obeys HF_HUB_OFFLINE and the proxy settings. It adds no token by itself.
        response = huggingface_hub.get_session().request(method, url, timeout=60)
        response.raise_for_status()
    except (errors.HTTPError, errors.OfflineModeIsEnabled) as error:
        raise MemjudgeError(f"{repo}: cannot fetch {url} ({_reason(error)}); check the connection") from None
    return response.content


class _ProgressBar(tqdm):
    """Shows only on a terminal, and leaves no line behind."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options | {"disable": None, "leave": False})


def _snapshot(repo: str, patterns: list[str], revision: str | None = None) -> Path:
    with _explaining_failure(repo):
        folder = huggingface_hub.snapshot_download(
            repo, repo_type="dataset", revision=revision, allow_patterns=patterns, tqdm_class=_ProgressBar
        )
    return Path(folder)


@contextmanager
def _explaining_failure(repo: str) -> Iterator[None]:
    """Turns whatever keeps a data set from arriving into one line that says what to do."""
    try:
        yield
        return
    except errors.GatedRepoError:
        cause = "the data set is gated; accept its terms on the Hub, then run hf auth login"
    except (errors.RepositoryNotFoundError, errors.HFValidationError):
        cause = "no such folder or Hub data set; check the name, or run hf auth login if it is private"
    except (OSError, errors.HTTPError, errors.XetDownloadError) as error:
        cause = (
            f"cannot fetch it from the Hub ({_reason(error)}); check the name and the connection, or "
            f"give a copy, made elsewhere with hf download {repo} --repo-type dataset --local-dir DIR"
        )
    raise MemjudgeError(f"{repo}: {cause}")


def _cached(model: str, name: str) -> Path | None:
    path = huggingface_hub.try_to_load_from_cache(model, name)
    return Path(path) if isinstance(path, str) else None


def _is_settled(model: str, name: str) -> bool:
    """Whether the cache has the file, or the Hub's word that there is none."""
    return huggingface_hub.try_to_load_from_cache(model, name) is not None


def _reason(error: Exception) -> str:
    if huggingface_hub.is_offline_mode():
        return "HF_HUB_OFFLINE is set"
    return first_line(error.__cause__ or error).partition(" for url")[0][:80]
