//! The skeleton of a Fluent text, by which tests hold the languages in step.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Each `id` and `id.attribute`, with the variables that it uses; or what is wrong with the text.
pub fn outline(source: &str) -> Result<BTreeMap<String, BTreeSet<String>>, String> {
    let resource = FluentResource::try_new(source.to_owned())
        .map_err(|(_, errors)| format!("{} in {:?}", errors[0], errors[0].slice.clone().map(|slice| &source[slice])))?;
    let mut outline = BTreeMap::new();
    let mut ids = BTreeSet::new();
    for entry in resource.entries() {
        let Entry::Message(message) = entry else { continue };
        if !ids.insert(message.id.name) {
            return Err(format!("{} is defined twice", message.id.name));
        }
        let attributes = message.attributes.iter().map(|a| (format!("{}.{}", message.id.name, a.id.name), &a.value));
        for (id, pattern) in message.value.iter().map(|value| (message.id.name.to_owned(), value)).chain(attributes) {
            collect_variables(pattern, outline.entry(id).or_default());
        }
    }
    Ok(outline)
}

fn collect_variables(pattern: &Pattern<&str>, into: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            into.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| collect_variables(&variant.value, into));
        }
    }
}
