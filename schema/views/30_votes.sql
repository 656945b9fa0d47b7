-- One row per vote, medal or mention among the best, for every award.
CREATE VIEW award_votes AS
SELECT
    matches.match_id,
    matches.season,
    matches.round,
    matches.date,
    votes.award,
    awards.kind AS award_kind,
    votes.player_id,
    players.name AS player,
    club_names.name AS club, -- His club's name of the day
    votes.votes,
    votes.rank,
    appearances.club_key
FROM matches
JOIN votes ON votes.match_id = matches.match_id
LEFT JOIN awards ON awards.award = votes.award
LEFT JOIN players ON players.player_id = votes.player_id
LEFT JOIN appearances ON appearances.match_id = votes.match_id
    AND appearances.player_id = votes.player_id
LEFT JOIN club_names ON club_names.club_key = appearances.club_key
    AND matches.season BETWEEN club_names.first_season AND coalesce(club_names.last_season, 9999);

-- One row per player in a home-and-away season, with his Brownlow votes.
CREATE VIEW brownlow_tally AS
SELECT
    season_tallies.season,
    season_tallies.player_id,
    players.name AS player,
    club_names.name AS club, -- The name of the day of his last club that season
    season_tallies.votes,
    season_tallies.eligible,
    season_tallies.won,
    season_tallies.games,
    season_tallies.club_key
FROM season_tallies
LEFT JOIN players ON players.player_id = season_tallies.player_id
LEFT JOIN club_names ON club_names.club_key = season_tallies.club_key
    AND season BETWEEN club_names.first_season AND coalesce(club_names.last_season, 9999);
