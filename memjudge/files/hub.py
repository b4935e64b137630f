"""The Hub: a model's files, and a data set as a folder. What was once downloaded works offline."""

import glob
import logging
from collections.abc import Sequence
from functools import cache
from pathlib import Path, PurePath, PurePosixPath

import huggingface_hub
from huggingface_hub import errors

from memjudge.errors import MemjudgeError, first_line

logger = logging.getLogger(__name__)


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
        if cause and not answered and not _cached(model, name):
            raise MemjudgeError(
                f"{model}: the Hub failed when asked for {name} ({_reason(error)}); "
                "try again, or give a downloaded folder"
            ) from None
    except (errors.EntryNotFoundError, errors.HFValidationError, errors.RepositoryNotFoundError):
        pass
    return None


def list_files(repo: str) -> list[PurePath]:
    # Fetching any file caches the listing.
    snapshot = _snapshot(repo, ["README.md", ".gitattributes"])
    try:
        tree = huggingface_hub.get_cached_repo_tree(repo, repo_type="dataset")
    except errors.CachedRepoTreeNotFoundError:  # offline, with a cache that another tool filled
        return [path.relative_to(snapshot) for path in snapshot.rglob("*")]
    return [PurePosixPath(file.path) for file in tree]


def fetch_files(repo: str, files: Sequence[PurePath]) -> list[Path]:
    """Each of ``files`` can also be a folder."""
    names = [glob.escape(file.as_posix()) for file in files]
    snapshot = _snapshot(repo, [*names, *("*" if name == "." else f"{name}/*" for name in names)])
    return [snapshot / file for file in files]


def _snapshot(repo: str, patterns: list[str]) -> Path:
    try:
        return Path(huggingface_hub.snapshot_download(repo, repo_type="dataset", allow_patterns=patterns))
    except errors.GatedRepoError:
        cause = "the data set is gated; accept its terms on the Hub, then run hf auth login"
    except (errors.RepositoryNotFoundError, errors.HFValidationError):
        cause = "no such folder or Hub data set; check the name, or run hf auth login if it is private"
    except (errors.LocalEntryNotFoundError, errors.HTTPError, errors.XetDownloadError) as error:
        cause = (
            f"cannot fetch it from the Hub ({_reason(error)}); check the name and the connection, or run "
            f"hf download {repo} --repo-type dataset --local-dir DIR elsewhere and give DIR"
        )
    raise MemjudgeError(f"{repo}: {cause}")


def _cached(model: str, name: str) -> bool:
    """Whether the cache has the file, or the Hub's word that there is none."""
    return huggingface_hub.try_to_load_from_cache(model, name) is not None


def _reason(error: Exception) -> str:
    if huggingface_hub.is_offline_mode():
        return "HF_HUB_OFFLINE is set"
    return first_line(error.__cause__ or error).partition(" for url")[0][:80]
