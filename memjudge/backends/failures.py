"""What a server's error means: whether to ask again, and what to record if not."""

import re

from memjudge.backends.protocol import OVER_RATE_LIMIT, Status

_TOO_LONG = re.compile(
    r"(?i)context[ _](?:length|size|window|limit)|maximum (?:model|prompt|allowed) length|model takes at most"
    r"|(?:prompt|input) is too long|input token count.*exceeds|string_above_max_length"
)
_LIMIT_TOO_HIGH = re.compile(r"(?i)max_(?:completion_)?tokens.*(?:too large|greater than|less than| > )")
_FILTERED = re.compile(
    r"(?i)content[ _](?:filter(?!_res)|policy|management|exists risk)|moderation|usage polic"
    r"|prohibited[ _]content|data_?inspection_?failed"
)
_OVER_RATE_LIMIT = re.compile(r"(?i)request too large for")
_NO_CREDIT = re.compile(r"(?i)insufficient_quota|credit balance is too low")


class RequestFailed(Exception):
    """``status`` is the HTTP status, or None if the server never answered."""

    def __init__(
        self, message: str, status: int | None = None, *, timed_out: bool = False, wait: float | None = None
    ) -> None:
        self.status = status
        self.timed_out = timed_out
        self.wait = wait  # the seconds that the server asked for
        # No wait helps a request that alone is larger than a minute's quota.
        self.is_over_rate_limit = status in (413, 429) and bool(_OVER_RATE_LIMIT.search(message))
        self.is_out_of_credit = status == 402 or bool(_NO_CREDIT.search(message))
        super().__init__(f"{OVER_RATE_LIMIT}: {message}" if self.is_over_rate_limit else message)

    @property
    def outcome(self) -> Status:
        if self.status in (200, 400, 403, 413, 422) and not self.is_over_rate_limit:
            if _FILTERED.search(str(self)):
                return "filtered"
            if _TOO_LONG.search(str(self)):
                return "too_long"
        return "failed"

    @property
    def may_pass(self) -> bool:
        """Whether the same request could succeed later."""
        if self.outcome != "failed" or self.is_over_rate_limit or self.is_out_of_credit:
            return False
        return self.status is None or self.status in (200, 408, 409, 429) or self.status >= 500

    @property
    def server_is_down(self) -> bool:
        return self.may_pass and self.status in (None, 429, 502, 503) and not self.timed_out

    @property
    def leaves_no_room(self) -> bool:
        """Whether the prompt might fit with a lower limit on the reply."""
        return self.outcome == "too_long" or (self.status == 400 and bool(_LIMIT_TOO_HIGH.search(str(self))))
