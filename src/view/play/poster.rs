//! A lesson as a poster, in the largest type that fits one page.

use maud::{Markup, html};

use super::lesson::{Lesson, PlayedScene};
use crate::view::render::svg;
use crate::view::render::type_size::{self, PAGE_WIDTH};

/// What the masthead leaves of the shortest page. Every length here is in millimeters.
const HEIGHT: f64 = 218.0;
const PLAYING_AREA_HEIGHT: f64 = 38.0;
const PLAYING_AREA_WIDTH: f64 = 66.0;

/// These are shares of the size of the steps' type, as in `.poster` in `page.css`.
const AIM: f64 = 1.5;
const SCENE: f64 = 0.8;
const DIE: f64 = 1.5;
const STEP_INDENT: f64 = 2.0;
const SPACE: f64 = 0.45;

fn scene_height(scene: &PlayedScene, size: f64, width: f64) -> f64 {
    let dice = scene.rolls.iter().map(|roll| roll.len() as f64 + 0.5).sum::<f64>() * DIE * size;
    (dice / width).ceil() * DIE * size + type_size::height(&scene.told, SCENE * size, width)
}

fn height(lesson: &Lesson, size: f64) -> f64 {
    let opening = |width| {
        type_size::bold_height(&lesson.aim(), AIM * size, width)
            + type_size::height(&lesson.set_up().join(" "), size, width)
    };
    let opening = match lesson.playing_area() {
        Some(_) => opening(PAGE_WIDTH - PLAYING_AREA_WIDTH).max(PLAYING_AREA_HEIGHT),
        None => opening(PAGE_WIDTH),
    };
    let step = |step: &String| {
        type_size::height(step, size, PAGE_WIDTH - STEP_INDENT * size) + SPACE * size
    };
    let scene_width = PAGE_WIDTH / lesson.scenes.len().max(1) as f64 - size;
    let scenes = lesson.scenes.iter().map(|scene| scene_height(scene, size, scene_width));
    let headings = 4.0 * size;
    opening + lesson.steps().iter().map(step).sum::<f64>() + scenes.fold(0.0, f64::max) + headings
}

/// The tips are for the counselor, so the poster leaves them out.
pub fn draw(lesson: &Lesson) -> Markup {
    let size = type_size::largest(8.0, |size| height(lesson, size) <= HEIGHT);
    html! {
        div.poster style=(format!("--size: {size:.1}mm")) {
            header {
                div { p.strong { (lesson.aim()) } p { (lesson.set_up().join(" ")) } }
                @if let Some(picture) = lesson.playing_area() { figure { (svg::draw(&picture)) } }
            }
            ol.steps { @for step in lesson.steps() { li { (step) } } }
            div {
                h2 { (lesson.sample_heading()) }
                ol.scenes {
                    @for scene in &lesson.scenes {
                        li {
                            div { @for roll in &scene.rolls { (svg::roll(roll)) } }
                            (scene.told)
                        }
                    }
                }
            }
        }
    }
}
