//! Parsing an expression's text. Names are not looked up here.

use std::ops::Range;

use super::{Dice, Operator};
use crate::{Id, limits};

#[derive(Debug)]
pub(crate) struct Syntax<'t> {
    pub span: Range<usize>,
    pub form: SyntaxKind<'t>,
}

#[derive(Debug)]
pub(crate) enum SyntaxKind<'t> {
    Number(i32),
    Dice(Dice),
    /// A name, with its arguments if it has brackets.
    Name(&'t str, Vec<Syntax<'t>>),
    Not(Box<Syntax<'t>>),
    Negative(Box<Syntax<'t>>),
    Binary(Operator, Box<[Syntax<'t>; 2]>),
    /// `if lit then 2 else 1`
    If(Box<[Syntax<'t>; 3]>),
    /// `card.rank`
    Member(Box<Syntax<'t>>, &'t str),
    /// `1..9`
    Range(Box<[Syntax<'t>; 2]>),
    /// `hand where rank > 3`, or `c in hand where c.rank > 3`
    Filtered {
        name: Option<&'t str>,
        source: Box<Syntax<'t>>,
        filter: Option<Box<Syntax<'t>>>,
    },
    /// `rank of hand`
    Of(Box<[Syntax<'t>; 2]>),
}

impl<'t> Syntax<'t> {
    /// The name that it is, if it is no more than that.
    pub fn bare_name(&self) -> Option<&'t str> {
        match &self.form {
            SyntaxKind::Name(name, args) if args.is_empty() => Some(name),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub(crate) struct SyntaxError {
    pub span: Range<usize>,
    pub message: String,
    pub hint: Option<&'static str>,
}

type ParseResult<'t> = Result<Syntax<'t>, SyntaxError>;

pub(crate) fn parse(text: &str) -> ParseResult<'_> {
    if text.chars().count() > limits::FORMULA_LENGTH {
        let message = format!("an expression may have {} characters", limits::FORMULA_LENGTH);
        return Err(SyntaxError { span: 0..text.len(), message, hint: None });
    }
    let mut parser = Parser { text, at: 0, depth: 0 };
    let syntax = parser.argument()?;
    match parser.peek() {
        ("", _) => Ok(syntax),
        _ => Err(parser.unexpected("an operator")),
    }
}

/// The count and sides of a word such as `2d6` or `d20`.
pub(crate) fn dice_shape(word: &str) -> Option<(&str, &str)> {
    let (count, sides) = word.split_once(['d', 'D'])?;
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    (digits(count) && digits(sides) && !sides.is_empty()).then_some((count, sides))
}

struct Parser<'t> {
    text: &'t str,
    at: usize,
    depth: usize,
}

impl<'t> Parser<'t> {
    /// The next token, which is empty at the end.
    fn peek(&self) -> (&'t str, Range<usize>) {
        let rest = self.text[self.at..].trim_start();
        let start = self.text.len() - rest.len();
        let word = rest.find(|letter| !Id::allows(letter)).unwrap_or(rest.len());
        let pairs = ["==", "!=", "<=", ">=", "&&", "||", ".."];
        let len = match word {
            0 if pairs.iter().any(|pair| rest.starts_with(pair)) => 2,
            0 => rest.chars().next().map_or(0, char::len_utf8),
            _ => word,
        };
        (&rest[..len], start..start + len)
    }

    fn eat(&mut self, expected: &str) -> bool {
        let (token, span) = self.peek();
        if token == expected {
            self.at = span.end;
        }
        token == expected
    }

    fn close_bracket(&mut self) -> Result<(), SyntaxError> {
        if self.eat(")") { Ok(()) } else { Err(self.unexpected("`)`")) }
    }

    fn unexpected(&self, expected: &str) -> SyntaxError {
        let (token, span) = self.peek();
        let hint = match token {
            "" if expected == "`)`" => Some("inside { } or [ ], put quotes round a comma"),
            "=" => Some("compare with `==`"),
            "&&" | "&" => Some("write `and`"),
            "||" | "|" => Some("write `or`"),
            "!" => Some("write `not`"),
            "." | "," => Some("numbers are whole, and have no separators"),
            "“" | "”" | "‘" | "’" => {
                Some("these are typographic quotes; remove them, or type \"")
            }
            "−" | "–" | "—" => Some("this is a typographic dash; type `-`"),
            _ => None,
        };
        let message = match token {
            "" => format!("the expression stops where {expected} should be"),
            _ => format!("expected {expected}, found `{token}`"),
        };
        SyntaxError { span, message, hint }
    }

    /// An expression, a collection, or the first `of` the second.
    fn argument(&mut self) -> ParseResult<'t> {
        let first = self.collection()?;
        if !self.eat("of") {
            return Ok(first);
        }
        let (start, second) = (first.span.start, self.collection()?);
        Ok(Syntax { span: start..self.at, form: SyntaxKind::Of(Box::new([first, second])) })
    }

    fn collection(&mut self) -> ParseResult<'t> {
        let mut source = self.expression(0)?;
        let (start, name) = (source.span.start, source.bare_name().filter(|_| self.eat("in")));
        if name.is_some() {
            source = self.expression(0)?;
        }
        if self.eat("..") {
            let (start, ends) = (source.span.start, Box::new([source, self.expression(0)?]));
            source = Syntax { span: start..self.at, form: SyntaxKind::Range(ends) };
        }
        let filter = if self.eat("where") { Some(Box::new(self.expression(0)?)) } else { None };
        if name.is_none() && filter.is_none() {
            return Ok(source);
        }
        let form = SyntaxKind::Filtered { name, source: Box::new(source), filter };
        Ok(Syntax { span: start..self.at, form })
    }

    /// An expression whose operators all bind tighter than `floor`.
    fn expression(&mut self, floor: u8) -> ParseResult<'t> {
        self.depth += 1;
        if self.depth > limits::FORMULA_DEPTH {
            let message = format!("an expression may nest {} deep", limits::FORMULA_DEPTH);
            return Err(SyntaxError { span: self.peek().1, message, hint: None });
        }
        let mut left = self.operand()?;
        loop {
            let (token, span) = self.peek();
            let operator = Operator::written(token).filter(|found| found.binding() > floor);
            let Some(operator) = operator else { break };
            self.at = span.end;
            let right = self.expression(operator.binding())?;
            let span = left.span.start..right.span.end;
            left = Syntax { span, form: SyntaxKind::Binary(operator, Box::new([left, right])) };
        }
        self.depth -= 1;
        Ok(left)
    }

    fn after(&mut self, word: &str) -> ParseResult<'t> {
        if self.eat(word) { self.expression(0) } else { Err(self.unexpected(&format!("`{word}`"))) }
    }

    fn operand(&mut self) -> ParseResult<'t> {
        let (token, span) = self.peek();
        let form = if self.eat("(") {
            let inner = self.argument()?;
            self.close_bracket()?;
            inner.form
        } else if self.text[span.end..].contains("then") && self.eat("if") {
            SyntaxKind::If(Box::new([
                self.expression(0)?,
                self.after("then")?,
                self.after("else")?,
            ]))
        } else if self.eat("not") {
            SyntaxKind::Not(Box::new(self.expression(Operator::And.binding())?))
        } else if self.eat("-") {
            SyntaxKind::Negative(Box::new(self.expression(Operator::Times.binding())?))
        } else if self.eat("+") {
            self.expression(Operator::Times.binding())?.form
        } else if token.starts_with(Id::allows) && Operator::written(token).is_none() {
            self.at = span.end;
            self.word(token, span.clone())?
        } else {
            return Err(self.unexpected("a number or a name"));
        };
        let mut operand = Syntax { span: span.start..self.at, form };
        let is_member = |rest: &str| {
            rest.strip_prefix('.').is_some_and(|it| it.starts_with(char::is_alphabetic))
        };
        while is_member(&self.text[self.at..]) {
            self.at += 1;
            let (name, end) = self.peek();
            self.at = end.end;
            operand = Syntax {
                span: span.start..self.at,
                form: SyntaxKind::Member(Box::new(operand), name),
            };
        }
        Ok(operand)
    }

    fn word(&mut self, word: &'t str, span: Range<usize>) -> Result<SyntaxKind<'t>, SyntaxError> {
        let error = |message| SyntaxError { span, message, hint: None };
        if let Some((count, sides)) = dice_shape(word) {
            let count = if count.is_empty() { Some(1) } else { count.parse().ok() };
            let dice = count.zip(sides.parse().ok()).and_then(|(n, sides)| Dice::new(n, sides));
            let (most, sides) = (limits::DICE, limits::SIDES);
            let limit = format!("a roll has 1 to {most} dice, of 1 to {sides} sides");
            return dice.map(SyntaxKind::Dice).ok_or_else(|| error(limit));
        }
        if !word.starts_with(char::is_alphabetic) {
            let wrong = |_| error(format!("`{word}` is not a whole number up to {}", i32::MAX));
            return word.parse().map(SyntaxKind::Number).map_err(wrong);
        }
        let mut args = Vec::new();
        if self.eat("(") && !self.eat(")") {
            args.push(self.argument()?);
            while self.eat(",") {
                args.push(self.argument()?);
            }
            self.close_bracket()?;
        }
        Ok(SyntaxKind::Name(word, args))
    }
}
