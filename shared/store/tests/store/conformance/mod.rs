//! The ports' contracts. Each case takes a store, and runs once for every back end.

#[cfg(feature = "aws")]
mod aws;
mod blobs;
mod conversations;
mod history;
mod index;
mod library;
mod limits;
mod records;
mod vehicles;

pub(crate) use conversations::claim;
use glovebox_store::{Store, Tenant};

/// A tenant of its own, so that cases can share one server.
fn new_tenant() -> Tenant {
    uuid::Uuid::new_v4().simple().to_string().try_into().unwrap()
}

/// Text that compresses to no less than half.
pub(crate) fn noise(length: usize) -> String {
    (0..length / 32).map(|_| uuid::Uuid::new_v4().simple().to_string()).collect()
}

fn embedded() -> (Store, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Store::embedded(folder.path()).unwrap(), folder)
}

/// Makes a test of each named case, in a module for each back end.
macro_rules! on_every_back_end {
    ($($case:ident),* $(,)?) => {
        mod embedded {
            $(
                #[tokio::test(flavor = "multi_thread")]
                async fn $case() {
                    let (store, _folder) = crate::conformance::embedded();
                    super::$case(&store, &crate::conformance::new_tenant()).await;
                }
            )*
        }

        #[cfg(feature = "aws")]
        mod aws {
            $(
                #[tokio::test(flavor = "multi_thread")]
                #[ignore = "needs localstack/services"]
                async fn $case() {
                    let stack = crate::conformance::aws::Stack::create().await;
                    super::$case(&stack.store, &crate::conformance::new_tenant()).await;
                    stack.delete().await;
                }
            )*
        }
    };
}
use on_every_back_end;
