//! A game as a TOML file, or as the same in JSON.

use super::shorthand;
use crate::basics::{ValidationError, limits};
use crate::game::{At, Game, GameError, GameFault, HouseRules};
use crate::script::FormulaError;
use serde_json::Value;
use toml::de::{DeTable, DeValue};

/// What a room above this one requires of a game.
type Requirement = fn(&HouseRules) -> Result<(), GameError>;

impl HouseRules {
    pub(crate) fn read_requiring(text: &str, require: Requirement) -> Result<Self, GameError> {
        let line_at = |byte: usize| 1 + text.bytes().take(byte).filter(|byte| *byte == b'\n').count();
        if text.len() > limits::GAME_FILE {
            let line = Some(line_at(limits::GAME_FILE));
            return Err(GameError { path: String::new(), line, cause: GameFault::TooLarge });
        }
        let tree = toml::from_str(text).map_err(|error| GameError {
            path: String::new(),
            line: error.span().map(|span| line_at(span.start)),
            cause: GameFault::Unreadable(error.message().to_owned()),
        })?;
        Self::of_tree_requiring(tree, require).map_err(|error| {
            let start = start_of(&error.path, text).or_else(|| start_of_repeated(&error.cause, text));
            GameError { line: start.map(line_at), ..error }
        })
    }

    pub(crate) fn of_tree_requiring(mut tree: Value, require: Requirement) -> Result<Self, GameError> {
        shorthand::expand(&mut tree);
        let game: Game = serde_path_to_error::deserialize(tree)
            .or_else(|error| Err(GameFault::Unreadable(error.inner().to_string())).at(&error.path().to_string()))?;
        let rules = Self::new(&game)?;
        require(&rules)?;
        game.refuse_division_by_zero()
            .and(game.refuse_unknown_attributes())
            .and(game.refuse_the_unplayable())
            .map(|()| rules)
    }
}

impl Game {
    /// Its file, which [`HouseRules::read`] reads back.
    pub fn file(&self) -> String {
        let mut tree = serde_json::to_value(self).unwrap_or_default();
        shorthand::contract(&mut tree);
        toml::to_string(&tree).unwrap_or_default()
    }

    /// What compiles, and could end no fight or settle no check.
    fn refuse_the_unplayable(&self) -> Result<(), GameError> {
        let sets_success =
            |lines: &[crate::game::Line]| lines.iter().any(|line| line.set.trim_start().starts_with("success"));
        let mut lacks = vec![
            ("hit.harm".to_owned(), self.hit.harm.is_empty()),
            ("states.puts".to_owned(), self.states.iter().all(|state| state.puts < crate::game::Puts::Out)),
            (
                "attribute_range".to_owned(),
                !self.attributes.is_empty() && (!self.attribute_range.is_sorted() || self.attribute_range[2] == 0),
            ),
        ];
        for (place, kind) in self.checks.iter().enumerate() {
            lacks.push((format!("checks[{place}].dice"), kind.dice.sides().is_empty()));
            lacks.push((format!("checks[{place}].alone.success"), !sets_success(&kind.alone)));
        }
        lacks
            .into_iter()
            .find(|(_, is_lacking)| *is_lacking)
            .map_or(Ok(()), |(path, _)| Err(GameFault::Missing).at(&path))
    }

    /// In play a skill does without an attribute that is gone, but in a file that is a slip.
    fn refuse_unknown_attributes(&self) -> Result<(), GameError> {
        let skills = self.skills.iter().enumerate();
        let of_skills =
            skills.filter_map(|(place, skill)| Some((format!("skills[{place}]"), skill.attribute.as_ref()?)));
        let of_attack =
            (!self.attack.attribute.as_str().is_empty()).then(|| ("attack".to_owned(), &self.attack.attribute));
        let known = || self.attributes.iter().map(|attribute| attribute.id.as_str());
        match of_skills.chain(of_attack).find(|(_, id)| known().all(|other| other != id.as_str())) {
            Some((path, id)) => Err(FormulaError::unknown(id.as_str(), known())).at(&format!("{path}.attribute")),
            None => Ok(()),
        }
    }
}

/// A name that means two things belongs to no one section, so it is looked for in the text.
fn start_of_repeated(cause: &GameFault, text: &str) -> Option<usize> {
    let GameFault::Invalid(ValidationError::RepeatedId(name)) = cause else { return None };
    let id = name.as_str().rsplit('.').next()?;
    text.find(&format!("id = \"{id}\"")).or(text.find(&format!("\"{id}\""))).or(text.find(id))
}

/// The byte at which the value at `path` begins, or else the nearest that holds it.
fn start_of(path: &str, text: &str) -> Option<usize> {
    let root = DeValue::Table(DeTable::parse(text).ok()?.into_inner());
    let (mut value, mut start) = (&root, None);
    for step in path.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
        let inner = value.get(step).or_else(|| value.get(step.parse::<usize>().ok()?));
        let Some(inner) = inner else { break };
        (value, start) = (inner.get_ref(), Some(inner.span().start));
    }
    start
}
