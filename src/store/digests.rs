//! A set of texts that can be asked about, and not read back.

use sha2::{Digest, Sha256};

/// For finding a name again that must not be stored.
pub fn spelling_digest(name: &str) -> String {
    digest(&crate::names::key(name))
}

/// As stored: a short hash of each, with spaces between them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Digests(pub(in crate::store) String);

pub fn digest(text: &str) -> String {
    Sha256::digest(text)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

impl Digests {
    pub fn of(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Digests {
        Digests(crate::text::joined(texts.into_iter().map(|text| digest(text.as_ref())), " "))
    }

    pub fn has(&self, text: &str) -> bool {
        self.0.contains(&digest(text))
    }

    pub fn with(&self, text: &str) -> Digests {
        if self.has(text) {
            self.clone()
        } else {
            Digests(format!("{} {}", self.0, digest(text)).trim().to_owned())
        }
    }
}
