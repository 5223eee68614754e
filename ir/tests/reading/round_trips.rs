//! Each `modules/NAME.ll` must print as `NAME.printed`, however it is stored.
//! `UPDATE_EXPECT=1` rewrites those files.

use expect_test::expect_file;
use ptxc_ir::{PointerWidths, ReadOptions, read};

use crate::common::{load, modules, print};

fn printed(bytes: impl AsRef<[u8]>) -> String {
    print(&load(bytes).unwrap())
}

#[test]
fn text_prints_as_expected() {
    for (path, text) in modules("ll") {
        expect_file![path.with_extension("printed")].assert_eq(&printed(text));
    }
}

#[test]
fn printed_text_reads_back_with_the_same_globals() {
    for (path, text) in modules("ll") {
        let first = printed(text);
        let second = printed(&first);
        let outline = |text: &str| -> Vec<String> {
            let is_global = |line: &&str| line.starts_with('@') || line.starts_with("define");
            text.lines().filter(is_global).map(|line| line.split(" #").next().unwrap().into()).collect()
        };
        assert_eq!(outline(&first), outline(&second), "{}", path.display());
    }
}

#[test]
fn bitcode_gives_what_its_text_gives() {
    for (path, bitcode) in modules("bc") {
        // llvm-as puts aliases last and turns annotations into attributes, which renumbers the attribute groups.
        let lines = |text: String| {
            let mut lines: Vec<String> = text.lines().map(|line| line.split(" #").next().unwrap().into()).collect();
            lines.retain(|line| !line.is_empty() && !line.starts_with("attributes"));
            lines
        };
        let text = std::fs::read(path.with_extension("ll")).unwrap();
        assert_eq!(lines(printed(bitcode)), lines(printed(text)), "{}", path.display());
    }
}

#[test]
fn bitcode_may_have_a_wrapper() {
    let (_, bitcode) = modules("bc").remove(0);
    let header = [0x0b17_c0de, 0, 20, bitcode.len() as u32, 0].map(u32::to_le_bytes);
    assert_eq!(printed([header.as_flattened(), &bitcode, b"padding"].concat()), printed(&bitcode));
}

#[test]
fn layout_does_not_matter() {
    for (path, text) in modules("ll") {
        let text = String::from_utf8(text).unwrap();
        let code = text.split_once('\n').unwrap().1;
        let layouts = [
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            text.replace('\n', "\r"),
            text.trim_end().replace("\n  ", "\n\t"),
            code.replace('\n', " "),
            code.replace("\n}", "\n  } ; naïve }\n"),
            code.replace(", i", " ,\n i").replace(" }", "\n}"),
        ];
        for (index, layout) in layouts.iter().enumerate() {
            let module = load(layout).unwrap_or_else(|error| panic!("{}, layout {index}: {error}", path.display()));
            assert_eq!(print(&module), printed(&text), "{}, layout {index}", path.display());
        }
    }
}

#[test]
fn an_empty_file_is_an_empty_module() {
    assert!(["", "\u{feff}", "; nothing"].into_iter().all(|text| load(text).unwrap().context.globals.is_empty()));
}

#[test]
fn the_triple_decides_the_pointer_widths_wherever_it_stands() {
    let text = "define ptr @f(ptr %p, i64 %i) {\n  %q = getelementptr { ptr, ptr }, ptr %p, i64 %i, i32 1\n  ret ptr %q\n}\n\
                target datalayout = \"e-p:64:64\"\ntarget triple = \"nvptx-nvidia-cuda\"";
    let pointers_for = &|triple: Option<&str>| {
        assert_eq!(triple, Some("nvptx-nvidia-cuda"));
        Ok(PointerWidths { default_bits: 32, ..PointerWidths::default() })
    };
    let text = print(&read(text.as_bytes(), &ReadOptions { pointers_for, ..ReadOptions::default() }).unwrap());
    assert!(["trunc i64 %v1 to i32", "shl i32 %v2, 3", "i32 4\n"].iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn the_deepest_constants_fit_on_the_stack() {
    let ty = |depth| format!("{}i64{}", "[1 x ".repeat(depth), "]".repeat(depth));
    let expression = format!("{}ptrtoint (ptr @g to i64){}", "add (i64 1, i64 ".repeat(63), ")".repeat(63));
    let constant = (0..190).fold(format!("i64 {expression}"), |inner, depth| format!("{} [{inner}]", ty(depth + 1)));
    let text =
        printed(format!("@g = global {constant}\ndefine void @f() {{\n  store {constant}, ptr @g\n  ret void\n}}"));
    assert!(text.contains("(i8, ptr @g, i64 63)"));
}

#[test]
fn long_chains_of_names_need_no_recursion() {
    const LENGTH: usize = 50_000;
    let link = |index| {
        format!(
            "%t{index} = type %t{next}\n!{index} = !DILocation(line: {index}, scope: !{LENGTH}, inlinedAt: !{next})\n",
            next = index + 1
        )
    };
    let chains: String = (0..LENGTH).map(link).collect();
    let ends = format!("%t{LENGTH} = type i8\n!{LENGTH} = distinct !DISubprogram(name: \"f\")\n");
    let module = load(format!("{chains}{ends}define %t0 @f() {{\n  ret i8 0, !dbg !0\n}}")).unwrap();
    assert_eq!(module.context.debug.locations.len(), LENGTH);
}
