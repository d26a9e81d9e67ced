//! Takes a person's free texts, such as an address, out of a car's state.

use glovebox_catalog::{POSITION, PROFILE, State};
use glovebox_error::Result;
use glovebox_store::Tenant;

use crate::mailbox::ErasedText;
use crate::record::StoredVehicle;
use crate::store::VehicleStore;

impl VehicleStore {
    /// Clears each free text that `is_meant` accepts, given its signal and itself. Gives the signals afterwards.
    pub async fn erase_texts(&self, tenant: &Tenant, id: &str, is_meant: impl Fn(&str, &str) -> bool) -> Result<State> {
        self.update_if_stored(tenant, id, |vehicle| self.erase_from(vehicle, &is_meant)).await
    }

    /// A simulated car becomes a new one of its profile. A real one loses its free texts and its last position.
    pub async fn reset(&self, tenant: &Tenant, id: &str) -> Result<()> {
        let reset = |vehicle: &mut StoredVehicle| {
            // The record decides, and not the settings, which the command line need not share with the server.
            let is_real = vehicle.mailbox.is_some();
            self.erase_from(vehicle, &|_, _| true);
            vehicle.signals.retain(|signal, _| signal == PROFILE || (is_real && !POSITION.contains(&signal.as_str())));
            vehicle.call_counts.clear();
        };
        self.update_if_stored(tenant, id, reset).await.map(drop)
    }

    fn erase_from(&self, vehicle: &mut StoredVehicle, is_meant: &impl Fn(&str, &str) -> bool) {
        let meant_in = |state: &State| {
            let texts = self.catalog.free_texts(state).into_iter().filter(|(signal, text)| is_meant(signal, text));
            texts.map(|(signal, text)| ErasedText::new(signal, text)).collect::<Vec<_>>()
        };
        if let Some(mailbox) = &mut vehicle.mailbox {
            mailbox.erased.extend(meant_in(&vehicle.signals));
            // The car may have fetched such a command already.
            let withdrawn = mailbox.commands.extract_if(.., |command| !meant_in(&command.set).is_empty());
            mailbox.erased.extend(withdrawn.flat_map(|command| meant_in(&command.set)));
        }
        vehicle.signals.extend(self.catalog.clearing(&vehicle.signals, is_meant));
    }

    /// Gives the signals afterwards.
    async fn update_if_stored(&self, tenant: &Tenant, id: &str, change: impl Fn(&mut StoredVehicle)) -> Result<State> {
        if self.load(tenant, id).await?.version == 0 {
            return Ok(State::new());
        }
        let change = |vehicle: &mut StoredVehicle| {
            change(vehicle);
            Ok(vehicle.signals.clone())
        };
        self.update(tenant, id, change).await
    }
}
