//! A turn's request, as it is sent and as it is stored.

use glovebox_access::{DEFAULT_VEHICLE, Principal};
use glovebox_catalog::Seat;
use glovebox_error::{Error, ErrorKind, Result, check_optional_id};
use glovebox_knowledge::{Clearance, RetrieveRequest, Route};
use glovebox_store::Session;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::History;

pub const MAX_TEXT_CHARS: usize = 2_000;
/// ISO 3166-1, with the usual UK and XK. A language's code such as EN must not pass, and get another region's numbers.
const REGION_CODES: &str = "\
    AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT BV BW BY BZ \
    CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH ER ES ET FI FJ FK FM FO \
    FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE \
    JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO \
    MP MQ MR MS MT MU MV MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW \
    PY QA RE RO RS RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ TK TL TM \
    TN TO TR TT TV TW TZ UA UG UK UM US UY UZ VA VC VE VG VI VN VU WF WS XK YE YT ZA ZM ZW";

/// One sentence of a driver.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct TurnRequest {
    /// Also accepted as `message`.
    #[serde(alias = "message")]
    #[schema(min_length = 1, max_length = 2000, example = "Set the temperature to 22")]
    pub text: String,
    /// Without it, or with one not seen before, a session starts.
    #[schema(min_length = 1, max_length = 128)]
    pub session_id: Option<String>,
    /// The default is the key's vehicle, else the session's, else `default`. One not seen before is a new simulated car.
    #[schema(min_length = 1, max_length = 128)]
    pub vehicle_id: Option<String>,
    /// Who speaks. It holds for this turn only: without it, memories, reminders and scenes are the car's.
    #[schema(min_length = 1, max_length = 128)]
    pub user_id: Option<String>,
    /// The speaker's. The default is the driver's.
    pub seat: Option<Seat>,
    /// Limits the manuals to this car model's.
    #[schema(max_length = 255)]
    pub model: Option<String>,
    /// The routes by which the manuals are searched. The default is all.
    pub routes: Option<Vec<Route>>,
    /// How many passages the trace shows.
    #[schema(minimum = 1, maximum = 50, default = 5)]
    pub top_k: Option<u32>,
    /// The only LLM provider to use, or `none`.
    pub provider: Option<String>,
    /// The car's, for the time and the date. The default is the server's.
    #[schema(example = "Asia/Shanghai")]
    pub time_zone: Option<String>,
    /// Where the car is, as an ISO 3166-1 code, for the emergency numbers. The default is the server's setting, or
    /// else the time zone's.
    #[schema(pattern = "^[A-Za-z]{2}$", example = "GB")]
    pub region: Option<String>,
    /// The microphone is open. Talk that is not meant for the car then ends as `ignored`, and is not stored.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hands_free: bool,
}

/// A stored turn's `request`.
#[derive(Serialize, Deserialize)]
pub struct StoredRequest {
    #[serde(flatten)]
    pub body: TurnRequest,
    pub key_id: Option<String>,
    /// The key reaches only this vehicle.
    #[serde(default)]
    pub is_bound: bool,
    #[serde(default)]
    pub clearance: Clearance,
    /// The session's memory before the turn, for a replay.
    #[serde(default)]
    pub memory: Value,
}

impl TurnRequest {
    pub fn vehicle_id(&self) -> &str {
        self.vehicle_id.as_deref().unwrap_or(DEFAULT_VEHICLE)
    }

    /// This request with its vehicle filled in. Fails unless `who` reaches that vehicle.
    pub fn addressed(&self, who: &Principal, session: &Session) -> Result<Self> {
        Ok(Self { vehicle_id: Some(vehicle_meant(who, self.vehicle_id.as_deref(), session)?), ..self.clone() })
    }

    /// Whether this request repeats `first`, which is stored in `session_id` with its vehicle filled in.
    pub fn repeats(&self, first: &Self, session_id: &str, who: &Principal) -> Result<bool> {
        // A retry may name the session that the first request started.
        let is_in_its_session = self.session_id.as_deref() == Some(session_id);
        let vehicle_id = match &self.vehicle_id {
            None if is_in_its_session && who.vehicle.is_none() => first.vehicle_id().into(),
            named => who.vehicle_id(named.as_deref())?,
        };
        let compared = |request: &Self, vehicle_id: String| {
            let session_id = request.session_id.clone().filter(|_| !is_in_its_session);
            let seat = Some(request.seat.unwrap_or_default());
            serde_json::to_value(Self { session_id, vehicle_id: Some(vehicle_id), seat, ..request.clone() })
        };
        Ok(compared(self, vehicle_id)? == compared(first, first.vehicle_id().into())?)
    }

    pub fn check(&self) -> Result<()> {
        check_time_zone(self.time_zone.as_deref())?;
        self.region.as_deref().map_or(Ok(()), check_region)?;
        if self.text.chars().all(|c| c.is_whitespace() || c.is_control() || matches!(c, '\u{200B}' | '\u{FEFF}')) {
            return Err(Error::invalid("blank_text", "the text is blank"));
        }
        let length = self.text.chars().count();
        if length > MAX_TEXT_CHARS {
            let message = format!("the text has {length} characters, and the limit is {MAX_TEXT_CHARS}");
            return Err(Error::new(ErrorKind::TooLarge, "text_too_long", message));
        }
        let query = self.text.clone();
        RetrieveRequest { query, routes: self.routes.clone(), top_k: self.top_k, ..RetrieveRequest::default() }
            .check()?;
        let ids = [("session_id", &self.session_id), ("vehicle_id", &self.vehicle_id), ("user_id", &self.user_id)];
        ids.into_iter().try_for_each(|(field, id)| check_optional_id(field, id.as_deref()))
    }
}

impl History {
    /// The vehicle that a turn of this session would mean.
    pub async fn vehicle_for(&self, who: &Principal, named: Option<&str>, session_id: Option<&str>) -> Result<String> {
        vehicle_meant(who, named, &self.session_or_new(who, session_id).await?)
    }

    pub async fn session_or_new(&self, who: &Principal, session_id: Option<&str>) -> Result<Session> {
        let Some(session_id) = session_id else { return Ok(Session::default()) };
        Ok(self.store.conversations.session(&who.tenant, session_id).await?)
    }
}

/// The vehicle that a turn names, else the key's own, else the session's, else the default.
///
/// The user is not carried over in this way: the next to speak in a car may be someone else.
fn vehicle_meant(who: &Principal, named: Option<&str>, session: &Session) -> Result<String> {
    who.vehicle_id(named.or(who.vehicle.as_deref()).or(session.vehicle_id()))
}

pub fn check_region(code: &str) -> Result<()> {
    if !REGION_CODES.split(' ').any(|known| known.eq_ignore_ascii_case(code)) {
        let message = "a region is an ISO 3166-1 code of two letters, such as GB or CN";
        return Err(Error::invalid("unknown_region", message));
    }
    Ok(())
}

pub fn check_time_zone(name: Option<&str>) -> Result<()> {
    if name.is_some_and(|name| TimeZone::get(name).is_err()) {
        return Err(Error::invalid("unknown_time_zone", "time_zone must be an IANA name, such as Asia/Shanghai"));
    }
    Ok(())
}
