//! Text and Markdown as converters from PDF leave them.

use crate::check::{check, check_passages};

/// Markdown with a paragraph for each of the cells, which `|` separates.
fn flattened(cells: &str) -> String {
    format!("## Data\n\n{}", cells.replace('|', "\n\n"))
}

#[test]
fn words_and_sentences_are_joined_across_blank_lines() {
    check(
        flattened("Stop before shift\u{2010}|ing into the|Low range (see|Towing).|- Wipe the dis-\n- play dry."),
        "h2 Data\np Stop before shifting into the Low range (see Towing).\nitem • Wipe the display dry.",
    );
    check("Stop before shift\u{2010}\n\ning down.", "p Stop before shifting down.");
}

#[test]
fn a_sentence_is_completed_on_the_page_where_it_begins() {
    check(
        "Open the cap only when the engine has\x0ccooled down. Add coolant.",
        "== 1\np Open the cap only when the engine has cooled down.\n== 2\np Add coolant.",
    );
    check(
        "发动机冷却之后，方可打开盖子并慢慢加\x0c注冷却液。随后拧紧。",
        "== 1\np 发动机冷却之后，方可打开盖子并慢慢加注冷却液。\n== 2\np 随后拧紧。",
    );
}

#[test]
fn a_number_that_trails_its_step_leads_it() {
    check(
        "## Oil\n\n- Open the cap. 1\n- Add oil. 2\n- Turn the cap until it 3\n- clicks.\n- See P. 4",
        "h2 Oil\nitem 1. Open the cap.\nitem 2. Add oil.\nitem 3. Turn the cap until it clicks.\nitem • See P. 4",
    );
}

#[test]
fn flattened_values_come_to_their_labels() {
    check(
        flattened("Bore|71|\u{F0B4}|80 mm|Track*|1|Front|1,510 mm|Rear|1,495 mm|Play|2|\u{F0BE}|5 mm|Fluid|DOT 4"),
        "h2 Data
         row Bore: 71 × 80 mm
         row Track [1] – Front: 1,510 mm
         row Track [1] – Rear: 1,495 mm
         row Play: 2 ~ 5 mm
         p Fluid
         p DOT 4",
    );
}

#[test]
fn flattened_columns_keep_their_heads() {
    check(
        flattened("Front|Rear|Empty|2.3 bar|2.1 bar|Laden|2.5 bar|2.8 bar"),
        "h2 Data\nrow Empty – Front: 2.3 bar; Rear: 2.1 bar\nrow Laden – Front: 2.5 bar; Rear: 2.8 bar",
    );
    check(
        flattened("Rim|Pressure|16 in|33 psi|17 in|35 psi"),
        "h2 Data\nrow Rim: 16 in; Pressure: 33 psi\nrow Rim: 17 in; Pressure: 35 psi",
    );
    check(
        flattened("1|5 A|Clock|2|3|15 A|Horn|4|20 A|Wiper|5|30 A|Fan"),
        "h2 Data\nrow 1: 5 A; Clock\nrow 3: 15 A; Horn\nrow 4: 20 A; Wiper\nrow 5: 30 A; Fan",
    );
}

#[test]
fn cells_that_fit_no_pattern_stay_lines() {
    check(flattened("Rim|16 in|Both|205/55R16|17 in"), "h2 Data\np Rim\np 16 in\np Both\np 205/55R16\np 17 in");
}

#[test]
fn cells_that_are_one_space_apart_make_rows() {
    check(
        "驱动参数\n项目 数值\n前 后\n功率（kW） 80 150\n满载时允许的轴\n1100 1300\n荷（kg）\n座位数 5",
        "h6 驱动参数
         p 前 后
         row 功率（kW） – 前：80；后：150
         row 满载时允许的轴荷（kg） – 前：1100；后：1300
         row 座位数：5",
    );
}

#[test]
fn a_cell_of_two_lines_comes_to_the_row_that_it_surrounds() {
    check("项目 数值\nG12（含防\n防冻液 6L\n锈剂）\n机油 4L", "row 防冻液：G12（含防锈剂）；6L\nrow 机油：4L");
}

#[test]
fn a_flattened_table_has_its_title_for_a_heading() {
    check(
        "请定期检查。\n蓄电池\n规格\n电压\n12 V\n容量\n60 Ah\n说明\n数值仅供参考。",
        "p 请定期检查。\nh6 蓄电池\nrow 电压：12 V\nrow 容量：60 Ah\nnotice 说明：数值仅供参考。",
    );
}

#[test]
fn a_table_ends_at_its_last_row_and_takes_no_values_for_heads() {
    check(
        "# Tyres\n\nPressure\n| 205/55 R 16 | 33 psi |\n|---|---|\n| 225/45 R 17 | 35 psi |\nCheck them cold.",
        "h1 Tyres
         p Pressure
         row Pressure – 205/55 R 16: 33 psi
         row Pressure – 225/45 R 17: 35 psi
         p Check them cold.",
    );
}

#[test]
fn a_value_or_a_step_is_no_heading() {
    check(
        "## Wheels\n\n## 80 ft-lb (108 N·m)\n\n## 2. Lower the car.\n\n## 12 Volt Socket\n\nIt is live.",
        "h2 Wheels\np 80 ft-lb (108 N·m)\nitem 2. Lower the car.\nh2 12 Volt Socket\np It is live.",
    );
}

#[test]
fn figure_codes_are_dropped_and_a_battery_type_is_not() {
    check(flattened("Open it.|SCE0651|SCE0652|WSD0003X|LCE2141|LCE2142|CR2032"), "h2 Data\np Open it.\np CR2032");
}

#[test]
fn a_gallery_opens_no_section() {
    let page =
        |number| format!("Fig. {number} Lever.\n\nPull {number}.\n\n#### Figures\n\n![Fig. {number} Lever.](a.png)\n");
    check_passages(
        format!("## Hood\n\n{}\x0c{}\x0c{}", page(4), page(7), page(9)),
        "[Hood] 1-3\n1: Fig. 4 Lever. / Pull 4.\n2: Fig. 7 Lever. / Pull 7.\n3: Fig. 9 Lever. / Pull 9.",
    );
}

#[test]
fn the_contents_and_the_index_show_headings() {
    check_passages(
        "# Contents\n\nJump starting .... 2\n\nOverheating .... 2\x0c## Jump starting\n\nUse leads.\n\nOverheating\n\n\
         Stop the car.\x0cCoolant level\n\nLook at the tank.\x0c# Index\n\nCoolant level .... 3",
        "[Jump starting] 2-2
         2: Use leads.
         [Overheating] 2-2
         2: Stop the car.
         [Coolant level] 3-3
         3: Look at the tank.",
    );
}

#[test]
fn a_heading_does_not_stand_over_what_follows_a_lost_page() {
    check_passages(
        "## Steering\n\nIt is electric.\x0c\x0c## ■ Summer tyres\n\nUse 2.3 bar.",
        "[Steering] 1-1\n1: It is electric.\n[Summer tyres] 3-3\n3: Use 2.3 bar.",
    );
}
