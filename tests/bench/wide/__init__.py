"""Times each feature through each interface, at its usual size and at ten times that."""

from wide import alerts, builtin, documents, fan_outs, flows, imports, operating, teams
from wide.delayed_runs import delayed, delayed_waiting
from wide.figures import Row, row_of
from wide.large_applies import distant_apply, large_apply

ROWS: dict[str, Row] = {family.__name__: row_of(family) for family in (
    documents.documents, documents.apply_on_servers, operating.operating, imports.imports, builtin.builtin,
    flows.broadcasts, flows.workflows, flows.wide_after_any, flows.backfills, fan_outs.fan_outs,
    alerts.alert_storms, teams.teams)} | {
    row.__name__: row for row in (large_apply, distant_apply, delayed, delayed_waiting)}
