"""What `--language` does."""

import sys
from argparse import Namespace

from blockplay.base.language import Language, _, speak
from blockplay.base.language_folders import language_called, language_of
from blockplay.base.places import Workspace
from blockplay.base.text import one_line
from blockplay.course.questions.phrasebook import phrasebook_of

MOST_FAULTS_TOLD = 3


def speak_as_asked(arguments: Namespace, workspace: Workspace) -> Language:
    """The language that was named, or else the one that the work folder remembers."""
    named = arguments.language
    language = language_called(named, workspace) if named else language_of(workspace)
    speak(language)
    for fault in (*phrasebook_of(language).faults, *language.faults)[:MOST_FAULTS_TOLD]:
        print(one_line(_("Note: {fault} English shows in its place.", fault=fault)), file=sys.stderr)
    return language
