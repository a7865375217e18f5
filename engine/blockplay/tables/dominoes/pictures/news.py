"""What has just happened: the latest sentences, beside the card that was last shown."""

from collections.abc import Sequence

from blockplay.base.language import _, ngettext
from blockplay.dominoes.scene import Scene
from blockplay.dominoes.sentences import event_sentence
from blockplay.tables.dominoes.pictures.cards import card_picture
from blockplay.toolkit.markup import Markup, tag


def news(scene: Scene, names: Sequence[str]) -> Markup:
    lines = [
        tag("li", event_sentence(event, names), class_="bp-fresh" if is_fresh else None)
        for event, is_fresh in scene.news
    ]
    story = tag("ul", lines or tag("li", _("Nothing has happened yet.")))
    return tag(
        "div",
        tag(
            "h4",
            ngettext(
                "Round {round} · {count:,} card to mine",
                "Round {round} · {count:,} cards to mine",
                scene.view.pile_size,
                round=scene.view.round,
            ),
        ),
        tag("div", card_picture(scene.last_shown), class_="bp-playing-card") if scene.last_shown else None,
        tag(
            "div", story, role="group", aria_label=_("What has just happened"), tabindex=0, class_="bp-story"
        ),
        class_="bp-news",
    )
