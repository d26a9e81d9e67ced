use std::sync::Arc;

use glovebox_errands::Services;
use glovebox_recall::Recall;
use glovebox_store::aws::{AwsStoreSettings, SdkConfig, SearchSettings, load_config, s3_client};
use glovebox_store::{Retention, Store};
use glovebox_vehicle::Tools;

use super::{Bucket, BucketModels, Function};
use crate::chat::Chat;
use crate::hosts::Hosts;
use crate::ledger::Ledger;
use crate::llm::{Assistant, TimeLeft, bad_setting};
use crate::{App, Error, Result, Settings, telemetry};

/// Where a stack keeps things. The region and the credentials come from the usual `AWS_*` variables and files.
#[derive(Clone, Debug)]
pub struct StackSettings {
    pub table: String,
    pub bucket: String,
    pub search_endpoint: String,
    pub search_index: String,
    /// Whether to sign requests to OpenSearch, as a managed domain demands.
    pub search_sigv4: bool,
}

/// A deployed stack. A function takes from it only the parts that it needs.
pub struct Stack {
    pub store: Store,
    pub(super) config: SdkConfig,
    bucket: String,
    settings: Settings,
}

/// A variable that the template sets.
pub fn variable(name: &str) -> Result<String> {
    std::env::var(name).map_err(|error| Error::invalid("bad_setting", format!("{name}: {error}")))
}

fn number(name: &str) -> Result<u16> {
    variable(name)?.parse().map_err(|error| Error::invalid("bad_setting", format!("{name}: {error}")))
}

impl Stack {
    /// Calls none of the stack's services.
    pub async fn open(stack: StackSettings, settings: Settings) -> Result<Self> {
        let config = load_config().await;
        let search = SearchSettings {
            endpoint: stack.search_endpoint,
            index: stack.search_index,
            sigv4: stack.search_sigv4,
            dimensions: settings.open_models()?.search_dimension(),
        };
        let store = AwsStoreSettings {
            table: stack.table,
            retention: settings.retention,
            bucket: Some(stack.bucket.clone()),
            search: Some(search),
        };
        Ok(Self { store: Store::aws(store, &config)?, config, bucket: stack.bucket, settings })
    }

    /// Starts a Lambda function's logs, and opens the stack that its variables name.
    pub async fn of_this_function() -> Result<Self> {
        telemetry::init(&variable("GLOVEBOX_LOG")?, true)?;
        let stack = StackSettings {
            table: variable("GLOVEBOX_TABLE")?,
            bucket: variable("GLOVEBOX_BUCKET")?,
            search_endpoint: variable("GLOVEBOX_SEARCH_ENDPOINT")?,
            search_index: variable("GLOVEBOX_SEARCH_INDEX")?,
            search_sigv4: variable("GLOVEBOX_SEARCH_SIGV4")? == "true",
        };
        let services = std::env::var("GLOVEBOX_SERVICES").map_or(Ok(Services::default()), |set| Services::read(&set));
        let settings = Settings {
            models: Some(variable("GLOVEBOX_MODELS")?.into()),
            skills: std::env::var_os("GLOVEBOX_SKILLS").map(Into::into),
            offline: true,
            llm: crate::LlmSettings::from_env().map_err(bad_setting)?,
            remote_vehicle: variable("GLOVEBOX_VEHICLE")? == "remote",
            retention: Retention {
                turn_days: number("GLOVEBOX_RETENTION_DAYS")?,
                audit_days: number("GLOVEBOX_AUDIT_DAYS")?,
            },
            approval_minutes: Some(number("GLOVEBOX_APPROVAL_MINUTES")?),
            region: std::env::var("GLOVEBOX_REGION").ok().filter(|code| !code.is_empty()),
            otlp_endpoint: std::env::var("GLOVEBOX_OTLP_ENDPOINT").ok().filter(|url| !url.is_empty()),
            cloudwatch_namespace: Some(variable("GLOVEBOX_METRICS_NAMESPACE")?),
            services: services.map_err(|why| Error::invalid("bad_setting", why))?,
            ..Settings::default()
        };
        let stack = Self::open(stack, settings).await?;
        stack.settings.services.prepare(&stack.store).await;
        Ok(stack)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn bucket(&self) -> Bucket {
        Bucket { client: s3_client(&self.config), name: self.bucket.clone() }
    }

    pub fn models(&self) -> Result<BucketModels> {
        Ok(BucketModels { bucket: self.bucket(), models: self.settings.open_models()? })
    }

    pub fn ledger(&self) -> Ledger {
        Ledger::new(self.store.clone(), &self.settings)
    }

    pub fn hosts(&self, retrieve: Function) -> Result<Hosts> {
        Ok(Hosts::new(&self.store, self.settings.garage(&self.store)?.0, Arc::new(retrieve), &self.settings))
    }

    pub fn chat(&self, tools: impl Tools + 'static, retrieve: Function) -> Result<Chat> {
        let ((garage, errands), conversations) = (self.settings.garage(&self.store)?, self.store.conversations.clone());
        let catalog = garage.catalog.clone();
        let recall = Recall::new(catalog.clone(), Arc::new(retrieve.clone()));
        let deadline = retrieve.deadline.clone();
        let time_left: TimeLeft = Arc::new(move || deadline.left());
        let assistant =
            Assistant::new(&self.settings.llm, &catalog, &self.store, Arc::new(retrieve.clone()), Some(time_left))?;
        Ok(Chat {
            catalog,
            conversations,
            garage,
            errands,
            recall,
            assistant,
            region: self.settings.region.clone(),
            hang_up: Default::default(),
            shows_prompts: false,
            sends_stages: false,
            ledger: self.ledger(),
            tools: Arc::new(tools),
            answers: Arc::new(retrieve),
        })
    }

    /// For the console function, which loads no model, and so reports on those in the bucket.
    pub async fn console(&self, retrieve: Function) -> Result<App> {
        let app = App::on(self.store.clone(), &self.settings).await?;
        Ok(App { bucket_models: Some(self.models()?), embedder: Arc::new(retrieve), ..app })
    }
}
