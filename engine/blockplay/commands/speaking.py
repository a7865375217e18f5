"""What `--language` does."""

from argparse import Namespace

from blockplay.base.errors import BadInput
from blockplay.base.language import ENGLISH, Language, speak
from blockplay.base.language_folders import language_called, language_of
from blockplay.base.places import Workspace


def speak_as_asked(arguments: Namespace, workspace: Workspace | None = None) -> Language:
    """The language that was named, or else the one that the work folder remembers.

    Its faults are told with a teacher's other unused changes.
    """
    workspace = workspace or _found()
    if arguments.language is not None:
        language = language_called(arguments.language, workspace)
    else:
        language = language_of(workspace) if workspace else ENGLISH
    speak(language)
    return language


def _found() -> Workspace | None:
    try:
        return Workspace.find()
    except BadInput:  # The current folder is gone, and the command may not need it.
        return None
