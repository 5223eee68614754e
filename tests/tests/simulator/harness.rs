//! Wraps a few instructions in a kernel, and runs it.

use ptxc_tests::device::Shape;
use ptxc_tests::simulator::{Error, Machine, Module};

/// Runs `body` on one block, and gives each thread's `%r0`. `%rd0` points to 16 zero bytes of global memory.
pub fn run_with(declarations: &str, body: &str, threads: u32) -> Result<(Vec<u32>, String), Error> {
    let module = Module::parse(&format!(
        ".version 8.8\n.target sm_100\n.address_size 64\n{declarations}
        .entry test(.param .u64 results, .param .u64 memory) {{
            .reg .pred %p<4>; .reg .b16 %h<4>; .reg .b32 %r<4>, %thread; .reg .b64 %rd<4>, %result;
            ld.param.u64 %rd0, [memory];
            mov.u32 %thread, %tid.x;
            {body}
            ld.param.u64 %result, [results];
            mad.wide.u32 %result, %thread, 4, %result;
            st.global.b32 [%result], %r0;
        }}"
    ))?;
    let mut machine = Machine::new(&module);
    machine.step_limit = 10_000_000;
    let size = 4 * threads as usize;
    let buffers = [size, 16].map(|size| machine.allocate(&vec![0; size]));
    machine.launch("test", Shape::linear(1, threads), &buffers.map(|address| machine.pointer(address)))?;
    let words = machine.read(buffers[0], size)?.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
    Ok((words.collect(), machine.printed().into()))
}

/// Each thread's `%r0` after `body`.
#[track_caller]
pub fn run(body: &str, threads: u32) -> Vec<u32> {
    run_with("", body, threads).unwrap().0
}
