-- One row per player in a match, unused substitutes included.
CREATE VIEW player_games AS
SELECT
    matches.match_id,
    matches.season,
    matches.round,
    matches.is_final,
    matches.date,
    appearances.player_id,
    players.name AS player,
    (SELECT name FROM club_names WHERE club_names.club_key = appearances.club_key AND matches.season BETWEEN first_season AND coalesce(last_season, 9999)) AS club, -- His club's name of the day
    (SELECT name FROM club_names WHERE club_names.club_key = iif(appearances.club_key = home_key, away_key, home_key) AND matches.season BETWEEN first_season AND coalesce(last_season, 9999)) AS opponent, -- The other club's name of the day
    matches.venue,
    appearances.club_key = matches.home_key AS is_home, -- 1 if his club was at home
    iif(appearances.club_key = matches.home_key, 1, -1) * (home_score - away_score) AS margin, -- His club's points less the other club's
    appearances.played,
    appearances.sub_status,
    appearances.position,
    appearances.jumper,
    {statistics},
    appearances.coaches_votes,
    appearances.brownlow_votes,
    appearances.career_games,
    appearances.club_key,
    iif(appearances.club_key = home_key, away_key, home_key) AS opponent_key -- The other club's stable key
FROM matches
JOIN appearances ON appearances.match_id = matches.match_id
LEFT JOIN players ON players.player_id = appearances.player_id;

-- One row per player, club and season, finals included. Statistics are totals over the matches in which they are known; percentages are means.
CREATE VIEW player_seasons AS
SELECT
    matches.season,
    appearances.player_id,
    (SELECT name FROM players WHERE players.player_id = appearances.player_id) AS player, -- The player's name
    (SELECT name FROM club_names WHERE club_names.club_key = appearances.club_key AND matches.season BETWEEN first_season AND coalesce(last_season, 9999)) AS club, -- His club's name of the day
    sum(appearances.played) AS games, -- Matches in which he took the field
    sum(appearances.played * matches.is_final) AS finals, -- Finals in which he took the field
    {season_statistics},
    sum(appearances.coaches_votes) AS coaches_votes, -- His coaches' votes in the season
    sum(appearances.brownlow_votes) AS brownlow_votes, -- His Brownlow votes in the season
    appearances.club_key
FROM matches
JOIN appearances ON appearances.match_id = matches.match_id
GROUP BY matches.season, appearances.player_id, appearances.club_key;

-- One row per id or spelling that a source has for a player.
CREATE VIEW player_ids AS
SELECT
    crosswalk.player_id,
    players.name AS player,
    crosswalk.source,
    crosswalk.source_id,
    crosswalk.first_season,
    crosswalk.last_season,
    crosswalk.matches,
    crosswalk.evidence
FROM crosswalk
JOIN players ON players.player_id = crosswalk.player_id;
