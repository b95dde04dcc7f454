#include "app/storage/Migrations.h"

namespace noughts {

QList<QStringList> migrations()
{
    return {{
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
            },
            {
                "ALTER TABLE rounds ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0",
                "ALTER TABLE rounds ADD COLUMN resigned INTEGER NOT NULL DEFAULT 0",
            },
            {
                "ALTER TABLE rounds ADD COLUMN given INTEGER NOT NULL DEFAULT 0",
                "ALTER TABLE rounds ADD COLUMN first_side TEXT",
                "ALTER TABLE rounds ADD COLUMN reset TEXT",
                "DROP INDEX IF EXISTS rounds_by_rival",
            },
            {
                "ALTER TABLE rounds ADD COLUMN ending TEXT",
                "ALTER TABLE rounds ADD COLUMN opening TEXT",
                "ALTER TABLE rounds ADD COLUMN clock TEXT",
                "ALTER TABLE rounds ADD COLUMN x_time INTEGER",
                "ALTER TABLE rounds ADD COLUMN o_time INTEGER",
            },
            {
                R"(CREATE TABLE studies (
                id TEXT PRIMARY KEY,
                title TEXT NOT NULL,
                changed INTEGER NOT NULL,
                rules TEXT NOT NULL,
                variations INTEGER NOT NULL,
                place INTEGER NOT NULL,
                sgf TEXT NOT NULL))",
            },
            {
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
            }};
}

} // namespace noughts
