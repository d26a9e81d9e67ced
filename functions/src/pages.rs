//! The cockpit, the dashboard and the API reference: static files, which hold no data and need no key.

use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Router};
use glovebox_error::Error;

use crate::http::{Id, Result};

/// `object-src` lets the browser's own viewer show a PDF that a page has fetched with a key.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; \
    font-src data:; object-src blob:; base-uri 'self'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";
/// Only text, which API Gateway passes on unharmed.
const ASSETS: [(&str, &str, &str); 4] = [
    (".js", "text/javascript; charset=utf-8", IMMUTABLE),
    (".css", "text/css; charset=utf-8", IMMUTABLE),
    (".svg", "image/svg+xml", IMMUTABLE),
    (".txt", "text/plain; charset=utf-8", "no-cache"),
];
/// For a file whose name holds a hash of its content.
const IMMUTABLE: &str = "public, max-age=31536000, immutable";

/// Where the built console is.
#[derive(Clone, Debug)]
pub enum Bundle {
    /// Each file's path and its text.
    BuiltIn(&'static [(&'static str, &'static str)]),
    /// Read at each request.
    Folder(PathBuf),
}

/// The last part of a path that a gateway serves as `/`, if no slash follows it. Relative addresses would lose it.
#[derive(Clone)]
pub(crate) struct Stage(pub String);

struct Pages {
    bundle: Bundle,
    policy: String,
}

/// `uploads` is the origin to which a page may send a large file, where that is not this server.
pub(crate) fn router(bundle: Bundle, uploads: Option<&str>) -> Router {
    let policy = format!("{POLICY}; connect-src 'self' {}", uploads.unwrap_or_default()).trim_end().to_owned();
    let page = |name| get(move |pages, stage| page(pages, stage, name));
    Router::new()
        .route("/", page("index.html"))
        .route("/dashboard", page("dashboard.html"))
        .route("/docs", page("docs.html"))
        // Under a slash, a page's relative addresses would miss.
        .route("/dashboard/", get(Redirect::temporary("../dashboard")))
        .route("/docs/", get(Redirect::temporary("../docs")))
        .route("/assets/{name}", get(asset))
        .with_state(Arc::new(Pages { bundle, policy }))
}

async fn page(State(pages): State<Arc<Pages>>, stage: Option<Extension<Stage>>, name: &str) -> Result<Response> {
    let mut text = pages.read(name).await?;
    if let Some(Extension(Stage(stage))) = stage.filter(|stage| is_plain(&stage.0.0)) {
        text = text.replacen("<head>", &format!("<head><base href=\"{stage}/\">"), 1);
    }
    Ok(pages.reply("text/html; charset=utf-8", "no-cache", text))
}

async fn asset(State(pages): State<Arc<Pages>>, Id(name): Id) -> Result<Response> {
    let path = format!("assets/{name}");
    let known = ASSETS.iter().find(|(extension, ..)| is_plain(&name) && name.ends_with(extension));
    let (_, media_type, caching) = known.ok_or_else(|| missing(&path))?;
    Ok(pages.reply(media_type, caching, pages.read(&path).await?))
}

impl Pages {
    async fn read(&self, path: &str) -> std::result::Result<String, Error> {
        match &self.bundle {
            Bundle::BuiltIn(files) => {
                let file = files.iter().find(|(name, _)| *name == path).ok_or_else(|| missing(path))?;
                Ok(file.1.into())
            }
            Bundle::Folder(folder) => tokio::fs::read_to_string(folder.join(path)).await.map_err(|error| {
                if error.kind() == std::io::ErrorKind::NotFound { missing(path) } else { Error::internal(error) }
            }),
        }
    }

    fn reply(&self, media_type: &str, caching: &str, text: String) -> Response {
        let headers = [
            (header::CONTENT_TYPE.as_str(), media_type),
            (header::CACHE_CONTROL.as_str(), caching),
            (header::CONTENT_SECURITY_POLICY.as_str(), &self.policy),
            (header::X_CONTENT_TYPE_OPTIONS.as_str(), "nosniff"),
            (header::REFERRER_POLICY.as_str(), "no-referrer"),
            ("cross-origin-opener-policy", "same-origin"),
            ("cross-origin-resource-policy", "same-origin"),
            ("permissions-policy", "microphone=(self), camera=(), geolocation=()"),
        ];
        (headers, text).into_response()
    }
}

/// Whether the name can neither leave a folder nor end an HTML attribute.
fn is_plain(name: &str) -> bool {
    !name.starts_with('.') && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
}

fn missing(path: &str) -> Error {
    Error::not_found("not_found", format!("the console has no file {path:?}"))
}
