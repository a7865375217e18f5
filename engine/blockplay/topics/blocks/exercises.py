"""Write a block, link it, and check a whole chain."""

from collections.abc import Sequence
from math import inf
from random import Random

from blockplay.base.arguments import whole
from blockplay.base.language import N_, _
from blockplay.course.marking.exercises import Case, Exercise
from blockplay.survival.blocks import FIRST_LINK, PARTS, Block, Part, Validity, block_text, seal, validities
from blockplay.survival.board import SEATS
from blockplay.survival.example import example_chain
from blockplay.topics.blocks.tampering import with_link_mended, with_more_tokens, with_text


def example_texts(count: int | None) -> list[str]:
    """The texts of the first blocks of the lesson's example game."""
    refusal = _("example_texts takes a whole number of blocks, not {found}.")
    return [block.text for block in example_chain()[: None if count is None else whole(count, refusal, -inf)]]


def seats_in(block: Block) -> list[tuple[str, str]]:
    """Each seat's position and tokens, as `write_block` takes them."""
    said = dict(zip(PARTS, block.values, strict=True))
    return [(said[Part("position", seat)], said[Part("tokens", seat)]) for seat in SEATS]


def _written(block: Block, hint: str = "") -> Case:
    return Case((block.link, seats_in(block)), block.text, hint=hint)


def _write_block_cases() -> list[Case]:
    first, *later = example_chain()
    return [
        _written(
            first, N_('Start with the link. For each seat add "P_", its position, "T_" and its tokens.')
        ),
        *(_written(block, N_("Keep the seats in order, each with its position first.")) for block in later),
    ]


def _next_link_cases() -> list[Case]:
    hint = N_("Hash the whole text, write the hash in hex, and keep its first five characters.")
    return [Case((block.text,), block.next_link, hint=hint) for block in example_chain()]


def _verified(chain: Sequence[Block], *, about: str = "", hint: str = "") -> Case:
    expected = [verdict is Validity.VALID for verdict in validities(chain)]
    return Case(([block.text for block in chain],), expected, hint=hint, about=about)


def _verify_chain_cases() -> list[Case]:
    honest = example_chain()[:5]
    changed = with_more_tokens(honest, 1, seat=0, extra=10)
    new_start = with_text(honest[:2], 0, f"00001{honest[0].text[5:]}")
    last_changed = with_more_tokens(honest, 4, seat=2, extra=10)
    return [
        _verified(
            honest,
            about=N_("five honest blocks"),
            hint=N_("Give one True or False for every block, block 0 too."),
        ),
        _verified(
            changed,
            about=N_("five blocks, with block 1 changed"),
            hint=N_("Block 2's link does not fit. No block after it is valid, even if its own link fits."),
        ),
        _verified(
            with_link_mended(changed, 2),
            about=N_("five blocks, with block 1 changed and block 2's link mended"),
            hint=N_("The break moves on."),
        ),
        _verified(
            with_link_mended(new_start, 1),
            about=N_("a chain that starts 00001"),
            hint=N_('Block 0 must start "00000".'),
        ),
        _verified(
            last_changed,
            about=N_("five blocks, with the last changed"),
            hint=N_("No link covers the last block yet."),
        ),
        _verified(
            with_text(honest, 4, f"{honest[4].link[:4]}{int(honest[4].link[4] == '0')}{honest[4].text[5:]}"),
            about=N_("five blocks, with the last character of the last link changed"),
            hint=N_("Check all five characters of every link, the last block's too."),
        ),
        _verified([], about=N_("no blocks"), hint=N_("An empty chain gives an empty list.")),
    ]


def _any_chain(chance: Random, length: int) -> tuple[Block, ...]:
    """An honest one, of the example's positions with other tokens."""
    chain: list[Block] = []
    for model in chance.choices(example_chain(), k=length):
        seats = (value for position, _ in seats_in(model) for value in (position, str(chance.randrange(500))))
        chain.append(seal((chain[-1].next_link if chain else FIRST_LINK, *seats)))
    return tuple(chain)


def _any_verdict(chance: Random) -> Case:
    chain = _any_chain(chance, chance.randint(2, 7))
    return _verified(with_more_tokens(chain, chance.randrange(len(chain)), seat=0, extra=chance.randrange(4)))


WRITE_BLOCK = Exercise(
    "write_block",
    cases=_write_block_cases,
    unseen=lambda chance: map(_written, _any_chain(chance, 10)),
    hint=N_('f"P_{position}T_{tokens}" is one seat.'),
    ready_made=(block_text, seal),
)
NEXT_LINK = Exercise(
    "next_link",
    cases=_next_link_cases,
    unseen=lambda chance: [Case((block.text,), block.next_link) for block in _any_chain(chance, 10)],
    hint=N_("Start from sha256(text.encode()).hex()."),
)
VERIFY_CHAIN = Exercise(
    "verify_chain",
    cases=_verify_chain_cases,
    unseen=lambda chance: [_any_verdict(chance) for _ in range(20)],
    hint=N_("Go through the texts. Remember which link you expect next, and whether all is well so far."),
    ready_made=(validities,),
)
