"""Pitfalls 19 and 28: zero, unknown, and not having played."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brownlow_db.collectors.parsing.afltables_counts import TIME_ON_GROUND, interpret_columns

NAMES = ("kicks", "goals", "tackles", "bounces", TIME_ON_GROUND)


def interpret_blanks(season, names, rows, marks=None):
    """The statistics that were kept, and each row's figures, `played` and `sub_status`."""
    columns = dict(zip(names, zip(*rows, strict=True), strict=True))
    kept, *fields = interpret_columns(
        season, columns, marks or [None] * len(rows), ["a"] * len(rows)
    )
    figures = [tuple(column[line] for column in kept.values()) for line in range(len(rows))]
    return tuple(kept), list(zip(figures, *fields, strict=True))


def test_a_column_blank_for_the_whole_match_is_unknown():
    names, counts = interpret_blanks(1980, NAMES, [(9, 0, 0, 0, 0), (0, 2, 0, 0, 0), (0,) * 5])
    assert names == ("kicks", "goals")
    assert counts == [((9, 0), True, None), ((0, 2), True, None), ((0, 0), True, None)]


@pytest.mark.parametrize(
    ("season", "kicks", "kept"), [(1998, 9, False), (1999, 9, True), (2020, 0, False)]
)
def test_bounces_can_be_zero_for_a_match_that_kept_them(season, kicks, kept):
    names, _ = interpret_blanks(season, NAMES, [(kicks, 1, 0, 0, 0)])
    assert ("bounces" in names) == kept


@pytest.mark.parametrize(("season", "status"), [(2004, None), (2021, "unused"), (2026, None)])
def test_a_blank_row_did_not_play_where_time_on_ground_is_kept(season, status):
    rows = [(9, 1, 1, 1, 80), (0, 0, 0, 0, 3), (0,) * 5, (1, 0, 0, 0, 0)]
    _, counts = interpret_blanks(season, NAMES, rows, ["off", "on", None, None])
    assert counts == [
        ((9, 1, 1, 1, 80), True, "off"),
        ((0, 0, 0, 0, 3), True, "on"),
        ((None,) * 5, False, status),
        ((1, 0, 0, 0, None), True, None),
    ]


@given(st.integers(1897, 2030), st.lists(st.tuples(*[st.integers(0, 1)] * 5), min_size=1))
def test_no_figure_is_lost(season, rows):
    names, counts = interpret_blanks(season, NAMES, rows)
    for row, (stats, _, _) in zip(rows, counts, strict=True):
        kept = dict(zip(names, stats, strict=False))
        assert tuple(kept.get(name) or 0 for name in NAMES) == row
