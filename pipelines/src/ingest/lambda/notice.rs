//! What a notification of the bucket says.

use glovebox_error::{Error, Result};
use glovebox_knowledge::stored::Change;
use glovebox_store::Tenant;
use percent_encoding::percent_decode_str;
use serde::Deserialize;

use super::bad_event;

#[derive(Deserialize)]
pub(super) struct Notification {
    #[serde(rename = "Records")]
    pub records: Vec<Record>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Record {
    event_time: String,
    s3: Entity,
}

#[derive(Deserialize)]
struct Entity {
    object: Object,
}

#[derive(Deserialize)]
struct Object {
    key: String,
    /// Tells the writes of one key apart.
    #[serde(default)]
    sequencer: String,
}

/// What an object is, by its key.
#[derive(Debug, PartialEq)]
pub(super) enum ObjectKind {
    /// `manuals/TENANT/NAME` or `manuals/TENANT/MODEL/NAME`.
    Manual(Tenant, Change),
    /// `uploads/TENANT/JOB_ID`, written through a presigned URL.
    Upload(Tenant, String),
    /// The empty object by which S3's console shows a folder.
    Folder,
}

impl Record {
    /// A notification encodes the key as a form does: a plus sign stands for a space.
    pub(super) fn key(&self) -> Result<String> {
        let spaced = self.s3.object.key.replace('+', " ");
        Ok(percent_decode_str(&spaced).decode_utf8().map_err(bad_event)?.into_owned())
    }

    /// The same for a repeat of this record, and for no other.
    pub(super) fn identity(&self) -> String {
        let Object { key, sequencer } = &self.s3.object;
        format!("{sequencer} {} {key}", self.event_time)
    }

    pub(super) fn object_kind(&self) -> Result<ObjectKind> {
        let key = self.key()?;
        let at_us = self.event_time.parse::<jiff::Timestamp>().map_err(bad_event)?.as_microsecond();
        ObjectKind::of(&key, at_us)
    }
}

impl ObjectKind {
    pub(super) fn of(key: &str, at_us: i64) -> Result<Self> {
        let bad_key = |why: &str| Error::invalid("bad_key", format!("{key:?} is not ingested: {why}"));
        let tenant = |name: &str| Tenant::try_from(name.to_owned()).map_err(|why| bad_key(&why));
        let change =
            |name: &str, model: Option<&str>| Change { name: name.into(), model: model.map(Into::into), at_us };
        match key.split('/').collect::<Vec<_>>()[..] {
            [.., ""] => Ok(ObjectKind::Folder),
            ["manuals", owner, name] => Ok(ObjectKind::Manual(tenant(owner)?, change(name, None))),
            ["manuals", owner, model, name] => Ok(ObjectKind::Manual(tenant(owner)?, change(name, Some(model)))),
            ["uploads", owner, job_id] => Ok(ObjectKind::Upload(tenant(owner)?, job_id.into())),
            _ => Err(bad_key("a manual's key is manuals/TENANT/NAME or manuals/TENANT/MODEL/NAME")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(key: &str, sequencer: &str) -> Record {
        let object = Object { key: key.into(), sequencer: sequencer.into() };
        Record { event_time: "1970-01-01T00:00:01.250Z".into(), s3: Entity { object } }
    }

    fn object_kind(key: &str) -> std::result::Result<ObjectKind, String> {
        record(key, "").object_kind().map_err(|error| error.code)
    }

    #[test]
    fn writes_of_one_millisecond_are_told_apart() {
        let identity = |key, sequencer| record(key, sequencer).identity();
        assert_ne!(identity("a.pdf", "0A"), identity("a.pdf", "0B"));
        assert_ne!(identity("a.pdf", "0A"), identity("b.pdf", "0A"));
    }

    #[test]
    fn a_key_names_its_tenant_car_model_and_file() {
        let manual = |name: &str, model: Option<&str>| {
            let change = Change { name: name.into(), model: model.map(Into::into), at_us: 1_250_000 };
            Ok(ObjectKind::Manual(Tenant::default(), change))
        };
        assert_eq!(object_kind("manuals/default/a.pdf"), manual("a.pdf", None));
        assert_eq!(object_kind("manuals/default/E1%2B/%E6%89%8B%E5%86%8C+2.pdf"), manual("手册 2.pdf", Some("E1+")));
        assert_eq!(object_kind("uploads/default/0af3"), Ok(ObjectKind::Upload(Tenant::default(), "0af3".into())));
        assert_eq!(object_kind("manuals/default/E1/"), Ok(ObjectKind::Folder));
        for key in ["manuals/a.pdf", "manuals/Aster+E1/a.pdf", "manuals/default/a/b/c.pdf"] {
            assert_eq!(object_kind(key), Err("bad_key".into()), "{key}");
        }
        assert_eq!(object_kind("manuals/default/%FF.pdf"), Err("bad_event".into()));
    }
}
