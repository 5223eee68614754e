//! Puts ptxas between a random program and its device.

use crate::device::{Device, Launch};
use crate::tools;

/// A device that first has ptxas assemble what it runs. No recent ptxas takes 32-bit modules, so those only run.
pub struct Assembling<D>(pub D);

impl<D: Device> Device for Assembling<D> {
    fn gpu(&self) -> String {
        self.0.gpu()
    }

    fn run(&self, ptx: &str, launch: &Launch) -> Result<Vec<Vec<u8>>, String> {
        if !ptx.contains(".address_size 32") {
            let gpu = ptx.split_whitespace().skip_while(|&word| word != ".target").nth(1).ok_or("no `.target`")?;
            tools::assemble(ptx, gpu).map_err(|message| message.replacen('\n', ": ", 1))?;
        }
        self.0.run(ptx, launch)
    }
}
