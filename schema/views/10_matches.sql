-- A column without a comment shares the description of the table column that it selects.

-- One row per match whose clubs are known. Scores are NULL until it is played.
CREATE VIEW match_results AS
SELECT
    matches.match_id,
    matches.season,
    matches.round,
    matches.round_name,
    matches.is_final,
    matches.date,
    matches.start_utc,
    matches.venue,
    home.name AS home, -- The home club's name of the day
    away.name AS away, -- The away club's name of the day
    matches.home_score,
    matches.away_score,
    CAST(matches.home_score - matches.away_score AS INTEGER) AS margin, -- Home points less away points
    matches.home_goals,
    matches.home_behinds,
    matches.away_goals,
    matches.away_behinds,
    matches.attendance,
    matches.start_local,
    matches.status,
    matches.home_key,
    matches.away_key
FROM matches
LEFT JOIN club_names AS home ON home.club_key = matches.home_key
    AND matches.season BETWEEN home.first_season AND coalesce(home.last_season, 9999)
LEFT JOIN club_names AS away ON away.club_key = matches.away_key
    AND matches.season BETWEEN away.first_season AND coalesce(away.last_season, 9999)
WHERE matches.status != 'cancelled' AND matches.home_key IS NOT NULL
    AND matches.away_key IS NOT NULL;

-- One row per club in a played match.
CREATE VIEW team_games AS
SELECT
    match_results.match_id,
    match_results.season,
    match_results.round,
    match_results.is_final,
    match_results.date,
    match_results.venue,
    CAST(iif(is_home, home, away) AS TEXT) AS club, -- The club's name of the day
    CAST(iif(is_home, away, home) AS TEXT) AS opponent, -- The other club's name of the day
    CAST(sides.is_home AS INTEGER) AS is_home, -- 1 for the home club
    CAST(iif(is_home, home_goals, away_goals) AS INTEGER) AS goals, -- The club's goals
    CAST(iif(is_home, home_behinds, away_behinds) AS INTEGER) AS behinds, -- The club's behinds, rushed ones included
    CAST(iif(is_home, home_score, away_score) AS INTEGER) AS score, -- The club's points
    CAST(iif(is_home, away_score, home_score) AS INTEGER) AS opponent_score, -- The other club's points
    CAST(iif(is_home, margin, -margin) AS INTEGER) AS margin, -- The club's points less the other club's
    CAST(CASE WHEN margin = 0 THEN 'D' WHEN (margin > 0) = is_home THEN 'W' ELSE 'L' END AS TEXT) AS result, -- `W`, `L` or `D`
    CAST(iif(is_home, home_key, away_key) AS TEXT) AS club_key, -- The club's stable key
    CAST(iif(is_home, away_key, home_key) AS TEXT) AS opponent_key -- The other club's stable key
FROM match_results
CROSS JOIN (SELECT 1 AS is_home UNION ALL SELECT 0) AS sides
WHERE status = 'played';

-- One row per club in a match that has team lists, with its players' totals. A total is NULL unless it is known for all who took the field.
CREATE VIEW team_totals AS
SELECT
    matches.match_id,
    matches.season,
    matches.round,
    matches.is_final,
    matches.date,
    (SELECT club_names.name FROM club_names WHERE club_names.club_key = appearances.club_key AND matches.season BETWEEN club_names.first_season AND coalesce(club_names.last_season, 9999)) AS club, -- The club's name of the day
    (SELECT club_names.name FROM club_names WHERE club_names.club_key = iif(appearances.club_key = matches.home_key, matches.away_key, matches.home_key) AND matches.season BETWEEN club_names.first_season AND coalesce(club_names.last_season, 9999)) AS opponent, -- The other club's name of the day
    CAST(appearances.club_key = matches.home_key AS INTEGER) AS is_home, -- 1 for the home club
    CAST(iif(appearances.club_key = matches.home_key, 1, -1) * (matches.home_score - matches.away_score) AS INTEGER) AS margin, -- The club's points less the other club's
    CAST(count(*) AS INTEGER) AS players, -- How many took the field; with under 18, the list is partial and the totals are NULL
    CAST(iif(count(*) >= 18, nullif(total(ifnull(appearances.{total}, 9e999)), 9e999), NULL) AS {type}) AS {total}, -- The players' total. {meaning}
    appearances.club_key,
    CAST(iif(appearances.club_key = matches.home_key, matches.away_key, matches.home_key) AS TEXT) AS opponent_key -- The other club's stable key
-- An unknown figure counts as infinity (9e999), so that one sum also tells whether all are known.
-- The joins give the rows in the order of their groups, which spares sorting them.
FROM matches
CROSS JOIN clubs ON clubs.club_key IN (matches.home_key, matches.away_key)
CROSS JOIN appearances ON appearances.match_id = matches.match_id
    AND appearances.club_key = clubs.club_key AND appearances.played
GROUP BY matches.season, matches.date, matches.match_id, clubs.club_key;

-- One row per season whose premiership is decided, among the seasons held.
CREATE VIEW premiers AS
SELECT
    team_games.season,
    team_games.club, -- The premier's name of the day
    team_games.opponent AS runner_up, -- The runner-up's name of the day
    team_games.margin, -- The Grand Final's margin, or the replay's after a draw; NULL in 1897 and 1924, which had a round robin
    team_games.match_id, -- That match's id
    team_games.club_key, -- The premier's stable key
    team_games.opponent_key AS runner_up_key -- The runner-up's stable key
FROM matches
CROSS JOIN team_games ON team_games.match_id = matches.match_id
WHERE matches.round_name = 'Grand Final' AND team_games.margin > 0
    AND matches.season NOT IN (SELECT season FROM round_robins)
UNION ALL
SELECT
    robin.season, premier.name, second.name, CAST(NULL AS INTEGER), CAST(NULL AS INTEGER),
    robin.club_key, robin.runner_up_key
FROM round_robins AS robin
JOIN clubs AS premier ON premier.club_key = robin.club_key
JOIN clubs AS second ON second.club_key = robin.runner_up_key
WHERE robin.season IN (SELECT season FROM matches WHERE is_final);

-- One row per club in a season whose matches the warehouse has. A season with too few matches to show every club also has last season's.
CREATE VIEW club_seasons AS
SELECT
    entrants.season, -- The season's year
    club_names.name AS club, -- The club's name of the day
    CAST(entrants.season = clubs.first_season AS INTEGER) AS is_new, -- 1 in the club's first season in the competition
    CAST(entrants.season IN (SELECT season FROM matches WHERE is_final) AS INTEGER) AS has_finals, -- 1 if the fixture of the season has a final, even one whose clubs are not yet known
    clubs.club_key
FROM (
    WITH held AS (SELECT season, home_key, away_key FROM matches WHERE status != 'cancelled')
    SELECT season, home_key AS club_key FROM held UNION SELECT season, away_key FROM held
    -- No whole season has had under 24 matches.
    UNION SELECT begun.season, earlier.home_key
    FROM (SELECT season FROM held GROUP BY season HAVING count(home_key) BETWEEN 1 AND 23) AS begun
    JOIN held AS earlier ON earlier.season = begun.season - 1
) AS entrants
JOIN clubs ON clubs.club_key = entrants.club_key
JOIN club_names ON club_names.club_key = clubs.club_key
    AND entrants.season BETWEEN club_names.first_season AND coalesce(club_names.last_season, 9999);

-- One row per ground that is on the map.
CREATE VIEW venue_positions AS
SELECT
    venues.venue,
    venues.latitude,
    venues.longitude
FROM venues
WHERE latitude + longitude IS NOT NULL;
