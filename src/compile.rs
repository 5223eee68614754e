//! A compile from end to end.

use ptxc_intrinsics::Target;
use ptxc_ir::{Align, Context, Flags, Function, Module, Op, Type};
use ptxc_nvptx_target::Selector;
use ptxc_nvptx_target::abi::Abi;
use ptxc_nvptx_target::module::{self, Kernel, Part, Style, Writer};
use ptxc_passes::{Excess, Machine, Settings, call_library_functions, needs_libdevice, pipeline};

use crate::error::{Error, Input};
use crate::library::{LIBRARY_OFFSET, Library};
use crate::load::load;
use crate::options::{Emit, Options};
use crate::threads::{Threads, in_batches};
use crate::trace::{Trace, intrinsic_name};
use crate::{libdevice, target};

/// What a compile gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// The PTX module, or the IR if that is what [`Options::emit`] asks for.
    pub ptx: String,
    /// The kernels of the PTX module, in its order.
    pub kernels: Vec<Kernel>,
    /// What [`Options::print_after`] and [`Options::time_passes`] ask for.
    pub log: String,
}

/// Compiles one module of LLVM IR, as text or bitcode.
pub fn compile(source: &[u8], options: &Options) -> Result<Output, Error> {
    compile_inputs(&[Input { name: "<input>", bytes: source }], options)
}

/// Links several modules into one, and compiles that.
///
/// ```
/// use ptxc::Input;
///
/// let inputs = [
///     Input { name: "table.ll", bytes: b"@table = addrspace(1) global i32 7" },
///     Input { name: "main.ll", bytes: b"@table = external addrspace(1) global i32" },
/// ];
/// assert!(ptxc::compile_inputs(&inputs, &ptxc::Options::default())?.ptx.contains("table = 7;"));
/// # Ok::<(), ptxc::Error>(())
/// ```
pub fn compile_inputs(inputs: &[Input], options: &Options) -> Result<Output, Error> {
    let trace = Trace::new(options);
    match run(inputs, options, &trace) {
        Ok(output) => Ok(Output { log: trace.into_log(), ..output }),
        Err(error) => Err(error.with_log(trace.into_log())),
    }
}

/// Checks that the inputs are well-formed IR for an NVIDIA GPU and that they link, without compiling them.
pub fn verify_inputs(inputs: &[Input], options: &Options) -> Result<(), Error> {
    let trace = Trace::new(options);
    load(inputs, options, &trace, &Threads::new(options, &trace)).map(drop)
}

fn run(inputs: &[Input], options: &Options, trace: &Trace) -> Result<Output, Error> {
    let threads = Threads::new(options, trace);
    let mut module = load(inputs, options, trace, &threads)?;
    let settings = settings(options, target::choose(options, &module.context)?);
    trace.stage("link", || link_libraries(&mut module, inputs, &settings, options))?;
    translate(module, &settings, options, trace, &threads).map_err(|error| {
        let is_in_library = error.position().offset().is_some_and(|offset| offset >= LIBRARY_OFFSET);
        match options.libraries.iter().filter(|library| library.is_text()).collect::<Vec<_>>()[..] {
            [only] if is_in_library => only.locate(&error),
            _ => Error::locate(&error, inputs, 0),
        }
    })
}

fn link_libraries(module: &mut Module, inputs: &[Input], settings: &Settings, options: &Options) -> Result<(), Error> {
    let machine = Nvptx::new(module, settings.target, options);
    let mut libraries = options.libraries.clone();
    if libraries.is_empty() && options.find_libdevice {
        match libdevice::find() {
            Some(path) if needs_libdevice(module, settings, &machine) => libraries.push(Library::open(path)?),
            Some(_) => {}
            None => {
                libdevice::first_missing(module).map_or(Ok(()), |missing| Err(Error::locate(&missing, inputs, 0)))?
            }
        }
    }
    if !libraries.is_empty() {
        call_library_functions(module, settings, &machine, &|name| {
            libraries.iter().any(|library| library.defines(name))
        })
        .map_err(|error| Error::locate(&error, inputs, 0))?;
    }
    libraries.iter().try_for_each(|library| library.link_into(module))
}

fn translate(
    mut module: Module,
    settings: &Settings,
    options: &Options,
    trace: &Trace,
    threads: &Threads,
) -> ptxc_ir::Result<Output> {
    trace.stage("globals", || module::prepare(&mut module, settings.target, &options.constructors))?;
    let machine = Nvptx::new(&module, settings.target, options);
    pipeline::prepare(&mut module, settings, &machine, trace)?;
    if options.emit == Emit::LlvmIr {
        for function in &mut module.functions {
            pipeline::optimise(function, &module.context, settings, &machine, trace)?;
        }
        return Ok(Output { ptx: ptxc_ir::print_module(&module, &intrinsic_name), ..Output::default() });
    }

    let Module { mut context, functions } = module;
    let style =
        Style { flush_f32: options.precision.flush_f32, explain: options.explain, least_ptx: options.least_ptx };
    let writer = Writer::new(&mut context, &machine.abi, style);
    let threads = threads.worthwhile(&functions);
    let parts = in_batches(functions, threads, |batch| {
        let mut part = Part::with_capacity(batch.iter().map(Function::instruction_count).sum());
        for mut function in batch {
            pipeline::finish(&mut function, writer.context(), settings, &machine, trace)?;
            trace.stage("select", || writer.write_function(&mut part, &function))?;
        }
        Ok(part)
    })?;
    let (ptx, kernels) = trace.stage("globals", || writer.finish(parts))?;
    Ok(Output { ptx, kernels, log: String::new() })
}

fn settings(options: &Options, target: Target) -> Settings {
    Settings {
        target,
        optimise: options.optimise,
        precision: options.precision,
        relaxed_atomics: options.relaxed_atomics,
        reflect: options.reflect.clone(),
        excess: Excess::default(),
    }
}

/// The target, as the passes ask about it.
struct Nvptx {
    selector: Selector,
    abi: Abi,
}

impl Nvptx {
    fn new(module: &Module, target: Target, options: &Options) -> Nvptx {
        let mut abi = Abi::new(module, target);
        abi.least_copy_align = Align::fitting(if options.align_byval { 4 } else { 1 });
        Nvptx { selector: Selector::new(target), abi }
    }
}

impl Machine for Nvptx {
    fn is_register(&self, ty: Type) -> bool {
        self.selector.is_register(ty)
    }

    fn is_legal(&self, op: Op, flags: Flags, result: Type, operand: Type) -> bool {
        self.selector.is_legal(op, flags, result, operand)
    }

    fn lower_calls(&self, function: &mut Function, context: &Context) -> ptxc_ir::Result<()> {
        self.abi.lower_calls(function, context)
    }
}
