//! Random changes to IR.

use ptxc_tests::rng::Rng;

/// Words that can mostly stand for each other. A `~` is a space within one of them.
const FAMILIES: &[&str] = &[
    "i1 i2 i4 i7 i8 i9 i16 i24 i31 i32 i33 i48 i64 i65 i96 i128 i129 i200 i256",
    "half bfloat float double",
    "i8 i16 i32 i64 float double half ptr fp128 <2~x~i16> <4~x~i8> <3~x~float> <2~x~half> <8~x~i1> <2~x~ptr> {} [0~x~i8] {i8,i64}",
    "ptr ptr~addrspace(1) ptr~addrspace(3) ptr~addrspace(4) ptr~addrspace(5) ptr~addrspace(7) ptr~addrspace(101)",
    "addrspace(0) addrspace(1) addrspace(3) addrspace(4) addrspace(5) addrspace(6) addrspace(7) addrspace(9) addrspace(101)",
    "add sub mul udiv sdiv urem srem and or xor shl lshr ashr add~nsw add~nuw mul~nsw shl~nsw or~disjoint sdiv~exact",
    "fadd fsub fmul fdiv frem fadd~fast fmul~contract fdiv~afn fdiv~arcp frem~fast",
    "xchg add sub and nand or xor max min umax umin uinc_wrap udec_wrap usub_cond usub_sat",
    "xchg fadd fsub fmax fmin fmaximum fminimum",
    "eq ne slt sle sgt sge ult ule ugt uge",
    "oeq one olt ole ogt oge ord uno ueq une ult ule ugt uge true false",
    "zext sext zext~nneg trunc bitcast ptrtoint inttoptr addrspacecast",
    "fptosi fptoui sitofp uitofp fpext fptrunc bitcast",
    "unordered monotonic acquire release acq_rel seq_cst syncscope(\"block\")~acquire syncscope(\"cluster\")~seq_cst",
    "load load~volatile",
    "store store~volatile",
    "call tail~call call~fast",
    "getelementptr getelementptr~inbounds getelementptr~nuw",
    "define define~internal define~weak define~linkonce_odr define~available_externally define~ptx_kernel",
    "internal private weak common external linkonce extern_weak available_externally ptx_kernel",
    "global constant externally_initialized~global",
    "noinline alwaysinline noinline~optnone noreturn convergent memory(none) nounwind",
    "noalias noundef readonly nocapture signext zeroext byval(i64) byval([9~x~i8]) align~16",
    "0 1 2 3 4 5 7 8 15 16 17 31 32 33 63 64 65 127 128 255 256 -1 -2 -128 65535 2147483647 -2147483648 4294967296",
    "0.0 -0.0 1.0 -1.0 2.0 0.5 0x7FF0000000000000 0x7FF8000000000000",
];

/// The same, for the part of an intrinsic's name that follows `llvm.`.
const INTRINSICS: &[&str] = &[
    "smax smin umax umin sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat scmp ucmp",
    "sadd.with uadd.with ssub.with usub.with smul.with umul.with",
    "ctlz cttz abs",
    "ctpop bswap bitreverse",
    "fshl fshr",
    "fabs sqrt floor ceil trunc rint round roundeven nearbyint canonicalize exp2 log2 sin",
    "minnum maxnum minimum maximum minimumnum maximumnum copysign",
    "fma fmuladd",
    "memcpy memmove",
];

/// What can stand for a value of any type.
const CONSTANTS: &str = "undef poison zeroinitializer null 1 -1 true 1.0";

/// What is wrong nearly everywhere.
const ODDITIES: &str = "void i4096 <1x [0 metadata token label 4294967295 99999999999999999999 \" ( }";

