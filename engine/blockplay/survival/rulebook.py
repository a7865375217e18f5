"""The rules as people read them, for any board."""

from blockplay.base.text import isolated
from blockplay.play.rulebook import HouseRule, Rule, Section
from blockplay.survival.blocks import FIRST_VALUES, block_text
from blockplay.survival.board import Board
from blockplay.survival.sentences import amount, faces_up_to
from blockplay.survival.state import MAX_ROUNDS
from blockplay.survival.tokens import FIRST_REWARD

HOUSE_RULES = (
    HouseRule("passing_counts", "Property, stake and halving also act when passed", default=False),
    HouseRule("arrow_per_turn", "In a lane, any roll moves one arrow", default=False),
    HouseRule("failed_exit_cost", "Tokens off the lane's reward for each failed exit", default=0, most=999),
    HouseRule("exact_finish", "The finish needs an exact roll", default=False),
    HouseRule("halve_once", "The reward halves only once", default=False),
)


def rulebook(board: Board) -> list[Section]:
    return [
        Section("The race", _race(board)),
        Section("The lanes", _lanes(board)),
        Section("The track", _track(board)),
        Section("Who writes the block", _picking(board)),
        Section("The block", _block()),
    ]


def _ruling(text: str) -> Rule:
    return Rule(text, ruling=True)


def _race(board: Board) -> list[Rule]:
    return [
        Rule(f"Three players start off the board with no tokens. Be first to {board.track[-1].name} to win."),
        Rule("In a round, seats 1, 2 and 3 each roll and move. A fourth roll picks who writes a block."),
        _ruling(
            f"The finish needs no exact roll. If time runs out, or after {MAX_ROUNDS} rounds, whoever is "
            "furthest along the track wins. A shared lead is a draw."
        ),
    ]


def _lanes(board: Board) -> list[Rule]:
    first, second, third = (isolated(lane.name) for lane in board.lanes)
    needs = [faces_up_to(lane.exit_up_to) for lane in board.lanes]
    pays = [amount(lane.reward) for lane in board.lanes]
    return [
        Rule(
            "Off the board, your roll picks your lane: "
            f"1 or 2 is {first}, 3 or 4 is {second} and 5 or 6 is {third}."
        ),
        _ruling("You start before the first arrow. Later rolls move you that many arrows, up to the third."),
        Rule(
            f"From the third arrow, roll to get out to {board.track[0].name}: "
            f"{first} needs {needs[0]} and pays {pays[0]}; "
            f"{second} needs {needs[1]} and pays {pays[1]}; "
            f"{third} needs {needs[2]} and pays {pays[2]}."
        ),
    ]


def _track(board: Board) -> list[Rule]:
    rules = [
        Rule("Move as many squares as you roll. If you land on a minus sign, pay the bank that much."),
        _ruling("The path, the losses, the prices and the rent are this kit's own, or your teacher's."),
    ]
    if square := board.find("property"):
        rules.append(
            Rule(
                f"On {square.name}, buy the property for {amount(square.cost)} if it has no owner, "
                f"or else pay {amount(board.rent)} in rent. The owner gets the rent."
            )
        )
    if square := board.find("stake"):
        rules.append(Rule(f"On {square.name}, you may buy stake for {amount(square.cost)}."))
    if square := board.find("halving"):
        rules.append(Rule(f"When someone lands on {square.name}, the reward for a block is halved."))
        rules.append(_ruling("It halves each time, for everyone, starting with this round's block."))
    return [
        *rules,
        _ruling("You cannot buy with your last tokens. Rent that has no owner goes to the bank."),
        Rule("If a payment leaves you with nothing, go off the board and start again."),
        _ruling("Pay what you have, and give up your stake and property. You can still earn from blocks."),
    ]


def _picking(board: Board) -> list[Rule]:
    if not board.find("stake"):
        return [Rule("A roll of 1 or 2 picks seat 1, 3 or 4 picks seat 2, and 5 or 6 picks seat 3.")]
    return [
        Rule(
            "If nobody holds stake, or all three do: "
            "1 or 2 picks seat 1, 3 or 4 picks seat 2, and 5 or 6 picks seat 3."
        ),
        Rule("If one holds stake: 1 to 4 picks that player, and 5 and 6 pick one of the others each."),
        Rule("If two hold stake, each has half of the die, and the third player has none."),
        _ruling("Where two players share out faces, the lower seat takes the lower ones."),
    ]


def _block() -> list[Rule]:
    return [
        Rule("Write the first five characters of the last block's hash, then each seat's place and tokens."),
        _ruling(
            "A seat on C4 with 8.5 tokens is P_C4T_8.5. In a lane, use the lane's square; off the board, 0. "
            f"Block 0 is {block_text(FIRST_VALUES)}. The hash is SHA-256. Spaces and capitals don't matter."
        ),
        Rule(
            f"A right block earns the reward, at first {amount(FIRST_REWARD)}. "
            "If it is wrong, the player who points that out and writes it rightly earns the reward."
        ),
        _ruling(
            "The others check in seat order after the writer, and a failed challenge is free. If nobody "
            "mends a wrong block, nobody is paid. The right block always joins the chain. Its reward shows "
            "in the next block."
        ),
    ]
