"""`deploy` on real folders, with made-up mount tables and a model of a small FAT drive."""

import errno
import os
import re
import shutil
import signal
import subprocess
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from host_sim.cli import main
from host_sim.drive import finding, space
from host_sim.drive.deploy import deploy
from host_sim.drive.options import DriveOptions
from host_sim.errors import UserError
from host_sim.pico import VirtualPico
from tests.drive.drives import (
    PICO_W_BYTES,
    command_line,
    copies,
    fat_bytes,
    game,
    holds,
    make_fat,
    new_board,
    put,
    read,
    stamps,
)

SHARED = {"code.py": b"from mastermind.main import run\n"}
OLD = {
    "mastermind/lib/neopixel.py": b"pixels = 1\n",
    "mpy/dropped.mpy": b"dropped = 1\n",
    "mastermind/main.py": b"version = 1\n",
    "mastermind/same.py": b"same = 1\n",
    "mastermind/gone/deep/module.py": b"gone = 1\n",
    **SHARED,
}
NEW = {
    "mastermind/lib/neopixel.py": b"pixels = 2\n" * 100,
    "mastermind/main.py": b"version = 2\n",
    "mastermind/same.py": b"same = 1\n",
    "mastermind/gone.py": b"once_a_package = 2\n",
    "mastermind/added/module.py": b"added = 2\n",
    **SHARED,
}
MAC_SIDECARS = 8192


def games_files(drive):
    owned = ("code", "mastermind/", "mpy/")
    return {name: data for name, data in read(drive).items() if name.startswith(owned)}


def refusal(drive, watched=None):
    """The message with which deploy refuses, having changed nothing."""
    before = stamps(watched or drive)
    with pytest.raises(UserError) as caught:
        deploy(drive, DriveOptions(source=True))
    assert stamps(watched or drive) == before
    return str(caught.value)


def first_words(files):
    pico = VirtualPico(files)
    said = []
    pico.on_text.append(said.append)
    pico.power_on()
    pico.run(1000)
    pico.power_off()
    return "".join(said)


@pytest.fixture(autouse=True)
def mounts(monkeypatch, tmp_path):
    """No test sees this computer's own drives."""
    table = []
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: table)
    monkeypatch.setattr(finding, "CHROMEOS_DRIVES", tmp_path / "removable")

    def mount(folder, fstype="vfat", device="/dev/sdb1"):
        table.append(SimpleNamespace(mountpoint=str(folder), fstype=fstype, device=device))

    return mount


@pytest.fixture
def drive(tmp_path):
    return new_board(tmp_path / "CIRCUITPY")


@pytest.fixture
def install(monkeypatch):
    def install(drive, files):
        monkeypatch.setattr(DriveOptions, "game_for", lambda *_: dict(files))
        deploy(drive, DriveOptions())

    return install


def before_each_change(monkeypatch, hook):
    """Call `hook(call, arguments)` before everything that alters or flushes a drive."""
    on_the_drive = False  # The lock and the computer's copy are written too.

    def watch(owner, call):
        real = getattr(owner, call)

        def watched(*arguments, **options):
            nonlocal on_the_drive
            if owner is Path:
                on_the_drive = any(part.startswith("CIRCUITPY") for part in arguments[0].parts)
            if on_the_drive and (call != "open" or "wb" in arguments):
                hook(call, arguments)
            return real(*arguments, **options)

        monkeypatch.setattr(owner, call, watched)

    for call in ("open", "replace", "unlink", "mkdir", "rmdir"):
        watch(Path, call)
    watch(os, "fsync")


def test_the_compiled_game_fits_a_pico_w_with_every_book_and_room_to_update(drive, monkeypatch):
    make_fat(monkeypatch, drive, PICO_W_BYTES)
    deploy(drive, DriveOptions())
    files = game()
    assert holds(drive, files)
    assert shutil.disk_usage(drive).free > 2 * max(map(len, files.values()))


