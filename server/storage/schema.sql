-- The tables as the migrations leave them, and a test holds the two together. A new SQLite
-- database is made from this file, which spares it the import of Alembic.
-- Columns named *_at hold microseconds since 1970.

CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY);

CREATE TABLE users (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL,  -- random, so that it differs between databases
    role TEXT NOT NULL,  -- owner (personal mode's one learner), guest, learner or teacher
    username TEXT,
    folded TEXT,  -- the username without its letter case
    password_hash TEXT,
    created_at BIGINT NOT NULL,
    keeper_id INTEGER  -- the teacher in whose class the account began, who may reset its password
);
CREATE UNIQUE INDEX users_by_key ON users (key);
CREATE UNIQUE INDEX users_by_name ON users (folded);
CREATE INDEX users_by_role ON users (role);

CREATE TABLE sessions (
    digest TEXT NOT NULL PRIMARY KEY,  -- SHA-256 of the cookie
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    seen_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX sessions_by_user ON sessions (user_id);

-- Kept up to date by every write, so that progress and grids never read the submissions.
CREATE TABLE standings (
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    slug TEXT NOT NULL,
    active_at BIGINT NOT NULL,
    solved_at BIGINT,  -- the first solve
    accepted_at BIGINT,  -- the first solve that was judged here: the only kind a class counts
    attempts INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,  -- before the first solve
    hints_used INTEGER NOT NULL DEFAULT 0,  -- before the first solve
    hints_open INTEGER NOT NULL DEFAULT 0,  -- now
    revealed BOOLEAN NOT NULL DEFAULT FALSE,  -- before the first solve
    solution_open BOOLEAN NOT NULL DEFAULT FALSE,  -- now, by revealing
    practising BOOLEAN NOT NULL DEFAULT FALSE,
    mastered BOOLEAN NOT NULL DEFAULT FALSE,  -- solved again, with the help closed
    PRIMARY KEY (user_id, slug)
) WITHOUT ROWID;

CREATE TABLE submissions (
    id INTEGER NOT NULL PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    slug TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    imported BOOLEAN NOT NULL,
    key TEXT,  -- the client's, which makes its retry harmless
    verdict TEXT NOT NULL,
    grade TEXT NOT NULL,  -- JSON
    code TEXT NOT NULL
);
CREATE INDEX submissions_by_time ON submissions (user_id, slug, created_at);
CREATE UNIQUE INDEX submissions_by_key ON submissions (user_id, key) WHERE key IS NOT NULL;

-- A tally of diagnoses, for teachers.
CREATE TABLE mistakes (
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    slug TEXT NOT NULL,
    mistake TEXT NOT NULL,
    times INTEGER NOT NULL,
    submission_id INTEGER NOT NULL,  -- the latest that shows it
    PRIMARY KEY (user_id, slug, mistake)
) WITHOUT ROWID;

CREATE TABLE drafts (
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    slug TEXT NOT NULL,
    revision BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    code TEXT NOT NULL,
    PRIMARY KEY (user_id, slug)
);

CREATE TABLE kept_drafts (
    id INTEGER NOT NULL PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    slug TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    code TEXT NOT NULL
);
CREATE INDEX kept_drafts_by_time ON kept_drafts (user_id, slug, saved_at);

CREATE TABLE classes (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    teacher_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    code TEXT NOT NULL
);
CREATE UNIQUE INDEX classes_by_code ON classes (code);
CREATE INDEX classes_by_teacher ON classes (teacher_id);

CREATE TABLE members (
    class_id INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES users (id) ON DELETE CASCADE,
    PRIMARY KEY (class_id, user_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE assignments (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    title TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    withhold BOOLEAN NOT NULL
);
CREATE INDEX assignments_by_class ON assignments (class_id);

CREATE TABLE assigned (
    assignment_id INTEGER NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
    slug TEXT NOT NULL,
    PRIMARY KEY (assignment_id, slug)
) WITHOUT ROWID;
