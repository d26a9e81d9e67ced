//! Numbers as people say them: 二十三点五, 百分之三十, 三分之一, "twenty-two and a half", "two thirds".

use crate::Utterance;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// Said as a share of the whole, and given in percent.
    pub is_share: bool,
}

#[rustfmt::skip]
const SMALL: [&str; 20] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

impl Utterance<'_> {
    /// The number that starts at unit `start`, and the unit after it.
    pub fn number(&self, start: usize) -> Option<(Number, usize)> {
        let mut reader = Reader { units: self, at: start };
        let number = reader.number().filter(|number| number.value.is_finite())?;
        Some((number, reader.at))
    }

    /// Like [`number`](Self::number), but only a whole number below 100 in words. It stops early, for a caller to whom
    /// 八点五 and "eight hundred" are times of day.
    pub fn number_below_hundred(&self, start: usize) -> Option<(i64, usize)> {
        let mut reader = Reader { units: self, at: start };
        let value = reader.below_hundred().or_else(|| reader.chinese_below_hundred())?;
        Some((value as i64, reader.at))
    }

    /// The telephone number that starts at unit `start`, and the unit after it: 幺二零, "double oh seven", "9-1-1".
    pub fn phone_number(&self, start: usize) -> Option<(String, usize)> {
        const MIN_DIGITS: usize = 3;
        let figures = |unit: &str| match unit {
            "幺" => Some("1".to_owned()),
            "oh" | "o" | "〇" => Some("0".to_owned()),
            _ if !unit.is_empty() && unit.bytes().all(|byte| byte.is_ascii_digit()) => Some(unit.to_owned()),
            _ => small(unit).or_else(|| han_digit(unit)).filter(|digit| *digit < 10.0).map(|digit| digit.to_string()),
        };
        let mut number = String::new();
        let mut at = start;
        loop {
            let times =
                ["double", "triple"].iter().position(|word| *word == self.unit(at)).map_or(1, |place| place + 2);
            let next = at + usize::from(times > 1);
            let Some(figures) = figures(self.unit(next)) else { break };
            number += &figures.repeat(times);
            at = next + 1;
        }
        (number.len() >= MIN_DIGITS).then_some((number, at))
    }
}

struct Reader<'a> {
    units: &'a Utterance<'a>,
    at: usize,
}

impl Reader<'_> {
    fn number(&mut self) -> Option<Number> {
        let share = |value: f64| Some(Number { value: value.round(), is_share: true });
        if self.skip(&["百", "分", "百"]) {
            return share(100.0);
        }
        if self.skip(&["百", "分", "之"]) {
            return share(if self.skip(&["百"]) { 100.0 } else { self.decimal()? });
        }
        if self.skip(&["a"]) {
            if self.skip(&["hundred"]) {
                return Some(Number { value: 100.0, is_share: false });
            }
            return share(100.0 / self.take(denominator)?);
        }
        let is_negative =
            [&["-"][..], &["minus"], &["negative"], &["负"], &["零", "下"]].iter().any(|sign| self.skip(sign));
        let value = self.decimal()?;
        if let Some(parts) = self.after(&["分", "之"], Self::whole) {
            return share(100.0 * parts / value);
        }
        if value <= 10.0 && self.skip(&["成"]) {
            return share(10.0 * value);
        }
        if let Some(parts) = self.after(&["/"], Self::whole).or_else(|| self.take(denominator)) {
            return share(100.0 * value / parts);
        }
        Some(Number { value: if is_negative { -value } else { value }, is_share: false })
    }

    fn decimal(&mut self) -> Option<f64> {
        let whole = self.whole()?;
        if self.skip(&["and", "a", "half"]) {
            return Some(whole + 0.5);
        }
        let tenths = |reader: &mut Self| {
            reader.take(|unit| han_digit(unit).or_else(|| small(unit)).or_else(|| digits(unit)).filter(|&n| n < 10.0))
        };
        Some(whole + self.after(&["点"], tenths).or_else(|| self.after(&["point"], tenths)).unwrap_or(0.0) / 10.0)
    }

    fn whole(&mut self) -> Option<f64> {
        self.take(digits).or_else(|| self.english()).or_else(|| self.chinese())
    }

    fn english(&mut self) -> Option<f64> {
        let count = self.below_hundred()?;
        if !self.skip(&["hundred"]) {
            return Some(count);
        }
        Some(count * 100.0 + self.after(&["and"], Self::below_hundred).or_else(|| self.below_hundred()).unwrap_or(0.0))
    }

    fn below_hundred(&mut self) -> Option<f64> {
        let Some(tens) = self.take(|unit| TENS.iter().position(|word| *word == unit)) else { return self.take(small) };
        let ones = self.take(|unit| small(unit).filter(|n| (1.0..10.0).contains(n)));
        Some((tens + 2) as f64 * 10.0 + ones.unwrap_or(0.0))
    }

    fn chinese_below_hundred(&mut self) -> Option<f64> {
        let tens = match self.take(han_digit) {
            None if self.skip(&["廿"]) => 2.0,
            digit if digit != Some(0.0) && self.skip(&["十"]) => digit.unwrap_or(1.0),
            digit => return digit,
        };
        Some(tens * 10.0 + self.take(|unit| han_digit(unit).filter(|ones| *ones > 0.0)).unwrap_or(0.0))
    }

    fn chinese(&mut self) -> Option<f64> {
        if self.skip(&["廿"]) {
            return Some(20.0 + self.take(han_digit).unwrap_or(0.0));
        }
        let (start, mut total, mut place) = (self.at, 0.0, 10_000.0);
        loop {
            let skips_a_place = total > 0.0 && self.skip(&["零"]);
            let digit = self.take(han_digit);
            let next =
                |unit: &str| [("千", 1_000.0), ("百", 100.0), ("十", 10.0)].into_iter().find(|(word, _)| *word == unit);
            match self.take(|unit| next(unit).filter(|&(_, size)| size < place && (digit.is_some() || size == 10.0))) {
                Some((_, size)) => (total, place) = (total + digit.unwrap_or(1.0) * size, size),
                None => {
                    // A last digit takes the next place down: 一百五 is 150.
                    let size = if total == 0.0 || skips_a_place { 1.0 } else { place / 10.0 };
                    return (self.at > start).then(|| total + digit.unwrap_or(0.0) * size);
                }
            }
        }
    }

    fn take<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        read(self.units.unit(self.at)).inspect(|_| self.at += 1)
    }

    fn skip(&mut self, words: &[&str]) -> bool {
        let found = words.iter().enumerate().all(|(offset, word)| self.units.unit(self.at + offset) == *word);
        self.at += if found { words.len() } else { 0 };
        found
    }

    /// Reads `words` and then a value, or nothing at all.
    fn after(&mut self, words: &[&str], read: impl Fn(&mut Self) -> Option<f64>) -> Option<f64> {
        let start = self.at;
        let value = self.skip(words).then(|| read(self)).flatten();
        if value.is_none() {
            self.at = start;
        }
        value
    }
}

