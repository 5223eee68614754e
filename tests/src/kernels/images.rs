//! Texture fetches and surface accesses in every geometry, which only a GPU runs.
//!
//! Each kernel takes a handle, a row of operands for each thread, and a buffer for four words a thread. The device makes
//! the [`Image`], passes its handle ahead of the launch's arguments, and gives back its texels after the buffers.

use super::data::{exact, word_bytes};
use crate::device::Argument::Buffer;
use crate::device::Shape;
use crate::executed::check::Check;

/// The four 32-bit channels of a texel.
type Texel = [u32; 4];

/// The bytes of a texel.
pub const TEXEL_SIZE: usize = size_of::<Texel>();

/// The shape of an array.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// As the intrinsics spell it.
    name: &'static str,
    /// Width, height and depth, which are zero where the geometry has none. Layers and faces count as depth.
    pub extent: [u32; 3],
    /// Whether the depth is a stack of layers.
    pub is_layered: bool,
    /// Whether each six of the depth are the faces of a cube.
    pub is_cube: bool,
}

const GEOMETRIES: [Geometry; 7] = [
    Geometry { name: "1d", extent: [8, 0, 0], is_layered: false, is_cube: false },
    Geometry { name: "1d.array", extent: [8, 0, 3], is_layered: true, is_cube: false },
    Geometry { name: "2d", extent: [8, 4, 0], is_layered: false, is_cube: false },
    Geometry { name: "2d.array", extent: [8, 4, 3], is_layered: true, is_cube: false },
    Geometry { name: "3d", extent: [8, 4, 3], is_layered: false, is_cube: false },
    Geometry { name: "cube", extent: [4, 4, 6], is_layered: false, is_cube: true },
    Geometry { name: "cube.array", extent: [4, 4, 12], is_layered: true, is_cube: true },
];

/// How a kernel reaches an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// Through a texture object with point sampling.
    Fetch,
    /// The same, for `tld4`.
    Gather,
    /// The same on plain memory, which is all that one integer coordinate can index.
    Linear,
    /// Through a surface object.
    Surface,
}

/// An array for the device to make.
#[derive(Clone, Debug)]
pub struct Image {
    /// Its shape.
    pub geometry: Geometry,
    /// How the kernel reaches it.
    pub usage: Usage,
    /// The type of its four channels: `f32`, `s32` or `u32`.
    pub channel: &'static str,
    /// Its texels, with x moving fastest.
    pub bytes: Vec<u8>,
}

