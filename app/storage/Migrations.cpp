#include "app/storage/Migrations.h"

#include <array>

namespace noughts {
namespace {

QStringList createRounds()
{
    return {
        R"(CREATE TABLE rounds (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            started INTEGER NOT NULL,
            rules TEXT NOT NULL,
            x TEXT NOT NULL,
            o TEXT NOT NULL,
            result TEXT NOT NULL,
            standing TEXT NOT NULL,
            reopened INTEGER NOT NULL,
            cursor INTEGER NOT NULL,
            x_name TEXT,
            o_name TEXT,
            x_alias TEXT,
            o_alias TEXT,
            game TEXT NOT NULL,
            listed INTEGER AS (game <> rules AND standing <> 'imported') STORED,
            rival TEXT AS (CASE 'human' WHEN x THEN o WHEN o THEN x END) STORED,
            verdict TEXT AS (CASE
            WHEN result = 'open' OR standing = 'imported' THEN NULL
            WHEN result = 'draw' THEN 'd'
            WHEN (result = 'x') = (x = 'human') THEN 'w'
            ELSE 'l' END) STORED))",
        "CREATE INDEX rounds_by_score ON rounds (rules, x, o, standing, result)",
        "CREATE INDEX rounds_by_rival ON rounds (rival, number, verdict)",
        "CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT)",
    };
}

QStringList addHintsAndResignations()
{
    return {
        "ALTER TABLE rounds ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE rounds ADD COLUMN resigned INTEGER NOT NULL DEFAULT 0",
    };
}

QStringList addPracticeAndResets()
{
    return {
        "ALTER TABLE rounds ADD COLUMN given INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE rounds ADD COLUMN first_side TEXT",
        "ALTER TABLE rounds ADD COLUMN reset TEXT",
        "DROP INDEX IF EXISTS rounds_by_rival",
    };
}

QStringList addOpeningsAndClocks()
{
    return {
        "ALTER TABLE rounds ADD COLUMN ending TEXT",
        "ALTER TABLE rounds ADD COLUMN opening TEXT",
        "ALTER TABLE rounds ADD COLUMN clock TEXT",
        "ALTER TABLE rounds ADD COLUMN x_time INTEGER",
        "ALTER TABLE rounds ADD COLUMN o_time INTEGER",
    };
}

QStringList createStudies()
{
    return {
        R"(CREATE TABLE studies (
            id TEXT PRIMARY KEY,
            title TEXT NOT NULL,
            changed INTEGER NOT NULL,
            rules TEXT NOT NULL,
            variations INTEGER NOT NULL,
            place INTEGER NOT NULL,
            sgf TEXT NOT NULL))",
    };
}

QStringList createPeopleLessonsAndMatches()
{
    return {
        "ALTER TABLE rounds ADD COLUMN x_owed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE rounds ADD COLUMN o_owed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE studies ADD COLUMN parts BLOB",
        "ALTER TABLE studies ADD COLUMN revision INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE studies ADD COLUMN editor TEXT",
        "ALTER TABLE studies ADD COLUMN file TEXT",
        "ALTER TABLE studies ADD COLUMN file_game INTEGER",
        "ALTER TABLE studies ADD COLUMN file_hash TEXT",
        R"(CREATE TABLE study_parts (
            study TEXT NOT NULL,
            digest BLOB NOT NULL,
            text BLOB NOT NULL,
            PRIMARY KEY (study, digest)))",
        R"(CREATE TABLE people (
            id TEXT NOT NULL PRIMARY KEY,
            name TEXT NOT NULL DEFAULT '',
            puzzle_streak INTEGER NOT NULL DEFAULT 0))",
        R"(CREATE TABLE ratings (
            person TEXT NOT NULL,
            rules TEXT NOT NULL,
            rating INTEGER NOT NULL,
            results INTEGER NOT NULL,
            PRIMARY KEY (person, rules)))",
        "CREATE TABLE reviews (game TEXT NOT NULL PRIMARY KEY)",
        R"(CREATE TABLE lessons (
            game TEXT NOT NULL,
            position INTEGER NOT NULL,
            ply INTEGER NOT NULL,
            fault TEXT,
            PRIMARY KEY (game, position)))",
        R"(CREATE TABLE mended_lessons (
            game TEXT NOT NULL,
            ply INTEGER NOT NULL,
            person TEXT NOT NULL,
            PRIMARY KEY (game, person, ply)))",
        R"(CREATE TABLE matches (
            seat TEXT NOT NULL,
            place TEXT NOT NULL,
            state TEXT,
            round TEXT NOT NULL,
            started INTEGER NOT NULL,
            practice INTEGER NOT NULL,
            player TEXT,
            token TEXT,
            code TEXT,
            gallery_code TEXT,
            guest_name TEXT,
            guest_is_page INTEGER NOT NULL,
            first_turn INTEGER NOT NULL,
            beginning TEXT,
            PRIMARY KEY (seat, place)))",
        R"(CREATE TABLE match_requests (
            position INTEGER NOT NULL,
            seat TEXT NOT NULL,
            place TEXT NOT NULL,
            message TEXT,
            PRIMARY KEY (seat, place, position)))",
        R"(CREATE TABLE window_match (
            invitation TEXT,
            person TEXT,
            rules TEXT,
            opening TEXT,
            clock TEXT))",
    };
}

