"""Turns what the browser has stored back into files. Two tabs that save at once each leave a version."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from blockplay.base.errors import BadFile
from blockplay.base.writing import json_text
from blockplay.course.progress.file_format import work_to_data
from blockplay.course.progress.saving import FILE_NAME, KIND, progress_from_data
from blockplay.course.progress.work import merged


def restore(name: str, stored: Iterable[bytes], saved_at: float) -> None:
    """The `stored` versions come oldest first. Answers add up, and of any other file the newest counts."""
    path, versions = Path(name), list(map(bytes, stored))
    if not versions:
        path.unlink(missing_ok=True)
        return
    content = versions[-1]
    if path.name == FILE_NAME and len(versions) > 1:
        works = []
        for version in versions:
            with suppress(BadFile, ValueError):  # If all are damaged, Progress says so, and keeps one.
                works.append(progress_from_data(json.loads(version), FILE_NAME))
        if works:
            content = json_text(work_to_data(merged(works), KIND)).encode(errors="backslashreplace")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    os.utime(path, (saved_at, saved_at))
