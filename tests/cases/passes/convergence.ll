; Threads that reach a convergent operation together in the input do so in the output.
; RUN: ptxc --emit=llvm-ir < %s | FileCheck %s

target triple = "nvptx64-nvidia-cuda"

; Assembly may be a vote although it has no `sideeffect`, so rotating the loop must not copy it.
; CHECK-LABEL: @vote_in_loop_test(
; CHECK:     vote.ballot
; CHECK-NOT: vote.ballot
define void @vote_in_loop_test(ptr %cell, i32 %count) {
entry:
  br label %test
test:
  %turn = phi i32 [ 0, %entry ], [ %next, %body ]
  %wants = icmp slt i32 %turn, %count
  %votes = call i32 asm "vote.ballot.b32 $0, $1;", "=r,b"(i1 %wants) convergent
  %goes_on = icmp ne i32 %votes, 0
  br i1 %goes_on, label %body, label %done
body:
  store volatile i32 %votes, ptr %cell
  %next = add i32 %turn, 1
  br label %test
done:
  ret void
}

; The threads meet at the second test. With a way past it, they would reach the barrier apart.
; CHECK-LABEL: @guarded_barrier(
; CHECK: [[WAITS:%v[0-9]+]] = phi i1
; CHECK: br i1 [[WAITS]]
define void @guarded_barrier(i1 %first, ptr %cell) {
entry:
  br i1 %first, label %join, label %look
look:
  %second = load volatile i1, ptr %cell
  br label %join
join:
  %waits = phi i1 [ true, %entry ], [ %second, %look ]
  br i1 %waits, label %wait, label %done
wait:
  call void @llvm.nvvm.barrier0()
  br label %done
done:
  ret void
}

; Here they meet again before the barrier anyway.
; CHECK-LABEL: @later_barrier(
; CHECK-NOT: phi
; CHECK:     ret void
define void @later_barrier(i1 %first, ptr %cell) {
entry:
  br i1 %first, label %join, label %look
look:
  %second = load volatile i1, ptr %cell
  br label %join
join:
  %writes = phi i1 [ true, %entry ], [ %second, %look ]
  br i1 %writes, label %write, label %done
write:
  store i32 0, ptr %cell
  br label %done
done:
  call void @llvm.nvvm.barrier0()
  ret void
}
