"""The second step of a build: the lessons and a class's own files, with Python alone."""

import re
from collections.abc import Callable
from pathlib import Path

from blockplay.base.places import Workspace, class_files, kit_folder
from blockplay.site.archives import checksum, files_in, gzipped, tarred, under
from blockplay.site.index import index_page
from blockplay.site.runtime import SITE_PACKAGES, runtime


def build(folder: Path, workspace: Workspace, say: Callable[[str], object]) -> None:
    lessons = under("lessons", files_in(kit_folder("lessons"), lambda name: name.endswith("/questions.toml")))
    lessons |= under("notebooks", files_in(kit_folder("notebooks"), lambda name: "teacher" not in name))
    own = {name: path.read_bytes() for name in class_files() if (path := workspace.class_file(name))}
    archive = tarred(under(f"{SITE_PACKAGES}/blockplay", lessons) | under("class", own))
    files = runtime(say) | {"lessons.bin": gzipped(archive), "licences.txt": b""}
    (folder / "files").mkdir(parents=True, exist_ok=True)
    listed = {}
    for name, content in files.items():
        stem, ending = name.split(".")
        if ending in ("js", "css"):
            key = re.sub(r"-\w+\.", ".", name)
        else:
            key, name = name.removesuffix(".bin"), f"{stem}-{checksum(content)}.{ending}"
        (folder / "files" / name).write_bytes(content)
        listed[key] = (f"files/{name}", len(content))
    (folder / "index.html").write_text(index_page(listed), "utf-8")
