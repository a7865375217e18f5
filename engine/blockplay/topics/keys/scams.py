"""Made-up messages for practice in spotting a scam. They name no real firm or person, and give no address."""

from enum import Enum
from typing import NamedTuple


class Sign(Enum):
    WRITES_FIRST = "A stranger or an official writes first"
    PROFIT = "A promised profit"
    PAY_IN_COINS = "A demand to pay in coins"
    HURRY = "Hurry"
    SECRET = "Wants you to give or keep a secret"


class Sentence(NamedTuple):
    text: str
    sign: Sign | None = None


class Message(NamedTuple):
    sender: str
    sentences: tuple[Sentence, ...]
    lesson: str

    @property
    def signs(self) -> list[Sign]:
        return [sentence.sign for sentence in self.sentences if sentence.sign]


MESSAGES = (
    Message(
        "A famous singer's fan page",
        (
            Sentence("Hello, lucky fan! We picked you.", Sign.WRITES_FIRST),
            Sentence("Send 1 coin and get 2 coins back.", Sign.PROFIT),
            Sentence("This ends in ten minutes!", Sign.HURRY),
        ),
        "Nobody doubles your money. Once you have paid, you cannot take the payment back.",
    ),
    Message(
        "Your teacher, on the class page",
        (
            Sentence("Tomorrow we will check each other's signatures."),
            Sentence("Bring the public key that you made in class."),
            Sentence("Keep the secret one to yourself."),
        ),
        "You expected it, and it asks for no money and no secret. A public key is made to be shown.",
    ),
    Message(
        "Wallet Help Desk",
        (
            Sentence("We have noticed a problem with your wallet.", Sign.WRITES_FIRST),
            Sentence("We are sorry for the trouble."),
            Sentence("To keep your coins safe, reply with your secret key or backup words.", Sign.SECRET),
        ),
        "Scams can be polite. Whoever has your secret key has your coins, so no true helper asks for it.",
    ),
    Message(
        "The Office of Fines",
        (
            Sentence("Official notice: your family owes a fine.", Sign.WRITES_FIRST),
            Sentence("You must pay it in bitcoin.", Sign.PAY_IN_COINS),
            Sentence("Pay tonight, or the police will come.", Sign.HURRY),
        ),
        "Fear stops people from thinking. Anyone can type an official name. Stop, and show an adult.",
    ),
    Message(
        "Your cousin, answering your question",
        (
            Sentence("Yes, I have read about Bitcoin."),
            Sentence("Some people made money with it, and others lost a lot."),
            Sentence("Let's talk about it at dinner on Sunday."),
        ),
        "You asked first. It promises nothing, asks for nothing, and there is no rush.",
    ),
    Message(
        "A player from your online game",
        (
            Sentence("You don't know me, but you play really well!", Sign.WRITES_FIRST),
            Sentence("My uncle's trading robot wins every single day.", Sign.PROFIT),
            Sentence("To join, buy some coins and send them to me.", Sign.PAY_IN_COINS),
            Sentence("Don't tell your parents. They wouldn't understand.", Sign.SECRET),
        ),
        "Being friendly costs a scammer nothing. If someone says not to tell an adult, tell an adult.",
    ),
)
