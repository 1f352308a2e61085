"""Imports run one way."""

import ast
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

# Each layer may import from itself and from those above it.
LAYERS = [
    "game.cards game.house game.moves game.events game.errors game.rules",
    "game.view",
    "game.words game.record game.phrases",
    "game.computer game.highlights",
    "game.simulation",
    "bot.encoding bot.background bot.config",
    "bot.storage",
    "bot.tables",
    "bot.display",
    "bot.commands",
    "bot.client",
    "bot.cli",
]
FILES = [file for top in ("game", "bot") for file in sorted((ROOT / top).rglob("*.py"))]
MODULES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts): ast.parse(file.read_text("utf-8"))
    for file in FILES
    if file.parent.parent != ROOT or file.name != "__init__.py"
}


def imports(module):
    for node in ast.walk(MODULES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def layer(name):
    package = ".".join(name.split(".")[:2])
    return next(place for place, names in enumerate(LAYERS) if package in names.split())


@pytest.mark.parametrize("module", MODULES)
def test_a_module_imports_only_what_its_layer_may(module):
    ours = {name for name in imports(module) if name.startswith(("game.", "bot."))}
    libraries = {name.split(".")[0] for name in set(imports(module)) - ours}

    assert [name for name in ours if layer(name) > layer(module)] == []
    if module.startswith("game."):
        assert libraries <= sys.stdlib_module_names - {"asyncio", "io", "os", "pathlib", "time"}
    if module.startswith("game.computer"):
        assert "game.rules.State" not in ours
    assert "discord" not in libraries or layer(module) >= layer("bot.display")
    assert "simcord" not in libraries or module == "bot.cli.demo"


def test_only_the_tables_touch_a_running_games_secrets():
    touching = {
        module
        for module, tree in MODULES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and node.attr in ("state", "dealt", "salt")
        and not ast.unparse(node.value).endswith("record")
    }

    assert {layer(module) for module in touching if module.startswith("bot")} == {
        layer("bot.tables")
    }
