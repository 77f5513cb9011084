//! The names inside one function, which may be used before they are defined.

use rustc_hash::FxHashMap;

use super::body::BodyReader;
use crate::context::TypeKind;
use crate::entities::{Block, Inst, Type, Value};
use crate::function::{Instruction, Name};
use crate::instruction::Op;
use crate::syntax::{Fault, Parse, Token};

#[derive(Default)]
pub(super) struct Locals<'a> {
    entries: FxHashMap<Key<'a>, Entry>,
    next_number: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key<'a> {
    Number(u32),
    Name(&'a str),
}

#[derive(Clone, Copy)]
struct Entry {
    local: Local,
    /// The first use, for as long as there is no definition.
    awaited_at: Option<u32>,
}

#[derive(Clone, Copy)]
enum Local {
    Value(Value),
    Block(Block),
}

impl<'a> BodyReader<'a, '_> {
    /// The value that `token` names. `ty` is the type that this use gives it, if it gives one.
    pub fn use_value(&mut self, token: Token, ty: Type) -> Parse<Value> {
        let (key, function) = (self.key(token), &mut self.function);
        let entry = self.locals.entries.entry(key).or_insert_with(|| {
            let placeholder =
                function.new_unplaced_inst(Instruction::new(Op::Unreachable, Type::UNKNOWN));
            Entry {
                local: Local::Value(Value::Inst(placeholder)),
                awaited_at: Some(token.start as u32),
            }
        });
        let Local::Value(value) = entry.local else {
            return Err(self.misused(token, "is a block, not a value"));
        };
        let known = self.function.type_of(self.context, value);
        if known != ty {
            let ty = self.unify(token, known, ty)?;
            if let Some(inst) = value.inst() {
                self.function[inst].ty = ty;
            }
        }
        Ok(value)
    }

    pub fn use_block(&mut self, token: Token) -> Parse<Block> {
        let (key, function) = (self.key(token), &mut self.function);
        let entry = self.locals.entries.entry(key).or_insert_with(|| Entry {
            local: Local::Block(function.new_unplaced_block()),
            awaited_at: Some(token.start as u32),
        });
        match entry.local {
            Local::Block(block) => Ok(block),
            Local::Value(_) => Err(self.misused(token, "is a value, not a block")),
        }
    }

    pub fn define_param(&mut self, token: Option<Token>, ty: Type) -> Parse<()> {
        let (key, name, _) = self.claim(token)?;
        let value = Value::Param(self.function.params.len() as u32);
        self.function.params.push((name, ty));
        self.locals.entries.insert(
            key,
            Entry {
                local: Local::Value(value),
                awaited_at: None,
            },
        );
        Ok(())
    }

    pub fn define_block(&mut self, token: Option<Token>) -> Parse<Block> {
        let (key, name, awaited) = self.claim(token)?;
        let block = match awaited {
            Some(Local::Block(block)) => block,
            Some(Local::Value(_)) => {
                return Err(self.misused(
                    token.unwrap_or(self.cursor.token),
                    "labels a block, but is used as a value",
                ));
            }
            None => self.function.new_unplaced_block(),
        };
        let addresses = &self.outline.block_addresses;
        self.function.blocks[block].address_taken = !addresses.is_empty()
            && match key {
                Key::Number(number) => {
                    addresses.contains(&(self.function_name, &number.to_string()))
                }
                Key::Name(name) => addresses.contains(&(self.function_name, name)),
            };
        self.function.blocks[block].name = name;
        self.locals.entries.insert(
            key,
            Entry {
                local: Local::Block(block),
                awaited_at: None,
            },
        );
        Ok(block)
    }

    /// Makes the instruction that starts at `start`, which is its name if it has one.
    pub fn define_inst(
        &mut self,
        start: Token,
        named: bool,
        mut instruction: Instruction,
    ) -> Parse<Inst> {
        if instruction.ty == Type::VOID {
            if named {
                return Err(self.misused(start, "names an instruction that has no result"));
            }
            return Ok(self.function.new_unplaced_inst(instruction));
        }
        let (key, name, awaited) = self.claim(named.then_some(start))?;
        let inst = match awaited {
            Some(Local::Value(Value::Inst(inst))) => {
                instruction.ty = self.unify(start, instruction.ty, self.function[inst].ty)?;
                self.function[inst] = instruction;
                inst
            }
            Some(_) => return Err(self.misused(start, "defines a value, but is used as a block")),
            None => self.function.new_unplaced_inst(instruction),
        };
        self.function.insts[inst].name = name;
        self.locals.entries.insert(
            key,
            Entry {
                local: Local::Value(Value::Inst(inst)),
                awaited_at: None,
            },
        );
        Ok(inst)
    }

    pub fn check_all_defined(&self) -> Parse<()> {
        match self
            .locals
            .entries
            .values()
            .filter_map(|entry| entry.awaited_at)
            .min()
        {
            Some(offset) => Err(self.misused(
                crate::syntax::Cursor::new(self.cursor.text, offset as usize).token,
                "is never defined",
            )),
            None => Ok(()),
        }
    }

    fn key(&self, token: Token) -> Key<'a> {
        let name = self.cursor.name(token);
        name.parse().map_or(Key::Name(name), Key::Number)
    }

    /// Takes a name, or else the next number. Also returns what earlier uses of it stand for.
    fn claim(&mut self, token: Option<Token>) -> Parse<(Key<'a>, Name, Option<Local>)> {
        let key = token.map_or(Key::Number(self.locals.next_number), |token| {
            self.key(token)
        });
        let token = token.unwrap_or(self.cursor.token);
        let earlier = self.locals.entries.get(&key).copied();
        if earlier.is_some_and(|entry| entry.awaited_at.is_none()) {
            return Err(self.misused(token, "is defined twice"));
        }
        let name = match key {
            Key::Number(number) if number < self.locals.next_number || number >= 1 << 31 => {
                return Err(self.misused(
                    token,
                    "is out of order: numbers must rise, and stay below 2^31",
                ));
            }
            Key::Number(number) => {
                self.locals.next_number = number + 1;
                Name::Numbered(number)
            }
            Key::Name(name) => Name::Named(self.context.symbols.store(name)),
        };
        Ok((key, name, earlier.map(|entry| entry.local)))
    }

    /// The one type of a value that is spelled with two.
    fn unify(&self, token: Token, defined: Type, used: Type) -> Parse<Type> {
        if defined == Type::UNKNOWN {
            return Ok(used);
        }
        let spelling = |ty| self.context.type_text(ty);
        // LLVM reads every typed pointer as `ptr`, and a named type may be an alias.
        let is_loose =
            |ty| self.context.type_kind(ty) == TypeKind::Other && spelling(ty).contains(['%', '*']);
        let both_pointers =
            [defined, used].map(|ty| self.context.type_kind(ty)) == [TypeKind::Pointer; 2];
        let same_tokens = || spelling(defined).replace(' ', "") == spelling(used).replace(' ', "");
        if used == Type::UNKNOWN
            || used == defined
            || both_pointers
            || is_loose(defined)
            || is_loose(used)
            || same_tokens()
        {
            return Ok(defined);
        }
        Err(self.misused(
            token,
            &format!(
                "has type {} but is used as {}",
                spelling(defined),
                spelling(used)
            ),
        ))
    }

    fn misused(&self, token: Token, complaint: &str) -> Box<Fault> {
        Fault::at(
            token.start,
            format!("`{}` {complaint}", self.cursor.spelling(token)),
        )
    }
}
