//! Finds NVIDIA's maths library for a module that needs it.

use std::path::PathBuf;

use ptxc_ir::{Error, Module};
use ptxc_passes::is_left_to_libdevice;

/// The libdevice of the CUDA installation that the environment names.
pub(crate) fn find() -> Option<PathBuf> {
    let homes = ["CUDA_HOME", "CUDA_PATH"].into_iter().filter_map(std::env::var_os);
    homes.map(|home| PathBuf::from(home).join("nvvm/libdevice/libdevice.10.bc")).find(|path| path.is_file())
}

/// The error for the module's first use of a libdevice function that it does not define, if it has such a use.
pub(crate) fn first_missing(module: &Module) -> Option<Error> {
    let globals = &module.context.globals;
    globals.values().find(|global| is_left_to_libdevice(global))?;
    module.functions.iter().find_map(|function| {
        let mut uses = function.all_instructions().flat_map(|inst| {
            function.operands(inst).iter().filter_map(move |&operand| Some((inst, function.as_symbol(operand)?)))
        });
        let (inst, symbol) = uses.find(|&(_, symbol)| is_left_to_libdevice(&globals[symbol]))?;
        let message =
            format!("`{}` is in libdevice, which was not found", String::from_utf8_lossy(&globals[symbol].name));
        let help = "pass `--link libdevice.10.bc` or set CUDA_HOME; the file is in the CUDA toolkit, under \
                    nvvm/libdevice, and in `pip install nvidia-nvvm`. `--no-libdevice` leaves the function external";
        Some(
            Error::new(function[inst].origin.position, message)
                .in_function(module.context.global_of(function))
                .with_help(help),
        )
    })
}
