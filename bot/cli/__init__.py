"""The `tableside` command. Each subcommand imports what it needs, so that the others start quickly."""

from collections.abc import Callable
from functools import wraps

import typer

from bot.cli import hosting
from rules.mistake import Mistake

app = typer.Typer(
    help="Tabletop characters, by the rules, in Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _add(panel: str, command: Callable[..., None]) -> None:
    @wraps(command)
    def plainly(**options: object) -> None:
        try:
            command(**options)
        except Mistake as mistake:
            raise SystemExit(str(mistake)) from None
        except OSError as error:
            if error.filename is None:
                raise
            raise SystemExit(f"Cannot use {error.filename}: {error.strerror}.") from None

    app.command(rich_help_panel=panel)(plainly)


for _panel, _commands in {
    "Play": (hosting.demo,),
    "Host": (hosting.run, hosting.health),
}.items():
    for _command in _commands:
        _add(_panel, _command)
