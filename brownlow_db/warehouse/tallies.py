"""Each season's Brownlow count, and who won it."""

from collections.abc import Iterable

from brownlow_db.warehouse.store import Store


def count_votes(store: Store, seasons: Iterable[int]) -> None:
    for season in seasons:
        store.db.execute("DELETE FROM season_tallies WHERE season = ?", (season,))
        store.db.execute(
            """INSERT INTO season_tallies
            SELECT season, player_id, club_key, games, votes, 1, NULL
            FROM (SELECT season, player_id, club_key, max(date), sum(played) AS games,
                         sum(brownlow_votes) AS votes
                  FROM matches CROSS JOIN appearances USING (match_id)
                  WHERE season = ? AND NOT is_final GROUP BY player_id)""",
            (season,),
        )


def award_medals(store: Store) -> None:
    """The most votes among eligible players wins, and a tie shares the medal."""
    store.db.execute(
        """UPDATE season_tallies SET eligible = NOT eligible
        WHERE eligible = ((player_id, season) IN (
            SELECT player_id, season FROM player_attributes
            WHERE attribute = 'eligible' AND value = 0))"""
    )
    # The count is whole when every round is there, every match has its votes, and finals followed.
    counted = store.db.execute(
        """SELECT season FROM matches
        LEFT JOIN match_awards ON match_awards.match_id = matches.match_id AND award = 'brownlow'
        WHERE status != 'cancelled' GROUP BY season
        HAVING max(is_final) AND min(is_final OR coalesce(complete, 0)) AND min(round) <= 1
            AND count(DISTINCT round) = max(round) - min(round) + 1"""
    )
    whole = {season for (season,) in counted}
    best = "SELECT season, max(iif(eligible, votes, NULL)) FROM season_tallies GROUP BY season"
    for season, most in store.db.execute(best).fetchall():
        store.db.execute(
            """UPDATE season_tallies SET won = iif(?3, eligible AND votes IS ?2, NULL)
            WHERE season = ?1 AND won IS NOT iif(?3, eligible AND votes IS ?2, NULL)""",
            (season, most, season in whole),
        )
