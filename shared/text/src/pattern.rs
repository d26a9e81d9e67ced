//! The short form of word lists: `a, b(c|d|)` stands for `a`, `bc`, `bd` and `b`.

/// Keeps a typing mistake from making millions of words.
const MAX_EXPANSIONS: usize = 4_000;

/// The error names the pattern that is broken.
pub fn expand(list: &str) -> Result<Vec<String>, String> {
    let mut words = Vec::new();
    for pattern in list.split([',', '，']).map(str::trim).filter(|pattern| !pattern.is_empty()) {
        let mut rest = pattern;
        let expanded = alternatives(&mut rest).map_err(|why| format!("{why} in {pattern:?}"))?;
        if !rest.is_empty() {
            return Err(format!("a ')' has no '(' in {pattern:?}"));
        }
        if expanded.iter().any(|word| word.trim().is_empty()) {
            return Err(format!("{pattern:?} can be empty"));
        }
        words.extend(expanded);
    }
    Ok(words)
}

/// Reads up to a closing bracket or the end.
fn alternatives(rest: &mut &str) -> Result<Vec<String>, &'static str> {
    let mut done = Vec::new();
    let mut current = vec![String::new()];
    loop {
        let (literal, tail) = rest.split_at(rest.find(['(', '|', ')']).unwrap_or(rest.len()));
        current.iter_mut().for_each(|word| word.push_str(literal));
        *rest = tail;
        if let Some(tail) = tail.strip_prefix('(') {
            *rest = tail;
            let group = alternatives(rest)?;
            *rest = rest.strip_prefix(')').ok_or("a '(' has no ')'")?;
            if current.len() * group.len() > MAX_EXPANSIONS {
                return Err("too many combinations");
            }
            current =
                current.iter().flat_map(|head| group.iter().map(move |end| [head, end.as_str()].concat())).collect();
        } else if let Some(tail) = tail.strip_prefix('|') {
            *rest = tail;
            done.extend(std::mem::replace(&mut current, vec![String::new()]));
        } else {
            done.extend(current);
            return Ok(done);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::expand;

    #[test]
    fn groups_multiply_and_nest() {
        assert_eq!(expand("a, b(c|d(e|f)|)").unwrap(), ["a", "bc", "bde", "bdf", "b"]);
    }

    #[test]
    fn a_broken_pattern_is_named() {
        for broken in ["a(b", "a)b", "(a|)", &"(a|b)".repeat(12)] {
            assert!(expand(broken).unwrap_err().contains(broken));
        }
    }
}
