"""Imports run one way."""

import ast
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

# Each layer may import from itself and from those above it.
LAYERS = [
    "game.cards game.house game.moves game.events game.errors game.rules",
    "game.view game.legal game.tenures game.drama game.recap",
    "game.words game.record game.phrases",
    "game.computer game.highlights",
    "game.analysis",
    "game.simulation",
    "game",
    "bot.config",
    "bot.tables",
    "bot.standings",
    "bot.nights",
    "bot.storage",
    "bot.running",
    "bot.language",
    "bot.display",
    "bot.delivery",
    "bot.commands",
    "bot.client",
    "bot.monitoring",
    "bot.app",
    "bot.cli bot.__main__",
]
PURE = ("game.", "bot.tables", "bot.standings", "bot.nights", "bot.language", "bot.display")
FILES = [file for top in ("game", "bot") for file in sorted((ROOT / top).rglob("*.py"))]
MODULES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts): ast.parse(file.read_text("utf-8"))
    for file in FILES
    if file.parent.parent != ROOT or file.name != "__init__.py"
}
PACKAGES = {".".join(module.split(".")[:2]) for module in MODULES}


def imports(module):
    for node in ast.walk(MODULES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def layer(name):
    """A name in `game` that is not one of its modules is part of its public API."""
    top, second, *_ = name.split(".")
    package = f"{top}.{second}" if f"{top}.{second}" in PACKAGES else top
    return next(place for place, names in enumerate(LAYERS) if package in names.split())


def folder(name):
    """The folder that holds a module, or a name in it. A layer's own files count one by one."""
    parts = name.split(".")
    return ".".join(parts[:3] if parts[0] == "bot" else parts[:2])


@pytest.mark.parametrize("module", MODULES)
def test_a_module_imports_only_what_its_layer_may(module):
    ours = {name for name in imports(module) if name.startswith(("game.", "bot."))}
    libraries = {name.split(".")[0] for name in set(imports(module)) - ours}

    assert [name for name in ours if layer(name) > layer(module)] == []
    if module.startswith("game."):
        assert libraries <= sys.stdlib_module_names - {"asyncio", "io", "os", "pathlib", "time"}
    if module.startswith("game.computer"):
        assert "game.rules.State" not in ours
    if module.startswith(PURE):
        assert not libraries & {"asyncio", "sqlalchemy", "time"}
        assert not [name for name in ours if name.startswith(("bot.storage", "bot.running"))]
    assert "discord" not in libraries or layer(module) >= layer("bot.delivery")
    assert "discord.ui" not in set(imports(module)) or module.startswith("bot.delivery")
    assert "simcord" not in libraries or module.startswith("bot.cli.demo")
    assert not any(name.startswith("game.words") for name in ours) or module.startswith(
        ("game.", "bot.cli")
    )


def test_folders_inside_a_layer_import_one_way_too():
    order = TopologicalSorter()
    for module in MODULES:
        ours = (name for name in imports(module) if name.startswith(("game.", "bot.")))
        order.add(folder(module), *{folder(name) for name in ours} - {folder(module)})

    in_order = list(order.static_order())

    assert in_order.index("bot.display.table") < in_order.index("bot.display.solo")


@pytest.mark.parametrize("module", [name for name in MODULES if name.startswith("bot.display")])
def test_display_is_given_views_and_never_a_table(module):
    secret = {"bot.tables.table.Table", "game.rules.State"}

    assert not set(imports(module)) & (secret | {"game.record.Record"})


def test_only_the_tables_their_results_and_their_rows_touch_a_games_secrets():
    touching = {
        ".".join(module.split(".")[:2])
        for module, tree in MODULES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and node.attr in ("state", "salt")
        and not ast.unparse(node.value).endswith("record")
        and module.startswith("bot")
    }

    assert touching == {"bot.tables", "bot.standings", "bot.storage"}
