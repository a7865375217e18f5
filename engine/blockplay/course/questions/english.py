"""Every English word that the judging of answers knows.

Not translated: a phrasebook puts other languages into these words.
"""

import re
from collections.abc import Iterable
from functools import lru_cache


def stems(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(stem, words))


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """The same for "change", "changes" and "changing". It need not be a word."""
    word = re.sub("(?<=..)ie[sd]$", "y", word)
    word = re.sub("(?<=..[^s])s$", "", word)
    word = re.sub("(?<=...)(?:ing|ed|e)$", "", word)
    return re.sub(r"(?<=..)([a-z])\1$", r"\1", word)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _numbered(text: str, first: int, step: int = 1) -> dict[str, int]:
    return {word: first + step * place for place, word in enumerate(text.split())}


# Numbers

SMALL_NUMBERS = _numbered(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
    0,
) | {"none": 0, "nothing": 0, "nought": 0, "a": 1, "an": 1, "once": 1, "twice": 2}
TENS = _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
ORDINALS = _numbered("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 1)
PARTS = {word: size for word, size in ORDINALS.items() if size > 2}
PARTS |= {"half": 2, "halve": 2, "quarter": 4, "sixteenth": 16, "hundredth": 100, "thousandth": 1000}
SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
SCALES |= {
    "quadrillion": 10**15,
    "k": 10**3,
    "m": 10**6,
    "mn": 10**6,
    "mil": 10**6,
    "mio": 10**6,
    "bn": 10**9,
}
BEFORE_A_NOUN = {"no": 0, "single": 1}
AGAIN, AND, BY, EXACTLY, IN, MORE, TOO, TWICE = "again", "and", "by", "exactly", "in", "more", "too", "twice"
A, NO, NOT, NUMBER, OF, ONE, POINT = "a", "no", "not", "number", "of", "one", "point"
INSIDE_NUMBERS = _words(
    "and point minus negative percent per cent in every out of over divided by to the power x e chance "
    "chances time times"
)

# These are parts of regular expressions.
MINUS = "minus |negative "
PERCENT = "per ?cent"
OUT_OF = "(?:(?:chances?|times?) )?(?:in every|in|out of|of)"
OVER = "over|divided by"
POWER = "to the power of|to the"
SCALED_PART, OF_A = "half|quarters?", "(?: of)?(?: an?)?"
OPERATIONS = "plus|minus|times|take away|of"
ORDINAL_ENDING, PART_ENDING = r"(?:st|nd|rd|th)(?: one)?\b", r"(?:st|nd|rd|th)s?\b"
ZEROS = r"(?<=\w )0'?s\b", "zeros"
NUMBER_SIGN = r"\bno\. ?(?=\d)"
AS_WELL_AS = "as well as|along with|together with"
THOUSAND = "k| thousand"
ODDS = r"\d+ ?to ?\d+|fifty fifty"
HEDGE = "it is|it's|i think|maybe|about|around|roughly|approximately|exactly"
LEAD_IN = "(?:(?:it is|it's|its|it was|they are) )?(?:(?:an?|the|my|your) )?"

# Other languages

FALSE_FRIENDS = _words("mil mio once billion trillion quadrillion")
"""Elsewhere these are other numbers, so they are read only as a phrasebook lists them."""
TH = "th"
HALF_AFTER_ITS_NOUN = r"((?:\w+ )?)\b([a-z]+) (and a half)\b"
FIRST_OF_TWO_NEGATIVES = r"\b(?:no|not|cannot) (?=(?:[a-z]+ ){0,3}(?:none|nothing|nobody)\b)"

# Units

SAME_UNITS = (
    {"bitcoin", "btc", "₿", "coin"},
    {"satoshi", "sat"},
    {"point", "pt", "pts"},
    {"second", "sec", "s"},
    {"minute", "min", "m"},
    {"hour", "hr", "h"},
    {"year", "yr"},
    {"try", "tries", "guess", "guesses", "attempt", "hash", "hashes"},
)
MEASURES = _words(
    "bit byte bitcoin btc coin token satoshi sat dollar pound euro cent second sec minute min hour hr day "
    "week month year yr"
)
TIME, WHICH_ONE = "tim", "which"  # As stems.
ANY_NOUNS = _words("times coins chance probability likelihood")
"""What any number may count, where the question does not say."""
SCORES = _words("point pt pts")
LABELS = _words("block card era node round seat step")
"""What a number may name, as in "block 6"."""
BEFORE_A_UNIT = _words("more extra new different further other leading single whole total additional")
TOTALS = _words("total altogether overall")
"""These do not answer "How many more?" """
ADDING = _words("more extra another further additional")
LINKS = _words("is are was be = gets get has have needs need takes")
ABOUT_NUMBERS = _words(
    "about around roughly approximately approx ish average avg total altogether overall all more extra "
    "another further still same left number nr amount count equal equals expect expected wait worth long on "
    "at from now back enough longer row front stay stays remain remains drop drops fall falls breaks "
    "again"
)
SHARES = re.compile(r"\b(?:chance|probab|likel|odds|share|fraction|proportion|per ?cent|ratio|what part)|%|/")
"""A question that holds one of these may have the answer 100%."""
HOW_MANY = re.compile(
    rf"\bhow many (?:of (?:the|these|those|its|your) )?(?:(?:{'|'.join(BEFORE_A_UNIT)}) )*([a-z]+)"
)
WHICH = re.compile(
    rf"\b(?:which|what) (?:(?:of|the|these|those|its|your|kind|type|{'|'.join(SMALL_NUMBERS)}) )*([a-z]+)"
)
"""Each finds the noun that a question asks about."""

# Sentences. Words are written without their apostrophes.

ARTICLES = _words("a an the my your ur our its this that these those some")
OWNERS = _words("their his her theirs hers")
YOURS = _words("your yours")
SUBJECTS = _words("i you u we they he she it id ill youd youll wed theyd hed shed")
OTHER_PEOPLE = _words("you we they he she")
OBJECTS = _words("me us him them over out")
HELPERS = _words("would will should must can could shall might do does did always just")
YES, NAY = _words("yes true yeah yep yup y t"), _words("no false untrue nope nah n f")
YES_OR_NO = {"yes": (YES, NAY), "true": (YES, NAY), "no": (NAY, YES), "false": (NAY, YES)}
"""For each of these answers, what says the same and what says the opposite."""
FRAME = _words(
    "it its is was are there the answer i you think thats this that be would must called because go goes "
    "choose pick say"
)
"""What may stand round an answer that is itself a small word, such as "A" or "before"."""
HARMLESS = (
    ARTICLES
    | SUBJECTS
    | HELPERS
    | FRAME
    | _words(
        "am are were been being has have had having im ive youre theyre hes shes theres there here me mine "
        "us him them yours of by with to for in into as up out own only very really simply then also too "
        "maybe perhaps probably definitely obviously surely certainly course sure pretty quite basically "
        "actually exactly like guess believe reckon suppose thought know known say says said mean means "
        "name named call calls term ans result correct right ok okay well um umm erm er uh hmm oh yes yeah "
        "yep so please thanks lol miss sir gave given got took taken made mined chose chosen sent told "
        "did done found saw seen read wrote written missing "
        "used using ummm hmmm "
    )
)
"""Words that say nothing of what the answer is."""
VERBS = stems(
    _words(
        "use need give get take make pick choose send share show tell hand put happen become come call "
        "name contain hold include require involve count calculate find see look seem learn remember "
        "answer want try provide offer pass enter type write change alter tweak adjust vary increment "
        "update fix repair reach start begin receive earn cost pay own check prove work used"
    )
)
"""These say nothing of it either, in any of their forms."""
KINDS = _words("one ones thing word number value field part piece node nodes vertex card cards key kind type")
"""Nouns that may follow an answer and leave it the same: "the private one", "a leaf node"."""
ABOUT_CODES = _words("start starts starting begin begins beginning hex letters digits characters")
DESCRIBING = _words("that which who where what you i only everyone anyone nobody with")
"""After one of the KINDS, these start a description: "the one that I keep"."""
SINGLING_OUT = OWNERS | YOURS | _words("my our one of from else maybe perhaps")
"""In brackets after an answer, these may make it another: "the key (the one of my friend)"."""
QUESTION_WORDS = _words("how what which who whose why when where")
CAUSES = _words("because cause cos coz cuz bc since")
REASONS = CAUSES | _words("so as which that who what when where to for if until")
"""After an answer, these start its explanation."""
ALTERNATIVES = _words("or either nor else vs versus otherwise alternatively")
JOINERS = _words("and plus then also aka")
DENIALS = _words(
    "not no never neither none nothing nobody non nope cannot cant dont doesnt didnt isnt arent wasnt werent "
    "wont wouldnt shouldnt mustnt couldnt aint hasnt havent without"
)
DENYING_PREFIXES = "in|im|un|non|anti"
RETRACTIONS = _words(
    "but except instead rather unless however wrong incorrect false kidding joking jk impossible unlikely"
)
WITHHOLDING = _words(
    "keep hide withhold refuse avoid protect lose forget ignore skip reject deny doubt exceed lack"
)
"""Verbs that may say the opposite of what was asked."""
RELATIONS = _words(
    "before after next previous than less fewer under over below above most nearly almost between beyond "
    "opposite unlike twice double half minus beside besides apart behind ahead following past"
)
"""Words that turn an answer into another: "the block after 6"."""
RATES = _words("each every per")
ECHOES = RATES | _words("first last least other both up")
"""These do so too, unless the question itself uses them."""

# Spelling

KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
VOWELS = "aeiouy"
_SOUNDS = (("ph", "f"), ("c(?=[eiy])|z", "s"), ("[cq]", "k"), ("x", "ks"), (r"(.)\1+", r"\1"))


def sound(word: str) -> str:
    """The same for "private" and "privet": the consonants, as they are heard."""
    for letters, heard in _SOUNDS:
        word = re.sub(letters, heard, word)
    return word[:1] + re.sub(f"[{VOWELS}]", "", word[1:])


def plurals(word: str) -> set[str]:
    irregular = {re.sub("fe?$", "ves", word), re.sub("(?<![aeiou])y$", "ies", word)}
    return {f"{word}s", f"{word}es", *irregular} - {word}
