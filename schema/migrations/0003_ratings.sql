-- Everything here is derived from the matches and is replaced whole when they change. So nothing
-- references `matches`, whose rows may go first.

-- The state of the rating model after each round.
CREATE TABLE rating_rounds (
    season INTEGER NOT NULL, -- The season's year
    round INTEGER NOT NULL, -- The round just played; -1 before the season
    uses_teams INTEGER NOT NULL, -- 1 if the ratings draw on recent team lists; 0 if on results alone
    match_points REAL NOT NULL, -- Points that both clubs together have lately scored in a match
    points_per_rating REAL NOT NULL, -- Points of margin that one rating point is worth
    home_weight REAL NOT NULL, -- Rating points for being listed as the home club
    travel_weight REAL NOT NULL, -- Rating points for each unit of difference in the logarithm of kilometres travelled
    familiarity_weight REAL NOT NULL, -- Rating points for each unit of difference in the logarithm of matches at the ground
    PRIMARY KEY (season, round)
) STRICT, WITHOUT ROWID;

-- Each club's ratings after each round. 1500 is average, and a lead of 70 is a 60% chance.
CREATE TABLE ratings (
    season INTEGER NOT NULL, -- The season's year
    round INTEGER NOT NULL, -- The round just played; -1 before the season
    club_key TEXT NOT NULL REFERENCES clubs (club_key),
    rating REAL NOT NULL, -- The main rating, from margins, scoring shots, inside 50s and the players in its recent teams
    uncertainty REAL NOT NULL, -- The standard deviation of that rating
    elo REAL NOT NULL, -- Elo rating from margins
    shots_elo REAL NOT NULL, -- Elo rating from scoring shots
    PRIMARY KEY (season, round, club_key)
) STRICT, WITHOUT ROWID;

-- The tip for each match, from the results of earlier rounds and the teams named.
CREATE TABLE tips (
    match_id INTEGER PRIMARY KEY, -- The match's id
    p_home REAL NOT NULL, -- The home club's chance, from 0 to 1, with a draw counting half
    margin REAL NOT NULL, -- Expected home points less away points
    home_advantage REAL NOT NULL, -- The part of that margin that comes from travel and the ground
    teams TEXT NOT NULL -- Whose players were weighed: `named` (both teams for this match), `last` (a club's last team stood in) or `none`
) STRICT;
