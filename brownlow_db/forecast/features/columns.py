"""The names of the inputs, and the columns of each."""

from collections.abc import Iterable

from brownlow_db.errors import UsageError

# What identifies a row of any frame of players in matches.
IDS = ("match_id", "player_id")
WHO = ("player_id", "player", "club", "club_key")
# Columns by the input that they belong to. `--without` takes these names.
STATISTICS = {
    "statistics": (
        *("kicks", "marks", "handballs", "disposals", "goals", "behinds", "hitouts", "tackles"),
        *("rebounds", "inside_fifties", "clearances", "clangers", "free_kicks_for"),
        *("free_kicks_against", "contested_possessions", "uncontested_possessions"),
        *("contested_marks", "marks_inside_fifty", "one_percenters", "bounces", "goal_assists"),
        "time_on_ground_percentage",
    ),
    "supercoach": ("supercoach_score",),
    "extended": (
        *("effective_disposals", "centre_clearances", "score_involvements", "metres_gained"),
        *("turnovers", "intercepts", "tackles_inside_fifty", "ground_ball_gets", "spoils"),
        *("hitouts_to_advantage", "intercept_marks", "pressure_acts", "rating_points"),
        *("score_launches", "shots_at_goal"),
    ),
}
COLUMNS = STATISTICS | {
    "statistics": (*STATISTICS["statistics"], "afl_fantasy_score"),
    "coaches": ("coaches_votes",),
    "media": ("media",),
    "medals": ("medal",),
    "quarters": ("lead_1", "lead_2", "lead_3"),
    "scoring": ("late_goals", "close_goals", "deciding_goals"),
    "position": ("position",),
    "player": ("height_cm", "age"),
    "captaincy": ("captain",),
    "traits": ("trait",),
    "umpires": ("umpires",),
}
_INPUT_OF = {column: name for name, columns in COLUMNS.items() for column in columns}
# A user's own figures are an input only when they are asked for.
_INPUT_OF["own"] = "own"


def input_of(column: str) -> str:
    """The input that a column belongs to. `media:the-age` belongs where `media` does."""
    return _INPUT_OF.get(column.partition(":")[0], "result")


def check_inputs(names: Iterable[str]) -> tuple[str, ...]:
    """Read names of inputs, given singly or between commas."""
    wanted = {part.strip().lower() for name in names for part in name.split(",")} - {""}
    choices = [*COLUMNS, "polling"]
    if unknown := sorted(wanted - set(choices)):
        raise UsageError(f"There is no input {unknown[0]!r}. Choose from {', '.join(choices)}.")
    return tuple(sorted(wanted))
