"""Each season's totals and Brownlow count, how complete they are, and who won it."""

import json
from collections.abc import Collection

from brownlow_db.schema.statistics import STATISTICS
from brownlow_db.warehouse.matches.reports import statistics_given
from brownlow_db.warehouse.storage.store import Store

# Each statement here is limited to the seasons in the JSON list `?1`.
_CHOSEN = "season IN (SELECT value FROM json_each(?1))"

# A club lacks no home-and-away match if the rounds are unbroken and no club has more. In two
# seasons of the war, byes left the clubs with unequal numbers. Finals have a round only when they
# follow on from the last round held.
_COVERAGE = f"""
    WITH sides AS (
        SELECT season, match_id, is_final, status, iif(is_home, home_key, away_key) AS club_key
        FROM (SELECT season, match_id, is_final, status, home_key, away_key FROM matches
              WHERE {_CHOSEN})
        CROSS JOIN (SELECT 1 AS is_home UNION ALL SELECT 0)
    ),
    entrants AS (
        SELECT season, club_key, sum(NOT is_final) AS drawn, sum(status = 'played') AS played,
            max(sum(NOT is_final)) OVER (PARTITION BY season) AS most,
            sum(status = 'played' AND EXISTS (
                SELECT 1 FROM appearances AS own
                WHERE own.match_id = sides.match_id AND own.club_key = sides.club_key)) AS listed
        FROM sides WHERE club_key IS NOT NULL GROUP BY season, club_key
    ),
    fixtures AS (
        SELECT season, max(status = 'scheduled') AS is_under_way,
            min(round) <= 1 AND count(DISTINCT round) = max(round) - min(round) + 1 AS is_unbroken,
            max(is_final AND round NOTNULL) AS reaches_finals
        FROM matches WHERE {_CHOSEN} GROUP BY season
    ),
    judged AS (
        SELECT season, club_key, played, listed, is_under_way,
            (is_unbroken AND (is_under_way OR reaches_finals) AND (drawn = most OR EXISTS (
                SELECT 1 FROM ladder_exceptions AS known
                WHERE known.season = entrants.season AND (known.kind = 'uncounted_byes' OR (
                    known.kind = 'cancelled' AND entrants.drawn + 1 = entrants.most
                    AND entrants.club_key IN (known.club_key, known.opponent_key))))
            )) IS 1 AS has_fixture
        FROM entrants JOIN fixtures USING (season)
    )
    SELECT season, club_key, played, listed, has_fixture,
        has_fixture AND listed = played
            AND (is_under_way OR season IN (SELECT season FROM premiers WHERE {_CHOSEN}))
    FROM judged"""

# Clubs for which every home-and-away match is held with all its Brownlow votes.
_COUNTED_CLUBS = f"""
    SELECT season, club_key FROM club_coverage WHERE has_fixture AND {_CHOSEN}
    EXCEPT
    SELECT season, iif(is_home, home_key, away_key)
    FROM (SELECT season, home_key, away_key FROM matches
          WHERE {_CHOSEN} AND NOT is_final AND status != 'cancelled' AND NOT EXISTS (
              SELECT 1 FROM match_awards
              WHERE match_id = matches.match_id AND award = 'brownlow' AND complete))
    CROSS JOIN (SELECT 1 AS is_home UNION ALL SELECT 0)"""

# Seasons whose list of vote-getters is whole, with the clubs that have a name on it that is not
# identified. A player who is not on such a list polled nothing. Old records lack a few votes.
_WHOLE_LISTS = f"""
    SELECT notes.season,
        group_concat(iif(notes.player_id IS NULL, ifnull(named.club_key, '?'), NULL)) AS in_doubt
    FROM staging_note_reports AS notes
    CROSS JOIN staging_personas AS named ON named.persona_id = notes.persona_id
    WHERE notes.attribute = 'brownlow_votes' AND notes.origin != 'afltables-medallists'
        AND notes.{_CHOSEN}
    GROUP BY notes.season
    HAVING sum(notes.value) >= 0.98 * (
        SELECT count(*) * eras.votes_per_match FROM matches
        JOIN voting_eras AS eras
            ON matches.season BETWEEN eras.first_season AND ifnull(eras.last_season, 9999)
        WHERE matches.season = notes.season AND NOT matches.is_final
            AND matches.status = 'played')"""


def _attribute(name: str) -> str:
    return f"""(SELECT known.value FROM player_attributes AS known
        WHERE known.player_id = own.player_id AND known.season = own.season
            AND known.attribute = '{name}')"""


