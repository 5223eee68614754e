// What asynchronous copies, and the barriers that wait for them, share.

def AsyncCopy : Requires<sm = 80, ptx = 70>;
def BulkCopy  : Requires<sm = 90, ptx = 80>;

// A cache policy and a mask of receiving blocks are always passed, and flags say if they count.
defvar CacheHinted = (ins Reg<i64>:$policy, Switch<".L2::cache_hint">:$hint);
defvar Multicast   = (ins Reg<i16>:$blocks, Reg<i64>:$policy,
                          Switch<".multicast::cluster">:$multicast, Switch<".L2::cache_hint">:$hint);

// The block's own shared memory is part of the cluster's. Before LLVM 21 the two had one address space.
defvar InCluster = Address<[SharedCluster, Shared]>;
