//! A program: its modules, and what came of compiling them.

use ptxc::{Input, Library, Options};

use crate::options;
use crate::status::Status;

/// What an `nvvmProgram` points to.
#[derive(Default)]
pub struct Program {
    modules: Vec<(String, Vec<u8>)>,
    /// As in libNVVM, a fault in one of these is reported only by a compile or a verification.
    lazy_modules: Vec<Result<Library, ptxc::Error>>,
    ptx: String,
    log: String,
}

impl Program {
    pub(crate) fn add(&mut self, name: Option<String>, bytes: &[u8], is_lazy: bool) {
        let name = name.filter(|name| !name.is_empty()).unwrap_or_else(|| "<unnamed>".into());
        // Callers often count the zeros that end a C string. In bitcode, zeros are data.
        let is_text = !Input { name: &name, bytes }.is_bitcode();
        let zeros = bytes.iter().rev().take_while(|&&byte| is_text && byte == 0).count();
        let bytes = bytes[..bytes.len() - zeros].to_vec();
        if is_lazy {
            self.lazy_modules.push(Library::new(&name, bytes));
        } else {
            self.modules.push((name, bytes));
        }
    }

    pub(crate) fn verify(&mut self, words: &[String]) -> Result<(), Status> {
        self.run(words, Status::InvalidIr, ptxc::verify_inputs)
    }

    pub(crate) fn compile(&mut self, words: &[String]) -> Result<(), Status> {
        self.ptx.clear();
        self.ptx = self.run(words, Status::Compilation, ptxc::compile_inputs)?.ptx;
        Ok(())
    }

    fn run<T>(
        &mut self,
        words: &[String],
        failure: Status,
        action: fn(&[Input], &Options) -> Result<T, ptxc::Error>,
    ) -> Result<T, Status> {
        self.log.clear();
        if self.modules.is_empty() {
            return Err(Status::NoModuleInProgram);
        }
        let mut options = options::parse(words).map_err(|message| self.fail(Status::InvalidOption, message))?;
        let inputs: Vec<Input> = self.modules.iter().map(|(name, bytes)| Input { name, bytes }).collect();
        let outcome = self.lazy_modules.iter().cloned().collect::<Result<_, _>>().and_then(|libraries| {
            options.libraries = libraries;
            action(&inputs, &options)
        });
        outcome.map_err(|error| self.fail(failure, error))
    }

    pub(crate) fn fail(&mut self, status: Status, message: impl std::fmt::Display) -> Status {
        self.log = format!("{message}\n");
        status
    }

    pub(crate) fn ptx(&self) -> &str {
        &self.ptx
    }

    pub(crate) fn log(&self) -> &str {
        &self.log
    }
}
