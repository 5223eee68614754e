; A remainder comes from the quotient of the same operands, if there is one.
;
; RUN: ptxc --print-after=remainders %s -o /dev/null 2>&1 | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

; CHECK-LABEL: @both(
; CHECK:      [[QUOTIENT:%v[0-9]+]] = sdiv i64 %v0, %v1
; CHECK-NEXT: [[PRODUCT:%v[0-9]+]] = mul i64 [[QUOTIENT]], %v1
; CHECK-NEXT: [[REST:%v[0-9]+]] = sub i64 %v0, [[PRODUCT]]
; CHECK-NEXT: xor i64 [[QUOTIENT]], [[REST]]
define i64 @both(i64 %a, i64 %b) {
  %rest = srem i64 %a, %b
  %quotient = sdiv i64 %a, %b
  %result = xor i64 %quotient, %rest
  ret i64 %result
}

; CHECK-LABEL: @other_sign(
; CHECK: urem i64
define i64 @other_sign(i64 %a, i64 %b) {
  %rest = urem i64 %a, %b
  %quotient = sdiv i64 %a, %b
  %result = xor i64 %quotient, %rest
  ret i64 %result
}
