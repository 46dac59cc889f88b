import os

import platformdirs
import pytest


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def data_folder(monkeypatch, tmp_path_factory):
    """It stands for the person's own, here and in a command that `command_line` starts."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: folder)
    return folder
