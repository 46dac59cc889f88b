"""Finds a board's drive among those that are mounted."""

from __future__ import annotations

import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from host_sim.drive.circuitpython import BOOT_OUT, INSTALL, refuse_bootloader
from host_sim.errors import UserError

_FAT = re.compile("fat|msdos|lifs", re.IGNORECASE)  # macOS calls it by the last two.
_NETWORK_TYPE = re.compile(r"nfs|cifs|smb|afp|dav|ssh|ftp|ceph|gluster|^afs|autofs|fuse\.|fuse$")
_NETWORK_DEVICE = re.compile(r"//|\\\\|[^/\\]{2,}:")  # //host/share, \\host\share or host:/path
_LARGEST_FLASH = 32 << 20
# Drives that ChromeOS shares with Linux are folders here, and not in the table of mounts.
CHROMEOS_DRIVES = Path("/mnt/chromeos/removable")


def find_drive(command: str = "deploy") -> Path:
    mounts = _likely_mounts()
    drives = [mount for mount in mounts if _is_circuitpy(mount)]
    if len(drives) == 1:
        return drives[0]
    if drives:
        choices = " or ".join(f'`mastermind {command} "{_typable(drive)}"`' for drive in drives)
        raise UserError(f"found {len(drives)} boards. Unplug all but one, or run {choices}")
    for mount in mounts:
        refuse_bootloader(mount)
    raise UserError(
        "found no CIRCUITPY drive. Plug the board in with a cable that carries data, and open "
        f"the drive in a file manager or give its path: `mastermind {command} DRIVE`. "
        "docs/deploy.md covers ChromeOS and WSL. If the board "
        f"has no CircuitPython yet, hold BOOTSEL while you plug it in and {INSTALL} to it."
    )


def _likely_mounts() -> list[Path]:
    """The mounts that may be a board. No other is opened, as a dead network drive would hang."""
    mounts = set()
    # On Windows, all=True asks each network drive for its type. On Linux, all=False leaves out
    # the drives that a virtual machine is given.
    for partition in psutil.disk_partitions(all=sys.platform != "win32"):
        mount = Path(partition.mountpoint)
        remote = _NETWORK_TYPE.search(partition.fstype) or _NETWORK_DEVICE.match(partition.device)
        if _FAT.search(partition.fstype) or (_is_named_circuitpy(mount) and not remote):
            mounts.add(mount)
    with suppress(OSError):
        mounts.update(CHROMEOS_DRIVES.iterdir())
    return sorted(mounts)


def _is_named_circuitpy(mount: Path) -> bool:
    return mount.name.upper().startswith("CIRCUITPY")


def _is_circuitpy(mount: Path) -> bool:
    # A drive can be renamed, and on Windows its path is only a letter. Its size tells it from
    # a memory stick that holds a copy of a board's files.
    try:
        if _is_named_circuitpy(mount):
            return mount.is_dir()
        return (mount / BOOT_OUT).is_file() and shutil.disk_usage(mount).total <= _LARGEST_FLASH
    except OSError:
        return False


def _typable(drive: Path) -> str:
    return drive.as_posix()  # A Windows root's last backslash would escape the closing quote.
