; An object is still written when its address is only a lane of a vector, whatever its space and its attributes.
; LAUNCH: scatter<<<1, 1>>>
; INOUT:  i32 0 0 0 0 -> 4 3 2 1
; LAUNCH: scatter<<<1, 1>>> -nvptx-short-ptr
; INOUT:  i32 0 0 0 0 -> 4 3 2 1

target triple = "nvptx64-nvidia-cuda"

@stage = internal addrspace(3) global [2 x i32] undef
@table = internal addrspace(1) global i32 100

define ptx_kernel void @scatter(ptr noalias %cells) {
  %own = alloca i32
  store i32 100, ptr %own
  %last = getelementptr i32, ptr %cells, i64 3
  %before = load i32, ptr %last

  %in_stage = getelementptr i32, ptr addrspace(3) @stage, <2 x i16> <i16 0, i16 1>
  %generic = addrspacecast <2 x ptr addrspace(3)> %in_stage to <2 x ptr>
  %two = shufflevector <2 x ptr> %generic, <2 x ptr> <ptr null, ptr addrspacecast (ptr addrspace(1) @table to ptr)>,
                       <4 x i32> <i32 2, i32 2, i32 1, i32 3>
  %three = insertelement <4 x ptr> %two, ptr %own, i32 1
  %targets = insertelement <4 x ptr> %three, ptr %last, i32 %before
  %is_set = icmp ne <4 x ptr> %targets, zeroinitializer
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x ptr> %targets, i32 4, <4 x i1> %is_set)

  %second = getelementptr i32, ptr addrspace(3) @stage, i64 1
  %a = load i32, ptr %last
  %b = load i32, ptr %own
  %c = load i32, ptr addrspace(3) %second
  %d = load i32, ptr addrspace(1) @table
  %with_a = insertelement <4 x i32> poison, i32 %a, i32 0
  %with_b = insertelement <4 x i32> %with_a, i32 %b, i32 1
  %with_c = insertelement <4 x i32> %with_b, i32 %c, i32 2
  %found = insertelement <4 x i32> %with_c, i32 %d, i32 3
  %reversed = getelementptr i32, ptr %cells, <4 x i64> <i64 3, i64 2, i64 1, i64 0>
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %found, <4 x ptr> %reversed, i32 4, <4 x i1> splat (i1 true))
  ret void
}
