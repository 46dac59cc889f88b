"""Writes CircuitPython and the filled drive as one file, to drag onto a Pico's bootloader."""

from __future__ import annotations

import re
import struct
import tempfile
import zlib
from dataclasses import dataclass
from pathlib import Path

import folder2uf2

from host_sim.drive.circuitpython import CircuitPython, check_version, circuitpython_in
from host_sim.drive.contents import SETTINGS, Files, firmware_files, trimmed_to_fit
from host_sim.drive.space import SPARE_BYTES, bytes_taken
from host_sim.errors import UserError
from host_sim.files import read_file

BOARDS = {
    "Pico": "raspberry_pi_pico",
    "Pico W": "raspberry_pi_pico_w",
    "Pico 2": "raspberry_pi_pico2",
    "Pico 2 W": "raspberry_pi_pico2_w",
}
# A board ignores a file for another chip, and says nothing.
HOW_TO_TELL = {
    "Pico": "which has no silver box for Wi-Fi, and whose BOOTSEL drive is RPI-RP2",
    "Pico W": "which has a silver box for Wi-Fi, and whose BOOTSEL drive is RPI-RP2",
    "Pico 2": "which has no silver box for Wi-Fi, and whose BOOTSEL drive is RP2350",
    "Pico 2 W": "which has a silver box for Wi-Fi, and whose BOOTSEL drive is RP2350",
}
_BANNER = re.compile(rb"Adafruit CircuitPython [ -~]+? on [\d-]+; ([ -~]+?) with ")
_SECTOR, _PAYLOAD, _BLOCK = 4096, 256, 512
_BLOCK_COUNT_AT = 24  # In each block's header.
_VOLUME_ID = slice(39, 43)  # In the drive's first sector.
# From byte 13 of that sector: sectors to a cluster, reserved sectors, root entries, FAT sectors.
_GEOMETRY = struct.Struct("<13xBHxH3xH")
_ENTRY = struct.Struct("<11s15xHI")  # A file's short name, its first cluster and its size.
_FIRST_CLUSTER = 2
_LARGEST_FILE = 32 << 20

Blocks = dict[int, bytes]  # By their address in the flash.


