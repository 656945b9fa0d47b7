-- Players and matches keep the ids that they had at the time; the views follow `redirects`.

-- A Brownlow forecast, stored whenever its inputs changed.
CREATE TABLE forecast_runs (
    run_id INTEGER PRIMARY KEY, -- The forecast's id; later ones are higher
    made_at TEXT NOT NULL, -- When it was made, in UTC
    season INTEGER NOT NULL, -- The season forecast
    model TEXT NOT NULL, -- The model's name
    stage TEXT NOT NULL, -- `season` before the count, `count` with provisional votes, or `review` once the real votes were out (it does not use them)
    matches_played INTEGER NOT NULL, -- Home-and-away matches with team lists
    matches_left INTEGER NOT NULL, -- Matches that it had to project
    matches_read INTEGER NOT NULL, -- Matches whose votes had been read on count night
    publishable INTEGER NOT NULL, -- 1 if it read only sources whose figures may be republished
    fingerprint TEXT NOT NULL -- A hash of the model's code and inputs
) STRICT;

-- A player's season in a stored forecast. Those below half a vote are left out.
CREATE TABLE forecast_players (
    run_id INTEGER NOT NULL REFERENCES forecast_runs (run_id),
    player_id INTEGER NOT NULL, -- The player's id
    expected_votes REAL NOT NULL, -- His expected votes in the matches played
    low INTEGER NOT NULL, -- The bottom of their 90% interval
    high INTEGER NOT NULL, -- The top of their 90% interval
    projected_votes REAL NOT NULL, -- His expected votes over the whole fixture
    projected_low INTEGER NOT NULL, -- The bottom of the 90% interval for the whole fixture
    projected_high INTEGER NOT NULL, -- The top of the 90% interval for the whole fixture
    win REAL NOT NULL, -- Chance of winning or sharing the medal, from 0 to 1
    top3 REAL NOT NULL, -- Chance of the top 3, ties included
    top5 REAL NOT NULL, -- Chance of the top 5, ties included
    top10 REAL NOT NULL, -- Chance of the top 10, ties included
    top20 REAL NOT NULL, -- Chance of the top 20, ties included
    club_leader REAL NOT NULL, -- Chance of polling most at his club, ties included
    PRIMARY KEY (run_id, player_id)
) STRICT, WITHOUT ROWID;

-- A player's match in the latest stored forecast of each season, model and stage. Those with next to no chance are left out.
CREATE TABLE forecast_matches (
    run_id INTEGER NOT NULL REFERENCES forecast_runs (run_id),
    match_id INTEGER NOT NULL, -- The match's id
    player_id INTEGER NOT NULL, -- The player's id
    p1 REAL NOT NULL, -- Chance of 1 vote, from 0 to 1
    p2 REAL NOT NULL, -- Chance of 2 votes, from 0 to 1
    p3 REAL NOT NULL, -- Chance of 3 votes, from 0 to 1
    expected_votes REAL NOT NULL, -- His expected votes in the match
    PRIMARY KEY (run_id, match_id, player_id)
) STRICT, WITHOUT ROWID;
