//! The command line, and the result of whatever it asks for.

pub const USAGE: &str = "\
usage: bench/run compare [FOLDER] [--only=TEXT] [--runs=N] [--no-cubin]
       bench/run growth [--only=TEXT] [--runs=N] [--bitcode] [--instructions]
       bench/run print SHAPE [SIZE]";

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// What the command line asks of `compare` or `growth`.
#[derive(Default)]
pub struct Request<'a> {
    pub folder: Option<&'a str>,
    /// Only what has one of these comma-separated texts in its name is measured.
    pub only: &'a str,
    /// Each figure is the best of this many runs.
    pub runs: u32,
    pub without_cubin: bool,
    pub with_bitcode: bool,
    pub counts_instructions: bool,
}

impl Request<'_> {
    pub fn wants(&self, name: &str) -> bool {
        self.only.split(',').any(|text| name.contains(text))
    }
}

pub fn parse<'a>(words: &[&'a str]) -> Result<Request<'a>> {
    let mut request = Request { runs: 5, ..Request::default() };
    for &word in words {
        match word.split_once('=').unwrap_or((word, "")) {
            ("--only", text) => request.only = text,
            ("--runs", count) => request.runs = count.parse::<u32>()?.max(1),
            ("--no-cubin", "") => request.without_cubin = true,
            ("--bitcode", "") => request.with_bitcode = true,
            ("--instructions", "") => request.counts_instructions = true,
            _ if !word.starts_with('-') && request.folder.is_none() => request.folder = Some(word),
            _ => return Err(USAGE.into()),
        }
    }
    Ok(request)
}
