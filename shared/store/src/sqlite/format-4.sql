-- What lists filter by moves into columns, and the JSON may be packed (see packed.rs).
ALTER TABLE turns RENAME TO old_turns;
CREATE TABLE turns (
    tenant TEXT NOT NULL,
    trace_id TEXT NOT NULL,
    session_id TEXT NOT NULL,
    session_version INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    idempotency_key TEXT,
    vehicle_id TEXT,
    user_id TEXT,
    text TEXT,
    outcome TEXT,
    request ANY,
    plan ANY,
    envelope ANY,
    PRIMARY KEY (tenant, trace_id)
) STRICT;
-- The sweep goes by the order of the rows.
INSERT INTO turns
SELECT tenant, trace_id, session_id, session_version, at_ms, idempotency_key,
       request ->> 'vehicle_id', request ->> 'user_id', request ->> 'text', envelope ->> 'outcome',
       request, iif(envelope IS NULL, plan, NULL), envelope
FROM old_turns ORDER BY rowid;
DROP TABLE old_turns;
CREATE UNIQUE INDEX turns_by_key ON turns (tenant, idempotency_key) WHERE idempotency_key IS NOT NULL;
CREATE INDEX turns_by_session ON turns (tenant, session_id, trace_id);
CREATE INDEX turns_by_vehicle ON turns (tenant, vehicle_id, trace_id);
CREATE INDEX turns_by_user ON turns (tenant, user_id, trace_id) WHERE user_id IS NOT NULL;

ALTER TABLE sessions RENAME TO old_sessions;
CREATE TABLE sessions (
    tenant TEXT NOT NULL,
    id TEXT NOT NULL,
    version INTEGER NOT NULL,
    -- Set on the row that an erasure leaves, which has no turn to be swept with.
    erased_at_ms INTEGER,
    -- These three are of the session's last turn.
    trace_id TEXT,
    vehicle_id TEXT,
    user_id TEXT,
    memory ANY,
    PRIMARY KEY (tenant, id)
) STRICT, WITHOUT ROWID;
INSERT INTO sessions (tenant, id, version, erased_at_ms, memory)
SELECT tenant, id, version, memory ->> 'forgotten_at_ms', memory FROM old_sessions;
DROP TABLE old_sessions;
INSERT INTO sessions (tenant, id, version, trace_id, vehicle_id, user_id)
SELECT tenant, session_id, 0, trace_id, vehicle_id, user_id
FROM turns WHERE rowid IN (SELECT max(rowid) FROM turns GROUP BY tenant, session_id)
ON CONFLICT DO UPDATE SET trace_id = excluded.trace_id, vehicle_id = excluded.vehicle_id, user_id = excluded.user_id;
CREATE INDEX sessions_by_turn ON sessions (tenant, trace_id);
CREATE INDEX sessions_by_vehicle ON sessions (tenant, vehicle_id, trace_id);
CREATE INDEX sessions_by_user ON sessions (tenant, user_id, trace_id) WHERE user_id IS NOT NULL;
CREATE INDEX erased_sessions ON sessions (erased_at_ms) WHERE erased_at_ms IS NOT NULL;

DROP INDEX calls_by_user;
CREATE INDEX calls_by_user ON calls (tenant, record ->> 'user_id', call_id) WHERE record ->> 'user_id' IS NOT NULL;
