"""Freeze a release in tests/released/: python tests/tools/freeze_release.py [CHECKOUT]

All is made by the code in CHECKOUT, which is by default this one.
"""

import json
import re
import shutil
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]


def notebooks(checkout):
    found = {}
    for path in sorted(checkout.glob("notebooks/*.ipynb")):
        cells = [cell for cell in json.loads(path.read_text("utf-8"))["cells"] if cell["cell_type"] == "code"]
        found[path.stem] = {"cells": ["".join(cell["source"]) for cell in cells]}
        if (solutions := checkout / "lessons" / path.stem / "solutions.py").exists():
            found[path.stem]["solutions"] = solutions.read_text("utf-8")
    return found


def manual(checkout):
    paths = [checkout / "README.md", *sorted(checkout.glob("docs/*.md"))]
    pages = {path.name: path.read_text("utf-8") for path in paths}

    def blocks(text, language):
        return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)

    # A page's sessions build on each other.
    found = {"pycon": {page: "\n".join(each) for page in pages if (each := blocks(pages[page], "pycon"))}}
    for language in ("python", "json", "toml"):
        found[language] = {
            f"{page} {number}": block
            for page, text in pages.items()
            for number, block in enumerate(blocks(text, language), 1)
        }
    rows = re.findall(r"^\| `(blockplay[\w.]*)` \|(.*)", pages["api.md"], re.MULTILINE)
    spans = re.findall(r"`([^`\n]+)`", re.sub(r"```.*?```", "", pages["api.md"], flags=re.DOTALL))
    spans += re.findall(r"\.\w+", found["pycon"]["api.md"])
    return found | {
        "commands": commands("\n".join(pages.values())),
        "modules": {module: re.findall(r"`(\w+)", row) for module, row in rows},
        "words of the API": sorted(
            {word for span in spans for word in re.findall(r"\w+", span.split("(")[0])}
        ),
    }


def commands(text):
    """Those that can be given as they stand, need no server, and do not depend on the computer."""
    call = r"(?:^|`)(?:python start\.py|blockplay) ((?:lab|teach|(?:print|report|replay|simulate) \w).*?)"
    lines = re.findall(rf"{call}(?:`|  | >|$)", text, re.MULTILINE)
    return sorted({line for line in lines if "[" not in line and "--hub" not in line})


def write_json(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


def freeze(checkout):
    sys.path[:0] = [str(checkout / "engine"), str(TESTS)]
    import blockplay
    from released.probes import PROBES
    from released.record import HERE, Release
    from released.saving import write_saved_files

    if not Path(blockplay.__file__).is_relative_to(checkout):
        sys.exit(f"{checkout} holds no blockplay.")
    release = Release(HERE / blockplay.__version__)
    if release.folder.exists():
        sys.exit(f"{release.folder} is frozen already.")
    try:
        write_json(release.folder / "notebooks.json", notebooks(checkout))
        write_json(release.folder / "manual.json", manual(checkout))
        write_saved_files(release)
        for name, probe in PROBES.items():
            results = {case: probe.run(release, case) for case in probe.cases(release)}
            write_json(release.folder / "results" / f"{name}.json", results)
    except BaseException:
        shutil.rmtree(release.folder)
        raise
    print(f"Wrote {release.folder}.")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]).resolve() if sys.argv[1:] else TESTS.parent)
