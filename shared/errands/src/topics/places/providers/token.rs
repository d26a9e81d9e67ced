//! The JSON web tokens that QWeather prefers to API keys.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use glovebox_store::now_ms;
use rustls::SignatureScheme;
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::pki_types::pem::PemObject;
use serde_json::json;

use crate::topics::places::ports::Failure;

/// In case this clock runs ahead of QWeather's.
const BACKDATED_S: i64 = 30;
const VALID_S: i64 = 900;

pub(super) struct Signer {
    key: Box<dyn rustls::sign::Signer>,
    project: String,
    credential: String,
}

impl Signer {
    pub(super) fn new(pem: &str, project: String, credential: String) -> Result<Self, String> {
        let der = PrivatePkcs8KeyDer::from_pem_slice(pem.as_bytes()).ok();
        let key = der.and_then(|der| rustls::crypto::ring::sign::any_eddsa_type(&der).ok());
        let key = key.and_then(|key| key.choose_scheme(&[SignatureScheme::ED25519]));
        Ok(Self { key: key.ok_or("`jwt` needs an Ed25519 private key in PEM")?, project, credential })
    }

    pub(super) fn token(&self) -> Result<String, Failure> {
        let issued = now_ms() / 1_000 - BACKDATED_S;
        let header = json!({"alg": "EdDSA", "kid": self.credential});
        let payload = json!({"sub": self.project, "iat": issued, "exp": issued + VALID_S});
        let signed = [header, payload].map(|part| URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        let signature = self.key.sign(signed.as_bytes());
        let signature = signature.map_err(|_| Failure::Unreachable("its token could not be signed".into()))?;
        Ok(format!("{signed}.{}", URL_SAFE_NO_PAD.encode(signature)))
    }
}
