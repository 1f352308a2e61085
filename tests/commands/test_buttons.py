import subprocess
import sys


def test_every_button_has_a_handler():
    """A new process has imported only what the bot does, so no test can supply a handler."""
    program = (
        "import bot.app; from bot.commands.buttons import HANDLERS, Action;"
        "print(len(HANDLERS), *set(Action) - set(HANDLERS))"
    )

    output = subprocess.check_output([sys.executable, "-c", program], text=True)

    handled, *unhandled = output.split()
    assert int(handled) > 0 and unhandled == []
