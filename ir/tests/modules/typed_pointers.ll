; LLVM 14 and before: typed pointers, and constant expressions that are gone since.
target datalayout = "e-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"

%list = type { { %list }*, void (%list)*, i32 addrspace(1)* }

@head = global %list zeroinitializer
@bytes = global i8* bitcast (i32 addrspace(1)** getelementptr inbounds (%list, %list* @head, i32 0, i32 2) to i8*)

declare void @llvm.lifetime.end.p0i8(i64, i8*)
declare <2 x i32> @llvm.masked.load.v2i32.p0v2i32(<2 x i32>*, i32, <2 x i1>, <2 x i32>)
declare i16 @llvm.convert.to.fp16.f32(float)
declare void @takes(i8*)

define i64 @walk(%list* byval(%list) %l, <2 x i1> %mask) {
  %next = getelementptr %list, %list* %l, i64 1, i32 0
  %vector = bitcast { %list }** %next to <2 x i32>*
  %v = call <2 x i32> @llvm.masked.load.v2i32.p0v2i32(<2 x i32>* %vector, i32 4, <2 x i1> %mask, <2 x i32> undef)
  %h = call i16 @llvm.convert.to.fp16.f32(float 1.0)
  call void bitcast (void (i8*)* @takes to void (%list*)*)(%list* %l)
  call void @llvm.lifetime.end.p0i8(i64 8, i8* null)
  %old = atomicrmw add i16* null, i16 %h seq_cst
  ret i64 select (i1 icmp ult (i64 ptrtoint (%list* @head to i64), i64 64), i64 1, i64 mul (i64 ptrtoint (%list* @head to i64), i64 3))
}
