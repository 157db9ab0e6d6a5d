"""The lessons, in the journey's order. A step must fit four lines of the smallest terminal."""

from minesweeper_tui.coach.review.topics import Habit
from minesweeper_tui.engine.square import Square
from minesweeper_tui.learn import exercises
from minesweeper_tui.learn.clicks import ClicksPuzzle
from minesweeper_tui.learn.exercises import easiest_first, of_pattern
from minesweeper_tui.learn.guessing import (
    EndgamePuzzle,
    FiftyFiftyPuzzle,
    GuessPuzzle,
    ProgressPuzzle,
)
from minesweeper_tui.learn.lesson import Lesson, drawn, step
from minesweeper_tui.learn.puzzle import ChordPuzzle, FlagPuzzle, Puzzle
from minesweeper_tui.learn.variant_lessons import VARIANT_LESSONS
from minesweeper_tui.solver.guessing.guess import GuessRule
from minesweeper_tui.solver.proof.patterns import Pattern

LESSONS = (
    Lesson(
        "numbers",
        "Reading numbers",
        Puzzle(drawn("..... ..... ...F# ...#* ...*#"), Square.parse("B4")),
        (
            step(
                "Some of the hidden squares are mines. Dig a mine and you lose. "
                "Dig all the other squares and you win."
            ),
            step(
                "A number counts the mines that touch it, corners too. The 1 at C3 (column C, "
                "row 3) has one mine in D3 or D4.",
                "C3",
                "D3 D4",
            ),
            step(
                "The 1 at C2 touches only one hidden square, so that must be a mine. We have put "
                "a flag on it.",
                "C2",
            ),
            step("So the 1 at C3 has its mine, and D4 is safe.", "C3", safe="D4"),
            step("Dig D4: click it, or go there with the arrows and press {dig}.", safe="D4"),
        ),
        "Once a number touches all its mines, its other hidden squares are safe.",
        (exercises.READING,) * 3,
    ),
    Lesson(
        "flags",
        "Flags",
        FlagPuzzle(drawn("..... ..... ..*.. ..##* #*#*#"), Square.parse("B3")),
        (
            step(
                "A flag is your own note that a square is a mine. A flagged square can't be dug "
                "by accident."
            ),
            step("The 1 at B2 touches only one hidden square, so its mine is there.", "B2", "C3"),
            step("Flag it: right-click it, or go there and press {flag}.", "B2", "C3"),
        ),
        "When a number has only as many hidden squares as mines, they are all mines.",
        (exercises.FLAGGING,) * 3,
    ),
    Lesson(
        "chording",
        "Chording",
        ChordPuzzle(drawn("..F### ..#### ..##*# #*#*##"), Square.parse("A2")),
        (
            step("The 1 at B2 has its flag, so C2 and C3 are safe.", "B2", "C2 C3"),
            step(
                "Dig the number itself, and they both open at once. That is a chord. It trusts "
                "your flags: if one is wrong, it digs a mine.",
                "B2",
                "C2 C3",
            ),
            step("Chord on B2: click it, or press {dig} on it.", "B2", "C2 C3"),
        ),
        "A chord opens every square around a number that has all its flags.",
        (exercises.CHORDING,) * 2,
    ),
    Lesson(
        "one-number",
        "One number at a time",
        Puzzle(drawn("...... ...... ...*#* ...#*#"), Square.parse("B3")),
        (
            step(
                "Most of a game is two moves in turn. First find a mine: the 1 at C2 touches only "
                "one hidden square, D3.",
                "C2",
                mines="D3",
            ),
            step(
                "Then look at the other numbers that touch that mine. The 1 at D2 now has all "
                "that it needs.",
                "D2",
                "E3",
                mines="D3",
            ),
            step("Dig a square that must be safe. You needn't flag first.", "D2", mines="D3"),
        ),
        "Find a number with no square to spare. Its mines may complete a number nearby.",
        (of_pattern(Pattern.ONE_NUMBER),) * 3,
        Pattern.ONE_NUMBER,
    ),
    Lesson(
        "1-1",
        "The 1-1 pattern",
        Puzzle(drawn("..... ..... *##*# #*##*"), Square.parse("C1")),
        (
            step(
                "Row 3 is a wall: a straight edge of hidden squares. No number here is enough "
                "alone, so we compare two."
            ),
            step("The 1 at A2 has its mine in A3 or B3. We can't tell which.", "A2", "A3 B3"),
            step(
                "The 1 at B2 touches both of those. Whichever it is, that is its mine too.",
                "B2",
                "A3 B3",
            ),
            step("The 1 at B2 touches one more square. Dig it.", "A2 B2", "A3 B3"),
        ),
        "1-1: if one 1 has only two squares, and the next 1 touches both, its third is safe.",
        (of_pattern(Pattern.ONE_ONE, reduced=False),) * 3,
        Pattern.ONE_ONE,
    ),
    Lesson(
        "1-2",
        "The 1-2 pattern",
        Puzzle(drawn("#....# *....* *##**# *#####"), Square.parse("C1")),
        (
            step(
                "The 1 at C2 and the 2 at D2 share C3 and D3. The 1 allows at most one mine there.",
                "C2 D2",
                "C3 D3",
            ),
            step(
                "The 2 needs two. So its third square, E3, is a mine, and its other mine is in "
                "C3 or D3.",
                "D2",
                "C3 D3",
                mines="E3",
            ),
            step("That is the 1's mine too. Dig the 1's third square.", "C2", "C3 D3", mines="E3"),
        ),
        "1-2 along a wall: the square past the 2 is a mine, and the square past the 1 is safe.",
        (of_pattern(Pattern.ONE_TWO, reduced=False),) * 3,
        Pattern.ONE_TWO,
    ),
    Lesson(
        "reduction",
        "Reduction",
        Puzzle(drawn("..F#### ....*## #*###*# ####*#*"), Square.parse("C2")),
        (
            step(
                "Known mines can hide a pattern. The 2 at B2 touches the flag on C1, so it needs "
                "only one more mine.",
                "B2",
                "A3 B3 C3",
            ),
            step(
                "Read it as a 1. That is reduction. With the 1 at A2, it makes a 1-1.",
                "A2 B2",
                "A3 B3",
            ),
            step("Dig the square that this 1-1 makes safe.", "A2 B2", "A3 B3"),
        ),
        "In your head, lower each number by the flags that it touches. Then look for a 1-1 or 1-2.",
        (
            of_pattern(Pattern.ONE_ONE, reduced=True),
            of_pattern(Pattern.ONE_ONE, reduced=True),
            of_pattern(Pattern.ONE_TWO, reduced=True),
        ),
    ),
    Lesson(
        "1-2-1",
        "The 1-2-1 pattern",
        Puzzle(drawn("*.....# ##*#*#* #*###*# ###*###"), Square.parse("D3")),
        (
            step(
                "C1, D1 and E1 read 1-2-1 along a wall. That is a 1-2 from each side.", "C1 D1 E1"
            ),
            step(
                "The 1 at C1 and the 2 at D1 put a mine past the 2, at E2.",
                "C1 D1",
                "C2 D2",
                mines="E2",
            ),
            step(
                "From the other side, the 1 at E1 and the same 2 put a mine at C2.",
                "D1 E1",
                mines="C2 E2",
            ),
            step("Now both 1s have their mine. Dig a safe square.", "C1 D1 E1", mines="C2 E2"),
        ),
        "1-2-1 along a wall: a mine is in front of each 1. The 1s' other squares are safe.",
        (of_pattern(Pattern.ONE_TWO_ONE, reduced=False), *(of_pattern(Pattern.ONE_TWO_ONE),) * 2),
        Pattern.ONE_TWO_ONE,
    ),
    Lesson(
        "1-2-2-1",
        "The 1-2-2-1 pattern",
        Puzzle(drawn("...###* ...*### ...*### ...#*#*"), Square.parse("B2")),
        (
            step(
                "Patterns work in any direction. Down column C, this reads 1-2-2-1.", "C1 C2 C3 C4"
            ),
            step(
                "From the top, the 1 at C1 and the 2 at C2 put a mine past the 2, at D3.",
                "C1 C2",
                "D1 D2",
                mines="D3",
            ),
            step(
                "From the bottom, the 1 at C4 and the 2 at C3 put a mine at D2.",
                "C3 C4",
                mines="D2 D3",
            ),
            step("Now all four have their mines. Dig a safe square.", "C1 C2 C3 C4", mines="D2 D3"),
        ),
        "1-2-2-1 along a wall: a mine is in front of each 2. The 1s' other squares are safe.",
        easiest_first(Pattern.ONE_TWO_TWO_ONE),
        Pattern.ONE_TWO_TWO_ONE,
    ),
    Lesson(
        "1-1-corner",
        "The 1-1 at a corner",
        Puzzle(drawn("..#### *###*# ##*### #*##*#"), Square.parse("C3")),
        (
            step(
                "The 1 at A1 has its mine in A2 or B2, and the 1 at B1 touches both.",
                "A1 B1",
                "A2 B2",
            ),
            step(
                "Past B1 the wall turns a corner, so this 1-1 clears more than one square: all "
                "the others that B1 touches.",
                "B1",
                "A2 B2",
            ),
            step("Dig one of them.", "B1", "A2 B2"),
        ),
        "If a 1's two squares both touch the next 1, all that 1's other squares are safe.",
        easiest_first(Pattern.ONE_ONE_CORNER),
        Pattern.ONE_ONE_CORNER,
    ),
    Lesson(
        "1-2-corner",
        "The 1-2 at a corner",
        Puzzle(drawn("#...*## #*#*### ##*##*# *###*##"), Square.parse("C3")),
        (
            step(
                "The 1 at B1 is in a corner of the wall. It shares B2 and C2 with the 2 at C1, "
                "and allows at most one mine there.",
                "B1 C1",
                "B2 C2",
            ),
            step(
                "The 2 has just one other square, D2. So that is a mine, and its second mine is "
                "in B2 or C2.",
                "C1",
                "B2 C2",
                mines="D2",
            ),
            step(
                "That is the 1's mine too. Dig one of its other squares.", "B1", "B2 C2", mines="D2"
            ),
        ),
        "If a 2 shares all but one of its squares with a 1, that one is a mine, "
        "and the 1's other squares are safe.",
        easiest_first(Pattern.ONE_TWO_CORNER),
        Pattern.ONE_TWO_CORNER,
    ),
    Lesson(
        "holes",
        "Holes",
        Puzzle(drawn("..... ..... *#.*# *####"), Square.parse("C1")),
        (
            step(
                "C3 is a hole in the wall. The 1 at C2, in front of it, has its mine on one side "
                "of the hole: B3 or D3.",
                "C2",
                "B3 D3",
            ),
            step("The 1 at C3 touches both sides too, so that is its mine as well.", "C3", "B3 D3"),
            step("Dig one of the squares behind the hole.", "C3", "B3 D3"),
        ),
        "Hole: if one 1 has its mine on either side of a gap, and the next 1 touches both sides, "
        "that 1's other squares are safe.",
        easiest_first(Pattern.HOLE),
        Pattern.HOLE,
    ),
    Lesson(
        "two-numbers",
        "Any two numbers",
        Puzzle(drawn("**#*## **..## **#### ####*#"), Square.parse("F2")),
        (
            step(
                "All those patterns are one idea, which works for any two numbers. The 4 at C2 "
                "and the 1 at D2 share four squares.",
                "C2 D2",
                "C1 D1 C3 D3",
            ),
            step(
                "The 1 allows at most one mine in the shared squares. So the 4's other three, B1, "
                "B2 and B3, are all mines.",
                "C2 D2",
                "C1 D1 C3 D3",
                mines="B1 B2 B3",
            ),
            step(
                "The 4's last mine is in a shared square, so the 1 has its mine. Dig one of the "
                "1's other squares.",
                "D2",
                "C1 D1 C3 D3",
                mines="B1 B2 B3",
            ),
        ),
        "If the squares that two numbers share must hold all of one number's mines, "
        "that number's other squares are safe.",
        easiest_first(Pattern.TWO_NUMBERS),
        Pattern.TWO_NUMBERS,
    ),
    Lesson(
        "chords-pay",
        "Flag, then chord",
        ClicksPuzzle(drawn("...*## ....## ...### *#.*##"), Square.parse("C2")),
        (
            step(
                "Fewer clicks make a faster game. D1 is a mine, so the 1 at D2 has four safe "
                "squares. Digging them takes four clicks.",
                "D2",
                mines="D1",
                safe="E1 E2 D3 E3",
            ),
            step(
                "A flag on D1 and a chord on D2 take only two.",
                "D2",
                mines="D1",
                safe="E1 E2 D3 E3",
            ),
            step("Open the four marked squares in two clicks.", "D2", safe="E1 E2 D3 E3"),
        ),
        "Chord when the flags and the chord take fewer clicks than the digs would.",
        (exercises.CHORDS_THAT_PAY,) * 2,
        Habit.CLICKS,
    ),
    Lesson(
        "flags-cost",
        "When not to flag",
        ClicksPuzzle(drawn("...*##* .....*# ...*###"), Square.parse("C2")),
        (
            step(
                "You can win without a single flag, and each one costs a click. Here D1 and D3 "
                "are mines, so E1 and E3 are safe.",
                "D2",
                mines="D1 D3",
                safe="E1 E3",
            ),
            step(
                "Two flags and a chord on D2 would take three clicks. Just digging takes two.",
                "D2",
                mines="D1 D3",
                safe="E1 E3",
            ),
            step("Open the two marked squares in two clicks.", "D2", safe="E1 E3"),
        ),
        "Flag a mine only if a chord will pay for it. Count the clicks both ways.",
        (
            exercises.FLAGS_THAT_DO_NOT_PAY,
            exercises.CHORDS_THAT_PAY,
            exercises.FLAGS_THAT_DO_NOT_PAY,
        ),
    ),
    Lesson(
        "triangles",
        "Triangles",
        Puzzle(drawn("#...*## *...### #.*#### ####**#"), Square.parse("C1")),
        (
            step(
                "Some squares take three numbers. C2, D2 and D1 all touch each other: they make "
                "a triangle.",
                "C2 D2 D1",
            ),
            step("The 1 at D1 has its mine in E1 or E2.", "D1", "E1 E2"),
            step("The 1 at C2 has its mine in C3 or D3.", "C2", "C3 D3"),
            step(
                "The 2 at D2 touches both pairs. Dig the square that it has left.",
                "D2",
                "E1 E2 C3 D3",
            ),
        ),
        "Triangle: among three numbers that touch, see what two of them force on the third.",
        (of_pattern(Pattern.TRIANGLE),) * 3,
        Pattern.TRIANGLE,
    ),
    Lesson(
        "chains",
        "Chains",
        Puzzle(drawn("####.#* *###*.# ###*..# **##..*"), Square.parse("F3")),
        (
            step(
                "What one number says can be passed along a chain. Start with the 1 at E4: its "
                "mine is in D3 or D4.",
                "E4",
                "D3 D4",
            ),
            step(
                "The 2 at E3 gets one mine from that pair, so its other is in D2 or E2.",
                "E3",
                "D2 E2",
            ),
            step("The 1 at E1 touches both of those. Dig one of its other squares.", "E1", "D2 E2"),
        ),
        "Chain: start at a number with few squares, and pass what it says to the next number.",
        (of_pattern(Pattern.CHAIN),) * 3,
        Pattern.CHAIN,
    ),
    Lesson(
        "supposing",
        "Supposing",
        Puzzle(drawn("#***# ##.*# *.#.# #####"), Square.parse("B4")),
        (
            step(
                "When nothing else works, suppose that a square is a mine. Try one that would "
                "finish some numbers: C4 touches both 1s.",
                "B3 D3",
                supposed_mines="C4",
                premise="C4",
                newest="C4",
            ),
            step(
                "The 1 at B3 would have its mine, so all its other squares would be safe.",
                "B3",
                supposed_mines="C4",
                supposed_safe="A2 B2 A3 C3 A4 B4",
                premise="C4",
                newest="A2 B2 A3 C3 A4 B4",
            ),
            step(
                "That would leave the 4 at C2 just four squares, so they would all be mines.",
                "C2",
                supposed_mines="C4 B1 C1 D1 D2",
                supposed_safe="A2 B2 A3 C3 A4 B4",
                premise="C4",
                newest="B1 C1 D1 D2",
            ),
            step(
                "But then the 1 at D3 would touch two mines, D2 and C4, which is too many.",
                "D3",
                supposed_mines="C4 B1 C1 D1 D2",
                supposed_safe="A2 B2 A3 C3 A4 B4",
                premise="C4",
                broken="D3",
            ),
            step("So what we supposed is false. Dig the square that this proves safe.", "C2 B3 D3"),
        ),
        "Suppose that a square is a mine. If some number then can't be met, the square is safe.",
        (of_pattern(Pattern.SUPPOSING),) * 2,
        Pattern.SUPPOSING,
    ),
    Lesson(
        "counting",
        "Counting mines",
        Puzzle(drawn(".###. *##*# #####"), Square.parse("A1")),
        (
            step(
                "The top line says how many mines are left to flag. Near the end, that is a clue "
                "too. Here two are left."
            ),
            step("The 1 at A1 has one of them, in B1, A2 or B2.", "A1", "B1 A2 B2"),
            step("The 1 at E1 has the other, in D1, D2 or E2.", "E1", "D1 D2 E2"),
            step("So no mine is left for any other square. Dig one.", "A1 E1", "B1 A2 B2 D1 D2 E2"),
        ),
        "Add up the mines in groups that don't overlap, and compare that with the mines left.",
        (of_pattern(Pattern.MINE_COUNT),) * 3,
        Pattern.MINE_COUNT,
    ),
    Lesson(
        "guessing",
        "Choosing a guess",
        GuessPuzzle(drawn(".###*. *####* #*##*#"), Square.parse("A1")),
        (
            step(
                "Sometimes nothing is safe, and you must guess. The 1 at A1 has one mine in "
                "three squares: each has a risk of 1 in 3.",
                "A1",
                "B1 A2 B2",
            ),
            step("The 2 at F1 has two mines in three squares: 2 in 3.", "F1", "E1 E2 F2"),
            step(
                "Of the five mines, that leaves two for the other ten squares: 1 in 5.",
                group="C1 D1 C2 D2 A3 B3 C3 D3 E3 F3",
            ),
            step(
                "So always compare with the squares that touch no number. Dig a safest square.",
                "A1 F1",
            ),
        ),
        "A group's risk is its mines divided by its squares, if no other group overlaps it.",
        (exercises.SEPARATE_GROUPS,) * 3,
        GuessRule.LOWEST_RISK,
    ),
    Lesson(
        "ways",
        "Counting the ways",
        GuessPuzzle(drawn(".*.###*# ######## #*##*##* ###*####"), Square.parse("C1")),
        (
            step(
                "When two numbers share squares, count the ways that their mines can lie. One "
                "mine could serve both 1s, at B1 or B2: two ways.",
                "A1 C1",
                "B1 B2",
            ),
            step(
                "Or there are two mines: A2, and one of D1, C2 and D2. That is three more ways.",
                "A1 C1",
                "D1 C2 D2",
                supposed_mines="A2",
                newest="A2",
            ),
            step(
                "A way that needs one mine fewer is likelier: here four times, much as on Expert. "
                "So the five weigh 4, 4, 1, 1 and 1.",
                "A1 C1",
            ),
            step(
                "That is 11 in all. B1 is a mine in 4 of them, A2 in 3, and C2 in only 1. Away "
                "from the numbers, the risk is about 1 in 5.",
                "A1 C1",
            ),
            step("Dig where the risk is lowest.", "A1 C1"),
        ),
        "A mine that serves two numbers is likelier than one for each, so avoid shared squares.",
        (exercises.OVERLAPPING_GROUPS,) * 2,
    ),
    Lesson(
        "progress",
        "A guess that leads on",
        ProgressPuzzle(drawn("#.#*#### #*####*# ##*##### ###*####"), Square.parse("B1")),
        (
            step(
                "A guess is worth more if it saves you the next one. Away from the 1, every square "
                "has a risk of 15%.",
                "B1",
            ),
            step(
                "Of those, a corner is best. With only three neighbours, H4 proves another square "
                "safe 49% of the time. For F3, it is 16%.",
                guess="H4",
                rivals="F3",
            ),
            step(
                "A1 has a risk of 20%, but it touches only A2 and B2. If it shows a blank, both "
                "are safe.",
                "B1",
                "A2 B2",
                guess="A1",
            ),
            step(
                "If it shows a 1, that is B1's mine too, so C1 and C2 are safe. Whenever A1 is "
                "safe, it leads on: 80% of the time.",
                "B1",
                "A2 B2",
                guess="A1",
            ),
            step("That is worth a little more risk. Dig the square that leads on best.", "B1"),
        ),
        "Take a little more risk for a square whose number would split a group, or finish one.",
        (exercises.PROGRESS,) * 2,
        GuessRule.MOST_PROGRESS,
    ),
    Lesson(
        "fifty-fifty",
        "A true 50/50",
        FiftyFiftyPuzzle(drawn("...... ..FFFF ...#** ...*##"), Square.parse("B4")),
        (
            step(
                "The 1 at C4 has its mine in D3 or D4. Could a later number say which?",
                "C4",
                "D3 D4",
            ),
            step(
                "No. Each square beside them is a mine, or touches both. So no number can ever "
                "tell them apart.",
                group="D3 D4",
            ),
            step(
                "You must guess here some time, and waiting won't help. Do it now: the number "
                "that it shows may help with the rest.",
                group="D3 D4",
            ),
            step("Dig either of the two.", group="D3 D4"),
        ),
        "Take a true 50/50 at once: waiting can't help, and its number may.",
        (exercises.FIFTY_FIFTY,) * 2,
        GuessRule.FIFTY_FIFTY,
    ),
    Lesson(
        "endgame",
        "The last guess",
        EndgamePuzzle(drawn("##*F.. FFFF.. ......"), Square.parse("B3")),
        (
            step(
                "Near the end, think each guess through to the win. One mine is left, so A1, B1 "
                "and C1 each have a risk of 1 in 3.",
                group="A1 B1 C1",
            ),
            step(
                "B1 touches both the others, so it can show only one number. You would have to "
                "guess again, and would win 1 time in 3.",
                rivals="B1",
            ),
            step(
                "A1 touches B1 but not C1, so its number would say which is the mine. That wins "
                "2 times in 3.",
                guess="A1",
            ),
            step("Make the guess that wins most often."),
        ),
        "Near the end, take the dig that wins most often. Skip one that can show only one number.",
        (exercises.ENDGAME,) * 2,
        GuessRule.BEST_ENDGAME,
    ),
    *VARIANT_LESSONS,
)
LESSONS_BY_ID = {lesson.id: lesson for lesson in LESSONS}


def lesson_on(topic: str) -> Lesson:
    """Find a lesson by its id, or by a pattern, a rule of guessing, guessing itself or clicks."""
    wanted = GuessRule.LOWEST_RISK if topic == Habit.GUESS else topic
    return LESSONS_BY_ID.get(topic) or next(one for one in LESSONS if one.teaches == wanted)
