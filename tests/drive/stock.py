"""Made-up CircuitPython files, and a reader of UF2 files that shares no code with the writer."""

import struct

from fatfs import RamDisk, create_extended_partition

FLASH = 0x1000_0000
RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
# Each model's chip, where its drive starts, and the size of its flash.
MODELS = {
    "Pico": (RP2040, 0x100000, 2 << 20),
    "Pico W": (RP2040, 0x181000, 2 << 20),
    "Pico 2": (RP2350, 0x100000, 4 << 20),
    "Pico 2 W": (RP2350, 0x181000, 4 << 20),
}
_HEADER = struct.Struct("<8I")


def program(board, version="10.2.1"):
    """Nineteen pages, so that it ends in the middle of a sector."""
    banner = f"Adafruit CircuitPython {version} on 2026-01-01; {board} with rp2040\0"
    return (b"\x01" * 250 + banner.encode()).ljust(19 * 256, b"\x02")


def uf2_of(image, family):
    pages = [image[at : at + 256] for at in range(0, len(image), 256)]
    return b"".join(
        _HEADER.pack(0x0A324655, 0x9E5D5157, 0x2000, FLASH + 256 * n, 256, n, len(pages), family)
        + page.ljust(476, b"\0")
        + struct.pack("<I", 0x0AB16F30)
        for n, page in enumerate(pages)
    )


def write_stock(path, model="Pico", version="10.2.1"):
    path.write_bytes(uf2_of(program(f"Raspberry Pi {model}", version), MODELS[model][0]))
    return path


def flashed(data, model, old=0x5A):
    """The flash after a boot ROM that erases by block number, as an RP2040's does."""
    family, _, size = MODELS[model]
    flash = bytearray([old]) * size
    for number in range(len(data) // 512):
        block = data[512 * number : 512 * (number + 1)]
        _, _, _, address, length, numbered, total, for_chip = _HEADER.unpack_from(block)
        assert (length, numbered, total, for_chip) == (256, number, len(data) // 512, family)
        at = address - FLASH
        if number % 16 == 0:
            flash[at - at % 4096 : at - at % 4096 + 4096] = b"\xff" * 4096
        bits = int.from_bytes(flash[at : at + 256]) & int.from_bytes(block[32:288])
        flash[at : at + 256] = bits.to_bytes(256)
    return flash


def file_on_drive(flash, model):
    """A function that reads a file with FatFs, the library that CircuitPython uses."""
    drive = flash[MODELS[model][1] :]
    disk = RamDisk(drive, sector_size=512, sector_count=len(drive) // 512)

    def read(name):
        partition = create_extended_partition(disk)
        partition.mount()
        try:
            return bytes(partition.read_file(f"/{name}"))
        finally:
            partition.unmount()  # FatFs has room for only ten drives.

    return read
