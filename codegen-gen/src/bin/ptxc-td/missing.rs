//! `missing LLVM_INCLUDE_DIR`: the intrinsics of an LLVM release that the description lacks or types differently.

use std::collections::BTreeMap;
use std::path::Path;

use ptxc_codegen_gen::model::{Description, Intrinsic, Lowering, Scalar, Type};
use ptxc_dsl::{Diagnostics, Options, Record, Records};

/// Evaluates LLVM's own list of intrinsics.
pub fn load(include_dir: &Path) -> Result<Records, Diagnostics> {
    let options = Options { include_dirs: vec![include_dir.into()], ..Options::default() };
    ptxc_dsl::load(&include_dir.join("llvm/IR/Intrinsics.td"), &options)
}

/// Returns a line for each difference. Those that are refused on purpose are no work to do, and go to standard error.
pub fn missing(description: &Description, llvm: &Records) -> String {
    let (mut lines, mut refusals) = (Vec::new(), BTreeMap::<_, usize>::new());
    for record in llvm.derived_from("Intrinsic") {
        let Some(name) = name_of(record).filter(|name| name.starts_with("llvm.nvvm.")) else { continue };
        let [results, parameters] = ["RetTypes", "ParamTypes"].map(|field| types_of(record, field));
        let first = description.intrinsics.partition_point(|ours| ours.name < name.as_str());
        let overloads: Vec<_> = description.intrinsics[first..].iter().take_while(|ours| ours.name == name).collect();
        let fits = |ours: &&Intrinsic| all_fit(&ours.results, &results) && all_fit(&ours.parameters, &parameters);
        let theirs = format!("{name}({}) -> ({})", parameters.join(", "), results.join(", "));
        match overloads.first() {
            None => lines.push(format!("missing: {theirs}\n")),
            Some(Intrinsic { lowering: Lowering::Refused(reason), .. }) => *refusals.entry(reason).or_default() += 1,
            Some(_) if overloads.iter().any(fits) => {}
            Some(ours) => {
                let list = |types: &[Type]| types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ");
                let (file, line) = description.source(ours.record);
                let (parameters, results) = (list(&ours.parameters), list(&ours.results));
                lines.push(format!("differs: {theirs}, where {file}:{line} has ({parameters}) -> ({results})\n"));
            }
        }
    }
    for (reason, count) in refusals {
        eprintln!("note: {count} refused: {reason}");
    }
    lines.sort();
    lines.concat()
}

fn name_of(record: Record) -> Option<String> {
    match record.get("LLVMName")?.as_str()? {
        "" => Some(format!("llvm.{}", record.name().strip_prefix("int_")?.replace('_', "."))),
        stated => Some(stated.into()),
    }
}

/// LLVM's types, spelt as the description's are.
fn types_of(record: Record, field: &str) -> Vec<String> {
    let types = record.get(field).and_then(|list| list.as_list()).into_iter().flatten();
    types.map(|ty| ty.as_record().and_then(spell).unwrap_or_else(|| ty.to_string())).collect()
}

fn spell(ty: Record) -> Option<String> {
    if ty.is_a("LLVMMatchType") || ty.get("isAny")?.as_bool()? {
        return Some("any".into());
    }
    if ty.is_a("LLVMQualPointerType") {
        // The space was a field, and is now the second byte of the type's encoding.
        let space = ty.get("AddrSpace").or_else(|| ty.get("Sig")?.as_list()?.nth(1));
        return Some(format!("p{}", space.and_then(|space| space.as_int()).unwrap_or(0)));
    }
    Some(ty.get("VT")?.as_record()?.name().replace("MetadataVT", "metadata"))
}

fn all_fit(ours: &[Type], theirs: &[String]) -> bool {
    let fits = |(ours, theirs): (&Type, &String)| {
        let mut spellings =
            ours.space_numbers().map(|space| format!("p{space}")).chain([ours.to_string(), "any".into()]);
        ours.scalar == Scalar::Any || spellings.any(|spelling| spelling == *theirs)
    };
    ours.len() == theirs.len() && ours.iter().zip(theirs).all(fits)
}
