//! A CUDA array with a texture or surface object on it.
#![expect(unsafe_code, reason = "the driver is a C library")]

use std::ptr::{null, null_mut};

use cudarc::driver::sys::{self, CUarray_format, CUmemorytype};
use ptxc_tests::kernels::images::{Image, TEXEL_SIZE, Usage};

use crate::driver::{Buffer, during};

/// An [`Image`] on the GPU.
pub struct Array<'i> {
    image: &'i Image,
    array: sys::CUarray,
    /// What a linear texture reads instead.
    memory: Buffer,
    /// The texture or surface object.
    pub handle: u64,
}

impl<'i> Array<'i> {
    pub fn new(image: &'i Image) -> Result<Self, String> {
        let mut this = Self { image, array: null_mut(), memory: Buffer::new(&image.bytes)?, handle: 0 };
        // SAFETY: both pointers are to live values.
        during("making the array", unsafe { sys::cuArray3DCreate_v2(&mut this.array, &descriptor(image)) }.result())?;
        let host_to_array = sys::CUDA_MEMCPY3D {
            srcMemoryType: CUmemorytype::CU_MEMORYTYPE_HOST,
            srcHost: image.bytes.as_ptr().cast(),
            ..this.copy()
        };
        // SAFETY: the image's bytes fill its geometry.
        during("filling the array", unsafe { sys::cuMemcpy3D_v2(&host_to_array) }.result())?;
        // SAFETY: zero is a value of each field, and means an array resource, wrapping and point sampling.
        let (mut resource, mut sampling): (sys::CUDA_RESOURCE_DESC, sys::CUDA_TEXTURE_DESC) =
            unsafe { std::mem::zeroed() };
        if image.usage == Usage::Linear {
            resource.resType = sys::CUresourcetype::CU_RESOURCE_TYPE_LINEAR;
            resource.res.linear.devPtr = this.memory.address;
            resource.res.linear.format = descriptor(image).Format;
            resource.res.linear.numChannels = descriptor(image).NumChannels;
            resource.res.linear.sizeInBytes = image.bytes.len();
        } else {
            resource.res.array.hArray = this.array;
        }
        sampling.addressMode = [sys::CUaddress_mode::CU_TR_ADDRESS_MODE_CLAMP; 3];
        sampling.flags = flag(image.channel != "f32", sys::CU_TRSF_READ_AS_INTEGER)
            | flag(image.geometry.is_cube, sys::CU_TRSF_NORMALIZED_COORDINATES);
        // SAFETY: the descriptions outlive the call, and the view is optional.
        let outcome = unsafe {
            match image.usage {
                Usage::Surface => sys::cuSurfObjectCreate(&mut this.handle, &resource),
                _ => sys::cuTexObjectCreate(&mut this.handle, &resource, &sampling, null()),
            }
        };
        during("making the handle", outcome.result()).map(|()| this)
    }

    pub fn read(&self) -> Result<Vec<u8>, String> {
        let mut bytes = vec![0u8; self.image.bytes.len()];
        let array_to_host = sys::CUDA_MEMCPY3D {
            dstMemoryType: CUmemorytype::CU_MEMORYTYPE_HOST,
            dstHost: bytes.as_mut_ptr().cast(),
            ..self.copy()
        };
        // SAFETY: `bytes` has room for the whole array.
        during("reading the array", unsafe { sys::cuMemcpy3D_v2(&array_to_host) }.result()).map(|()| bytes)
    }

    /// A copy of the whole array to itself, of which the caller points one side at dense host memory.
    fn copy(&self) -> sys::CUDA_MEMCPY3D {
        let [width, height, depth] = self.image.geometry.extent.map(|size| size.max(1) as usize);
        sys::CUDA_MEMCPY3D {
            srcXInBytes: 0,
            srcY: 0,
            srcZ: 0,
            srcLOD: 0,
            srcMemoryType: CUmemorytype::CU_MEMORYTYPE_ARRAY,
            srcHost: null(),
            srcDevice: 0,
            srcArray: self.array,
            reserved0: null_mut(),
            srcPitch: width * TEXEL_SIZE,
            srcHeight: height,
            dstXInBytes: 0,
            dstY: 0,
            dstZ: 0,
            dstLOD: 0,
            dstMemoryType: CUmemorytype::CU_MEMORYTYPE_ARRAY,
            dstHost: null_mut(),
            dstDevice: 0,
            dstArray: self.array,
            reserved1: null_mut(),
            dstPitch: width * TEXEL_SIZE,
            dstHeight: height,
            WidthInBytes: width * TEXEL_SIZE,
            Height: height,
            Depth: depth,
        }
    }
}

impl Drop for Array<'_> {
    fn drop(&mut self) {
        // SAFETY: each is destroyed once, and the driver refuses one that was never made.
        unsafe {
            match self.image.usage {
                Usage::Surface => sys::cuSurfObjectDestroy(self.handle),
                _ => sys::cuTexObjectDestroy(self.handle),
            };
            sys::cuArrayDestroy(self.array);
        }
    }
}

fn flag(is_set: bool, bit: u32) -> u32 {
    if is_set { bit } else { 0 }
}

fn descriptor(Image { geometry, usage, channel, .. }: &Image) -> sys::CUDA_ARRAY3D_DESCRIPTOR {
    let [width, height, depth] = geometry.extent.map(|size| size as usize);
    sys::CUDA_ARRAY3D_DESCRIPTOR {
        Width: width,
        Height: height,
        Depth: depth,
        Format: match *channel {
            "f32" => CUarray_format::CU_AD_FORMAT_FLOAT,
            "s32" => CUarray_format::CU_AD_FORMAT_SIGNED_INT32,
            _ => CUarray_format::CU_AD_FORMAT_UNSIGNED_INT32,
        },
        NumChannels: 4,
        Flags: flag(geometry.is_layered, sys::CUDA_ARRAY3D_LAYERED)
            | flag(geometry.is_cube, sys::CUDA_ARRAY3D_CUBEMAP)
            | flag(*usage == Usage::Surface, sys::CUDA_ARRAY3D_SURFACE_LDST)
            | flag(*usage == Usage::Gather, sys::CUDA_ARRAY3D_TEXTURE_GATHER),
    }
}
