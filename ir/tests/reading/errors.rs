//! What bad input is told, and where. In each text, `»` stands just before the place that the error points at.

use ptxc_ir::{Position, ReadOptions, read};

use crate::common::{load, modules};

#[track_caller]
fn refuses(marked: &str, message: &str) {
    let error = load(marked.replace('»', "")).err().unwrap_or_else(|| panic!("accepted: {marked:.200}"));
    assert_eq!(error.message(), message, "{marked:.200}");
    assert_eq!(error.position().offset(), marked.find('»'), "{message}");
}

/// As [`refuses`], for the instructions of a function.
#[track_caller]
fn refuses_body(body: &str, message: &str) {
    refuses(&format!("define void @f(i32 %a, ptr %p) {{\n  {body}\n  ret void\n}}\ndeclare void @g()\n"), message);
}

#[test]
fn syntax() {
    refuses("»hello", "expected a global, a function, a type, attributes or metadata, found `hello`");
    refuses_body("%x = »ad i32 %a, 1", "expected an instruction, found `ad`");
    refuses_body("%x »\u{a0}= add i32 %a, 1", "expected `=`, found the non-ASCII space `\\u{a0}`");
    refuses_body("%x = add i32 %a, »−1", "expected a value, found the non-ASCII character `−`");
    refuses_body("%x = add i32 %a »1", "expected `,`, found `1`");
    refuses_body("%x = add i32 %a, »1.5", "expected an integer, found `1.5`");
    refuses_body("%x = fneg float »0x3FB999999999999A", "expected a value of type `float`, found `0x3FB999999999999A`");
    refuses_body("call void @g(i32 1\n  »store i32 1, ptr %p", "expected `,` or `)`, found `store`");
    refuses_body("»%x = store i32 1, ptr %p", "an instruction without a result cannot have a name");
    refuses("define void @f() »{\n  ret void\n", "this bracket is never closed");
    refuses("!0 = !{}\n!1 = !{!»\"cut", "this string has no closing quote");
    refuses("@g = global [2 x i8] »[i8 1]", "a `[2 x i8]` has 2 members");
}

#[test]
fn names() {
    refuses_body("%x = add i32 %a, »%b", "`%b` is not defined");
    refuses_body("»%a = add i32 1, 1", "`%a` is defined twice");
    refuses_body("br label »%a", "`%a` is a value, not a label");
    refuses_body("call void »@h()", "`@h` is not declared");
    refuses_body("%x = alloca »%t", "there is no type `%t`");
    refuses_body("fence seq_cst, !dbg »!4", "`!4` is not defined");
    refuses("@g = global i8 0\n»declare void @g()", "`@g` is defined twice");
    refuses("%t = type { i8, %t }\n»@g = global %t undef", "a struct cannot contain itself");
    refuses("»@a = alias i8, ptr @b\n@b = alias i8, ptr @a", "`@a` is an alias of itself");
}

#[test]
fn types() {
    refuses_body("%x = add i64 »%a, 1", "expected a value of type `i64`, but this one has type `i32`");
    refuses_body("»%x = fadd i32 %a, %a", "invalid `fadd`, from (i32, i32) to `i32`");
    refuses_body("»%x = zext i32 %a to i8", "invalid `zext`, from (i32) to `i8`");
    refuses_body("»%x = load atomic i32, ptr %p release, align 4", "invalid `load`, from (ptr) to `i32`");
    refuses_body("»%x = extractvalue { i8 } undef, 1", "`{ i8 }` has no member 1");
    refuses_body("»%x = getelementptr { i8 }, ptr %p, i32 0, i32 %a", "this index is not the number of a field");
    refuses_body("»ret i32 %a", "the function must return `void`");
    refuses_body(
        "»call void @llvm.memset.p0.i32(ptr %p)",
        "`@llvm.memset.p0.i32` does not take these arguments, or does not have this result",
    );
}

