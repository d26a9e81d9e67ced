//! The section `servers` of the services file: the allow-list of outside MCP servers and their tools.

use std::collections::BTreeMap;
use std::path::Path;

use glovebox_catalog::{Scope, in_order};
use glovebox_text::Text;
use serde::Deserialize;
use serde_json::Value;
use serde_saphyr::Spanned;

use super::connection::Transport;
use super::render::Presentation;
use crate::external::endpoint::Endpoint;
use crate::external::settings::{Timeout, secret, variable};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ServerSettings {
    url: Option<String>,
    key: Option<String>,
    key_env: Option<String>,
    command: Option<Vec<String>>,
    /// Further environment variables to pass to the program.
    #[serde(default)]
    env: Vec<String>,
    pub(super) name: Option<Text>,
    #[serde(default)]
    pub(super) timeout: Timeout,
    #[serde(default)]
    pub(super) demo: bool,
    pub(super) tools: BTreeMap<String, Spanned<ToolSettings>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ToolSettings {
    /// Required, since the server's own hint is not trusted.
    pub writes: bool,
    #[serde(default)]
    pub supply: BTreeMap<String, Supplied>,
    #[serde(default)]
    pub result: Presentation,
    // The remaining fields are those of any errand, and the catalog checks them.
    pub name: Option<Text>,
    pub about: Option<String>,
    pub examples: Option<Text>,
    pub says: Option<Value>,
    #[serde(default, deserialize_with = "in_order")]
    pub slots: Vec<(String, Value)>,
    #[serde(default)]
    pub scopes: Vec<Scope>,
    pub confirm: Option<Text>,
    #[serde(default)]
    pub yields: bool,
}

/// An argument that comes from the caller, and never from what was said.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Supplied {
    IdempotencyKey,
    Language,
    Tenant,
    UserId,
    VehicleId,
    Latitude,
    Longitude,
}

impl ServerSettings {
    /// A program runs in `folder`, which holds the services file.
    pub(super) fn transport(&self, folder: &Path) -> Result<Transport, String> {
        let key = secret(self.key.clone(), self.key_env.clone())?;
        match (&self.url, self.command.as_deref()) {
            (Some(_), None) if !self.env.is_empty() => Err("`env` is for a `command`: use `key_env`".into()),
            (Some(url), None) => Endpoint::new(url, key).map(Transport::Http),
            (None, Some(_)) if key.is_some() => Err("a key is for a `url`: name its variable in `env`".into()),
            (None, Some([program, arguments @ ..])) => {
                let named = self.env.iter().map(|name| Ok((name.clone(), variable("env", name)?)));
                let keys = named.collect::<Result<_, String>>()?;
                let is_a_path = Path::new(program).components().count() > 1;
                let program = if is_a_path { folder.join(program) } else { program.into() };
                Ok(Transport::Stdio { program, arguments: arguments.into(), folder: folder.into(), keys })
            }
            _ => Err("give either `url`, or `command` as a list of the program and its arguments".into()),
        }
    }
}

impl ToolSettings {
    /// Whether the slots and the description come from the server.
    pub(super) fn needs_description(&self) -> bool {
        self.says.is_none() && self.slots.is_empty()
    }

    pub(super) fn supplied(&self, argument: &str) -> Option<Supplied> {
        self.supply.get(argument).copied().or((argument == "idempotency_key").then_some(Supplied::IdempotencyKey))
    }

    pub(super) fn check(&self) -> Result<(), String> {
        if let Some((name, _)) = self.slots.iter().find(|(name, _)| self.supplied(name).is_some()) {
            return Err(format!("{name} is supplied, and so cannot be a slot"));
        }
        let locates = self.supply.values().any(|what| matches!(what, Supplied::Latitude | Supplied::Longitude));
        if locates && !self.scopes.contains(&Scope::Location) {
            return Err("a position needs the scope `location`".into());
        }
        if self.confirm.is_some() && !self.writes {
            return Err("`confirm` is for a tool that `writes`".into());
        }
        Ok(())
    }
}
