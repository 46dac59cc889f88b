"""`deploy` says what would stop the game."""

import pytest

from host_sim.cli import main
from host_sim.drive.options import DriveOptions
from tests.drive.drives import new_board, stamps


@pytest.fixture
def drive(tmp_path, monkeypatch):
    monkeypatch.setattr(DriveOptions, "game_for", lambda *_: {"code.py": b""})
    return new_board(tmp_path)


@pytest.mark.parametrize(
    ("boot", "is_warned"),
    [
        ("import usb_cdc\r\nusb_cdc.disable()", True),
        ("\ufeffif x:\n    usb_cdc.enable(\n data = True,\n console = False)", True),
        ("from usb_cdc import enable\nenable(console=False)", True),
        ("usb_cdc.enable(console=True, data=False)", False),
        ("# usb_cdc.disable()\nusb_hid.disable()", False),
        ("usb_cdc.disable(", False),
    ],
)
def test_a_boot_py_that_turns_off_the_console_is_named(drive, capsys, boot, is_warned):
    (drive / "boot.py").write_bytes(boot.encode())
    for _ in range(2):  # The second time, the drive is up to date.
        assert main(["deploy", str(drive)]) == 0
        assert ("boot.py turns off the USB console" in capsys.readouterr().out) == is_warned


def test_a_chip_with_too_little_memory_is_refused(drive, capsys):
    (drive / "boot_out.txt").write_text(
        "Adafruit CircuitPython 10.0.0 on 2025-10-01; Adafruit Metro M0 Express with samd21g18\n"
        "Board ID:metro_m0_express\n"
    )
    before = stamps(drive)
    assert main(["deploy", str(drive)]) == 2
    assert "samd21g18 chip, whose 32 KB of memory is too little" in capsys.readouterr().err
    assert stamps(drive) == before


@pytest.mark.parametrize("chip", ["rp2040", "rp2350a"])
def test_buttons_to_3v3_are_warned_of_on_a_pico_2(drive, capsys, chip):
    (drive / "boot_out.txt").write_text(f"Adafruit CircuitPython 10.0.0 on 2025; Pico with {chip}")
    (drive / "settings.toml").write_text('MASTERMIND_BUTTONS_TO = "3V3"')
    assert main(["deploy", str(drive)]) == 0
    assert ("early Pico 2" in capsys.readouterr().out) == (chip == "rp2350a")
