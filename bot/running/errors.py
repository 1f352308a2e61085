"""How a request to Discord fails, in terms that need no discord.py."""

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, NOT_OUR_MESSAGE, THREAD_ARCHIVED = 10003, 10008, 50005, 50083
UNKNOWN_MEMBER, UNKNOWN_USER, ALREADY_ANSWERED = 10007, 10013, 40060


class Undelivered(Exception):
    """Its message is safe to log. The status is 0 if Discord did not answer."""

    def __init__(
        self, message: str, status: int = 0, code: int = 0, text: str = "", retry_after: float = 0
    ) -> None:
        super().__init__(message)
        self.status, self.code, self.text, self.retry_after = status, code, text, retry_after

    @property
    def is_refusal(self) -> bool:
        """The same request would be refused again."""
        return 400 <= self.status < 429

    @property
    def is_about_the_content(self) -> bool:
        """Discord, or a server's AutoMod, would not take this message but might take another."""
        return self.status in (400, 413) and self.code not in (ALREADY_ANSWERED, THREAD_ARCHIVED)