/// Drops `listed`, `rival`, `verdict`, `reopened` and `resigned`. The cursor counted only in a
/// reopened round, and `ending` now says by itself that a result was declared.
QStringList rebuildRounds()
{
    return {
        "ALTER TABLE rounds RENAME TO old_rounds",
        R"(CREATE TABLE rounds (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            started INTEGER NOT NULL,
            rules TEXT NOT NULL,
            x TEXT NOT NULL,
            o TEXT NOT NULL,
            result TEXT NOT NULL,
            standing TEXT NOT NULL,
            first_side TEXT NOT NULL,
            x_name TEXT,
            o_name TEXT,
            x_alias TEXT,
            o_alias TEXT,
            hinted INTEGER NOT NULL DEFAULT 0,
            given INTEGER NOT NULL DEFAULT 0,
            reset TEXT,
            ending TEXT,
            opening TEXT,
            clock TEXT,
            x_time INTEGER,
            o_time INTEGER,
            x_owed INTEGER,
            o_owed INTEGER,
            cursor INTEGER,
            game TEXT NOT NULL))",
        R"(INSERT INTO rounds SELECT number, id, started, rules, x, o, result, standing,
            coalesce(first_side, iif(o = 'human' OR x = o || '2', 'o', 'x')),
            x_name, o_name, x_alias, o_alias, hinted, given, reset,
            CASE WHEN NOT resigned THEN ending
                 WHEN result = 'draw' THEN 'agreement'
                 WHEN ending IN ('forfeit', 'time') THEN ending
                 ELSE 'resignation' END,
            opening, clock, x_time, o_time, x_owed, o_owed, iif(reopened, cursor, NULL), game
            FROM old_rounds)",
        "DROP TABLE old_rounds",
        "CREATE INDEX rounds_by_score ON rounds (rules, x, o, standing, result)",
    };
}

