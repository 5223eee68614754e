//! The first GPU as a [`Device`].

use std::sync::{Arc, Mutex, PoisonError};

use ptxc_tests::device::{Argument, Device, Launch};
use ptxc_tests::kernels::images::Image;

use crate::array::Array;
use crate::driver::{Buffer, Context, Kernel};

/// A GPU that runs one launch at a time.
#[derive(Clone)]
pub struct Gpu {
    name: String,
    context: Arc<Mutex<Option<Context>>>,
    /// An array whose handle each kernel takes first, and whose texels come back last.
    image: Option<Image>,
}

impl Gpu {
    /// `None` without a driver or a GPU.
    pub fn open() -> Option<Self> {
        let context = Context::open()?;
        Some(Self { name: context.gpu().ok()?, context: Arc::new(Mutex::new(Some(context))), image: None })
    }

    /// The same GPU, for kernels that take `image`.
    pub fn with_image(&self, image: Image) -> Self {
        Self { image: Some(image), ..self.clone() }
    }

    /// The microseconds of one launch, in the fastest of several batches.
    pub fn time(&self, ptx: &str, launch: &Launch) -> Result<f32, String> {
        const BATCHES: usize = 10;
        const LAUNCHES: u32 = 20;
        self.exclusively(|| {
            let (kernel, (parameters, _buffers)) = (Kernel::load(ptx, &launch.kernel)?, upload(launch)?);
            let mut batches = (0..BATCHES).map(|_| kernel.launch(launch.shape, &parameters, LAUNCHES));
            let fastest = batches.try_fold(f32::INFINITY, |best, batch| batch.map(|time| time.min(best)))?;
            Ok(1000.0 * fastest / LAUNCHES as f32)
        })
    }

    /// A kernel's fault spoils its context for good, so each failure is followed by a new one.
    fn exclusively<T>(&self, work: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
        let mut slot = self.context.lock().unwrap_or_else(PoisonError::into_inner);
        let context = slot.take().or_else(Context::open).ok_or("the GPU is unusable since an earlier fault")?;
        context.make_current()?;
        let value = work()?;
        *slot = Some(context);
        Ok(value)
    }
}

/// The bytes of each parameter, and the buffers that some of them point to.
fn upload(launch: &Launch) -> Result<(Vec<Vec<u8>>, Vec<Buffer>), String> {
    let (mut parameters, mut buffers) = (Vec::new(), Vec::new());
    for argument in &launch.arguments {
        parameters.push(match argument {
            Argument::Value(bytes) => bytes.clone(),
            Argument::Buffer(bytes) => buffers.push_mut(Buffer::new(bytes)?).address.to_le_bytes().into(),
        });
    }
    Ok((parameters, buffers))
}

impl Device for Gpu {
    fn gpu(&self) -> String {
        self.name.clone()
    }

    fn run(&self, ptx: &str, launch: &Launch) -> Result<Vec<Vec<u8>>, String> {
        self.exclusively(|| {
            let (kernel, (mut parameters, buffers)) = (Kernel::load(ptx, &launch.kernel)?, upload(launch)?);
            let array = self.image.as_ref().map(Array::new).transpose()?;
            parameters.splice(..0, array.iter().map(|array| array.handle.to_le_bytes().into()));
            kernel.launch(launch.shape, &parameters, 1)?;
            buffers.iter().map(Buffer::read).chain(array.iter().map(Array::read)).collect()
        })
    }
}
