"""Squeeze an export when it is large, and open one without trusting what it says of its size."""

import codecs
import gzip
import io
import lzma
import zipfile
import zlib

from rules.core.views import Download
from rules.words import Refusal

MIB = 2**20
UPLOAD = 10 * MIB  # Discord's limit on a file that the bot sends
FILE = 25 * MIB  # that is taken in
UNPACKED = 200 * MIB

_XZ_MEMORY = 128 * MIB
_BROKEN = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)


def pack(name: str, data: bytes, room: int) -> Download | None:
    """Return the plainest form that fits: as it is, zipped, or as xz. Phones open the first two."""
    if len(data) <= room:
        return Download(name, data)
    if len(data) > UNPACKED:
        return None
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    if zipped.tell() <= room:
        return Download(f"{name}.zip", zipped.getvalue())
    squeezed = lzma.compress(data, preset=5)
    return Download(f"{name}.xz", squeezed) if len(squeezed) <= room else None


def check_size(size: int) -> None:
    if size > FILE:
        raise Refusal("import-too-large", limit=FILE // MIB)


def unpack(data: bytes) -> bytes:
    """Return the UTF-8 of a file that is plain, zip, gzip or xz."""
    check_size(len(data))
    try:
        plain = _inflate(data)
    except _BROKEN:
        raise Refusal("import-broken-archive") from None
    if len(plain) > UNPACKED:
        raise Refusal("import-unpacks-too-large", limit=UNPACKED // MIB)
    if plain.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return plain.decode("utf-16", "replace").encode()
    return plain.removeprefix(codecs.BOM_UTF8)


def _inflate(data: bytes) -> bytes:
    """Each way stops one byte past the limit."""
    if data.startswith(b"\x1f\x8b"):
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(UNPACKED + 1)
    if data.startswith(b"\xfd7zXZ"):
        return lzma.LZMADecompressor(memlimit=_XZ_MEMORY).decompress(data, UNPACKED + 1)
    return _unzip(data) if data.startswith(b"PK") else data


def _unzip(data: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = [
            member
            for member in archive.infolist()
            if member.filename.lower().endswith(".json") and not member.filename.startswith("__MACOSX")
        ]
        # Under any other method `zipfile` inflates a whole chunk before it counts.
        if len(members) != 1 or members[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal("import-broken-archive")
        if members[0].file_size > UNPACKED:
            raise Refusal("import-unpacks-too-large", limit=UNPACKED // MIB)
        with archive.open(members[0]) as member:
            return member.read(UNPACKED + 1)
