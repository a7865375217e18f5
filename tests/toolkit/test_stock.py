from ipywidgets import Widget
from ipywidgets.widgets.widget import _instances as live_widgets

from blockplay.toolkit.layout import column, fixed
from blockplay.toolkit.panel import Panel
from blockplay.toolkit.stock import HTML, discard


def shown(*widgets):
    panel = Panel()
    panel.show(*widgets)
    return panel


def test_a_widget_reaches_the_page_with_its_panel_and_no_sooner():
    text = fixed("Hello")
    box = column(text)
    assert text.comm is None and box.comm is None
    shown(box)
    assert text.comm and box.comm


def test_a_further_widget_costs_one_model():
    box = column(fixed("First"))
    shown(box)
    before = len(live_widgets)
    box.children += (fixed("Second"),)
    assert len(live_widgets) == before + 1


def test_discarding_a_panel_frees_all_its_models_and_spares_those_of_others():
    kept = HTML()
    shown(kept)
    before = len(live_widgets)
    discard(shown(column(HTML(), HTML())))
    assert len(live_widgets) == before
    assert kept.layout.comm and kept.style.comm


def test_a_notebook_can_resize_one_panel_alone():
    narrow, other = shown(HTML()), shown(HTML())
    narrow.layout.width = "300px"
    assert other.layout.width is None and narrow.children[1].layout.width is None


def test_panels_can_still_be_made_after_every_widget_was_closed():
    shown(HTML())
    Widget.close_all()
    assert shown(HTML()).children[1].layout.comm
