//! Inputs of any size, from the templates in `shapes/`.

use crate::request::Result;

const FILES: [&str; 4] = [
    include_str!("../shapes/blocks.txt"),
    include_str!("../shapes/memory.txt"),
    include_str!("../shapes/module.txt"),
    include_str!("../shapes/values.txt"),
];

/// The size of a shape that states none.
const USUAL_SIZE: usize = 2000;

/// What `$kernel` stands for.
const KERNEL: &str = "define ptx_kernel void @kernel(ptr %p, ptr %q, i32 %v0, i32 %x)";

pub struct Shape {
    pub name: &'static str,
    /// The smaller of the two sizes that are compared.
    pub size: usize,
    template: &'static str,
}

pub fn all() -> impl Iterator<Item = Shape> {
    FILES.into_iter().flat_map(|file| file.split("\n=== ").skip(1)).map(|section| {
        let (heading, template) = section.split_once('\n').expect("a template follows its heading");
        let (name, size) = heading.split_once(' ').unwrap_or((heading, ""));
        Shape { name, size: size.parse().unwrap_or(USUAL_SIZE), template }
    })
}

pub fn print(name: &str, size: Option<&str>) -> Result<()> {
    let shape = all().find(|shape| shape.name == name).ok_or_else(|| format!("there is no shape `{name}`"))?;
    print!("{}", shape.generate(size.map_or(Ok(shape.size), str::parse)?));
    Ok(())
}

impl Shape {
    /// What stands between two backticks is repeated `size` times, with commas between if it starts with one.
    pub fn generate(&self, size: usize) -> String {
        let template = self.template.replace("$kernel", KERNEL).replace("$n", &size.to_string());
        let mut text = String::from("target triple = \"nvptx64-nvidia-cuda\"\n");
        for (index, part) in template.split('`').enumerate() {
            if index % 2 == 0 {
                text.push_str(part);
                continue;
            }
            for turn in 0..size {
                let part = part.strip_prefix(',').filter(|_| turn == 0).unwrap_or(part);
                let counters = [("$i", turn), ("$j", turn + 1), ("$r", size - turn - 1), ("$s", size - turn)];
                let fill = |part: String, (name, count): (&str, usize)| part.replace(name, &count.to_string());
                text.push_str(&counters.into_iter().fold(part.into(), fill));
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_compiles() {
        for level in ["-O0", "-O2"] {
            let options = ptxc::Options::from_flags([level, "-mcpu=sm_90"]).unwrap();
            for shape in all() {
                let output = ptxc::compile(shape.generate(100).as_bytes(), &options);
                assert!(output.is_ok(), "{} at {level}: {}", shape.name, output.unwrap_err());
            }
        }
    }
}
