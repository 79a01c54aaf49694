import os

import pytest
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture
def tableside(tmp_path, monkeypatch):
    """Runs a command in an empty folder, with none of a developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.upper().startswith(("DISCORD_", "TABLESIDE_")):
            monkeypatch.delenv(name)
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
