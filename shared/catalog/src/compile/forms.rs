//! Compiles the ways in which a skill is asked for.

use glovebox_text::expand;
use serde_saphyr::Spanned;

use super::source::SkillSource;
use super::vocabulary::{Parts, Vocabulary};
use crate::form::Words;
use crate::{Fault, Form, Frame, Implied, Location, Role, Roles, Strength};

pub(super) fn choice_term(skill: &str, choice: &str) -> String {
    format!("{skill}.{choice}")
}

impl Words {
    pub(super) fn compile(file: &str, source: &SkillSource, vocabulary: &Vocabulary) -> Result<Self, Fault> {
        let list = |list: Option<&Spanned<String>>| read_list(file, list, |item| vocabulary.parts(item));
        let terms = |field| Ok(list(field)?.into_iter().flat_map(|parts| parts.terms).collect::<Vec<_>>());
        let forms = |field, implied: Option<Implied>, strength| {
            let form = |Parts { terms, roles }| Form { terms, roles, implied: implied.clone(), strength };
            Ok(list(field)?.into_iter().map(form).collect::<Vec<_>>())
        };

        let mut words = Self {
            titles: source.titles,
            earlier_is: source.earlier_is.clone(),
            bare: source.bare,
            raising_closes: source.raising_closes,
            ..Self::default()
        };
        words.forms = forms(source.named_by.as_ref(), None, Strength::Names)?;
        if let Some(own) = source.words.as_ref().and_then(|_| vocabulary.term(&source.id)) {
            words.forms.push(Form { terms: vec![own], roles: Roles::NONE, implied: None, strength: Strength::Names });
        }
        words.topic = words.forms.first().map(|form| form.terms.clone()).unwrap_or_default();
        words.neutral = terms(source.with.as_ref())?;
        // A term that names the skill only beside an operation would not be neutral without it.
        let naming = words.forms.iter().filter(|form| form.roles.without(Role::Value) == Roles::NONE);
        words.neutral.extend(naming.flat_map(|form| &form.terms));
        words.forms.extend(forms(source.assumed_for.as_ref(), None, Strength::Assumed)?);

        for choice in source.choices.iter().flatten() {
            let term = vocabulary.term(&choice_term(&source.id, &choice.is));
            words.choices.extend(term.map(|term| (term, choice.is.clone())));
        }
        for (table, strength) in [(&source.implies, Strength::Names), (&source.needs, Strength::Need)] {
            for (key, list) in table {
                let implied = match key.as_str() {
                    "on" => Implied::On,
                    "off" => Implied::Off,
                    "up" => Implied::Up,
                    "down" => Implied::Down,
                    _ if words.choices.iter().any(|(_, choice)| choice == key) => Implied::Choice(key.clone()),
                    _ => {
                        let why = format!("{key:?} is not on, off, up, down or a choice");
                        return Err(Location::of(file, list).fault(why));
                    }
                };
                words.forms.extend(forms(Some(list), Some(implied), strength)?);
            }
        }
        words.frames = read_list(file, source.frames.as_ref(), |item| frame(item, vocabulary))?;
        let guessed = read_list(file, source.guessed_frames.as_ref(), |item| frame(item, vocabulary))?;
        words.frames.extend(guessed.into_iter().map(|frame| Frame { is_a_guess: true, ..frame }));
        words.sure_with = terms(source.sure_with.as_ref())?;
        words.not_with = terms(source.not_with.as_ref())?;
        Ok(words)
    }
}

fn read_list<T>(
    file: &str,
    list: Option<&Spanned<String>>,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<T>, Fault> {
    let Some(list) = list else { return Ok(Vec::new()) };
    let items = expand(&list.value).and_then(|items| items.iter().map(|item| read(item)).collect());
    items.map_err(|why| Location::of(file, list).fault(why))
}

fn frame(text: &str, vocabulary: &Vocabulary) -> Result<Frame, String> {
    let (lead, trail) = text.split_once('*').ok_or_else(|| format!("the frame {text:?} has no * for the text"))?;
    let term = |name: &str| match name.trim().trim_start_matches('=') {
        "" => Ok(None),
        name => vocabulary.term(name).map(Some).ok_or_else(|| format!("{name:?} is not a term")),
    };
    let kept = [lead, trail].into_iter().find(|name| name.contains('=')).map(term).transpose()?.flatten();
    match (term(lead)?, term(trail)?) {
        (None, None) => Err("a frame needs a term beside its *".into()),
        (lead, trail) => Ok(Frame { lead, trail, kept, is_a_guess: false }),
    }
}
