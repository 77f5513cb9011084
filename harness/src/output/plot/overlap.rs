//! Keeps coinciding curves visible without moving them off their values: their lines share one
//! line in stripes, and their markers stand side by side along it.

/// A place in the image.
pub(super) type Pixel = (i32, i32);

/// Lines and markers closer than this hide each other.
const LINE_WIDTH: i32 = 2;
const MARKER_RADIUS: i32 = 4;
const MARKER_PITCH: f64 = 7.0;

/// For each line, its turn among the lines that it coincides with, and how many those are.
pub(super) fn stripes(lines: &[Vec<Pixel>]) -> Vec<(usize, usize)> {
    let coincide = |a: &Vec<Pixel>, b: &Vec<Pixel>| {
        let hidden = a
            .iter()
            .filter(|&&p| height_at(b, p.0).is_some_and(|y| (y - p.1).abs() <= LINE_WIDTH));
        !a.is_empty() && hidden.count() * 3 >= a.len() * 2
    };
    turns(lines, |a, b| coincide(a, b) || coincide(b, a))
}

/// Slides markers that would hide each other apart, along their own curves.
pub(super) fn spread_markers(all: &[Vec<Pixel>]) -> Vec<Vec<Pixel>> {
    let is_near = |a: &Pixel, b: &Pixel| {
        (a.0 - b.0).abs() <= MARKER_RADIUS && (a.1 - b.1).abs() <= MARKER_RADIUS
    };
    let mut turns = turns(&all.concat(), is_near).into_iter();
    let slide = |markers: &Vec<Pixel>| {
        let moved = (0..markers.len())
            .zip(&mut turns)
            .map(|(index, (turn, crowd))| {
                let before = markers[index.saturating_sub(1)];
                let after = markers[(index + 1).min(markers.len() - 1)];
                let angle = f64::from(after.1 - before.1).atan2(f64::from(after.0 - before.0));
                let distance = MARKER_PITCH * (turn as f64 - (crowd - 1) as f64 / 2.0);
                let (x, y) = markers[index];
                (
                    x + (distance * angle.cos()).round() as i32,
                    y + (distance * angle.sin()).round() as i32,
                )
            });
        moved.collect()
    };
    all.iter().map(slide).collect()
}

/// Gathers items around the first that they meet. Returns each one's turn and its crowd's size.
fn turns<T>(items: &[T], meet: impl Fn(&T, &T) -> bool) -> Vec<(usize, usize)> {
    let mut crowds: Vec<Vec<usize>> = Vec::new();
    for (index, item) in items.iter().enumerate() {
        match crowds.iter_mut().find(|crowd| meet(&items[crowd[0]], item)) {
            Some(crowd) => crowd.push(index),
            None => crowds.push(vec![index]),
        }
    }
    let mut turns = vec![(0, 1); items.len()];
    for crowd in crowds {
        for (turn, &index) in crowd.iter().enumerate() {
            turns[index] = (turn, crowd.len());
        }
    }
    turns
}

fn height_at(line: &[Pixel], x: i32) -> Option<i32> {
    let pair = line
        .windows(2)
        .find(|pair| (pair[0].0..=pair[1].0).contains(&x))?;
    let ((x0, y0), (x1, y1)) = (pair[0], pair[1]);
    Some(y0 + (y1 - y0) * (x - x0) / (x1 - x0).max(1))
}
