"""In the made-up language, no lab shows an English word."""

import pytest

from blockplay.base.language import speaking
from blockplay.topics.catalogue import TOPICS, new_lab
from support.exploring import explore
from support.made_up import made_up_language, untranslated

LABS = {f"{topic.folder}/{lab}": lab for topic in TOPICS for lab in topic.labs}


@pytest.mark.slow
@pytest.mark.parametrize("name", LABS)
def test_a_lab_shows_no_english_whatever_is_pressed(name, workspace):
    with speaking(made_up_language()):
        english = {
            word for screen in explore(new_lab(LABS[name], workspace)) for word in untranslated(screen)
        }
    assert not english, " ".join(sorted(english))
