"""The rules as people read them, for any board."""

from blockplay.base.language import N_, _
from blockplay.play.rulebook import HouseRule, Rule, Section
from blockplay.survival.blocks import FIRST_VALUES, block_text
from blockplay.survival.board import Board
from blockplay.survival.sentences import amount, faces_up_to, lane_name
from blockplay.survival.state import MAX_ROUNDS
from blockplay.survival.tokens import FIRST_REWARD

HOUSE_RULES = (
    HouseRule("passing_counts", N_("Property, stake and halving also act when passed"), default=False),
    HouseRule("arrow_per_turn", N_("In a lane, any roll moves one arrow"), default=False),
    HouseRule(
        "failed_exit_cost", N_("Tokens off the lane's reward for each failed exit"), default=0, most=999
    ),
    HouseRule("exact_finish", N_("The finish needs an exact roll"), default=False),
    HouseRule("halve_once", N_("The reward halves only once"), default=False),
)


def rulebook(board: Board) -> list[Section]:
    return [
        Section(_("The race"), _race(board)),
        Section(_("The lanes"), _lanes(board)),
        Section(_("The track"), _track(board)),
        Section(_("Who writes the block"), _picking(board)),
        Section(_("The block"), _block()),
    ]


def _ruling(text: str) -> Rule:
    return Rule(text, ruling=True)


def _race(board: Board) -> list[Rule]:
    return [
        Rule(
            _(
                "Three players start off the board with no tokens. Be first to {finish} to win.",
                finish=board.track[-1].name,
            )
        ),
        Rule(_("In a round, seats 1, 2 and 3 each roll and move. A fourth roll picks who writes a block.")),
        _ruling(
            _(
                "The finish needs no exact roll. If time runs out, or after {rounds} rounds, whoever is "
                "furthest along the track wins. A shared lead is a draw.",
                rounds=MAX_ROUNDS,
            )
        ),
    ]


def _lanes(board: Board) -> list[Rule]:
    first, second, third = (lane_name(lane.name) for lane in board.lanes)
    needs = [faces_up_to(lane.exit_up_to) for lane in board.lanes]
    pays = [amount(lane.reward) for lane in board.lanes]
    return [
        Rule(
            _(
                "Off the board, your roll picks your lane: "
                "1 or 2 is {first}, 3 or 4 is {second} and 5 or 6 is {third}.",
                first=first,
                second=second,
                third=third,
            )
        ),
        _ruling(
            _("You start before the first arrow. Later rolls move you that many arrows, up to the third.")
        ),
        Rule(
            _(
                "From the third arrow, roll to get out to {start}: {first} needs {first_roll} and pays "
                "{first_reward}; {second} needs {second_roll} and pays {second_reward}; {third} needs "
                "{third_roll} and pays {third_reward}.",
                start=board.track[0].name,
                first=first,
                first_roll=needs[0],
                first_reward=pays[0],
                second=second,
                second_roll=needs[1],
                second_reward=pays[1],
                third=third,
                third_roll=needs[2],
                third_reward=pays[2],
            )
        ),
    ]


def _track(board: Board) -> list[Rule]:
    rules = [
        Rule(_("Move as many squares as you roll. If you land on a minus sign, pay the bank that much.")),
        _ruling(_("The path, the losses, the prices and the rent are this kit's own, or your teacher's.")),
    ]
    if square := board.find("property"):
        rules.append(
            Rule(
                _(
                    "On {square}, buy the property for {price} if it has no owner, or else pay {rent} in "
                    "rent. The owner gets the rent.",
                    square=square.name,
                    price=amount(square.cost),
                    rent=amount(board.rent),
                )
            )
        )
    if square := board.find("stake"):
        rules.append(
            Rule(
                _(
                    "On {square}, you may buy stake for {price}.",
                    square=square.name,
                    price=amount(square.cost),
                )
            )
        )
    if square := board.find("halving"):
        rules.append(
            Rule(_("When someone lands on {square}, the reward for a block is halved.", square=square.name))
        )
        rules.append(_ruling(_("It halves each time, for everyone, starting with this round's block.")))
    return [
        *rules,
        _ruling(_("You cannot buy with your last tokens. Rent that has no owner goes to the bank.")),
        Rule(_("If a payment leaves you with nothing, go off the board and start again.")),
        _ruling(_("Pay what you have, and give up your stake and property. You can still earn from blocks.")),
    ]


def _picking(board: Board) -> list[Rule]:
    if not board.find("stake"):
        return [Rule(_("A roll of 1 or 2 picks seat 1, 3 or 4 picks seat 2, and 5 or 6 picks seat 3."))]
    return [
        Rule(
            _(
                "If nobody holds stake, or all three do: "
                "1 or 2 picks seat 1, 3 or 4 picks seat 2, and 5 or 6 picks seat 3."
            )
        ),
        Rule(_("If one holds stake: 1 to 4 picks that player, and 5 and 6 pick one of the others each.")),
        Rule(_("If two hold stake, each has half of the die, and the third player has none.")),
        _ruling(_("Where two players share out faces, the lower seat takes the lower ones.")),
    ]


def _block() -> list[Rule]:
    return [
        Rule(
            _("Write the first five characters of the last block's hash, then each seat's place and tokens.")
        ),
        _ruling(
            _(
                "A seat on C4 with 8.5 tokens is P_C4T_8.5. In a lane, use the lane's square; off the "
                "board, 0. Block 0 is {text}. The hash is SHA-256. Spaces and capitals don't matter.",
                text=block_text(FIRST_VALUES),
            )
        ),
        Rule(
            _(
                "A right block earns the reward, at first {reward}. "
                "If it is wrong, the player who points that out and writes it rightly earns the reward.",
                reward=amount(FIRST_REWARD),
            )
        ),
        _ruling(
            _(
                "The others check in seat order after the writer, and a failed challenge is free. "
                "If nobody mends a wrong block, nobody is paid. The right block always joins the chain. "
                "Its reward shows in the next block."
            )
        ),
    ]
