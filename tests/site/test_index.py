import re
from html import unescape
from itertools import pairwise

import pytest

from blockplay.course.parts import notebook_of
from blockplay.site.screens import screens as templates
from blockplay.topics.catalogue import TOPICS, notebooks


@pytest.fixture(scope="module")
def screens():
    page = templates(TOPICS)
    return dict(re.findall(r'<template data-address="(.*?)"(.*?)</template>', page, re.DOTALL))


def test_every_link_leads_to_a_screen(screens):
    addresses = {*screens, *(notebook.name for notebook in notebooks())}
    links = {unescape(link) for screen in screens.values() for link in re.findall('href="(.*?)"', screen)}
    assert len(links) > len(notebooks())
    assert links <= {f"#{address}" for address in addresses}


def test_the_big_button_leads_through_every_main_part_and_then_home(screens):
    lessons = [notebook_of(topic) for topic in TOPICS if topic.kind != "project"]
    firsts = {lesson.name: lesson.parts[0].address for lesson in lessons}
    walked, address = [], lessons[0].name
    while address and len(walked) < len(screens):
        walked.append(firsts.get(address, address))
        [address] = re.findall(r'href="#([^"]*)" class="button next"', screens[walked[-1]])
    assert walked == [part.address for lesson in lessons for part in lesson.parts if part.kind == "main"]


def test_in_a_project_the_big_button_leads_through_the_code(screens):
    parts = notebook_of(next(topic for topic in TOPICS if topic.kind == "project")).parts
    for part, after in pairwise(parts):
        assert f'href="#{after.address}" class="button next"' in screens[part.address]
    assert f"Part {len(parts)} of {len(parts)}" in screens[parts[-1].address]


def test_no_two_boxes_of_a_lesson_keep_their_code_in_one_file(screens):
    files = [re.findall('data-file="(.*?)"', screen) for screen in screens.values()]
    assert any(files)
    assert [each for each in files if len(set(each)) != len(each)] == []
