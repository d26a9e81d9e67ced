//! A number as its cell's format shows it. Dates are written as `2024-03-01`, whatever their format.

pub(super) const MAX_FORMAT_CHARS: usize = 255;
const MAX_DECIMALS: usize = 15;
/// 31 December 9999.
const LAST_DAY: f64 = 2_958_465.0;

/// The format that Excel gives this id without listing it.
pub(super) fn built_in(id: &str) -> &'static str {
    match id.parse().unwrap_or(0) {
        1 => "0",
        2 => "0.00",
        3 | 37 | 38 => "#,##0",
        4 | 39 | 40 => "#,##0.00",
        9 => "0%",
        10 => "0.00%",
        14..=17 | 27..=31 | 36 | 50..=54 | 57 | 58 => "yyyy-mm-dd",
        18..=21 | 32..=35 | 45..=47 => "h:mm",
        22 => "yyyy-mm-dd h:mm",
        _ => "",
    }
}

/// A format's first section: the codes for the number, and the literal text around them.
#[derive(Default)]
struct Pattern {
    before: String,
    codes: String,
    after: String,
    is_percentage: bool,
}

fn parse(format: &str) -> Pattern {
    let mut pattern = Pattern::default();
    let format = format.replace("General", "@");
    let mut chars = format.chars();
    while let Some(c) = chars.next() {
        let literal = if pattern.codes.is_empty() { &mut pattern.before } else { &mut pattern.after };
        match c {
            ';' => break,
            '"' => literal.extend(chars.by_ref().take_while(|&c| c != '"')),
            '\\' => literal.extend(chars.next()),
            '_' | '*' => drop(chars.next()),
            '[' => {
                let inner: String = chars.by_ref().take_while(|&c| c != ']').collect();
                literal.extend(inner.strip_prefix('$').and_then(|currency| currency.split('-').next()));
            }
            _ if "0#?.,@/ymdhse".contains(c.to_ascii_lowercase()) => pattern.codes.push(c.to_ascii_lowercase()),
            _ => {
                pattern.is_percentage |= c == '%';
                literal.push(c);
            }
        }
    }
    pattern
}

pub(super) fn display(number: f64, format: &str, counts_from_1904: bool) -> String {
    let Pattern { before, codes, after, is_percentage } = parse(format);
    if codes.contains(['y', 'm', 'd', 'h', 's']) && (0.0..=LAST_DAY).contains(&number) {
        return moment(number, &codes, counts_from_1904);
    }
    if codes.contains(['e', '/']) {
        // The codes of a fraction or an exponent have spaces and signs between them.
        return format!("{before}{} {}", general(number), after.trim_start_matches([' ', '+', '-'])).trim_end().into();
    }
    // Each comma at the end stands for a thousand.
    let unscaled = codes.trim_end_matches(',');
    let number =
        number * if is_percentage { 100.0 } else { 1.0 } / 1000_f64.powi((codes.len() - unscaled.len()) as i32);
    let codes = unscaled;
    if !codes.contains(['0', '#']) {
        return format!("{before}{}{after}", general(number));
    }
    let (whole_codes, decimal_codes) = codes.split_once('.').unwrap_or((codes, ""));
    let decimals = decimal_codes.matches(['0', '#', '?']).count().min(MAX_DECIMALS);
    // Excel rounds a half away from zero, and `format!` to the even digit.
    let scale = 10_f64.powi(decimals as i32);
    let digits = format!("{:.decimals$}", (significant(number.abs() * scale)).round() / scale);
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let kept = fraction.trim_end_matches('0').len().max(decimal_codes.matches('0').count()).min(fraction.len());
    let whole = format!("{whole:0>width$}", width = whole_codes.matches('0').count());
    let whole = if whole_codes.contains(',') { grouped(&whole) } else { whole };
    let sign = if number < 0.0 { "-" } else { "" };
    let point = if kept > 0 { "." } else { "" };
    format!("{sign}{before}{whole}{point}{}{after}", &fraction[..kept])
}

/// Drops the noise of binary fractions, as in 2.3000000000000003.
fn significant(number: f64) -> f64 {
    format!("{number:.14e}").parse().unwrap_or(number)
}

fn general(number: f64) -> String {
    significant(number).to_string()
}

fn grouped(digits: &str) -> String {
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `serial` counts days.
fn moment(serial: f64, codes: &str, counts_from_1904: bool) -> String {
    let seconds = (serial * 86_400.0).round() as u64;
    let has_date = codes.contains(['y', 'd']) || !codes.contains(['h', 's']);
    let hours = if has_date { seconds / 3600 % 24 } else { seconds / 3600 };
    let mut time = format!("{hours}:{:02}", seconds / 60 % 60);
    if !seconds.is_multiple_of(60) {
        time = format!("{time}:{:02}", seconds % 60);
    }
    if !has_date {
        return time;
    }
    let date = date(seconds / 86_400 + if counts_from_1904 { 1462 } else { 0 });
    if codes.contains('h') { format!("{date} {time}") } else { date }
}

/// The date so many days after 30 December 1899, counted in eras of 400 years that begin in March.
fn date(days: u64) -> String {
    let days = days + 693_899;
    let day_of_era = days % 146_097;
    let year_of_era = (day_of_era - day_of_era / 1460 + day_of_era / 36_524 - day_of_era / 146_096) / 365;
    let day_of_year = day_of_era - (365 * year_of_era + year_of_era / 4 - year_of_era / 100);
    let from_march = (5 * day_of_year + 2) / 153;
    let day = day_of_year - (153 * from_march + 2) / 5 + 1;
    let month = (from_march + 2) % 12 + 1;
    format!("{}-{month:02}-{day:02}", days / 146_097 * 400 + year_of_era + u64::from(month <= 2))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_keeps_its_scale_and_its_unit() {
        for (format, number, shown) in [
            ("0%", 0.8, "80%"),
            (r"0\%", 80.0, "80%"),
            (r#"#,##0,"k km""#, 15_000.0, "15k km"),
            (r#"# ?/?" in""#, 0.5, "0.5 in"),
            ("0.00E+00", 1500.0, "1500"),
        ] {
            assert_eq!(super::display(number, format, false), shown);
        }
    }
}