@dataclass(frozen=True)
class StockUf2:
    """One of Adafruit's CircuitPython files."""

    circuitpython: CircuitPython
    model: str  # A key of BOARDS.
    blocks: Blocks

    @property
    def geometry(self) -> folder2uf2.Geometry:
        _, start, end = folder2uf2.BOARDS[BOARDS[self.model]]
        return folder2uf2.Geometry((end - start) // _BLOCK)

    def has_room_for(self, files: Files) -> bool:
        cluster, count = int(self.geometry.cluster_bytes), int(self.geometry.cluster_count)
        return bytes_taken(files, cluster) + SPARE_BYTES <= cluster * count


def read_stock(path: Path) -> StockUf2:
    refusal = f"{path} is not CircuitPython for a Pico, Pico W, Pico 2 or Pico 2 W"
    blocks, family = _read_blocks(path)
    if not blocks:
        raise UserError(f"{refusal}: it is not a whole UF2 file")
    banner = _BANNER.search(b"".join(blocks[at] for at in sorted(blocks)))
    if not banner:
        raise UserError(f"{refusal}: it holds another program")
    model = banner[1].decode().removeprefix("Raspberry Pi ")
    found = circuitpython_in(f"{banner[0].decode()} Board ID:{BOARDS.get(model)}")
    if not found or model not in BOARDS or family != folder2uf2.BOARDS[BOARDS[model]][0]:
        raise UserError(f"{refusal}: it is for the {banner[1].decode()}")
    if max(blocks) >= _drive_address(model) - _SECTOR:  # The saved games lie below the drive.
        raise UserError(f"{path} already holds a drive or saved games; use Adafruit's own file")
    check_version(path, found)
    return StockUf2(found, model, blocks)


def uf2_bytes(stock: StockUf2, files: Files) -> bytes:
    """It becomes the whole drive, so it has a settings.toml even if `files` has none."""
    files = trimmed_to_fit({SETTINGS: firmware_files()[SETTINGS]} | files, stock.has_room_for)
    # The RP2040 erases a sector at every sixteenth block, whatever that block's address is
    # (erratum RP2040-E14). So every sector of the firmware must have all sixteen.
    sectors = sorted({at - at % _SECTOR for at in stock.blocks})
    addresses = (at for start in sectors for at in range(start, start + _SECTOR, _PAYLOAD))
    blocks = [(at, stock.blocks.get(at, b"\xff" * _PAYLOAD)) for at in addresses]
    with tempfile.TemporaryDirectory() as folder:
        drive, made = Path(folder, "drive"), Path(folder, "made.uf2")
        for name, data in files.items():
            (drive / name).parent.mkdir(parents=True, exist_ok=True)
            (drive / name).write_bytes(data)
        blocks += folder2uf2.image_blocks(_drive_image(drive, stock), _drive_address(stock.model))
        folder2uf2.write_uf2_blocks(made, blocks, folder2uf2.BOARDS[BOARDS[stock.model]][0])
        return made.read_bytes()


def settings_in_uf2(path: Path) -> bytes:
    """Refuses a file that we did not write. A copy of a used board has another checksum."""
    blocks, _ = _read_blocks(path)
    for start in map(_drive_address, BOARDS):
        image = b"".join(blocks[at] for at in sorted(blocks) if at >= start)
        if start in blocks and image[_VOLUME_ID] == _checksum(image):
            return _root_file(image, SETTINGS)
    raise UserError(f"{path} is not a bundle, so it was left alone; name a new file")


def _root_file(image: bytes, name: str) -> bytes:
    """folder2uf2 puts each file in one piece, so there is no chain of clusters to follow."""
    cluster_sectors, reserved, entries, fat_sectors = _GEOMETRY.unpack_from(image)
    root = (reserved + fat_sectors) * _BLOCK
    clusters = root + entries * _ENTRY.size
    wanted, _ = folder2uf2.make_sfn(name, set())
    for short_name, cluster, size in _ENTRY.iter_unpack(image[root:clusters]):
        if short_name == wanted:
            start = clusters + (cluster - _FIRST_CLUSTER) * cluster_sectors * _BLOCK
            return image[start : start + size]
    return b""


def _drive_image(folder: Path, stock: StockUf2) -> bytes:
    """The used part of a drive with these files, in whole sectors."""
    builder = folder2uf2.FatBuilder(stock.geometry)
    try:
        builder.layout(folder2uf2.build_tree(folder))
    except ValueError:
        raise UserError(f"the game no longer fits the drive of a {stock.model}") from None
    image: bytearray = builder.image[: -(-builder.used_bytes() // _SECTOR) * _SECTOR]
    image[_VOLUME_ID] = _checksum(image)
    return bytes(image)


def _checksum(image: bytes | bytearray) -> bytes:
    """It serves as the drive's serial number, which may be anything."""
    return zlib.crc32(image[_VOLUME_ID.stop :]).to_bytes(4, "little")


def _drive_address(model: str) -> int:
    return int(folder2uf2.XIP_BASE + folder2uf2.BOARDS[BOARDS[model]][1])


def _read_blocks(path: Path) -> tuple[Blocks, int | None]:
    """No blocks if it is not a UF2 file of whole flash pages, or has been cut short."""
    data = read_file(path, "a UF2 file", _LARGEST_FILE)
    try:
        listed, family = folder2uf2.read_uf2(path)
        (count,) = struct.unpack_from("<I", data, _BLOCK_COUNT_AT)
    except (ValueError, struct.error):
        return {}, None
    blocks = {at: page for at, page in listed if len(page) == _PAYLOAD and at % _PAYLOAD == 0}
    return (blocks if len(blocks) == count else {}), family
