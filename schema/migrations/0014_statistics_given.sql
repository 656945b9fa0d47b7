ALTER TABLE staging_match_reports ADD COLUMN any_stat_names TEXT; -- The statistics it has for any player, separated by spaces; NULL if it may have any of them