def test_source_fits_a_pico_w_without_its_largest_books(drive, monkeypatch, capsys):
    make_fat(monkeypatch, drive, PICO_W_BYTES)
    deploy(drive, DriveOptions(source=True))
    said = capsys.readouterr().out
    left_out = game(source=True).keys() - read(drive).keys()
    assert "mastermind/books/5x8.book" in left_out
    assert "mastermind/books/4x6.book" not in left_out
    assert all(name.endswith(".book") and Path(name).stem in said for name in left_out)
    deploy(drive, DriveOptions(source=True))
    assert "up to date" in capsys.readouterr().out


@pytest.mark.parametrize("source", [False, True], ids=["compiled", "source"])
def test_a_pico_w_that_version_1_filled_is_wholly_updated(source, drive, monkeypatch):
    theirs = {"lib/neopixel.py": bytes(39_000), "mastermind-backup/1/code.py": b"print()"}
    old = {"mastermind/old.py": bytes(410_000), ".mastermind-files": bytes(7000), **SHARED}
    put(drive, theirs | old)
    make_fat(monkeypatch, drive, PICO_W_BYTES)
    deploy(drive, DriveOptions(source=source))
    assert holds(drive, theirs | {"code.py": game(source)["code.py"]})
    assert not {"mastermind/old.py", ".mastermind-files"} & read(drive).keys()
    assert fat_bytes(drive, 512) <= PICO_W_BYTES


def test_the_whole_drive_is_copied_and_the_copy_named_before_the_first_write(
    drive, install, monkeypatch, data_folder, capsys
):
    put(drive, OLD | {"photos/cat.jpg": b"mine", ".hidden": b"mine", "settings.toml": b"A = 1"})
    before, first = read(drive), []
    put(drive, {"System Volume Information/IndexerVolumeGuid": b"Windows's"})

    def look(*_):
        if not first:
            first.extend([copies(), capsys.readouterr().out])

    before_each_change(monkeypatch, look)
    install(drive, NEW)
    (folder,) = data_folder.glob("drive-copies/*")
    assert first[0] == [before]
    assert f"Copied {drive} to {folder}" in first[1]


def test_nothing_is_written_if_the_copy_cannot_be_kept(drive, data_folder):
    put(data_folder, {"drive-copies": b"in the way"})
    assert "cannot keep a copy" in refusal(drive)


