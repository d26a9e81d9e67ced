//! Opens a deployed stack, and hands each function its parts.

use std::sync::Arc;

use glovebox_catalog::BuiltIn;
use glovebox_errands::Services;
use glovebox_error::Result;
use glovebox_history::History;
use glovebox_mcp::McpService;
use glovebox_store::aws::{AwsStoreSettings, SdkConfig, SearchSettings, load_config, s3_client};
use glovebox_store::{Retention, Store};
use glovebox_turn::Chat;

use super::{Bucket, BucketModels, Deadline, LambdaFunction, StateMachine};
use crate::settings::bad_setting;
use crate::wiring::Wiring;
use crate::{Settings, telemetry};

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
    config: SdkConfig,
    bucket: String,
    settings: Settings,
}

/// A variable that the template sets.
pub fn variable(name: &str) -> Result<String> {
    std::env::var(name).map_err(|error| bad_setting(format!("{name}: {error}")))
}

fn number(name: &str) -> Result<u16> {
    variable(name)?.parse().map_err(|error| bad_setting(format!("{name}: {error}")))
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
    pub async fn of_this_function(built_in: BuiltIn) -> Result<Self> {
        telemetry::init(&variable("GLOVEBOX_LOG")?, true)?;
        let stack = StackSettings {
            table: variable("GLOVEBOX_TABLE")?,
            bucket: variable("GLOVEBOX_BUCKET")?,
            search_endpoint: variable("GLOVEBOX_SEARCH_ENDPOINT")?,
            search_index: variable("GLOVEBOX_SEARCH_INDEX")?,
            search_sigv4: variable("GLOVEBOX_SEARCH_SIGV4")? == "true",
        };
        let services = std::env::var("GLOVEBOX_SERVICES").map_or(Ok(Services::default()), |set| Services::read(&set));
        let turn_days = number("GLOVEBOX_RETENTION_DAYS")?;
        let settings = Settings {
            models: Some(variable("GLOVEBOX_MODELS")?.into()),
            skills: std::env::var_os("GLOVEBOX_SKILLS").map(Into::into),
            built_in,
            offline: true,
            llm: crate::LlmSettings::from_env().map_err(bad_setting)?,
            remote_vehicle: variable("GLOVEBOX_VEHICLE")? == "remote",
            retention: Retention { turn_days, audit_days: number("GLOVEBOX_AUDIT_DAYS")? },
            approval_minutes: Some(number("GLOVEBOX_APPROVAL_MINUTES")?),
            region: std::env::var("GLOVEBOX_REGION").ok().filter(|code| !code.is_empty()),
            otlp_endpoint: std::env::var("GLOVEBOX_OTLP_ENDPOINT").ok().filter(|url| !url.is_empty()),
            cloudwatch_namespace: Some(variable("GLOVEBOX_METRICS_NAMESPACE")?),
            services: services.map_err(bad_setting)?,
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

    pub fn history(&self) -> History {
        self.settings.history(&self.store)
    }

    /// The function whose name is in the environment variable `name`.
    pub fn function(&self, name: &str, deadline: &Deadline) -> Result<LambdaFunction> {
        let client = aws_sdk_lambda::Client::new(&self.config);
        Ok(LambdaFunction { client, name: variable(name)?, deadline: deadline.clone() })
    }

    pub fn state_machine(&self) -> Result<StateMachine> {
        let client = aws_sdk_sfn::Client::new(&self.config);
        Ok(StateMachine { client, arn: variable("GLOVEBOX_STATE_MACHINE")?, store: self.store.clone() })
    }

    pub fn mcp(&self, retrieve: LambdaFunction) -> Result<McpService> {
        Ok(Wiring::new(&self.store, &self.settings)?.mcp(Arc::new(retrieve)))
    }

    pub fn chat(&self, tools: LambdaFunction, retrieve: LambdaFunction) -> Result<Chat> {
        let deadline = retrieve.deadline.clone();
        let retrieve = Arc::new(retrieve);
        let wiring = Wiring::new(&self.store, &self.settings)?;
        wiring.chat(Arc::new(tools), retrieve.clone(), retrieve, Some(Arc::new(move || deadline.left())))
    }
}
