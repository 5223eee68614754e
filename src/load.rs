//! From the inputs' bytes to one verified module.

use ptxc_ir::{Function, Module, ReadOptions};

use crate::error::{Error, Input, numbered};
use crate::library::LIBRARY_OFFSET;
use crate::options::Options;
use crate::threads::{Threads, in_batches};
use crate::trace::Trace;
use crate::{mistaken, target};

impl Input<'_> {
    /// The most bytes that the inputs of one compile may have together.
    pub const MAX_TOTAL_SIZE: u64 = LIBRARY_OFFSET as u64 - 1;

    /// Lets a caller refuse inputs before it has read them.
    pub fn check_total_size(bytes: u64) -> Result<(), Error> {
        if bytes > Self::MAX_TOTAL_SIZE {
            return Err(Error::new(format!("the inputs are over the limit of {} GiB", LIBRARY_OFFSET >> 30)));
        }
        Ok(())
    }
}

/// Reads, verifies and joins the inputs. The first one's triple holds for all.
pub(crate) fn load(inputs: &[Input], options: &Options, trace: &Trace, threads: &Threads) -> Result<Module, Error> {
    let mut joined: Option<Module> = None;
    for (input, first_offset) in numbered(inputs, 0) {
        Input::check_total_size((first_offset + input.bytes.len()) as u64)?;
        let locate = |error| Error::locate(&error, &[input], first_offset);
        let pointers_for = |stated: Option<&str>| target::pointer_widths(options, stated);
        let how = ReadOptions { first_offset, pointers_for: &pointers_for, threads: &|| threads.limit() };
        let read = trace.stage("read", || ptxc_ir::read(input.bytes, &how));
        let mut module = read.map_err(|error| mistaken::recognise(input).unwrap_or_else(|| locate(error)))?;
        trace.stage("verify", || verify(&module, threads)).map_err(locate)?;
        let context = &mut module.context;
        context.triple = Some(target::triple(options, context.triple.as_deref()));
        if context.source_name.is_empty() {
            context.source_name = input.name.as_bytes().into();
        }
        match &mut joined {
            None => joined = Some(module),
            Some(first) if first.context.pointers != module.context.pointers => {
                return Err(Error::new("the inputs differ in the width of their pointers").in_file(input.name));
            }
            Some(first) => {
                trace
                    .stage("link", || ptxc_ir::link(first, module))
                    .map_err(|error| Error::locate(&error, inputs, 0))?;
            }
        }
    }
    joined.map_or_else(|| load(&[Input { name: "", bytes: b"" }], options, trace, threads), Ok)
}

fn verify(module: &Module, threads: &Threads) -> ptxc_ir::Result<()> {
    let context = &module.context;
    ptxc_ir::verify_globals(context)?;
    let verify_all =
        |batch: Vec<&Function>| batch.into_iter().try_for_each(|function| ptxc_ir::verify_function(function, context));
    in_batches(module.functions.iter().collect(), threads.worthwhile(&module.functions), verify_all).map(drop)
}
