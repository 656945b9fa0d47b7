import pytest

from tests.tipping.leagues import match, round_robin


def standing(model, *columns, round=None):
    return model.outlook(round=round, simulations=1).table["club", *columns].rows()


def test_points_then_percentage_with_draws_and_without_finals(model_from):
    model = model_from(
        [
            match(2024, 1, "carlton", "sydney", (100, 50)),
            match(2024, 1, "geelong", "essendon", (60, 20)),
            match(2024, 2, "carlton", "geelong", (70, 70)),
            match(2024, 3, "carlton", "geelong", (150, 1), is_final=1, round_name="Grand Final"),
        ]
    )
    assert standing(model, "played", "won", "drawn", "lost", "points", "percentage") == [
        ("Geelong", 2, 1, 1, 0, 6, pytest.approx(100 * 130 / 90)),
        ("Carlton", 2, 1, 1, 0, 6, pytest.approx(100 * 170 / 120)),
        ("Sydney", 1, 0, 0, 1, 0, 50),
        ("Essendon", 1, 0, 0, 1, 0, pytest.approx(100 / 3)),
    ]


@pytest.mark.parametrize("is_listed", [True, False])
def test_the_cancelled_match_of_2015_gives_two_points_each(model_from, is_listed):
    cancelled = match(2015, 14, "adelaide", "geelong", status="cancelled", date=None)
    model = model_from(
        [
            match(2015, 13, "adelaide", "sydney", (90, 60)),
            match(2015, 13, "carlton", "geelong", (80, 60)),
            match(2015, 14, "carlton", "sydney", (60, 90)),
            *[cancelled] * is_listed,
        ]
    )
    table = standing(model, "played", "points")
    assert (table[0], table[-1]) == (("Adelaide", 1, 6), ("Geelong", 1, 2))
    assert standing(model, "points", round=13)[-2:] == [("Geelong", 0), ("Sydney", 0)]
    assert model.tips(2015).height == 3


def test_essendon_finishes_ninth_in_2013(model_from):
    win = {"home_key": "essendon", "away_key": "carlton", "home_score": 150, "away_score": 10}
    later = [match(2013, number, "", "", (1, 1)) | win for number in range(19, 24)]
    model = model_from(round_robin(2013) + later)
    assert ("Essendon",) in standing(model, round=22)[:4]
    essendon = model.outlook().table.filter(club="Essendon")
    assert essendon["position", "expected_position", "finals"].row(0) == (9, 9, 0)


@pytest.mark.parametrize(("season", "leader"), [(1993, "Geelong"), (1995, "Carlton")])
def test_the_seasons_with_a_weekly_bye_rank_by_points_per_match(model_from, season, leader):
    wins = [("carlton", "sydney"), ("carlton", "sydney"), ("geelong", "carlton")]
    model = model_from([match(season, n, *pair, (90, 60)) for n, pair in enumerate(wins, 1)])
    assert standing(model)[0] == (leader,)


def test_a_match_put_off_until_the_eve_of_the_finals_counts_in_the_last_round(model_from):
    matches = round_robin(2025)
    matches[0]["date"] = match(2025, 18, "", "", days_late=3)["date"]
    final = match(2025, 19, "geelong", "sydney", (9, 8), is_final=1, round_name="Grand Final")
    model = model_from([*matches, final])
    assert {played for _, played in standing(model, "played", round=17)} == {16, 17}
    assert {played for _, played in standing(model, "played", round=18)} == {18}