#[test]
fn control_flow() {
    refuses_body(
        "»%x = add i32 %y, 1\n  %y = add i32 %a, 1",
        "an operand's definition does not dominate this use of it",
    );
    refuses_body(
        "br i1 true, label %one, label %two\none:\n  %x = add i32 %a, 1\n  br label %two\ntwo:\n  »%y = add i32 %x, 1",
        "an operand's definition does not dominate this use of it",
    );
    refuses_body(
        "br i1 true, label %one, label %two\none:\n  br label %two\ntwo:\n  »%x = phi i32 [ 1, %one ]",
        "a phi must have one entry for each predecessor of its block",
    );
    refuses_body(
        "br i1 true, label %one, label %one\none:\n  »%x = phi i32 [ 1, %0 ], [ 2, %0 ]",
        "this phi has different values for one predecessor",
    );
    refuses_body(
        "»switch i32 %a, label %end [ i32 1, label %end i32 1, label %end ]\nend:",
        "invalid `switch`, from (i32, i32, i32) to `void`",
    );
    refuses_body("»br label %0", "nothing may branch to the entry block");
}

#[test]
fn what_a_gpu_lacks() {
    refuses_body("%x = load »x86_amx, ptr %p", "`x86_mmx` and `x86_amx` belong to another target");
    refuses_body("%x = load »<vscale x 2 x i8>, ptr %p", "scalable vectors are not supported");
    refuses_body("»indirectbr ptr %p, []", "`indirectbr` is not supported");
    refuses_body("»fence syncscope(\"agent\") seq_cst", "unknown syncscope \"agent\"");
    refuses(
        "declare void @g(target(\"image\", i8, 1))\n@p = global ptr »@g",
        "cannot use `@g`: target extension types are not supported",
    );
    refuses(
        "@a = global i8 0\n@g = global i64 »mul (i64 ptrtoint (ptr @a to i64), i64 2)",
        "an initialiser can only hold numbers, and addresses plus offsets",
    );
}

#[test]
fn limits() {
    refuses_body("%x = load »i4097, ptr %p", "an integer type must have 1 to 4096 bits");
    refuses_body("%x = load »<262144 x i8>, ptr %p", "a vector must have 1 to 262143 lanes");
    refuses_body("%x = load i8, »ptr addrspace(1024) null", "an address space must be at most 1023");
    refuses_body(
        "%x = alloca »[4294967296 x [4294967296 x i8]]",
        "a type may nest at most 256 deep, and take at most 2^48 bytes",
    );
    let too_deep = "types and constants may nest at most 256 deep";
    refuses(
        &format!("@g = external global {}»{}i8{}", "[1 x ".repeat(257), "[1 x ".repeat(99_743), "]".repeat(100_000)),
        too_deep,
    );
    refuses(
        &format!("@g = global i8 {}»add (i8 1, i8 1){}", "add (i8 1, i8 ".repeat(64), ")".repeat(64)),
        "constant expressions may nest at most 64 deep",
    );
    refuses(
        "@g = global { [1000000000 x i8], i8 } »{ [1000000000 x i8] zeroinitializer, i8 1 }",
        "the initialisers of a module may have at most 128 MiB",
    );
    let shuffle = "shufflevector <1 x i8> undef, <1 x i8> undef, <262143 x i32> zeroinitializer\n";
    refuses_body(
        &format!("{}»{shuffle}", shuffle.repeat(4)),
        "the module expands to far more values than it spells out",
    );
}

#[test]
fn an_error_names_its_function_and_counts_from_the_first_offset() {
    let options = ReadOptions { first_offset: 1000, ..ReadOptions::default() };
    let error = read(b"define void @f() { oops }", &options).err().unwrap();
    assert_eq!((error.function(), error.position()), (Some("f"), Position::at(1019)));
}

#[test]
fn bitcode_that_is_cut_short_is_refused() {
    for (path, bitcode) in modules("bc") {
        for length in (4..bitcode.len() - 4).step_by(3) {
            assert!(load(&bitcode[..length]).is_err(), "{}, cut at {length}", path.display());
        }
    }
}

#[test]
fn misplaced_intrinsics_and_attributes() {
    refuses(
        "declare i32 @llvm.nvvm.x()\n@p = global ptr »@llvm.nvvm.x",
        "the intrinsic `@llvm.nvvm.x` can only be called",
    );
    refuses(
        "»declare byval(i64) ptr @f()",
        "`@f` has `byval` on something other than a parameter that points to a type with a size",
    );
}
