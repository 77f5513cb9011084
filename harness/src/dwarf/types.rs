//! The bytes that go on the names of templates' instances, and on describing types.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::Bytes;
use super::spelling::Spelling;
use super::walk::Visit;
use crate::model::cause::{Cause, CauseKind, SourceItem};

#[derive(Default)]
pub(super) struct Names {
    /// By the template whose arguments fill the names.
    templates: HashMap<Rc<str>, TemplateNames>,
    /// Where each template is declared.
    declared: HashMap<Rc<str>, SourceItem>,
    /// The template that fills each string, by its object and address. Many entries share a string.
    charged: HashMap<(usize, usize), Option<Rc<str>>>,
    symbols: HashSet<(usize, usize)>,
    /// The depth and the template of each instance round the current entry.
    around: Vec<(isize, Rc<str>)>,
}

#[derive(Default)]
struct TemplateNames {
    names: u64,
    bytes: u64,
    /// The same bytes, by the template that the names are of.
    within: HashMap<String, u64>,
}

impl Names {
    pub fn add(&mut self, visit: &Visit) {
        let (depth, key) = (visit.entry.depth, |text: Bytes| {
            (visit.unit.object, text.as_ptr() as usize)
        });
        while self.around.pop_if(|(outer, _)| *outer >= depth).is_some() {}
        if let Some(name) = visit.text(gimli::DW_AT_name) {
            let template = match self.charged.get(&key(name)) {
                Some(known) => known.clone(),
                None => self.charge(visit, &name.to_string_lossy()),
            };
            self.charged.insert(key(name), template.clone());
            if template.is_some()
                && visit.inner.path != visit.outer.path
                && visit.entry.has_attr(gimli::DW_AT_decl_line)
            {
                (self.declared.entry(visit.inner.path.clone()))
                    .or_insert_with(|| visit.item(&visit.inner.path));
            }
            self.around
                .extend(template.map(|template| (depth, template)));
        }
        // A symbol spells out the arguments of its function, or of that function's class.
        if let Some((symbol, (_, template))) = visit.symbol().zip(self.around.last())
            && self.symbols.insert(key(symbol))
        {
            self.templates.entry(template.clone()).or_default().bytes += symbol.len() as u64;
        }
    }

    /// Counts `name` if it has template arguments, and returns the template that fills it.
    fn charge(&mut self, visit: &Visit, name: &str) -> Option<Rc<str>> {
        let spelling = Spelling::of(name)?;
        let own = visit.outer.path_of(spelling.template);
        let filler: Rc<str> = spelling.filler.unwrap_or(&own).into();
        let template = self.templates.entry(filler.clone()).or_default();
        template.names += 1;
        template.bytes += name.len() as u64;
        *template.within.entry(own).or_default() += name.len() as u64;
        Some(filler)
    }

    pub fn causes(&self) -> impl Iterator<Item = Cause> {
        self.templates.iter().map(|(name, template)| {
            let item = self.declared.get(name).cloned();
            let item = item.unwrap_or_else(|| SourceItem {
                name: name.to_string(),
                ..SourceItem::default()
            });
            let within = template
                .within
                .iter()
                .max_by_key(|&(name, bytes)| (bytes, name));
            Cause {
                within: within
                    .filter(|&(other, bytes)| *other != item.name && 2 * bytes > template.bytes)
                    .map(|(other, _)| other.clone()),
                ..Cause::new(CauseKind::Names, item, template.names, template.bytes)
            }
        })
    }
}

/// By their paths, so that the instances of a template are one type.
#[derive(Default)]
pub(super) struct Types(HashMap<Rc<str>, Cause>);

impl Types {
    pub fn add(&mut self, visit: &Visit) {
        let Some(path) = visit
            .inner
            .described_type
            .as_ref()
            .filter(|_| visit.inner.function.is_none())
        else {
            return;
        };
        let cause = (self.0.entry(path.clone()))
            .or_insert_with(|| Cause::new(CauseKind::Types, visit.item(path), 0, 0));
        cause.count += u64::from(visit.outer.described_type.is_none());
        cause.amount += visit.bytes;
    }

    /// Those that are described more than once.
    pub fn causes(&self) -> impl Iterator<Item = Cause> {
        self.0.values().filter(|cause| cause.count > 1).cloned()
    }
}
