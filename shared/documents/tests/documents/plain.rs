use crate::check::check;

#[test]
fn wrapped_lines_join_and_short_ones_head_them() {
    check(
        "DRIVING IN WINTER\n\nSnow chains\nFit chains to the rear wheels only, and keep to\n50 km/h while they are on. \
         Take them off on a\nclear road.\n\u{F0B7} Check their tension after the \u{FB01}rst\n  kilometre.\n",
        "h5 DRIVING IN WINTER
         h6 Snow chains
         p Fit chains to the rear wheels only, and keep to 50 km/h while they are on. Take them off on a clear road.
         item • Check their tension after the first kilometre.",
    );
}

#[test]
fn chinese_lines_join_without_spaces() {
    check(
        "充电提示\n日常使用时，建议把充电上限设为百分之八十，长途\n出行前再提高。冬季充电前请先预热电池，电量低于\n20% 时尽快充电。\n警告： 切勿使用破损的电缆。\n",
        "h6 充电提示
         p 日常使用时，建议把充电上限设为百分之八十，长途出行前再提高。冬季充电前请先预热电池，电量低于 20% 时尽快充电。
         notice 警告：切勿使用破损的电缆。",
    );
}

#[test]
fn the_documents_own_words_decide_on_a_hyphen() {
    check(
        "The anti-lock brakes work.\n\nA light shows that the anti-\nlock brakes of the ve\u{AD}\nhicle need their 12-\nvolt supply.",
        "p The anti-lock brakes work.
         p A light shows that the anti-lock brakes of the vehicle need their 12-volt supply.",
    );
}

#[test]
fn a_run_of_short_lines_holds_no_heading() {
    check(
        "Sizes follow.\nLength\n4,690 mm\nWidth\n1,850 mm\nMirrors are not counted.",
        "p Sizes follow.\nrow Length: 4,690 mm\nrow Width: 1,850 mm\np Mirrors are not counted.",
    );
}

#[test]
fn page_numbers_in_their_usual_forms() {
    for (footers, labels) in [
        (["7", "8", "9"], ["7", "8", "9"]),
        (["- 7 -", "- 8 -", "- 9 -"], ["7", "8", "9"]),
        (["iii", "iv", "v"], ["iii", "iv", "v"]),
        (["3-9", "3-10", "3-11"], ["3-9", "3-10", "3-11"]),
        (["Page 7 of 80", "Page 8 of 80", "Page 9 of 80"], ["7", "8", "9"]),
        (["第 7 页", "第 8 页", "第 9 页"], ["7", "8", "9"]),
        (["Aster E1 | 7", "8 | Aster E1", "Aster E1 | 9"], ["7", "8", "9"]),
    ] {
        let ([a, b, c], [x, y, z]) = (footers, labels);
        check(
            format!("One.\n{a}\n\x0cTwo.\n{b}\n\x0cThree.\n{c}\n\x0c"),
            &format!("== 1 label={x}\np One.\n== 2 label={y}\np Two.\n== 3 label={z}\np Three."),
        );
    }
}

#[test]
fn numbers_that_do_not_count_along_and_repeated_warnings_stay() {
    check(
        "WARNING: Stop first.\nSeats\n5\x0cWARNING: Stop first.\nDoors\n4\x0cWARNING: Stop first.\nMotors\n1",
        "== 1\nnotice WARNING: Stop first.\np Seats\np 5
         == 2\nnotice WARNING: Stop first.\np Doors\np 4
         == 3\nnotice WARNING: Stop first.\np Motors\np 1",
    );
}

#[test]
fn pages_that_say_the_same_are_not_emptied() {
    check(
        "Keep the tyres at 2.9 bar.\x0c".repeat(3),
        "== 1\np Keep the tyres at 2.9 bar.\n== 2\np Keep the tyres at 2.9 bar.\n== 3\np Keep the tyres at 2.9 bar.",
    );
}

#[test]
fn contents_are_navigation_and_a_dotted_table_is_not() {
    check(
        "Keys........2\nDoors . . . . . 2\nSizes......3\x0c\x0cLength.......4690\nWidth.......1850\nHeight......1620",
        "== 1 navigation\np Keys … 2\np Doors … 2\np Sizes … 3
         == 2
         == 3\np Length … 4690\np Width … 1850\np Height … 1620
         warning: page 2 has no text",
    );
}

#[test]
fn aligned_lines_are_a_table() {
    check(
        "Load\tFront\tRear\nEmpty\t2.3 bar\t2.1 bar\nLaden      2.5 bar      2.8 bar",
        "row Load: Empty; Front: 2.3 bar; Rear: 2.1 bar
         row Load: Laden; Front: 2.5 bar; Rear: 2.8 bar",
    );
}
