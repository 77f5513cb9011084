//! Writes debug records, and the metadata that goes with them.

use super::FunctionWriter;
use crate::context::Context;
use crate::entities::{Expression, Node, Type, Value};
use crate::module::Syntax;
use crate::record::{Form, Record, RecordKind};

impl FunctionWriter<'_, '_> {
    pub(super) fn record(&mut self, record: &Record) {
        let origin = &self.context.debug.origins[record.origin];
        let operands = &self.function.debug_operands[record.operands];
        let (prefix, open, comma) = match self.syntax {
            Syntax::Records => ("    #dbg_", "(", ", "),
            Syntax::Intrinsics => ("  call void @llvm.dbg.", "(metadata ", ", metadata "),
        };
        if !self.kinds_written.contains(&record.kind) {
            self.kinds_written.push(record.kind);
        }
        self.put(prefix).put(record.kind.into()).put(open);
        if record.kind == RecordKind::Label {
            self.node(origin.subject);
        } else {
            match operands.form {
                Form::Single => self.debug_operands(operands.location()),
                Form::List => self
                    .put("!DIArgList(")
                    .debug_operands(operands.location())
                    .put(")"),
                Form::Empty(node) => self.put(&self.context.symbols[node]),
            };
            self.put(comma)
                .node(origin.subject)
                .put(comma)
                .expression(origin.expression);
        }
        if let Some((id, expression)) = origin.assignment {
            let address = &operands.values[operands.location().len()..];
            self.put(comma)
                .node(id)
                .put(comma)
                .debug_operands(address)
                .put(comma)
                .expression(expression);
        }
        match self.syntax {
            Syntax::Records => self.put(", ").node(origin.location).put(")\n"),
            Syntax::Intrinsics => self.put("), !dbg ").node(origin.location).put("\n"),
        };
    }

    fn debug_operands(&mut self, operands: &[(Type, Value)]) -> &mut Self {
        for (position, &(ty, value)) in operands.iter().enumerate() {
            self.put(if position == 0 { "" } else { ", " });
            self.ty(ty)
                .put(if ty == Type::UNKNOWN { "" } else { " " })
                .value(value);
        }
        self
    }

    fn expression(&mut self, expression: Expression) -> &mut Self {
        self.put(&self.context.symbols[self.context.debug.expressions[expression].text])
    }
}

/// The declaration that intrinsic syntax needs for `kind`.
pub(super) fn declaration(kind: RecordKind) -> String {
    let parameters = match kind {
        RecordKind::Label => 1,
        RecordKind::Assign => 6,
        _ => 3,
    };
    format!(
        "declare void @llvm.dbg.{}({})\n",
        <&str>::from(kind),
        vec!["metadata"; parameters].join(", ")
    )
}

pub(super) fn refer_to(context: &Context, node: Node, out: &mut String) {
    match context.debug.inline_nodes.get(&node) {
        Some(&text) => out.push_str(&context.symbols[text]),
        None => out.extend(["!", itoa::Buffer::new().format(node.as_u32())]),
    }
}

pub(super) fn define_location(context: &Context, node: Node, out: &mut String) {
    let location = context.debug.locations[&node];
    out.push_str(&format!(
        "!{} = !DILocation(line: {}",
        node.as_u32(),
        location.line
    ));
    if location.column != 0 {
        out.push_str(&format!(", column: {}", location.column));
    }
    out.push_str(", scope: ");
    refer_to(context, location.scope, out);
    if let Some(inlined_at) = location.inlined_at {
        out.push_str(", inlinedAt: ");
        refer_to(context, inlined_at, out);
    }
    if location.implicit {
        out.push_str(", isImplicitCode: true");
    }
    if let Some((rank, group)) = location.atom {
        out.push_str(&format!(", atomGroup: {group}, atomRank: {rank}"));
    }
    out.push_str(")\n");
}