/// An operand of an intrinsic, as its IR type and its bits.
type Operand = (&'static str, u32);

fn integer(value: u32) -> Operand {
    ("i32", value)
}

fn float(value: f32) -> Operand {
    ("float", value.to_bits())
}

/// Different in every channel of every place, and an ordinary number as a float too.
fn texel([x, y, z]: [u32; 3]) -> Texel {
    [0, 1, 2, 3].map(|channel| ((1 + channel + 4 * (x + 16 * (y + 16 * z))) as f32).to_bits())
}

impl Geometry {
    fn places(self) -> Vec<[u32; 3]> {
        let [width, height, depth] = self.extent.map(|size| size.max(1));
        (0..width * height * depth)
            .map(|index| [index % width, index / width % height, index / width / height])
            .collect()
    }

    /// The layer if there is one, and then a coordinate along each axis.
    fn operands(self, place: [u32; 3], coordinate: impl Fn(u32) -> Operand) -> Vec<Operand> {
        let axes = (0..3).filter(|&axis| self.extent[axis] > 0 && !(axis == 2 && self.is_layered));
        self.is_layered.then(|| integer(place[2])).into_iter().chain(axes.map(|axis| coordinate(place[axis]))).collect()
    }

    /// The layer if there is one, and then the direction from the cube's centre to the middle of the texel.
    fn direction(self, [x, y, z]: [u32; 3]) -> Vec<Operand> {
        let [s, t] = [x, y].map(|at| (2 * at + 1) as f32 / self.extent[0] as f32 - 1.0);
        let faces = [[1.0, -t, -s], [-1.0, -t, s], [s, 1.0, t], [s, -1.0, -t], [s, -t, 1.0], [-s, -t, -1.0]];
        self.is_layered.then(|| integer(z / 6)).into_iter().chain(faces[z as usize % 6].map(float)).collect()
    }

    fn image(self, usage: Usage, channel: &'static str) -> Image {
        Image { geometry: self, usage, channel, bytes: texel_bytes(self.places().into_iter().map(texel)) }
    }
}

fn texel_bytes(texels: impl IntoIterator<Item = Texel>) -> Vec<u8> {
    word_bytes(&texels.into_iter().flatten().collect::<Vec<_>>())
}

/// Every test, with the array that it needs.
pub fn checks() -> Vec<(Check, Image)> {
    let mut all = Vec::new();
    for geometry in GEOMETRIES {
        for channel in ["f32", "s32", "u32"] {
            all.push(fetch(geometry, channel, "", "f32"));
        }
        all.extend(["level.", "grad."].map(|mipmap| fetch(geometry, "f32", mipmap, "f32")));
        if !geometry.is_cube {
            all.push(fetch(geometry, "u32", "", "s32"));
            all.extend(["trap", "clamp", "zero"].map(|mode| surface(geometry, mode)));
        }
    }
    all.extend((0..4).map(gather));
    all
}

/// Fetches each texel by its centre. The array has one level, which a zero level or gradient picks.
fn fetch(geometry: Geometry, channel: &'static str, mipmap: &str, coordinates: &str) -> (Check, Image) {
    let row = |place| {
        let mut row = match coordinates {
            _ if geometry.is_cube => geometry.direction(place),
            "s32" => geometry.operands(place, integer),
            _ => geometry.operands(place, |at| float(at as f32 + 0.5)),
        };
        let axes = row.len() - usize::from(geometry.is_layered);
        let extra = match mipmap {
            "level." => 1,
            "grad." => 2 * axes,
            _ => 0,
        };
        row.extend(vec![float(0.0); extra]);
        (row, texel(place))
    };
    let intrinsic = format!("tex.unified.{}.{mipmap}v4{channel}.{coordinates}", geometry.name);
    let usage = if (geometry.name, coordinates) == ("1d", "s32") { Usage::Linear } else { Usage::Fetch };
    let image = geometry.image(usage, channel);
    (check(&intrinsic, None, geometry.places().into_iter().map(row).collect(), &image, image.bytes.clone()), image)
}

/// Gathers one channel of the four texels around each inner corner.
fn gather(channel: usize) -> (Check, Image) {
    let geometry = GEOMETRIES[2];
    let row = |[x, y, _]: [u32; 3]| {
        let around = [[x - 1, y, 0], [x, y, 0], [x, y - 1, 0], [x - 1, y - 1, 0]];
        (vec![float(x as f32), float(y as f32)], around.map(|place| texel(place)[channel]))
    };
    let rows = geometry.places().into_iter().filter(|&[x, y, _]| x > 0 && y > 0).map(row).collect();
    let intrinsic = format!("tld4.unified.{}.2d.v4f32.f32", ["r", "g", "b", "a"][channel]);
    let image = geometry.image(Usage::Gather, "f32");
    (check(&intrinsic, None, rows, &image, image.bytes.clone()), image)
}

/// Reads each texel and writes it back with its channels reversed. Under `.zero`, one more thread is out of range.
fn surface(geometry: Geometry, mode: &str) -> (Check, Image) {
    let operands = |[x, y, z]: [u32; 3]| geometry.operands([x * TEXEL_SIZE as u32, y, z], integer);
    let mut rows: Vec<_> = geometry.places().into_iter().map(|place| (operands(place), texel(place))).collect();
    let reversed = texel_bytes(rows.iter().map(|&(_, [r, g, b, a])| [a, b, g, r]));
    if mode == "zero" {
        rows.push((operands([geometry.extent[0], 0, 0]), [0; 4]));
    }
    let [load, store] = ["suld", "sust.b"].map(|name| format!("{name}.{}.v4i32.{mode}", geometry.name));
    let image = geometry.image(Usage::Surface, "u32");
    (check(&load, Some(&store), rows, &image, reversed), image)
}

/// A check in which each thread calls `read` with its row's operands and must get its row's texel.
fn check(read: &str, write: Option<&str>, rows: Vec<(Vec<Operand>, Texel)>, image: &Image, after: Vec<u8>) -> Check {
    let types: Vec<_> = rows[0].0.iter().map(|&(ty, _)| ty).collect();
    let source = kernel(read, write, &types, if image.channel == "f32" { "float" } else { "i32" });
    let operands: Vec<u32> = rows.iter().flat_map(|(operands, _)| operands).map(|&(_, bits)| bits).collect();
    let expected = texel_bytes(rows.iter().map(|&(_, texel)| texel));
    let arguments = vec![Buffer(word_bytes(&operands)), Buffer(vec![0xff; expected.len()])];
    let check = exact("access", &source, Shape::linear(1, rows.len() as u32), arguments, vec![expected, after]);
    Check { name: read.into(), ..check }
}

fn kernel(read: &str, write: Option<&str>, types: &[&str], channel: &str) -> String {
    let (row, texel) = (format!("{{ {} }}", types.join(", ")), format!("{{ {} }}", [channel; 4].join(", ")));
    let (mut arguments, mut unpack) = ("i64 %handle".to_owned(), String::new());
    for (index, ty) in types.iter().enumerate() {
        unpack += &format!("  %operand{index} = extractvalue {row} %row, {index}\n");
        arguments += &format!(", {ty} %operand{index}");
    }
    let (mut write_back, mut declarations) =
        (String::new(), format!("declare {texel} @llvm.nvvm.{read}({arguments})\n"));
    if let Some(write) = write {
        write_back.extend((0..4).map(|index| format!("  %channel{index} = extractvalue {texel} %texel, {index}\n")));
        let call = format!(
            "void @llvm.nvvm.{write}({arguments}, i32 %channel3, i32 %channel2, i32 %channel1, i32 %channel0)\n"
        );
        write_back += &format!("  call {call}");
        declarations += &format!("declare {call}");
    }
    format!(
        r#"target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @access(i64 %handle, ptr %rows, ptr %texels) {{
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %row.at = getelementptr {row}, ptr %rows, i32 %thread
  %row = load {row}, ptr %row.at
{unpack}  %texel = call {texel} @llvm.nvvm.{read}({arguments})
  %texel.at = getelementptr {texel}, ptr %texels, i32 %thread
  store {texel} %texel, ptr %texel.at
{write_back}  ret void
}}
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
{declarations}"#
    )
}
