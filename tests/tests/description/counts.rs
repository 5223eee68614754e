//! A table cannot vouch for itself, so these are the sizes of the families, worked out from the PTX manual's grammar
//! and from LLVM 22's list.

use std::collections::HashSet;

use libtest_mimic::Trial;
use ptxc_codegen_gen::coverage::Module;
use ptxc_codegen_gen::model::Description;
use regex::Regex;

/// Per texel type and residency: 1d, a1d, 2d and a2d; 3d; the two cubes; the two multisample geometries.
const FETCHES: usize = 4 * 3 * (2 + 4) + 3 * (2 + 2) + 2 * 3 * 2 + 2 * 2;
/// Per component, texel type and residency: 2d and a2d; the two cubes.
const GATHERS: usize = 2 * 4 + 2 * 2;

/// The instructions on textures and surfaces, and how many forms each has.
#[rustfmt::skip]
const IMAGE_FORMS: [(&str, usize); 10] = [
    ("tex.",      2 * 5 * 2 * FETCHES),      // modes, texel types, residency
    ("tld4.",     2 * 4 * 3 * 2 * GATHERS),  // modes, components, texel types, residency
    ("txq.",      15 + 3),
    ("suq.",      7),
    ("istypep.",  3),
    ("suld.b.",   5 * 5 * 11 * 3),           // geometries, cache operators, types, bounds
    ("sust.b.",   5 * 5 * 11 * 3),
    ("sust.p.",   5 * 5 * 3 * 3),
    ("sured.b.",  3 * 13 * 3),               // geometries, operations and types, bounds
    ("sured.p.",  3 * 7 * 3),
];

/// How many names match each expression.
#[rustfmt::skip]
const NAMES: &[(&str, usize)] = &[
    (r"ptxc\.ld\.global",          17 * 72 + 4 * 288),  // types by sets of qualifiers, up to 128 bits and of 256
    (r"llvm\.nvvm\.tex\.unified",  78),
    (r"llvm\.nvvm\.tex\.[^u]",     72 + 6),             // LLVM lacks gradients on cubes in this mode
    (r"llvm\.nvvm\.tld4",                       24),
    (r"llvm\.nvvm\.txq",                        8),
    (r"llvm\.nvvm\.suq",                        6),
    (r"llvm\.nvvm\.istypep",                    3),
    (r"llvm\.nvvm\.suld",                       165),
    (r"llvm\.nvvm\.sust\.b",                    165),
    (r"llvm\.nvvm\.sust\.p",                    45),
    (r"llvm\.nvvm\.wmma\.m\d.*\.(load|store)",  228),
    (r"llvm\.nvvm\.wmma\.m\d.*\.mma",           186 + 1),  // and an old name
    (r"llvm\.nvvm\.mma\.(m|and|xor)",           144),
    (r"llvm\.nvvm\.mma\.sp",                    192),
    (r"llvm\.nvvm\.mma\.block",                 54),
    (r"llvm\.nvvm\.ldmatrix",                   18),
    (r"llvm\.nvvm\.stmatrix",                   9),
    (r"llvm\.nvvm\.tcgen05\.mma",               68),
    (r"llvm\.nvvm\.tcgen05\.(ld|st)\.",         74),
    (r"llvm\.nvvm\.tcgen05\.cp",                36),
    (r"llvm\.nvvm\.cp\.async\.bulk\.tensor",    118),
    (r"llvm\.nvvm\.cp\.async\.c[ag]",           8),
    (r"llvm\.nvvm\.tensormap",                  11),
    (r"llvm\.nvvm\.mbarrier",                   79),
    (r"llvm\.nvvm\.fence",                      19),
    (r"llvm\.nvvm\.barrier\.cta",               18),
    (r"llvm\.nvvm\.barrier\.cluster",           6),
    (r"llvm\.nvvm\.redux",                      16),
    (r"llvm\.nvvm\.shfl",                       32 + 1),  // libNVVM has one more
    (r"llvm\.nvvm\.atomic\..*\.gen",            22),
    (r"llvm\.nvvm\.f(min|max)",                 82),
    (r"llvm\.nvvm\.fma",                        85),
    (r"llvm\.nvvm\.(add|mul|div|rcp)\.r",       56),
    (r"llvm\.nvvm\.read\.ptx\.sreg",            89),
    (r"llvm\.nvvm\.prefetch",                   10),
];

pub fn trials(description: &'static Description, modules: &'static [Module]) -> Vec<Trial> {
    let forms = Trial::test("counts/texture and surface forms", || {
        let forms = image_forms(modules);
        for (start, expected) in IMAGE_FORMS {
            assert_eq!(forms.iter().filter(|form| form.starts_with(start)).count(), expected, "{start}");
        }
        assert_eq!(forms.len(), 4659);
        Ok(())
    });
    let names = NAMES.iter().map(|&(family, expected)| {
        Trial::test(format!("counts/{family}"), move || {
            let pattern = Regex::new(&format!("^{family}"))?;
            let names = description.intrinsics.iter().map(|intrinsic| intrinsic.name);
            assert_eq!(names.filter(|name| pattern.is_match(name)).collect::<HashSet<_>>().len(), expected);
            Ok(())
        })
    });
    names.chain([forms]).collect()
}

/// The distinct texts of the instructions on textures and surfaces that the modules must give.
fn image_forms<'a>(modules: &[Module<'_, 'a>]) -> HashSet<&'a str> {
    let texts = modules.iter().flat_map(Module::calls).filter_map(|call| Some(call.intrinsic.instruction()?.text));
    texts.filter(|text| IMAGE_FORMS.iter().any(|(start, _)| text.starts_with(start))).collect()
}
