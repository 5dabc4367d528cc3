"""Build the command line from its commands, and turn errors into messages and exit statuses."""

import atexit
import gc
import logging
import sys
import threading
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

from referee.errors import RefereeError
from scratchgo.errors import CommandLineError, ExitStatus
from scratchgo.output import terminal
from storage.errors import DataFileError
from storage.home import AlreadyRunningError
from table.errors import Refused
from vision.files import environment
from vision.files.errors import FileError
from vision.live.source import SourceError

_log = logging.getLogger(__name__)

_COMMANDS = (
    "demo",
    "play",
    "calibrate",
    "read",
    "judge",
    "replay",
    "import",
    "analyse",
    "review",
    "games",
    "export",
    "backup",
    "restore",
    "launcher",
    "doctor",
)
"""Each is a module of `scratchgo.commands`, with a function of its name and `EXAMPLES`."""

_PYTHON_NAMES = {"import": "import_games"}
"""For a command whose name Python reserves."""

_EXPLAINED_ERRORS = (
    AlreadyRunningError,
    FileError,
    OSError,
    RefereeError,
    Refused,
    SourceError,
    DataFileError,
)
"""Errors whose own text tells the user what cannot be used, and why."""


def _examples(*lines: str) -> str:
    return "Examples:\n\n" + "\n\n".join(f"scratchgo {line}" for line in lines)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        terminal.say(f"scratchgo {version('scratchgo')}")
        raise typer.Exit


def _scratchgo(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A camera referee and scoreboard for Scratch Go. New here? Run: scratchgo demo"""


def build_app(commands: Iterable[str] = _COMMANDS) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        epilog=_examples("demo", "play", "play --help"),
    )
    app.callback()(_scratchgo)
    for name in commands:
        in_python = _PYTHON_NAMES.get(name, name)
        module = import_module(f"scratchgo.commands.{in_python}")
        app.command(name, epilog=_examples(*module.EXAMPLES))(getattr(module, in_python))
    return app


def prepare_process() -> None:
    """What must be set before OpenCV is loaded or anything is printed."""
    environment.prepare()
    terminal.prepare()
    threading.excepthook = lambda failed: _report_bug(failed.exc_value)


def run() -> None:
    """Run the command line. However it ends, the user reads a sentence and not a traceback."""
    prepare_process()
    # Collecting garbage at exit, and loading the other commands, would be a fifth of start-up.
    atexit.register(gc.freeze)
    named = [name for name in sys.argv[1:2] if name in _COMMANDS]
    try:
        app = build_app(named or _COMMANDS)
        gc.freeze()
        gc.enable()
        app(prog_name="scratchgo")
    except CommandLineError as error:
        terminal.complain(str(error))
        sys.exit(error.status)
    except _EXPLAINED_ERRORS as error:
        terminal.complain(str(error))
        sys.exit(ExitStatus.UNUSABLE)
    except Exception as error:
        _report_bug(error)
        sys.exit(ExitStatus.BUG)


def _report_bug(error: BaseException | None) -> None:
    message = "scratchgo: something went wrong: %r. `scratchgo doctor` may say why."
    _log.error(message, error, exc_info=error)
