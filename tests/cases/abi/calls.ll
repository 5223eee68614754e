; Only what is named before its definition is declared. A call that disagrees with its callee has a prototype.
; RUN: ptxc -mcpu=sm_80 < %s | FileCheck %s
; ASSEMBLE: ptxas -c -arch=sm_80

; CHECK-NOT: unused
; CHECK: .extern .func (.param .b32 func_retval0) report(
; CHECK-NEXT: .param .b64 report_param_0,
; CHECK-NEXT: .param .b64 report_param_1
; CHECK-NEXT: );
; CHECK-NEXT: .weak .func later(
; CHECK: .extern .func stop()
; CHECK-NEXT: .noreturn;
; CHECK-NOT: unused
declare void @unused()
declare i32 @report(ptr, ...)
declare void @stop() noreturn

; CHECK-LABEL: .func first(
; CHECK: call.uni (retval0), report, (param0, param1);
; CHECK: call.uni later, (param0);
; CHECK: [[PROTOTYPE:[$A-Za-z0-9_]+]]: .callprototype _ (.param .b64 _);
; CHECK: call %{{[a-z0-9]+}}, (param0), [[PROTOTYPE]];
; CHECK: call.uni stop, ();
define void @first(ptr %format) {
  call i32 (ptr, ...) @report(ptr %format, i32 1)
  call void @later(i32 1)
  call void @later(i64 1)
  call void @stop()
  unreachable
}

define weak void @later(i32 %x) {
  ret void
}
