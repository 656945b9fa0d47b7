-- The comment above a table and the comment after a column are their descriptions in the data
-- dictionary. A column without one shares the description of the column that it references.
-- Statistics' columns come from statistics.py.

-- A club through all its names. The Brisbane Bears and Lions are one club; Fitzroy is another.
CREATE TABLE clubs (
    club_key TEXT PRIMARY KEY, -- The club's stable key, such as `western-bulldogs`
    name TEXT NOT NULL, -- Its latest name
    state TEXT NOT NULL, -- Its home state today
    first_season INTEGER NOT NULL, -- Its first season in the competition
    last_season INTEGER -- Its last season; NULL while it competes
) STRICT;

-- A club's name in each era. The eras cover every season, so that a join always finds a name.
CREATE TABLE club_names (
    club_key TEXT NOT NULL REFERENCES clubs (club_key),
    first_season INTEGER NOT NULL, -- First season under this name
    last_season INTEGER, -- Last season under this name; NULL for its latest name
    name TEXT NOT NULL, -- The name of the day
    PRIMARY KEY (club_key, first_season)
) STRICT;

-- A ground, under its AFL Tables name.
CREATE TABLE venues (
    venue TEXT PRIMARY KEY, -- The ground's name, without sponsors
    time_zone TEXT, -- IANA time zone; NULL for a ground that the reference data lacks
    latitude REAL, -- Degrees north, to about a kilometre
    longitude REAL -- Degrees east, to about a kilometre
) STRICT;

-- Sponsors' and other names of grounds.
CREATE TABLE venue_aliases (
    alias TEXT PRIMARY KEY, -- A name that some source uses
    venue TEXT NOT NULL REFERENCES venues (venue)
) STRICT;

-- One person.
CREATE TABLE players (
    player_id INTEGER PRIMARY KEY, -- The player's id, which survives sync and rebuild
    name TEXT NOT NULL, -- His name, as the most trusted source last spelt it
    born TEXT, -- Date of birth
    height_cm INTEGER, -- Latest known height in centimetres
    weight_kg INTEGER, -- Latest known weight in kilograms
    first_season INTEGER NOT NULL, -- His first season in this warehouse
    last_season INTEGER NOT NULL -- His last season in this warehouse
) STRICT;

-- Each source's ids and spellings of a player.
CREATE TABLE crosswalk (
    player_id INTEGER NOT NULL REFERENCES players (player_id),
    source TEXT NOT NULL, -- The scheme of the id (`afltables`, `afltables_id`, `afl`, `footywire`, `fryzigg`), or `name` for a spelling
    source_id TEXT NOT NULL, -- The id or spelling
    first_season INTEGER, -- First season in which it was seen
    last_season INTEGER, -- Last season in which it was seen
    matches INTEGER NOT NULL, -- Lines of reports that tie it to him
    evidence TEXT NOT NULL, -- How those lines were tied to him, commonest first
    PRIMARY KEY (player_id, source, source_id)
) STRICT;
CREATE INDEX crosswalk_by_source ON crosswalk (source, source_id);

-- Ids that were merged into others.
CREATE TABLE redirects (
    kind TEXT NOT NULL, -- `player` or `match`
    old_id INTEGER NOT NULL, -- The id that was retired
    new_id INTEGER NOT NULL, -- The id to use in its place
    PRIMARY KEY (kind, old_id)
) STRICT;

-- One match: played, scheduled or cancelled.
CREATE TABLE matches (
    match_id INTEGER PRIMARY KEY, -- The match's id, which survives sync, rebuild and rescheduling
    season INTEGER NOT NULL, -- The season's year
    round INTEGER, -- The AFL's own round number: Opening Round is 0, and finals carry on by week
    round_name TEXT, -- `Opening Round`, `Round 7`, `Grand Final` and so on
    is_final INTEGER NOT NULL CHECK (is_final IN (0, 1)), -- 1 in the finals, wildcard week included
    status TEXT NOT NULL CHECK (status IN ('played', 'scheduled', 'cancelled')), -- `played`, `scheduled` or `cancelled`
    date TEXT, -- The day at the venue
    start_local TEXT, -- Start on the venue's clock, as HH:MM
    start_utc TEXT, -- Start in UTC, as YYYY-MM-DDTHH:MM:SSZ
    venue TEXT REFERENCES venues (venue),
    home_key TEXT REFERENCES clubs (club_key), -- The home club's key; NULL until a final is decided
    away_key TEXT REFERENCES clubs (club_key), -- The away club's key; NULL until a final is decided
    home_goals INTEGER, -- The home club's goals
    home_behinds INTEGER, -- The home club's behinds
    home_score INTEGER, -- The home club's points, extra time included; NULL until played
    away_goals INTEGER, -- The away club's goals
    away_behinds INTEGER, -- The away club's behinds
    away_score INTEGER, -- The away club's points, extra time included; NULL until played
    attendance INTEGER -- The crowd
) STRICT;
CREATE INDEX matches_by_season ON matches (season, date);

