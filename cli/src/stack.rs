//! The store of `--backend aws`.

use clap::Args;
use clap::builder::BoolishValueParser;
use glovebox_app::Settings;
use glovebox_error::{Error, Result};
use glovebox_store::Store;

#[derive(Args)]
#[command(next_help_heading = "With --backend aws")]
pub(crate) struct StackArgs {
    /// The stack's DynamoDB table
    #[arg(long, global = true, env = "GLOVEBOX_TABLE", value_name = "NAME")]
    table: Option<String>,
    /// Its S3 bucket
    #[arg(long, global = true, env = "GLOVEBOX_BUCKET", value_name = "NAME")]
    bucket: Option<String>,
    /// Its OpenSearch
    #[arg(long, global = true, env = "GLOVEBOX_SEARCH_ENDPOINT", value_name = "URL")]
    search_endpoint: Option<String>,
    /// Its index there, which has the stack's name
    #[arg(long, global = true, env = "GLOVEBOX_SEARCH_INDEX", value_name = "NAME")]
    search_index: Option<String>,
    /// Sign requests to OpenSearch, as a managed domain demands
    #[arg(long, global = true, env = "GLOVEBOX_SEARCH_SIGV4", value_parser = BoolishValueParser::new())]
    search_sigv4: bool,
}

impl StackArgs {
    #[cfg(feature = "aws")]
    pub(crate) async fn store(&self, settings: Settings) -> Result<Store> {
        use glovebox_app::aws::{Stack, StackSettings};

        let given = |value: &Option<String>, flag: &str| {
            let missing =
                || Error::invalid("bad_setting", format!("--backend aws needs --{flag}: see docs/operating/aws.md"));
            value.clone().ok_or_else(missing)
        };
        let stack = StackSettings {
            table: given(&self.table, "table")?,
            bucket: given(&self.bucket, "bucket")?,
            search_endpoint: given(&self.search_endpoint, "search-endpoint")?,
            search_index: given(&self.search_index, "search-index")?,
            search_sigv4: self.search_sigv4,
        };
        Ok(Stack::open(stack, settings).await?.store)
    }

    #[cfg(not(feature = "aws"))]
    pub(crate) async fn store(&self, _: Settings) -> Result<Store> {
        let message = "this build has no AWS back end: get one with `cargo install --locked --path cli --features aws`";
        Err(Error::invalid("no_aws", message))
    }
}