fn digits(unit: &str) -> Option<f64> {
    unit.starts_with(|c: char| c.is_ascii_digit()).then(|| unit.parse().ok()).flatten()
}

fn small(unit: &str) -> Option<f64> {
    SMALL.iter().position(|word| *word == unit).map(|value| value as f64)
}

fn han_digit(unit: &str) -> Option<f64> {
    let digits = ["零", "一", "二", "三", "四", "五", "六", "七", "八", "九"];
    digits.iter().position(|word| *word == unit).or((unit == "两").then_some(2)).map(|value| value as f64)
}

fn denominator(unit: &str) -> Option<f64> {
    match unit {
        "third" | "thirds" => Some(3.0),
        "quarter" | "quarters" => Some(4.0),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(text: &str, expected: Option<(f64, bool, &str)>) {
        let units = Utterance::plain(text);
        let found = units.number(0).map(|(number, end)| (number.value, number.is_share, units.unit(end)));
        assert_eq!(found, expected, "{text}");
    }

    #[test]
    fn plain_numbers() {
        for (text, value) in [
            ("23.5", 23.5),
            ("２４", 24.0),
            ("-5", -5.0),
            ("十", 10.0),
            ("十八", 18.0),
            ("两", 2.0),
            ("廿四", 24.0),
            ("零", 0.0),
            ("二十三点五", 23.5),
            ("一百", 100.0),
            ("一百五", 150.0),
            ("一百零五", 105.0),
            ("零下五", -5.0),
            ("twenty-two and a half", 22.5),
            ("twenty one point five", 21.5),
            ("a hundred", 100.0),
            ("one hundred and five", 105.0),
        ] {
            check(text, Some((value, false, "")));
        }
    }

    #[test]
    fn shares() {
        for (text, value) in [
            ("百分之三十", 30.0),
            ("百分百", 100.0),
            ("三分之一", 33.0),
            ("七成", 70.0),
            ("two thirds", 67.0),
            ("3/4", 75.0),
        ] {
            check(text, Some((value, true, "")));
        }
    }

    #[test]
    fn a_number_below_a_hundred_stops_early() {
        for (text, value, end) in [
            ("八点五", 8, 1),
            ("eight hundred", 8, 1),
            ("forty two", 42, 2),
            ("二十零食", 20, 2),
            ("零十", 0, 1),
            ("廿四", 24, 2),
        ] {
            assert_eq!(Utterance::plain(text).number_below_hundred(0), Some((value, end)), "{text}");
        }
    }

    #[test]
    fn a_number_ends_where_it_should() {
        check("二十五六", Some((25.0, false, "六")));
        check("twenty and the fan", Some((20.0, false, "and")));
        check("1/0", None);
        check("百度", None);
        check("a window", None);
    }
}
