"""Each stop on a message's way through SHA-256: a heading, a few words and a picture."""

from blockplay.base.language import _, ngettext
from blockplay.base.text import listed
from blockplay.chain.sha256 import BLOCK_BYTES, HASH_BITS, ROUND_CONSTANTS, ROUNDS
from blockplay.toolkit.markup import Content, Markup, filled, paragraph, tag
from blockplay.topics.hashing.pictures import rounds
from blockplay.topics.hashing.pictures.bits import fingerprint, hash_text
from blockplay.topics.hashing.pictures.padding import padding
from blockplay.topics.hashing.pictures.schedule import word_list
from blockplay.topics.hashing.spelling import in_bytes
from blockplay.topics.hashing.steps import BlockSteps, mixes, ripple, schedule_sources
from blockplay.topics.hashing.tour import LENGTH_BYTES, MESSAGE_WORDS, PADDING_STAGES, Stage, Stop, Tour


def stop_page(tour: Tour, stop: Stop) -> Markup:
    heading, sentences = _words(tour, stop)
    if len(tour.blocks) > 1 and stop.stage not in (*PADDING_STAGES, Stage.HASH):
        heading = " ".join(
            [_("Block {number} of {blocks}.", number=stop.block + 1, blocks=len(tour.blocks)), heading]
        )
    said = tag("div", paragraph(heading, kind="big"), paragraph(sentences))
    notes = _mixing(tour.blocks[stop.block], stop.t) if stop.stage is Stage.ROUND else None
    return tag("div", said, tag("div", _drawing(tour, stop)), notes, class_="bp-stop")


def _words(tour: Tour, stop: Stop) -> tuple[str, str]:
    size, t = len(tour.data), stop.t
    match stop.stage:
        case Stage.BYTES:
            return _("Start with the bytes"), _(
                "Your message is {bytes} long. SHA-256 works on full blocks of {size} bytes, so it fills "
                "the empty places. That is called padding.",
                bytes=in_bytes(size),
                size=BLOCK_BYTES,
            )
        case Stage.END_MARK:
            return _("Mark the end"), _(
                "The byte 80 is a 1 bit and seven 0 bits. It shows where the message stops."
            )
        case Stage.ZEROS:
            return _("Fill up with zeros"), ngettext(
                "It takes {count} zero byte to leave just {free} places free.",
                "It takes {count} zero bytes to leave just {free} places free.",
                tour.zeros,
                free=LENGTH_BYTES,
            )
        case Stage.LENGTH:
            return _("Write down the size"), _(
                "The last {last} bytes count the message's bits: {size} × 8 = {bits}, which is {bits:02x} "
                "in hex.",
                last=LENGTH_BYTES,
                size=size,
                bits=8 * size,
            )
        case Stage.WORDS:
            return _("Cut the block into {words} words", words=MESSAGE_WORDS), _(
                "A word is 4 bytes, or 32 bits. The mixing needs {words} words, called the schedule.",
                words=ROUNDS,
            )
        case Stage.SCHEDULE:
            sources = listed([str(source + 1) for source in schedule_sources(t)])
            return _("Make word {number} of {words}", number=t + 1, words=ROUNDS), _(
                "Take words {numbers}. Stir the bits of the second and the last, then add up all four.",
                numbers=sources,
            )
        case Stage.START:
            return _("Set out eight words to mix"), (
                _("They are the result of the block before, so each block passes its work on to the next.")
                if stop.block
                else _(
                    "Every message starts with the same eight. "
                    "They come from the square roots of the first eight prime numbers."
                )
            )
        case Stage.ROUND:
            return _("Round {round} of {rounds}", round=t + 1, rounds=ROUNDS), _(
                "Six words slide one place along. The schedule's word {number} goes into a new a and e.",
                number=t + 1,
            )
        case Stage.ADD:
            return _("Add what we began with"), _(
                "Each word is added to the one that it began as. "
                "Could someone go backwards from here? To undo the rounds they would need the schedule, and "
                "that is made from the message."
            )
        case Stage.HASH:
            return _("Read off the hash"), _(
                "The eight words, side by side, are the {bits} bits of the hash.", bits=HASH_BITS
            )


def _drawing(tour: Tour, stop: Stop) -> Content:
    step = tour.blocks[stop.block]
    match stop.stage:
        case Stage.WORDS:
            return word_list(step.words[:MESSAGE_WORDS])
        case Stage.SCHEDULE:
            return word_list(step.words[: stop.t + 1], schedule_sources(stop.t))
        case Stage.START:
            return rounds.start(step.before)
        case Stage.ROUND:
            return _round(step, stop.t)
        case Stage.ADD:
            return rounds.addition(step)
        case Stage.HASH:
            return fingerprint(tour.hash), paragraph(hash_text(tour.hash))
        case _:
            return padding(tour, stop.stage)


def _round(step: BlockSteps, t: int) -> Content:
    flips = ripple(step)[1 : t + 2]
    return (
        rounds.one_round(step, t),
        paragraph(
            filled(
                _("Flip just the first bit of the block, and by now {some_bits} would differ."),
                some_bits=tag("strong", _("{flips} of these {bits} bits", flips=flips[-1], bits=HASH_BITS)),
            )
        ),
        rounds.ripple_bars(flips),
    )


def _mixing(step: BlockSteps, t: int) -> Markup:
    first, second, word, constant = (
        tag("code", f"{value:08x}") for value in (*mixes(step, t), step.words[t], ROUND_CONSTANTS[t])
    )
    return paragraph(
        filled(
            _(
                "Mix 1 ({first}) stirs e, f, g and h with the word ({word}) and a fixed number "
                "({constant}). Mix 2 ({second}) stirs a, b and c."
            ),
            first=first,
            word=word,
            constant=constant,
            second=second,
        ),
        kind="quiet",
    )