def _add_up_totals(store: Store, season: int) -> None:
    sql = "SELECT match_id FROM matches WHERE season = ?"
    known = statistics_given(store, [id_ for (id_,) in store.db.execute(sql, (season,))])
    statistics = [one for one in STATISTICS if one.name in known]
    totals = {name: f"sum(own.{name})" for name in ("coaches_votes", "brownlow_votes")}
    games = {one.name: "sum(own.played)" for one in statistics if one.additive}
    games |= dict.fromkeys(totals, "sum(NOT matches.is_final)")
    totals |= {
        one.name: f"{'sum' if one.additive else 'avg'}(own.{one.name})" for one in statistics
    }
    partial = " || ".join(
        f"iif(count(own.{name}) BETWEEN 1 AND {whole} - 1, '{name} ', '')"
        for name, whole in games.items()
    )
    store.db.execute("DELETE FROM season_totals WHERE season = ?", (season,))
    store.db.execute(
        f"""INSERT INTO season_totals
            (season, player_id, club_key, games, finals, partial_totals, {", ".join(totals)})
        SELECT matches.season, own.player_id, own.club_key, sum(own.played),
            sum(own.played * matches.is_final), nullif(trim({partial}), ''),
            {", ".join(totals.values())}
        FROM matches CROSS JOIN appearances AS own USING (match_id)
        WHERE matches.season = ? GROUP BY own.player_id, own.club_key""",
        (season,),
    )


def add_up_seasons(store: Store, seasons: Collection[int]) -> None:
    for season in seasons:
        _add_up_totals(store, season)
        store.db.execute("DELETE FROM season_tallies WHERE season = ?", (season,))
        store.db.execute(
            """INSERT INTO season_tallies
                (season, player_id, club_key, games, match_votes, eligible)
            SELECT season, player_id, club_key, games, votes, 1
            FROM (SELECT matches.season, own.player_id, own.club_key, max(matches.date),
                         sum(own.played) AS games,
                         iif(count(own.brownlow_votes) = count(*), sum(own.brownlow_votes), NULL)
                             AS votes
                  FROM matches CROSS JOIN appearances AS own USING (match_id)
                  WHERE matches.season = ? AND NOT matches.is_final GROUP BY own.player_id)""",
            (season,),
        )
    store.replace_rows(
        "club_coverage",
        ("season", "club_key"),
        ("played", "team_lists", "has_fixture", "is_complete"),
        store.db.execute(_COVERAGE, (json.dumps(list(seasons)),)).fetchall(),
        among=seasons,
    )


def award_medals(store: Store, seasons: Collection[int]) -> None:
    chosen = (json.dumps(list(seasons)),)
    _settle_tallies(store, chosen)
    _name_medallists(store, chosen)


def _settle_tallies(store: Store, chosen: tuple[str]) -> None:
    """A tally is his match votes if none can be missing, or else the season's published total."""
    store.db.execute(
        f"""WITH lists AS MATERIALIZED ({_WHOLE_LISTS}),
        counted AS MATERIALIZED ({_COUNTED_CLUBS}),
        settled AS MATERIALIZED (
            SELECT own.season, own.player_id, {_attribute("eligible")} IS NOT 0 AS eligible,
                coalesce(
                    iif(counted.season IS NULL, NULL, own.match_votes),
                    {_attribute("brownlow_votes")},
                    iif(lists.season IS NULL OR instr(lists.in_doubt, own.club_key)
                        OR instr(lists.in_doubt, '?'), NULL, 0)
                ) AS whole
            FROM season_tallies AS own
            LEFT JOIN counted ON counted.season = own.season AND counted.club_key = own.club_key
            LEFT JOIN lists ON lists.season = own.season
            WHERE own.{_CHOSEN}
        )
        UPDATE season_tallies AS own SET eligible = settled.eligible,
            votes = ifnull(settled.whole, own.match_votes), is_complete = settled.whole IS NOT NULL
        FROM settled
        WHERE own.season = settled.season AND own.player_id = settled.player_id
            AND (own.eligible, own.votes, own.is_complete) IS NOT (
                settled.eligible, ifnull(settled.whole, own.match_votes), settled.whole IS NOT NULL)
        """,
        chosen,
    )


def _name_medallists(store: Store, chosen: tuple[str]) -> None:
    """The published winners; failing those, the most votes among eligible players.

    A tie shares the medal: those who once lost on a countback have since been given one.
    """
    seasons = store.db.execute(
        f"""WITH listed AS MATERIALIZED (
            SELECT season, count(player_id) = count(*) AS are_identified FROM staging_note_reports
            WHERE attribute = 'medallist' GROUP BY season
        )
        SELECT season, (SELECT are_identified FROM listed WHERE season = own.season),
            iif(min(own.is_complete) AND count(DISTINCT own.club_key) = (
                    SELECT count(*) FROM club_coverage WHERE season = own.season AND played),
                max(iif(own.eligible, own.votes, NULL)), NULL)
        FROM season_tallies AS own WHERE {_CHOSEN} GROUP BY season""",
        chosen,
    )
    for season, are_identified, most in seasons.fetchall():
        if are_identified:
            won = f"{_attribute('medallist')} IS 1"
        elif most:
            won = f"own.eligible AND own.votes = {most}"
        else:
            won = "NULL" if are_identified is None else _attribute("medallist")
        store.db.execute(
            f"UPDATE season_tallies AS own SET won = {won} WHERE season = ? AND won IS NOT ({won})",
            (season,),
        )
