"""`doctor`: checks each thing that the bot needs, and says how to fix it. It changes nothing."""

import asyncio
import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import discord
from discord import app_commands
from sqlalchemy import URL

from bot.app import Options, build
from bot.cli.connection import connection_of, proxy_of
from bot.cli.failure import Failure
from bot.cli.hosting import start_logging
from bot.cli.loops import run_in_loop
from bot.cli.startup_errors import PORTAL, database_errors, discord_errors
from bot.client import PERMISSIONS
from bot.config.addresses import is_sqlite, place
from bot.config.errors import BadSettings
from bot.config.settings import Settings, Shards, read_settings
from bot.config.upkeep import Backups, Timeouts
from bot.config.version import version
from bot.delivery.transport.emojis import find_emojis
from bot.delivery.transport.errors import describe
from bot.display.cards import FACES
from bot.language.languages import ENGLISH, BadCatalogue, catalogue_files, read_catalogue
from bot.storage.backups.rotation import Rotation
from bot.storage.database import Database
from bot.storage.engine.examine import examine
from bot.storage.engine.files import check_file, file_of
from bot.storage.schema import REVISION

_CHECKS = (
    *("settings", "languages", "database", "backups"),
    *("token", "install", "accounts", "emojis", "commands"),
)
_SERVERS_A_SHARD = 2500


class _Note(Exception):
    """Something that the bot can do without, or will put right by itself."""


class _Report:
    def __init__(self) -> None:
        self._unchecked, self.failed = list(_CHECKS), False
        self._name = ""

    @contextmanager
    def checking(self, name: str) -> Iterator[None]:
        """The check ends in `passed`, or raises a `_Note` or a `Failure`."""
        self._name = name
        self._unchecked.remove(name)
        try:
            with discord_errors():
                yield
        except _Note as note:
            self._print("note", name, str(note))
        except (Failure, BadSettings) as failure:
            self.failed = True
            self._print("FAIL", name, " ".join(str(failure).splitlines()))

    def passed(self, finding: str) -> None:
        self._print("ok", self._name, finding)

    def close(self) -> None:
        for name in self._unchecked:
            self._print("--", name, "Not checked until the above is fixed.")

    def _print(self, verdict: str, name: str, words: str) -> None:
        print(f"{verdict:<5} {name:<9} {words}", flush=True)


def doctor(timeouts: Timeouts = Timeouts()) -> int:
    start_logging(logging.CRITICAL)
    print(f"Backstab Fish {version()}, with discord.py {discord.__version__}")
    report = _Report()
    with report.checking("settings"):
        settings = read_settings()
        url, proxy, shards = settings.database, proxy_of(settings), settings.shards
        route = "by way of HTTPS_PROXY" if proxy else "no proxy"
        report.passed(f"{len(shards.ids)} of {shards.count} shards, {route}.")
    if not report.failed:
        run_in_loop(_check_the_rest(report, settings, timeouts), url)
    report.close()
    return int(report.failed)


async def _check_the_rest(report: _Report, settings: Settings, timeouts: Timeouts) -> None:
    with report.checking("languages"):
        report.passed(_languages())
    with report.checking("database"):
        report.passed(await _database(settings.database, settings.backups, timeouts))
    with report.checking("backups"):
        report.passed(_backups(settings.backups))
    # It never connects to the gateway, so a running bot is not disturbed.
    async with discord.Client(intents=discord.Intents.none(), **connection_of(settings)) as client:
        with report.checking("token"):
            async with asyncio.timeout(timeouts.discord):
                await client.login(settings.token)
            report.passed(f"It is {client.user}'s.")
        if not (application := client.application):
            return
        with report.checking("install"):
            report.passed(_install(application, settings.shards))
        with report.checking("accounts"):
            report.passed(_accounts(application))
        for name, check in (("emojis", _emojis), ("commands", _commands)):
            with report.checking(name):
                async with asyncio.timeout(timeouts.discord):
                    report.passed(await check(client))


def _languages() -> str:
    files, faults = catalogue_files(), []
    for file in files:
        try:
            read_catalogue(file)
        except BadCatalogue as error:
            faults.append(str(error))
    if faults:
        raise Failure("\n".join(faults))
    return f"It speaks {', '.join([ENGLISH, *(file.stem for file in files)])}."


async def _database(url: URL, backups: Backups | None, timeouts: Timeouts) -> str:
    with database_errors(url):
        if is_sqlite(url):
            check_file(file_of(url))
        revision, damaged_tables = await examine(url, timeouts)
        if backups and not revision:
            Rotation(url, backups).refuse_fresh_start()
    if revision != REVISION:
        return f"{place(url)} will be {'upgraded' if revision else 'set up'} when the bot starts."
    aside = f" Games set aside in `damaged`: {damaged_tables}." if damaged_tables else ""
    return f"{place(url)} is up to date.{aside}"


