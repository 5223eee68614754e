//! The Rust library, as a JIT uses it.

use ptxc::{Input, KernelParameter, Library, Options};

#[test]
fn describes_the_parameter_buffer_of_each_kernel() {
    let source = "
        define void @helper() { ret void }
        define ptx_kernel void @first.v2(i1 %a, double %b, half %c, ptr byval([3 x i8]) align 16 %d, <3 x i32> %e) {
          ret void
        }
        define ptx_kernel void @second() { ret void }";
    let output = ptxc::compile(source.as_bytes(), &Options::default()).unwrap();
    let [first, second] = &output.kernels[..] else { panic!("{:?}", output.kernels) };
    let expected = [(0, 1, 1), (8, 8, 8), (16, 2, 2), (32, 3, 16), (48, 16, 16)];
    assert_eq!(first.parameters, expected.map(|(offset, size, align)| KernelParameter { offset, size, align }));
    assert!(output.ptx.contains(&format!(".entry {}(", first.name)));
    assert_eq!((&*second.name, second.parameters.len()), ("second", 0));
}

#[test]
fn threads_share_one_library() {
    let library = "define double @__nv_exp(double %x) { %y = fadd double %x, 1.0  ret double %y }";
    let source = "define double @f(double %x) { %y = call double @llvm.exp.f64(double %x)  ret double %y }";
    let mut options = Options::default();
    options.libraries.push(Library::new("maths.ll", library.as_bytes()).unwrap());
    let compile = || ptxc::compile(source.as_bytes(), &options).unwrap();
    let outputs =
        std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(compile)).map(|thread| thread.join().unwrap()));
    assert!(outputs[0].ptx.contains("add.rn.f64"), "{}", outputs[0].ptx);
    assert!(outputs.iter().all(|output| *output == outputs[0]));
}

#[test]
fn an_error_has_its_place_in_the_right_input() {
    let second = "\u{feff}; größe\r\ndefine void @\"größe\"() { call void @k()\r\n  ret void\r\n}\r\ndeclare void @k()";
    let inputs = [
        Input { name: "first.ll", bytes: b"define ptx_kernel void @k() noinline { ret void }" },
        Input { name: "second.ll", bytes: second.as_bytes() },
    ];
    let error = ptxc::compile_inputs(&inputs, &Options::default()).unwrap_err();
    let location = error.location().unwrap();
    assert_eq!((error.file(), error.function()), (Some("second.ll"), Some("größe")));
    assert_eq!((location.line, location.column), (2, 26));
    assert_eq!(location.snippet, "define void @\"größe\"() { call void @k()");
    assert!(error.to_string().contains("second.ll:2:26"), "{error}");
}

#[test]
fn an_error_in_a_library_names_the_library() {
    let library = "define void @g(i32 %x) noinline {\n  call void asm sideeffect \"$0\", \"n\"(i32 %x)\n  ret void\n}";
    let source = "declare void @g(i32)  define void @f(i32 %x) { call void @g(i32 %x)  ret void }";
    let mut options = Options::default();
    options.libraries.push(Library::new("library.ll", library.as_bytes()).unwrap());
    let error = ptxc::compile(source.as_bytes(), &options).unwrap_err();
    assert_eq!((error.file(), error.location().map(|location| location.line)), (Some("library.ll"), Some(2)));
}
