//! Takes out what wasm-opt can't: code that only the function table keeps alive, and long names.

use anyhow::{Result, bail};
use std::collections::HashSet;
use walrus::ir::{Call, Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, DataKind, ElementItems, ExportItem, FunctionId, FunctionKind, Module};

const PANICS: [&str; 9] = [
    "core::panicking::",
    "std::panicking::",
    "core::cell::panic_",
    "slice_error_fail",
    "slice_index_fail",
    "unwrap_failed",
    "expect_failed",
    "handle_alloc_error",
    "capacity_overflow",
];
const FORMATTING: [&str; 2] = ["core::fmt::", "alloc::fmt::"];
/// `to_string` can reach a `dyn Display` with no direct call. It leaves this message of its own behind.
const TO_STRING: &[u8] = b"a Display implementation returned an error";

/// With no panic hook, a panic words its message, prints it nowhere and traps, so it may as well
/// trap at once. That leaves `core::fmt` unused, and it is an error if anything else does use it.
pub fn drop_formatting(module: &mut Module) -> Result<()> {
    let (panics, formatting) = (named(module, &PANICS), named(module, &FORMATTING));
    trap_in(module, &panics);

    let mut pending: Vec<_> = entry_points(module).filter(|id| !formatting.contains(id)).collect();
    let mut seen: HashSet<_> = pending.iter().copied().collect();
    while let Some(caller) = pending.pop() {
        for callee in callees(module, caller) {
            if formatting.contains(&callee) && !panics.contains(&callee) {
                let [caller, callee] = [caller, callee].map(|id| name(module, id));
                bail!(
                    "{caller} calls {callee}, but the light engines can't format. Use say! or decimal."
                );
            }
            pending.extend(seen.insert(callee).then_some(callee));
        }
    }
    if module
        .data
        .iter()
        .any(|data| data.value.windows(TO_STRING.len()).any(|bytes| bytes == TO_STRING))
    {
        bail!(
            "Something calls to_string, but the light engines can't format. Use say! or decimal."
        );
    }
    trap_in(module, &formatting);
    forget_panic_locations(module);
    Ok(())
}

/// JavaScript can call a closure, and so drive a future, only through an exported shim. With none
/// exported, those that js-sys leaves in the table can never run.
pub fn drop_unused_closures(module: &mut Module) {
    let machinery =
        named(module, &["wasm_bindgen::convert::closures::_::invoke", "js_sys::futures::"]);
    if !exports(module).any(|id| machinery.contains(&id)) {
        trap_in(module, &machinery);
    }
}

/// Zeroes each `core::panic::Location`: a pointer to a file's name, its length, a line and a column.
fn forget_panic_locations(module: &mut Module) {
    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind else {
            continue;
        };
        let before = data.value.clone();
        let words: Vec<_> =
            before.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word) as usize).collect();
        for (at, location) in words.windows(4).enumerate() {
            let Some(start) = location[0].checked_sub(base as usize) else { continue };
            let file = start..start + location[1] + 1;
            if before
                .get(file.clone())
                .is_some_and(|name| name.ends_with(b".rs\0") && name.is_ascii())
            {
                data.value[file].fill(0);
                data.value[at * 4..][..16].fill(0);
            }
        }
    }
}

/// Gives short names to the imports and exports that wasm-bindgen has named, since their hashes
/// don't compress. Returns each old name with its new one, for the bundler to follow.
pub fn shorten_names(module: &mut Module) -> Vec<(String, String)> {
    let imports = module.imports.iter_mut().map(|import| &mut import.name);
    let exports = module.exports.iter_mut().map(|export| &mut export.name);
    let names = imports.chain(exports).filter(|name| name.contains('_')).enumerate();
    names.map(|(i, name)| (std::mem::replace(name, format!("${i}")), name.clone())).collect()
}

/// Without the hashes in, say, `core[c593…]::panicking`.
fn name(module: &Module, id: FunctionId) -> String {
    module.funcs.get(id).name.as_deref().unwrap_or_default().split(['[', ']']).step_by(2).collect()
}

fn named(module: &Module, parts: &[&str]) -> HashSet<FunctionId> {
    let ids = module.funcs.iter_local().map(|(id, _)| id);
    ids.filter(|&id| parts.iter().any(|part| name(module, id).contains(part))).collect()
}

fn exports(module: &Module) -> impl Iterator<Item = FunctionId> {
    module.exports.iter().filter_map(|export| match export.item {
        ExportItem::Function(id) => Some(id),
        _ => None,
    })
}

/// The exports, and everything that can be called through the table.
fn entry_points(module: &Module) -> impl Iterator<Item = FunctionId> {
    let tabled = module.elements.iter().flat_map(|element| match &element.items {
        ElementItems::Functions(ids) => ids.as_slice(),
        ElementItems::Expressions(..) => &[],
    });
    exports(module).chain(tabled.copied())
}

fn callees(module: &Module, id: FunctionId) -> Vec<FunctionId> {
    struct Calls(Vec<FunctionId>);
    impl Visitor<'_> for Calls {
        fn visit_call(&mut self, call: &Call) {
            self.0.push(call.func);
        }
    }
    let mut calls = Calls(Vec::new());
    if let FunctionKind::Local(function) = &module.funcs.get(id).kind {
        dfs_in_order(&mut calls, function, function.entry_block());
    }
    calls.0
}

/// wasm-opt then drops all that they called.
fn trap_in(module: &mut Module, functions: &HashSet<FunctionId>) {
    for &id in functions {
        let mut body = module.funcs.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use walrus::FunctionBuilder;

    /// A module whose one export calls the first of `chain`, which calls the next, and so on.
    fn calling(chain: &[&str]) -> Module {
        let mut module = Module::default();
        let first = ["run"].iter().chain(chain).rev().fold(None, |callee, name| {
            let mut function = FunctionBuilder::new(&mut module.types, &[], &[]);
            let mut body = function.name(name.to_string()).func_body();
            if let Some(callee) = callee {
                body.call(callee);
            }
            Some(function.finish(Vec::new(), &mut module.funcs))
        });
        module.exports.add("run", first.unwrap());
        module
    }

    #[test]
    fn only_a_panic_may_format() {
        assert!(
            drop_formatting(&mut calling(&["core[1f]::panicking::panic_fmt", "core::fmt::write"]))
                .is_ok()
        );
        let error = drop_formatting(&mut calling(&["ours", "core[1f]::fmt::write"])).unwrap_err();
        assert!(error.to_string().starts_with("ours calls core::fmt::write"));

        let mut indirect = calling(&[]);
        indirect.data.add(DataKind::Passive, TO_STRING.into());
        assert!(drop_formatting(&mut indirect).is_err());
    }
}
