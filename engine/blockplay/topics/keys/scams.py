"""Made-up messages for practice in spotting a scam. They name no real firm or person, and give no address."""

from enum import Enum
from typing import NamedTuple

from blockplay.base.language import N_, _


class WarningSign(Enum):
    WRITES_FIRST = N_("A stranger or an official writes first")
    PROFIT = N_("A promised profit")
    PAY_IN_COINS = N_("A demand to pay in coins")
    HURRY = N_("Hurry")
    SECRET = N_("Wants you to give or keep a secret")


class Sentence(NamedTuple):
    text: str
    sign: WarningSign | None = None


class Message(NamedTuple):
    sender: str
    sentences: tuple[Sentence, ...]
    lesson: str

    @property
    def text(self) -> str:
        return " ".join(_(sentence.text) for sentence in self.sentences)

    @property
    def signs(self) -> list[WarningSign]:
        return [sentence.sign for sentence in self.sentences if sentence.sign]


MESSAGES = (
    Message(
        sender=N_("A famous singer's fan page"),
        sentences=(
            Sentence(N_("Hello, lucky fan! We picked you."), WarningSign.WRITES_FIRST),
            Sentence(N_("Send 1 coin and get 2 coins back."), WarningSign.PROFIT),
            Sentence(N_("This ends in ten minutes!"), WarningSign.HURRY),
        ),
        lesson=N_("Nobody doubles your money. Once you have paid, there is nobody to ring to get it back."),
    ),
    Message(
        sender=N_("Your teacher, on the class page"),
        sentences=(
            Sentence(N_("Tomorrow we will check each other's signatures.")),
            Sentence(N_("Bring the public key that you made in class.")),
            Sentence(N_("Keep the secret one to yourself.")),
        ),
        lesson=N_(
            "You expected it, and it asks for no money and no secret. A public key is made to be shown."
        ),
    ),
    Message(
        sender=N_("Wallet Help Desk"),
        sentences=(
            Sentence(N_("We have noticed a problem with your wallet."), WarningSign.WRITES_FIRST),
            Sentence(N_("We are sorry for the trouble.")),
            Sentence(
                N_("To keep your coins safe, reply with your secret key or seed phrase."), WarningSign.SECRET
            ),
        ),
        lesson=N_(
            "Scams can be polite. Whoever has your secret has your coins, so no true helper asks for it."
        ),
    ),
    Message(
        sender=N_("The Office of Fines"),
        sentences=(
            Sentence(N_("Official notice: your family owes a fine."), WarningSign.WRITES_FIRST),
            Sentence(N_("You must pay it in bitcoin."), WarningSign.PAY_IN_COINS),
            Sentence(N_("Pay tonight, or the police will come."), WarningSign.HURRY),
        ),
        lesson=N_(
            "Fear stops people from thinking. Anyone can use an official name. Tell someone you trust."
        ),
    ),
    Message(
        sender=N_("Your cousin, answering your question"),
        sentences=(
            Sentence(N_("Yes, I have read about Bitcoin.")),
            Sentence(N_("Some people made money with it, and others lost a lot.")),
            Sentence(N_("Let's talk about it at dinner on Sunday.")),
        ),
        lesson=N_("You asked first. It promises nothing, asks for nothing, and there is no rush."),
    ),
    Message(
        sender=N_("A player from your online game"),
        sentences=(
            Sentence(N_("You don't know me, but you play really well!"), WarningSign.WRITES_FIRST),
            Sentence(N_("My uncle's trading robot wins every single day."), WarningSign.PROFIT),
            Sentence(N_("To join, buy some coins and send them to me."), WarningSign.PAY_IN_COINS),
            Sentence(N_("Don't tell your family. They wouldn't understand."), WarningSign.SECRET),
        ),
        lesson=N_("Being friendly costs a scammer nothing. If you are told to keep quiet, tell someone."),
    ),
)
