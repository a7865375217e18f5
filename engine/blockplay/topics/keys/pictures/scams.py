"""A message as it looks on a phone, with its warning signs marked once the learner has judged it."""

from blockplay.base.language import _
from blockplay.toolkit.markup import Markup, filled, tag
from blockplay.topics.keys.scams import Message, Sentence


def phone(message: Message, *, shows_signs: bool) -> Markup:
    return tag(
        "div",
        tag("div", filled(_("From: {sender}"), sender=tag("b", _(message.sender))), class_="bp-sender"),
        (_bubble(sentence, shows_signs) for sentence in message.sentences),
        class_="bp-phone",
    )


def _bubble(sentence: Sentence, shows_signs: bool) -> Markup:
    if shows_signs and sentence.sign:
        warning = tag("div", f"▲ {_(sentence.sign.value)}", class_="bp-sign")
        return tag("div", _(sentence.text), warning, class_="bp-bubble bp-suspect")
    return tag("div", _(sentence.text), class_="bp-bubble")