-- A season whose fixture is known.
CREATE TABLE seasons (
    season INTEGER PRIMARY KEY, -- The season's year
    has_opening_round INTEGER NOT NULL -- 1 if it began with a round 0
) STRICT;

-- A club's week off.
CREATE TABLE byes (
    season INTEGER NOT NULL, -- The season's year
    round INTEGER NOT NULL, -- The AFL's own round number
    club_key TEXT NOT NULL REFERENCES clubs (club_key),
    PRIMARY KEY (season, round, club_key)
) STRICT;

-- A club's running score at each break.
CREATE TABLE quarter_scores (
    match_id INTEGER NOT NULL REFERENCES matches (match_id),
    club_key TEXT NOT NULL REFERENCES clubs (club_key),
    quarter INTEGER NOT NULL, -- 1 to 4; 5 is the end of extra time
    goals INTEGER NOT NULL, -- Goals so far
    behinds INTEGER NOT NULL, -- Behinds so far
    PRIMARY KEY (match_id, club_key, quarter)
) STRICT, WITHOUT ROWID;

-- Every score of a match, in order.
CREATE TABLE scoring_events (
    match_id INTEGER NOT NULL REFERENCES matches (match_id),
    sequence INTEGER NOT NULL, -- Its place in the match, from 1
    period INTEGER NOT NULL, -- The quarter; 5 and up in extra time
    seconds INTEGER NOT NULL, -- Seconds since the period began
    club_key TEXT NOT NULL REFERENCES clubs (club_key),
    kind TEXT NOT NULL, -- `goal`, `behind` or `rushed`
    player_id INTEGER REFERENCES players (player_id), -- The scorer; NULL if rushed or not identified
    PRIMARY KEY (match_id, sequence)
) STRICT, WITHOUT ROWID;

-- The field umpires of a match.
CREATE TABLE match_umpires (
    match_id INTEGER NOT NULL REFERENCES matches (match_id),
    umpire TEXT NOT NULL, -- The umpire's name
    PRIMARY KEY (match_id, umpire)
) STRICT, WITHOUT ROWID;

-- Each club's senior coach in a match.
CREATE TABLE match_coaches (
    match_id INTEGER NOT NULL REFERENCES matches (match_id),
    club_key TEXT NOT NULL REFERENCES clubs (club_key),
    coach TEXT NOT NULL, -- The coach's name
    PRIMARY KEY (match_id, club_key)
) STRICT, WITHOUT ROWID;

-- Whose word the records are, and which is believed first.
CREATE TABLE origins (
    origin TEXT PRIMARY KEY, -- A source, or one kind of its pages or files
    rank INTEGER NOT NULL, -- Where origins disagree, the lowest rank wins
    credit TEXT NOT NULL, -- Whom to credit
    republish INTEGER NOT NULL -- 0 if its figures must stay out of anything published
) STRICT;

-- Bookmakers' prices for a match. Check the origin's `republish` before sharing them.
CREATE TABLE match_odds (
    match_id INTEGER PRIMARY KEY REFERENCES matches (match_id),
    home_odds REAL, -- Decimal odds of a home win
    away_odds REAL, -- Decimal odds of an away win
    home_line REAL, -- The home club's handicap in points; negative when it is the favourite
    origin TEXT NOT NULL REFERENCES origins (origin)
) STRICT;

