"""The manual's lines for marking a hub's class, run by a real shell."""

import csv
import io
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from support.classroom import save_progress, use_sample_questions, work_of

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "install.md"


@pytest.mark.skipif(sys.platform == "win32", reason="A hub runs on Linux.")
def test_gathering_a_second_time_gives_this_weeks_marks(tmp_path, fixtures, class_folder):
    use_sample_questions(fixtures, class_folder)
    homes = tmp_path / "homes"
    [lines] = re.findall(r"```sh\n([^`]*/home/\*[^`]*)```", MANUAL.read_text(encoding="utf-8"))
    here = {
        "/home": shlex.quote(str(homes)),
        "/srv/blockplay-class": shlex.quote(str(class_folder)),
        "/opt/blockplay/bin/blockplay": f"{shlex.quote(sys.executable)} -m blockplay",
    }
    script = re.sub("|".join(here), lambda path: here[path[0]], lines).rstrip() + " --csv"

    def answer(pupil, **tries):
        save_progress(homes / pupil / "blockplay-work", replace(work_of("", **tries), learner=pupil))

    def marks():
        run = subprocess.run(["sh", "-c", script], cwd=tmp_path, capture_output=True, check=True)
        rows = csv.DictReader(io.StringIO(run.stdout.decode("utf-8-sig")))
        return {row["Name"]: row["Hashing: final"] for row in rows}

    (homes / "teacher").mkdir(parents=True)
    answer("ada", chance=["2/3"])
    answer("ben", chance=["2/3"])
    assert marks() == {"ada": "1", "ben": "1"}
    answer("ada", chance=["2/3"], word=["collision"])
    answer("cy", chance=["1/2"])
    shutil.rmtree(homes / "ben")
    assert marks() == {"ada": "2", "cy": "0"}
