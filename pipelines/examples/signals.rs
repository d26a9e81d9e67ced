//! Prints what the decision is fitted on: `signals STORE MANUAL` gives a line of JSON for each question that it reads.

use std::error::Error;
use std::io::{BufRead, Write};
use std::path::PathBuf;

use glovebox_knowledge::{Knowledge, Manuals, Upload};
use glovebox_models::{ModelSettings, Models, default_folder};
use glovebox_pipelines::ingest::Ingest;
use glovebox_store::{Store, Tenant};

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let [folder, manual] = &Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from))[..] else {
        return Err("name a folder for the store, and a manual".into());
    };
    let (store, tenant) = (Store::embedded(folder)?, Tenant::default());
    let folder = default_folder().ok_or("there is no folder for the models")?;
    let models = Models::new(ModelSettings { folder, endpoint: None, download: true, progress: None });
    let name = manual.file_name().unwrap_or_default().to_string_lossy().into();
    let upload = Upload { name, bytes: std::fs::read(manual)?, ..Upload::default() };
    let job = Manuals::new(store.clone()).submit(&tenant, upload).await?;
    if let Some(error) = Ingest::new(store.clone(), models.clone()).run(&tenant, &job.job_id, |_| {}).await?.error {
        return Err(error.into());
    }
    let knowledge = Knowledge::new(store, models);
    for question in std::io::stdin().lock().lines() {
        let stages = knowledge.signals(&tenant, &question?).await?;
        writeln!(std::io::stdout(), "{}", serde_json::to_string(&stages)?)?;
    }
    Ok(())
}