-- A player in a match, with his statistics. Unknown is NULL, never 0.
CREATE TABLE appearances (
    match_id INTEGER NOT NULL REFERENCES matches (match_id),
    player_id INTEGER NOT NULL REFERENCES players (player_id),
    club_key TEXT NOT NULL REFERENCES clubs (club_key),
    jumper INTEGER, -- His jumper number
    played INTEGER, -- 0 for an unused substitute, whose statistics are NULL; otherwise 1
    sub_status TEXT, -- `on`, `off` or `unused`; NULL for everyone else
    position TEXT, -- Where the team sheet named him: `FB`, `RK`, `INT` and so on
    career_games INTEGER, -- Games in his career, this one included
    coaches_votes REAL, -- Coaches' votes, 0 to 10; NULL in finals and where they are unknown
    brownlow_votes INTEGER, -- Brownlow votes, 0 to 3; NULL in finals and where they are unknown
    PRIMARY KEY (match_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX appearances_by_player ON appearances (player_id);

-- The ways in which players are picked out in a match.
CREATE TABLE awards (
    award TEXT PRIMARY KEY, -- The award's key, such as `brownlow`, `coaches` or `the-age`
    name TEXT NOT NULL, -- Its full name
    kind TEXT NOT NULL, -- `umpires`, `provisional` (a count in progress), `coaches`, `media`, `medal`, `retrospective` (given in a later year) or `forecast`
    total REAL -- What a match's votes add up to, where that is fixed
) STRICT;

-- The awards that are known for a match.
CREATE TABLE match_awards (
    match_id INTEGER NOT NULL REFERENCES matches (match_id),
    award TEXT NOT NULL REFERENCES awards (award),
    complete INTEGER NOT NULL, -- 1 if every vote is there and every name is identified, so that nobody else polled
    origin TEXT NOT NULL REFERENCES origins (origin),
    PRIMARY KEY (match_id, award)
) STRICT, WITHOUT ROWID;

-- A player's votes, medal or place among the best in a match.
CREATE TABLE votes (
    match_id INTEGER NOT NULL REFERENCES matches (match_id),
    award TEXT NOT NULL REFERENCES awards (award),
    player_id INTEGER NOT NULL REFERENCES players (player_id),
    votes REAL, -- Votes on the award's own scale; NULL in a list of best players
    rank INTEGER, -- His place in his club's list of best players, or else among the match's votes
    PRIMARY KEY (match_id, award, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX votes_by_player ON votes (player_id);

-- Other people's forecasts of the Brownlow votes in a match.
CREATE TABLE public_forecasts (
    match_id INTEGER NOT NULL REFERENCES matches (match_id),
    forecaster TEXT NOT NULL REFERENCES awards (award), -- The forecaster's key in `awards`
    player_id INTEGER NOT NULL REFERENCES players (player_id),
    expected_votes REAL, -- The votes forecast
    p1 REAL, -- Chance of 1 vote, from 0 to 1
    p2 REAL, -- Chance of 2 votes, from 0 to 1
    p3 REAL, -- Chance of 3 votes, from 0 to 1
    PRIMARY KEY (match_id, forecaster, player_id)
) STRICT, WITHOUT ROWID;

-- What was true of a player in a season.
CREATE TABLE player_attributes (
    player_id INTEGER NOT NULL REFERENCES players (player_id),
    season INTEGER NOT NULL, -- The season's year
    attribute TEXT NOT NULL, -- `captain`, `eligible`, `position`, `height_cm`, `weight_kg` or `trait:NAME`
    value ANY NOT NULL, -- A number (1 for yes, 0 for no) or text
    origin TEXT NOT NULL REFERENCES origins (origin),
    PRIMARY KEY (player_id, season, attribute)
) STRICT, WITHOUT ROWID;

-- A player's season at a club, finals included. Statistics are totals over the matches in which they are known; percentages are means.
CREATE TABLE season_totals (
    season INTEGER NOT NULL, -- The season's year
    player_id INTEGER NOT NULL REFERENCES players (player_id),
    club_key TEXT NOT NULL REFERENCES clubs (club_key),
    games INTEGER NOT NULL, -- Matches in which he took the field
    finals INTEGER NOT NULL, -- Finals in which he took the field
    coaches_votes REAL, -- His coaches' votes in the season
    brownlow_votes INTEGER, -- His Brownlow votes in the season
    PRIMARY KEY (season, player_id, club_key)
) STRICT, WITHOUT ROWID;
CREATE INDEX season_totals_by_player ON season_totals (player_id);

-- The Brownlow count of each season.
CREATE TABLE season_tallies (
    season INTEGER NOT NULL, -- The season's year
    player_id INTEGER NOT NULL REFERENCES players (player_id),
    club_key TEXT NOT NULL REFERENCES clubs (club_key),
    games INTEGER NOT NULL, -- Home-and-away matches in which he took the field
    votes INTEGER, -- His Brownlow votes; NULL before the count
    eligible INTEGER NOT NULL, -- 0 if he is known to be ineligible for the medal, otherwise 1
    won INTEGER, -- 1 for a medallist; NULL until the warehouse has the whole count
    PRIMARY KEY (season, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX season_tallies_by_player ON season_tallies (player_id);

-- Archived replies and imported files that have been loaded.
CREATE TABLE documents (
    document_id INTEGER PRIMARY KEY, -- The reply's number in the archive
    source TEXT NOT NULL, -- The source that fetched it, or `import`
    address TEXT NOT NULL, -- Its URL, or the imported file's name
    sha256 TEXT NOT NULL, -- The hash of its bytes
    fetched_at TEXT NOT NULL -- When it arrived, in UTC
) STRICT;
CREATE INDEX documents_by_address ON documents (address);

-- What one document says of one match, before merging.
CREATE TABLE match_reports (
    report_id INTEGER PRIMARY KEY, -- The report's id, which a rebuild may change
    document_id INTEGER NOT NULL REFERENCES documents (document_id),
    origin TEXT NOT NULL REFERENCES origins (origin),
    match_id INTEGER REFERENCES matches (match_id), -- The match it was placed on; NULL while it waits
    season INTEGER, -- The season it names
    status TEXT, -- The match's status; NULL if the report only adds to a match
    key_scheme TEXT, -- The scheme of the source's id for the match
    key TEXT, -- The source's id for the match
    date TEXT, -- The day it gives
    published TEXT, -- The day of the article
    round INTEGER, -- The round in the source's own numbering
    opening_round_is_1 INTEGER NOT NULL, -- 1 if that numbering calls Opening Round 1
    final TEXT, -- Which final it is
    home_key TEXT REFERENCES clubs (club_key), -- The club it lists first
    away_key TEXT REFERENCES clubs (club_key), -- The club it lists second
    home_score INTEGER, -- The first club's points
    away_score INTEGER, -- The second club's points
    venue TEXT REFERENCES venues (venue),
    start_local TEXT, -- The start it gives, on the venue's clock
    start_utc TEXT, -- The start it gives, in UTC
    attendance INTEGER, -- The crowd it gives
    players_are TEXT, -- `team_lists`, `line_ups` or `extras`; NULL if it names no player
    full_lists INTEGER NOT NULL, -- 1 if it has team lists of a plausible size for both clubs
    stat_names TEXT NOT NULL, -- The statistics it has for most players, separated by spaces
    details TEXT NOT NULL, -- JSON: each side's goals, behinds, quarters, coach and odds, and the umpires
    events TEXT, -- JSON: its scoring events
    file_row INTEGER, -- Its first row in an imported file
    fingerprint BLOB NOT NULL -- A hash of all it says, so that an unchanged report is not loaded again
) STRICT;
CREATE INDEX match_reports_by_document ON match_reports (document_id);
CREATE INDEX match_reports_by_match ON match_reports (match_id);
CREATE INDEX match_reports_by_season ON match_reports (season);

-- One way in which sources name a player at a club in a season.
CREATE TABLE personas (
    persona_id INTEGER PRIMARY KEY, -- The persona's id, which a rebuild may change
    season INTEGER, -- The season
    club_key TEXT REFERENCES clubs (club_key),
    name TEXT NOT NULL, -- The name as printed
    ids TEXT NOT NULL, -- The source's ids for him, as lines of `scheme:id`
    born TEXT, -- The date of birth given
    height_cm INTEGER, -- The height given
    weight_kg INTEGER, -- The weight given
    player_id INTEGER REFERENCES players (player_id) -- Who he is, if his ids or a team list settle that
) STRICT;
CREATE INDEX personas_by_season ON personas (season);

-- What one report says of one player, before merging.
CREATE TABLE player_reports (
    report_id INTEGER NOT NULL REFERENCES match_reports (report_id),
    line INTEGER NOT NULL, -- The player's place in the report
    persona_id INTEGER NOT NULL REFERENCES personas (persona_id),
    listed INTEGER NOT NULL, -- 1 if he is among its players; 0 if only its votes or scores name him
    jumper INTEGER, -- The jumper number given
    played INTEGER, -- 0 if it says that he did not take the field
    sub_status TEXT, -- The substitution given
    position TEXT, -- The position given
    career_games INTEGER, -- The career games given
    file_row INTEGER, -- His row in an imported file
    PRIMARY KEY (report_id, line)
) STRICT, WITHOUT ROWID;

-- One report's votes, before merging.
CREATE TABLE vote_reports (
    report_id INTEGER NOT NULL REFERENCES match_reports (report_id),
    award TEXT NOT NULL REFERENCES awards (award),
    line INTEGER NOT NULL, -- The player's line in `player_reports`
    votes REAL, -- The votes given
    rank INTEGER, -- The rank given
    p1 REAL, -- A forecast's chance of 1 vote
    p2 REAL, -- A forecast's chance of 2 votes
    p3 REAL, -- A forecast's chance of 3 votes
    PRIMARY KEY (report_id, award, line)
) STRICT, WITHOUT ROWID;

-- Which player of a match each reported line is, and why.
CREATE TABLE player_links (
    match_id INTEGER NOT NULL REFERENCES matches (match_id),
    report_id INTEGER NOT NULL REFERENCES match_reports (report_id),
    line INTEGER NOT NULL, -- The line in `player_reports`
    persona_id INTEGER NOT NULL REFERENCES personas (persona_id),
    anchor_id INTEGER REFERENCES personas (persona_id), -- His persona on the match's most trusted team list; NULL while unresolved
    method TEXT NOT NULL, -- The evidence, or why there is none
    retried INTEGER NOT NULL DEFAULT 0, -- 1 if the match alone could not settle it, so that every run tries again
    PRIMARY KEY (match_id, report_id, line)
) STRICT, WITHOUT ROWID;
CREATE INDEX player_links_retried ON player_links (match_id) WHERE retried;

-- `player_links` counted by season, which is the evidence for who is who.
CREATE TABLE persona_links (
    season INTEGER NOT NULL, -- The season of the matches
    persona_id INTEGER NOT NULL REFERENCES personas (persona_id),
    anchor_id INTEGER NOT NULL REFERENCES personas (persona_id), -- The persona on the team list
    method TEXT NOT NULL, -- The evidence
    retried INTEGER NOT NULL, -- 1 if the evidence came from outside the match
    matches INTEGER NOT NULL, -- How many lines
    rank INTEGER NOT NULL, -- The best rank among their origins
    last_date TEXT NOT NULL -- The day of the latest of those matches
) STRICT;
CREATE INDEX persona_links_by_season ON persona_links (season);

-- What one document says of a player's seasons, before merging.
CREATE TABLE note_reports (
    note_id INTEGER PRIMARY KEY, -- The note's id, which a rebuild may change
    document_id INTEGER NOT NULL REFERENCES documents (document_id),
    origin TEXT NOT NULL REFERENCES origins (origin),
    season INTEGER, -- The first season it covers; NULL for all earlier ones
    last_season INTEGER, -- The last season it covers; NULL for all later ones
    persona_id INTEGER NOT NULL REFERENCES personas (persona_id),
    attribute TEXT NOT NULL, -- The attribute given
    value ANY NOT NULL, -- The value given
    file_row INTEGER, -- Its row in an imported file
    player_id INTEGER REFERENCES players (player_id) -- Who it is about; NULL while unresolved
) STRICT;
CREATE INDEX note_reports_by_document ON note_reports (document_id);

-- The byes that one document lists.
CREATE TABLE bye_reports (
    document_id INTEGER NOT NULL REFERENCES documents (document_id),
    season INTEGER NOT NULL, -- The season's year
    round INTEGER NOT NULL, -- The round in the source's own numbering
    opening_round_is_1 INTEGER NOT NULL, -- 1 if that numbering calls Opening Round 1
    club_key TEXT NOT NULL REFERENCES clubs (club_key)
) STRICT;
CREATE INDEX bye_reports_by_document ON bye_reports (document_id);

-- Addresses and ids that documents give for later requests.
CREATE TABLE leads (
    document_id INTEGER NOT NULL REFERENCES documents (document_id),
    season INTEGER, -- The season it belongs to
    kind TEXT NOT NULL, -- What sort of lead it is
    value TEXT NOT NULL -- JSON, for the source's own use
) STRICT;
CREATE INDEX leads_by_document ON leads (document_id);
CREATE INDEX leads_by_kind ON leads (kind, season);

-- Values that lost to a more trusted origin's.
CREATE TABLE overruled_values (
    match_id INTEGER NOT NULL REFERENCES matches (match_id),
    player_id INTEGER REFERENCES players (player_id), -- The player; NULL for a fact of the match itself
    field TEXT NOT NULL, -- The column, or the award
    kept ANY, -- The value in the warehouse; NULL for a set of votes that was refused as impossible
    reported ANY, -- The value that this origin gave
    origin TEXT NOT NULL REFERENCES origins (origin)
) STRICT;
CREATE INDEX overruled_values_by_match ON overruled_values (match_id);
CREATE INDEX overruled_values_by_player ON overruled_values (player_id);

-- Names that fit no player, or several. `brownlow-db resolve` settles them.
CREATE TABLE unresolved_names (
    item TEXT NOT NULL, -- The handle to give to `resolve`
    season INTEGER, -- The season
    match_id INTEGER REFERENCES matches (match_id), -- The match; NULL for a note on a season
    club_key TEXT REFERENCES clubs (club_key),
    name TEXT NOT NULL, -- The name as printed
    reason TEXT NOT NULL, -- `ambiguous` or `unknown`
    candidates TEXT NOT NULL, -- JSON: the likeliest players' ids
    document_id INTEGER NOT NULL REFERENCES documents (document_id),
    file_row INTEGER -- Its row in an imported file
) STRICT;

-- Open faults of fetching and parsing. Each is removed when its cause is gone.
CREATE TABLE problems (
    address TEXT NOT NULL, -- The page, file or host
    kind TEXT NOT NULL, -- `missing`, `fetch_failed`, `blocked`, `unreadable` or `warning`
    source TEXT NOT NULL, -- The source concerned
    detail TEXT NOT NULL, -- What went wrong
    since TEXT NOT NULL, -- When it was first seen, in UTC
    season INTEGER, -- The season that the page is about
    PRIMARY KEY (address, kind, detail)
) STRICT;

-- Each source's part in each run of `sync`.
CREATE TABLE sync_runs (
    started_at TEXT NOT NULL, -- When the run began, in UTC
    source TEXT NOT NULL, -- The source
    finished_at TEXT NOT NULL, -- When the run ended, in UTC
    requests INTEGER NOT NULL, -- Addresses asked for
    loaded INTEGER NOT NULL, -- Replies that were new or changed
    failed INTEGER NOT NULL, -- Addresses that failed
    deferred INTEGER NOT NULL -- Addresses left for a later run
) STRICT;

-- Work that loading has left for the merge, so that an interrupted run is finished by the next.
CREATE TABLE pending (
    kind TEXT NOT NULL, -- `season`, `match` or `notes`
    id INTEGER NOT NULL, -- Which one
    PRIMARY KEY (kind, id)
) STRICT, WITHOUT ROWID;

-- The warehouse's own bookkeeping.
CREATE TABLE warehouse_state (
    key TEXT PRIMARY KEY, -- What is recorded
    value ANY -- Its value
) STRICT;

-- What every table, view and column means.
CREATE TABLE data_dictionary (
    table_name TEXT NOT NULL, -- The table or view
    column_name TEXT NOT NULL, -- The column; empty for the table itself
    position INTEGER NOT NULL, -- The column's place; 0 for the table itself
    description TEXT NOT NULL, -- What it means
    PRIMARY KEY (table_name, column_name)
) STRICT;
