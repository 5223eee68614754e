//! Special registers.

use crate::device::Shape;

pub const WARP_SIZE: usize = 32;

/// Where a thread is, in space and time.
#[derive(Clone, Copy)]
pub struct Position {
    pub shape: Shape,
    pub block: [u32; 3],
    pub thread: [u32; 3],
    /// The thread's number within its block.
    pub rank: usize,
    pub clock: u64,
}

impl Position {
    fn lane_bit(&self) -> u64 {
        1 << (self.rank % WARP_SIZE)
    }
}

/// Reads a special register along an axis.
pub type Special = fn(&Position, usize) -> u64;

/// The register of that name. A launch has clusters of one block, on one multiprocessor.
pub fn named(name: &str) -> Option<Special> {
    Some(match name {
        "%tid" => |at, axis| at.thread[axis].into(),
        "%ntid" => |at, axis| at.shape.block[axis].into(),
        "%ctaid" | "%clusterid" => |at, axis| at.block[axis].into(),
        "%nctaid" | "%nclusterid" => |at, axis| at.shape.grid[axis].into(),
        "%laneid" => |at, _| (at.rank % WARP_SIZE) as u64,
        "%warpid" => |at, _| (at.rank / WARP_SIZE) as u64,
        "%nwarpid" => |_, _| 64,
        "%smid" | "%cluster_ctaid" | "%cluster_ctarank" | "%is_explicit_cluster" => |_, _| 0,
        "%nsmid" | "%gridid" | "%cluster_nctaid" | "%cluster_nctarank" => |_, _| 1,
        "%lanemask_eq" => |at, _| at.lane_bit(),
        "%lanemask_lt" => |at, _| at.lane_bit() - 1,
        "%lanemask_le" => |at, _| 2 * at.lane_bit() - 1,
        "%lanemask_ge" => |at, _| !(at.lane_bit() - 1),
        "%lanemask_gt" => |at, _| !(2 * at.lane_bit() - 1),
        "%clock" | "%clock64" | "%globaltimer" | "%globaltimer_lo" => |at, _| at.clock,
        "%dynamic_smem_size" => |at, _| at.shape.dynamic_shared.into(),
        "WARP_SZ" => |_, _| WARP_SIZE as u64,
        _ => return None,
    })
}
