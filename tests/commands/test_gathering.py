"""The manual's lines for marking a hub's class, run by a real shell."""

import csv
import io
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from blockplay.course.progress.saving import Progress
from blockplay.course.questions.loading import load_questions
from blockplay.topics.catalogue import topic_named
from support.classroom import use_sample_questions

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "install.md"


@pytest.mark.skipif(sys.platform == "win32", reason="A hub runs on Linux.")
def test_gathering_a_second_time_gives_this_weeks_marks(tmp_path, fixtures, class_folder, workspace):
    use_sample_questions(fixtures, class_folder)
    topic, homes = topic_named("hashing"), tmp_path / "homes"
    questions = {question.id: question for question in load_questions(topic, workspace)}
    [lines] = re.findall(r"```sh\n([^`]*/home/\*[^`]*)```", MANUAL.read_text(encoding="utf-8"))
    here = {
        "/home": shlex.quote(str(homes)),
        "/srv/blockplay-class": shlex.quote(str(class_folder)),
        "/opt/blockplay/bin/blockplay": f"{shlex.quote(sys.executable)} -m blockplay",
    }
    script = re.sub("|".join(here), lambda path: here[path[0]], lines).rstrip() + " --csv"

    def answer(pupil, question, text):
        progress = Progress(homes / pupil / "blockplay-work" / "my-work" / "progress.json")
        progress.answer(topic, questions[question], text)

    def marks():
        run = subprocess.run(["sh", "-c", script], cwd=tmp_path, capture_output=True, check=True)
        assert run.stderr == b""
        rows = csv.DictReader(io.StringIO(run.stdout.decode("utf-8-sig")))
        return {row["Name"]: row["Hashing: final"] for row in rows}

    (homes / "teacher").mkdir(parents=True)
    answer("ada", "chance", "2/3")
    answer("ben", "chance", "2/3")
    assert marks() == {"ada": "1", "ben": "1"}
    answer("ada", "word", "collision")
    answer("cy", "chance", "1/2")
    shutil.rmtree(homes / "ben")
    assert marks() == {"ada": "2", "cy": "0"}
