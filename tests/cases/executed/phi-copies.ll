; The phis of a block take their values at once, and the old value of one is still there after its loop.
; LAUNCH: rotate<<<1, 1>>>
; VALUE:  i32 5
; OUTPUT: i32 20 30 10 4

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @rotate(i32 %turns, ptr %results) {
entry:
  br label %loop
loop:
  %a = phi i32 [ 10, %entry ], [ %b, %loop ]
  %b = phi i32 [ 20, %entry ], [ %c, %loop ]
  %c = phi i32 [ 30, %entry ], [ %a, %loop ]
  %turn = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %turn, 1
  %again = icmp ult i32 %next, %turns
  br i1 %again, label %loop, label %done
done:
  %one = insertelement <4 x i32> poison, i32 %a, i32 0
  %two = insertelement <4 x i32> %one, i32 %b, i32 1
  %three = insertelement <4 x i32> %two, i32 %c, i32 2
  %all = insertelement <4 x i32> %three, i32 %turn, i32 3
  store <4 x i32> %all, ptr %results, align 4
  ret void
}
