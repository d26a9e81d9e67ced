use std::path::PathBuf;

use clap::builder::{BoolishValueParser, RangedU64ValueParser};
use clap::{Args, Subcommand, ValueEnum};
use glovebox_evaluation::MAX_REPEATS;

#[derive(Args)]
#[command(after_help = r#"A case (docs/adapting/suites.md): {"text": "Wipers to two please", "state": {"wiper": 2}}"#)]
pub(crate) struct Eval {
    #[command(subcommand)]
    pub command: Option<Reports>,
    /// commands, dialogues, errands, questions, or your own JSON Lines or CSV files [default: the four built-in ones]
    #[arg(value_name = "SUITE")]
    pub suites: Vec<PathBuf>,
    /// Measure this server, whose cars must be simulated, in place of this process
    #[arg(long, env = "GLOVEBOX_EVAL_URL")]
    pub url: Option<String>,
    /// The server's key
    #[arg(long, env = "GLOVEBOX_EVAL_KEY", hide_env_values = true)]
    pub key: Option<String>,
    /// Answer from this file or folder, in place of the sample or the stored manuals; with --url, check quotes in it
    #[arg(long, env = "GLOVEBOX_EVAL_MANUAL", value_name = "PATH")]
    pub manual: Vec<PathBuf>,
    /// Try each case so many times, for pass^k
    #[arg(long, env = "GLOVEBOX_EVAL_REPEAT", value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_REPEATS)))]
    pub repeat: u32,
    /// Also search with passages of these sizes in Latin characters, such as 100,250,500
    #[arg(long, env = "GLOVEBOX_EVAL_CHUNK_SIZES", value_name = "SIZES", value_delimiter = ',', conflicts_with = "url", value_parser = RangedU64ValueParser::<usize>::new().range(50..=4000))]
    pub chunk_sizes: Vec<usize>,
    /// Do not compare BM25, dense, fused and reranked search
    #[arg(long, env = "GLOVEBOX_EVAL_NO_RETRIEVAL", value_parser = BoolishValueParser::new())]
    pub no_retrieval: bool,
    /// The LLM provider that grades answers, or `none` [default: the first]
    #[arg(long, env = "GLOVEBOX_EVAL_JUDGE", value_name = "NAME")]
    pub judge: Option<String>,
    /// Take cases that repeat an example of the catalog
    #[arg(long, env = "GLOVEBOX_EVAL_ALLOW_EXAMPLES", value_parser = BoolishValueParser::new())]
    pub allow_examples: bool,
    /// Only check the suites against the catalog and the manuals
    #[arg(long, env = "GLOVEBOX_EVAL_CHECK", value_parser = BoolishValueParser::new())]
    pub check: bool,
    /// Also write the report to this .json, .md or .html file
    #[arg(long, env = "GLOVEBOX_EVAL_OUT", value_name = "FILE")]
    pub out: Vec<PathBuf>,
    /// Compare with this report, baseline or run in place of the last like one, and fail on a regression
    #[arg(long, env = "GLOVEBOX_EVAL_BASELINE", value_name = "RUN")]
    pub baseline: Option<PathBuf>,
    /// How many cases may get worse before that is a regression; none may start to do harm
    #[arg(long, global = true, env = "GLOVEBOX_EVAL_TOLERATE", value_name = "N", default_value_t = 0)]
    pub tolerate: usize,
}

#[derive(Subcommand)]
pub(crate) enum Reports {
    /// The kept runs, the newest first
    List,
    /// Print a report in another form
    Render {
        /// A report's JSON file, a run's id, or `last`
        #[arg(default_value = "last")]
        run: PathBuf,
        #[arg(long, env = "GLOVEBOX_EVAL_FORMAT", default_value = "markdown")]
        format: Format,
    },
    /// List the cases that flipped, and exit with 1 on a regression
    Compare {
        /// A report's or a baseline's JSON file, a run's id, or `last`
        before: PathBuf,
        #[arg(default_value = "last")]
        after: PathBuf,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Format {
    #[value(alias = "md")]
    Markdown,
    /// One page with charts, which loads nothing
    Html,
    Json,
    /// Only what `compare` needs, a case a line, to be committed
    Baseline,
}
