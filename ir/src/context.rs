//! What the functions of a module share: types, constants, templates and debug metadata.

use cranelift_entity::PrimaryMap;
use rustc_hash::FxHashMap;

use crate::arithmetic::mask;
use crate::debug_info::DebugInfo;
use crate::entities::{Constant, Symbol, Template, Type, Value};
use crate::instruction::TemplateData;
use crate::symbols::Symbols;

/// The interned parts of a module.
#[derive(Clone)]
pub struct Context {
    /// Whether the module's LLVM is known to read `poison`, which came with release 12.
    pub(crate) knows_poison: bool,
    /// Variables, expressions, locations and scopes.
    pub debug: DebugInfo,
    pub(crate) symbols: Symbols,
    templates: PrimaryMap<Template, TemplateData>,
    template_ids: FxHashMap<Symbol, Template>,
    types: PrimaryMap<Type, (Symbol, TypeKind)>,
    type_ids: FxHashMap<Symbol, Type>,
    constants: PrimaryMap<Constant, (Type, Literal)>,
    constant_ids: FxHashMap<(Type, Literal), Constant>,
}

/// As much of a type as the passes need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeKind {
    /// An integer of at most 64 bits.
    Integer(u8),
    /// An opaque or typed pointer.
    Pointer,
    /// Anything else, carried as text.
    Other,
}

/// The contents of a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    /// An integer, zero-extended; or the null pointer, as 0.
    Bits(u64),
    /// `undef`.
    Undef,
    /// `poison`.
    Poison,
    /// Anything else: a global, a float, an aggregate, a constant expression.
    Text(Symbol),
}

impl Type {
    /// The type of a result that neither its definition nor a use spells out.
    pub const UNKNOWN: Type = Type::well_known(0);
    /// `void`.
    pub const VOID: Type = Type::well_known(1);
    /// `i1`.
    pub const BOOL: Type = Type::well_known(2);
    /// `token`.
    pub const TOKEN: Type = Type::well_known(3);
}

impl Context {
    pub(crate) fn new() -> Self {
        let mut context = Context {
            debug: DebugInfo::default(),
            knows_poison: true,
            symbols: Symbols::default(),
            templates: PrimaryMap::new(),
            template_ids: FxHashMap::default(),
            types: PrimaryMap::new(),
            type_ids: FxHashMap::default(),
            constants: PrimaryMap::new(),
            constant_ids: FxHashMap::default(),
        };
        for well_known in ["", "void", "i1", "token"] {
            context.intern_type(well_known);
        }
        context
    }

    pub(crate) fn intern_type(&mut self, text: &str) -> Type {
        let symbol = self.symbols.intern(text);
        let types = &mut self.types;
        *self
            .type_ids
            .entry(symbol)
            .or_insert_with(|| types.push((symbol, classify(text))))
    }

    pub(crate) fn has_opaque_pointers(&self) -> bool {
        self.types.keys().any(|ty| self.type_text(ty) == "ptr")
    }

    pub(crate) fn type_text(&self, ty: Type) -> &str {
        &self.symbols[self.types[ty].0]
    }

    /// What sort of type `ty` is.
    #[inline]
    pub fn type_kind(&self, ty: Type) -> TypeKind {
        self.types[ty].1
    }

    /// The width in which values of `ty` can be reasoned about. Pointers count as 64 bits.
    pub fn width(&self, ty: Type) -> Option<u8> {
        match self.type_kind(ty) {
            TypeKind::Integer(width) => Some(width),
            TypeKind::Pointer => Some(64),
            TypeKind::Other => None,
        }
    }

    pub(crate) fn constant(&mut self, ty: Type, literal: Literal) -> Constant {
        let constants = &mut self.constants;
        *self
            .constant_ids
            .entry((ty, literal))
            .or_insert_with(|| constants.push((ty, literal)))
    }

    /// The integer constant of type `ty` that `bits` truncates to.
    #[inline]
    pub fn integer(&mut self, ty: Type, bits: u64) -> Value {
        let bits = bits & mask(self.width(ty).unwrap_or(64));
        Value::Constant(self.constant(ty, Literal::Bits(bits)))
    }

    /// `poison` of type `ty`.
    #[inline]
    pub fn poison(&mut self, ty: Type) -> Value {
        Value::Constant(self.constant(ty, Literal::Poison))
    }

    pub(crate) fn constant_data(&self, constant: Constant) -> (Type, Literal) {
        self.constants[constant]
    }

    /// The contents of `value`, if it is a constant.
    #[inline]
    pub fn literal(&self, value: Value) -> Option<Literal> {
        match value {
            Value::Constant(constant) => Some(self.constants[constant].1),
            _ => None,
        }
    }

    /// The bits of `value`, if it is an integer constant or null.
    #[inline]
    pub fn bits(&self, value: Value) -> Option<u64> {
        match self.literal(value)? {
            Literal::Bits(bits) => Some(bits),
            _ => None,
        }
    }

    /// Whether `value` is `undef` or `poison`.
    #[inline]
    pub fn is_undefined(&self, value: Value) -> bool {
        matches!(self.literal(value), Some(Literal::Undef | Literal::Poison))
    }

    pub(crate) fn intern_template(&mut self, data: TemplateData) -> Template {
        let templates = &mut self.templates;
        *self
            .template_ids
            .entry(data.text)
            .or_insert_with(|| templates.push(data))
    }

    /// What is known about a carried instruction.
    #[inline]
    pub fn template(&self, template: Template) -> &TemplateData {
        &self.templates[template]
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.symbols.shrink_to_fit();
        self.constants.shrink_to_fit();
        self.templates.shrink_to_fit();
        self.debug.shrink_to_fit();
    }
}

fn classify(text: &str) -> TypeKind {
    match text
        .strip_prefix('i')
        .and_then(|digits| digits.parse().ok())
    {
        Some(width @ 1..=64) => TypeKind::Integer(width),
        _ if text.starts_with("ptr") && !text.contains(" (") || text.ends_with('*') => {
            TypeKind::Pointer
        }
        _ => TypeKind::Other,
    }
}