/// Gives a column to each field of the `state` message, which was stored as JSON.
QStringList rebuildMatches()
{
    return {
        "ALTER TABLE matches RENAME TO old_matches",
        R"(CREATE TABLE matches (
            seat TEXT NOT NULL,
            place TEXT NOT NULL,
            started INTEGER NOT NULL,
            round TEXT NOT NULL,
            practice INTEGER NOT NULL,
            player TEXT,
            token TEXT,
            code TEXT,
            spectator_code TEXT,
            guest_name TEXT,
            guest_is_page INTEGER NOT NULL,
            first_turn INTEGER NOT NULL,
            beginning TEXT,
            shared_round TEXT,
            shared_practice INTEGER,
            revision INTEGER,
            turn INTEGER,
            acknowledged INTEGER,
            guest_side TEXT,
            host_name TEXT,
            x_wins INTEGER,
            o_wins INTEGER,
            draws INTEGER,
            asked_by TEXT,
            asked_for TEXT,
            allows_draws INTEGER,
            result TEXT,
            ending TEXT,
            opening TEXT,
            clock TEXT,
            x_time INTEGER,
            o_time INTEGER,
            x_owed INTEGER,
            o_owed INTEGER,
            cursor INTEGER,
            game TEXT,
            PRIMARY KEY (seat, place)))",
        "UPDATE old_matches SET state = NULL WHERE NOT json_valid(state)",
        R"(INSERT INTO matches SELECT seat, place, started, round, practice, player, token, code,
            gallery_code, guest_name, guest_is_page, first_turn, beginning,
            json_extract(state, '$.round'), json_extract(state, '$.practice'),
            json_extract(state, '$.revision'), json_extract(state, '$.turn'),
            json_extract(state, '$.acknowledged'), json_extract(state, '$.guest'),
            json_extract(state, '$.host_name'), json_extract(state, '$.earlier.x'),
            json_extract(state, '$.earlier.o'), json_extract(state, '$.earlier.draws'),
            json_extract(state, '$.question.by'), json_extract(state, '$.question.for'),
            drawn IS NOT NULL,
            CASE WHEN drawn THEN 'draw'
                 WHEN 'x' IN (resigned, timed_out) THEN 'o'
                 WHEN 'o' IN (resigned, timed_out) THEN 'x' END,
            CASE WHEN drawn THEN 'agreement'
                 WHEN resigned <> 'none' THEN 'resignation'
                 WHEN timed_out <> 'none' THEN 'time' END,
            json_extract(state, '$.opening'), json_extract(state, '$.clock.control'),
            json_extract(state, '$.clock.x'), json_extract(state, '$.clock.o'),
            json_extract(state, '$.clock.owed.x'), json_extract(state, '$.clock.owed.o'),
            NULL, json_extract(state, '$.game')
            FROM (SELECT *, json_extract(state, '$.drawn') AS drawn,
                json_extract(state, '$.resigned') AS resigned,
                json_extract(state, '$.timed_out') AS timed_out FROM old_matches))",
        "DROP TABLE old_matches",
    };
}

/// The same for the guest's requests.
QStringList rebuildMatchRequests()
{
    return {
        "ALTER TABLE match_requests RENAME TO old_requests",
        R"(CREATE TABLE match_requests (
            seat TEXT NOT NULL,
            place TEXT NOT NULL,
            number INTEGER NOT NULL,
            turn INTEGER NOT NULL,
            action TEXT NOT NULL,
            step TEXT,
            PRIMARY KEY (seat, place, number)))",
        R"(INSERT OR IGNORE INTO match_requests SELECT seat, place,
            json_extract(message, '$.number'), json_extract(message, '$.turn'),
            json_extract(message, '$.type'), json_extract(message, '$.cell')
            FROM old_requests WHERE json_valid(message))",
        "DROP TABLE old_requests",
    };
}

/// The columns are in an order that gives each table types of its own.
QStringList createPuzzleStars()
{
    return {
        R"(CREATE TABLE path_puzzles (
            person TEXT NOT NULL,
            number INTEGER NOT NULL,
            rules TEXT NOT NULL,
            stars INTEGER NOT NULL,
            PRIMARY KEY (person, rules, number)))",
        R"(CREATE TABLE daily_puzzles (
            day INTEGER NOT NULL,
            person TEXT NOT NULL,
            stars INTEGER NOT NULL,
            PRIMARY KEY (person, day)))",
    };
}

QStringList createProblemStars()
{
    return {R"(CREATE TABLE file_puzzles (
            stars INTEGER NOT NULL,
            position BLOB NOT NULL,
            person TEXT NOT NULL,
            PRIMARY KEY (person, position)))"};
}

} // namespace

void migrateTables(const Database& store, int from, int to)
{
    // Entry n takes a store from version n to n + 1.
    const std::array<QStringList, storeVersion> steps{createRounds(),
                                                      addHintsAndResignations(),
                                                      addPracticeAndResets(),
                                                      addOpeningsAndClocks(),
                                                      createStudies(),
                                                      createPeopleLessonsAndMatches(),
                                                      rebuildRounds() + rebuildMatches() +
                                                          rebuildMatchRequests(),
                                                      createPuzzleStars(),
                                                      createProblemStars()};
    for (int version = from; version < to; ++version) {
        for (const QString& statement : steps.at(version))
            store.run(statement);
    }
    store.run(QString("PRAGMA user_version = %1").arg(to));
}

} // namespace noughts
