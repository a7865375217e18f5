"""Each stop on a message's way through SHA-256: a heading, a few words and a picture."""

from blockplay.base.text import counted, listed
from blockplay.chain.sha256 import BLOCK_BYTES, HASH_BITS, ROUND_CONSTANTS, ROUNDS
from blockplay.toolkit.markup import Content, Markup, paragraph, tag
from blockplay.topics.hashing.pictures import rounds
from blockplay.topics.hashing.pictures.bits import fingerprint, hash_text
from blockplay.topics.hashing.pictures.padding import padding
from blockplay.topics.hashing.pictures.schedule import word_list
from blockplay.topics.hashing.steps import BlockSteps, mixes, ripple, schedule_sources
from blockplay.topics.hashing.tour import LENGTH_BYTES, MESSAGE_WORDS, PADDING_STAGES, Stage, Stop, Tour


def stop_page(tour: Tour, stop: Stop) -> Markup:
    heading, sentences = _words(tour, stop)
    if len(tour.blocks) > 1 and stop.stage not in (*PADDING_STAGES, Stage.HASH):
        heading = f"Block {stop.block + 1} of {len(tour.blocks)}. {heading}"
    said = tag("div", paragraph(heading, kind="big"), paragraph(sentences))
    notes = _mixing(tour.blocks[stop.block], stop.t) if stop.stage is Stage.ROUND else None
    return tag("div", said, tag("div", _drawing(tour, stop)), notes, class_="bp-stop")


def _words(tour: Tour, stop: Stop) -> tuple[str, str]:
    size, t = len(tour.data), stop.t
    match stop.stage:
        case Stage.BYTES:
            return "Start with the bytes", (
                f"Your message is {counted(size, 'byte')} long. SHA-256 works on full blocks of "
                f"{BLOCK_BYTES} bytes, so it fills the empty places. That is called padding."
            )
        case Stage.END_MARK:
            return (
                "Mark the end",
                "The byte 80 is a 1 bit and seven 0 bits. It shows where the message stops.",
            )
        case Stage.ZEROS:
            return "Fill up with zeros", (
                f"It takes {counted(tour.zeros, 'zero byte')} to leave just {LENGTH_BYTES} places free."
            )
        case Stage.LENGTH:
            return "Write down the size", (
                f"The last {LENGTH_BYTES} bytes count the message's bits: {size} × 8 = {8 * size}, "
                f"which is {8 * size:02x} in hex."
            )
        case Stage.WORDS:
            return f"Cut the block into {MESSAGE_WORDS} words", (
                f"A word is 4 bytes, or 32 bits. The mixing needs {ROUNDS} words, called the schedule."
            )
        case Stage.SCHEDULE:
            sources = listed([str(source + 1) for source in schedule_sources(t)])
            return f"Make word {t + 1} of {ROUNDS}", (
                f"Take words {sources}. Stir the bits of the second and the last, then add up all four."
            )
        case Stage.START:
            return "Set out eight words to mix", (
                "They are the result of the block before, so each block passes its work on to the next."
                if stop.block
                else "Every message starts with the same eight. They come from the square roots of the "
                "first eight prime numbers."
            )
        case Stage.ROUND:
            return f"Round {t + 1} of {ROUNDS}", (
                f"Six words slide one place along. The schedule's word {t + 1} goes into a new a and e."
            )
        case Stage.ADD:
            return "Add what we began with", (
                "Each word is added to the one that it began as. Could someone go backwards from here? "
                "To undo the rounds they would need the schedule, and that is made from the message."
            )
        case Stage.HASH:
            return (
                "Read off the hash",
                f"The eight words, side by side, are the {HASH_BITS} bits of the hash.",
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
            "Flip just the first bit of the block, and by now ",
            tag("strong", f"{flips[-1]} of these {HASH_BITS} bits"),
            " would differ.",
        ),
        rounds.ripple_bars(flips),
    )


def _mixing(step: BlockSteps, t: int) -> Markup:
    first, second, word, constant = (
        tag("code", f"{value:08x}") for value in (*mixes(step, t), step.words[t], ROUND_CONSTANTS[t])
    )
    return paragraph(
        ("Mix 1 (", first, ") stirs e, f, g and h with the word (", word, ") and a fixed number ("),
        (constant, "). Mix 2 (", second, ") stirs a, b and c."),
        kind="quiet",
    )
