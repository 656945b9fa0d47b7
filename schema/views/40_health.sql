-- One row per open problem.
CREATE VIEW data_problems AS
SELECT
    problems.kind, -- `missing`, `fetch_failed`, `blocked`, `unreadable`, `warning`, `unknown_venue`, `unresolved_name`, `impossible_votes`, `left_out` or `waiting`
    problems.source,
    CAST(problems.address || ': ' || problems.detail AS TEXT) AS detail -- Where, and what is wrong
FROM problems
UNION ALL
SELECT 'unknown_venue', 'reference',
       venue || ': no time zone or position is known for this ground'
FROM venues
WHERE time_zone IS NULL AND venue IN (SELECT venue FROM matches)
UNION ALL
SELECT 'unresolved_name', documents.source,
       printf('%s (%s, %s) is %s; see `brownlow-db resolve`, item %s',
              names.name, coalesce(names.club_key, 'club not given'),
              coalesce((SELECT date FROM matches WHERE match_id = names.match_id),
                       names.season, 'any season'), names.reason, names.item)
FROM unresolved_names AS names
JOIN documents USING (document_id)
UNION ALL
SELECT 'impossible_votes', refused.origin,
       printf('the %s votes for %s v %s on %s were refused: their total of %g, or one player''s share, is impossible',
              refused.field, matches.home_key, matches.away_key, matches.date, refused.reported)
FROM overruled_values AS refused
JOIN matches USING (match_id)
WHERE refused.player_id IS NULL AND refused.kept IS NULL
UNION ALL
SELECT 'left_out', documents.source,
       printf('%s: %s v %s on %s was left out: %s', documents.address, reports.home_key,
              reports.away_key, reports.date, reports.left_out)
FROM staging_match_reports AS reports
JOIN documents USING (document_id)
WHERE reports.left_out IS NOT NULL
UNION ALL
SELECT 'waiting', documents.source,
       printf('%s: %d reports wait for their match or its team lists', documents.address, count(*))
FROM staging_match_reports AS reports
JOIN documents USING (document_id)
WHERE reports.players_are = 'extras' AND reports.left_out IS NULL
    AND NOT EXISTS (SELECT 1 FROM appearances WHERE appearances.match_id = reports.match_id)
GROUP BY documents.document_id;

-- One row per value on which an origin disagrees with the warehouse.
CREATE VIEW disagreements AS
SELECT
    matches.match_id,
    matches.season,
    matches.date,
    overruled_values.player_id,
    players.name AS player,
    overruled_values.field,
    -- These hold numbers or text. The second SELECT makes them compare as numbers with '5', as a CAST would.
    (SELECT overruled_values.kept UNION ALL SELECT CAST(NULL AS NUMERIC)) AS kept, -- The value in the warehouse; NULL for a set of votes that was refused as impossible
    (SELECT overruled_values.reported UNION ALL SELECT CAST(NULL AS NUMERIC)) AS reported, -- The value that this origin gave
    overruled_values.origin
FROM matches
JOIN overruled_values ON overruled_values.match_id = matches.match_id
LEFT JOIN players ON players.player_id = overruled_values.player_id;

-- One row per season: how many of its matches have each kind of data whole.
CREATE VIEW coverage AS
SELECT
    matches.season,
    CAST(count(*) AS INTEGER) AS matches, -- Matches in the fixture, finals included
    CAST(sum(status = 'played') AS INTEGER) AS played, -- Matches with a result
    CAST(sum(status = 'played' AND NOT is_final) AS INTEGER) AS home_and_away, -- Of those, home-and-away matches
    CAST(sum((SELECT min(count(*) FILTER (WHERE club_key = matches.home_key), count(*) FILTER (WHERE club_key = matches.away_key)) >= 16 FROM appearances WHERE match_id = matches.match_id)) AS INTEGER) AS team_lists, -- Matches with team lists of at least 16 a side
    CAST(sum(EXISTS (SELECT 1 FROM match_awards WHERE match_id = matches.match_id AND award = 'brownlow' AND complete)) AS INTEGER) AS brownlow_votes, -- Matches with all their Brownlow votes
    CAST(sum(EXISTS (SELECT 1 FROM match_awards WHERE match_id = matches.match_id AND award = 'coaches' AND complete)) AS INTEGER) AS coaches_votes, -- Home-and-away matches with all their coaches' votes
    CAST(sum((SELECT count(supercoach_score) >= max(count(*), 32) FROM appearances WHERE match_id = matches.match_id AND played)) AS INTEGER) AS supercoach, -- Matches with a SuperCoach score for everyone who played
    CAST(sum((SELECT count(rating_points) >= max(count(*), 32) FROM appearances WHERE match_id = matches.match_id AND played)) AS INTEGER) AS rating_points, -- Matches with the AFL's rating of everyone who played
    CAST(sum(EXISTS (SELECT 1 FROM scoring_events WHERE match_id = matches.match_id)) AS INTEGER) AS scoring_events, -- Matches with every score in order
    CAST(sum(EXISTS (SELECT 1 FROM match_awards JOIN awards USING (award) WHERE match_awards.match_id = matches.match_id AND awards.kind IN ('media', 'medal'))) AS INTEGER) AS media_votes -- Matches with media votes, a list of best players or a medal
FROM matches
WHERE status != 'cancelled'
GROUP BY matches.season;
