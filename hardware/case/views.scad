// The guide's pictures. They import the STLs, so they show the files that get printed.
include <case.scad>

part = "none";
view = "assembled"; // [assembled, exploded, inside]
paint = "";         // An STL of the lettering, which `python -m hardware.drawings` supplies.

plastic = "#4a505a";
lights = [["R", "#ff3030"], ["G", "#20e050"], ["B", "#3070ff"], ["Y", "#ffe020"],
          ["M", "#ff40e0"], ["W", "#ffffff"], ["C", "#20d8d8"], ["v", "#5a4486"]];

// Three guesses at the secret BRYG.
game = ["vvvv..C", "RRGG..RR", "RYBG..RWWW", "BYRG..RRWW", "BRvv"];
function light(column, row) =
    let (letter = row == rows - 1 ? "RGBYMW"[column] : game[row][column])
    concat([for (entry = lights) if (entry[0] == letter) entry[1]], ["#23262b"])[0];

// The exploded view pulls the sections of a part away from each other.
module apart(region) translate(view != "exploded" ? [0, 0]
    : [region[0] > 0 ? 10 : 0, region[1] > 0 ? 10 : 0]) children();

module printed(part) for (section = sections) if (section[1] == part)
    apart(section[2]) from_bed(section, str("stl/", section[0], ".stl"));

module envelopes_named(name, tint) color(tint) for (e = envelopes) if (e[0] == name)
    translate(e[2]) if (e[1] == "box") cube(e[3]);
    else translate([e[3].x, e[3].y, 0] / 2) cylinder(d = e[3].x, h = e[3].z);

fitted = concat([for (i = [0 : colour_buttons - 1]) colour_row[i]], control_row);
module buttons() for (button = fitted)
    translate([button.x, button.y, height]) {
        color("#aeb4bc") cylinder(d1 = button_head, d2 = button_head - 1.5, h = 1.5);
        color("#e4e7eb") cylinder(d = 9, h = 4);
    }

module glow() for (column = [0 : columns - 1], row = [0 : rows - 1]) color(light(column, row))
    layer(height - face_thickness, height - face_thickness + 0.2)
        translate([column_x(column), row_y(row)]) rounded(opening(column, row));

module wire(points, z, tint) color(tint) layer(z, z + 1) for (i = [1 : len(points) - 1])
    hull() for (at = [points[i - 1], points[i]]) translate(at) circle(d = 1.2, $fn = 8);

// Every other row is turned round, so the three wires of a link nest and never cross.
module links() for (row = [0 : rows - 2], pad = [-1, 0, 1]) {
    side = heading(row);
    shift = 3.3 * pad * side;
    far = side * (row_end + 6.5 + 3 * pad * side);
    near = side * (row_end - 1);
    wire([[near, row_y(row) + shift], [far, row_y(row) + shift],
          [far, row_y(row + 1) - shift], [near, row_y(row + 1) - shift]],
         seam + 1.5, ["#e02020", "#18a040", "#101010"][pad + 1]);
}

// The five wires from the strip to the perfboard.
module leads() {
    for (pad = [-1, 0, 1]) let (x = -row_end - 20 - 2 * pad, y = row_y(0) + 3.3 * pad)
        wire([[1 - row_end, y], [x, y], [x, 8 - 2 * pad], [cable_x - 2 - 1.5 * pad, 8 - 2 * pad],
              [cable_x - 2 - 1.5 * pad, -31 - 2 * pad], [perfboard_at.x - 12 - 2 * pad, -31 - 2 * pad],
              [perfboard_at.x - 12 - 2 * pad, -41]],
             seam + 1.5, ["#e02020", "#18a040", "#101010"][pad + 1]);
    for (pad = [-1, 1]) let (x = -row_end - 2.5 + 0.8 * pad, y = row_y(rows - 1) - 3.3 * pad)
        wire([[1 - row_end, y], [x, y], [x, -25 + pad], [perfboard_at.x + pad, -25 + pad],
              [perfboard_at.x + pad, -41]],
             seam + 1.5, pad < 0 ? "#e02020" : "#101010");
}

module strip() {
    envelopes_named("strip", "#f4f4f0");
    envelopes_named("LED", "#e8c860");
    color("#505050") layer(seam, seam + 1.6)
        for (row = [0 : rows - 1], column = [0.5 : 3 : columns - 1])
            translate([column_x(column), row_y(row)]) scale([heading(row), 1]) circle(2.5, $fn = 3);
    links();
}

module electronics() {
    translate([pico_at.x, pico_at.y, wall + standoff]) {
        color("#1f9048") layer(0, pico.z) square([pico.x, pico.y], center = true);
        color("#202020") layer(0, 2) square(7, center = true);
        color("silver") layer(0, 3.6)
            translate([1.5 - pico.x / 2, 0]) square([5.6, 8], center = true);
    }
    translate([perfboard_at.x, perfboard_at.y, wall + 2]) {
        color("#c89050") layer(0, 1.6) square(perfboard, center = true);
        color("#202020") layer(0, 6) translate([-7.6, 0]) square([19, 6.4], center = true);
        color("#202020") translate([15, 3.8]) cylinder(d = 12, h = 8);
        color("#3060c0") translate([7.6, 22]) cylinder(d = 5, h = 12);
    }
    envelopes_named("USB plug", "#303030");
}

module lifted(by) translate([0, 0, view == "exploded" ? by : 0]) children();

// Turned to face the exploded view's camera.
module caption(words, at) color("#1f2328") translate(at) rotate([64, 0, -30])
    linear_extrude(0.1) text(words, 9, valign = "center");

// Pulled toward the player, the button box hides none of the display.
module button_box() translate([0, view == "exploded" ? -95 : 0]) children();

color(view == "assembled" ? plastic : "#8894a4") printed("deck");
button_box() {
    color(view == "assembled" ? plastic : "#a4b0c0") printed("base");
    electronics();
}
if (view == "inside") {
    leads();
    strip();
}
if (view == "exploded") {
    lifted(75) color(plastic) printed("grid");
    lifted(135) envelopes_named("diffuser", "#d4e0ee");
    for (i = [0 : 3])
        caption(["deck", "grid", "diffuser", "face"][i],
                [[left - 36, 0, 0], [row_end + 30, 0, 100], [row_end + 20, 0, 165],
                 [right + 20, 0, 225]][i]);
    button_box() for (i = [0 : 1])
        caption(["base", "panel"][i], [right + 20, -box_depth, 4 + 62 * i]);
}
if (view != "inside") {
    lifted(200) color(plastic) printed("face");
    button_box() lifted(48) color(plastic) printed("panel");
}
if (view == "assembled") {
    glow();
    buttons();
    if (paint) color("white") import(paint);
}
