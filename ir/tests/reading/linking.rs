//! Linking modules to each other, and libraries into modules.

use ptxc_ir::{Library, Module, PointerWidths, ReadOptions, Result, link, read};

use crate::common::{load, modules, print, verify};

fn linked(first: &str, second: &str) -> Result<Module> {
    let mut module = load(first)?;
    link(&mut module, load(second)?)?;
    verify(&module).map(|()| module)
}

#[track_caller]
fn assert_has(module: &Module, present: &[&str], absent: &[&str]) {
    let text = print(module);
    present.iter().for_each(|part| assert!(text.contains(part), "no `{part}` in:\n{text}"));
    absent.iter().for_each(|part| assert!(!text.contains(part), "`{part}` in:\n{text}"));
}

#[test]
fn linking_into_nothing_changes_nothing() {
    for (path, text) in modules("ll") {
        // Its type and its signature shift the numbers of the other module's.
        let mut module = load("declare void @llvm.assume({ i7 })").unwrap();
        link(&mut module, load(&text).unwrap()).unwrap();
        let without_groups = |module| {
            print(module).split(['#', '\n']).filter(|part| !part.starts_with(char::is_numeric)).collect::<String>()
        };
        assert_eq!(without_groups(&module), without_groups(&load(&text).unwrap()), "{}", path.display());
    }
}

#[test]
fn the_stronger_of_two_globals_stays() {
    let first = "declare i8 @f()  define weak i8 @g() { ret i8 1 }  define linkonce_odr i8 @h() { ret i8 2 }
                 @small = common global i8 0  @p = global ptr @f";
    let second = "define i8 @f() { ret i8 3 }  define i8 @g() { ret i8 4 }  define linkonce_odr i8 @h() { ret i8 5 }
                  @small = common global i64 0  @p = external global ptr";
    let present = ["ret i8 2", "ret i8 3", "ret i8 4", "@small = common global i64", "@p = global ptr @f"];
    assert_has(&linked(first, second).unwrap(), &present, &["ret i8 1", "ret i8 5", "declare", "weak"]);
}

#[test]
fn internal_globals_make_way() {
    let first = "@a = internal global i8 1  @b = global i8 2  @first = global [2 x ptr] [ptr @a, ptr @b]";
    let second = "@a = global i8 3  @b = internal global i8 4  @second = global [2 x ptr] [ptr @a, ptr @b]";
    let present =
        ["@a.1 = internal global i8 1", "@b.2 = internal global i8 4", "[ptr @a.1, ptr @b]", "[ptr @a, ptr @b.2]"];
    assert_has(&linked(first, second).unwrap(), &present, &[]);
}

#[test]
fn lists_are_joined() {
    let module = |name: &str, flag: u32| {
        format!(
            "@{name} = global i8 0  @llvm.used = appending global [2 x ptr] [ptr @{name}, ptr null]
             !nvvm.annotations = !{{!0}}  !0 = !{{ptr @{name}, !\"managed\", i32 1}}
             !llvm.module.flags = !{{!1}}  !1 = !{{i32 4, !\"flag\", i32 {flag}}}"
        )
    };
    let present =
        ["[ptr @a, ptr null, ptr @b, ptr null]", "ptr @a, !\"managed\"", "ptr @b, !\"managed\"", "\"flag\", i32 7"];
    assert_has(&linked(&module("a", 7), &module("b", 8)).unwrap(), &present, &["\"flag\", i32 8"]);
}

#[test]
fn conflicts_are_errors() {
    let conflict = |other| linked("@g = global i8 0", other).err().unwrap().to_string();
    assert_eq!(conflict("@g = global i8 0"), "`@g` is defined in two modules");
    assert_eq!(conflict("declare void @g()"), "`@g` is both a function and a variable");
    assert_eq!(conflict("@g = external addrspace(1) global i8"), "`@g` is in two different address spaces");
}

const LIBRARY: &str = "
    @table = constant [1 x ptr] [ptr @through_table]
    define ptr @wanted() { call void @helper()  call void @hook()  call void @outside()  ret ptr @table }
    define internal void @helper() { ret void }
    define void @through_table() { ret void }
    define void @hook() { unreachable }
    define void @broken() { %x = fadd i8 1, 1  ret void }
    declare void @outside()";

fn library() -> Library {
    Library::new(LIBRARY.as_bytes(), &ReadOptions::default()).unwrap()
}

#[test]
fn a_library_adds_only_what_is_reached() {
    let library = library();
    assert!(library.defines(b"wanted") && !library.defines(b"helper") && !library.defines(b"outside"));
    let mut module =
        load("declare ptr @wanted()  define void @hook() { ret void }  define void @helper() { ret void }").unwrap();
    std::thread::scope(|scope| scope.spawn(|| library.link_into(&mut module)).join().unwrap()).unwrap();
    verify(&module).unwrap();
    let present = [
        "define internal ptr @wanted",
        "call void @helper.1()",
        "define internal void @through_table",
        "define void @hook",
        "declare void @outside",
    ];
    assert_has(&module, &present, &["@broken", "unreachable"]);
}

#[test]
fn what_a_library_adds_is_verified() {
    let error = library().link_into(&mut load("declare void @broken()").unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "in function `broken`: invalid `fadd`, from (i8, i8) to `i8`");
}

#[test]
fn a_library_in_bitcode_takes_the_pointer_widths_of_the_module() {
    let library = Library::new(&include_bytes!("../modules/lines.bc")[..], &ReadOptions::default()).unwrap();
    let pointers_for = &|_: Option<&str>| Ok(PointerWidths { default_bits: 32, ..PointerWidths::default() });
    let mut module =
        read(b"declare ptr @outer(ptr, i32)", &ReadOptions { pointers_for, ..ReadOptions::default() }).unwrap();
    library.link_into(&mut module).unwrap();
    verify(&module).unwrap();
    assert_has(&module, &["shl i32 %v1, 2", "line: 2, column: 4"], &["sext", "@quiet"]);
}
