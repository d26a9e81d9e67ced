//! A restore brings back nobody who was erased since the backup.
//!
//! Each erasure and each wipe leaves a tombstone. Those that a backup lacks are carried out in it before it is put back.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::Path;

use glovebox_access::Keys;
use glovebox_errands::Guests;
use glovebox_error::Result;
use glovebox_store::backup::{DamagedOriginal, Restore};
use glovebox_store::{Collection, Page, Store, Subject, Tenant, new_id};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Privacy;
use crate::cursor::Cursor;

const TOMBSTONES: &str = "tombstone";

#[derive(Serialize, Deserialize)]
struct Tombstone {
    tenant: Tenant,
    #[serde(flatten)]
    of: Erased,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Erased {
    /// A digest, since the user's id must not be kept.
    UserDigest(String),
    VehicleId(String),
}

pub struct Restored {
    /// How many erasures and wipes were carried out again.
    pub erasures: usize,
    /// Without an index, the manuals are to be indexed anew.
    pub has_an_index: bool,
    pub damaged_originals: Vec<DamagedOriginal>,
}

fn tombstones(store: &Store) -> Collection<Tombstone> {
    Collection::new(store, TOMBSTONES)
}

fn digest(tenant: &Tenant, user_id: &str) -> String {
    hex::encode(Sha256::digest(format!("{tenant}\n{user_id}")))
}

pub(crate) async fn write_tombstone(store: &Store, tenant: &Tenant, subject: &Subject) -> Result<()> {
    let of = match subject {
        Subject::User(id) => Erased::UserDigest(digest(tenant, id)),
        Subject::Vehicle(id) => Erased::VehicleId(id.clone()),
    };
    let tombstone = Tombstone { tenant: tenant.clone(), of };
    Ok(tombstones(store).set(&Tenant::system(), &new_id(), &tombstone, None).await?)
}

/// Makes the embedded store in `to` what the backup in `from` holds. Its keys, links, erasures and audit still hold.
pub async fn restore(from: &Path, to: &Path, open: impl Fn(&Store) -> Result<Privacy>) -> Result<Restored> {
    let restore = Restore::prepare(from, to)?;
    super::upgrade(&restore.staged, &Tenant::default(), &open).await?;
    let backed_up = tombstones(&restore.staged).list(&Tenant::system(), Page::of("", u32::MAX)).await?;
    let mut done: BTreeSet<_> = backed_up.into_iter().map(|record| record.key).collect();
    let before = done.len();
    erase_again(&restore.present, &restore.staged, &mut done, &open).await?;
    restore.commit(&[&[Keys::KIND, TOMBSTONES][..], &Guests::KINDS].concat())?;
    // A running server may have erased someone meanwhile.
    erase_again(&restore.present, &restore.present, &mut done, &open).await?;
    adopt_guests(&restore.present, &open).await?;
    restore.present.history.scrub().await?;
    let Restore { has_an_index, damaged_originals, .. } = restore;
    Ok(Restored { erasures: done.len() - before, has_an_index, damaged_originals })
}

/// A user who was linked after the backup is still a guest in it. Only a tenant with a bound key has guests.
async fn adopt_guests(store: &Store, open: impl Fn(&Store) -> Result<Privacy>) -> Result<()> {
    let bound = Keys::new(store).list().await?.into_iter().filter(|key| key.holder.vehicle.is_some());
    for tenant in bound.map(|key| key.holder.tenant).collect::<HashSet<_>>() {
        open(store)?.errands.adopt_linked_guests(&tenant).await?;
    }
    Ok(())
}

/// Carries out in `target` those tombstones of `source` whose keys are not yet `done`.
async fn erase_again(
    source: &Store,
    target: &Store,
    done: &mut BTreeSet<String>,
    open: impl Fn(&Store) -> Result<Privacy>,
) -> Result<()> {
    let mut due = tombstones(source).list(&Tenant::system(), Page::of("", u32::MAX)).await?;
    due.retain(|record| done.insert(record.key.clone()));
    if due.is_empty() {
        return Ok(());
    }
    let privacy = open(target)?;
    let mut users = HashMap::<Tenant, BTreeMap<String, String>>::new();
    for Tombstone { tenant, of } in due.into_iter().map(|record| record.body) {
        let subject = match of {
            Erased::VehicleId(id) => Some(Subject::Vehicle(id)),
            Erased::UserDigest(digest) => {
                if !users.contains_key(&tenant) {
                    users.insert(tenant.clone(), privacy.users_by_digest(&tenant).await?);
                }
                users[&tenant].get(&digest).cloned().map(Subject::User)
            }
        };
        if let Some(subject) = subject {
            privacy.erase(&tenant, &subject).await?;
        }
    }
    Ok(())
}

impl Privacy {
    async fn users_by_digest(&self, tenant: &Tenant) -> Result<BTreeMap<String, String>> {
        let history = &self.store.history;
        let mut ids = self.errands.user_ids(tenant).await?;
        let mut cursor = Cursor::new();
        while let Some(turn) = cursor.next(|page| history.turns(tenant, None, page)).await? {
            ids.extend(turn.user_id().map(String::from));
        }
        let mut cursor = Cursor::new();
        while let Some(entry) = cursor.next(|page| history.audit(tenant, None, page)).await? {
            ids.extend(entry.user_id);
        }
        Ok(ids.into_iter().map(|id| (digest(tenant, &id), id)).collect())
    }
}
