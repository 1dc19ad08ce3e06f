import io
import sys
import types

import pytest

from whistcore._cli.main import main


@pytest.fixture
def play(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")

    def play(typed, *arguments, encoding="utf-8", screen=io.TextIOWrapper, status=0):
        """``typed`` is bytes, or lines to draw as they are asked for."""
        output = screen(io.BytesIO(), encoding=encoding)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", keyboard(typed))
            patch.setattr(sys, "stdout", output)
            assert main(["play", *arguments]) == status
        return output.buffer.getvalue().decode(encoding)

    return play


def keyboard(typed):
    if isinstance(typed, bytes):
        return io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8")
    return types.SimpleNamespace(readline=lambda: next(typed, ""), isatty=lambda: False)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        captured = capsys.readouterr()
        return status, captured.out + captured.err

    return run
