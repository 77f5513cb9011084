//! Edits the `, !kind !node` list that follows an instruction.

use super::Cursor;
use crate::context::Context;
use crate::entities::Symbol;

impl Context {
    /// The attachments in `text` whose kind, such as `!prof`, is to be kept.
    pub(crate) fn filter_attachments(
        &mut self,
        text: Symbol,
        keep: impl Fn(&str) -> bool,
    ) -> Option<Symbol> {
        let mut cursor = Cursor::new(&self.symbols[text], 0);
        let mut kept = String::new();
        while cursor.eat(b',') {
            let kind = cursor.take();
            let kind = cursor.spelling(kind);
            let mut attachment = format!(", {kind}");
            cursor.copy_node(&mut attachment).ok()?;
            if keep(kind) {
                kept.push_str(&attachment);
            }
        }
        (!kept.is_empty()).then(|| self.symbols.intern(&kept))
    }
}