def test_half_a_copy_is_not_left_to_be_taken_for_a_whole_one(drive, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in refusal(drive)
    assert copies() == []


def test_only_what_changed_is_written(drive, install, capsys):
    install(drive, OLD)
    before = stamps(drive)
    install(drive, OLD)
    assert stamps(drive) == before
    assert "up to date" in capsys.readouterr().out
    assert len(copies()) == 1
    install(drive, OLD | {"mastermind/main.py": b"mended = 1\n"})
    after = stamps(drive)
    changed = {path.name for path in after if path.is_file() and after[path] != before[path]}
    assert changed == {"main.py"}
    install(drive, NEW)
    assert stamps(drive)[drive / "mastermind/same.py"] == before[drive / "mastermind/same.py"]


def test_every_file_is_flushed_before_it_is_named_and_code_py_is_last(drive, install, monkeypatch):
    calls = []
    before_each_change(monkeypatch, lambda call, arguments: calls.append((call, arguments[-1])))
    install(drive, NEW)
    assert [target for call, target in calls if call == "replace"][-1] == drive / "code.py"
    writes = [n for n, (call, _) in enumerate(calls) if call == "open"]
    assert len(writes) >= len(NEW)
    assert all(calls[n + 1][0] == "fsync" for n in writes)


def test_a_file_that_reads_back_wrong_is_reported_and_not_used(drive, install, monkeypatch):
    install(drive, OLD)

    def corrupt(descriptor):
        if os.fstat(descriptor).st_size == len(NEW["mastermind/lib/neopixel.py"]):
            os.ftruncate(descriptor, 512)

    monkeypatch.setattr(os, "fsync", corrupt)
    with pytest.raises(UserError, match="read back"):
        install(drive, NEW)
    assert "mastermind/lib/neopixel.py" not in read(drive)
    assert "being copied" in first_words(read(drive))


def test_settings_are_kept_unless_blank(drive, install):
    install(drive, OLD)
    assert b"# MASTERMIND_BRIGHTNESS" in read(drive)["settings.toml"]
    mine = {"settings.toml": b'\xef\xbb\xbfCIRCUITPY_WIFI_SSID = "home"\r\n'}
    put(drive, mine)
    install(drive, NEW)
    assert holds(drive, mine)


def test_a_copy_never_overwrites_an_earlier_one(drive, install):
    for program in (b"first", b"second", b"third"):
        put(drive, {"code.py": program})
        install(drive, OLD)
    assert sorted(copy["code.py"] for copy in copies()) == [b"first", b"second", b"third"]


@pytest.mark.parametrize(
    "name",
    [
        "code.py",
        "code.txt",
        "mastermind",
        "mastermind/notes.txt",
        "mastermind/main/notes.txt",
        "mastermind/main.py/notes.txt",
        "mastermind/main.py",
        "mpy/mastermind/main.py",
        "mpy/mine.mpy",
    ],
)
def test_a_persons_file_under_the_games_names_is_in_the_copy_and_named(
    name, drive, install, capsys
):
    put(drive, SHARED | {name: b"mine"})
    install(drive, NEW)
    assert [copy[name] for copy in copies()] == [b"mine"]
    assert f" {name}\n" in capsys.readouterr().out
    assert games_files(drive) == NEW


def test_the_games_folders_are_replaced_whole_and_all_else_stays(drive, install, capsys):
    install(drive, OLD)
    names = ("main.py", "._main.py", "boot.py", "neopixel.py", "lib/neopixel.py", "lib/other.mpy")
    mine = dict.fromkeys((*names, "mastermind-backup/1/code.py", "mastermind.txt"), b"mine")
    put(drive, mine)
    install(drive, NEW)
    assert holds(drive, mine)
    assert games_files(drive) == NEW
    assert not (drive / "mastermind/gone").exists()
    assert not (drive / "mpy").exists()
    assert "Left main.py alone" in capsys.readouterr().out


def test_a_name_that_changed_only_in_case_goes_before_the_new_one_comes(
    drive, install, monkeypatch
):
    install(drive, {"mastermind/Help.txt": b"help", **SHARED})
    names = []  # On FAT the two are one file.
    before_each_change(monkeypatch, lambda _, arguments: names.append(str(arguments[-1])[-9:]))
    install(drive, {"mastermind/help.txt": b"help", **SHARED})
    assert names.index(f"{os.sep}Help.txt") < names.index(f"{os.sep}help.txt")


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
@pytest.mark.parametrize("name", ["mastermind", "mpy/link"])
def test_a_link_is_not_followed_out_of_the_games_folders(name, drive, tmp_path):
    put(tmp_path, {"outside/mine.txt": b"mine"})
    (drive / name).parent.mkdir(exist_ok=True)
    (drive / name).symlink_to(tmp_path / "outside")
    assert "is a link" in refusal(drive, tmp_path)


def test_macos_sidecars_of_our_files_are_removed(drive, install, monkeypatch):
    def as_macos_does(call, arguments):
        if call in ("open", "replace", "mkdir"):
            path = arguments[1 if call == "replace" else 0]
            os.close(os.open(path.with_name(f"._{path.name}"), os.O_CREAT))

    install(drive, OLD)
    put(drive, {"mastermind/._same.py": b"x", "mastermind/gone/deep/._module.py": b"x"})
    before_each_change(monkeypatch, as_macos_does)
    install(drive, NEW)
    assert not list(drive.rglob("._*"))


@pytest.mark.parametrize("update", [False, True], ids=["first", "update"])
def test_running_again_mends_a_copy_cut_off_at_any_write(update, tmp_path, install, monkeypatch):
    start = new_board(tmp_path / "start")
    if update:
        install(start, OLD)
    put(start, {"code.txt": b"my text", "mpy/mine.py": b"mine", "lib/mine.py": b"mine"})
    whole = shutil.copytree(start, tmp_path / "whole")
    install(whole, NEW)

    def outcome(drive):
        return read(drive), {path.relative_to(drive) for path in drive.rglob("*")}

    for cut in count():
        drive = shutil.copytree(start, tmp_path / f"CIRCUITPY{cut}")
        calls = count()

        def pull_the_plug(call, arguments, calls=calls, cut=cut):
            if call == "unlink" and not arguments[0].exists():
                return
            if call == "fsync" and not os.path.isfile(arguments[0]):
                return  # A cut in a folder's flush leaves what a cut at the next call does.
            if next(calls) >= cut:
                if call == "fsync":
                    os.ftruncate(arguments[0], 3)
                raise OSError(errno.EIO, "Input/output error")

        with monkeypatch.context() as patch:
            before_each_change(patch, pull_the_plug)
            try:
                install(drive, NEW)
                break
            except UserError as error:
                said = str(error)
        assert "again to mend" in said
        assert read(Path(re.search("before is in (.*?)\\. If", said)[1])) == read(start)
        if holds(drive, {"code.py": SHARED["code.py"]}):  # Auto-reload would start the game now.
            assert games_files(drive) in (NEW, games_files(start))
        install(drive, NEW)
        assert outcome(drive) == outcome(whole), cut
    assert cut > 3 * len(NEW)


def test_after_ctrl_c_the_board_itself_says_how_to_mend_it(drive, install, monkeypatch):
    def interrupt(call, arguments):
        if arguments[-1] == drive / "mastermind/main.py":
            raise KeyboardInterrupt

    install(drive, OLD)
    with monkeypatch.context() as patch:
        before_each_change(patch, interrupt)
        with pytest.raises(UserError, match="interrupted"):
            install(drive, NEW)
    assert "`mastermind deploy` again" in first_words(read(drive))
    install(drive, OLD)  # Even another version leaves none of the half-copied files.
    assert games_files(drive) == OLD


@pytest.mark.parametrize("cluster", [512, 1024, 4096])
@pytest.mark.parametrize("update", [False, True], ids=["first", "update"])
def test_the_smallest_drive_that_is_accepted_never_overflows(
    cluster, update, drive, install, monkeypatch
):
    if update:
        install(drive, OLD)
    before = read(drive)
    for total in count(fat_bytes(drive, cluster), cluster):
        used = []
        with monkeypatch.context() as patch:
            make_fat(patch, drive, total, cluster)
            before_each_change(patch, lambda *_, used=used: used.append(fat_bytes(drive, cluster)))
            try:
                install(drive, NEW)
                break
            except UserError as error:
                said = str(error)
        assert "too full" in said
        assert read(drive) == before
    assert total - space.SPARE_BYTES - 2 * cluster <= max(used) <= total - MAC_SIDECARS


def test_a_read_only_drive_is_refused(drive, monkeypatch):
    put(drive, {"boot.py": b"import storage"})
    monkeypatch.setattr(os, "access", lambda *_: False)
    said = refusal(drive)
    assert "read-only" in said
    assert "storage.remount" in said


def test_a_drive_that_proves_read_only_at_the_first_write_is_refused(drive, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    before_each_change(monkeypatch, refuse)
    assert "read-only" in refusal(drive)


def test_an_unreadable_drive_is_refused(drive, monkeypatch):
    def fail(path, read_bytes=Path.read_bytes):
        if path.is_relative_to(drive):
            raise OSError(errno.EIO, "Input/output error", str(path))
        return read_bytes(path)

    monkeypatch.setattr(Path, "read_bytes", fail)
    assert "cannot read" in refusal(drive)


@pytest.mark.parametrize(
    ("version", "board", "warning"),
    [
        ("9.0.0", "raspberry_pi_pico", "older than 9.2.5"),
        ("9.2.5", "raspberry_pi_pico_w", None),
        ("10.0.0", "raspberry_pi_pico_w", None),
        ("9.2.1", "raspberry_pi_pico2_w", "older than 9.2.5"),
        ("9.2.4", "adafruit_feather_rp2040", "older than 9.2.5"),
        ("10.0.0-beta.3", "raspberry_pi_pico2", None),
        ("10.2.1", "raspberry_pi_pico2_w", None),
        ("11.0.0", "raspberry_pi_pico", "not 11.0.0"),
        ("10.2.1", "adafruit_feather_rp2040", "not a Pico"),
        ("10.2.1", "feather_nrf52840_express", "only if its chip is an RP2040 or RP2350"),
    ],
)
def test_versions_and_boards_that_are_accepted(version, board, warning, tmp_path, install, capsys):
    install(new_board(tmp_path, version, board), NEW)
    said = capsys.readouterr().out
    assert warning in said if warning else "Warning" not in said
    assert holds(tmp_path, NEW)


def test_an_old_circuitpython_and_what_is_no_board_are_refused(tmp_path):
    assert "8.2.10, and the game needs 9 or 10" in refusal(new_board(tmp_path / "old", "8.2.10"))
    assert "mastermind bundle" in refusal(tmp_path)
    assert "not a drive" in refusal(tmp_path / "missing", tmp_path)


@pytest.mark.parametrize("version", ["8.2.10", "9.0.0", "9.1.4", "9.2.4"])
def test_a_pico_w_with_too_small_a_heap_is_told_which_version_to_install(version, tmp_path):
    assert "Install 9.2.5 or later" in refusal(new_board(tmp_path, version, "raspberry_pi_pico_w"))


def test_a_board_in_its_bootloader_is_explained(tmp_path, mounts):
    put(tmp_path, {"INFO_UF2.TXT": b"UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n"})
    mounts(tmp_path)
    assert "bootloader" in refusal(None, tmp_path)
    assert "bootloader" in refusal(tmp_path)


@pytest.mark.parametrize(
    ("name", "fstype"),
    [("CIRCUITPY", "vfat"), ("CIRCUITPY 1", "9p"), ("RENAMED", "msdos"), ("E", "FAT")],
)
def test_the_drive_is_found_among_others(name, fstype, tmp_path, mounts, install, monkeypatch):
    board, stick, share = (new_board(tmp_path / each) for each in (name, "STICK", "share"))
    put(tmp_path, {"RPI-RP2/INFO_UF2.TXT": b""})
    mounts(stick)
    mounts(share, "nfs")
    mounts(tmp_path / "RPI-RP2")
    mounts(tmp_path / "empty card reader")
    mounts(board, fstype)

    def usage(path):
        return SimpleNamespace(total=8 << 30 if path == stick else 1 << 20, free=1 << 19)

    monkeypatch.setattr(shutil, "disk_usage", usage)
    install(None, NEW)
    assert holds(board, NEW)


def test_no_drive_and_two_drives_are_explained(tmp_path, mounts):
    assert "no CIRCUITPY drive" in refusal(None, tmp_path)
    drives = [new_board(tmp_path / name) for name in ("CIRCUITPY", "CIRCUITPY1")]
    for each in drives:
        mounts(each)
    said = refusal(None, tmp_path)
    assert all(f'mastermind deploy "{each.as_posix()}"' in said for each in drives)
    assert "\n" not in said


def test_a_drive_that_chromeos_shares_is_found(tmp_path, mounts, install):
    mounts(tmp_path, "9p", "9p")
    board = new_board(tmp_path / "removable/CIRCUITPY")
    (tmp_path / "removable/SD Card").mkdir()
    install(None, NEW)
    assert holds(board, NEW)


@pytest.mark.parametrize(
    ("fstype", "device"),
    [
        ("nfs4", "nas:/export"),
        ("cifs", "//nas/share"),
        ("smbfs", "//me@nas/share"),
        ("fuse.sshfs", "me@nas:"),
        ("fuse.rclone", "cloud"),
        ("autofs", "systemd-1"),
        ("9p", r"\\nas\share"),
    ],
)
def test_a_network_drive_is_never_touched(fstype, device, drive, tmp_path, mounts, monkeypatch):
    share = new_board(tmp_path / "net/CIRCUITPY")
    mounts(share, fstype, device)
    mounts(drive, "lifs", "fat://disk4s1/CIRCUITPY")
    looked_at, stat = [], os.stat
    monkeypatch.setattr(os, "stat", lambda path, **how: looked_at.append(path) or stat(path, **how))
    assert finding.find_drive() == drive
    assert not [path for path in looked_at if str(share) in str(path)]


def test_windows_is_not_asked_about_its_network_drives(monkeypatch):
    asked = []
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: asked.append(all) or [])
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(UserError, match="no CIRCUITPY"):
        finding.find_drive()
    assert asked == [False]


@pytest.mark.parametrize("command", ["deploy", "bundle"])
@pytest.mark.parametrize("succeeds", [True, False])
def test_a_closed_output_neither_stops_nor_fakes_a_copy(command, succeeds, tmp_path):
    drive = new_board(tmp_path / "CIRCUITPY", "11.0.0")  # It gets a warning before the copy.
    (drive / "code.py").unlink()
    reader, writer = os.pipe()
    os.close(reader)
    arguments = [command, drive if succeeds else drive / "boot_out.txt"]
    status = subprocess.call(command_line(*arguments), stdout=writer, stderr=writer)
    os.close(writer)
    assert status == (0 if succeeds else 2)
    assert holds(drive, game()) == succeeds


@pytest.mark.parametrize("command", ["deploy", "bundle"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_during_the_copy_says_to_run_it_again(command, number, drive, monkeypatch, capsys):
    def interrupt(call, arguments):
        if arguments[-1] == drive / "mastermind/main.py":
            signal.raise_signal(number)

    (drive / "code.py").unlink()
    before_each_change(monkeypatch, interrupt)
    assert main([command, str(drive), "--source"]) == 2
    assert "the same command again" in capsys.readouterr().err


def test_a_file_that_a_scanner_holds_for_a_moment_is_still_copied(drive, install, monkeypatch):
    install(drive, OLD)
    held = {drive / "mastermind/main.py", drive / "mpy/dropped.mpy"}

    def deny_once(call, arguments):
        if arguments[-1] in held:
            held.remove(arguments[-1])
            raise PermissionError(errno.EACCES, "Access is denied")

    before_each_change(monkeypatch, deny_once)
    install(drive, NEW)
    assert not held
    assert holds(drive, NEW)


@pytest.mark.parametrize("second", ["deploy", "bundle"])
def test_a_second_command_is_refused_while_the_first_is_writing(second, drive, monkeypatch):
    results = []

    def run_the_second(call, arguments):
        if not results:
            command = command_line(second, drive / "lib/..", "--source")
            results.append(subprocess.run(command, capture_output=True, text=True))

    before_each_change(monkeypatch, run_the_second)
    deploy(drive, DriveOptions(source=True, build="pcb"))
    assert (results[0].returncode, "another mastermind" in results[0].stderr) == (2, True)
    assert len(copies()) == 1


def test_a_zip_file_has_one_writer_too(tmp_path, monkeypatch):
    arguments, statuses = ["bundle", str(tmp_path / "game.zip"), "--source"], []

    def run_the_second(descriptor):
        statuses.append(subprocess.call(command_line(*arguments)))

    monkeypatch.setattr(os, "fsync", run_the_second)
    assert (main(arguments), statuses) == (0, [2])