/// One change, of a kind that often leaves the module valid.
pub fn vary(text: &str, rng: &mut Rng) -> String {
    let words = words(text);
    let place = rng.below(words.len() as u64) as usize;
    match rng.below(10) {
        0 => change_line(text, rng),
        1 => change_intrinsic(text, rng),
        2..5 => {
            let place = (place..words.len()).find(|&place| words[place].starts_with('%')).unwrap_or(place);
            let nearby = &words[place.saturating_sub(200)..place];
            let values: Vec<_> = nearby.iter().copied().filter(|word| word.starts_with(['%', '@'])).collect();
            let new = rng.try_pick(&values).filter(|_| rng.percent(75)).unwrap_or_else(|| one_of(CONSTANTS, rng));
            replace(&words, place, new, false)
        }
        _ => {
            let families_of = |word: &str| -> Vec<_> {
                let word = if word.parse::<i128>().is_ok() { "0" } else { word };
                FAMILIES.iter().copied().filter(|family| family.split(' ').any(|member| member == word)).collect()
            };
            let mut places = (place..words.len()).filter(|&place| words[place].starts_with(char::is_alphanumeric));
            let Some((place, family)) =
                places.find_map(|place| Some((place, rng.try_pick(&families_of(words[place]))?)))
            else {
                return text.into();
            };
            replace(&words, place, &one_of(family, rng).replace('~', " "), rng.percent(50))
        }
    }
}

/// One change, of a kind that seldom does.
pub fn damage(text: &str, rng: &mut Rng) -> String {
    let words = words(text);
    let [place, other] = [(); 2].map(|()| rng.below(words.len() as u64) as usize);
    let word = words[place];
    let new = match rng.below(6) {
        0 => &word[..word.floor_char_boundary(rng.below(word.len() as u64) as usize)],
        1 => words[other],
        2 => one_of(ODDITIES, rng),
        3 => one_of(CONSTANTS, rng),
        _ => words[other..].iter().find(|alike| alike.as_bytes()[0] == word.as_bytes()[0]).unwrap_or(&""),
    };
    replace(&words, place, new, rng.percent(20))
}

/// Flips a few neighbouring bits.
pub fn damage_bits(bytes: &mut [u8], rng: &mut Rng) {
    let largest = rng.pick(&[1, 1, 1, 7, 255]);
    bytes[rng.below(bytes.len() as u64) as usize] ^= (rng.between(1, largest) << rng.below(8)) as u8;
}

/// The text in pieces: each word, and each separator. An address space is one word with its number.
fn words(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while !text.is_empty() {
        let space = text.starts_with("addrspace(").then(|| Some(text.find(')')? + 1)).flatten();
        let length = space.or_else(|| text.bytes().position(|byte| b" ,()[]<>{}\n".contains(&byte)));
        let word;
        (word, text) = text.split_at(length.unwrap_or(text.len()).max(1));
        words.push(word);
    }
    words
}

fn one_of<'a>(words: &'a str, rng: &mut Rng) -> &'a str {
    rng.pick(&words.split(' ').collect::<Vec<_>>())
}

/// A change of every mention keeps types in agreement.
fn replace(words: &[&str], place: usize, new: &str, is_everywhere: bool) -> String {
    let is_chosen = |index: usize| index == place || is_everywhere && words[index] == words[place];
    (0..words.len()).map(|index| if is_chosen(index) { new } else { words[index] }).collect()
}

fn change_line(text: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    let [place, other] = [(); 2].map(|()| rng.below(lines.len() as u64) as usize);
    match rng.below(4) {
        0 => lines[place] = "\n",
        1 => lines.swap(place, place.saturating_sub(1)),
        2 => lines[place] = lines[other],
        _ => {
            let branch = (place..lines.len()).find(|&place| lines[place].starts_with("  br "));
            lines[branch.unwrap_or(place)] = rng.pick(&["  unreachable\n", "  ret void\n"]);
        }
    }
    lines.concat()
}

fn change_intrinsic(text: &str, rng: &mut Rng) -> String {
    let family = rng.pick(INTRINSICS);
    let [old, new] = [(); 2].map(|()| format!("@llvm.{}.", one_of(family, rng)));
    text.replace(&old, &new)
}
