"""A language that the kit ships is whole. `blockplay translate CODE --kit` says what it lacks."""

import pytest

from blockplay.base.language_folders import KIT_LANGUAGES
from blockplay.translating.checking import faults, missing
from blockplay.translating.messages import messages_by_file

each_language = pytest.mark.parametrize("folder", sorted(KIT_LANGUAGES.iterdir()), ids=lambda path: path.name)


@each_language
def test_every_message_has_a_translation_of_its_present_english(folder):
    assert missing(folder, messages_by_file()) == {}


@each_language
def test_no_translation_is_at_fault(folder):
    assert list(faults(folder)) == []