def _backups(backups: Backups | None) -> str:
    if not backups:
        return "The bot makes none of PostgreSQL. Use pg_dump, or your provider's."
    if not backups.every and not backups.before_upgrade:
        return "They are switched off."
    folder = backups.folder
    nearest = next(each for each in (folder, *folder.parents) if os.access(each, os.F_OK))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise Failure(f"This user cannot write in {folder}. Set BACKUP_DIR to another folder.")
    return f"The newest {backups.keep} are kept in {folder}."


def _install(application: discord.AppInfo, shards: Shards) -> str:
    if fixes := list(_install_faults(application)):
        raise Failure(f"At {PORTAL}: {' '.join(fixes)}")
    if application.approximate_guild_count > _SERVERS_A_SHARD * shards.count:
        raise Failure(
            f"Discord needs a shard for each {_SERVERS_A_SHARD:,} servers. Raise SHARD_COUNT."
        )
    link = discord.utils.oauth_url(application.id, permissions=PERMISSIONS)
    finding = f"{'Anyone' if application.bot_public else 'Only its owner'} can invite it: {link}"
    if lacking := " and ".join(_lacking_in_add_app(application)):
        raise _Note(
            f"{finding} That link works, but the Add App button on the bot's profile does not "
            f"yet. For that, give Guild Install {lacking}, under Installation at {PORTAL}"
        )
    return finding


def _install_faults(application: discord.AppInfo) -> Iterator[str]:
    if application.interactions_endpoint_url:
        yield "Under General Information, empty Interactions Endpoint URL: it takes all commands."
    if application.bot_require_code_grant:
        yield "Under Bot, switch off Requires OAuth2 Code Grant, which breaks the invite link."
    if application.user_integration_config and not application.guild_integration_config:
        yield "Under Installation, tick Guild Install."


def _lacking_in_add_app(application: discord.AppInfo) -> Iterator[str]:
    in_servers = application.guild_integration_config
    defaults = in_servers.oauth2_install_params if in_servers else application.install_params
    if defaults and not application.custom_install_url:
        if "bot" not in defaults.scopes:
            yield "the scope bot"
        lacking = [name for name, needed in PERMISSIONS & ~defaults.permissions if needed]
        if lacking and not defaults.permissions.administrator:
            names = ", ".join(lacking).replace("read_messages", "view_channels").replace("_", " ")
            yield f"the permissions {names.title()}"


def _accounts(application: discord.AppInfo) -> str:
    if not application.user_integration_config:
        raise _Note(
            "People cannot add it to their accounts, to play solo anywhere. To allow that, "
            f"tick User Install under Installation at {PORTAL}, then restart the bot."
        )
    return "People can add it to their accounts, to play solo anywhere."


async def _emojis(client: discord.Client) -> str:
    meanwhile = "Until then, cards are shown as text."
    try:
        found = await find_emojis(client)
    except discord.HTTPException as error:
        raise Failure(
            f"Discord refused to list them ({describe(error)}). The bot keeps trying. {meanwhile}"
        ) from None
    if len(found) < len(FACES):
        raise (Failure if found else _Note)(
            f"{len(found)} of the {len(FACES)} cards are uploaded. Run the bot, which uploads the "
            f"rest as it starts shard 0, and logs any refusal. {meanwhile}"
        )
    return f"All {len(FACES)} cards are uploaded."


async def _commands(client: discord.Client) -> str:
    # The bot is built only for its commands, on a database that is never opened.
    unopened = Database(URL.create("sqlite+aiosqlite", database="-"), Shards())
    tree = build(unopened, Options(catalogues={})).tree
    wanted = dict(_outline(command.to_dict(tree) for command in tree.get_commands()))
    fetched = await app_commands.CommandTree(client).fetch_commands()
    registered = dict(_outline(command.to_dict() for command in fetched))
    fix = "Run this release of the bot, which registers them as it starts shard 0."
    if not registered:
        raise _Note(f"None is registered yet. {fix}")
    if wrong := sorted({name for name, _ in wanted.items() ^ registered.items()}):
        raise Failure(f"These are missing or out of date: {', '.join(wrong)}. {fix}")
    return f"All {len(wanted)} are registered."


def _outline(
    commands: Iterable[Mapping[str, Any]], prefix: str = "/"
) -> Iterator[tuple[str, tuple[object, ...]]]:
    """Yields each command's path, with its options' names, types and whether they are required."""
    groups = (
        discord.AppCommandOptionType.subcommand,
        discord.AppCommandOptionType.subcommand_group,
    )
    for command in commands:
        path, options = prefix + command["name"], command.get("options") or ()
        if any(discord.AppCommandOptionType(each["type"]) in groups for each in options):
            yield from _outline(options, f"{path} ")
        else:
            yield path, tuple((o["name"], o["type"], bool(o.get("required"))) for o in options)
