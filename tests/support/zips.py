"""ZIPs, sound and otherwise."""

import io
import struct
import warnings
import zipfile

_FIELDS = {"flags": (8, "<H"), "method": (10, "<H"), "packed_size": (20, "<L"), "size": (24, "<L")}


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    """`entries` is a dict, or pairs where a name comes twice."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive, warnings.catch_warnings(action="ignore"):
        for name, content in entries.items() if isinstance(entries, dict) else entries:
            archive.writestr(name, content)
    return stream.getvalue()


def contents_of(folder, prefix=""):
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def claiming(archive, **claims):
    """The same ZIP, whose list says something else of its last entry."""
    data, start = bytearray(archive), archive.rindex(b"PK\x01\x02")
    for field, value in claims.items():
        offset, layout = _FIELDS[field]
        struct.pack_into(layout, data, start + offset, value)
    return bytes(data)
