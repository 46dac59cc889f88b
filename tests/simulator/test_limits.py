"""Settings and scripts have size limits, and the work that they take grows with their length."""

import tracemalloc

import pytest

from host_sim.cli import main
from host_sim.errors import UserError
from host_sim.replay import recorder, script
from host_sim.simulator.start import Start
from mastermind.config.settings import Settings

KB = 1024


def recorded_settings(settings, folder):
    recorder.Recorder(folder / "play.txt", Start(settings)).close()
    return script.parse_script((folder / "play.txt").read_bytes()).start.settings


@pytest.mark.parametrize(("name", "limit"), [("settings", 64 * KB), ("script", 16 * KB * KB)])
def test_a_file_is_taken_up_to_its_limit_and_refused_beyond(name, limit, tmp_path, capsys):
    (tmp_path / "settings").touch()
    (tmp_path / "script").touch()
    command = ["replay", str(tmp_path / "script"), "--settings", str(tmp_path / "settings")]
    for size, status in ((limit, 0), (limit + 1, 2)):
        (tmp_path / name).write_bytes(b"#" * size)
        assert main(command) == status
    assert f"the limit is {limit:,} bytes" in capsys.readouterr().err


def test_setting_lines_have_the_limit_of_a_settings_file():
    line = b"setting " + b"#" * (KB - 1) + b"\n"
    assert len(script.parse_script(line * 64).start.settings) == 64 * KB
    with pytest.raises(UserError, match=r"line 65: .* 65,536 bytes"):
        script.parse_script(line * 100)


def test_a_script_does_not_copy_its_settings_for_each_line(monkeypatch):
    copied, make = [], Start.__init__

    def counted(start, *arguments, **named):
        make(start, *arguments, **named)
        copied.append(len(start.settings))

    monkeypatch.setattr(Start, "__init__", counted)
    text = b"setting A = 1\n" * 5000
    assert script.parse_script(text).start.settings == b"A = 1\n" * 5000
    assert sum(copied) <= len(text)


def test_a_recording_reads_its_settings_a_fixed_number_of_times(tmp_path, monkeypatch):
    read = []
    monkeypatch.setattr(recorder, "Settings", lambda data: read.append(len(data)) or Settings(data))
    settings = b"".join(b"KEY_%d = 1\n" % n for n in range(100)) + b"MASTERMIND_BRIGHTNESS = 5\n"
    assert recorded_settings(settings, tmp_path) == b"MASTERMIND_BRIGHTNESS = 5\n"
    assert sum(read) <= 5 * len(settings)


def test_a_recording_keeps_a_line_that_sets_a_default_back(tmp_path):
    settings = b'MASTERMIND_BRIGHTNESS = 5\nPASSWORD = "hunter2"\nMASTERMIND_BRIGHTNESS = 100\n'
    kept = recorded_settings(settings, tmp_path)
    assert b"hunter2" not in kept
    assert Settings(kept).brightness == 100
    assert Settings(kept).warnings == Settings(settings).warnings


def test_a_long_script_with_a_bad_last_line_is_refused_in_level_memory():
    """Level, that is, beyond one copy of its text."""

    def peak(lines):
        data = b"".join(b"wait %d\n" % n for n in range(lines)) + b"jump\n"
        tracemalloc.start()
        with pytest.raises(UserError, match=f"line {lines + 1}: 'jump'"):
            script.parse_script(data)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most - len(data)

    assert peak(30_000) < 2 * peak(3000)
