//! `ptxc-td` on the project's own description, and the docs that are made from it or teach it.

use std::fs;
use std::path::Path;
use std::process::Command;

use expect_test::expect_file;
use ptxc_codegen_gen::model::IrNames;
use ptxc_codegen_gen::{emit, generate, project};

/// Runs the tool in `folder`. Returns whether it succeeded, and its standard output and error.
fn run_in(folder: &str, arguments: &[&str]) -> (bool, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_ptxc-td")).args(arguments).current_dir(folder).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn output(arguments: &[&str]) -> String {
    let (succeeded, output, errors) = run_in("..", arguments);
    assert!(succeeded, "{errors}");
    output
}

fn error_in(folder: &str, arguments: &[&str]) -> String {
    let (succeeded, _, errors) = run_in(folder, arguments);
    assert!(!succeeded);
    errors
}

#[test]
fn the_reference_is_fresh() {
    expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/intrinsics.md")].assert_eq(&output(&["reference"]));
}

#[test]
fn explain_takes_an_intrinsic_with_type_suffixes() {
    let explanation = output(&["explain", "llvm.nvvm.nanosleep.i32"]);
    let (facts, line) = explanation.trim_end().rsplit_once(':').unwrap();
    let expected = "\
llvm.nvvm.nanosleep
  signature  (i32 $time) -> ()
  effects    any
  PTX        nanosleep.u32 $time
  GPUs       sm_70+, PTX 6.3
  defined    intrinsics/td/Execution.td";
    assert_eq!(facts, expected);
    let file = fs::read_to_string("../intrinsics/td/Execution.td").unwrap();
    assert!(file.lines().nth(line.parse::<usize>().unwrap() - 1).unwrap().contains("nanosleep"));
}

#[test]
fn explain_takes_the_start_of_a_mnemonic() {
    assert!(output(&["explain", "mad.lo"]).contains("pattern (add (one_use (mul $a, $b)), $c)"));
    // The space and the width are chosen when the instruction is printed.
    assert!(output(&["explain", "st.shared.b32"]).contains("pattern (store $a, $p)"));
}

#[test]
fn explain_suggests_a_name() {
    let expected =
        "error: no intrinsic or instruction is named `llvm.nvvm.nanoslep`; did you mean `llvm.nvvm.nanosleep`?\n";
    assert_eq!(error_in("..", &["explain", "llvm.nvvm.nanoslep"]), expected);
}

#[test]
fn commands_need_the_repository_and_their_arguments() {
    let expected = "error: there is no `nvptx-target/td/NVPTX.td`: run this from the root of ptxc's repository\n";
    assert_eq!(error_in(".", &["reference"]), expected);
    assert_eq!(error_in("..", &["explain"]), "error: expected `ptxc-td explain NAME`\n");
    assert!(error_in("..", &["missing", "docs"]).contains("cannot read `docs/llvm/IR/Intrinsics.td`"));
}

#[test]
fn emit_prints_both_sets_of_tables() {
    let source = syn::parse_file(&output(&["emit"])).unwrap();
    let has = |name| source.items.iter().any(|item| matches!(item, syn::Item::Static(table) if table.ident == name));
    assert!(has("INTRINSICS") && has("RULES"));
}

#[test]
fn missing_lists_what_is_new_or_has_changed() {
    let (succeeded, list, notes) = run_in("..", &["missing", "codegen-gen/tests/llvm"]);
    let lines: Vec<_> = list.lines().collect();
    assert!(succeeded && lines.len() == 2, "{list}{notes}");
    assert!(lines[0].starts_with("differs: llvm.nvvm.nanosleep(f32) -> (), where Execution.td:"));
    assert!(lines[0].ends_with(" has (i32) -> ()"));
    assert_eq!(lines[1], "missing: llvm.nvvm.new_thing(f32) -> (i32)");
    assert_eq!(notes, "note: 1 refused: PTX has no logarithm of a double\n");
}

#[test]
fn coverage_writes_modules_that_name_their_targets() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("coverage");
    output(&["coverage", folder.to_str().unwrap()]);
    let module = fs::read_to_string(folder.join("Execution-cuda-sm_70-ptx63-0.ll")).unwrap();
    let parts =
        ["nvptx64-nvidia-cuda", r#""target-cpu"="sm_70" "target-features"="+ptx63""#, "@llvm.nvvm.nanosleep(i32 1)"];
    assert!(parts.iter().all(|part| module.contains(part)), "{module}");
}

/// The examples are added to the whole description, so one that it already has fails too.
#[test]
fn the_examples_in_the_guide_build() {
    let guide = fs::read_to_string("../docs/adding-an-instruction.md").unwrap();
    let examples: Vec<_> = guide.split("```tablegen\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    let text = format!("include \"NVPTX.td\"\n{}", examples.concat());
    let records = ptxc_dsl::load_str("guide.td", &text, &project::options(Path::new(".."))).unwrap();
    let ir = IrNames::read(Path::new("../ir/src")).unwrap();
    let tables = generate(&records, Some(&ir), emit::selector_tables).unwrap_or_else(|mistakes| panic!("{mistakes}"));
    assert!(["\"movmatrix.sync", "\"testp.subnormal.f64", "\"cnot.b32"].iter().all(|text| tables.contains(text)));
}
