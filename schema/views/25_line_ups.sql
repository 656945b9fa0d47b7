-- One row per player named for a match that has no team lists yet, from the latest announcement.
CREATE VIEW line_ups AS
SELECT
    matches.match_id,
    matches.season,
    matches.round,
    matches.date,
    club_names.name AS club, -- His club's name of the day
    named_players.player_id,
    CAST(coalesce(players.name, named_players.name) AS TEXT) AS player, -- His name; a debutant's is as announced
    named_players.position,
    named_players.club_key
FROM named_players
JOIN matches ON matches.match_id = named_players.match_id
LEFT JOIN players ON players.player_id = named_players.player_id
LEFT JOIN club_names ON club_names.club_key = named_players.club_key
    AND matches.season BETWEEN club_names.first_season AND coalesce(club_names.last_season, 9999);
