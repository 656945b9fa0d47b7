"""A match's players with their statistics by name, from a source that prints its zeros."""

from collections.abc import Iterable, Mapping, Sequence

from brownlow_db.collectors.records import Number, PlayerLine
from brownlow_db.errors import ParseError

FEWEST_PLAYERS = 18  # of a team
# Of any other statistic, a whole match of zeros means that it was not kept.
_CAN_BE_ALL_ZERO = {"goals", "behinds", "bounces"}

# None is a stray cell. A player who did not play has no figures at all.
Figures = Mapping[str, Number | None]
PlayerFigures = tuple[PlayerLine, Figures]


def total_of(name: str, team: Sequence[PlayerFigures]) -> Number | None:
    """A team's total of a statistic, which a stray cell makes unknown."""
    column = [figures.get(name, 0) for _, figures in team]
    return None if None in column else sum(filter(None, column))


def check_disposals(player: str, figures: Figures) -> None:
    kicks, handballs, disposals = (figures.get(n) for n in ("kicks", "handballs", "disposals"))
    if kicks is not None and handballs is not None and disposals not in (None, kicks + handballs):
        raise ParseError(f"{player}'s kicks and handballs do not add up to his disposals")


def as_lines(
    names: Iterable[str], players: Sequence[PlayerFigures]
) -> tuple[list[str], list[PlayerLine]]:
    """The statistics among `names` that were kept, and every player with those in that order."""
    if len({player.ids for player, _ in players}) < len(players):
        raise ParseError("a player is listed twice")
    kept = [name for name in names if _was_kept(name, [each.get(name) for _, each in players])]
    return kept, [
        player._replace(stats=tuple(map(figures.get, kept))) if figures else player
        for player, figures in players
    ]


def _was_kept(name: str, column: Sequence[Number | None]) -> bool:
    return any(column) or (name in _CAN_BE_ALL_ZERO and 0 in column)
