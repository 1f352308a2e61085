"""Who has lately had which pings. Only one process serves a server, so this is kept in memory."""

from collections.abc import Callable, Iterable

from bot.delivery.pings.ping import Allowance, Ping, Quota
from bot.running.runtime import Clock
from bot.storage.database import Database
from bot.storage.queries.allowances import Use, load_uses
from bot.storage.queries.saves import Saves


class Allowances:
    def __init__(self, database: Database, saves: Saves, clock: Clock) -> None:
        self._database, self._saves, self._now = database, saves, clock.unix
        self._uses: dict[str, dict[int, Use]] = {}
        """By the allowance's name, and then by person."""

    async def load(self) -> None:
        for use in await load_uses(self._database):
            self._uses.setdefault(use.name, {})[use.user_id] = use

    async def close(self) -> None:
        await self._saves.flush()

    def allows(self, quota: Quota, user_id: int) -> bool:
        return not any(
            (use := self._find(each, user_id))
            and use.turn == each.turn
            and self._now() - use.used_at < each.seconds
            for each in quota.needs
        )

    def last_used(self, allowance: Allowance, user_id: int) -> float:
        use = self._find(allowance, user_id)
        return use.used_at if use else 0

    def use(self, ping: Ping, user_id: int, message: str) -> None:
        now = self._now()
        for each in ping.quota.uses:
            expires_at = now + max(each.seconds, each.kept_for)
            use = Use(each.name, user_id, ping.guild_id, each.turn, message, now, expires_at)
            self._uses.setdefault(use.name, {})[user_id] = use
            self._saves.submit(use.saved)

    def refund(self, message: str, quota: Quota | None = None) -> None:
        """Gives back what a message used, because it was never sent. Its quota saves a search."""
        names = [each.name for each in quota.uses] if quota else self._uses
        self._drop(names, lambda use: use.message == message)

    def restore(self, allowance: Allowance, user_id: int) -> None:
        self._drop([allowance.name], lambda use: use.user_id == user_id)

    def end(self, names: Iterable[str]) -> None:
        self._drop(names, lambda _: True)

    def sweep(self, now: float) -> None:
        self._drop(self._uses, lambda use: use.expires_at <= now)

    async def forget(self, user_id: int) -> None:
        self._drop(self._uses, lambda use: use.user_id == user_id)
        await self._saves.flush()

    def _find(self, allowance: Allowance, user_id: int) -> Use | None:
        return self._uses.get(allowance.name, {}).get(user_id)

    def _drop(self, names: Iterable[str], which: Callable[[Use], bool]) -> None:
        found = [use for name in names for use in self._uses.get(name, {}).values() if which(use)]
        for use in found:
            del self._uses[use.name][use.user_id]
            if not self._uses[use.name]:
                del self._uses[use.name]
            self._saves.submit(use.deleted)
