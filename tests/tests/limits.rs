//! Short inputs that ask for enormous output, and deep or long ones on the stack of an ordinary thread.

use std::fmt::Write;

use ptxc::Options;
use ptxc_tests::device::Device;
use ptxc_tests::executed::annotated;
use ptxc_tests::simulator::Simulator;

const LONG_VECTOR: &str = "<262143 x i32>";

fn repeat(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

fn kernel(body: &str) -> String {
    format!("define ptx_kernel void @k(ptr %p, i32 %x) {{\n{body}\nret void\n}}\n")
}

fn compile(source: &str) -> Result<String, String> {
    let compile = || ptxc::compile(source.as_bytes(), &Options::default());
    let thread = std::thread::Builder::new().stack_size(2 << 20);
    let result = std::thread::scope(|scope| thread.spawn_scoped(scope, compile).unwrap().join().unwrap());
    result.map(|output| output.ptx).map_err(|error| error.to_string())
}

#[track_caller]
fn refuses(source: &str, because: &str) {
    let error = compile(source).map(|ptx| ptx.len()).unwrap_err();
    assert!(error.contains(because), "{error}");
}

/// The types `%T1` to `%T{depth}`, each with `width` fields of the one before.
fn nested_types(depth: usize, width: usize, innermost: &str) -> String {
    let level = |index| format!("%T{} = type {{ {} }}\n", index + 1, vec![format!("%T{index}"); width].join(", "));
    format!("%T0 = type {innermost}\n{}", repeat(depth, level))
}

#[test]
fn refuses_arithmetic_on_a_long_vector_of_wide_integers() {
    let ty = "<262143 x i4096>";
    let body = format!("%a = load {ty}, ptr %p\n%b = mul {ty} %a, %a\nstore {ty} %b, ptr %p");
    refuses(&kernel(&body), "makes the function too large");
}

#[test]
fn refuses_a_long_chain_of_wide_products() {
    let products = repeat(200, |index| format!("%a{} = mul i4096 %a{index}, %a0\n", index + 1));
    refuses(&kernel(&format!("%a0 = load i4096, ptr %p\n{products}store i4096 %a200, ptr %p")), "function too large");
}

#[test]
fn refuses_many_functions_that_are_each_below_the_limit() {
    let body = "(ptr %p) {\n%a = load volatile [200000 x i32], ptr %p\nret void\n}\n";
    let functions = repeat(100, |index| format!("define internal void @f{index}{body}"));
    let calls = repeat(100, |index| format!("call void @f{index}(ptr %p)\n"));
    refuses(&(functions + &kernel(&calls)), "makes the module too large");
}

#[test]
fn refuses_library_calls_for_too_many_lanes() {
    let ty = "<262143 x float>";
    let calls = repeat(100, |index| format!("%a{} = call {ty} @llvm.sin.v262143f32({ty} %a{index})\n", index + 1));
    let library = "define float @__nv_sinf(float %a) { ret float %a }";
    let mut options = Options::default();
    options.libraries.push(ptxc::Library::new("library.ll", library.as_bytes().to_vec()).unwrap());
    let error = ptxc::compile(kernel(&format!("%a0 = load {ty}, ptr %p\n{calls}")).as_bytes(), &options).unwrap_err();
    assert!(error.to_string().contains("makes the module too large"), "{error}");
}

#[test]
fn refuses_a_wide_phi_with_many_edges() {
    let cases = repeat(5000, |index| format!("i32 {index}, label %b{index} "));
    let blocks = repeat(5000, |index| format!("b{index}: br label %exit\n"));
    let edges = repeat(5000, |index| format!(", [zeroinitializer, %b{index}]"));
    let phi = format!("%a = phi [30000 x i32] [poison, %0]{edges}\nstore volatile [30000 x i32] %a, ptr %p");
    refuses(&kernel(&format!("switch i32 %x, label %exit [{cases}]\n{blocks}exit: {phi}")), "function too large");
}

#[test]
fn names_a_type_that_doubles_at_each_level_briefly() {
    let load = "%a = load volatile [100000000 x %T20], ptr %p";
    let error = compile(&(nested_types(20, 2, "{ i8 }") + &kernel(load))).unwrap_err();
    assert!(error.contains("function too large") && error.len() < 1000, "{}", error.len());
}

#[test]
fn refuses_to_pass_too_many_empty_fields() {
    let ty = format!("[100000 x {{ i8{} }}]", ", {}".repeat(20_000));
    refuses(&kernel(&format!("call void %p({ty} zeroinitializer)")), "over 256 empty fields");
}

#[test]
fn refuses_too_many_splats_in_initialisers() {
    let globals = repeat(100, |index| format!("@g{index} = global {LONG_VECTOR} splat (i32 1)\n"));
    refuses(&globals, "far more values than it spells out");
}

#[test]
fn refuses_too_many_copies_of_a_large_attribute_group() {
    let functions = repeat(2000, |index| format!("declare void @f{index}() \"own\"=\"{index}\" #0\n"));
    let group = repeat(2000, |index| format!("\"key{index}\" "));
    refuses(&format!("{functions}attributes #0 = {{ {group}}}"), "far more values than it spells out");
}

#[test]
fn refuses_to_repeat_a_long_name_without_end() {
    let (name, text) = ("a".repeat(100_000), "$0".repeat(100_000));
    let call = format!("call void asm sideeffect \"{text}\", \"i\"(ptr addrspace(1) @{name})");
    refuses(&format!("@{name} = addrspace(1) global i8 0\n{}", kernel(&call)), "the names of globals take over");
}

#[test]
fn short_inputs_within_the_limits_give_short_output() {
    let level = |index| {
        let calls = format!("call void @f{}(ptr %p)\n", index + 1).repeat(10);
        format!("define internal void @f{index}(ptr %p) {{\n{calls}ret void\n}}\n")
    };
    let sources = [
        kernel("call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr null, i64 281474976710656, i1 true)"),
        kernel("call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 -1, i1 false)"),
        kernel("store [100000000000 x i64] zeroinitializer, ptr %p"),
        "@g = addrspace(1) global [100000000000 x i64] zeroinitializer, align 2147483648".into(),
        nested_types(200, 2, "{}") + &kernel("%a = load volatile %T200, ptr %p\ncall void %p(%T200 %a)"),
        nested_types(254, 1, "{ i8 }") + &kernel("%a = load volatile %T254, ptr %p\n%b = call %T254 %p(%T254 %a)"),
        repeat(60, level) + "declare void @f60(ptr)\n" + &kernel("call void @f0(ptr %p)"),
        format!("define void @{}({}) {{ ret void }}", "a".repeat(100_000), ["i32"; 10_000].join(", ")),
    ];
    for (index, source) in sources.iter().enumerate() {
        let bytes = compile(source).unwrap().len();
        assert!(bytes < 4 << 20, "source {index} gives {bytes} bytes");
    }
}

/// Each state of a loop round a switch has its own variable, which would take phis by the square of the states.
#[test]
fn variables_that_need_too_many_phis_stay_on_the_stack() {
    const STATES: usize = 800;
    let mut values: Vec<usize> = (0..STATES).collect();
    let mut blocks = String::new();
    for state in 0..STATES {
        let other = (state * 7 + 3) % STATES;
        values[state] = (values[state] + values[other]) % 1000;
        _ = writeln!(
            blocks,
            "b{state}: %a{state} = load i32, ptr %s{state}  %o{state} = load i32, ptr %s{other}
             %sum{state} = add i32 %a{state}, %o{state}  %new{state} = urem i32 %sum{state}, 1000
             store i32 %new{state}, ptr %s{state}  br label %loop"
        );
    }
    let variables = repeat(STATES, |state| format!("%s{state} = alloca i32  store i32 {state}, ptr %s{state}\n"));
    let cases = repeat(STATES, |state| format!("i32 {state}, label %b{state} "));
    let results = repeat(STATES, |state| {
        format!("%r{state} = load i32, ptr %s{state}  atomicrmw add ptr %p, i32 %r{state} monotonic\n")
    });
    let body = format!(
        "{variables}%state = alloca i32  store i32 %x, ptr %state  br label %loop
         loop: %now = load i32, ptr %state  %next = add i32 %now, 1  store i32 %next, ptr %state
         switch i32 %now, label %exit [{cases}]\n{blocks}exit: {results}"
    );
    let total: usize = values.iter().sum();
    let source = format!("; LAUNCH: k<<<1, 1>>>\n; INOUT: i32 0 -> {total}\n; VALUE: i32 0\n{}", kernel(&body));

    let ptx = compile(&source).unwrap();
    assert!(ptx.contains(".local"));
    let check = &annotated::checks("states", &source).unwrap()[0];
    (check.verdict)(&Simulator::default().run(&ptx, &check.launch).unwrap()).unwrap();
}
