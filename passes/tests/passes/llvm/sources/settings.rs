//! A reader of `key = value` lines: iterators, enums, `?`, formatting and drops while unwinding.

use std::num::ParseIntError;

pub enum Value {
    Flag(bool),
    Numbers(Vec<i64>),
    Text(String),
}

pub enum Fault {
    NoValue(usize),
    Repeated(String),
    Number(ParseIntError),
}

fn value(text: &str) -> Result<Value, ParseIntError> {
    Ok(match text.as_bytes() {
        b"on" | b"off" => Value::Flag(text == "on"),
        [b'0'..=b'9' | b'-', ..] => {
            Value::Numbers(text.split(',').map(str::parse).collect::<Result<_, _>>()?)
        }
        _ => Value::Text(text.to_owned()),
    })
}

pub fn read(text: &str) -> Result<Vec<(&str, Value)>, Fault> {
    let mut settings = Vec::new();
    for (number, line) in text.lines().enumerate() {
        let (key, rest) = line.split_once('=').ok_or(Fault::NoValue(number))?;
        let key = key.trim();
        if settings.iter().any(|(earlier, _)| *earlier == key) {
            return Err(Fault::Repeated(format!("{key} on line {number}")));
        }
        settings.push((key, value(rest.trim()).map_err(Fault::Number)?));
    }
    Ok(settings)
}
