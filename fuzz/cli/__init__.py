"""The `fuzz` command. Each subcommand is a module, loaded on demand, so that `fuzz list` pays only for itself."""

from __future__ import annotations

import builtins  # `list` is a module of this package
import importlib
import sys

import click

from harness.errors import UserError, suggest

COMMANDS = tuple(
    "run check reduce explain add generate replay list show mark issue bisect report coverage prune".split()
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> builtins.list[str]:
        return [*COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.UsageError(f"No such command '{cmd_name}'.{suggest(cmd_name, COMMANDS)}", ctx)
        command: click.Command = importlib.import_module(f"fuzz.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (UserError, OSError) as error:
            click.echo(f"Error: {error}", err=True)
            sys.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="eagerdiff")
def main() -> None:
    """Find, minimize and replay differences between eager PyTorch and its compilers."""
