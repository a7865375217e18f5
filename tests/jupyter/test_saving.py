from blockplay.jupyter.saving import strip_widgets

WIDGET = {"output_type": "display_data", "data": {"application/vnd.jupyter.widget-view+json": {}}}
TEXT = {"output_type": "stream", "name": "stdout", "text": "21"}


def test_widgets_are_left_out_and_a_pupils_own_output_is_kept():
    cells = [{"outputs": [TEXT, WIDGET], "execution_count": 1}, {"outputs": [TEXT], "execution_count": 2}, {}]
    notebook = {"cells": cells, "metadata": {"widgets": {}, "kernelspec": {}}}
    strip_widgets(model={"type": "notebook", "content": notebook}, path="lesson.ipynb")
    assert notebook == {
        "cells": [
            {"outputs": [TEXT], "execution_count": None},
            {"outputs": [TEXT], "execution_count": 2},
            {},
        ],
        "metadata": {"kernelspec": {}},
    }


def test_other_files_are_saved_as_they_are():
    model = {"type": "file", "content": "words"}
    strip_widgets(model=model)
    assert model == {"type": "file", "content": "words"}
