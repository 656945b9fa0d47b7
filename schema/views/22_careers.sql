-- One row per player, finals included. A statistic is NULL unless it was kept in every game of his that is held.
CREATE VIEW player_careers AS
WITH RECURSIVE years (season) AS (
    SELECT 1897 UNION ALL
    SELECT season + 1 FROM years WHERE season < CAST(strftime('%Y', 'now', '-3 months') AS INTEGER)
),
-- Seasons in which anyone might have played unseen.
unlisted AS MATERIALIZED (
    SELECT season FROM years WHERE NOT EXISTS (
        SELECT 1 FROM club_coverage WHERE club_coverage.season = years.season AND team_lists)
),
short AS MATERIALIZED (
    SELECT season, club_key FROM club_coverage WHERE NOT is_complete AND played
),
-- Seasons that have had their Brownlow count.
counts AS MATERIALIZED (
    SELECT seasons.season FROM seasons
    JOIN voting_eras ON seasons.season BETWEEN voting_eras.first_season AND coalesce(voting_eras.last_season, 9999)
    WHERE voting_eras.votes_per_match > 0 AND (
        seasons.season < (SELECT max(season) FROM club_coverage WHERE played)
        OR seasons.season = (SELECT max(season) FROM season_tallies WHERE votes > 0)
        OR EXISTS (SELECT 1 FROM matches WHERE matches.season = seasons.season
            AND matches.round_name = 'Grand Final' AND matches.status = 'played'))
),
-- Whether every season from his debut to his last here has team lists. A game is his debut if a
-- source numbers it 1, or he is absent from 13 seasons before it: nobody has come back after longer.
spans AS NOT MATERIALIZED (
    SELECT players.player_id, CASE
        WHEN NOT EXISTS (SELECT 1 FROM unlisted WHERE season BETWEEN players.first_season - 13 AND players.last_season) THEN 1
        WHEN EXISTS (SELECT 1 FROM unlisted WHERE season BETWEEN players.first_season AND players.last_season) THEN 0
        ELSE EXISTS (SELECT 1 FROM appearances WHERE player_id = players.player_id AND career_games = 1)
        END AS is_held,
        players.name, players.first_season, players.last_season
    FROM players
)
SELECT
    spans.player_id, -- The player's id, which survives sync and rebuild
    spans.name AS player, -- His name, as the most trusted source last spelt it
    spans.first_season, -- His first season in this warehouse
    spans.last_season, -- His last season in this warehouse
    CAST((SELECT group_concat(name, ', ') FROM (SELECT era.name FROM season_totals AS own CROSS JOIN club_names AS era ON era.club_key = own.club_key AND own.season BETWEEN era.first_season AND coalesce(era.last_season, 9999) WHERE own.player_id = spans.player_id GROUP BY era.name ORDER BY min(own.season))) AS TEXT) AS clubs, -- His clubs, under their names of the day
    CAST(spans.is_held AND NOT EXISTS (SELECT 1 FROM unlisted WHERE season BETWEEN spans.last_season AND spans.last_season + 5) AND NOT EXISTS (SELECT 1 FROM season_totals AS own CROSS JOIN short ON short.club_key = own.club_key AND short.season BETWEEN own.season - 1 AND own.season + 1 WHERE own.player_id = spans.player_id) AS INTEGER) AS is_complete, -- 0 if games of his may be missing: his debut is not held, a season in his career or the five after it has no team lists, or his club lacks some within a season of his time there
    CAST((SELECT sum(own.games) FROM season_totals AS own WHERE own.player_id = spans.player_id) AS INTEGER) AS games, -- Matches in which he took the field
    CAST((SELECT sum(own.finals) FROM season_totals AS own WHERE own.player_id = spans.player_id) AS INTEGER) AS finals, -- Finals in which he took the field
    CAST((SELECT iif(min(tally.is_complete) AND spans.is_held, sum(tally.votes), NULL) FROM season_tallies AS tally WHERE tally.player_id = spans.player_id AND +tally.season IN counts) AS INTEGER) AS brownlow_votes, -- His Brownlow votes as counted, under each era's system; NULL if he was in no count, or if any count of his is unknown or before the seasons held
    CAST((SELECT iif(count(tally.won) = count(*) AND spans.is_held, sum(tally.won), NULL) FROM season_tallies AS tally WHERE tally.player_id = spans.player_id AND +tally.season IN counts) AS INTEGER) AS brownlow_medals, -- His Brownlow Medals; NULL if he was in no count, or if any count of his has no known winner or is before the seasons held
    CAST(iif(debut.games AND debut.{total} ISNULL, NULL, (SELECT iif(min(own.games = 0 OR (own.{total} NOTNULL AND (own.partial_totals ISNULL OR NOT instr(' ' || own.partial_totals || ' ', ' {total} ')))), sum(own.{total}), NULL) FROM season_totals AS own WHERE own.player_id = spans.player_id)) AS {type}) AS {total}, -- His career's total. {meaning}
    CAST((SELECT count(DISTINCT own.season) FROM season_totals AS own WHERE own.player_id = spans.player_id) AS INTEGER) AS seasons -- Seasons in which he was on a team list
FROM spans
-- Most statistics were not kept when most players began, which spares adding those up.
LEFT JOIN season_totals AS debut ON debut.player_id = spans.player_id AND debut.season = spans.first_season
    AND debut.club_key = (SELECT min(club_key) FROM season_totals WHERE player_id = spans.player_id AND season = spans.first_season);

-- One row per season since 1897, held or not, with what its totals lack, in words. NULL means nothing.
CREATE VIEW season_caveats AS
WITH RECURSIVE years (season) AS (
    SELECT 1897 UNION ALL
    SELECT season + 1 FROM years WHERE season < (SELECT max(season) FROM seasons)
),
held AS (
    SELECT years.season, ifnull(sum(own.played), 0) / 2 AS played, sum(own.team_lists) / 2 AS listed,
        min(own.has_fixture) AS has_fixture, min(own.is_complete) AS is_complete
    FROM years LEFT JOIN club_coverage AS own ON own.season = years.season GROUP BY years.season
)
SELECT
    CAST(held.season AS INTEGER) AS season, -- The season's year
    CAST(CASE WHEN NOT played THEN 'No results of this season are held.' WHEN NOT has_fixture THEN 'Some matches of this season are missing.' END AS TEXT) AS results, -- Why a total of its results is short
    CAST(CASE WHEN NOT played THEN 'No results of this season are held.' WHEN listed < played THEN printf('Only %d of the %d matches held have team lists.', listed, played) WHEN NOT is_complete THEN 'Some matches of this season are missing.' END AS TEXT) AS team_lists, -- Why a total of its players' figures is short
    CAST(CASE WHEN NOT ifnull((SELECT eras.votes_per_match FROM voting_eras AS eras WHERE held.season BETWEEN eras.first_season AND coalesce(eras.last_season, 9999)), 0) THEN 'There was no Brownlow Medal in this season.' ELSE (SELECT CASE WHEN NOT count(tally.votes) THEN 'This season''s Brownlow count is yet to come, or has not been read.' WHEN NOT min(tally.is_complete) OR NOT count(tally.won) THEN 'Only part of this season''s Brownlow count is known.' END FROM season_tallies AS tally WHERE tally.season = held.season) END AS TEXT) AS brownlow -- Why its Brownlow tallies are short
FROM held;
