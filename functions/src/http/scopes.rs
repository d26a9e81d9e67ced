//! What each route needs. The guard and the OpenAPI file both go by this.

use axum::http::Method;
use glovebox_access::Scope::{self, Admin, Car, Chat, Ingest, Mcp};

/// A key needs one of these scopes. None for a route without data, which needs no key.
///
/// `route` is as it is declared, with `{id}`. One that is not named here needs `admin`.
pub(crate) fn scopes(method: &Method, route: &str) -> Option<&'static [Scope]> {
    let reads = method == Method::GET || method == Method::HEAD;
    Some(match route.strip_prefix("/api/v1").unwrap_or(route) {
        "/health" | "/ready" | "/openapi.json" => return None,
        "/" | "/dashboard" | "/dashboard/" | "/docs" | "/docs/" | "/assets/{name}" => return None,
        "/chat" | "/chat/stream" | "/sessions/{id}/cancel" | "/retrieve" => &[Chat],
        "/sessions/{id}/messages" | "/feedback" | "/usage" => &[Chat, Admin],
        "/vehicle/state" if reads => &[Chat, Admin],
        "/skills" | "/documents/{id}/pages/{number}" | "/documents/{id}/original" => &[Chat, Admin],
        "/documents" => &[Chat, Ingest, Admin],
        "/documents/{id}/figures/{name}" => &[Chat, Mcp, Admin],
        "/ingest" | "/uploads" | "/jobs" | "/jobs/{id}" | "/documents/{id}" | "/documents/{id}/versions" => &[Ingest],
        "/jobs/{id}/accept" | "/jobs/{id}/discard" | "/documents/{id}/rollback" => &[Ingest],
        "/documents/{id}/facts" => &[Chat, Admin],
        "/documents/{id}/pins" | "/documents/{id}/pins/{pin_id}" => &[Ingest],
        "/memories" | "/memories/{id}" => &[Chat, Admin],
        "/reminders" | "/reminders/{id}" => &[Chat, Admin],
        "/notices" | "/notices/stream" => &[Chat],
        "/mcp" | "/mcp/" => &[Mcp],
        "/car/poll" | "/car/ack" => &[Car],
        _ => &[Admin],
    })
}

/// Whether the route changes what all of a tenant's vehicles share, which a key that is bound to one must not.
pub(super) fn changes_the_fleet(method: &Method, route: &str) -> bool {
    let route = route.strip_prefix("/api/v1").unwrap_or(route);
    let is_manual_route = route.starts_with("/documents/") || route.starts_with("/jobs/");
    !method.is_safe() && (is_manual_route || matches!(route, "/ingest" | "/uploads" | "/llm"))
}
