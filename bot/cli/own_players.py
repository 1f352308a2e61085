"""Players that programmers write, named as MODULE:FUNCTION. Only `simulate` loads them."""

import sys
from dataclasses import dataclass
from functools import cache
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from random import Random
from types import CodeType

from game.computer import Player
from game.moves import Move
from game.view import SeatView


@dataclass(frozen=True)
class OwnPlayer:
    """A player by name, which can be sent to another process without running any of its code."""

    name: str

    def __str__(self) -> str:
        return self.name

    def __call__(self, view: SeatView, rng: Random) -> Move | str:
        return self.load()(view, rng)

    def load(self) -> Player:
        """Runs the module afresh, so that no two copies share what they remember."""
        where, _, attribute = self.name.rpartition(":")
        spec, code = _compile(where)
        module = module_from_spec(spec)
        sys.modules.setdefault(spec.name, module)  # Dataclasses look their module up there.
        exec(code, vars(module))
        function: Player | None = getattr(module, attribute, None)
        if not callable(function):
            raise ImportError(f"{spec.origin} has no function {attribute!r}")
        return function


@cache
def _compile(where: str) -> tuple[ModuleSpec, CodeType]:
    """This is cached, so that editing the file does not change a run that is under way."""
    file = Path(f"{where.removesuffix('.py')}.py").absolute()
    # The folder goes last, so that a file such as random.py hides nothing that Python needs.
    sys.path.append(str(file.parent))
    if file.is_file():
        # The prefix lets the file be called bot.py or game.py, too.
        spec = spec_from_file_location(f"own_{file.stem}", file)
    else:
        spec = None if where.endswith(".py") else find_spec(where)
    if not spec:
        raise ModuleNotFoundError(f"There is no {file}, and no installed module {where!r}")
    get_code = getattr(spec.loader, "get_code", None)
    if not get_code or not (code := get_code(spec.name)):
        raise ImportError(f"{where} is not a Python file. Import the player into one that is")
    return spec, code
