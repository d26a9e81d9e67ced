//! The section `places` of the services file. No provider is used unless it is named there.

use std::time::Duration;

use serde::{Deserialize, Deserializer};

use super::client::ProviderClient;
use super::token::Signer;
use crate::external::endpoint::Endpoint;
use crate::external::settings::{Timeout, secret, variable};
use crate::topics::places::geo::Point;
use crate::topics::places::ports::Provider;

/// An errand may need several requests within its turn.
const TIMEOUT: Duration = Duration::from_secs(4);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    #[serde(deserialize_with = "named")]
    pub(super) amap: Option<Section>,
    #[serde(deserialize_with = "named")]
    pub(super) qweather: Option<Section>,
    #[serde(deserialize_with = "named")]
    pub(super) nominatim: Option<Section>,
    #[serde(deserialize_with = "named")]
    pub(super) photon: Option<Section>,
    #[serde(deserialize_with = "named")]
    pub(super) osrm: Option<Section>,
    #[serde(deserialize_with = "named")]
    pub(super) open_meteo: Option<Section>,
    pub(super) simulated_position: Option<Point>,
}

/// A key with no value also enables that provider.
fn named<'de, D: Deserializer<'de>>(section: D) -> Result<Option<Section>, D::Error> {
    Ok(Some(Option::deserialize(section)?.unwrap_or_default()))
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Section {
    url: Option<String>,
    key: Option<String>,
    key_env: Option<String>,
    jwt: Option<Jwt>,
    contact: Option<String>,
    requests_per_second: Option<f64>,
    timeout: Option<Timeout>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Jwt {
    project: String,
    credential: String,
    private_key: Option<String>,
    private_key_env: Option<String>,
}

impl Jwt {
    fn signer(self) -> Result<Signer, String> {
        let pem = match (self.private_key, self.private_key_env) {
            (Some(pem), None) => pem,
            (None, Some(name)) => variable("private_key_env", &name)?,
            _ => return Err("give `jwt` one of `private_key` and `private_key_env`".into()),
        };
        Signer::new(&pem, self.project, self.credential)
    }
}

impl Section {
    pub(super) fn open(self, provider: Provider) -> Result<ProviderClient, String> {
        let key = secret(self.key, self.key_env)?;
        let (public, pace) = match provider {
            Provider::Amap => (Some("https://restapi.amap.com"), 3.0),
            Provider::Qweather => (None, 10.0),
            Provider::Nominatim => (Some("https://nominatim.openstreetmap.org"), 1.0),
            Provider::Photon => (Some("https://photon.komoot.io"), 1.0),
            Provider::Osrm => (Some("https://router.project-osrm.org"), 1.0),
            Provider::OpenMeteo if key.is_some() => (Some("https://customer-api.open-meteo.com"), 10.0),
            Provider::OpenMeteo => (Some("https://api.open-meteo.com"), 10.0),
        };
        match (provider, key.is_some(), self.jwt.is_some()) {
            (Provider::Qweather, has_key, has_jwt) if has_key == has_jwt => Err("give it either a key or `jwt`"),
            (Provider::Qweather, ..) => Ok(()),
            (_, _, true) => Err("only qweather takes `jwt`"),
            (Provider::Amap, false, _) => Err("give it `key` or `key_env`"),
            _ => Ok(()),
        }?;
        let url = self.url.as_deref().or(public).ok_or("give it `url`, the API host of your account")?;
        let endpoint = Endpoint::new(url, key)?;

        let requests_per_second = self.requests_per_second.unwrap_or(pace);
        if !(0.1..=1_000.0).contains(&requests_per_second) {
            return Err("`requests_per_second` goes from 0.1 to 1000".into());
        }
        let is_public = public.and_then(|url| url.strip_prefix("https://")) == endpoint.service.url().host_str();
        if is_public && matches!(provider, Provider::Nominatim | Provider::Osrm) && requests_per_second > pace {
            return Err("its public server allows one request a second".into());
        }
        let user_agent = concat!("glovebox/", env!("CARGO_PKG_VERSION"));
        let user_agent = match self.contact {
            Some(contact) if !contact.is_empty() && contact.bytes().all(|byte| byte.is_ascii_graphic()) => {
                format!("{user_agent} ({contact})")
            }
            Some(_) => return Err("`contact` must be an e-mail or web address".into()),
            None if is_public && provider == Provider::Nominatim => {
                return Err("its public server must be told who asks: give `contact`, your e-mail address".into());
            }
            None => user_agent.into(),
        };
        let timeout = self.timeout.map_or(TIMEOUT, |timeout| timeout.0);
        let interval_ms = (1_000.0 / requests_per_second).ceil() as i64;
        let signer = self.jwt.map(Jwt::signer).transpose()?;
        Ok(ProviderClient { provider, endpoint, signer, timeout, user_agent, interval_ms, cache: Default::default() })
    }
}
