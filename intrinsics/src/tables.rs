// Placeholder until the generator lands.
use crate::intrinsic::*;
use crate::target::*;
pub(crate) static GPUS: [GpuRow; 1] = [GpuRow { name: "sm_75", sm: 75, first_ptx: 63 }];
pub(crate) static PTX_VERSIONS: [u16; 1] = [63];
pub(crate) static HASH_DISPLACEMENTS: [(u32, u32); 1] = [(0, 0)];
pub(crate) const HASH_KEY: u64 = 0;
pub(crate) static HASH_SLOTS: [u16; 1] = [0];
pub(crate) static INTRINSICS: [IntrinsicRow; 0] = [];
pub(crate) static NAMES: &str = "";
pub(crate) static SIGNATURES: [SignatureRow; 0] = [];
pub(crate) static TERMS: [Term; 0] = [];
pub(crate) static TYPES: [ValueType; 0] = [];
pub mod space {
    pub const GENERIC: u32 = 0;
    pub const GLOBAL: u32 = 1;
    pub const SHARED: u32 = 3;
    pub const CONST: u32 = 4;
    pub const LOCAL: u32 = 5;
    pub const TENSOR: u32 = 6;
    pub const SHARED_CLUSTER: u32 = 7;
    pub const PARAM: u32 = 101;
}
pub mod feature {
    use crate::target::*;
    const ANY: Requirement = Requirement { gpus: !0, ptx: PtxVersion(0) };
    pub const MEMORY_MODEL: Requirement = ANY;
    pub const SCOPED_ATOMICS: Requirement = ANY;
    pub const CLUSTERS: Requirement = ANY;
    pub const GENERIC_PARAMETERS: Requirement = ANY;
    pub const NON_COHERENT_LOADS: Requirement = ANY;
    pub const WIDE_ACCESSES: Requirement = ANY;
    pub const BINDLESS_TEXTURES: Requirement = ANY;
    pub const HANDLE_PARAMETERS: Requirement = ANY;
    pub const ALIASES: Requirement = ANY;
    pub const NO_RETURN: Requirement = ANY;
    pub const VARIADIC_FUNCTIONS: Requirement = ANY;
    pub const ADDRESS_MASKS: Requirement = ANY;
    pub const MANAGED_MEMORY: Requirement = ANY;
    pub const COMMON_LINKAGE: Requirement = ANY;
    pub const INLINED_LOCATIONS: Requirement = ANY;
    pub const BLOCKS_ARE_CLUSTERS: Requirement = ANY;
}
