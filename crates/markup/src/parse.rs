//! Tokens to a tree.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::iter::Peekable;

pub enum Node {
    Tag(Tag),
    /// `{value}`
    Value(TokenStream),
    /// `{for values}`
    Each(TokenStream),
    /// A condition, what it shows, and what is shown otherwise.
    If(TokenStream, Vec<Node>, Vec<Node>),
}

pub struct Tag {
    /// Empty for `<>`.
    pub name: TokenStream,
    pub attributes: Vec<Attribute>,
    /// `..props`
    pub base: Option<TokenStream>,
    pub children: Vec<Node>,
}

pub struct Attribute {
    pub name: TokenStream,
    pub value: TokenStream,
}

pub fn spelled(name: &TokenStream) -> String {
    name.to_string().replace(' ', "")
}

struct Parser(Peekable<proc_macro2::token_stream::IntoIter>);

pub fn nodes(input: TokenStream) -> Result<Vec<Node>, String> {
    Parser(input.into_iter().peekable()).until_end_of(None)
}

fn braced(token: &TokenTree) -> Option<TokenStream> {
    if let TokenTree::Group(group) = token {
        (group.delimiter() == Delimiter::Brace).then(|| group.stream())
    } else {
        None
    }
}

impl Parser {
    fn take(&mut self, text: &str) -> Option<TokenTree> {
        self.0.next_if(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == text)
    }

    /// Words joined by `-` or `::`, or `@{name}`.
    fn name(&mut self) -> TokenStream {
        let mut name = TokenStream::new();
        if let Some(at) = self.take("@") {
            return [at].into_iter().chain(self.0.next()).collect();
        }
        while let Some(word) = self.0.next_if(|token| matches!(token, TokenTree::Ident(_))) {
            let joints: Vec<TokenTree> = std::iter::from_fn(|| self.take("-").or_else(|| self.take(":"))).collect();
            let last = joints.is_empty();
            name.extend([word].into_iter().chain(joints));
            if last {
                break;
            }
        }
        name
    }

    fn until_end_of(&mut self, open: Option<&str>) -> Result<Vec<Node>, String> {
        let mut nodes = Vec::new();
        while let Some(token) = self.0.next() {
            nodes.push(match (braced(&token), token.to_string().as_str()) {
                (Some(inside), _) => {
                    let mut inside = Self(inside.into_iter().peekable());
                    if inside.take("for").is_some() {
                        Node::Each(inside.0.collect())
                    } else {
                        Node::Value(inside.0.collect())
                    }
                }
                (_, "if") => self.condition()?,
                (_, "<") if self.take("/").is_some() => {
                    let closed = spelled(&self.name());
                    let matches = self.take(">").is_some() && open == Some(&closed);
                    return if matches {
                        Ok(nodes)
                    } else {
                        Err(format!("<{}> is closed by </{closed}>", open.unwrap_or("")))
                    };
                }
                (_, "<") => Node::Tag(self.tag()?),
                (_, other) => return Err(format!("expected a tag, a block or `if`, and found `{other}`")),
            });
        }
        open.map_or(Ok(nodes), |open| Err(format!("<{open}> is not closed")))
    }

    fn branch(&mut self) -> Result<Vec<Node>, String> {
        nodes(self.0.next().as_ref().and_then(braced).ok_or("expected a block")?)
    }

    fn condition(&mut self) -> Result<Node, String> {
        let condition = std::iter::from_fn(|| self.0.next_if(|token| braced(token).is_none())).collect();
        let shown = self.branch()?;
        let otherwise = match self.take("else") {
            None => Vec::new(),
            Some(_) if self.take("if").is_some() => vec![self.condition()?],
            Some(_) => self.branch()?,
        };
        Ok(Node::If(condition, shown, otherwise))
    }

    fn tag(&mut self) -> Result<Tag, String> {
        let mut tag = Tag { name: self.name(), attributes: Vec::new(), base: None, children: Vec::new() };
        loop {
            if self.take(">").is_some() {
                tag.children = self.until_end_of(Some(&spelled(&tag.name)))?;
                return Ok(tag);
            } else if self.take("/").is_some() {
                return self.take(">").map(|_| tag).ok_or("expected `>`".to_owned());
            } else if self.take(".").and_then(|_| self.take(".")).is_some() {
                tag.base = Some(std::iter::from_fn(|| self.0.next_if(|token| token.to_string() != "/")).collect());
            } else if let Some(name) = self.0.next_if(|token| braced(token).is_some()).as_ref().and_then(braced) {
                tag.attributes.push(Attribute { name: name.clone(), value: name });
            } else {
                let name = self.name();
                let value = self.take("=").and_then(|_| self.0.next()).ok_or(format!("`{name}` has no value"))?;
                tag.attributes.push(Attribute { name, value: braced(&value).unwrap_or(value.into()) });
            }
        }
    }
}
