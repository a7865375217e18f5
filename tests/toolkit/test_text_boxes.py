import asyncio

from blockplay.toolkit.panel import Panel
from blockplay.toolkit.text_boxes import ROUND_TRIP_SECONDS, on_enter, text_box

ENTER = None


def submitted(*messages):
    """What a box submits when the page sends these texts and Enters, one hard on another."""
    panel, box, texts = Panel(), text_box("Your answer"), []
    on_enter(panel, [box], lambda: texts.append(box.value))
    panel.show(box)

    async def send():
        for message in messages:
            if message is ENTER:
                box._handle_custom_msg({"event": "submit"}, [])
            else:
                box.set_state({"value": message})
        await asyncio.sleep(ROUND_TRIP_SECONDS)

    asyncio.run(send())
    return texts


def test_an_enter_that_overtakes_the_last_letters_submits_them_too():
    assert submitted("12", ENTER, "128") == ["128"]


def test_an_enter_after_the_last_letter_submits_once():
    assert submitted("12", "128", ENTER) == ["128"]


def test_typing_alone_submits_nothing():
    assert submitted("12", "128") == []
